"""Pictures of the player's own."""

import struct

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from cardsuite.core.errors import BadInputError
from cardsuite.core.settings import Settings
from cardsuite.poker.session.options import GENERAL, seats_of
from cardsuite.poker.session.players import CAST, STRANGER, is_own_picture
from cardsuite.poker.session.saves import game_document
from cardsuite.poker.ui.table.portraits import copy_picture, portrait
from tests.poker.games import ME, cash_game, parse_game
from tests.poker.ui.seat import Key
from tests.support import click_button, notice

TURNED_RIGHT = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
"""What a telephone that is held upright writes."""


def red_and_blue(path, width=80, height=60):
    """Red on the left."""
    image = QImage(2, 1, QImage.Format.Format_RGB32)
    image.setPixelColor(0, 0, QColor("red"))
    image.setPixelColor(1, 0, QColor("blue"))
    assert image.scaled(width, height).save(str(path))
    return path


def is_red(face, x, y):
    colour = face.pixelColor(x, y)
    return colour.red() > 200 and colour.blue() < 60


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.bmp"])
def test_the_copy_is_a_square_that_outlasts_the_original(qapp, store, tmp_path, name):
    picture = copy_picture(path := red_and_blue(tmp_path / name, 2000, 300), store.folders)
    path.unlink()
    face = portrait(picture, 40, store.folders)
    assert (is_red(face, 8, 20), is_red(face, 32, 20)) == (True, False)


def test_a_photograph_is_turned_as_it_was_taken(qapp, store, tmp_path):
    content = (path := red_and_blue(tmp_path / "a.jpg")).read_bytes()
    exif = b"\xff\xe1" + struct.pack(">H", len(TURNED_RIGHT) + 2) + TURNED_RIGHT
    path.write_bytes(content[:2] + exif + content[2:])
    face = portrait(copy_picture(path, store.folders), 40, store.folders)
    assert (is_red(face, 30, 8), is_red(face, 10, 34)) == (True, False)


def test_a_clear_picture_gets_a_background(qapp, store, tmp_path):
    (image := QImage(9, 9, QImage.Format.Format_ARGB32)).fill(0)
    image.save(str(path := tmp_path / "clear.png"))
    middle = portrait(copy_picture(path, store.folders), 40, store.folders).pixelColor(20, 20)
    assert (middle.alpha(), 100 < middle.lightness() < 200) == (255, True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda png: png[:60], "cut short"),
        (lambda png: b"", "empty"),
        (lambda png: b"<svg/>", "not an image in JPEG"),
        (lambda png: png[:16] + struct.pack(">II", 40_000, 40_000) + png[24:], "64 megapixels"),
    ],
)
def test_a_broken_or_huge_file_is_refused_with_the_cause(qapp, store, tmp_path, damage, cause):
    path = red_and_blue(tmp_path / "a.png")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(BadInputError, match=cause):
        copy_picture(path, store.folders)


def test_a_missing_or_damaged_copy_shows_the_stranger(qapp, store, home, tmp_path):
    picture = copy_picture(red_and_blue(tmp_path / "a.png"), store.folders)
    (home / f"pictures/{picture}.png").write_bytes(b"?")
    for each in (picture, "own-" + "0" * 16):
        assert portrait(each, 40, store.folders) == portrait(STRANGER, 40)


@pytest.mark.parametrize("picture", ["../../a", "/tmp/a.png", "own-../../a", f"own-{'0' * 16}\n"])
def test_neither_a_save_nor_the_settings_can_name_a_path(picture, new_store, reports):
    stored = game_document(cash_game("holdem", 1))
    stored["seats"][1]["opponent"]["picture"] = picture
    with pytest.raises(BadInputError, match="picture"):
        parse_game(stored)
    Settings(new_store()).change(GENERAL, picture=picture)
    assert Settings(new_store()).get(GENERAL).picture == STRANGER
    assert "is not a picture" in reports[0]


def answer_with(seat, path):
    (chooser,) = (each for each in seat.window.findChildren(QFileDialog) if each.isVisible())
    chooser.selectFile(str(path))
    chooser.accept()


def from_seat_menu(seat, number, key):
    seat.table.seat_menu_requested.emit(number, QPoint(0, 0))
    QTest.keyClick(QApplication.activePopupWidget(), key)


def test_a_seats_menu_gives_it_a_picture_at_once_and_for_good(sit, qtbot, tmp_path):
    seat = sit("holdem", 1, opponents=3)
    seat.catch_up()
    before = seat.table.faces[2]
    for number in (ME, 2):
        from_seat_menu(seat, number, Key.Key_C)
        answer_with(seat, red_and_blue(tmp_path / "a.png", 80 + number))
        qtbot.waitUntil(lambda number=number: is_own_picture(seat.table.faces[number].picture))
    given = seat.table.faces[2]
    assert (given.name, seat.view.playback.view is not None) == (before.name, True)
    assert parse_game(game_document(seat.state)).opponents[2].face == given
    seat.view.solo.start(2)
    seat.view.show_game()
    assert seat.table.faces[2] == given
    from_seat_menu(seat, 2, Key.Key_R)
    assert seat.table.faces[2] in CAST
    assert seat.window.host.settings.get(seats_of("holdem")[2].opponent).name == ""
    from_seat_menu(seat, 1, Key.Key_C)
    (bad := tmp_path / "notes.png").write_text("no picture")
    answer_with(seat, bad)
    qtbot.waitUntil(lambda: "notes.png cannot be opened" in notice(seat.window))


def test_the_options_give_a_seat_a_picture(sit, qtbot, tmp_path):
    seat = sit("holdem")
    picker = (options := seat.options()).opponents.seats[0].picture
    QTest.keyClick(picker, Key.Key_Up)
    assert picker.currentData() == ""
    answer_with(seat, red_and_blue(tmp_path / "a.png"))
    qtbot.waitUntil(lambda: is_own_picture(picker.currentData()))
    click_button(options, "OK")
    assert is_own_picture(seat.table.faces[1].picture)
