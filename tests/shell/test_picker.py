import sys
from itertools import combinations
from threading import Event
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.games import Game, Pictured, Standing
from tests.support import click, control, press

Key = Qt.Key
MAGENTA_COVER = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2">'
    '<rect width="3" height="2" fill="#ff00ff"/></svg>'
)


class Begun(Game):
    def standing(self, store):
        return Standing("Half way", 0.5)


@pytest.fixture
def offer(monkeypatch):
    """Puts twenty games in the catalogue, and any others."""

    def offer(*others, kind=Game):
        games = [
            kind(id=f"{name}-{n}", name=f"Game {n}", kind=name, opens="PySide6.QtWidgets:QLabel")
            for name, count in (("casino", 2), ("patience", 7), ("poker", 11))
            for n in range(count)
        ] + list(others)
        monkeypatch.setattr(Catalogue, "games", lambda *_, **__: games)
        monkeypatch.setattr(Catalogue, "broken", lambda *_, **__: [])
        monkeypatch.setattr(Catalogue, "find", lambda _, id: next(g for g in games if g.id == id))

    return offer


def in_view(picker, widget):
    corner = widget.mapTo(picker.viewport(), QPoint())
    return picker.viewport().rect().contains(QRect(corner, widget.size()))


def test_games_stand_under_their_kinds_and_a_strange_kind_has_its_own(launch, offer):
    offer(Game(id="snap", name="Snap", kind="<b>children", opens=""))
    sections = launch().picker.sections
    counted = [(heading.text(), len(tiles)) for heading, tiles in sections.items()]
    assert counted == [("Patience", 7), ("Poker", 11), ("Casino", 2), ("<b>children", 1)]
    widgets = [each for heading, tiles in sections.items() for each in (heading, *tiles)]
    assert not any(a.geometry().intersects(b.geometry()) for a, b in combinations(widgets, 2))


@pytest.mark.parametrize("size", [(1920, 1000), (1200, 820)])
def test_twenty_games_are_all_in_view_in_a_large_window(launch, offer, size):
    offer()
    picker = launch(size=size).picker
    assert all(in_view(picker, tile) for tile in picker.tiles)


def test_the_keyboard_reaches_every_game_in_a_small_window(launch, offer):
    offer()
    window = launch(size=(640, 480))
    picker = window.picker
    for tile in picker.tiles:
        assert tile.hasFocus()
        assert in_view(picker, tile)
        press(window, Key.Key_Right)
    for key, id in (
        (Key.Key_Home, "patience-0"),
        (Key.Key_Down, "patience-4"),
        (Key.Key_Tab, "patience-5"),
        (Key.Key_Down, "poker-1"),
        (Key.Key_PageUp, "patience-1"),
        (Key.Key_End, "casino-1"),
    ):
        press(window, key)
        assert picker.focused().game.id == id
    press(window, Key.Key_Return)
    assert window.game.id == "casino-1"
    control(window, Key.Key_G)
    assert window.picker.isVisible()


def test_every_game_under_way_is_at_hand_in_the_header(launch, offer):
    offer(kind=Begun)
    window = launch("poker-3", size=(640, 480))
    window.open_picker()
    header = window.picker.header
    shown = [button for button in header.buttons if button.isVisible()]
    click(header.more)
    menu = QApplication.activePopupWidget()
    assert len(shown) + sum(entry.isVisible() for entry in menu.actions()) == 20
    menu.close()
    assert all(header.rect().contains(each.geometry()) for each in (*shown, header.more))
    click(shown[0])
    assert window.game.id == "poker-3"


@pytest.mark.parametrize("sound", [True, False])
def test_a_cover_takes_the_place_of_the_cards_unless_it_is_missing(
    launch, offer, tmp_path, qtbot, sound
):
    cover = tmp_path / "cover.svg"
    if sound:
        cover.write_text(MAGENTA_COVER)
    cards = [Pictured("2c", 0, 0)]
    offer(Game(id="snap", name="Snap", kind="other", opens="", cover=cover, picture=cards))
    tile = launch().picker.tiles[-1]

    def middle():
        return tile.grab().toImage().pixelColor(tile.width() // 2 + 5, round(tile.width() * 0.32))

    qtbot.waitUntil(lambda: middle() == QColor("#ff00ff") if sound else middle().lightness() > 220)


def test_a_cover_outlasts_a_resize_there_and_back(launch, offer, tmp_path):
    cover = tmp_path / "cover.svg"
    cover.write_text(MAGENTA_COVER)
    offer(Game(id="snap", name="Snap", kind="other", opens="", cover=cover))
    window, released = launch(), Event()
    tile, worker = window.picker.tiles[-1], window.host.decks.drawing_worker
    for _ in range(2):
        worker.run(lambda: released.wait(30))

    def middle_at(width):
        tile.resize(width, width)
        return tile.grab().toImage().pixelColor(width // 2, width // 3)

    for width in (301, 321, 301):
        middle_at(width)
    released.set()
    worker.wait()
    assert middle_at(301) == QColor("#ff00ff")


SNAP = Begun(id="snap", name="Snap", kind="children", opens="PySide6.QtWidgets:QLabel")


@pytest.mark.parametrize("moved", [False, True])
def test_plugins_join_the_picker_after_the_first_frame(launch, monkeypatch, qtbot, moved):
    def entry_points():
        assert released.wait(30)
        return {"snap": "a_plugin:SNAP", "gone": "no_such_plugin:GAME"}

    released = Event()
    monkeypatch.setitem(sys.modules, "a_plugin", SimpleNamespace(SNAP=SNAP))
    monkeypatch.setattr("cardsuite.core.catalogue.entry_points", entry_points)
    window = launch(size=(640, 480), search=False)
    picker = window.picker
    if moved:
        press(window, Key.Key_End)
    focused, scrolled = picker.focused().game, picker.verticalScrollBar().value()
    assert not picker.header.buttons
    released.set()
    qtbot.waitUntil(lambda: picker.tiles[0].game is SNAP)
    assert "gone failed to load" in picker.broken.text()
    assert all(each.isVisible() for each in (*picker.sections, *picker.tiles))
    assert picker.focused().game is (focused if moved else SNAP)
    assert in_view(picker, picker.focused())
    assert picker.verticalScrollBar().value() == scrolled or not moved
    click(picker.header.buttons[0])
    assert window.game is SNAP
