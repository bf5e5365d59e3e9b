"""The committed artwork is what the code draws, and it works as playing cards."""

from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from art.backs.midnight import midnight
from art.glyphs import RANKS
from art.outputs import ROOT, drawings
from art.pips import SUITS
from art.style import CLASSIC, HEIGHT, WIDTH

pytestmark = pytest.mark.usefixtures("qapp")

DRAWINGS = drawings()
TINY_ELEMENTS = {"svg", "defs", "g", "use", "path", "rect", "radialGradient", "stop"}

Pixel = tuple[int, int]


def face(rank: str, suit: str) -> str:
    return DRAWINGS[f"resources/faces/classic/{rank}{suit}.svg"]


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
    assert not stale, "run `python -m art`"


def test_every_drawing_is_plain_svg_that_qt_reads() -> None:
    for name, text in DRAWINGS.items():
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


def test_the_back_is_the_same_either_way_up() -> None:
    image = rendered(midnight())
    worst = max(
        abs(image.pixelColor(x, y).red() - image.pixelColor(WIDTH - 1 - x, HEIGHT - 1 - y).red())
        for x in range(WIDTH)
        for y in range(HEIGHT // 2)
    )
    assert worst < 80
