"""Showing a hint on the table."""

from PySide6.QtCore import QEasingCurve, QPointF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import Move, ends, is_pair, moved
from cardsuite.patience.rules.rulebook import Turned
from cardsuite.patience.ui.board.gestures import GestureBoard
from cardsuite.table.felt import paint_frame, round_card

_ON, _OFF, _GLIDE = 380, 70, 750
_LIGHT, _TINT = QColor("#6fd8ff"), QColor(70, 190, 255, 56)

_Stage = tuple[int | None, int]
"""A pile, or None for a pause, and how many of its cards flash."""


class Highlight:
    """A move's cards and their destination stay lit, and a ghost of the cards glides there.

    In inverse video, which is an option, they flash one after the other instead.
    """

    def __init__(self, board: GestureBoard) -> None:
        self.lit: dict[int, int] = {}
        """How many cards are lit at the top of each pile. An empty place counts as one."""
        self.button_lit = False
        self._board = board
        self._to_come: list[_Stage] = []
        self._timer = QTimer(board, singleShot=True)
        self._timer.timeout.connect(lambda: self._flash(self._to_come))
        self._ghost: list[tuple[Card | None, QPointF]] = []
        self._glide = QVariantAnimation(board, duration=_GLIDE)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(lambda: board.update())
        self._glide.finished.connect(self._end_glide)

    def move(self, move: Move) -> None:
        """A face-up stock has only its button lit, as the stock and the waste would seem a pair."""
        board = self._board
        source, target = ends(board.position, move)
        self.stop()
        if move.card is None and board.draw_button():
            self.button_lit = True
            board.update()
        elif move.card is None and board.position.rules.turned is Turned.EVERY_COLUMN:
            if board.options.inverse_hints:
                self.top(source)
            else:
                self._light({source: 1})
        elif board.options.inverse_hints:
            self._flash([(source, move.count or 1), (None, 0), (target, 1)])
        else:
            self._light({source: move.count or 1, target: 1})
            if board.animates:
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
        if self.button_lit:
            self.button_lit = False
            self._board.update()

    def paint(self, painter: QPainter) -> None:
        board = self._board
        areas = [board.area(pile, count) for pile, count in self.lit.items()]
        for area in [board.draw_button()] if self.button_lit else areas:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_TINT)
            round_card(painter, area)
            paint_frame(painter, area, _LIGHT)
        painter.setOpacity(0.7)
        for card, offset in self._ghost:
            corner, width = self._glide.currentValue() + offset, board.card_width
            face = card.face if card else None
            board.pictures.paint(painter, face, corner.x(), corner.y(), width, inverted=False)
        painter.setOpacity(1)

    def _light(self, piles: dict[int, int]) -> None:
        if piles != self.lit:
            self.lit = piles
            self._board.update()

    def _flash(self, stages: list[_Stage]) -> None:
        """Show the first stage, and the others in their time."""
        (pile, count), *self._to_come = stages or [(None, 0)]
        inverse = self._board.options.inverse_hints
        self._board.invert(pile if inverse else None, count)
        self._light({} if pile is None or inverse else {pile: count})
        if stages:
            self._timer.start(_OFF if pile is None else _ON)

    def _send_ghost(self, move: Move, start: int, end: int) -> None:
        """The ghost of a draw is face down, since that card has not been seen."""
        board = self._board
        cards = board.position.piles[start][-move.count :] if move.card else (None,)
        leaving = board.layout_of(board.position).corners(start)[-len(cards) :]
        reached = board.position if is_pair(board.position, move) else moved(board.position, move)
        landing = board.layout_of(reached).corners(end)[-len(cards)]
        head = QPointF(*leaving[0])
        self._glide.setStartValue(head)
        self._glide.setEndValue(QPointF(*landing))
        self._ghost = [(c, QPointF(*spot) - head) for c, spot in zip(cards, leaving, strict=True)]
        self._glide.start()

    def _end_glide(self) -> None:
        self._glide.stop()
        if self._ghost:
            self._ghost = []
            self._board.update()
