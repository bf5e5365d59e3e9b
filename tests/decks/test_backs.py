import struct
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from cardsuite.core.errors import BadInputError
from cardsuite.decks.deck import Deck
from cardsuite.decks.images import Picture, read_picture
from cardsuite.patience.rules.position import STOCK
from tests.support import SHARED, choose_from_menu, needs_shared_data, notice


def paint(path, colour, size=(71, 96)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    path.parent.mkdir(parents=True, exist_ok=True)
    assert image.save(str(path), "BMP")
    return path


def back_colour(window):
    board = window.view.board
    return board.grab().toImage().pixelColor(board.area(STOCK, 1).center().toPoint()).name()


@pytest.fixture
def decks(home):
    return home / "decks"


@pytest.fixture
def shows(qtbot):
    return lambda window, colour: qtbot.waitUntil(lambda: back_colour(window) == colour)


def test_a_dropped_bmp_shows_on_the_cards_and_so_does_each_edit(launch, decks, shows, qtbot):
    window = launch("klondike")
    qtbot.waitUntil(decks.is_dir)
    paint(decks / "Mine.BMP", "#ff0000")
    shows(window, "#ff0000")
    paint(decks / "Mine.BMP", "#00ff00")
    shows(window, "#00ff00")
    for colour in ("#0000ff", "#ff00ff"):
        paint(decks / "draft.tmp", colour).replace(decks / "Mine.BMP")
        shows(window, colour)
    shows(launch("westcliff"), "#ff00ff")


def test_a_back_dropped_while_the_program_was_closed_shows_but_only_once(
    launch, decks, shows, qtbot
):
    paint(decks / "mine.bmp", "#ff0000")
    shows(window := launch("klondike"), "#ff0000")
    choose_from_menu(window, "View", "Card Back", "Midnight")
    qtbot.waitUntil(lambda: back_colour(window) != "#ff0000")
    window = launch("klondike")
    qtbot.waitUntil(lambda: bool(window.host.shelf.listing))
    assert window.host.shelf.chosen.stem == "Midnight"


def test_a_half_written_file_is_named_and_the_last_good_picture_stays(launch, decks, shows, qtbot):
    path = paint(decks / "mine.bmp", "#ff0000")
    shows(window := launch("klondike"), "#ff0000")
    whole = paint(decks.parent / "next.bmp", "#00ff00").read_bytes()
    path.write_bytes(whole[:5000])
    qtbot.waitUntil(lambda: "cut short" in notice(window))
    assert back_colour(window) == "#ff0000"
    with path.open("ab") as file:
        file.write(whole[5000:])
    shows(window, "#00ff00")


def test_the_default_steps_in_for_a_back_that_is_gone(launch, decks, shows, qtbot):
    path = paint(decks / "mine.bmp", "#ff0000")
    shows(window := launch("klondike"), "#ff0000")
    path.unlink()
    qtbot.waitUntil(lambda: "mine.bmp is gone" in notice(window))
    qtbot.waitUntil(lambda: back_colour(window) != "#ff0000")


def test_a_deck_named_on_the_command_line_is_for_that_run(launch, tmp_path, shows):
    shows(launch("klondike", deck=str(paint(tmp_path / "x.bmp", "#ff0000"))), "#ff0000")
    assert launch("klondike").host.shelf.chosen.stem == "Midnight"


def test_a_back_is_fitted_undistorted_with_round_corners(qapp, tmp_path):
    card = Deck(read_picture(paint(tmp_path / "wide.bmp", "#ff0000", (200, 100)))).draw(None, 142)
    middle = card.width() // 2
    red = [y for y in range(card.height()) if card.pixelColor(middle, y).name() == "#ff0000"]
    assert len(red) == 71
    margin = (card.width() - 142) // 2
    assert card.pixelColor(margin, margin).alpha() < 100
    assert card.pixelColor(middle, margin + 3).name() == "#ffffff"


def test_bad_bmps_are_refused_by_name(qapp, tmp_path):
    whole = paint(tmp_path / "x.bmp", "red").read_bytes()
    huge = whole[:18] + struct.pack("<ii", 30_000, 30_000) + whole[26:]
    cases = {b"": "empty", b"BM": "cut short", whole[:-9]: "cut short", huge: "64 megapixels"}
    for content, cause in (cases | {b"words": "not an image"}).items():
        with pytest.raises(BadInputError, match=cause):
            Picture(content)


@needs_shared_data
def test_every_shared_bmp_reads_as_its_reference(qapp):
    paths = list((SHARED / "bmp").glob("*.bmp"))
    assert len(paths) > 20
    for path in paths:
        expected = QImage(str(path.with_suffix(".expected.png")))
        read = read_picture(path).scaled(QSize(expected.size()))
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
