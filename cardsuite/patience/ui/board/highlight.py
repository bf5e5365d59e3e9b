"""Showing a hint on the table."""

from PySide6.QtCore import QEasingCurve, QPointF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.cards import Card
from cardsuite.patience.options import OPTIONS
from cardsuite.patience.rules.moves import Move, after, ends
from cardsuite.patience.ui.board.board import Board
from cardsuite.table.felt import paint_frame, round_card

_ON, _OFF, _GLIDE = 380, 70, 750
_LIGHT, _TINT = QColor("#6fd8ff"), QColor(70, 190, 255, 56)

_Stage = tuple[int | None, int]


class Highlight:
    """A move's cards and their destination stay lit, and a ghost of the cards glides there.

    In inverse video, which is an option, they flash one after the other instead.
    """

    def __init__(self, board: Board) -> None:
        self.lit: dict[int, int] = {}
        """How many cards are lit at the top of each pile. An empty place counts as one."""
        self._board = board
        self._to_come: list[_Stage] = []
        self._timer = QTimer(board, singleShot=True)
        self._timer.timeout.connect(self._next)
        self._ghost: list[tuple[Card | None, QPointF]] = []
        self._glide = QVariantAnimation(board, duration=_GLIDE)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._repaint_ghost)
        self._glide.finished.connect(self._end_glide)

    def move(self, move: Move) -> None:
        source, target = ends(self._board.position, move)
        self.stop()
        if self._inverse:
            self._flash([(source, move.count or 1), (None, 0), (target, 1)])
            return
        self._light({source: move.count or 1, target: 1})
        if self._board.animates:
            self._send_ghost(move, source, target)

    def top(self, pile: int) -> None:
        self.stop()
        self._flash([(pile, 1), (None, 0), (pile, 1)])

    def stop(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._flash([])
        self._end_glide()
        self._light({})

    def paint(self, painter: QPainter) -> None:
        board = self._board
        for pile, count in self.lit.items():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_TINT)
            round_card(painter, area := board.area(pile, count))
            paint_frame(painter, area, _LIGHT)
        painter.setOpacity(0.7)
        for card, offset in self._ghost:
            corner, width = self._glide.currentValue() + offset, board.card_width
            face = card.face if card else None
            board.pictures.paint(painter, face, corner.x(), corner.y(), width, inverted=False)
        painter.setOpacity(1)

    @property
    def _inverse(self) -> bool:
        return self._board.host.settings.get(OPTIONS).inverse_hints

    def _light(self, piles: dict[int, int]) -> None:
        if piles != self.lit:
            self.lit = piles
            self._board.update()

    def _flash(self, stages: list[_Stage]) -> None:
        self._to_come = stages
        self._next()

    def _next(self) -> None:
        more = bool(self._to_come)
        pile, count = self._to_come.pop(0) if more else (None, 0)
        self._board.invert(pile if self._inverse else None, count)
        self._light({pile: count} if pile is not None and not self._inverse else {})
        if more:
            self._timer.start(_OFF if pile is None else _ON)

    def _send_ghost(self, move: Move, start: int, end: int) -> None:
        """The ghost of a draw is face down, since that card has not been seen."""
        board = self._board
        cards = board.position.piles[start][-move.count :] if move.card else (None,)
        leaving = board.layout_of(board.position).corners(start)[-len(cards) :]
        landing = board.layout_of(after(board.position, move)).corners(end)[-len(cards)]
        head = QPointF(*leaving[0])
        self._glide.setStartValue(head)
        self._glide.setEndValue(QPointF(*landing))
        self._ghost = [(c, QPointF(*spot) - head) for c, spot in zip(cards, leaving, strict=True)]
        self._glide.start()

    def _repaint_ghost(self) -> None:
        if self._ghost:
            self._board.update()

    def _end_glide(self) -> None:
        self._glide.stop()
        self._repaint_ghost()
        self._ghost = []
