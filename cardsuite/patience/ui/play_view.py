"""Playing a patience game: it joins the session to the board, the status bar and the solver."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QStackedLayout, QToolButton, QWidget

from cardsuite.core.language import tr
from cardsuite.patience.rules.auto_moves import finishing_moves
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.moves import DRAW, Move
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Turned
from cardsuite.patience.rules.scores import chain
from cardsuite.patience.session.session import Session
from cardsuite.patience.solver import can_solve
from cardsuite.patience.ui.board.narration import changes_in_words
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.patience.ui.dealer import Dealer
from cardsuite.patience.ui.hints import Hints
from cardsuite.patience.ui.pause import PauseCover
from cardsuite.patience.ui.status import Status
from cardsuite.patience.ui.win_panel import WinPanel
from cardsuite.table.accessibility import announce, listening
from cardsuite.table.banner import Offers
from cardsuite.table.host import Command, GameView, Host, action

if TYPE_CHECKING:
    from cardsuite.patience.ui.solving.actions import SolverActions


class PlayView(GameView):
    """Carries out the player's moves on the session, and shows what they change."""

    smallest_window = (480, 360)

    def __init__(self, host: Host, game: Declaration, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self.host = host
        self.session = Session(game, host.store, host.settings, deal)
        self.board = PlayArea(host, game.felt, self.session.position)
        self.status = Status(self, self.session)
        self.status_widgets = self.status.widgets
        self.hints = Hints(self.session, self.board, self.status.say)
        self.dealer = Dealer(self)
        self.cover: PauseCover | None = None
        """It is there while the game is paused."""
        self._solver: SolverActions | None = None
        self._on_settling: Callable[[], None] | None = None
        self._on_show = self._active = False
        self.board.move_chosen.connect(self.play)
        self.board.hint_wanted.connect(self.hints.for_spot)
        self.board.refused.connect(self._refuse)
        self.board.settled.connect(self._settled)
        self.board.turned_up.connect(self._look_for_dead_end)
        self.status.clock.clicked.connect(lambda: self._pause.trigger())
        self._make_commands()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.board)
        self.setFocusProxy(self.board)

    def _make_commands(self) -> None:
        make, keys, solver = partial(action, self), QKeySequence.StandardKey, self.solver
        self._undo = make(tr("&Undo"), self.undo, keys.Undo, "Ctrl+Z", "Backspace")
        self._redo = make(tr("&Redo"), self.redo, keys.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._hint = make(tr("&Hint"), self.give_hint, "H")
        self._finish = make(tr("&Finish"), self.finish, "Ctrl+Return", "Ctrl+Enter")
        self._reopen = make(tr("Re&open the Game You Left"), self.reopen, "Ctrl+Shift+T")
        self._rewind = make(
            tr("Re&wind to a Winnable Position"), lambda: solver().rewind(), "Ctrl+Backspace"
        )
        self._review = make(tr("Re&view This Game"), lambda: solver().review(), "Ctrl+E")
        winning_move = make(tr("Winning &Move"), lambda: solver().winning_move(), "Shift+H")
        can_be_won = make(tr("&Can This Be Won?"), lambda: solver().can_this_be_won(), "Ctrl+K")
        show_me = make(tr("&Show Me"), lambda: solver().show_me(), "Ctrl+M")
        self._questions = (can_be_won, winning_move, show_me)
        self._solver_button = make(tr("Solver"), self._list_solver_commands)
        self._pause = make(tr("Paus&e"), self.toggle_pause, "P", "Pause")
        self.commands = (
            Command(make(tr("&Restart"), self.restart, "Ctrl+R"), "Game", "restart"),
            Command(self._reopen, "Game"),
            Command(self._pause, "Game"),
            Command(self._undo, "Move", "undo", starts_group=True),
            Command(self._redo, "Move", "redo"),
            Command(self._hint, "Move", "hint", starts_group=True),
            Command(self._finish, "Move"),
            Command(self._solver_button, "", "solver"),
            Command(can_be_won, "Move", starts_group=True),
            Command(winning_move, "Move"),
            Command(show_me, "Move"),
            Command(self._rewind, "Move", starts_group=True),
            Command(self._review, "Move"),
        )

    def _list_solver_commands(self) -> None:
        """A menu of the button's own would run a nested event loop."""
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions((*self._questions, self._rewind, self._review))
        menu.insertSeparator(self._rewind)
        for button in self._solver_button.associatedObjects():
            if isinstance(button, QToolButton):
                menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _enable_commands(self, can_finish: bool) -> None:
        history, won = self.session.history, self.session.position.won
        solvable = can_solve(history.position.rules)
        self._undo.setEnabled(history.can_undo)
        self._redo.setEnabled(history.can_redo)
        self._finish.setEnabled(can_finish)
        self._pause.setEnabled(not won)
        self._reopen.setEnabled(self.session.abandoned is not None)
        self._rewind.setEnabled(solvable and history.can_undo and not won)
        self._review.setEnabled(solvable and history.can_undo)
        self._solver_button.setEnabled(solvable)
        for question in self._questions:
            question.setEnabled(solvable and not won)

    def enter(self, *, at_once: bool) -> None:
        self._on_show, self._active = True, self.isActiveWindow()
        if at_once or self.session.resumed:
            self.board.put_down()
            self._changed()
        else:
            self.show_attempt(dealing=True)
        self.board.prepare(0.25 if at_once else 0.03)

    def leave(self) -> None:
        self._on_show = False
        self.session.run_clock(False)
        self.board.let_go()
        self.hints.stop()
        self.board.show_panel(None)
        if self._solver:
            self._solver.client.close()
        self.status.stop()
        self.board.shut_down()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            self._active = event.type() == QEvent.Type.WindowActivate
            self.update_clock()
        return super().event(event)

    def update_clock(self) -> None:
        """It runs only while the game itself is on show, in the active window."""
        if self._on_show:
            self.session.run_clock(self._active and not self.board.locked and not self.cover)
            self.status.refresh()

    def toggle_pause(self) -> None:
        """Put the cards out of sight and stop the clock, or go on."""
        was_paused = self.cover is not None
        self.show_again()
        if not was_paused:
            self.cover = PauseCover(self.board, self.show_again)
            self._pages.addWidget(self.cover)
            self._turn_to(self.cover)
            self.hints.stop()

    def _uncover(self) -> None:
        if cover := self.cover:
            self.cover = None
            self._turn_to(self.board)
            cover.deleteLater()

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)
        page.setFocus()
        self._pause.setText(tr("R&esume") if self.cover else tr("Paus&e"))
        self.update_clock()

    def solver(self) -> "SolverActions":
        """The solver's side of the window, loaded when it is first wanted."""
        from cardsuite.patience.ui.solving.actions import SolverActions

        self._solver = self._solver or SolverActions(self)
        return self._solver

    def _refuse(self, reason: str) -> None:
        self.status.say(reason)
        self.host.speaker.play("Refused")

    def options_changed(self) -> None:
        self._hint.setEnabled(self.session.options.hints > 0 and not self.session.position.won)

    def help_topic(self) -> str:
        from cardsuite.patience.help import HEADINGS, SOLVER

        if self._solver and self._solver.is_showing:
            return SOLVER
        keyboard, piles = self.board.keyboard, self.board.position.rules.piles
        return HEADINGS[piles[keyboard.pile].kind] if keyboard.visible else ""

    def play(self, *moves: Move, by_solver: bool = False) -> None:
        before = self.session.position
        passed = self.session.play(moves, by_solver=by_solver)
        self.show_step(before)
        self._sound_move(before, moves[0], passed[0])

    def _sound_move(self, before: Position, move: Move, after: Position) -> None:
        sound = self.host.speaker.play
        if move == DRAW and before.rules.turned is Turned.EVERY_COLUMN:
            for card in range(len(before.stock) - len(after.stock)):
                QTimer.singleShot(50 * card, self, lambda: sound("DealCard"))
        if move == DRAW and after.cards_left == before.cards_left:
            sound("TurnCard")
        else:
            sound("CardHome" if after.cards_home > before.cards_home else "PlaceCard")

    def finish(self) -> None:
        if moves := finishing_moves(self.session.position):
            self.play(*moves)

    def show_again(self) -> None:
        """Put away whatever is being shown instead of the game."""
        self.board.let_go()
        self.board.show_position(self.session.position)
        self._changed(fresh=False)

    def undo(self) -> None:
        self.go_back(max(self.session.history.done - 1, 0))

    def go_back(self, steps: int) -> None:
        """Undo until so many steps are left."""
        if steps == self.session.history.done:
            self.show_again()
            return
        self.session.undo(self.session.history.done - steps)
        announce(self, tr("Undone."))
        self.host.speaker.play("Undo")
        self.show_step(None)

    def redo(self) -> None:
        before = self.session.position
        self.session.redo()
        self.host.speaker.play("PlaceCard")
        self.show_step(before)

    def new_deal(self) -> None:
        """A deal of the kind that was last chosen."""
        self.dealer.graded(self.session.options.grade)

    def give_hint(self) -> None:
        if self.board.locked or self.cover:
            self.show_again()
        self.hints.for_table()

    def restart(self) -> None:
        self.session.restart()
        self.show_attempt(dealing=True)

    def reopen(self) -> None:
        self.session.reopen()
        self.show_attempt(dealing=False)

    def show_attempt(self, *, dealing: bool) -> None:
        """Show another attempt than before: by dealing it, or by moving the cards to it."""
        self.board.let_go()
        self.board.unturned.clear()
        if dealing:
            self.host.speaker.play("Shuffle")
            self.board.bottom_margin = 0
            self.board.deal(self.session.history.dealt, self.session.position)
        else:
            self.board.show_position(self.session.position)
        announce(self, tr("Deal {number} is on the table.", number=self.session.attempt.number))
        self._changed(fresh=dealing)

    def show_step(self, before: Position | None) -> None:
        """Show the latest step move by move from `before`, or with None only where it has led."""
        history, shown = self.session.history, self.board.position
        self.board.let_go()
        if before is None or before is history.position:
            self.board.show_position(history.position)
        else:
            if not self.session.options.turn_up:
                self.board.unturned |= history.position.uncovered_since(before)
            self.board.show_step(before, history.steps[history.done - 1])
        if listening():
            announce(self.board, changes_in_words(self.board, shown))
        self._changed()

    def _changed(self, *, fresh: bool = True) -> None:
        """Bring everything but the cards up to date with the game."""
        self._uncover()
        position = self.session.position
        can_finish = bool(finishing_moves(position))
        self._enable_commands(can_finish)
        self.options_changed()
        self.board.show_chain(chain(self.session.history))
        self.status.show_figures()
        self.status.say("")
        self.status.show_verdict("")
        self.hints.look_afresh()
        if self._solver or (self.session.options.verdict and can_solve(position.rules)):
            self.solver().follow()
        if position.won or not (self._solver and self._solver.is_playing):
            self.board.show_panel(None)
            if can_finish:
                text = tr("All that is left is to send the cards home.")
                self.board.show_banner(text, {tr("Finish"): self.finish})
        self.update_clock()
        self._look_for_dead_end()
        self._on_settling = partial(self._show_win, fresh) if position.won else self.hints.unasked
        if not self.board.moving or (position.won and not fresh):
            self._settled()

    def _settled(self) -> None:
        then, self._on_settling = self._on_settling, None
        if then:
            then()

    def _look_for_dead_end(self) -> None:
        position = self.session.position
        busy = self.board.panel or self.board.unturned
        if not (busy or position.stock_unseen or position.won):
            self.hints.when_done(self._say_if_stuck)

    def _say_if_stuck(self) -> None:
        if self.hints.lookahead.line or self.board.panel:
            return
        offers: dict[str, Callable[[], object]] = {}
        if self._undo.isEnabled():
            offers[tr("Undo")] = self.undo
        if self._review.isEnabled():
            offers[tr("Review")] = self._review.trigger
        offers |= {tr("Restart"): self.restart, tr("Next Deal"): self.new_deal}
        text = tr("There seems to be no useful move left.")
        if self.hints.lookahead.stuck:
            text = tr("No move is left that turns up a card or sends one home.")
            if self.session.position.rules.clears:
                text = tr("No more cards can be cleared.")
            elif not any(self.session.position.hidden):
                text = tr("No move is left that sends a card home.")
        self.host.speaker.play("Stuck")
        self.board.show_banner(text, offers)

    def _show_win(self, fresh: bool) -> None:
        """Only a win that has just happened is celebrated."""
        offers: Offers = {tr("Next Deal"): self.new_deal, tr("All Games"): self.host.open_picker}
        if self.session.attempt.played_out:
            self.board.show_banner(
                tr("The solver finished this game, so it does not count as a win."), offers
            )
            return
        if not self.session.attempt.counts:
            self.board.show_banner(
                tr("You won, but this game does not count in your statistics."), offers
            )
            return
        if celebrates := self.session.options.celebrate:
            self.board.show_panel(WinPanel(self.board, self.session, offers))
        else:
            self.board.show_banner(tr("You won."), offers)
        if fresh:
            self.host.speaker.play("WinGame")
            if celebrates and self.board.animates:
                self.board.celebrate()
