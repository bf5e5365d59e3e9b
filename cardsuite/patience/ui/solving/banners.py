"""The solver's banners: what they share, the question about aid, and Show Me."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import DRAW, Move
from cardsuite.patience.session.session import Session
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.client import SolverClient
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.patience.ui.hints import Hints
from cardsuite.patience.ui.status import Status
from cardsuite.table.banner import Banner, Offers

PACE = 650
"""Milliseconds from one move to the next; a draw takes half as long."""


class SolvedGame(Protocol):
    """The view, as far as the solver's actions need it."""

    session: Session
    board: PlayArea
    status: Status
    hints: Hints

    def play(self, *moves: Move, by_solver: bool = False) -> None: ...

    def go_back(self, steps: int) -> None: ...

    def show_again(self) -> None: ...

    def new_deal(self) -> None: ...

    def update_clock(self) -> None: ...


class SolverBanner(Banner):
    """It takes the place of any other panel, and Esc closes it."""

    def __init__(
        self, game: SolvedGame, text: str, offers: Offers, above: QWidget | None = None
    ) -> None:
        game.board.show_panel(None)
        super().__init__(game.board, text, offers, above)
        self._game, self._board = game, game.board

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._game.show_again()
        else:
            self._other_key(event)

    def _other_key(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)


class AidQuestion(SolverBanner):
    """Asks the player before the solver's help makes a win an aided one."""

    def __init__(self, game: SolvedGame, agree: Callable[[], None]) -> None:
        text = tr("With the solver’s help, a win will not add to your streak or set a record.")
        super().__init__(game, text, {tr("Ask the Solver"): agree, tr("Cancel"): game.show_again})
        for button in self.buttons.values():
            button.setAutoDefault(True)  # Enter then presses the one that has the focus.
        self.buttons[tr("Ask the Solver")].setFocus()

    def dismiss(self) -> None:
        self._board.open_up()
        super().dismiss()


class ShowMe(SolverBanner):
    """Makes the solver's moves one at a time, for as long as it is on show."""

    def __init__(
        self, game: SolvedGame, client: SolverClient, no_win: Callable[[Solution], None]
    ) -> None:
        offers = {tr("Take Over"): game.show_again, tr("Pause"): self._toggle}
        super().__init__(game, "", offers | {tr("Step"): self._step})
        self.moving = False
        """True while the change to the game is its own."""
        self._client, self._no_win = client, no_win
        self._paused = self._asking = self._wanted = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        game.board.touched.connect(game.show_again)
        self.label.setText(_to_go(100))  # The banner keeps the width of its longest text.
        self.fit(game.board)
        self.say(tr("Showing a way to win."))
        self.setFocus()
        self._timer.start(PACE)

    def dismiss(self) -> None:
        self._timer.stop()
        self._board.touched.disconnect(self._game.show_again)
        super().dismiss()

    def _other_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle()
        elif event.key() == Qt.Key.Key_Right:
            self._step()

    def _toggle(self) -> None:
        self._pause(not self._paused)
        if not self._paused:
            self._move()

    def _step(self) -> None:
        self._pause(True)
        self._move()

    def _pause(self, paused: bool) -> None:
        self._paused, self._wanted = paused, False
        self._timer.stop()
        self.buttons[tr("Pause")].setText(tr("Resume") if paused else tr("Pause"))

    def _move(self) -> None:
        self._wanted = True
        if not self._asking:
            self._asking = True
            self._client.solve(self._board.position, self._make, short=True)

    def _make(self, solution: Solution) -> None:
        self._asking = False
        if self.isHidden() or not self._wanted:
            return
        if not solution.moves:
            self._no_win(solution)
            return
        move, *rest = solution.moves
        self.label.setText(_to_go(len(rest)))
        if not self._paused:
            self._timer.start(PACE // 2 if move == DRAW else PACE)
        self.moving = True
        self._game.play(move, by_solver=True)
        if self._board.unturned:
            self._board.unturned.clear()
            self._board.settle()
        self.moving = False


def _to_go(moves: int) -> str:
    return trn(
        "{count} move to go. Take over for the win to count.",
        "{count} moves to go. Take over for the win to count.",
        moves,
    )
