"""`cardsuite decks` and `cardsuite render`. They use Qt, but no display."""

import json
import re
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from cardsuite.cli.progress import with_progress
from cardsuite.core.cards import parse_card
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.folders import player_folders
from cardsuite.decks.deck import Deck, card_size
from cardsuite.decks.image_headers import MOST_PIXELS
from cardsuite.decks.locations import all_decks
from cardsuite.decks.readers.finding import deck_path
from cardsuite.decks.readers.source import DeckSource
from cardsuite.decks.scanning import read
from cardsuite.decks.supplied import open_deck


def _start_qt() -> None:
    if not QGuiApplication.instance():
        QGuiApplication(["cardsuite", "-platform", "offscreen"])


def list_decks(as_json: bool) -> None:
    _start_qt()
    paths, rows = all_decks(player_folders().decks), []
    for path in with_progress(paths, len(paths), "decks"):
        _, source, problem = read(path, {})
        name, faces = (source.name, len(source.faces)) if source else (path.stem, 0)
        rows.append({"name": name, "path": str(path), "faces": faces, "problem": problem or None})
    if as_json:
        print(json.dumps(rows))
        return
    encoding = sys.stdout.encoding or "utf-8"
    width = max(len(str(row["name"])) for row in rows)
    for row in rows:
        holds = "52 faces" if row["faces"] else "a back"
        what = f"cannot be used: {row['problem']}" if row["problem"] else holds
        line = f"{row['name']!s:{width}}  {what:8}  {row['path']}"
        print(line.encode(encoding, errors="replace").decode(encoding))


def render(deck: str, out: Path, card: str | None, size: str | None) -> None:
    _start_qt()
    shown = None if card is None or card.lower() == "back" else parse_card(card)
    each = (
        _size(size, 65 if card is None else 1) if size else card_size(142 if card is None else 284)
    )
    source = _find(deck)
    cards = Deck(source, source)
    image = cards.sheet(each) if card is None else cards.cut_out(shown, each)
    if out.suffix.lower() != ".png":
        raise BadInputError(f"--out must name a .png file, not {out.name}")
    if not image.save(str(out)):
        why = "it cannot be written" if out.parent.is_dir() else f"there is no folder {out.parent}"
        raise BadInputError(f"{out} cannot be saved: {why}")


def _size(text: str, cards: int) -> QSize:
    match = re.fullmatch(r"(\d{1,5}) *[x×] *(\d{1,5})", text.strip().lower())
    if not match or not 0 < int(match[1]) * int(match[2]) * cards <= MOST_PIXELS:
        limit = f"{MOST_PIXELS // 10**6} megapixels in all"
        raise BadInputError(f"{quoted(text)} is not a size: write it as 71x96, up to {limit}")
    return QSize(int(match[1]), int(match[2]))


def _find(deck: str) -> DeckSource:
    """By path, or else by name: the player's decks come before the supplied ones of that name."""
    wanted, folder = deck.casefold(), player_folders().decks
    listed = sorted(all_decks(folder), key=lambda path: path.parent != folder)
    named = [path for path in listed if wanted in (path.stem.casefold(), path.name.casefold())]
    with suppress(OSError):
        if deck and Path(deck).exists():
            named.insert(0, deck_path(Path(deck).absolute()))
    if named:
        try:
            return open_deck(named[0])
        except BadInputError as error:
            raise BadInputError(f"the deck {deck} cannot be used: {error}") from None
    for path in listed:
        if (source := read(path, {}).source) and source.name.casefold() == wanted:
            return source
    raise BadInputError(f"there is no deck {quoted(deck)}; `cardsuite decks` lists them")
