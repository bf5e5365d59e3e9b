"""The player at one of the Palace's tables."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.palace.career.floors import FINAL_SCALES, FINAL_WAIT, TOURNAMENT_HANDS
from cardsuite.palace.career.register import CareerPlace
from cardsuite.palace.career.tables import CashTable, Contest, Final
from cardsuite.palace.names import finish_in_words, place_name, room_names
from cardsuite.palace.options import OPTIONS
from cardsuite.palace.ui.banter import Banter
from cardsuite.palace.ui.cast_table import CastTable
from cardsuite.palace.ui.rooms.room import Visit
from cardsuite.poker.names import game_name
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules.room import VARIANTS
from cardsuite.poker.scene import Scene
from cardsuite.poker.ui.action_bar import Choice
from cardsuite.poker.ui.commands import PlayCommands
from cardsuite.poker.ui.play import Lull, PlayView
from cardsuite.table.dialog import Button, Question
from cardsuite.table.spoken import announce

_FELTS = {1: "#1d6b45", 2: "#0f5f5c", 3: "#27408f"}
_FINAL_FELT = "#6e1a34"
_REFUSAL_SHOWN = 4000
"""Milliseconds for which a refusal hides the hand's name and the price of a call."""


class TableView(PlayView):
    done = Signal()
    """The player gets up."""

    table: CastTable

    def __init__(self, visit: Visit, game: Game, commands: PlayCommands) -> None:
        place = CareerPlace(visit.account, visit.host.settings)
        self._career, self._play = visit.career, place.evening
        final, floor = isinstance(self._play, Final), self._play.floor.number
        self._room = "stage" if final else f"room-{floor}"
        super().__init__(visit.host, game, place, _FINAL_FELT if final else _FELTS[floor], commands)
        self.banter = Banter(self.table, visit.voices)
        self._remarked = self._play.hands - self._play.in_hand
        self.director.shown.connect(self.banter.follow)
        self._refusal = QTimer(self, singleShot=True, interval=_REFUSAL_SHOWN)
        self._refusal.timeout.connect(self.refresh)

    def make_table(self, scene: Scene) -> CastTable:
        return CastTable(self.host, self.felt, scene, self._room)

    def enter(self, *, at_once: bool) -> None:
        super().enter(at_once=at_once)
        if not self._play.hands:
            self.banter.greet()

    def leave(self) -> None:
        self._refusal.stop()
        super().leave()

    def options_changed(self) -> None:
        super().options_changed()
        if not self.host.settings.get(OPTIONS).talk:
            self.table.hush()

    def help_topic(self) -> str:
        game = self._play.latest_variant.id
        at_play = self._play.in_hand and game in VARIANTS and not self.coach.isVisible()
        return game_name(game) if at_play else super().help_topic()

    def deal(self) -> None:
        play = self._play
        if isinstance(play, CashTable) and not play.cash[HUMAN] and self.director.resting:
            try:
                self._career.check_buy_in(play.floor)
            except BadInputError as error:
                self._refuse(sentence(str(error)))
                return
        super().deal()

    def between_hands(self) -> Lull:
        play, topic = self._play, room_names()[self._play.kind]
        prompt, choices = super().between_hands()
        if isinstance(play, Contest) and play.finished:
            place = play.places[HUMAN]
            if isinstance(play, Final):
                prompt = tr("You have won the final!") if place == 1 else tr("The final is lost.")
            else:
                prompt = finish_in_words(place)
            return prompt, [
                *choices[:-1],
                Choice(tr("&Continue"), self.get_up, topic, "", "obvious"),
            ]
        leave = Choice(tr("&Leave"), self.get_up, topic, tr("Get up from the table"))
        return prompt if play.hands else tr("Deal when you are ready."), [leave, *choices]

    def refresh(self) -> None:
        play, table = self._play, self.table
        if isinstance(play, CashTable):
            table.notes = [tr("Bankroll ${amount:,}", amount=self._career.bankroll)]
        elif (scoreboard := self._scoreboard()) != table.scoreboard:
            table.scoreboard = scoreboard
            table.setAccessibleDescription(". ".join(scoreboard))
            table.update()
        super().refresh()
        if self.director.resting and play.hand and play.hand.over and self._remarked < play.hands:
            self._remarked = play.hands
            self.banter.hand_ended(play.hand)
        scene = table.scene
        if scene.over:
            table.look_at(next((n for n, seat in scene.seats.items() if seat.won), HUMAN))
        elif scene.to_act is not None:
            table.look_at(scene.to_act)

    def get_up(self) -> None:
        play = self._play
        if play.in_hand or not self.director.resting:
            self._refuse(tr("You can leave only between hands."))
        elif not isinstance(play, Contest) or play.finished:
            self.done.emit()
        else:
            self._ask_to_resign(play)

    def _ask_to_resign(self, play: Contest) -> None:
        question, fee = tr("Leave the tournament?"), play.floor.fee
        if isinstance(play, Final):
            question = tr("Give up the final?")
            cost = tr(
                "It counts as lost, and the next comes after {count} more tournaments.",
                count=FINAL_WAIT,
            )
        elif lost := min(-play.floor.renown[-1], self._career.reputation):
            cost = tr("You lose your fee of ${fee:,} and {count} reputation.", fee=fee, count=lost)
        else:
            cost = tr("You lose your fee of ${fee:,}.", fee=fee)
        later = tr("To go on later instead, just close the game: your seat is kept.")
        answers = {tr("&Leave"): self.done.emit}
        asking = Question(self, question, f"{cost}\n\n{later}", answers, tr("&Stay"))
        # Enter, pressed from habit for the next deal, must not give the seat away.
        stay = asking.buttons.button(Button.Cancel)
        stay.setDefault(True)
        stay.setFocus()
        asking.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or self.coach.isVisible():
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.get_up()

    def _refuse(self, why: str) -> None:
        self.bar.hand.hide()
        self.bar.prompt.setText(why)
        announce(self.table, why)
        self._refusal.start()

    def _scoreboard(self) -> tuple[str, str]:
        """From the scene, since the game may already know who has won the hand."""
        play, scene = self._play, self.table.scene
        number = max(play.hands, 1)
        hand = tr("Hand {number:,}", number=number)
        if isinstance(play, Final):
            rise = next((first for first in FINAL_SCALES if first > number), None)
            return hand, tr("Limits rise at {number}", number=rise) if rise else tr("Top limits")
        if number > TOURNAMENT_HANDS:
            return hand, tr("Playing on")
        chips = {n: seat.cash + seat.put_in * (not scene.over) for n, seat in scene.seats.items()}
        place = 1 + sum(other > chips[HUMAN] for other in chips.values())
        level = len(set(chips.values())) == 1
        return (
            tr("Hand {number} of {count}", number=number, count=TOURNAMENT_HANDS),
            tr("All level") if level else tr("You are {place}", place=place_name(place)),
        )
