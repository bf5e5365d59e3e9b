"""The halls' doors work by mouse and keyboard, and lie on the scene at any size."""

from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTextDocumentFragment

from cardsuite.palace.career.floors import FLOORS
from cardsuite.palace.cast.characters import on_floor
from cardsuite.palace.texts import room_names
from cardsuite.palace.ui.rooms.hall import Hall
from cardsuite.palace.ui.widgets.painting import PRIZE_PICTURES, paint_sign, picture
from cardsuite.palace.ui.widgets.scenery import SCENES, Scenery
from tests.palace.careers import newcomer

DOORS = {
    1: {"cashier", "poker", "tournament", "slots", "prizes", "elevator"},
    2: {"poker", "tournament", "elevator"},
    3: {"poker", "tournament", "elevator", "final"},
}
SIZES = [(640, 480), (1920, 1080), (1200, 600), (500, 900), (1800, 500)]


@pytest.fixture
def enter(qtbot):
    def show(floor=1, refusal=None):
        career, entered = newcomer(), []
        career.floor, career.final_refusal = FLOORS[floor], lambda: refusal
        hall = Hall(SimpleNamespace(career=career, go=entered.append), "")
        qtbot.addWidget(hall)
        hall.resize(640, 480)
        hall.show()
        hall.activateWindow()
        qtbot.waitUntil(lambda: hall.isActiveWindow() and hall.sharp)
        return hall, entered

    return show


@pytest.mark.parametrize("floor", DOORS)
def test_a_click_on_a_painted_door_or_its_sign_enters_it(enter, qtbot, floor):
    hall, entered = enter(floor)
    for door in DOORS[floor]:
        for spot in (door, f"sign-{door}"):
            point = hall.place(spot).center().toPoint()
            qtbot.mouseClick(hall.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
            assert entered.pop() == door
        assert hall.doors[door].accessibleName() == room_names()[door]
    assert set(hall.doors) == DOORS[floor]


@pytest.mark.parametrize("key", [Qt.Key.Key_Right, Qt.Key.Key_Tab])
def test_keys_walk_the_doors_from_left_to_right_and_round(enter, qtbot, key):
    hall, entered = enter()
    order = sorted(hall.doors, key=lambda door: hall.doors[door].x())
    hall.doors[order[0]].setFocus()
    for _ in order:
        qtbot.keyClick(hall.focusWidget(), Qt.Key.Key_Return)
        qtbot.keyClick(hall.focusWidget(), key)
    if key == Qt.Key.Key_Tab:
        assert hall.focusWidget().accessibleName() == "Exit"
        qtbot.keyClick(hall.focusWidget(), key)
    qtbot.keyClick(hall.focusWidget(), Qt.Key.Key_Left)
    qtbot.keyClick(hall.focusWidget(), Qt.Key.Key_Space)
    assert entered == [*order, order[-1]]


def test_focus_and_a_padlock_show_and_a_locked_door_still_answers(enter, qtbot):
    def look(hall, focus):
        hall.doors[focus].setFocus()
        return hall.grab(hall.doors["final"].geometry()).toImage()

    hall, _ = enter(3)
    plain = look(hall, "poker")
    assert look(hall, "final") != plain
    assert look(enter(3)[0], "poker") == plain
    hall, entered = enter(3, "not yet")
    final = hall.doors["final"]
    assert look(hall, "poker") != plain
    assert final.toolTip() == final.accessibleDescription() == "Not yet."
    qtbot.keyClick(final, Qt.Key.Key_Enter)
    assert entered == ["final"]


def test_a_reason_is_never_taken_for_markup(enter):
    hall, _ = enter()
    hall.doors["elevator"].lock("<b>Ann</b> & Bo")
    shown = QTextDocumentFragment.fromHtml(hall.doors["elevator"].toolTip())
    assert shown.toPlainText() == "<b>Ann</b> & Bo"


@pytest.mark.parametrize("floor", DOORS)
def test_doors_keep_apart_and_clear_of_the_status_strip(enter, floor):
    hall, _ = enter(floor)
    for size in SIZES:
        hall.resize(*size)
        free = hall.rect().adjusted(0, 0, 0, -round(hall.height() * 0.09))
        areas = [door.geometry() for door in hall.doors.values()]
        assert all(free.contains(area) for area in areas), size
        assert not any(a.intersects(b) for a, b in combinations(areas, 2)), size


@pytest.mark.parametrize("name", sorted(file.stem for file in SCENES.glob("*.json")))
def test_every_spot_is_in_view_at_every_size(qtbot, name):
    scenery = Scenery(name)
    qtbot.addWidget(scenery)
    for size in SIZES:
        scenery.resize(*size)
        view = QRectF(scenery.rect())
        assert [spot for spot in scenery.spots if not view.contains(scenery.place(spot))] == []


def test_a_resized_scene_is_drawn_again_and_a_tall_window_is_filled_out(enter, qtbot):
    hall, _ = enter()
    hall.resize(400, 700)
    assert not hall.sharp
    qtbot.waitUntil(lambda: hall.sharp)
    assert hall.grab().toImage().pixelColor(200, 5) == hall.backdrop


@pytest.mark.parametrize("text", ["Slots", "Salle des grands tournois", "W" * 90])
def test_lettering_stays_on_its_plaque(qapp, text):
    image = QImage(200, 100, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_sign(painter, QRectF(50, 35, 100, 30), text, QColor("white"))
    inked = [(x, y) for x in range(200) for y in range(100) if image.pixel(x, y)]
    assert inked
    assert all(48 <= x <= 152 and 32 <= y <= 68 for x, y in inked)


def test_each_prize_is_a_picture_on_a_clear_ground(qapp):
    files = sorted(PRIZE_PICTURES.glob("*.svg"))
    assert len(files) == 14
    for file in files:
        image = picture(file, 50)
        assert image.pixelColor(0, 0).alpha() == 0, file.stem
        assert any(image.pixelColor(x, 30).alpha() == 255 for x in range(50)), file.stem


@pytest.mark.parametrize("floor", DOORS)
def test_the_regulars_stand_in_their_hall_and_leave_the_doors_and_signs_free(enter, floor):
    hall, _ = enter(floor)
    for who in on_floor(floor):
        person = hall.place(f"person-{who.id}")
        assert who.name in hall.childAt(person.center().toPoint()).toolTip()
        for door in DOORS[floor]:
            assert not person.intersects(hall.place(f"sign-{door}"))
            assert (person & hall.place(door)).width() < hall.place(door).width() / 20
