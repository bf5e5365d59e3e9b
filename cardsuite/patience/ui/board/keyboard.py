"""Playing with the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from cardsuite.core.cards import Card
from cardsuite.core.language import tr
from cardsuite.patience.rules.moves import liftable
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.position import Cards
from cardsuite.patience.rules.rulebook import Turned
from cardsuite.patience.ui.board.gestures import GestureBoard
from cardsuite.patience.ui.board.narration import pile_in_words
from cardsuite.table.accessibility import announce, report_focus
from cardsuite.table.felt import GOLD, paint_frame

Key = Qt.Key
_ARROWS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)


class Keyboard:
    """A frame round the top `count` cards of one pile."""

    def __init__(self, board: GestureBoard) -> None:
        self.visible = False
        self._board = board
        self.start()

    def start(self) -> None:
        """Frame the first pile that is in play."""
        self.pile, self.count = min(self._board.piles(), key=self._board.position.is_covered), 1

    def hide(self) -> None:
        self.visible, self.count = False, 1
        self._board.update()

    def let_go(self) -> None:
        self._board.empty_hand()
        self.count = 1
        self._board.update()

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, if it is one of ours."""
        modifiers = Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.KeypadModifier | modifiers.ShiftModifier):
            return False
        board, key, rules = self._board, event.key(), self._board.position.rules
        if key in _ARROWS:
            if self.visible:
                self._step(key)
        elif (pile := self._pile_named(key)) is not None:
            self._jump(pile)
        elif key == Key.Key_D and rules.stock is not None:
            self.let_go()
            if not rules.clears and (landing := self._pile_named(Key.Key_W)) is not None:
                self.pile = landing
            board.draw()
        elif key == Key.Key_F:
            self._send(Kind.FOUNDATION, tr("There is no card there to send home."))
        elif key == Key.Key_C and rules.cells:
            self._send(Kind.CELL, tr("There is nothing to pick up there."))
        elif key in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            self._act(send=key != Key.Key_Space)
        else:
            return False
        self.visible = True
        self._leave_cleared_pile()
        if key in _ARROWS:  # Other keys are announced, and a change of focus would cut that short.
            report_focus(board)
        if board.in_hand:
            board.invert(self.pile if self._fitting_card() else None)
        board.update()
        return True

    def paint(self, painter: QPainter) -> None:
        board = self._board
        if self.visible and board.hasFocus() and not board.position.won:
            paint_frame(painter, board.area(self.pile, self.count), GOLD)

    def neighbour(self, pile: int, key: int) -> int | None:
        """The next pile round a pile's row, or the nearest one in the row above or below."""
        rules, rows = self._board.position.rules, self._rows(pile)
        if key in (Key.Key_Left, Key.Key_Right):
            row = [each for each in rows if rows[each] == rows[pile]]
            if len(row) == 1 and not rules.clears:
                row = list({pile, *rules.columns})
            row.sort(key=lambda n: (rules.clears and n in rules.reserves, rules.piles[n].x))
            return row[(row.index(pile) + (1 if key == Key.Key_Right else -1)) % len(row)]
        way, x = 1 if key == Key.Key_Down else -1, rules.piles[pile].x
        beyond = [each for each in rows if (rows[each] - rows[pile]) * way > 0]
        return min(beyond, key=lambda n: (rows[n] * way, abs(rules.piles[n].x - x)), default=None)

    def _rows(self, framed: int) -> dict[int, float]:
        """The row of each pile. In a game that clears, all free cards are one row, at its foot."""
        position, rules = self._board.position, self._board.position.rules
        rows = {pile: rules.piles[pile].y for pile in sorted({framed, *self._board.piles()})}
        if rules.clears:
            foot = max(rules.piles[pile].y for pile in rules.columns + rules.reserves)
            rows |= {n: foot for n in rows if n in rules.routes and not position.is_covered(n)}
        return rows

    def _leave_cleared_pile(self) -> None:
        """In a game that clears, the frame goes from an emptied pile to the nearest free card."""
        board, position, piles = self._board, self._board.position, self._board.position.rules.piles
        if position.rules.clears and not position.won and self.pile not in board.piles():
            layout = position.rules.columns + position.rules.reserves
            free, x = [pile for pile in layout if liftable(position, pile)], piles[self.pile].x
            self.pile = min(free, key=lambda pile: abs(piles[pile].x - x))
            announce(board, pile_in_words(board, self.pile))

    def _pile_named(self, key: int) -> int | None:
        position, rules = self._board.position, self._board.position.rules
        if Key.Key_0 <= key <= Key.Key_9:
            return next(iter(rules.columns[(key - Key.Key_1) % 10 :]), None)
        if key == Key.Key_W and rules.turned in (Turned.WASTE, Turned.FIRST_COLUMN):
            return rules.landing
        if key == Key.Key_T and rules.stock in rules.routes:
            return rules.stock
        if key == Key.Key_R and not rules.clears:
            return next((pile for pile in rules.reserves if liftable(position, pile)), None)
        return None

    def _run(self) -> Cards:
        """The framed pile's longest run."""
        up = self._board.is_face_up(self._board.top(self.pile))
        return liftable(self._board.position, self.pile) if up else ()

    def _step(self, key: int) -> None:
        if key == Key.Key_Up and not self._board.in_hand and self.count < len(self._run()):
            self.count += 1
        elif key == Key.Key_Down and self.count > 1:
            self.count -= 1
        elif (pile := self.neighbour(self.pile, key)) is not None:
            self.pile, self.count = pile, 1

    def _jump(self, pile: int) -> None:
        rules = self._board.position.rules
        if pile not in rules.targets and pile != self.pile and not rules.clears:
            self.let_go()
        self.pile = pile
        self.count = 1 if self._board.in_hand else max(len(self._run()), 1)
        self._act(send=False)

    def _act(self, send: bool) -> None:
        board, held, cards = self._board, self._board.in_hand, self._run()[-self.count :]
        if cards and board.position.rules.clears:
            board.play_free_card(cards[0])
        elif held and self.pile == board.position.pile_of(held[0]):
            self.let_go()
            if send:
                board.send_to_best_place(held[0])
        elif board.touch(board.top(self.pile)):
            self.let_go()
        elif held:
            board.put(self._fitting_card() or self._card_without_room() or held[0], self.pile)
        elif not cards:
            board.refused.emit(tr("There is nothing to pick up there."))
        elif send:
            board.send_to_best_place(cards[0])
        else:
            board.pick_up(cards)

    def _choices(self) -> Cards:
        """The cards in hand, and then the others of their run."""
        board = self._board
        return board.in_hand + liftable(board.position, board.position.pile_of(board.in_hand[0]))

    def _fitting_card(self) -> Card | None:
        """The first of the choices that may go on the framed pile."""
        fitting = (card for card in self._choices() if self.pile in self._board.open_targets(card))
        return next(fitting, None)

    def _card_without_room(self) -> Card | None:
        return next((card for card in self._choices() if self._board.fits(card, self.pile)), None)

    def _send(self, kind: Kind, if_none: str) -> None:
        """Play the top card of those in hand, or else of the framed pile."""
        if cards := self._board.in_hand or self._run():
            self._board.send_to(cards[-1], kind)
        else:
            self._board.refused.emit(if_none)
