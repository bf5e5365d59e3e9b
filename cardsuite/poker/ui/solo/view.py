"""A poker game from the picker: starting, saving and resuming games, and the options."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.names import place_name
from cardsuite.poker.session.players import is_own_picture
from cardsuite.poker.session.saved_games import SavedGame, read_game
from cardsuite.poker.session.solo import SoloStore
from cardsuite.poker.ui.play.action_bar import Choice, IdlePrompt
from cardsuite.poker.ui.play.view import PlayView
from cardsuite.poker.ui.scene.commentary import draw_game_ending
from cardsuite.table.dialog import Question
from cardsuite.table.host import Command, Host, action


class SoloView(PlayView):
    """A table with the commands for new and saved games."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        self.solo = SoloStore(host.store, host.settings, game.id)
        super().__init__(host, game, self.solo, game.felt)
        self._seed = deal
        self.table.seat_menu_requested.connect(self._open_seat_menu)
        keys = QKeySequence.StandardKey
        self._save = action(self, tr("Sa&ve Game"), self.save, keys.Save)
        self.watch_action = action(self, tr("&Watch"), self.watch, "W")
        new_game = action(self, tr("&New Game"), self.new_game, "N", keys.New, "F2")
        options = action(self, tr("O&ptions…"), self.options, "P", "Ctrl+,", "F5")
        show_help = action(self, tr("&Help"), lambda: host.help(self.help_topic()), "H")
        self.commands = (
            Command(new_game, "Game", "deal"),
            Command(self._save, "Game"),
            Command(action(self, tr("Saved &Games…"), self.saved_games, keys.Open), "Game"),
            *self.commands,
            Command(options, "Game", starts_group=True),
        )
        # Only keys, as the window's menus have both commands.
        self.addActions([show_help, action(self, tr("&Quit"), self.quit, "Q")])

    @property
    def can_watch(self) -> bool:
        """Whether the player may now leave the opponents to play on alone."""
        return False

    def enter(self, *, at_once: bool) -> None:
        super().enter(at_once=at_once)
        if self._seed not in (None, self.solo.state.seed):
            self.new_game(self._seed)

    def open_file(self, path: Path) -> None:
        """Resume a file's game. One that cannot be read is refused before anything is asked."""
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
            # Saving the game under way would replace this very file.
            self.offer_to_save(lambda: self._resume(game if solo.changed_since_saved else None))
        else:
            self.offer_to_save(lambda: self._resume(game))

    def before_quitting(self, quit: Callable[[], object]) -> None:
        self.offer_to_save(quit, quitting=True)

    def new_game(self, seed: int | None = None) -> None:
        def start() -> None:
            self.solo.start(seed)
            self.show_game()
            self.deal()

        self.offer_to_save(start)

    def save(self) -> None:
        if self.solo.under_way:
            self.host.notify(tr("The game is saved as {file}", file=self.solo.save_to_file().name))
            self.host.speaker.play("LoadSave")

    def saved_games(self) -> None:
        from cardsuite.poker.ui.solo.saved_games import SavedGamesDialog

        SavedGamesDialog(self, self.solo, self.open_file).open()

    def options(self) -> None:
        from cardsuite.poker.ui.options.dialog import OptionsDialog

        OptionsDialog(self, self.host, self.solo.game, self._apply_options).open()

    def watch(self) -> None:
        self.playback.toggle_watching()
        self.refresh()

    def quit(self) -> None:
        self.window().close()

    def between_hands(self) -> IdlePrompt:
        if self.solo.started:
            return super().between_hands()
        choices = [
            Choice(tr("Saved &Games"), self.saved_games, tr("Saved games")),
            Choice(tr("O&ptions"), self.options, tr("Options")),
            Choice(tr("&New Game"), self.new_game, tr("The game"), role="obvious"),
        ]
        return IdlePrompt(tr("Take a seat."), choices)

    def while_waiting(self) -> IdlePrompt:
        prompt = super().while_waiting()
        if not self.playback.watching:
            return prompt
        tip = tr("Rejoin after this hand") if self.status.seats[self.seat].seated else ""
        stop = Choice(tr("Stop &Watching"), self.watch, tr("Watching"), tip)
        return IdlePrompt(tr("You are watching."), [*prompt.choices, stop])

    def refresh(self) -> None:
        super().refresh()
        watching = self.playback.watching
        self.watch_action.setText(tr("Stop &Watching") if watching else tr("&Watch"))
        self.watch_action.setEnabled(watching or self.can_watch)
        finished = self.playback.idle and self.status.finished
        self._save.setEnabled(self.solo.started and not finished)

    def offer_to_save(self, then: Callable[[], object], *, quitting: bool = False) -> None:
        """Offer to save the game under way, if it has changed, and go on unless cancelled."""

        def save_and_go() -> None:
            self.save()
            then()

        if not self.solo.changed_since_saved:
            then()
            return
        saved = tr("You can then resume it from Saved Games.")
        if file := self.solo.file:
            saved = tr("That replaces {file}.", file=file.name)
        stays, goes = tr("Either way it will be here next time."), tr("Otherwise it is lost.")
        if place := self.solo.place_if_given_up:
            goes = tr("Otherwise you give it up, in {place} place.", place=place_name(place))
        fate = stays if quitting else goes
        answers = {tr("&Save"): save_and_go, tr("&Don’t Save"): then}
        Question(self, tr("Save this game?"), f"{saved} {fate}", answers).open()

    def _open_seat_menu(self, seat: int, where: QPoint) -> None:
        from cardsuite.poker.ui.options.pictures import ask_for_picture

        state, picture = self.solo.state, self.status.seats[seat].face.picture

        def give(picture: str) -> None:
            if state is self.solo.state:
                self.solo.set_picture(seat, picture)
                self.options_changed()

        if seat == self.seat:
            picture = self.solo.face.picture
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        choose = partial(ask_for_picture, self, self.host, give, self.host.warn)
        menu.addAction(action(menu, tr("&Choose a Picture…"), choose))
        if is_own_picture(picture):
            menu.addAction(action(menu, tr("&Remove the Picture"), partial(give, "")))
        menu.popup(where)

    def _resume(self, game: SavedGame | None) -> None:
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
            text = tr("Your changes to the rules and opponents apply from the next new game.")
            answers = {tr("&New Game"): self.new_game}
            Question(self, tr("Start a new game now?"), text, answers, tr("&Later")).open()


class DrawView(SoloView):
    """Draw poker, which can be watched, and which ends."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        watch = Command(self.watch_action, "Game")
        self.commands = (*self.commands[:3], watch, *self.commands[3:])

    def before_quitting(self, quit: Callable[[], object]) -> None:
        offer = super().before_quitting
        if self.playback.skipping or self.playback.watching:
            self.playback.watching = False
            self.playback.skip(lambda: offer(quit))
        else:
            offer(quit)

    def help_topic(self) -> str:
        return super().help_topic() or (tr("Watching") if self.playback.watching else "")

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
        if self.can_watch:
            watch = Choice(tr("&Watch"), self.watch, tr("Watching"), tr("Sit out"))
            prompt.choices.insert(0, watch)
        return prompt

    def refresh(self) -> None:
        super().refresh()
        finished = self.playback.idle and self.status.finished
        self.table.show_ending(draw_game_ending(self.status, self.seat) if finished else None)

    @property
    def can_watch(self) -> bool:
        between_hands = self.playback.idle and not self.status.in_hand
        return between_hands and self.status.can_watch and self.solo.started
