"""The deck dialog, new decks and the external editor."""

import sys
from threading import Event

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from cardsuite.decks.locations import DECK_SETTINGS, DEFAULT_BACK, SUPPLIED_FACES
from cardsuite.decks.scanning import deck_around
from cardsuite.decks.supplied import open_deck
from cardsuite.workers.jobs import Progress
from tests.decks.readers import making
from tests.decks.support import back_colour, face_colour, paint, paint_pack
from tests.support import choose_from_menu, click, click_button, dialog

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def open_dialog(qtbot):
    def open_dialog(window):
        qtbot.waitUntil(lambda: bool(window.host.decks.paths))
        choose_from_menu(window, "File", "Decks")
        qtbot.waitUntil(lambda: dialog().gallery.filled, timeout=20_000)
        return dialog()

    return open_dialog


def point_at(thumbnails, path):
    item = thumbnails.items_by_path[path]
    thumbnails.scrollToItem(item)
    point = thumbnails.visualItemRect(item).center()
    QTest.mouseClick(thumbnails.viewport(), LEFT, pos=point)
    return point


def test_back_faces_and_felt_are_chosen_separately(launch, decks, open_dialog, shows):
    paint(decks / "red.bmp", "#ff0000")
    paint_pack(decks / "pack", "#00ff00", "#0000ff")
    window = launch("klondike", 1, sections=[(DECK_SETTINGS, {"seen": ("red.bmp", "pack")})])
    for button in ("Cancel", "OK"):
        assert window.host.decks.back == DEFAULT_BACK
        gallery = open_dialog(window).gallery
        assert (gallery.backs.count(), gallery.faces.count()) == (14, 4)
        point_at(gallery.backs, decks / "red.bmp")
        gallery.setCurrentIndex(1)
        point_at(gallery.faces, decks / "pack")
        click(dialog().felts.buttons["#274b86"])
        click_button(dialog(), button)
    for again in (False, True):
        window = launch("westcliff", 1) if again else window
        shows(window, "#ff0000")
        shows(window, "#00ff00", face_colour)
        cloth = window.view.board.grab().toImage().pixelColor(QPoint(450, 500))
        assert cloth.blue() > 1.5 * cloth.green()


def test_going_back_to_a_deck_whose_reading_was_dropped_shows_it(launch, decks, open_dialog):
    red = paint(decks / "red.bmp", "#ff0000")
    window, released = (
        launch("klondike", 1, sections=[(DECK_SETTINGS, {"seen": ("red.bmp",)})]),
        Event(),
    )
    backs, reader = open_dialog(window).gallery.backs, window.host.decks.file_worker
    reader.run(lambda: released.wait(30))
    for path in (red, DEFAULT_BACK, red):
        point_at(backs, path)
    released.set()
    reader.wait()
    assert red in dialog().preview.deck.back.files.values()


def test_a_deck_that_is_selected_before_it_is_read_is_named_and_read_next(launch, decks, qtbot):
    names = tuple(paint(decks / f"z{number:02}.bmp", "red").name for number in range(30))
    window = launch("klondike", 1, sections=[(DECK_SETTINGS, {"seen": names})])
    qtbot.waitUntil(lambda: bool(window.host.decks.paths))
    choose_from_menu(window, "File", "Decks")
    gallery, order = dialog().gallery, []
    gallery.sampled.connect(order.append)
    QTest.keyClick(gallery.backs, Qt.Key.Key_End)
    assert dialog().about.text().startswith("Back: z29")
    qtbot.waitUntil(lambda: decks / "z29.bmp" in order)
    assert order.index(decks / "z29.bmp") < 3


def test_a_double_click_chooses(launch, open_dialog):
    window = launch("klondike")
    gallery = open_dialog(window).gallery
    gallery.setCurrentIndex(1)
    point = point_at(gallery.faces, SUPPLIED_FACES / "large-index")
    QTest.mouseDClick(gallery.faces.viewport(), LEFT, pos=point)
    assert window.host.decks.faces.name == "large-index"
    assert not QApplication.activeModalWidget()


def test_the_open_dialog_follows_the_folder_and_gives_reasons(launch, decks, open_dialog, qtbot):
    shown, bad = open_dialog(launch()), decks / "bad.bmp"
    items = shown.gallery.backs.items_by_path
    bad.write_bytes(paint(decks.parent / "x.bmp", "red").read_bytes()[:900])
    qtbot.waitUntil(lambda: bad in items and "cut short" in items[bad].text())
    point_at(shown.gallery.backs, bad)
    assert "bad.bmp cannot be used" in shown.about.text()
    assert not shown.buttons.button(shown.buttons.StandardButton.Ok).isEnabled()
    bad.unlink()
    qtbot.waitUntil(lambda: bad not in items)


def test_browse_opens_a_deck_where_it_is(launch, decks, tmp_path, open_dialog, shows, qtbot):
    pack = paint_pack(tmp_path / "far/pack", "#00ff00", "#0000ff")
    shown = open_dialog(launch("klondike"))
    click_button(shown, "Browse…")
    name = shown.findChild(QFileDialog).findChild(QLineEdit)
    name.setText(str(pack / "As.bmp"))
    QTest.keyClick(name, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: shown.gallery.faces.path == pack)
    click_button(shown, "OK")
    shows(launch("klondike"), "#0000ff")
    assert list(decks.iterdir()) == []


def test_new_deck_writes_a_blank_back_or_the_53_cards(launch, decks, shows, qtbot):
    window = launch("klondike")
    choose_from_menu(window, "File", "New Deck")
    QTest.keyClicks(dialog().name, "..x")
    click_button(dialog(), "OK")
    assert "full stop" in dialog().error.text()
    QTest.keyClicks(dialog().name, "Mine")
    click_button(dialog(), "OK")
    shows(window, "#ffffff")
    assert open_deck(decks / "Mine.bmp").back.size.toTuple() == (71, 96)
    choose_from_menu(window, "File", "New Deck")
    QTest.keyClick(dialog().kind, Qt.Key.Key_Down)
    click_button(dialog(), "OK")
    qtbot.waitUntil(lambda: window.host.decks.faces == decks / "My Deck")
    assert len(list((decks / "My Deck").glob("*.bmp"))) == 53


EDITOR = """
import os, sys, time
from pathlib import Path

orders, picture = Path(sys.argv[1]), Path(sys.argv[2])
for way in ("in place", "by rename", "in pieces", "by rename again"):
    order, give_up = orders / f"{way}.bmp", time.monotonic() + 30
    while not order.exists():
        time.sleep(0.01)
        if time.monotonic() > give_up:
            sys.exit()
    content = order.read_bytes()
    if "rename" in way:
        picture.with_suffix(".tmp").write_bytes(content)
        os.replace(picture.with_suffix(".tmp"), picture)
        continue
    with picture.open("wb", buffering=0) as file:
        size = 6000 if way == "in pieces" else len(content)
        for start in range(0, len(content), size):
            file.write(content[start : start + size])
            time.sleep(0.25 if way == "in pieces" else 0)
"""


def test_each_save_of_a_real_editor_shows_on_the_table(launch, decks, tmp_path, shows, qtbot):
    (script := tmp_path / "my editor; $HOME.py").write_text(EDITOR)
    supplied = DEFAULT_BACK.read_bytes()
    window = launch("klondike", sections=[(DECK_SETTINGS, {"editor": "no-such-editor -n"})])
    choose_from_menu(window, "File", "Edit Card Deck")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert "no-such-editor was not found" in dialog().error.text()
    dialog().command.setText(f'"{sys.executable}" "{script}" "{tmp_path}"')
    click_button(dialog(), "OK")
    assert (decks / DEFAULT_BACK.name).read_bytes() == supplied
    ways = {"in place": "#ff0000", "by rename": "#00ff00", "in pieces": "#0000ff"}
    for way, colour in (ways | {"by rename again": "#ffff00"}).items():
        assert back_colour(window) != colour
        paint(tmp_path / "draft", colour).rename(tmp_path / f"{way}.bmp")
        shows(window, colour)
    assert DEFAULT_BACK.read_bytes() == supplied
    assert "my editor" in launch().host.settings.get(DECK_SETTINGS).editor


def test_editing_a_supplied_face_opens_it_in_a_copy(launch, decks, open_dialog, qtbot, tmp_path):
    told, script = tmp_path / "told", tmp_path / "editor.py"
    script.write_text(f"import sys; open({str(told)!r}, 'w').write(sys.argv[1])")
    window = launch(
        "klondike", sections=[(DECK_SETTINGS, {"editor": f'"{sys.executable}" "{script}"'})]
    )
    open_dialog(window).gallery.setCurrentIndex(1)
    click_button(dialog(), "Edit")
    qtbot.waitUntil(lambda: told.exists() and told.read_text() == str(decks / "classic/Qs.svg"))
    assert window.host.decks.faces == decks / "classic"


def test_browsing_to_a_face_finds_the_back_in_the_folder_beside_it(tmp_path, qapp):
    paint_pack(tmp_path / "pack/face", "#00ff00")
    back = paint(tmp_path / "pack/back/blue.bmp", "#0000ff")
    for chosen in (back, tmp_path / "pack/face/As.bmp"):
        assert deck_around(chosen, Progress()) == tmp_path / "pack"
    other = paint(tmp_path / "pack/back/red.bmp", "#ff0000")
    assert deck_around(other, Progress()) == other


def test_installed_decks_are_offered_by_title(launch, tmp_path, open_dialog):
    path = making.write(tmp_path / "share/aisleriot/cards/anglo_modern.svg", making.theme())
    window = launch("klondike")
    assert open_dialog(window).gallery.faces.items_by_path[path].text() == "Anglo Modern"
    assert "Anglo Modern" in window.host.decks.backs().values()
