import json
import sys
from datetime import date
from itertools import combinations
from threading import Event
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.games import Game, Pictured, Standing
from cardsuite.core.own_games import OWN_GAMES
from cardsuite.poker.session.formats import CashGame
from cardsuite.poker.session.knockout import Knockout
from cardsuite.shell.picker.sections import search, sections
from tests.support import click, click_button, control, dialog, press

Key = Qt.Key
MAGENTA_COVER = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2">'
    '<rect width="3" height="2" fill="#ff00ff"/></svg>'
)


class Begun(Game):
    def standing(self, store):
        return Standing("Half way", 0.5, played_at=len(self.id))


@pytest.fixture
def offer(monkeypatch):
    """Puts more games in the catalogue."""

    def offer(*others):
        games = [*Catalogue().games(search=False), *others]
        monkeypatch.setattr(Catalogue, "games", lambda *_, **__: games)
        monkeypatch.setattr(Catalogue, "find", lambda _, id: next(g for g in games if g.id == id))

    return offer


def in_view(picker, widget):
    corner = widget.mapTo(picker.viewport(), QPoint())
    return picker.viewport().rect().contains(QRect(corner, widget.size()))


def names(tiles):
    return [tile.entry.name for tile in tiles]


def choose(window, name):
    click(next(tile for tile in reversed(window.picker.tiles) if tile.entry.name == name))


def type_in(window, text):
    for letter in text:
        QTest.keyClick(window.windowHandle(), letter)


def test_the_best_known_come_first_and_plugins_follow_their_kind(launch, offer):
    kinds = {"Snap": "<b>children", "Clock": "patience", "Brag": "Poker"}
    offer(*(Game(id=name.lower(), name=name, kind=k, opens="") for name, k in kinds.items()))
    shown = {each.heading.text(): names(each.tiles) for each in launch().picker.sections}
    assert list(shown) == [
        *("Today’s deals", "Patience", "Poker", "Casino"),
        *("More patience", "The original six", "<b>children"),
    ]
    assert shown["Patience"][:3] == ["Klondike", "Spider", "FreeCell"]
    assert shown["Poker"] == ["Hold’em", "Omaha", "Stud", "Draw", "Dealer’s Choice", "Brag"]
    assert (shown["More patience"][-1], len(shown["The original six"])) == ("Clock", 6)


def test_every_game_has_exactly_one_place():
    entries = [each for some in sections(Catalogue().games(search=False)).values() for each in some]
    assert sorted(game.id for entry in entries for game in entry.games) == sorted(OWN_GAMES)


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (1200, 820), (1920, 1000)])
def test_nothing_overlaps_and_no_text_is_cut(launch, offer, size):
    wordy = "Kartenspielanleitungsbeilage" * 2, "It has a great deal to say for itself. " * 4
    offer(Begun(id="snap", name=wordy[0], summary=wordy[1], kind="patience", opens=""))
    window = launch(size=size)
    picker = window.picker
    for family in (None, "Hold’em", "Stud"):
        if family:
            choose(window, family)
        parts = [w for each in picker.sections for w in (each.heading, *each.buttons)]
        parts = [each for each in parts if each.isVisible() and each.parent() is picker.widget()]
        assert not any(a.geometry().intersects(b.geometry()) for a, b in combinations(parts, 2))
        assert all(picker.widget().rect().contains(each.geometry()) for each in parts)
        for tile in filter(lambda tile: tile.isVisible(), picker.tiles):
            texts = [QFontMetrics(f).boundingRect(r, flags, t) for t, f, flags, r in tile._texts]
            inside = [*texts, *(button.geometry() for button in tile.buttons)]
            assert all(tile.rect().contains(each) for each in inside)
            assert not any(a.intersects(b) for a, b in combinations(inside, 2))
        press(window, Key.Key_Escape)


def test_the_keyboard_reaches_every_game_in_a_small_window(launch):
    window = launch(size=(640, 480))
    picker = window.picker
    for tile in picker.tiles:
        assert tile.hasFocus()
        assert in_view(picker, tile)
        press(window, Key.Key_Right)
    for keys, name in (
        ((Key.Key_Home, Key.Key_Down), "Klondike"),
        ((Key.Key_Down,), "Pyramid"),
        ((Key.Key_Tab,), "TriPeaks"),
        ((Key.Key_Down,), "Omaha"),
        ((Key.Key_Return,), "Pot-Limit Omaha"),
        ((Key.Key_Escape,), "Omaha"),
        ((Key.Key_PageUp,), "Spider"),
        ((Key.Key_End,), "Thumb and Pouch"),
    ):
        for key in keys:
            press(window, key)
        assert picker.focused().entry.name == name
        assert picker.focused().hasFocus() and in_view(picker, picker.focused())
    press(window, Key.Key_Return)
    assert window.game.id == "thumb-and-pouch"
    control(window, Key.Key_G)
    assert window.picker.isVisible()


@pytest.mark.parametrize(
    ("typed", "first", "count"),
    [
        ("Solitaire", "klondike", 17),
        ("spider solitaire", "spider", 1),
        ("free cell", "freecell", 1),
        ("texas holdem", "holdem", 2),
        ("slots", "palace", 1),
        ("tournament", "no-limit-holdem", 15),
        ("HOLD'EM", "no-limit-holdem", 3),
        ("stud", "seven-stud", 6),
        ("Démon", "canfield", 1),
        ("plo", "pot-limit-omaha", 1),
        ("bakers-game", "bakers-game", 1),
    ],
)
def test_a_game_is_found_by_any_of_its_names(typed, first, count):
    entries = [each for some in sections(Catalogue().games(search=False)).values() for each in some]
    found = search(entries, typed)
    assert (found[0].id, len(found)) == (first, count)


def test_typing_anywhere_searches_and_enter_opens_the_best_match(launch):
    window = launch()
    type_in(window, "zzz")
    assert (window.picker.tiles, "No game" in window.picker.note.text()) == ([], True)
    for key in (Key.Key_Return, Key.Key_Down, Key.Key_Escape):
        press(window, key)
    assert window.picker.tiles[0].hasFocus()
    type_in(window, "ra")
    press(window, Key.Key_Down)
    type_in(window, "zz")
    assert names(window.picker.tiles) == ["Razz"]
    press(window, Key.Key_Return)
    assert window.game.id == "razz"


def test_a_family_leads_to_a_variant_at_the_chosen_stakes(launch):
    choose(window := launch(), "Omaha")
    assert names(window.picker.tiles) == ["Pot-Limit Omaha", "Omaha", "Omaha Hi-Lo"]
    click_button(window.picker.tiles[0], "Cash 5 / 10")
    click(next(b for b in window.view.setup.stakes.buttons.values() if b.text() == "100 / 200"))
    click_button(window.view.bar, "Deal")
    state = window.view.solo.state
    assert (type(state), state.hand.variant.blinds) == (CashGame, (100, 200))
    choose(window := launch(), "Omaha")
    click_button(window.picker.tiles[0], "Cash 100 / 200")
    assert window.view.solo.state.seed == state.seed


@pytest.mark.parametrize("answer", ["Cancel", "Don’t Save"])
def test_asking_for_the_other_format_never_drops_a_game_unasked(launch, answer):
    seed = launch("razz", 7).view.solo.state.seed
    choose(window := launch(), "Stud")
    click_button(window.picker.tiles[2], "Tournament")
    click_button(dialog(), answer)
    state = window.view.solo.state
    assert state.seed == seed if answer == "Cancel" else isinstance(state, Knockout)


def test_todays_deal_opens_with_one_click(launch, qtbot):
    click_button((window := launch()).picker, "FreeCell")
    qtbot.waitUntil(lambda: window.view.session.attempt.day == date.today(), timeout=120_000)


def test_a_day_that_is_won_is_ticked(launch, home):
    days = [date.fromordinal(date.today().toordinal() - ago).isoformat() for ago in (1, 0)]
    won = {"deal": 1, "house_rules": [], "won": True, "seconds": 9, "moves": 9, "in_streak": True}
    attempts = [won | {"id": day, "day": day} for day in days]
    (home / "statistics").mkdir(parents=True)
    header = {"format": "cardsuite.patience-statistics", "version": 2}
    (home / "statistics" / "spider.json").write_text(json.dumps(header | {"attempts": attempts}))
    today = launch().picker.sections[0]
    assert today.heading.text() == "Today’s deals · 2 days in a row"
    assert [pill.text() for pill in today.pills[:2]] == ["Klondike", "✓ Spider"]


def test_every_game_under_way_is_at_hand_with_the_latest_first(launch, offer):
    ids = ["a" * length for length in range(1, 9)]
    offer(*(Begun(id=id, name=id, kind="other", opens="PySide6.QtWidgets:QLabel") for id in ids))
    window = launch("aaa", size=(640, 480))
    window.open_picker()
    row = window.picker.sections[0]
    assert names(tile for tile in row.tiles if tile.isVisible()) == ["aaa", "aaaaaaaa"]
    click(row.more)
    menu = QApplication.activePopupWidget()
    assert len(menu.actions()) == 6
    middle = menu.actionGeometry(menu.actions()[-1]).center()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=middle)
    assert window.game.id == "a"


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
        return tile.grab().toImage().pixelColor(tile._frame().center() + QPoint(8, 0))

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
        window.resize(width, 640)
        return tile.grab().toImage().pixelColor(tile._frame().center())

    for width in (900, 800, 900):
        middle_at(width)
    released.set()
    worker.wait()
    assert middle_at(900) == QColor("#ff00ff")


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
    focused = picker.focused().game
    assert not any(tile.under_way for tile in picker.tiles)
    released.set()
    qtbot.waitUntil(lambda: picker.tiles[0].game is SNAP)
    assert "gone failed to load" in picker.note.text()
    assert all(each.isVisible() for each in picker.tiles)
    assert picker.focused().game is (focused if moved else SNAP)
    assert in_view(picker, picker.focused())
    click(picker.tiles[0])
    assert window.game is SNAP
