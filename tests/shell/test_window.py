import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QSlider

from cardsuite import __version__
from cardsuite.sound.speaker import SOUND
from tests.support import (
    choose_from_menu,
    click,
    click_button,
    control,
    dialog,
    drop,
    notice,
    press,
)


def draw_a_card(window):
    press(window, Qt.Key.Key_D)


def cards_on_screen(window):
    return {str(card): sprite.pose for card, sprite in window.view.board.sprites.items()}


def test_the_picker_shows_what_is_under_way_and_one_click_resumes_it(launch):
    window = launch("whitehead", 5)
    dealt = cards_on_screen(window)
    draw_a_card(window)
    left = cards_on_screen(window)
    window = launch()
    first, *others = window.picker.tiles
    assert (first.game.id, first.under_way) == ("whitehead", True)
    assert "1 of 52 home" in first.standing.text
    assert [tile.game.id for tile in others if tile.under_way] == ["whitehead"]
    click(first)
    assert cards_on_screen(window) == left != dealt


def test_opening_a_game_deals_in_animation(launch, qtbot):
    window = launch(animate=True)
    choose_from_menu(window, "File", "Play", "The original six", "Westcliff")
    board = window.view.board
    assert sum(sprite.moving for sprite in board.sprites.values()) >= 21
    qtbot.waitUntil(lambda: not board.moving)
    assert cards_on_screen(window) == cards_on_screen(launch("westcliff"))


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("whitehead", "A King goes on an Ace"),
        ("six-by-six", "no waste"),
        ("blind-alley", "2 passes"),
    ],
)
def test_f1_shows_the_games_rules(launch, id, words):
    press(window := launch(id), Qt.Key.Key_F1)
    assert words in window.help.manual.page_view.toPlainText()


def test_about(launch):
    choose_from_menu(launch(), "Help", "About")
    assert f"Cardsuite {__version__}" in [label.text() for label in dialog().findChildren(QLabel)]


def test_no_two_commands_share_a_key(launch):
    bar = launch("klondike").menuBar()
    menus = [entry.menu() for entry in bar.actions()]
    keys = [key for menu in menus for entry in menu.actions() for key in entry.shortcuts()]
    assert len(keys) == len({key.toString() for key in keys}) > 10
    for menu in (bar, *menus):
        letters = [QKeySequence.mnemonic(e.text()).toString() for e in menu.actions() if e.text()]
        assert len(letters) == len(set(letters))


def test_the_dark_look_is_chosen_and_kept(launch):
    window = launch()
    assert window.grab().toImage().pixelColor(3, 200).lightness() > 200
    choose_from_menu(window, "View", "Appearance", "Dark")
    assert window.grab().toImage().pixelColor(3, 200).lightness() < 50
    assert launch().grab().toImage().pixelColor(3, 200).lightness() < 50


def test_each_damaged_file_gets_a_message_and_the_rest_is_kept(launch, home, qtbot):
    for id in ("westcliff", "klondike"):
        draw_a_card(launch(id))
    launch().close()
    (home / "settings.json").write_text("{<b>")
    (home / "saves/klondike.json").write_text("")
    window = launch()
    for name in ("settings.json", "klondike.json"):
        qtbot.waitUntil(lambda name=name: f"{name} is damaged" in notice(window))
        click_button(window.notices.banner, "OK")
    assert notice(window) == ""
    assert {tile.game.id for tile in window.picker.tiles if tile.under_way} == {"westcliff"}


def test_the_game_goes_on_where_nothing_can_be_saved(launch, home, qtbot):
    home.write_text("a file where the folder should be")
    window = launch("klondike")
    draw_a_card(window)
    left = cards_on_screen(window)
    qtbot.waitUntil(lambda: "cannot save" in notice(window))
    control(window, Qt.Key.Key_G)
    click(window.picker.tiles[0])
    assert cards_on_screen(window) == left


def test_the_volume_is_set_from_any_game(launch, monkeypatch):
    monkeypatch.setenv("CARDSUITE_AUDIO", "null")
    choose_from_menu(launch("klondike"), "View", "Sound Volume")
    QTest.keyClick(dialog().findChild(QSlider), Qt.Key.Key_End)
    click_button(dialog(), "OK")
    assert launch().host.settings.get(SOUND).volume == 100


def test_a_warning_goes_with_the_game_in_which_it_was_given(launch, qtbot, tmp_path):
    window = launch("klondike", 1)
    for name in ("one.json", "two.json"):
        (tmp_path / name).write_text("{")
        drop(window, tmp_path / name)
    qtbot.waitUntil(lambda: len(window.notices._warnings) == 2)
    assert "cannot be opened" in notice(window)
    choose_from_menu(window, "File", "Play", "The original six", "Westcliff")
    assert notice(window) == ""


def test_a_report_of_damage_goes_with_its_game_only_once_it_has_been_shown(launch, qtbot, home):
    for name in ("saves", "statistics"):
        (home / name).mkdir(parents=True)
        (home / name / "klondike.json").write_text("{")
    window = launch("klondike")
    qtbot.waitUntil(lambda: len(window.notices._warnings) == 2)
    first = notice(window)
    choose_from_menu(window, "File", "Play", "The original six", "Westcliff")
    assert "is damaged" in notice(window)
    assert notice(window) != first
    choose_from_menu(window, "File", "Play", "The original six", "Whitehead")
    assert notice(window) == ""
