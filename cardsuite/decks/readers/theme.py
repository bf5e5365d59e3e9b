"""Reading an SVG whose elements are named after the cards, as KDE's and GNOME's are."""

from functools import partial

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.readers.bundle import each_card
from cardsuite.decks.readers.names import check_whole
from cardsuite.decks.readers.source import Art
from cardsuite.decks.readers.svg.drawings import Drawings
from cardsuite.decks.readers.svg.messages import Part
from cardsuite.workers.jobs import Progress

_FEWEST_NAMED = 13


def is_theme(drawings: Drawings, file: str) -> bool:
    """A back may well have a `heart_1` and a `heart_2`; a theme has many."""
    return len(drawings.outlines[file].elements) >= _FEWEST_NAMED


def read_theme(drawings: Drawings, file: str, progress: Progress) -> dict[Card | None, Art]:
    named = drawings.outlines[file].elements
    parts = {card: Part(file, named[str(card)]) for card in (*PACK, None) if str(card) in named}
    if not parts:
        raise BadInputError(tr("it has no elements with names such as 1_club or king_spade"))
    check_whole(parts)
    return each_card(parts, partial(drawings.card, progress=progress), progress)
