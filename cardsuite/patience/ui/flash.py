"""Showing a hint: the cards, and then their destination, in inverse video."""

from PySide6.QtCore import QTimer

from cardsuite.patience.rules.moves import Move, destination, run_from, source
from cardsuite.patience.rules.position import Pile
from cardsuite.patience.ui.board import Board

_LIT, _DARK = 380, 70


class Flash:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._to_come: list[tuple[Pile | None, int]] = []
        self._timer = QTimer(board, singleShot=True)
        self._timer.timeout.connect(self._next)

    def move(self, move: Move) -> None:
        position = self._board.position
        count = len(run_from(position, move.card)) if move.card else 1
        self._start([(source(position, move), count), (None, 0), (destination(position, move), 1)])

    def top(self, pile: Pile) -> None:
        self._start([(pile, 1)])

    def stop(self) -> None:
        if self._timer.isActive():
            self._start([])

    def _start(self, stages: list[tuple[Pile | None, int]]) -> None:
        self._timer.stop()
        self._to_come = stages
        self._next()

    def _next(self) -> None:
        if not self._to_come:
            self._board.invert(None)
            return
        pile, count = self._to_come.pop(0)
        self._board.invert(pile, count)
        self._timer.start(_LIT if pile else _DARK)
