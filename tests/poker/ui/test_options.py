"""The options, through the window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from cardsuite.poker.session.options import DRAW_RULES, GENERAL, ROOM_RULES
from tests.poker.games import (
    ME,
)
from tests.poker.ui.seat import Key
from tests.support import (
    click_button,
    control,
    dialog,
)


def test_options_apply_at_once_and_cancel_changes_nothing(sit_draw):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d")
    for button, up in (("Cancel", 5), ("OK", 10)):
        page = seat.options().general
        QTest.keyClick(page.switches["show_all_hands"], Key.Key_Space)
        QTest.keyClick(page.switches["show_character"], Key.Key_Space)
        click_button(dialog(), button)
        seat.refocus()
        assert len(seat.face_up()) == up
    assert seat.table.faces[1].name == seat.state.opponents[1].name_and_character


@pytest.mark.parametrize(
    ("key", "text", "why"),
    [
        ("cash", "99", "from 100 to 999,999"),
        ("ante", "1.5", "The ante must be a whole number"),
        ("raises", "11", "from 1 to 10"),
        ("large_bet", "25", "larger than the one before"),
    ],
)
def test_an_option_out_of_range_cannot_be_confirmed(sit_draw, key, text, why):
    options = sit_draw().options()
    options.rules.figures[key].selectAll()
    QTest.keyClicks(options.rules.figures[key], text)
    click_button(options, "OK")
    assert (options.isVisible(), options.tabs.currentWidget()) == (True, options.rules)
    assert why in options.error.text()
    click_button(options, "Reset to Defaults")
    assert options.rules.fault() is None


def test_rules_changed_while_watching_wait_for_the_next_game(sit_draw, launch):
    seat = sit_draw(1)
    seat.catch_up()
    seat.keys("F" if "Fold" in seat.buttons else "C")
    while not seat.table.scene.over or not seat.view.playback.idle:
        seat.keys("K", "F", "D" if seat.table.discarding else "C")
    seat.keys("W")
    QTest.keyClicks(seat.options().rules.figures["ante"], "0")
    click_button(dialog(), "OK")
    click_button(dialog(), "Later")
    seat.refocus()
    cash, hands = seat.state.cash[ME], seat.state.hands
    while seat.state.hands < hands + 2:
        seat.step()
    seat.keys("W")
    seat.catch_up()
    assert (seat.state.rules.ante, seat.state.cash[ME], seat.buttons[-1]) == (
        10,
        cash,
        "Deal",
    )
    seat.keys("N")
    click_button(dialog(), "Don’t Save")
    assert seat.state.rules.ante == launch().host.settings.get(DRAW_RULES).ante == 100


@pytest.mark.parametrize("device", ["null", "none"])
def test_the_speaker_switches_unless_there_is_no_device(sit_draw, qtbot, monkeypatch, device):
    monkeypatch.setenv("CARDSUITE_AUDIO", device)
    seat = sit_draw()
    (switch,) = (each for each in seat.window.menus.toolbar.actions() if each.text() == "&Sound")
    if device == "none":
        qtbot.waitUntil(lambda: not switch.isEnabled())
        assert "no sound device" in seat.options().general.sound.findChild(QLabel).text().lower()
        return
    for on in (False, True):
        seat.keys("S")
        qtbot.wait(10)
        assert switch.isChecked() == on
    assert seat.sounds[-1] == "SoundOn"


def test_ctrl_tab_turns_the_pages_of_the_options(sit_draw, qtbot):
    options = sit_draw().options()
    qtbot.waitUntil(options.isActiveWindow)
    control(options, Key.Key_Tab)
    assert options.tabs.currentWidget() is options.rules


def test_ok_keeps_a_card_back_that_the_library_has_not_found(sit_draw):
    seat = sit_draw(general={"back": "player/Later.png"})
    click_button(seat.options(), "OK")
    assert seat.window.host.settings.get(GENERAL).back == "player/Later.png"


def test_the_options_set_the_seats_the_stakes_and_a_program(sit):
    seat = sit("omaha")
    options = seat.options()
    options.rules.scale.selectAll()
    QTest.keyClicks(options.rules.scale, "4")
    for _ in range(6):
        QTest.keyClick(options.opponents.count, Key.Key_Up)
    QTest.keyClick(options.opponents.seats[6].pickers["skill"], Key.Key_End)
    click_button(options, "OK")
    assert "the command is empty" in options.error.text()
    QTest.keyClicks(options.opponents.seats[6].command, "my-player")
    click_button(options, "OK")
    assert QApplication.activeModalWidget() is None
    assert list(seat.state.cash.values()) == [4000] * 8
    assert seat.window.host.settings.get(ROOM_RULES).scale == 4
    assert seat.view.solo.commands() == {7: "my-player"}


def test_one_choice_gives_every_opponent_a_skill_but_leaves_a_program(sit):
    page = sit("holdem", opponents=3).options().opponents
    QTest.keyClick(page.seats[0].pickers["skill"], Key.Key_End)
    QTest.keyClick(page.skill, Key.Key_End)
    assert [each.skill for each in page.value()] == ["program", *["expert"] * 8]


@pytest.mark.parametrize(
    ("game", "stakes"),
    [
        ("no-limit-holdem", ["Blinds 5 / 10"]),
        ("razz", ["Ante 2", "Bring-in 3", "Bets 10 / 20"]),
    ],
)
def test_the_options_show_only_the_stakes_that_the_game_has(sit, game, stakes):
    assert sit(game).options().rules.stakes.text().splitlines() == [*stakes, "Stack 1,000"]
