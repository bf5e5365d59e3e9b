"""The committed artwork is what the code draws, and it works as playing cards."""

from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.art.glyphs import RANKS
from tools.art.outputs import ROOT, drawings
from tools.art.pips import SUITS
from tools.art.style import CLASSIC, FOUR_COLOUR, HEIGHT, PAPER, WIDTH

pytestmark = pytest.mark.usefixtures("qapp")

DRAWINGS = drawings()
GRADIENTS = {"linearGradient", "radialGradient", "stop"}
TINY_ELEMENTS = {"svg", "desc", "defs", "g", "use", "path", "rect", *GRADIENTS}

Pixel = tuple[int, int]


def face(rank: str, suit: str, kind: str = "classic") -> str:
    return DRAWINGS[f"resources/faces/{kind}/{rank}{suit}.svg"]


def rendered(text: str) -> QImage:
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(text.encode()).render(painter)
    return image


def inked(image: QImage, area: QRect) -> set[Pixel]:
    """The pixels that are nearer to red or black than to the paper."""
    return {
        (x, y)
        for x in range(area.left(), area.right() + 1)
        for y in range(area.top(), area.bottom() + 1)
        if (image.pixel(x, y) >> 8) & 0xFF < 200
    }


def count_blots(pixels: set[Pixel]) -> int:
    count = 0
    while pixels:
        count += 1
        edge = {pixels.pop()}
        while edge:
            edge = pixels & {
                (x + i, y + j) for x, y in edge for i in (-1, 0, 1) for j in (-1, 0, 1)
            }
            pixels -= edge
    return count


def test_committed_files_are_what_the_code_draws() -> None:
    stale = [name for name, text in DRAWINGS.items() if (ROOT / name).read_text("utf-8") != text]
    assert not stale, "run `python -m tools.art`"


def test_every_drawing_is_plain_svg_that_qt_reads() -> None:
    backs = {file.name: file.read_text("utf-8") for file in (ROOT / "decks/sharp").glob("*.svg")}
    for name, text in (DRAWINGS | backs).items():
        if name.endswith(".json"):
            continue
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.fromstring(text).iter()}
        assert tags <= TINY_ELEMENTS, name
        assert QSvgRenderer(text.encode()).isValid(), name


@pytest.mark.parametrize("suit", SUITS)
def test_number_cards_show_their_count_of_separate_pips(suit: str) -> None:
    body = QRect(58, 62, WIDTH - 116, HEIGHT - 124)
    counts = [count_blots(inked(rendered(face(rank, suit)), body)) for rank in "23456789T"]
    assert counts == list(range(2, 11))


@pytest.mark.parametrize("suit", SUITS)
def test_rank_and_suit_read_from_the_top_strip(suit: str) -> None:
    ranks = set()
    for rank in RANKS:
        image = rendered(face(rank, suit))
        glyph = inked(image, QRect(0, 0, 58, 64))
        assert all(x < 56 and 10 <= y < 60 for x, y in glyph), rank
        assert image.pixelColor(251, 35) == QColor(CLASSIC.palettes[suit].pip), rank
        ranks.add(frozenset(glyph))
    assert len(ranks) == len(RANKS)


@pytest.mark.parametrize("kind", ["classic", "four-colour", "large-index"])
def test_each_kind_of_face_has_the_whole_pack(kind: str) -> None:
    names = {file.stem for file in (ROOT / "resources/faces" / kind).glob("*.svg")}
    assert names == {rank + suit for rank in RANKS for suit in SUITS}


def test_four_colours_differ_in_hue_and_keep_a_dark_pair() -> None:
    ink = {suit: rendered(face("A", suit, "four-colour")).pixelColor(251, 35) for suit in SUITS}
    assert ink == {suit: QColor(FOUR_COLOUR.palettes[suit].pip) for suit in SUITS}
    assert [round(ink[suit].hue() / 120) % 3 for suit in "hcd"] == [0, 1, 2]
    assert max(ink[suit].value() for suit in "cs") * 2 < min(ink[suit].value() for suit in "hd")


@pytest.mark.parametrize("suit", SUITS)
def test_a_large_index_reads_from_the_top_and_from_the_left(suit: str) -> None:
    ranks = set()
    for rank in RANKS:
        image = rendered(face(rank, suit, "large-index"))
        rows = {y for _, y in inked(image, QRect(0, 0, 150, 88))}
        assert max(rows) - min(rows) > 1.4 * CLASSIC.rank_size, rank
        assert {image.pixelColor(x, 88).name() for x in range(WIDTH)} == {PAPER}, rank
        for place in ((236, 46), (42, 120)):
            assert image.pixelColor(*place) == QColor(CLASSIC.palettes[suit].pip), rank
        ranks.add(frozenset(inked(image, QRect(0, 0, 150, 65))))
    assert len(ranks) == len(RANKS)
