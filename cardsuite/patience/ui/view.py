"""A patience game in the window: it joins the sitting to the board, the menus and the dialogs."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QVBoxLayout

from cardsuite.core.errors import BadInputError
from cardsuite.patience.declaration import Patience
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.homeward import finishing_moves
from cardsuite.patience.rules.moves import HOME, Move
from cardsuite.patience.rules.position import Position
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.ui.adviser import Adviser
from cardsuite.patience.ui.board import Spot
from cardsuite.patience.ui.hinter import Hinter
from cardsuite.patience.ui.play_area import PlayArea
from cardsuite.patience.ui.status import Status
from cardsuite.table.banner import Banner, Floating, Offers
from cardsuite.table.host import SUITE, Command, GameView, Host, action

Standard = QKeySequence.StandardKey


class PatienceView(GameView):
    def __init__(self, host: Host, game: Patience, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self._host = host
        self.sitting = Sitting(game, host.store, host.settings, deal)
        self.board = PlayArea(host, game.felt, self.sitting.position, self)
        self.status = Status(self, self.sitting)
        self.status_widgets = self.status.widgets
        self.adviser = Adviser(self, self.sitting.history)
        self.hinter = Hinter(self.sitting, self.board, self.adviser, self.say)
        self.panel: Floating | None = None
        """What the table says of the game as a whole, if anything."""
        self._on_settling: Callable[[], None] | None = None
        self._attending = False
        self.board.settled.connect(self._settled)
        self.board.turned_up.connect(self._look_for_dead_end)
        self._make_commands()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.board)
        self.setFocusProxy(self.board)

    def _make_commands(self) -> None:
        self._undo = action(self, "&Undo", self.undo, Standard.Undo, "Ctrl+Z", "Backspace")
        self._redo = action(self, "&Redo", self.redo, Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._hint = action(self, "&Hint", self.hinter.for_table, "H")
        self._finish = action(self, "&Finish", self.finish, "Ctrl+Return", "Ctrl+Enter")
        self._reopen = action(self, "Re&open the Game You Left", self.reopen, "Ctrl+Shift+T")
        self.commands = (
            Command(action(self, "&New Deal", self.new_deal, Standard.New, "F2"), "Game", "deal"),
            Command(action(self, "New &Game…", self._ask_for_deal, "Ctrl+Shift+N"), "Game"),
            Command(action(self, "&Restart", self.restart, "Ctrl+R"), "Game", "restart"),
            Command(self._reopen, "Game"),
            Command(self._undo, "Move", "undo", starts_group=True),
            Command(self._redo, "Move", "redo"),
            Command(self._hint, "Move", "hint", starts_group=True),
            Command(self._finish, "Move", "finish"),
            Command(action(self, "&Copy Deal Number", self.status.copy_number, "Ctrl+C"), "Game"),
            Command(action(self, "&Statistics", self._statistics, "F4"), "Game", "chart", True),
            Command(
                action(self, "O&ptions…", self._ask_options, "Ctrl+,", "F5"), "Game", "options"
            ),
        )

    def enter(self, *, at_once: bool) -> None:
        self._attending = True
        self.sitting.attend(self.isActiveWindow())
        if at_once or self.sitting.resumed:
            self.board.put_down()
            self._changed()
        else:
            self._show_deal()
        self.board.prepare(0.25 if at_once else 0.03)

    def leave(self) -> None:
        self._attending = False
        self.sitting.attend(False)
        self.board.let_go()
        self.board.clear_away()
        self.adviser.stop()
        self.status.stop()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            self.sitting.attend(self._attending and event.type() == QEvent.Type.WindowActivate)
            if self._attending:
                self.status.refresh()
        return super().event(event)

    @property
    def options(self) -> Options:
        return self.sitting.options

    def say(self, text: str) -> None:
        self.status.say(text)

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self._host.speaker.play("Refused")

    def open_file(self, path: Path) -> None:
        try:
            self.sitting.open_file(path)
        except BadInputError as error:
            self._host.warn(f"{path.name} cannot be opened: {error}.")
        else:
            self._show_other_attempt()

    def options_changed(self) -> None:
        self._hint.setEnabled(self.options.hints > 0 and not self.sitting.position.won)

    def hint_at(self, spot: Spot) -> None:
        self.hinter.for_spot(spot)

    def play(self, *moves: Move) -> None:
        before = self.sitting.position
        self._show_step(before, self.sitting.play(moves))
        self._host.speaker.play(_sound_of(moves[0]))

    def finish(self) -> None:
        if moves := finishing_moves(self.sitting.position):
            self.play(*moves)

    def undo(self) -> None:
        self.sitting.undo()
        self._host.speaker.play("Undo")
        self._show_step(self.sitting.position, [self.sitting.position])

    def redo(self) -> None:
        before = self.sitting.position
        self.sitting.redo()
        self._host.speaker.play("PlaceCard")
        self._show_step(before, [self.sitting.position])

    def new_deal(self, number: int | None = None) -> None:
        left_one = self.sitting.attempt.under_way
        self.sitting.deal(number)
        self._show_deal()
        if left_one:
            self.say("Game > Reopen brings back the game you left.")

    def restart(self) -> None:
        self.sitting.restart()
        self._show_deal()

    def reopen(self) -> None:
        self.sitting.reopen()
        self._show_other_attempt()

    def _show_other_attempt(self) -> None:
        self.board.unturned.clear()
        self._show_step(self.sitting.position, [self.sitting.position])

    def _show_deal(self) -> None:
        self.board.let_go()
        self._host.speaker.play("Shuffle")
        self.board.foot = 0
        history = self.sitting.history
        self.board.deal(history.dealt, history.position)
        self._changed()

    def _show_step(self, before: Position, passed: Sequence[Position]) -> None:
        self.board.let_go()
        if not self.options.turn_up:
            self.board.unturned |= passed[-1].uncovered_since(before)
        self.board.show_moves(passed)
        self._changed()

    def _changed(self) -> None:
        """Bring everything but the cards up to date with the game."""
        history, position = self.sitting.history, self.sitting.position
        can_finish = bool(finishing_moves(position))
        self._undo.setEnabled(history.can_undo)
        self._redo.setEnabled(history.can_redo)
        self.options_changed()
        self._finish.setEnabled(can_finish)
        self._reopen.setEnabled(self.sitting.left is not None)
        self.status.refresh()
        self.say("")
        self._show_panel(None)
        self.adviser.consider(history)
        if can_finish:
            self._announce("All that is left is to send the cards home.", {"Finish": self.finish})
        self._look_for_dead_end()
        self._on_settling = self._show_win if position.won else self.hinter.unasked
        if not self.board.moving:
            self._settled()

    def _settled(self) -> None:
        then, self._on_settling = self._on_settling, None
        if then:
            then()

    def _look_for_dead_end(self) -> None:
        position = self.sitting.position
        if not (self.panel or self.board.unturned or position.stock_unseen or position.won):
            self.adviser.when_done(self._say_if_stuck)

    def _say_if_stuck(self) -> None:
        if self.adviser.lookahead.line:
            return
        self._host.speaker.play("Stuck")
        offers: dict[str, Callable[[], None]] = (
            {"Undo": self.undo} if self._undo.isEnabled() else {}
        )
        offers |= {"Restart": self.restart, "New Deal": self.new_deal}
        if self.adviser.lookahead.stuck:
            self._announce("No move can turn a card or bring another home.", offers)
        else:
            self._announce("A long search found no way to turn a card or bring one home.", offers)

    def _show_win(self) -> None:
        from cardsuite.patience.ui.win_panel import WinPanel

        self._host.speaker.play("WinGame")
        offers: Offers = {"New Deal": self.new_deal, "All Games": self._host.open_picker}
        if not self.options.celebrate:
            self._announce("You won.", offers)
            return
        self._show_panel(WinPanel(self.board, self.sitting, offers))
        if self.board.animates:
            self.board.celebrate()

    def _announce(self, text: str, offers: Offers) -> None:
        self._show_panel(Banner(self.board, text, offers))

    def _show_panel(self, panel: Floating | None) -> None:
        if self.panel:
            self.panel.dismiss()
        self.panel = panel
        self.board.keep_clear_of(panel if isinstance(panel, Banner) else None)

    def _games(self) -> list[Patience]:
        return [game for game in self._host.catalogue.games() if isinstance(game, Patience)]

    # The dialogs are imported when they are first wanted, to keep start-up short.

    def _ask_for_deal(self) -> None:
        from cardsuite.patience.ui.new_game_dialog import NewGameDialog

        NewGameDialog(self, self.new_deal).open()

    def _statistics(self) -> None:
        from cardsuite.patience.ui.statistics_dialog import StatisticsDialog

        StatisticsDialog(self, self._host.store, self._games(), self.sitting.game).open()

    def _ask_options(self) -> None:
        from cardsuite.patience.ui.options_dialog import OptionsDialog

        game = self.sitting.game
        OptionsDialog(self, self._games(), game, self.options, self._take_options).open()

    def _take_options(self, game: Patience, options: Options, as_default: bool) -> None:
        settings, attempt, old = self._host.settings, self.sitting.attempt, self.options
        settings.apply(OPTIONS, options)
        if as_default:
            settings.keep(OPTIONS, options)
            settings.change(SUITE, default_game=game.id)
        if game is not self.sitting.game:
            self._host.open_game(game.id)
            return
        rules = options.house_rules_of(game)
        if rules != attempt.house_rules and not attempt.begun:
            self.new_deal(attempt.number)
            return
        if self.sitting.position.won:
            return
        if options.turn_up:
            self.board.unturned.clear()
        newly_home = self.sitting.send_home() if options.send_home > old.send_home else []
        self._show_step(self.board.position, newly_home or [self.sitting.position])
        if attempt.house_rules != rules != old.house_rules_of(game):
            self._host.notify("The new house rules apply from the next deal.")


def _sound_of(move: Move) -> str:
    if move.card is None:
        return "TurnCard"
    return "CardHome" if move.to == HOME else "PlaceCard"
