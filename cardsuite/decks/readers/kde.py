"""Reading a KDE card deck."""

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import spoken, tr
from cardsuite.decks.readers.bundle import Bundle, blaming
from cardsuite.decks.readers.cards import read_cards
from cardsuite.decks.readers.desktop import desktop_keys
from cardsuite.decks.readers.finding import is_image
from cardsuite.decks.readers.sorting import sort_out
from cardsuite.decks.readers.source import Source, source_of, tidy_name
from cardsuite.decks.readers.svg.drawings import Drawings
from cardsuite.decks.readers.theme import read_theme
from cardsuite.workers.jobs import Progress


def read_kde(bundle: Bundle, index: str, progress: Progress) -> Source:
    entries = desktop_keys(bundle.text(index), "kde backdeck")
    keys = {key: value.strip('"') for key, value in entries.items()}
    name = keys.get(f"name[{spoken()}]") or keys.get("name", "")
    bundle = bundle._replace(name=tidy_name(name) or bundle.name)
    if named := keys.get("svg"):
        file = bundle.beside(index, named)
        if file is None:
            raise BadInputError(
                tr(
                    "{index} names {named}, which is not in its folder",
                    index=index,
                    named=quoted(named),
                )
            )
    else:
        drawn = [file for file in bundle.entries if file.lower().endswith((".svg", ".svgz"))]
        if len(drawn) != 1:
            if sort_out(filter(is_image, bundle.entries)):
                return read_cards(bundle, progress)
            raise BadInputError(tr("{index} has no line SVG= to name its drawing", index=index))
        file = drawn[0]
    drawings = Drawings({file: bundle.read(file)}, progress)
    with blaming(file):
        art = read_theme(drawings, file, progress)
    files = dict.fromkeys(art, bundle.folder / file) if bundle.folder else {}
    return source_of(bundle.name, art, files)
