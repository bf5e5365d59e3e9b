"""The felt's colour or picture, chosen in the window, and the edge of a plain back."""

import shutil
import struct

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter

from cardsuite.decks.deck import shadow_margin
from cardsuite.decks.scanning import read
from cardsuite.table.edged_deck import EdgedDeck
from cardsuite.table.felt import LIGHTEST, felt, grey_of
from cardsuite.workers.jobs import Job
from tests.support import ROOT, choose_from_menu, click, click_button, dialog, drop, notice

RED, BLUE = QColor("#c00000"), QColor("#0000c0")
# An EXIF block that says only: turn a quarter clockwise.
TURNED = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)


@pytest.fixture
def photograph(tmp_path):
    """Red at the left as it is stored, and so at the top as it should be shown."""
    image, path = QImage(400, 400, QImage.Format.Format_RGB32), tmp_path / "photo.jpg"
    image.fill(BLUE)
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 200, 400, RED)
    image.save(str(path))
    jpeg = path.read_bytes()
    path.write_bytes(
        jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(TURNED) + 2) + TURNED + jpeg[2:]
    )
    return path


def hues(table):
    """Of the felt, above and below the middle, to the nearest thirty degrees."""
    image = table.bare_felt().toImage()
    spots = (image.pixelColor(image.width() // 2, image.height() * n // 8) for n in (3, 5))
    return [round(colour.hue() / 30) * 30 % 360 for colour in spots]


def open_felt(window):
    choose_from_menu(window, "View", "Felt")
    return dialog()


def choose_picture(qtbot, window, path):
    drop(open_felt(window), path)
    qtbot.waitUntil(lambda: window.view.board.felt_picture is not None)
    click_button(dialog(), "OK")


def test_a_colour_shows_at_once_and_is_kept_only_by_ok(launch):
    window = launch("klondike")
    for answer, hue in (("Cancel", 150), ("OK", 210)):
        click(open_felt(window).colours.buttons["#274b86"])
        assert hues(window.view.board) == [210, 210]
        click_button(dialog(), answer)
        assert hues(window.view.board) == [hue, hue]
        window = launch("klondike")
        assert hues(window.view.board) == [hue, hue]


def test_a_picture_is_upright_outlasts_its_file_and_lies_on_poker_tables(launch, qtbot, photograph):
    choose_picture(qtbot, window := launch("klondike"), photograph)
    assert hues(window.view.board) == [0, 240]
    photograph.unlink()
    table = launch("holdem").view.table
    qtbot.waitUntil(lambda: table.felt_picture is not None)
    assert hues(table) == [0, 240]


def test_the_sample_of_format_1_shows_even_where_there_is_no_table(launch, qtbot, home):
    shutil.copytree(ROOT / "tests/samples/felt-1", home)
    sample = open_felt(launch()).sample
    qtbot.waitUntil(lambda: sample.felt_picture is not None)
    assert hues(sample) == [0, 240]
    click_button(dialog(), "Cancel")


def test_another_colour_puts_the_picture_away(launch, qtbot, photograph):
    choose_picture(qtbot, window := launch("klondike"), photograph)
    window.host.decks.set_felt("#274b86")
    assert hues(window.view.board) == [210, 210]


def test_a_picture_that_is_only_tried_leaves_the_chosen_one(launch, qtbot, photograph, home):
    choose_picture(qtbot, window := launch("klondike"), photograph)
    board, other = window.view.board, photograph.with_name("other.png")
    for colour in ("white", "yellow"):
        image = QImage(3, 2000, QImage.Format.Format_RGB32)
        image.fill(QColor(colour))
        image.save(str(other))
        drop(open_felt(window), other)
        qtbot.waitUntil(lambda: hues(board)[1] != 240)
        assert grey_of(board.bare_felt().toImage().pixelColor(9, 9)) < LIGHTEST + 3
        click_button(dialog(), "Cancel")
        qtbot.waitUntil(lambda: hues(board) == [0, 240])
    assert len(list((home / "pictures").iterdir())) == 2


@pytest.mark.parametrize(("length", "cause"), [(0, "it is empty"), (900, "it is cut short")])
def test_a_bad_file_is_refused_by_name(launch, qtbot, photograph, length, cause):
    photograph.write_bytes(photograph.read_bytes()[:length])
    drop(shown := open_felt(window := launch("klondike")), photograph)
    qtbot.waitUntil(shown.error.isVisible)
    assert shown.error.text() == f"photo.jpg cannot be used: {cause}."
    click_button(shown, "OK")
    assert hues(window.view.board) == [150, 150]


def test_a_lost_copy_is_reported_and_leaves_its_colour(launch, qtbot, photograph, home):
    choose_picture(qtbot, launch("klondike"), photograph)
    shutil.rmtree(home / "pictures")
    window = launch("klondike")
    qtbot.waitUntil(lambda: "there is no such file" in notice(window))
    assert hues(window.view.board) == [300, 300]


@pytest.mark.parametrize("colour", ["white", "yellow", "cyan"])
def test_a_light_colour_is_dimmed(qapp, colour):
    image = felt(colour, QSize(60, 60), 1).toImage()
    assert max(grey_of(image.pixelColor(30, y)) for y in range(60)) < 170


@pytest.mark.parametrize("colour", ["black", "navy", "gray", "white"])
def test_a_plain_back_has_an_edge_that_differs_from_it(qapp, tmp_path, colour):
    back = QImage(71, 96, QImage.Format.Format_RGB32)
    back.fill(QColor(colour))
    back.save(str(tmp_path / "plain.bmp"))
    card = EdgedDeck(read(tmp_path / "plain.bmp", {}, Job()).source).draw(None, 50)
    edge = (card.pixelColor(25, shadow_margin(50) + y) for y in range(3))
    assert max(abs(grey_of(each) - grey_of(QColor(colour))) for each in edge) > 60
