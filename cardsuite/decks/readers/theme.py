"""Reading an SVG whose elements are named after the cards, as KDE's and GNOME's are."""

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.readers.layout import USUAL
from cardsuite.decks.readers.names import check_whole
from cardsuite.decks.readers.source import Art
from cardsuite.decks.readers.svg.drawings import Drawing, Drawings
from cardsuite.decks.readers.svg.messages import Part

_FEWEST_NAMED = 13
_GRID_ROWS = 5


def is_theme(drawings: Drawings, file: str) -> bool:
    """A back may well have a `heart_1` and a `heart_2`; a theme has many."""
    return len(drawings.outlines[file].elements) >= _FEWEST_NAMED


def read_theme(drawings: Drawings, file: str, on_grid: bool) -> dict[Card | None, Art]:
    """GNOME lays its cards out as a sheet, and relies on that to hide what spills from each."""
    named = drawings.outlines[file].elements
    elements = {card: named[str(card)] for card in (*PACK, None) if str(card) in named}
    if not elements:
        raise BadInputError(tr("it has no elements with names such as 1_club or king_spade"))
    check_whole(elements)
    cells = USUAL.cells(_GRID_ROWS) if on_grid else {}
    parts = {
        card: Part(file, element, (*cells[card], _GRID_ROWS) if on_grid else None)
        for card, element in elements.items()
    }
    # Finding a card's edges takes a drawing of it, so one face speaks for all.
    sizes = {card: drawings.measure(parts[card]) for card in (PACK[0], None) if card in parts}
    return {card: Drawing(drawings, part, sizes[card and PACK[0]]) for card, part in parts.items()}
