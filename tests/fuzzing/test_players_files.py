"""Decks, sounds and old settings, which come from anywhere."""

import gzip
import zipfile

import pytest

from cardsuite.core import writer
from cardsuite.core.cards import PACK
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import SUPPLIED_DECKS
from cardsuite.core.text import read_section
from cardsuite.decks.deck import Deck
from cardsuite.decks.readers.reading import read_deck
from cardsuite.shell.decks.old_settings import _deck_beside
from cardsuite.sound import library
from cardsuite.sound.mixer import RATE
from tests.decks.readers import making
from tests.fuzzing.damage import fuzz
from tests.sound.support import write_wav

pytestmark = pytest.mark.usefixtures("qapp")

TOML = b'name = "Mine"\nsuits = "shdc"\nranks = "23456789TJQKA"\nrows = 5\nback = 1\n'
PYSOL = b"PySolFC solitaire cardset;4;.png;1;52;7\n1;Mine\n30 42 8\n16 25 7 7\nback.png\nback.png\n"
KDE = b"[KDE Backdeck]\nName=Mine\nSVG=cards.svg\n"
INI = b"[Six Pack]\nDragMode=1\nHints=2\nEndgame=0\nUserName=Ann\nCardDeckFileName=C:\\A.BMP\n"


def picture(suffix):
    return lambda folder: making.save(folder / f"x.{suffix}", making.plain("red"))


def file(name, content):
    return lambda folder: making.write(folder / name, content)


def zipped(folder):
    making.save(folder / "in/back.png", making.plain("red"))
    with zipfile.ZipFile(folder / "x.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        entry = zipfile.ZipInfo("a/back.png")
        archive.writestr(entry, (folder / "in/back.png").read_bytes(), zipfile.ZIP_DEFLATED)
    return folder / "x.zip"


def sheet_layout(folder):
    making.sheet_of(folder / "x.png")
    return making.write(folder / "x.toml", TOML)


def pysol(folder):
    return making.write(making.folder_of(folder) / "config.txt", PYSOL)


def kde(folder):
    making.write(folder / "cards.svg", making.theme("{rank}_{suit}"))
    return making.write(folder / "index.desktop", KDE)


_GIF = bytes.fromhex("474946383961010001008000000000ffffffff2c00000000010001000002024401003b")
DECKS = {
    **{suffix: picture(suffix) for suffix in ("bmp", "png", "jpg", "webp")},
    "paletted bmp": file("x.bmp", (SUPPLIED_DECKS / "Midnight.bmp").read_bytes()),
    "gif": file("x.gif", _GIF),
    "svg": file("x.svg", making.svg(making.paper("#ff0000"))),
    "svgz": file("x.svgz", gzip.compress(making.svg(making.paper("#ff0000")), mtime=0)),
    "gnome": file("x.svg", making.theme()),
    "sheet": lambda folder: making.sheet_of(folder / "x.png"),
    "zip": zipped,
    "layout": sheet_layout,
    "pysol": pysol,
    "kde": kde,
}


@pytest.mark.parametrize("kind", DECKS)
def test_a_damaged_deck_is_refused_or_can_be_drawn(tmp_path, kind):
    path = DECKS[kind](tmp_path)

    def read(content):
        source = read_deck(making.write(path, content))
        source.name.encode()
        for card in (None, PACK[0]):
            assert not Deck(source, source).draw(card, 30).isNull()

    fuzz(path.read_bytes(), read, 30)


def test_a_damaged_ini_is_refused_or_imported(tmp_path, stored_settings, monkeypatch):
    monkeypatch.setattr(writer.Writer, "write", lambda *_: None)
    games = [Catalogue().find(id) for id in ("klondike", "draw")]

    def read(content):
        old = read_section(path := making.write(tmp_path / "6PACK.INI", content), "Six Pack")
        _deck_beside(path, old.get("carddeckfilename", ""))
        for game in games:
            assert all(
                len(line.text) < 200 for line in game.take_old_settings(stored_settings, old)
            )

    fuzz(INI, read, 300)


def test_a_damaged_sound_is_silent_or_short(tmp_path):
    path = write_wav(tmp_path / "x.wav", 1000, seconds=0.005)

    def read(content):
        library._decoded.cache_clear()
        samples = library.read_wav(making.write(path, content))
        assert len(samples) <= library.MOST_SECONDS * RATE
        if not samples:
            raise BadInputError("it is silent")

    fuzz(path.read_bytes(), read, 200)
