"""A poker game from the picker: starting, keeping and resuming games, and the options."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence

from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.help import instructions
from cardsuite.poker.names import game_name
from cardsuite.poker.session.formats import ONE_CLICK
from cardsuite.poker.session.old_games import OldGame, read_game
from cardsuite.poker.session.options import SEEN
from cardsuite.poker.session.solo import SoloStore
from cardsuite.poker.ui.options import OptionsDialog
from cardsuite.poker.ui.play.action_bar import Choice, IdlePrompt
from cardsuite.poker.ui.play.view import PlayView
from cardsuite.poker.ui.scene.commentary import draw_game_ending
from cardsuite.poker.ui.solo.old_games import OldGamesDialog
from cardsuite.table.dialog import Button, Dialog, Question
from cardsuite.table.host import Command, Host, action
from cardsuite.table.widgets import styled_label


class SoloView(PlayView):
    """A table with the commands for new, kept and old games."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        self.solo = SoloStore(host.store, host.settings, game.id)
        super().__init__(host, game, self.solo, game.felt)
        self._seed = deal
        keys = QKeySequence.StandardKey
        self._keep = action(self, tr("&Keep This Game"), self.keep, keys.Save)
        new_game = action(self, tr("&New Game"), self.new_game, "N", keys.New, "F2")
        options = action(self, tr("O&ptions…"), self.options, "P", "Ctrl+,", "F5")
        show_help = action(self, tr("&Help"), lambda: host.help(self.help_topic()), "H")
        self.commands = (
            Command(new_game, "Game", "deal"),
            Command(self._keep, "Game"),
            Command(action(self, tr("Old &Games…"), self.old_games, keys.Open), "Game"),
            *self.commands,
            Command(options, "Game", "options"),
            Command(show_help, "", "rules", starts_group=True),
            Command(action(self, tr("&Quit"), self.quit, "Q"), "", "quit"),
        )

    def enter(self, *, at_once: bool) -> None:
        super().enter(at_once=at_once)
        if self._seed not in (None, self.solo.state.seed):
            self.new_game(self._seed)

    def open_file(self, path: Path) -> None:
        """Resume a file's game. One that cannot be read is refused before anything is asked."""
        if self.takes_file(path):
            super().open_file(path)
            return
        try:
            self.host.store.flush()
            game = read_game(path)
        except BadInputError as error:
            self.host.warn(tr("{file} cannot be opened: {cause}.", file=path.name, cause=error))
            return
        solo = self.solo
        if not game:
            self._resume(None)
        elif game.path.absolute() == solo.file:
            # Keeping the game under way would replace this very file.
            self._offer_to_keep(lambda: self._resume(game if solo.changed_since_kept else None))
        else:
            self._offer_to_keep(lambda: self._resume(game))

    def before_quitting(self, quit: Callable[[], object]) -> None:
        self._offer_to_keep(quit, quitting=True)

    def new_game(self, seed: int | None = None) -> None:
        def start() -> None:
            self.solo.start(seed)
            self.show_game()
            self.deal()

        self._offer_to_keep(start)

    def keep(self) -> None:
        if self.solo.under_way:
            self.host.notify(tr("The game is kept as {file}", file=self.solo.keep().name))
            self.host.speaker.play("LoadSave")

    def old_games(self) -> None:
        OldGamesDialog(self, self.solo, self.open_file).open()

    def options(self) -> None:
        OptionsDialog(self, self.host, self.solo.game, self._apply_options).open()

    def quit(self) -> None:
        self.window().close()

    def between_hands(self) -> IdlePrompt:
        if self.solo.started:
            return super().between_hands()
        choices = [
            Choice(tr("Old &Games"), self.old_games, tr("Saved games")),
            Choice(tr("O&ptions"), self.options, tr("Options")),
            Choice(tr("&New Game"), self.new_game, tr("The game"), role="obvious"),
        ]
        return IdlePrompt(tr("Take a seat."), choices)

    def refresh(self) -> None:
        super().refresh()
        finished = self.playback.idle and self.status.finished
        self._keep.setEnabled(self.solo.started and not finished)

    def _offer_to_keep(self, then: Callable[[], object], *, quitting: bool = False) -> None:
        """Offer to keep the game under way, if it has changed, and go on unless cancelled."""

        def keep_and_go() -> None:
            self.keep()
            then()

        if not self.solo.changed_since_kept:
            then()
            return
        kept = tr("It is then listed under Old Games.")
        if file := self.solo.file:
            kept = tr("That replaces {file}.", file=file.name)
        stays, goes = tr("Either way it will be here next time."), tr("Otherwise it is lost.")
        fate = stays if quitting else goes
        answers = {tr("&Keep"): keep_and_go, tr("&Don’t Keep"): then}
        Question(self, tr("Keep this game?"), f"{kept} {fate}", answers).open()

    def _resume(self, game: OldGame | None) -> None:
        before = self.solo.state
        self.solo.resume(game)
        if self.solo.under_way or self.solo.state is not before:
            self.host.speaker.play("LoadSave")
            self.show_game()
        else:
            self.host.notify(tr("There is no game to resume."))

    def _apply_options(self, game_changed: bool) -> None:
        if not self.solo.started:
            self.solo.reseat()
            self.show_game()
        self.solo.update_shortcut()
        self.options_changed()
        if game_changed and self.solo.started:
            text = tr("The rules and the opponents that you have set apply from the next new game.")
            answers = {tr("&New Game"): self.new_game}
            Question(self, tr("Start a new game now?"), text, answers, tr("&Later")).open()


class DrawView(SoloView):
    """Draw poker, which can be watched, and which ends."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self._watch = action(self, tr("&Watch"), self.watch, "W")
        watch = Command(self._watch, "Game", "watch")
        self.commands = (*self.commands[:3], watch, *self.commands[3:])

    def watch(self) -> None:
        self.playback.toggle_watching()
        self.refresh()

    def before_quitting(self, quit: Callable[[], object]) -> None:
        offer = super().before_quitting
        if self.playback.skipping or self.playback.watching:
            self.playback.watching = False
            self.playback.skip(lambda: offer(quit))
        else:
            offer(quit)

    def help_topic(self) -> str:
        return super().help_topic() or (tr("Watching") if self.playback.watching else "")

    def while_waiting(self) -> IdlePrompt:
        prompt = super().while_waiting()
        if not self.playback.watching:
            return prompt
        tip = tr("Rejoin after this hand")
        stop = Choice(tr("Stop &Watching"), self.watch, tr("Watching"), tip)
        return IdlePrompt(tr("You are watching."), [*prompt.choices, stop])

    def between_hands(self) -> IdlePrompt:
        if self.status.finished:
            # Enter, pressed from habit for the next deal, must not sweep the ending away.
            choices = [
                Choice(tr("&Quit"), self.quit, tr("The game")),
                Choice(tr("&New Game"), self.new_game, tr("The game")),
            ]
            prompt = IdlePrompt(draw_game_ending(self.status, self.seat).headline, choices)
        else:
            prompt = super().between_hands()
        if self._can_watch:
            watch = Choice(tr("&Watch"), self.watch, tr("Watching"), tr("Sit out"))
            prompt.choices.insert(0, watch)
        return prompt

    def refresh(self) -> None:
        super().refresh()
        finished, watching = self.playback.idle and self.status.finished, self.playback.watching
        self.table.show_ending(draw_game_ending(self.status, self.seat) if finished else None)
        self._watch.setText(tr("Stop &Watching") if watching else tr("&Watch"))
        self._watch.setIconText(self._watch.text())
        self._watch.setEnabled(watching or self._can_watch)

    @property
    def _can_watch(self) -> bool:
        between_hands = self.playback.idle and not self.status.in_hand
        return between_hands and self.status.can_watch and self.solo.started


class RoomView(SoloView):
    """A table of the poker room."""

    def enter(self, *, at_once: bool) -> None:
        self.playback.slow_opponents = self.solo.game == ONE_CLICK
        super().enter(at_once=at_once)
        if self.solo.game == ONE_CLICK:
            # Later, so that a saved game that was asked for is taken up first.
            QTimer.singleShot(0, self, self._start_at_once)

    def refresh(self) -> None:
        bought_in = self.status.seats[self.seat].bought_in
        again = bought_in > self.status.stack
        self.table.notes = [tr("Bought in for {amount:,}", amount=bought_in)] if again else []
        super().refresh()

    def _start_at_once(self) -> None:
        if self.solo.started:
            return
        if self.host.settings.get(SEEN).instructions:
            self.new_game()
            return
        self.host.settings.change(SEEN, instructions=True)
        page = Dialog(self, game_name(ONE_CLICK), Button.Ok)
        page.body.setSpacing(10)
        page.body.addWidget(styled_label(tr("How to play"), "heading"))
        for paragraph in instructions():
            page.body.addWidget(styled_label(paragraph, "", wrap=True))
        page.buttons.button(Button.Ok).setText(tr("&Deal"))
        page.setMinimumWidth(540)
        page.accepted.connect(self.new_game)
        page.open()
