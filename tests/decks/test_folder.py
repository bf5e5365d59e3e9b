"""The watched deck folder, and decks dropped on the window."""

import shutil
import threading
import time

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QProgressBar

from cardsuite.core.folders import SUPPLIED_DECKS
from cardsuite.decks.locations import DEFAULT_BACK, DEFAULT_FACES
from cardsuite.decks.readers import card_images
from cardsuite.decks.supplied import open_deck
from tests.decks.support import back_colour, face_colour, paint, paint_pack
from tests.support import click, drop, notice


def test_a_dropped_bmp_shows_on_the_cards_and_is_there_next_time(launch, decks, shows, qtbot):
    window = launch("klondike")
    qtbot.waitUntil(decks.is_dir)
    paint(decks / "Mine.BMP", "#ff0000")
    shows(window, "#ff0000")
    shows(launch("westcliff"), "#ff0000")


def test_a_folder_filled_card_by_card_shows_once_it_is_whole(launch, decks, shows, qtbot):
    window = launch("klondike", 1)
    qtbot.waitUntil(lambda: bool(window.host.decks.paths))
    paint(decks / "pack/As.bmp", "#00ff00")
    qtbot.waitUntil(lambda: "pack cannot be used" in notice(window))
    paint_pack(decks / "pack", "#00ff00")
    shows(window, "#00ff00", face_colour)
    assert window.host.decks.back == DEFAULT_BACK
    paint(decks / f"pack/{window.view.board.position.piles[-1][-1]}.bmp", "#0000ff")
    shows(window, "#0000ff", face_colour)


def test_a_deck_added_while_the_program_was_closed_is_chosen_only_once(launch, decks, shows, qtbot):
    paint(decks / "mine.bmp", "#ff0000")
    shows(window := launch("klondike"), "#ff0000")
    window.host.decks.choose(DEFAULT_BACK)
    library = launch("klondike").host.decks
    qtbot.waitUntil(lambda: decks / "mine.bmp" in library.paths)
    assert library.back == DEFAULT_BACK


def test_a_half_written_file_is_named_and_the_last_good_picture_stays(launch, decks, shows, qtbot):
    path = paint(decks / "mine.bmp", "#ff0000")
    shows(window := launch("klondike"), "#ff0000")
    path.write_bytes(path.read_bytes()[:5000])
    qtbot.waitUntil(lambda: "cut short" in notice(window))
    assert back_colour(window) == "#ff0000"


def test_the_default_steps_in_for_a_deck_that_is_gone(launch, decks, shows, qtbot):
    paint_pack(decks / "pack", "#00ff00", "#ff0000")
    shows(window := launch("klondike", 1), "#ff0000")
    shutil.rmtree(decks)
    qtbot.waitUntil(lambda: "pack is gone" in notice(window))
    qtbot.waitUntil(lambda: back_colour(window) != "#ff0000" and face_colour(window) != "#00ff00")
    assert (window.host.decks.back, window.host.decks.faces) == (DEFAULT_BACK, DEFAULT_FACES)
    paint(decks / "again.bmp", "#0000ff")
    shows(window, "#0000ff")


def test_a_deck_named_on_the_command_line_is_for_that_run(launch, tmp_path, shows):
    shows(launch("klondike", deck=str(paint(tmp_path / "x.bmp", "#ff0000"))), "#ff0000")
    assert launch("klondike").host.decks.back == DEFAULT_BACK


def test_a_file_dropped_on_the_window_is_copied_and_chosen(launch, decks, tmp_path, shows, qtbot):
    window = launch("klondike", 1)
    for colour in ("#ff0000", "#0000ff"):
        drop(window, paint(tmp_path / "mine.bmp", colour))
        shows(window, colour)
    drop(window, paint_pack(tmp_path / "pack", "#00ff00"))
    shows(window, "#00ff00", face_colour)
    (tmp_path / "bad.png").write_text("no picture")
    drop(window, tmp_path / "bad.png")
    qtbot.waitUntil(lambda: "bad.png cannot be used" in notice(window))
    assert sorted(path.name for path in decks.iterdir()) == ["mine 2.bmp", "mine.bmp", "pack"]
    assert back_colour(window) == "#0000ff"


def test_a_deck_shows_in_poker_too_where_the_back_may_be_another(launch, decks, qtbot):
    paint_pack(decks / "pack", "#00ff00", "#ff0000")
    view = launch("draw", 1).view
    table = view.table
    qtbot.waitUntil(lambda: len(table.held(1)) == 5)

    def back():
        middle = table.sprites[table.held(1)[-1]].pose.rect.center().toPoint()
        return table.grab().toImage().pixelColor(middle).name()

    view.playback.close()
    qtbot.waitUntil(lambda: back() == "#ff0000")
    table.use_back("supplied/Midnight.bmp")
    qtbot.waitUntil(lambda: back() != "#ff0000")


def test_a_supplied_back_is_sharp_until_its_bmp_is_edited(qapp, tmp_path):
    backs = list(SUPPLIED_DECKS.glob("*.bmp"))
    assert [open_deck(path).back.size.width() for path in backs] == [284] * 12
    copy = tmp_path / DEFAULT_BACK.name
    shutil.copy(DEFAULT_BACK, copy)
    assert open_deck(copy).back.size.width() == 284
    edited = QImage(str(copy))
    edited.setPixel(30, 30, (edited.pixelIndex(30, 30) + 1) % 16)
    edited.save(str(copy))
    assert open_deck(copy).back.size.width() == 71


def test_a_deck_with_an_endless_key_in_the_folder_at_start_is_refused(launch, decks, qtbot):
    launch().host.decks.choose(paint(decks / "x.bmp", "#ff0000"))
    (decks / "x.toml").write_text("a." * 30_000 + "a=1")
    window = launch("klondike")
    qtbot.waitUntil(lambda: "x.toml has a key of more than 16 parts" in notice(window))


def test_the_same_deck_dropped_twice_is_listed_once(launch, decks, tmp_path, shows):
    window = launch("klondike", 1)
    for name in ("pack", "pack", "pack (1)"):
        drop(window, paint_pack(tmp_path / name, "#00ff00", "#0000ff"))
        shows(window, "#0000ff")
        drop(window, paint(tmp_path / f"{name}.bmp", "#ff0000"))
        shows(window, "#ff0000")
    assert sorted(path.name for path in decks.iterdir()) == ["pack", "pack 2.bmp"]


@pytest.fixture
def endless(monkeypatch):
    """A deck's pictures take for ever to read, though each reports its progress."""
    begun = threading.Event()

    def check_for_ever(_, files, progress):
        begun.set()
        while True:
            progress.report(1, len(files))
            time.sleep(0.01)

    monkeypatch.setattr(card_images, "_check_files", check_for_ever)
    return begun


def test_adding_a_deck_shows_progress_and_can_be_cancelled(launch, decks, tmp_path, endless, qtbot):
    window = launch("klondike", 1)
    drop(window, paint_pack(tmp_path / "pack", "#00ff00"))
    qtbot.waitUntil(lambda: any(bar.value() > 0 for bar in window.findChildren(QProgressBar)))
    bar = next(bar for bar in window.findChildren(QProgressBar) if bar.value() > 0)
    assert bar.accessibleName() == "Adding pack…"
    click(bar.parent().findChild(QAbstractButton))
    window.host.long_jobs.close()
    assert (list(decks.glob("*")), window.host.decks.faces) == ([], DEFAULT_FACES)


def test_quitting_stops_the_reading_of_a_deck_in_the_folder(launch, decks, endless, qtbot):
    paint_pack(decks / "pack", "#00ff00")
    window = launch("klondike", 1)
    qtbot.waitUntil(endless.is_set)
    assert window.close()
