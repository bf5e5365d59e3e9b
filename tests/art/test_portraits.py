"""The players' portraits are complete, opaque and easy to tell apart when small."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.art.outputs import ROOT
from tools.art.portraits.players import CAST
from tools.art.portraits.portrait import Portrait, draw_portrait

pytestmark = pytest.mark.usefixtures("qapp")

SMALLEST = 40


def pixels(portrait: Portrait) -> bytes:
    """Red, green, blue and alpha, row by row, at the smallest size shown."""
    image = QImage(SMALLEST, SMALLEST, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(draw_portrait(portrait).encode()).render(painter)
    return bytes(image.constBits())


def changed_rows(before: Portrait, after: Portrait) -> set[int]:
    pairs = enumerate(zip(pixels(before), pixels(after), strict=True))
    return {index // (4 * SMALLEST) for index, (a, b) in pairs if a != b}


def test_there_are_eight_men_eight_women_and_a_stranger() -> None:
    names = {f"{kind}-{n}" for kind in ("man", "woman") for n in range(1, 9)} | {"stranger"}
    assert {file.stem for file in (ROOT / "resources/portraits").glob("*.svg")} == names
    assert set(CAST) == names


@pytest.mark.parametrize("name", CAST)
def test_a_portrait_fills_its_square(name: str) -> None:
    text = draw_portrait(CAST[name])
    assert text.startswith("<svg")
    assert 'viewBox="0 0 200 200"' in text
    assert set(pixels(CAST[name])[3::4]) == {255}


def test_no_two_players_look_alike_when_small() -> None:
    small = {name: pixels(portrait) for name, portrait in CAST.items()}
    for first, second in combinations(small, 2):
        gaps = [abs(a - b) for a, b in zip(small[first], small[second], strict=True)]
        assert sum(gaps) / len(gaps) > 15, (first, second)


@pytest.mark.parametrize("name", CAST)
def test_eyes_and_mouth_move_separately(name: str) -> None:
    portrait = CAST[name]
    blink = changed_rows(portrait, replace(portrait, eyes=replace(portrait.eyes, opening=(0, 0))))
    laugh = changed_rows(portrait, replace(portrait, mouth=replace(portrait.mouth, parted=8)))
    assert max(blink) < min(laugh)
