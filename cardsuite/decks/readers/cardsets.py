"""Reading the decks of KDE and PySolFC, which an index file describes."""

from pathlib import PurePosixPath

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import spoken, tr
from cardsuite.core.text import desktop_keys
from cardsuite.decks.readers.card_images import read_cards, read_named
from cardsuite.decks.readers.deck_files import DeckFiles, naming_file
from cardsuite.decks.readers.finding import is_image
from cardsuite.decks.readers.matching import match_cards
from cardsuite.decks.readers.single_image import read_theme
from cardsuite.decks.readers.source import DeckSource, source_of, tidy_name
from cardsuite.decks.readers.svg.drawings import Drawings
from cardsuite.workers.jobs import Progress

_FRENCH = 1


def read_kde(deck: DeckFiles, index: str, progress: Progress) -> DeckSource:
    entries = desktop_keys(deck.text(index), "kde backdeck")
    keys = {key: value.strip('"') for key, value in entries.items()}
    name = keys.get(f"name[{spoken()}]") or keys.get("name", "")
    deck = deck._replace(name=tidy_name(name) or deck.name)
    if named := keys.get("svg"):
        file = deck.beside(index, named)
        if file is None:
            raise BadInputError(
                tr(
                    "{index} names {named}, which is not in its folder",
                    index=index,
                    named=quoted(named),
                )
            )
    else:
        drawn = [file for file in deck.entries if file.lower().endswith((".svg", ".svgz"))]
        if len(drawn) != 1:
            if match_cards(filter(is_image, deck.entries)):
                return read_cards(deck, progress)
            raise BadInputError(tr("{index} has no line SVG= to name its drawing", index=index))
        file = drawn[0]
    drawings = Drawings({file: deck.read(file)}, progress)
    with naming_file(file):
        art = read_theme(drawings, file, progress)
    files = dict.fromkeys(art, deck.folder / file) if deck.folder else {}
    return source_of(deck.name, art, files)


def read_pysol(deck: DeckFiles, index: str, progress: Progress) -> DeckSource:
    """Line 1 is `PySol...;version;.ext;type;...`, line 2 is `id;name`, and line 5 the back."""
    lines = [line.strip() for line in deck.text(index).split("\n")]
    start = next((n for n, line in enumerate(lines) if line.lower().startswith("pysol")), None)
    if start is None:
        return read_cards(deck, progress)
    lines = [line for line in lines[start:] if line and not line.startswith("#")] + [""] * 5
    _, _, suffix, kind, *_ = [field.strip().lower() for field in lines[0].split(";")] + [""] * 3
    if kind.isdecimal() and kind.lstrip("0") != str(_FRENCH):
        raise BadInputError(tr("it is a PySolFC cardset for other cards than the usual 52"))
    folder = PurePosixPath(index).parent
    images = [
        file for file in filter(is_image, deck.entries) if PurePosixPath(file).parent == folder
    ]
    found = match_cards(images) | match_cards(
        file for file in images if file.lower().endswith(suffix)
    )
    if (back := deck.beside(index, lines[4])) and back in images and back not in found.values():
        found[None] = back
    name = tidy_name(lines[1].partition(";")[2])
    return read_named(deck._replace(name=name or deck.name), found, progress)
