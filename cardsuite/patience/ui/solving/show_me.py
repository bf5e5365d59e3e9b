"""The solver plays the game out, and the player can pause, step and take over."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import DRAW, Move
from cardsuite.patience.solver.client import SolverClient
from cardsuite.patience.solver.solutions import Solution
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.table.banner import Banner

PACE = 650
"""Milliseconds from one move to the next; a draw takes half as long."""


class ShowMe(Banner):
    """Makes the solver's moves one at a time, for as long as it is on show."""

    def __init__(
        self,
        board: PlayArea,
        client: SolverClient,
        play: Callable[[Move], None],
        no_win: Callable[[Solution], None],
        close: Callable[[], None],
    ) -> None:
        offers = {tr("Take Over"): close, tr("Pause"): self._toggle, tr("Step"): self._step}
        super().__init__(board, "", offers)
        self.moving = False
        """True while the change to the game is its own."""
        self._board, self._client, self._play, self._close = board, client, play, close
        self._no_win = no_win
        self._paused = self._asking = self._wanted = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        board.touched.connect(close)
        self.label.setText(_to_go(100))  # The banner keeps the width of its longest text.
        self.fit(board)
        self.say(tr("Showing a way to win."))
        self.setFocus()
        self._timer.start(PACE)

    def dismiss(self) -> None:
        self._timer.stop()
        self._board.touched.disconnect(self._close)
        super().dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = {Qt.Key.Key_Space: self._toggle, Qt.Key.Key_Right: self._step}
        if do := (keys | {Qt.Key.Key_Escape: self._close}).get(Qt.Key(event.key())):
            do()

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
        self.buttons[tr("Pause")].setText(tr("Go On") if paused else tr("Pause"))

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
        self._play(move)
        self.moving = False


def _to_go(moves: int) -> str:
    return trn(
        "{count} move to go. It is a win only if you take over.",
        "{count} moves to go. It is a win only if you take over.",
        moves,
    )
