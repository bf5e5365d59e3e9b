import struct
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QImageReader

from cardsuite.decks.images import LARGEST_BACK
from cardsuite.decks.readers.reading import read_deck
from tests.decks.readers.making import one_bit_png, plain, refusal, save, shown, write
from tests.support import SHARED, needs_shared_data

pytestmark = pytest.mark.usefixtures("qapp")
RED_GIF = b"GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0!\xf9\4\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


def run_length_bmp(declares_length):
    runs = b"\4\0\0\0" * 5 + b"\0\4\0\0\0\1\0\1"
    header = struct.pack("<IiiHHII8xII", 40, 4, 6, 1, 8, 1, len(runs) * declares_length, 2, 0)
    return b"BM" + struct.pack("<I4xI", 62 + len(runs), 62) + header + b"\0\0\xff\0" * 2 + runs


@pytest.fixture(params=["BMP", "PNG", "JPEG", "WEBP", "GIF", "RLE", "RLE without its length"])
def red(request, tmp_path):
    if request.param == "GIF":
        return RED_GIF
    if request.param.startswith("RLE"):
        return run_length_bmp(request.param == "RLE")
    return save(tmp_path / "red", plain("red", (72, 96)), request.param).read_bytes()


def test_a_back_is_known_by_its_content_and_outlasts_its_file(red, tmp_path):
    source = read_deck(path := write(tmp_path / "Mine.bmp", red))
    path.unlink()
    assert (source.name, source.faces, source.files) == ("Mine", {}, {None: path})
    assert QColor(shown(source.back)).red() > 250 > 5 > QColor(shown(source.back)).green()


def test_a_file_cut_anywhere_is_refused(red, tmp_path):
    for length in {*range(1, min(len(red) - 1, 200)), len(red) // 2, len(red) - 2}:
        assert refusal(write(tmp_path / "x.png", red[:length])) == "it is cut short"


def test_other_bad_files_are_refused_by_name(tmp_path):
    bmp, png = (save(tmp_path / f"x.{kind}", plain("red")).read_bytes() for kind in ("bmp", "png"))
    cases = {
        b"": "empty",
        b"words": "not an image",
        b"<html></html>": "not an image",
        bmp[:18] + struct.pack("<ii", 30_000, -30_000) + bmp[26:]: "64 megapixels",
        png[:16] + struct.pack(">II", 8000, 8001) + png[24:]: "64 megapixels",
        png[:16] + struct.pack(">IIBB", 8000, 4001, 16, 6) + png[26:]: "32 megapixels of 16-bit",
        RED_GIF[:6] + b"\xff" * 4 + RED_GIF[10:]: "64 megapixels",
        png[:40] + bytes(60) + png[-12:]: "damaged",
        bytes(32 * 2**20 + 1): "32 MB",
    }
    for content, cause in cases.items():
        assert cause in refusal(write(tmp_path / "x.bmp", content))
    assert refusal(tmp_path / "gone.bmp") == "there is no such file"


def test_a_small_bitmap_stays_sharp_and_a_large_one_is_kept_smaller(tmp_path):
    image = plain("white", (71, 96))
    image.setPixelColor(10, 10, QColor("black"))
    large = read_deck(save(tmp_path / "x.bmp", image)).back.scaled(QSize(284, 384))
    assert [large.pixelColor(x, 41).red() for x in range(39, 45)] == [255, 0, 0, 0, 0, 255]
    photograph = save(tmp_path / "x.jpg", plain("red", (2130, 2880)))
    assert read_deck(photograph).back.size == LARGEST_BACK


@needs_shared_data
def test_every_shared_bmp_reads_as_its_reference():
    paths = list((SHARED / "bmp").glob("*.bmp"))
    assert len(paths) > 20
    for path in paths:
        expected = QImage(str(path.with_suffix(".expected.png")))
        read = read_deck(path).back.scaled(expected.size())
        ours, theirs = (i.convertToFormat(QImage.Format.Format_RGB32) for i in (read, expected))
        worst = max(abs(a - b) for a, b in zip(ours.constBits(), theirs.constBits(), strict=True))
        assert worst <= 1, path.name


_TWO_READERS = """
import sys, threading
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImage
from cardsuite.core.folders import RESOURCES
from cardsuite.decks.images import draw_svg

application, path = QGuiApplication([]), RESOURCES / "icons/tick.svg"
drawing = path.read_bytes()
sys.setswitchinterval(1e-5)
worker = threading.Thread(target=lambda: [draw_svg(drawing, QSize(8, 8)) for _ in range(3000)])
worker.start()
while worker.is_alive():
    QImage.fromData(drawing)
"""


def test_drawing_on_a_thread_cannot_deadlock_with_qts_own_reading():
    subprocess.run([sys.executable, "-c", _TWO_READERS], check=True, timeout=30)


def test_the_largest_picture_reads_within_qts_own_limit(tmp_path):
    assert read_deck(write(tmp_path / "x.png", one_bit_png(8000, 8000))).back
    assert QImageReader.allocationLimit() == 256
