"""Playing with the mouse."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import run_from
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.ui.board.board import Spot
from cardsuite.patience.ui.board.gestures import GestureBoard
from cardsuite.table.drag import Drag


class Mouse:
    """Turns presses, drags and clicks into moves."""

    def __init__(self, board: GestureBoard) -> None:
        self.drag: Drag | None = None
        self._board = board
        self._targets: dict[int, QRectF] = {}
        self._lifted: Card | None = None
        """The card that the last press lifted."""
        self._second_click = self._same_card = False

    def press(self, event: QMouseEvent, double: bool) -> None:
        if self.drag:
            self.cancel()
            return
        board, spot = self._board, self._board.spot_at(event.position())
        first, self._lifted = self._lifted, None
        if spot and event.button() == Qt.MouseButton.RightButton:
            board.hint_wanted.emit(spot)
        elif spot and event.button() == Qt.MouseButton.LeftButton:
            if board.touch(spot) or not spot.card:
                return
            if run := run_from(board.position, spot.card):
                board.settle()
                outline = board.options.drag == "outline"
                self.drag = Drag(board, run, event.position(), outline)
                self._targets = {pile: board.area(pile) for pile in board.open_targets(spot.card)}
                self._lifted = spot.card
                # A double-click counts when it is let go, so a click and a quick drag is a drag.
                self._second_click = double
                self._same_card = first is spot.card
                board.setCursor(Qt.CursorShape.ClosedHandCursor)

    def move(self, point: QPointF) -> None:
        if self.drag:
            self.drag.move(point)
            self._board.invert(self._target(self.drag))
        else:
            self._board.setCursor(self._cursor(self._board.spot_at(point)))

    def release(self, event: QMouseEvent) -> None:
        if not self.drag or event.button() != Qt.MouseButton.LeftButton:
            return
        board, drag, card = self._board, self.drag, self.drag.cards[0]
        drag.move(event.position())
        if (pile := self._target(drag)) is None:
            source = board.position.pile_of(card)
            pile = drag.most_overlapped({n: board.area(n) for n in board.piles() if n != source})
        self.drag = None
        board.invert(None)
        before = board.position
        if drag.travelled:
            if pile is not None:
                board.put(card, pile)
        elif board.options.click_to_move:
            # The first click of a double-click has moved a card already.
            if not self._second_click:
                board.send_to_best_place(card)
        elif self._second_click and self._same_card and not before.is_home(card):
            board.send_to(card, Kind.FOUNDATION)
        if board.position is before:
            board.settle()
        self.move(event.position())

    def cancel(self) -> None:
        """Let whatever is in hand glide back."""
        if self.drag:
            self.drag = None
            self._board.invert(None)
            self._board.unsetCursor()
            self._board.settle()

    def _target(self, drag: Drag) -> int | None:
        return drag.most_overlapped(self._targets) if drag.travelled else None

    def _cursor(self, spot: Spot | None) -> Qt.CursorShape:
        stock = self._board.position.rules.stock
        if spot and (spot.pile == stock or spot.card in self._board.unturned):
            return Qt.CursorShape.PointingHandCursor
        if spot and spot.card and run_from(self._board.position, spot.card):
            return Qt.CursorShape.OpenHandCursor
        return Qt.CursorShape.ArrowCursor
