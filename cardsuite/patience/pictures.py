"""A table in small, for the picker and for a game's page of rules."""

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.core.games import Caption, Diagram, Pictured
from cardsuite.core.language import tr, trn
from cardsuite.patience.layout import Layout
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.moves import DRAW, can_draw, play
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.rules.rulebook import Turned


def sample_deal(game: Declaration, rows: int = 0) -> Position:
    """A stock that deals rows has dealt so many."""
    position = deal_numbered(game.rules(), sum(game.id.encode()))
    for _ in range(rows):
        if position.rules.turned is Turned.EVERY_COLUMN and can_draw(position):
            position = play(position, DRAW)
    return position


def picture(position: Position) -> list[Pictured]:
    layout = _layout(position)
    unit, pictured = layout.card_width, []
    for pile, cards in enumerate(position.piles):
        if not cards and position.rules.piles[pile].is_marked:
            x, y = layout.origins[pile]
            pictured.append(Pictured("gap", x / unit, y / unit))
        corners = layout.corners(pile)
        for depth, (card, (x, y)) in enumerate(zip(cards, corners, strict=True)):
            if corners[depth + 1 : depth + 2] != [(x, y)]:
                face = "back" if depth < position.face_down(pile) else str(card)
                pictured.append(Pictured(face, x / unit, y / unit))
    return pictured


def diagram(position: Position) -> Diagram:
    """The picture, with the words that the rules use for each kind of pile outside the layout."""
    rules, layout, captions = position.rules, _layout(position), []
    names = {
        Kind.STOCK: tr("Stock"),
        Kind.WASTE: tr("Waste"),
        Kind.CELL: trn("Cell", "Cells", len(rules.cells)),
        Kind.FOUNDATION: trn("Foundation", "Foundations", len(rules.foundations)),
        Kind.RESERVE: tr("Reserve") if len(rules.reserves) == 1 else "",
    }
    for kind, name in names.items():
        if name and (piles := rules.of_kind(kind)):
            xs, ys = zip(*map(layout.under, piles), strict=True)
            x, y = (min(xs) + max(xs)) / 2, max(ys)
            captions.append(Caption(name, x / layout.card_width, y / layout.card_width))
    return Diagram(picture(position), captions)


def _layout(position: Position) -> Layout:
    """Its shape is that of a tile's picture."""
    slots = max(max(pile.x for pile in position.rules.piles) + 1, 7)
    width = round(slots * 118.6)
    return Layout(position, width, round(slots * 100 * CARD_SHAPE * 0.53), compact=True)
