"""A player's hands: real mouse and key events, aimed at where the cards are drawn."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from cardsuite.core.cards import parse_card, spell
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.rules.notation import read_move
from tests.support import press

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_PLAIN = Qt.KeyboardModifier.NoModifier


class Hands:
    def __init__(self, window):
        self.window = window
        self.view = window.view
        self.board = window.view.board
        self.session = window.view.session

    @property
    def position(self):
        return self.session.position

    @property
    def rules(self):
        return self.position.rules

    @property
    def moves(self):
        return spell(self.session.history.written)

    @property
    def remark(self):
        return self.view.status.remark.text()

    def lay(self, position):
        """Take up a position that would be tedious to play to."""
        self.session.attempt.history = History(position)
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
        move = read_move(self.position, move) if isinstance(move, str) else move
        if move == DRAW:
            button = self.board.draw_button()
            self.click(button.center() if button else self.over(self.rules.stock))
        else:
            self.drag(self.on(move.card), self.over(move.target))

    def click_move(self, move):
        """In a game that clears."""
        if move == DRAW:
            self.drag_move(move)
            return
        self.click(self.on(move.card))
        if self.board.in_hand:
            self.click(self.over(move.target))

    def key_move(self, move):
        """With the arrows and Space alone, but for D where Space would play the stock's card."""
        if move == DRAW and self.board.draw_button():
            self.keys("D")
            return
        self.walk_to(move.source if move.card else self.rules.stock)
        self.keys(*[Qt.Key.Key_Up] * (move.count - 1), " ")
        if self.board.in_hand:
            self.walk_to(move.target)
            self.keys(" ")

    def type_move(self, move):
        """With the keys that name piles, where those can tell the move from others."""
        rules = self.rules
        if move == DRAW:
            self.keys("D")
        elif move.source == rules.waste or move.source in rules.columns:
            self.keys(self._key_of(move.source))
            if self.board.in_hand:
                self.keys(self._key_of(move.target))
        else:
            self.key_move(move)

    def _key_of(self, pile):
        if pile in self.rules.columns:
            return str(self.rules.number(pile) % 10)
        return self.rules.piles[pile].kind.value[0].upper()

    def walk_to(self, pile):
        """By the fewest steps from pile to pile."""
        frame = self.board.keyboard
        if not frame.visible:
            self.keys(Qt.Key.Key_Down)
        ways, reached = {frame.pile: []}, [frame.pile]
        for here in reached:
            for key in _ARROWS if pile not in ways else ():
                if (there := frame.neighbour(here, key)) is not None and there not in ways:
                    ways[there] = [*ways[here], key]
                    reached.append(there)
        self.board.setUpdatesEnabled(False)  # Painting each step would take most of the time.
        for key in ways[pile]:
            # Up and Down first take in more or less of a run.
            for _ in range(52):
                here = frame.pile
                self.keys(key)
                if frame.pile != here:
                    break
        self.board.setUpdatesEnabled(True)
        assert frame.pile == pile

    def assert_drawn_true(self):
        """At rest: each card in its pile's place and order, the right way up, on the table."""
        board, position = self.board, self.position
        assert board.position == position
        assert not any(sprite.held or sprite.moving for sprite in board.sprites.values())
        painted = sorted(board.sprites.values(), key=lambda sprite: sprite.order)
        layout, count = board.layout_of(position), 0
        for pile, cards in enumerate(position.piles):
            count += len(cards)
            assert tuple(sprite.card for sprite in painted if sprite.card in cards) == cards
            for depth, (card, spot) in enumerate(zip(cards, layout.corners(pile), strict=True)):
                pose = board.sprites[card].pose
                up = depth >= position.face_down(pile) and card not in board.unturned
                assert pose == (*spot, layout.card_width, up, 0)
                assert board.rect().contains(pose.rect.toRect())
        assert count == len(painted) == 52 * self.rules.packs
