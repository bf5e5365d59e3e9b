"""Reading a deck that has one image for each card."""

from collections.abc import Mapping

from cardsuite.core.cards import Card
from cardsuite.core.files import check_bytes
from cardsuite.decks.images import LARGEST_BACK, LARGEST_FACE, Picture
from cardsuite.decks.readers.bundle import Bundle, blaming
from cardsuite.decks.readers.finding import is_image
from cardsuite.decks.readers.headers import header_of, is_vector
from cardsuite.decks.readers.limits import MOST_UNPACKED
from cardsuite.decks.readers.names import check_whole, sort_out
from cardsuite.decks.readers.source import Art, Source, source_of
from cardsuite.decks.readers.svg.drawings import Drawings


def read_cards(bundle: Bundle) -> Source:
    return read_named(bundle, sort_out(filter(is_image, bundle.readers)))


def read_named(bundle: Bundle, found: Mapping[Card | None, str]) -> Source:
    """The deck of these files. Every header is checked before anything is decoded."""
    check_whole(found)
    contents: dict[str, bytes] = {}
    for file in found.values():
        contents[file] = content = bundle.read(file)
        check_bytes(sum(map(len, contents.values())), MOST_UNPACKED)
        if not is_vector(content):
            with blaming(file):
                header_of(content)
    drawings = Drawings({file: svg for file, svg in contents.items() if is_vector(svg)})
    art: dict[Card | None, Art] = {}
    for card, file in found.items():
        with blaming(file):
            if is_vector(content := contents.pop(file)):
                art[card] = drawings.whole(file)
            else:
                art[card] = Picture(content, LARGEST_FACE if card else LARGEST_BACK)
    files = {card: bundle.folder / file for card, file in found.items()} if bundle.folder else {}
    return source_of(bundle.name, art, files)
