"""Reading a deck that has one image for each card."""

from collections.abc import Mapping
from functools import partial

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.decks.image_headers import header_of, is_vector
from cardsuite.decks.images import LARGEST_BACK, LARGEST_FACE, card_picture, read_bitmap
from cardsuite.decks.readers.deck_files import (
    MOST_BYTES,
    MOST_SVG_IN_ALL,
    DeckFiles,
    check_bytes_in_all,
    check_pixels_in_all,
    naming_file,
)
from cardsuite.decks.readers.finding import is_image
from cardsuite.decks.readers.matching import match_cards
from cardsuite.decks.readers.names import check_complete
from cardsuite.decks.readers.source import Art, DeckSource, source_of
from cardsuite.decks.readers.svg.drawings import Drawings
from cardsuite.decks.readers.svg.helpers import Part
from cardsuite.workers.jobs import Progress

_QUALITY_OF_A_DRAWING = 300 * 420
"""In pixels. A larger bitmap is sharp enough, and is surely as its maker meant it."""


def read_cards(deck: DeckFiles, progress: Progress) -> DeckSource:
    found = match_cards(filter(is_image, deck.entries), partial(_quality, deck, progress))
    return read_named(deck, found, progress)


def read_named(deck: DeckFiles, found: Mapping[Card | None, str], progress: Progress) -> DeckSource:
    check_complete(found)
    vectors = _check_files(deck, list(found.values()), progress)
    drawings = Drawings(vectors, progress.stage(0, 2))
    drawing = progress.stage(1, 2) if vectors else progress
    art: dict[Card | None, Art] = {}
    for done, (card, file) in enumerate(found.items()):
        drawing.report(done, len(found))
        content = vectors.get(file) or deck.read(file)
        with naming_file(file):
            if file in vectors:
                art[card] = drawings.card(Part(file), drawing)
            else:
                art[card] = card_picture(
                    read_bitmap(content, LARGEST_FACE if card else LARGEST_BACK)
                )
    files = {card: deck.folder / file for card, file in found.items()} if deck.folder else {}
    return source_of(deck.name, art, files)


def _check_files(deck: DeckFiles, files: list[str], progress: Progress) -> dict[str, bytes]:
    """Check every header before anything is decoded. Only the drawings are kept, and returned."""
    # A file that is too large by itself is refused by name when it is read.
    check_bytes_in_all(sum(min(deck.entries[file].size, MOST_BYTES) for file in files))
    vectors, pixels = {}, 0
    for file in files:
        progress.report(0, 0)
        if is_vector(content := deck.read(file)):
            vectors[file] = content
            check_bytes_in_all(sum(map(len, vectors.values())), MOST_SVG_IN_ALL)
            continue
        with naming_file(file):
            pixels += header_of(content).pixels
        check_pixels_in_all(pixels)
    return vectors


def _quality(deck: DeckFiles, progress: Progress, file: str) -> int:
    """A picture's pixels; or nothing, if a pack of such pictures would be refused."""
    progress.report(0, 0)
    try:
        check_bytes_in_all(deck.entries[file].size * (len(PACK) + 1))
        if is_vector(content := deck.read(file)):
            return _QUALITY_OF_A_DRAWING
        pixels = header_of(content).pixels
        check_pixels_in_all(pixels * (len(PACK) + 1))
    except BadInputError:
        return 0
    return pixels
