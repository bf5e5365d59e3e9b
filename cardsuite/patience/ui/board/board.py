"""Drawing a position, moving its cards to the next, and finding what lies under a point."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QPainter

from cardsuite.core.cards import Card
from cardsuite.patience.layout import BUTTON, Layout, Point
from cardsuite.patience.rules.moves import Line
from cardsuite.patience.rules.position import Position, dealing_order
from cardsuite.patience.rules.rulebook import Score
from cardsuite.patience.rules.stages import stages
from cardsuite.patience.ui.board import markings
from cardsuite.table.accessibility import announce
from cardsuite.table.drawing import inset
from cardsuite.table.felt import paint_label, paint_plate, place_above
from cardsuite.table.host import Host
from cardsuite.table.sprite import Placement, Pose, Sprite, in_painting_order
from cardsuite.table.table import Table

# In seconds: between the cards of a move that goes a card at a time, and for all of them.
_CARD_BY_CARD, _LONGEST_MOVE = 0.075, 1.3
_LANDING = 0.3
"""What follows a move by itself waits so long for its cards to land."""


class Spot(NamedTuple):
    """A pile, and a card in it unless it is empty."""

    pile: int
    card: Card | None


class Board(Table):
    """`position` is always the true one, even while the cards are still on their way to it."""

    rules_changed = Signal()

    def __init__(self, host: Host, colour: str, position: Position) -> None:
        super().__init__(host, colour, position.rules.cards)
        self.position = position
        self.unturned: set[Card] = set()
        """Uncovered cards that the player wants to turn up by hand, and has not yet."""
        self.bottom_margin = 0
        """The height of the strip along the bottom edge that the columns keep out of."""
        self._inverted_place: int | None = None
        self._chain = position, 0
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
        self._take(self.position)
        self.place(self.placements(self.position))

    def settle(self) -> None:
        """Send every card straight to its place in the position."""
        self.show_position(self.position)

    def show_position(self, position: Position) -> None:
        self._show_in_turn([(position, 0)])

    def show_step(self, before: Position, moves: Line) -> None:
        """Show some moves one after another, faster the more there are."""
        timeline, pause = [], 0.2
        for move in moves:
            for stage in stages(before, move):
                gap = min(_CARD_BY_CARD, _LONGEST_MOVE / len(stage))
                timeline += [(each, gap) for each in stage[:-1]] + [(stage[-1], _LANDING)]
            before = timeline[-1][0]
            timeline[-1], pause = (before, pause), max(pause * 0.8, 0.045)
        self._show_in_turn(timeline)

    def show_chain(self, length: int) -> None:
        """Say how long the chain is in this position, in a game that scores chains."""
        if self.position.rules.score is Score.CHAINS:
            if length > max(self._chain[1], 1):
                announce(self, markings.chain_in_words(length))
            self._chain = self.position, length
            self.update()

    def deal(self, dealt: Position, position: Position) -> None:
        """Deal from the stock, and go on to `position` if some cards went home at once."""
        self._take(position)
        if not self.animates:
            self.put_down()
            return
        placements, stock = self.placements(dealt), dealt.rules.stock
        undealt = [list(cards[::-1]) for cards in dealt.piles]
        flying = [undealt[pile].pop() for pile in dealing_order(dealt.rules)]
        flying += (card for pile in dealt.rules.foundations for card in dealt.piles[pile])
        pack = Pose(*self._layout.origins[stock or 0], self._layout.card_width, 0)
        self.place([Placement(each.card, stock, pack) for each in placements])
        delays = {card: n * 0.6 / len(flying) for n, card in enumerate(flying)}
        self.glide(placements, dict.fromkeys(dealt.stock, 0.6) | delays)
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
                    return self.top(pile) if pile == self.position.rules.stock else Spot(pile, card)
        places = (pile for pile in self.piles() if self.place_rect(pile).contains(point))
        return next(map(self.top, places), None)

    def piles(self) -> list[int]:
        """The piles that can be seen, by their cards or by their places."""
        rules, piles = self.position.rules, self.position.piles
        return [pile for pile, cards in enumerate(piles) if cards or rules.piles[pile].is_marked]

    def place_rect(self, pile: int) -> QRectF:
        return self._card_rect(self._layout.origins[pile])

    def draw_button(self) -> QRectF:
        """The button that turns a stock which lies face up. With any other, an empty rectangle."""
        rules, width, height = self.position.rules, self.card_width, self._layout.card_height
        if rules.stock is None or not rules.piles[rules.stock].lifts:
            return QRectF()
        x, y = self._layout.origins[rules.stock]
        return QRectF(x, y + height * 1.06, width, height * (BUTTON - 0.06))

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
                    self.update(inset(self.place_rect(empty), -0.06 * self.card_width).toRect())
            self.inverted, self._inverted_place = cards, place

    def shown_in(self, area: QRect) -> list[Sprite]:
        """Sorting only those that are touched keeps a drag quick."""
        return in_painting_order(s for s in self.sprites.values() if s.bounds().intersects(area))

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        rules, piles = self.position.rules, self.position.piles
        places = self._places
        for pile, rect in places.items():
            origin = self._layout.origins[pile]
            bare = not piles[pile] or self.sprites[piles[pile][0]].pose[:2] != origin
            if pile in rules.cells:
                # Its rim shows round a card too, so that a full cell is not taken for a foundation.
                bare, rect = True, inset(rect, -0.05 * rect.width())
            if bare and rect.intersects(area):
                shown, inverted = place_above(rect, places.values()), pile == self._inverted_place
                if self.felt_picture:
                    paint_plate(painter, shown, self.felt_picture)
                markings.paint_empty_pile(painter, shown, self.position, pile, inverted)
        if self._chain[0] == self.position and self._chain[1] > 1:
            markings.paint_chain(painter, places[rules.foundations[0]], self._chain[1])

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        position, button = self.position, self.draw_button()
        size = max(round(self.card_width * 0.11), 10)
        if button.intersects(area):
            markings.paint_draw_button(painter, button, position)
        for pile, facts in markings.counts(position).items():
            centre, lines = QPointF(*self._layout.under(pile)), [" · ".join(facts)]
            if button and pile == position.rules.stock:
                centre, lines = centre + QPointF(0, BUTTON * self._layout.card_height), facts
            for line in lines:
                if area.adjusted(-18 * size, -size, 18 * size, size).contains(centre.toPoint()):
                    paint_label(painter, line, centre, size, self.width())
                centre += QPointF(0, size * 1.6)

    def _card_rect(self, corner: Point) -> QRectF:
        return QRectF(*corner, self._layout.card_width, self._layout.card_height)

    def _take(self, position: Position) -> None:
        """Make it the true position. Other house rules may bring other cards and piles."""
        old, self.position, self._layout = self.position.rules, position, self.layout_of(position)
        marked = (n for n, pile in enumerate(position.rules.piles) if pile.is_marked)
        self._places: dict[int, QRectF] = {pile: self.place_rect(pile) for pile in marked}
        covered = filter(position.is_covered, position.rules.coverable)
        self.shaded = {card for n in covered for card in position.piles[n][position.hidden[n] :]}
        if position.rules.cards != old.cards:
            self.sprites = {card: Sprite(card) for card in position.rules.cards}
            self.place(self.placements(position))
        if position.rules is not old:
            self.rules_changed.emit()

    def _show_in_turn(self, timeline: Sequence[tuple[Position, float]]) -> None:
        """Each position has the seconds until the next sets out. The last is the true one."""

        def show(first: int) -> None:
            position, pause = timeline[first]
            self.glide(self.placements(position))
            if first + 1 < len(timeline):
                self.follow(pause, lambda: show(first + 1))

        self._take(timeline[-1][0])
        self.unturned &= {cards[-1] for cards in self.position.piles if cards}
        show(0 if self.animates else len(timeline) - 1)
