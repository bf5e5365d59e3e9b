"""Playing with the mouse."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import run_from
from cardsuite.patience.ui.board.gestures import GestureBoard
from cardsuite.table.drag import Drag

_LEFT = Qt.MouseButton.LeftButton
_SLIP = 0.25
"""Where one click plays a card, it may slip by so much of the card's width."""


class Mouse:
    """Turns presses, drags and clicks into moves."""

    def __init__(self, board: GestureBoard) -> None:
        self.drag: Drag | None = None
        self._board = board
        self._targets: dict[int, QRectF] = {}
        self._lifted: Card | None = None
        """The card that the last press lifted."""
        self._first: Card | None = None
        """The card that the press before that lifted."""
        self._second_click = False

    def press(self, event: QMouseEvent, double: bool) -> None:
        if self.drag:
            self.cancel()
            return
        board, spot = self._board, self._board.spot_at(event.position())
        first, self._lifted = self._lifted, None
        run = run_from(board.position, spot.card) if spot and spot.card else ()
        clears = board.position.rules.clears
        if not (run and clears and event.button() == _LEFT):
            board.empty_hand()
        if event.button() == _LEFT and board.draw_button().contains(event.position()):
            board.draw()
        elif spot and event.button() == Qt.MouseButton.RightButton:
            board.hint_wanted.emit(spot)
        elif not spot or event.button() != _LEFT:
            return
        elif double and first and clears and not run:
            return  # The first click has played the card that lay here.
        elif board.touch(spot):
            return
        elif run:
            board.settle()
            self.drag = Drag(board, run, event.position(), board.options.drag == "outline")
            self._targets = {pile: board.area(pile) for pile in board.open_targets(run[0])}
            # A double-click counts when it is let go, so a click and a quick drag is a drag.
            self._lifted, self._first, self._second_click = run[0], first, double
            board.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif clears and spot.card and spot.pile in board.position.rules.foundations:
            board.put(spot.card, spot.pile)  # It is refused, with the reason.
        elif clears and spot.card:
            board.refuse_covered()

    def move(self, point: QPointF) -> None:
        if self.drag:
            self.drag.move(point)
            self._board.invert(self._target(self.drag))
        else:
            self._board.setCursor(self._cursor(point))

    def release(self, event: QMouseEvent) -> None:
        if not self.drag or event.button() != _LEFT:
            return
        board, drag, card = self._board, self.drag, self.drag.cards[0]
        drag.move(event.position())
        if (pile := self._target(drag)) is None:
            source = board.position.pile_of(card)
            pile = drag.most_overlapped({n: board.area(n) for n in board.piles() if n != source})
        self.drag = None
        board.invert(None)
        board.settle()
        if not self._is_drag(drag):
            self._click(card)
        else:
            board.empty_hand()
            if pile is not None:
                board.put(card, pile)
        self.move(event.position())

    def _click(self, card: Card) -> None:
        board, position = self._board, self._board.position
        if position.rules.clears:
            # A double-click never plays two, but quick clicks go on turning the stock.
            turning = card in position.stock and self._first in position.waste[-1:]
            if not self._second_click:
                board.play_free_card(card)
            elif turning and not any(move.card for move in board.open_targets(card).values()):
                board.draw()
        elif board.options.click_to_move:
            # The first click of a double-click has moved a card already.
            if not self._second_click:
                board.send_to_best_place(card)
        elif self._second_click and self._first is card and not position.is_home(card):
            board.send_away(card)

    def cancel(self) -> None:
        """Let whatever is in hand glide back."""
        if self.drag:
            self.drag = None
            self._board.invert(None)
            self._board.unsetCursor()
            self._board.settle()

    def _is_drag(self, drag: Drag) -> bool:
        slip = _SLIP * self._board.card_width if self._board.position.rules.clears else 0
        return drag.travelled and drag.shift.manhattanLength() >= slip

    def _target(self, drag: Drag) -> int | None:
        return drag.most_overlapped(self._targets) if self._is_drag(drag) else None

    def _cursor(self, point: QPointF) -> Qt.CursorShape:
        board, position = self._board, self._board.position
        pile, card = board.spot_at(point) or (-1, None)
        lifts = card and run_from(position, card)
        turns = pile == position.rules.stock or card in board.unturned
        if turns or board.draw_button().contains(point) or (lifts and position.rules.clears):
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.OpenHandCursor if lifts else Qt.CursorShape.ArrowCursor
