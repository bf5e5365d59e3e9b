"""Reading a deck that is one image: a back, a sheet, or an SVG theme as KDE and GNOME have."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.files import read_file
from cardsuite.core.language import tr
from cardsuite.core.text import decode
from cardsuite.decks.image_headers import header_of, is_vector
from cardsuite.decks.images import LARGEST_BACK, card_picture, read_bitmap
from cardsuite.decks.readers.deck_files import MOST_TEXT, each_card, naming_file
from cardsuite.decks.readers.finding import layout_of, leads_inside
from cardsuite.decks.readers.layout import COLUMNS, USUAL, Layout, parse_layout
from cardsuite.decks.readers.names import check_complete
from cardsuite.decks.readers.sheet import NARROWEST, cut_bitmap, cut_drawing, possible_rows
from cardsuite.decks.readers.source import Art, DeckSource, source_of, title_of
from cardsuite.decks.readers.svg.drawings import Drawings
from cardsuite.decks.readers.svg.helpers import Part
from cardsuite.workers.jobs import Progress

_FEWEST_NAMED = 13


def read_single_image(path: Path, content: bytes, progress: Progress) -> DeckSource:
    layout, name = _layout(path), path.stem
    art: dict[Card | None, Art]
    if not is_vector(content):
        size = QSize(*header_of(content)[1:])
        if _is_sheet(size, layout):
            art = cut_bitmap(content, size, layout, progress)
        else:
            art = {None: card_picture(read_bitmap(content, LARGEST_BACK))}
    elif is_theme(drawings := Drawings({"": content}, progress), ""):
        art, name = read_theme(drawings, "", progress), title_of(name)
    elif _is_sheet(size := QSize(*drawings.summaries[""][:2]), layout):
        art = cut_drawing(drawings, size, layout, progress)
    else:
        art = {None: drawings.card(Part(""), progress)}
    return source_of(layout.name or name, art, dict.fromkeys(art, path))


def _layout(path: Path) -> Layout:
    if (file := layout_of(path)) is None:
        return USUAL
    with naming_file(file.name):
        if not any(leads_inside(file, sheet.parent) for sheet in (path, path.resolve())):
            raise BadInputError(tr("it is a link that leads outside the folder"))
        return parse_layout(decode(read_file(file, MOST_TEXT)))


def _is_sheet(size: QSize, layout: Layout) -> bool:
    """An image whose TOML gives an order must be one."""
    rows = possible_rows(size, layout)
    if not rows and layout._replace(name="") != USUAL:
        raise BadInputError(
            tr(
                "it is {width}x{height}, which does not divide into {columns} columns"
                " and {rows} rows of upright cards at least {least} pixels wide",
                width=size.width(),
                height=size.height(),
                columns=COLUMNS,
                rows=tr(" or ").join(map(str, layout.rows)),
                least=NARROWEST,
            )
        )
    return bool(rows)


def is_theme(drawings: Drawings, file: str) -> bool:
    """A back may well have a `heart_1` and a `heart_2`; a theme has many."""
    return len(drawings.summaries[file].elements) >= _FEWEST_NAMED


def read_theme(drawings: Drawings, file: str, progress: Progress) -> dict[Card | None, Art]:
    named = drawings.summaries[file].elements
    parts = {card: Part(file, named[str(card)]) for card in (*PACK, None) if str(card) in named}
    if not parts:
        raise BadInputError(tr("it has no elements with names such as 1_club or king_spade"))
    check_complete(parts)
    return each_card(parts, partial(drawings.card, progress=progress), progress)
