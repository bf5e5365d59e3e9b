"""Each supplied back is an ordinary 16-colour bitmap with a sharp version that matches it."""

import struct
from hashlib import sha256
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QImage

from tools.art.backs.bitmap import COLUMNS, ROWS, Colours, bitmap, rasterised
from tools.art.backs.outputs import BACKS, signed
from tools.art.outputs import ROOT

pytestmark = pytest.mark.usefixtures("qapp")

DECKS = ROOT / "decks"


def small(name: str) -> bytes:
    return (DECKS / f"{name}.bmp").read_bytes()


def sharp(name: str) -> str:
    return (DECKS / "sharp" / f"{name}.svg").read_text("utf-8")


def decoded(data: bytes) -> Colours:
    image = QImage.fromData(data).convertToFormat(QImage.Format.Format_RGBX8888)
    samples = np.frombuffer(image.constBits(), np.uint8).reshape(ROWS, COLUMNS, 4)
    return samples[..., :3].astype(np.float64)


def test_there_are_twelve_in_both_forms() -> None:
    assert len(BACKS) == 12
    assert {file.stem for file in DECKS.glob("*.bmp")} == set(BACKS)
    assert {file.stem for file in DECKS.glob("sharp/*.svg")} == set(BACKS)


@pytest.mark.parametrize("name", BACKS)
def test_the_bitmap_is_an_uncompressed_4_bit_file(name: str) -> None:
    data = small(name)
    header = struct.unpack_from("<2sI4xIIiiHHI", data)
    assert header == (b"BM", len(data), 118, 40, 71, 96, 1, 4, 0)
    assert len(data) == 118 + 36 * 96


@pytest.mark.parametrize("name", BACKS)
def test_the_sharp_version_is_current_and_names_its_bitmap(name: str) -> None:
    text = sharp(name)
    assert text.startswith("<svg")
    assert 'viewBox="0 0 284 384"' in text
    assert f"<desc>{sha256(small(name)).hexdigest()}</desc>" in text
    assert text == signed(BACKS[name](), small(name)), "run `python -m tools.art`"


@pytest.mark.parametrize("name", BACKS)
def test_the_bitmap_resembles_the_sharp_version(name: str) -> None:
    assert abs(decoded(small(name)) - rasterised(sharp(name))).mean() < 10


def test_a_freshly_made_bitmap_resembles_its_drawing() -> None:
    drawing = sharp("Alpine")
    assert abs(decoded(bitmap(drawing)) - rasterised(drawing)).mean() < 10


@pytest.mark.parametrize("name", BACKS)
def test_a_stack_shows_a_white_border_and_then_colour(name: str) -> None:
    pixels = decoded(small(name))
    assert min(pixels[[0, 1, -2, -1]].min(), pixels[:, [0, 1, -2, -1]].min()) > 240
    assert pixels[2, 8:-8].mean() < 150


def test_no_two_look_alike() -> None:
    pictures = {name: decoded(small(name)) for name in BACKS}
    for first, second in combinations(pictures, 2):
        assert abs(pictures[first] - pictures[second]).mean() > 25, (first, second)
