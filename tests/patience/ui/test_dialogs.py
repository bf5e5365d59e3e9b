"""Options, New Game and the status bar."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cardsuite.patience.options import OPTIONS, Options
from tests.patience.support import GAMES, dealt
from tests.patience.ui.hands import Hands
from tests.support import (
    choose_from_menu,
    click,
    click_button,
    control,
    dialog,
    notice,
    press,
)


def tick(box):
    QTest.keyClick(box, Qt.Key.Key_Space)


def options(window):
    choose_from_menu(window, "Game", "Options")
    return dialog()


def turn_three(shown):
    return shown.house_rules[GAMES["klondike"]].boxes["turn-three"]


def type_into_dialog(qtbot, *keys):
    """Keys go to whatever has the focus, as a player's do."""
    qtbot.waitUntil((shown := dialog()).isActiveWindow)
    for key in keys:
        press(shown, Qt.Key(ord(key)) if isinstance(key, str) else key)


def test_the_defaults():
    assert Options()[1:7] == (1, "full", False, True, True, True)
    assert Options()[7:] == ((), False, False, "any", True, True)


def test_cancel_lasts_for_nothing_the_second_button_for_the_run_and_ok_for_good(launch):
    for button, now, later in (("Cancel", 1, 1), ("Use Until I Quit", 2, 1), ("OK", 2, 2)):
        window = launch("whitehead")
        QTest.keyClick(options(window).hints, Qt.Key.Key_Down)
        click_button(dialog(), button)
        assert window.host.settings.get(OPTIONS).hints == now
        assert launch().host.settings.get(OPTIONS).hints == later
    assert launch().picker.focused().game.id == "whitehead"


def test_ok_keeps_every_option_and_house_rule(launch):
    shown = options(launch("klondike"))
    for box in (*shown.switches.values(), turn_three(shown)):
        tick(box)
    for choice in (shown.hints, shown.drag):
        QTest.keyClick(choice, Qt.Key.Key_Down)
    QTest.keyClicks(shown.name, "s")
    click_button(shown, "OK")
    kept = launch().host.settings.get(OPTIONS)._asdict()
    assert [key for key, usual in Options()._asdict().items() if kept[key] == usual] == ["deals"]


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("chosen_in", ["klondike", "westcliff"])
def test_turn_three_holds_after_a_restart(launch, chosen_in, begun):
    Hands(launch("klondike", 3)).keys(*"D" * begun)
    window = launch(chosen_in)
    QTest.keyClicks(options(window).game, "Kl")
    tick(turn_three(dialog()))
    click_button(dialog(), "OK")
    assert not QGuiApplication.modalWindow()
    assert ("next deal" in notice(window)) == begun
    hands = Hands(launch("klondike"))
    assert hands.position.rules.turn == (1 if begun else 3)
    hands.keys(Qt.Key.Key_F2)
    assert hands.position.rules.turn == 3


def test_changing_the_variant_goes_to_that_game_and_resumes_it(open_game):
    open_game("westcliff", 4).drag_move("draw")
    window = open_game("klondike").window
    QTest.keyClicks(options(window).game, "We")
    click_button(dialog(), "OK")
    assert (window.game.id, Hands(window).moves) == ("westcliff", "draw")


def test_a_house_rule_applies_at_once_only_to_a_deal_not_begun(open_game):
    hands = open_game("klondike", 3)
    tick(turn_three(options(hands.window)))
    click_button(dialog(), "OK")
    assert hands.position == dealt("klondike", 3, ["turn-three"])
    assert hands.remark == "Turn three cards at a time"
    hands.drag_move("draw")
    tick(turn_three(options(hands.window)))
    click_button(dialog(), "OK")
    assert (hands.position.rules.turn, hands.moves) == (3, "draw")
    assert "next deal" in notice(hands.window)


def test_new_game_takes_a_typed_number_and_refuses_a_wrong_one(open_game):
    hands = open_game()
    choose_from_menu(hands.window, "Game", "New Game")
    QTest.keyClicks(dialog().number, "12x")
    click_button(dialog(), "Deal")
    assert "'12x' is not a deal number" in dialog().error.text()
    QTest.keyClicks(dialog().number, "9223372036854775807")
    QTest.keyClick(dialog().number, Qt.Key.Key_Return)
    assert hands.position == dealt("klondike", 2**63 - 1)
    click(hands.view.status.deal)
    assert QGuiApplication.clipboard().text() == "9223372036854775807"


def test_new_game_opens_ready_for_typing(open_game, qtbot):
    hands = open_game()
    modifiers = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    press(hands.window, Qt.Key.Key_N, modifiers)
    type_into_dialog(qtbot, *"4X", Qt.Key.Key_Return)
    assert hands.position == dealt("klondike", 1)
    type_into_dialog(qtbot, *"42", Qt.Key.Key_Return)
    assert hands.position == dealt("klondike", 42)


def test_the_options_open_on_their_first_field_and_enter_is_ok(open_game, qtbot):
    hands = open_game()
    hands.keys(Qt.Key.Key_F5)
    type_into_dialog(qtbot, *"WH", Qt.Key.Key_Return)
    assert hands.window.game.id == "whitehead"


def test_the_picker_scrolls_to_the_default_game(launch):
    click_button(options(launch("whitehead")), "OK")
    tile = launch(size=(640, 480)).picker.focused()
    assert tile.visibleRegion().boundingRect() == tile.rect()


def test_a_new_deal_is_no_undo_step_but_the_game_left_can_be_reopened(open_game):
    hands = open_game()
    hands.drag_move("draw")
    hands.keys(Qt.Key.Key_F2)
    assert (hands.moves, hands.session.history.can_undo) == ("", False)
    choose_from_menu(hands.window, "Game", "Reopen")
    assert (hands.moves, hands.view.status.moves.text()) == ("draw", "1 move")
    hands.assert_drawn_true()


def test_the_clock_stops_while_the_window_is_inactive(open_game, qtbot):
    hands = open_game()
    hands.drag_move("draw")
    assert hands.session.clock_running
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: not hands.session.clock_running)
    hands.window.activateWindow()
    qtbot.waitUntil(lambda: hands.view.status.clock.text() == "0:01")


def test_rules_that_exclude_each_other_are_one_choice_in_new_game(open_game, launch, qtbot):
    hands = open_game("spider", 5)
    choose_from_menu(hands.window, "Game", "New Game")
    (suits,) = dialog().house_rules.choices
    assert list(map(suits.itemText, range(suits.count()))) == [
        "One suit",
        "Two suits",
        "Four suits",
    ]
    type_into_dialog(qtbot)
    press(dialog(), Qt.Key.Key_H, Qt.KeyboardModifier.AltModifier)
    type_into_dialog(qtbot, Qt.Key.Key_End)
    QTest.keyClicks(dialog().number, "6")
    click_button(dialog(), "Deal")
    assert hands.position == dealt("spider", 6, ["four-suits"])
    shown = options(window := launch("spider"))
    (suits,) = shown.house_rules[GAMES["spider"]].choices
    assert suits.currentText() == "Four suits"
    QTest.keyClick(suits, Qt.Key.Key_Up)
    click_button(shown, "OK")
    assert window.host.settings.get(OPTIONS).house_rules == ("spider/two-suits",)
    assert Hands(window).position == dealt("spider", 6, ["two-suits"])


def test_settings_that_name_two_exclusive_rules_take_the_first(open_game):
    keys = ("gone/rule", "spider/four-suits", "spider/two-suits")
    hands = open_game("spider", 5, house_rules=keys)
    assert hands.position == dealt("spider", 5, ["two-suits"])
    click_button(options(hands.window), "OK")
    assert hands.session.options.house_rules == ("gone/rule", "spider/two-suits")


@pytest.mark.parametrize("command", ["Options", "New Game", "Statistics", "Daily Deals"])
def test_a_dialog_fits_the_smallest_window(open_game, command):
    choose_from_menu(open_game(size=(640, 480)).window, "Game", command)
    assert dialog().size().boundedTo(QSize(640, 480)) == dialog().size()
    dialog().close()


def test_the_status_bar_keeps_the_grade_through_a_restart_and_a_resume(open_game, launch):
    hands = open_game("westcliff", None, deals="hard")
    hands.keys("D")
    control(hands.window, Qt.Key.Key_R)
    assert launch("westcliff").view.status.kind.text() == "Hard"
    assert not launch("westcliff", 1).view.status.kind.isVisible()


def test_the_score_follows_undo_and_can_be_hidden_like_the_clock(open_game):
    hands = open_game("spider")
    status = hands.view.status
    hands.keys("D")
    assert status.score.text() == "Score 499"
    hands.keys(Qt.Key.Key_Backspace)
    assert status.score.text() == "Score 500"
    for key, shown in (("show_score", (False, True)), ("show_clock", (False, False))):
        tick(options(hands.window).switches[key])
        click_button(dialog(), "OK")
        hands.view.status.say("A remark.")
        assert (status.score.isVisible(), status.clock.isVisible()) == shown


@pytest.mark.parametrize("go_on", ["P", " ", Qt.Key.Key_Escape, "click", "H"])
def test_pause_hides_the_cards_and_stops_the_clock(open_game, go_on):
    hands = open_game()
    hands.keys("D", "P")
    assert (hands.board.isVisible(), hands.session.clock_running) == (False, False)
    hands.keys("D")
    hands.click(hands.over(hands.rules.stock)) if go_on == "click" else hands.keys(go_on)
    assert (hands.board.isVisible(), hands.session.clock_running) == (True, True)
    hands.keys("D")
    assert hands.moves == "draw draw"


def test_a_pause_outlasts_the_options_and_a_resize(open_game, qtbot):
    hands = open_game()
    hands.keys("D", "P")
    click_button(options(hands.window), "OK")
    qtbot.waitUntil(hands.window.isActiveWindow)
    hands.window.resize(700, 520)
    assert (hands.board.isVisible(), hands.session.clock_running) == (False, False)
    hands.keys(" ")
    hands.assert_drawn_true()
