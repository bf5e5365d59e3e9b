"""Drawing a position and the felt's markings, and finding what lies under a point."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from cardsuite.core.cards import RANKS, SUITS, Card
from cardsuite.core.language import tr, trn
from cardsuite.patience.layout import Layout, Point
from cardsuite.patience.rules.moves import can_draw
from cardsuite.patience.rules.piles import Gap
from cardsuite.patience.rules.position import Position, dealing_order
from cardsuite.table.felt import paint_mark, paint_place
from cardsuite.table.host import Host
from cardsuite.table.sprite import Placement, Pose
from cardsuite.table.table import Table


class Spot(NamedTuple):
    """A pile, and a card in it unless it is empty."""

    pile: int
    card: Card | None


class Board(Table):
    """`position` is always the true one, even while the cards are still on their way to it."""

    def __init__(self, host: Host, colour: str, position: Position) -> None:
        super().__init__(host, colour, position.rules.cards)
        self.position = position
        self.unturned: set[Card] = set()
        """Uncovered cards that the player wants to turn up by hand, and has not yet."""
        self.bottom_margin = 0
        """The height of the strip along the bottom edge that the columns keep out of."""
        self._inverted_place: int | None = None
        self.put_down()

    @property
    def card_width(self) -> int:
        return self._layout.card_width

    def layout_of(self, position: Position) -> Layout:
        return Layout(position, self.width(), self.height(), bottom_margin=self.bottom_margin)

    def placements(self, position: Position) -> list[Placement]:
        layout, placements = self.layout_of(position), []
        for pile, cards in enumerate(position.piles):
            hidden = position.face_down(pile)
            for depth, (card, (x, y)) in enumerate(zip(cards, layout.corners(pile), strict=True)):
                up = depth >= hidden and card not in self.unturned
                placements.append(Placement(card, pile, Pose(x, y, layout.card_width, int(up))))
        return placements

    def put_down(self) -> None:
        """Show the position at once."""
        self._layout = self.layout_of(self.position)
        self.place(self.placements(self.position))

    def settle(self) -> None:
        """Send every card straight to its place in the position."""
        self.show_moves([self.position])

    def show_moves(self, passed: Sequence[Position]) -> None:
        """Show these positions one after another, faster the more there are."""
        self.position, self._layout = passed[-1], self.layout_of(passed[-1])
        self.unturned &= {cards[-1] for cards in self.position.piles if cards}
        self._show_in_turn(passed if self.animates else passed[-1:], 0.2)

    def deal(self, dealt: Position, position: Position) -> None:
        """Deal from the stock, and go on to `position` if some cards went home at once."""
        self.position, self._layout = position, self.layout_of(position)
        if not self.animates:
            self.put_down()
            return
        placements, stock = self.placements(dealt), dealt.rules.stock
        undealt = [list(cards[::-1]) for cards in dealt.piles]
        flying = [undealt[pile].pop() for pile in dealing_order(dealt.rules)]
        flying += (card for pile in dealt.rules.foundations for card in dealt.piles[pile])
        pack = Pose(*self._layout.origins[stock or 0], self._layout.card_width, 0)
        self.place([Placement(each.card, stock, pack) for each in placements])
        self.glide(placements, {card: n * 0.6 / len(flying) for n, card in enumerate(flying)})
        self.follow(0.95, self.settle)

    def shake(self, cards: Sequence[Card], swings: int = 4) -> None:
        """Let some cards shake their heads."""
        if cards:
            self.settle()
        if cards and swings and self.animates:
            for card in cards:
                rest = self.sprites[card].rest
                aside = rest.width * 0.012 * swings * (-1) ** swings
                self.hold(card, rest._replace(x=rest.x + aside))
            self.follow(0.05, lambda: self.shake(cards, swings - 1))

    def is_face_up(self, spot: Spot) -> bool:
        cards = self.position.piles[spot.pile][self.position.face_down(spot.pile) :]
        return spot.card in cards and spot.card not in self.unturned

    def top(self, pile: int) -> Spot:
        return Spot(pile, self.position.top(pile))

    def spot_at(self, point: QPointF) -> Spot | None:
        """Later piles lie over earlier ones, and any card lies over any pile's place."""
        for pile, cards in reversed(list(enumerate(self.position.piles))):
            for card, corner in zip(cards[::-1], self._layout.corners(pile)[::-1], strict=True):
                if self._card_rect(corner).contains(point):
                    return Spot(pile, card)
        places = (pile for pile in self.piles() if self.place_rect(pile).contains(point))
        return next(map(self.top, places), None)

    def piles(self) -> list[int]:
        """The piles that can be seen, by their cards or by their places."""
        rules, piles = self.position.rules, self.position.piles
        return [pile for pile, cards in enumerate(piles) if cards or rules.piles[pile].is_marked]

    def place_rect(self, pile: int) -> QRectF:
        return self._card_rect(self._layout.origins[pile])

    def area(self, pile: int, count: int = 0) -> QRectF:
        """What a pile covers, or only its top `count` cards; its place if it is empty."""
        corners = self._layout.corners(pile)[-count:] or [self._layout.origins[pile]]
        return reduce(QRectF.united, map(self._card_rect, corners))

    def invert(self, pile: int | None, count: int = 1) -> None:
        """Show the top cards of one pile, or its empty place, in inverse video."""
        cards = self.position.piles[pile][-count:] if pile is not None else ()
        place = None if cards else pile
        if (cards, place) != (self.inverted, self._inverted_place):
            for card in (*self.inverted, *cards):
                self.update(self.sprites[card].bounds())
            for empty in (self._inverted_place, place):
                if empty is not None:
                    self.update(self.place_rect(empty).toRect())
            self.inverted, self._inverted_place = cards, place

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        for pile, cards in enumerate(self.position.piles):
            rect = self.place_rect(pile)
            if not (rect.intersects(area) and self.position.rules.piles[pile].is_marked):
                continue
            if not cards or self.sprites[cards[0]].pose.rect != rect:
                _paint_pile(painter, rect, self.position, pile, pile == self._inverted_place)

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        if (stock := self.position.rules.stock) is None:
            return
        rect = self.place_rect(stock)
        if area.top() < rect.bottom() + rect.height() and area.left() < rect.right() + rect.width():
            _paint_stock_count(painter, rect, self.position)

    def _card_rect(self, corner: Point) -> QRectF:
        return QRectF(*corner, self._layout.card_width, self._layout.card_height)

    def _show_in_turn(self, passed: Sequence[Position], pause: float) -> None:
        self.glide(self.placements(passed[0]))
        if rest := passed[1:]:
            self.follow(pause, lambda: self._show_in_turn(rest, max(pause * 0.8, 0.045)))


def _paint_pile(
    painter: QPainter, rect: QRectF, position: Position, pile: int, inverted: bool
) -> None:
    """An empty place, with a sign of what it takes."""
    paint_place(painter, rect, inverted)
    centre, width = rect.center(), rect.width()
    accepts = position.rules.piles[pile].accepts
    if accepts.suit is not None:
        apart = QPointF(0, width * 0.25)
        paint_mark(
            painter, f"marks/rank-{RANKS[position.base]}", centre - apart, width * 0.42, 0.34
        )
        paint_mark(painter, f"marks/{SUITS[accepts.suit]}", centre + apart, width * 0.42, 0.26)
    elif accepts.gap is Gap.KING:
        paint_mark(painter, f"marks/rank-{RANKS[position.base - 1]}", centre, width * 0.42, 0.16)
    elif pile == position.rules.stock and not position.stock:
        sign, opacity = ("restart", 0.7) if can_draw(position) else ("spent", 0.22)
        paint_mark(painter, f"icons/{sign}", centre, width * 0.52, opacity)


def passes_in_words(position: Position) -> str:
    left = position.passes_left
    if left == 0:
        return tr("last pass") if position.stock else tr("No pass left")
    return trn("{count} pass left", "{count} passes left", left) if left else tr("∞ passes")


def _paint_stock_count(painter: QPainter, rect: QRectF, position: Position) -> None:
    """The stock's count, and whether a pass is left."""
    text, font = passes_in_words(position), QFont(painter.font())
    if position.stock or position.passes_left != 0:
        text = f"{len(position.stock)} · {text}"
    font.setPixelSize(max(round(rect.width() * 0.098), 10))
    font.setWeight(QFont.Weight.Medium)
    painter.setFont(font)
    metrics = painter.fontMetrics()
    height = metrics.height() + 2
    label = QRectF(0, 0, metrics.horizontalAdvance(text) + height * 0.8, height)
    label.moveCenter(QPointF(rect.center().x(), rect.bottom() + rect.height() * 0.1))
    label.moveLeft(max(label.left(), 2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawRoundedRect(label, height / 2, height / 2)
    painter.setPen(QColor(255, 255, 255, 230))
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)
