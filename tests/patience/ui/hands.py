"""A player's hands: real mouse and key events, aimed at where the cards are drawn."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from cardsuite.core.cards import parse_card, spell
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import HOME, destination, parse_move, source
from cardsuite.patience.rules.position import STOCK, WASTE
from tests.support import press

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_PLAIN = Qt.KeyboardModifier.NoModifier


class Hands:
    def __init__(self, window):
        self.window = window
        self.view = window.view
        self.board = window.view.board
        self.sitting = window.view.sitting

    @property
    def position(self):
        return self.sitting.position

    @property
    def moves(self):
        return spell(move for step in self.sitting.history.steps for move in step)

    @property
    def remark(self):
        return self.view.status.remark.text()

    def lay(self, position):
        """Take up a position that would be tedious to play to."""
        self.sitting.attempt.history = History(position)
        self.view.undo()
        self.board.put_down()

    def on(self, card):
        """A point on the strip of a card that always shows."""
        card = parse_card(card) if isinstance(card, str) else card
        (pose,) = (p.pose for p in self.board.placements(self.position) if p.card is card)
        return QPointF(pose.x + pose.width / 2, pose.y + 1.5)

    def over(self, pile):
        top = self.board.area(pile, 1)
        return QPointF(top.center().x(), top.top() + 12)

    def _spot(self, point):
        return self.board.mapTo(self.window, point).toPoint()

    def down(self, point, button=LEFT):
        QTest.mousePress(self.window.windowHandle(), button, _PLAIN, self._spot(point))

    def slide(self, point):
        QTest.mouseMove(self.window.windowHandle(), self._spot(point))

    def up(self, point, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, _PLAIN, self._spot(point))

    def click(self, point, button=LEFT):
        self.down(point, button)
        self.up(point, button)

    def double_click(self, point):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, _PLAIN, self._spot(point))

    def drag(self, start, end):
        self.down(start)
        self.slide((start + end) / 2)
        self.slide(end)
        self.up(end)

    def keys(self, *keys):
        for key in keys:
            press(self.window, Qt.Key(ord(key)) if isinstance(key, str) else key)

    def drag_move(self, move):
        move = parse_move(move) if isinstance(move, str) else move
        if move.card is None:
            self.click(self.over(STOCK))
        else:
            self.drag(self.on(move.card), self.over(destination(self.position, move)))

    def key_move(self, move):
        """With the arrows and Space alone."""
        self._walk_to(source(self.position, move) if move.card else STOCK)
        if move.card:
            cards = self.position.cards(source(self.position, move))
            self.keys(*[Qt.Key.Key_Up] * (len(cards) - 1 - cards.index(move.card)), " ")
            self._walk_to(destination(self.position, move))
        self.keys(" ")

    def type_move(self, move):
        """With the keys that name piles."""
        if move.card is None:
            self.keys("D")
            return
        pile = source(self.position, move)
        if pile.kind == "foundation":
            self.key_move(move)
            return
        self.keys("W" if pile == WASTE else str(pile.number + 1))
        self.keys("F" if move.to == HOME else str(move.to + 1))

    def _walk_to(self, pile):
        frame = self.board.keyboard
        for _ in range(30):
            if frame.visible and frame.pile == pile:
                return
            if (frame.pile.kind == "column") == (pile.kind == "column"):
                self.keys(Qt.Key.Key_Right)
            else:
                self.keys(Qt.Key.Key_Down if pile.kind == "column" else Qt.Key.Key_Up)
        raise AssertionError(f"the arrows do not reach {pile}")

    def assert_drawn_true(self):
        """At rest: 52 cards, each in its pile's place and order, the right way up, on the table."""
        board, position = self.board, self.position
        assert board.position == position
        assert not any(sprite.held or sprite.moving for sprite in board.sprites.values())
        painted = sorted(board.sprites.values(), key=lambda sprite: sprite.order)
        layout, count = board.layout_of(position), 0
        for pile in position.piles:
            cards = position.cards(pile)
            count += len(cards)
            assert tuple(sprite.card for sprite in painted if sprite.card in cards) == cards
            for depth, (card, spot) in enumerate(zip(cards, layout.spots(pile), strict=True)):
                pose = board.sprites[card].pose
                up = depth >= position.face_down(pile) and card not in board.unturned
                assert pose == (*spot, layout.card_width, up, 0)
                assert board.rect().contains(pose.rect.toRect())
        assert count == len(painted) == 52
