"""Playing with the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter

from cardsuite.core.cards import Card, card_name
from cardsuite.core.language import tr
from cardsuite.patience.rules.moves import liftable
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.position import Cards
from cardsuite.patience.ui.board.gestures import GestureBoard
from cardsuite.table.accessibility import announce, report_focus
from cardsuite.table.felt import GOLD, paint_frame

Key = Qt.Key
_ARROWS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)


class Keyboard:
    """A frame round the top `count` cards of one pile, and perhaps some cards in hand."""

    def __init__(self, board: GestureBoard) -> None:
        self.visible = False
        self.pile = 0
        self.count = 1
        self.in_hand: Cards = ()
        self._board = board

    def let_go(self) -> None:
        if self.in_hand:
            self._board.invert(None)
        self.in_hand, self.count = (), 1
        if self.pile >= len(self._board.position.piles):
            self.pile = 0
        self._board.update()

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, if it is one of ours."""
        modifiers = Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.KeypadModifier | modifiers.ShiftModifier):
            return False
        key, rules = event.key(), self._board.position.rules
        column = (key - Key.Key_1) % 10 if Key.Key_0 <= key <= Key.Key_9 else len(rules.columns)
        if key in _ARROWS:
            if self.visible:
                self._step(key)
        elif column < len(rules.columns):
            self._jump(rules.columns[column])
        elif key == Key.Key_W and rules.landing is not None:
            self._jump(rules.landing)
        elif key == Key.Key_D and rules.stock is not None and rules.landing is not None:
            self.let_go()
            self.pile = rules.landing
            self._board.touch(self._board.top(rules.stock))
        elif key == Key.Key_F:
            self._send(Kind.FOUNDATION, tr("There is no card there to send home."))
        elif key == Key.Key_C and rules.cells:
            self._send(Kind.CELL, tr("There is nothing to pick up there."))
        elif key in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            self._act(send=key != Key.Key_Space)
        else:
            return False
        self.visible = True
        if key in _ARROWS:  # Other keys are announced, and a change of focus would cut that short.
            report_focus(self._board)
        if self.in_hand:
            self._board.invert(self.pile if self._fitting_card() else None)
        self._board.update()
        return True

    def paint(self, painter: QPainter) -> None:
        board = self._board
        if self.in_hand:
            held = board.area(board.position.pile_of(self.in_hand[0]), len(self.in_hand))
            painter.fillRect(held.adjusted(2, 2, -2, -2), QColor(242, 199, 92, 70))
            paint_frame(painter, held, QColor("white"), dashed=True)
        if self.visible and board.hasFocus() and not board.position.won:
            paint_frame(painter, board.area(self.pile, self.count), GOLD)

    def _run(self) -> Cards:
        """The framed pile's longest run."""
        up = self._board.is_face_up(self._board.top(self.pile))
        return liftable(self._board.position, self.pile) if up else ()

    def _step(self, key: int) -> None:
        if key == Key.Key_Up and not self.in_hand and self.count < len(self._run()):
            self.count += 1
        elif key == Key.Key_Down and self.count > 1:
            self.count -= 1
        elif (pile := self._neighbour(key)) is not None:
            self.pile, self.count = pile, 1

    def _neighbour(self, key: int) -> int | None:
        """The next pile round the frame's row, or the nearest one in the row above or below."""
        board, piles = self._board, self._board.position.rules.piles
        shown, here = sorted({self.pile, *board.piles()}), piles[self.pile]
        if key in (Key.Key_Left, Key.Key_Right):
            row = sorted((n for n in shown if piles[n].y == here.y), key=lambda n: piles[n].x)
            return row[(row.index(self.pile) + (1 if key == Key.Key_Right else -1)) % len(row)]
        way, x = 1 if key == Key.Key_Down else -1, board.place_rect(self.pile).x()
        beyond = [n for n in shown if (piles[n].y - here.y) * way > 0]
        return min(
            beyond, key=lambda n: (piles[n].y * way, abs(board.place_rect(n).x() - x)), default=None
        )

    def _jump(self, pile: int) -> None:
        if pile == self._board.position.rules.waste and self.pile != pile:
            self.let_go()
        self.pile = pile
        self.count = 1 if self.in_hand else max(len(self._run()), 1)
        self._act(send=False)

    def _act(self, send: bool) -> None:
        board = self._board
        if self.in_hand and self.pile == board.position.pile_of(self.in_hand[0]):
            cards = self.in_hand
            self.let_go()
            if send:
                board.send_to_best_place(cards[0])
        elif board.touch(board.top(self.pile)):
            self.let_go()
        elif self.in_hand:
            board.put(self._fitting_card() or self.in_hand[0], self.pile)
        elif not (cards := self._run()[-self.count :]):
            board.refused.emit(tr("There is nothing to pick up there."))
        elif send:
            board.send_to_best_place(cards[0])
        else:
            self.in_hand = cards
            announce(board, tr("The {card} is picked up.", card=card_name(cards[0])))

    def _fitting_card(self) -> Card | None:
        """The head of the cards in hand if it goes on the framed pile, else another of its run."""
        board = self._board
        run = liftable(board.position, board.position.pile_of(self.in_hand[0]))
        fitting = (card for card in self.in_hand + run if self.pile in board.open_targets(card))
        return next(fitting, None)

    def _send(self, kind: Kind, if_none: str) -> None:
        """Play the top card of those in hand, or else of the framed pile."""
        if cards := self.in_hand or self._run():
            self._board.send_to(cards[-1], kind)
        else:
            self._board.refused.emit(if_none)
