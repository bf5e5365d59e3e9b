"""Playing with the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter

from cardsuite.core.card_names import card_name
from cardsuite.core.cards import Card
from cardsuite.core.language import tr
from cardsuite.patience.rules.moves import liftable
from cardsuite.patience.rules.position import FOUNDATIONS, STOCK, WASTE, Cards, Pile
from cardsuite.patience.ui.board import Board
from cardsuite.patience.ui.player import Player, open_targets, put, send_to_best_place, touch
from cardsuite.table.felt import GOLD, paint_frame
from cardsuite.table.spoken import announce, report_focus

Key = Qt.Key
_ARROWS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)


class Keyboard:
    """A frame round the top `count` cards of one pile, and perhaps some cards in hand."""

    def __init__(self, board: Board, player: Player) -> None:
        self.visible = False
        self.pile = STOCK
        self.count = 1
        self.in_hand: Cards = ()
        self._board = board
        self._player = player

    def let_go(self) -> None:
        if self.in_hand:
            self._board.invert(None)
        self.in_hand, self.count = (), 1
        if self.pile not in self._board.position.piles:
            self.pile = STOCK
        self._board.update()

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, if it is one of ours."""
        modifiers = Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.KeypadModifier | modifiers.ShiftModifier):
            return False
        key, columns = event.key(), self._board.position.column_piles
        column = (key - Key.Key_1) % 10 if Key.Key_0 <= key <= Key.Key_9 else len(columns)
        if key in _ARROWS:
            if self.visible:
                self._step(key)
        elif column < len(columns):
            self._jump(columns[column])
        elif key == Key.Key_W:
            self._jump(self._board.position.landing)
        elif key == Key.Key_D:
            self.let_go()
            self.pile = self._board.position.landing
            touch(self._board, self._player, self._board.top(STOCK))
        elif key == Key.Key_F:
            self._send_home()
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
        position, board = self._board.position, self._board
        rows = [position.upper_piles, position.column_piles]
        row, other = rows if self.pile in rows[0] else rows[::-1]
        if key in (Key.Key_Left, Key.Key_Right):
            along = row.index(self.pile) + (1 if key == Key.Key_Right else -1)
            self.pile, self.count = row[along % len(row)], 1
        elif key == Key.Key_Up and not self.in_hand and self.count < len(self._run()):
            self.count += 1
        elif key == Key.Key_Down and self.count > 1:
            self.count -= 1
        elif (key == Key.Key_Up) == (self.pile.kind == "column"):
            x = board.place_rect(self.pile).x()
            self.pile = min(other, key=lambda pile: abs(board.place_rect(pile).x() - x))
            self.count = 1

    def _jump(self, pile: Pile) -> None:
        if pile == WASTE and self.pile != WASTE:
            self.let_go()
        self.pile = pile
        self.count = 1 if self.in_hand else max(len(self._run()), 1)
        self._act(send=False)

    def _act(self, send: bool) -> None:
        board, player = self._board, self._player
        if self.in_hand and self.pile == board.position.pile_of(self.in_hand[0]):
            cards = self.in_hand
            self.let_go()
            if send:
                send_to_best_place(board, player, cards[0])
        elif touch(board, player, board.top(self.pile)):
            self.let_go()
        elif self.in_hand:
            put(board, player, self._fitting_card() or self.in_hand[0], self.pile)
        elif not (cards := self._run()[-self.count :]):
            player.refuse(tr("There is nothing to pick up there."))
        elif send:
            send_to_best_place(board, player, cards[0])
        else:
            self.in_hand = cards
            announce(board, tr("The {card} is picked up.", card=card_name(cards[0])))

    def _fitting_card(self) -> Card | None:
        """The head of the cards in hand if it goes on the framed pile, else another of its run."""
        board = self._board
        run = liftable(board.position, board.position.pile_of(self.in_hand[0]))
        fitting = (card for card in self.in_hand + run if self.pile in open_targets(board, card))
        return next(fitting, None)

    def _send_home(self) -> None:
        if cards := self.in_hand or self._run():
            put(self._board, self._player, cards[-1], FOUNDATIONS[cards[-1].suit])
        else:
            self._player.refuse(tr("There is no card there to send home."))
