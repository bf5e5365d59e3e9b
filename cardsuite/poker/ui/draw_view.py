"""Draw poker, which can be watched, and which ends."""

from collections.abc import Callable

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.commentary import Ending, ending
from cardsuite.poker.ui.action_bar import Choice
from cardsuite.poker.ui.play import Lull
from cardsuite.poker.ui.view import PokerView
from cardsuite.table.host import Command, Host, action


class DrawView(PokerView):
    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self._watch = action(self, tr("&Watch"), self.watch, "W")
        watch = Command(self._watch, "Game", "watch")
        self.commands = (*self.commands[:3], watch, *self.commands[3:])

    def watch(self) -> None:
        director = self.director
        director.watching = not director.watching
        if director.watching and director.resting:
            director.deal()
        elif self.table.scene.over:
            director.step()
        self.refresh()

    def before_quitting(self, quit: Callable[[], object]) -> None:
        offer = super().before_quitting
        if watched := self.director.watching:
            self.director.stop()
        if self.director.skipping or watched:
            self.director.skip(lambda: offer(quit))
            self.refresh()
        else:
            offer(quit)

    def help_topic(self) -> str:
        return super().help_topic() or tr("Watching") * self.director.watching

    def ending(self) -> Ending:
        return ending(self.evening)

    def while_waiting(self) -> Lull:
        prompt, choices = super().while_waiting()
        if not self.director.watching:
            return prompt, choices
        stop = Choice(
            tr("Stop &Watching"), self.watch, tr("Watching"), tr("Rejoin after this hand")
        )
        return tr("You are watching."), [*choices, stop]

    def between_hands(self) -> Lull:
        watch = [Choice(tr("&Watch"), self.watch, tr("Watching"), tr("Sit out"))]
        watch *= self.evening.can_watch and self.sitting.begun
        if not self.evening.finished:
            prompt, choices = super().between_hands()
            return prompt, [*watch, *choices]
        # Enter, pressed from habit for the next deal, must not sweep the ending away.
        return self.ending().headline, [
            *watch,
            Choice(tr("&Quit"), self.quit, tr("The game")),
            Choice(tr("&New Game"), self.new_game, tr("The game")),
        ]

    def refresh(self) -> None:
        super().refresh()
        director, evening = self.director, self.evening
        between = director.resting and not evening.in_hand and self.sitting.begun
        self._watch.setText(tr("Stop &Watching") if director.watching else tr("&Watch"))
        self._watch.setIconText(self._watch.text())
        self._watch.setEnabled(director.watching or (between and evening.can_watch))
