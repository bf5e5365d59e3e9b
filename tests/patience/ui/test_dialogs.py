"""Options, New Game, statistics and the status bar."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cardsuite.patience.options import OPTIONS, Options
from cardsuite.shell.startup.request import request_for_file
from tests.patience.support import dealt, laid_out
from tests.patience.ui.hands import Hands
from tests.support import ROOT, choose_from_menu, click, click_button, dialog, notice, press


def tick(box):
    QTest.keyClick(box, Qt.Key.Key_Space)


def options(window):
    choose_from_menu(window, "Game", "Options")
    return dialog()


def type_into_dialog(qtbot, *keys):
    """Keys go to whatever has the focus, as a player's do."""
    qtbot.waitUntil((shown := dialog()).isActiveWindow)
    for key in keys:
        press(shown, Qt.Key(ord(key)) if isinstance(key, str) else key)


def test_the_defaults():
    assert Options()[1:] == (1, "full", False, True, True, True, (), False, False, "any")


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
    for box in (*shown.switches.values(), *shown.house_rules.values()):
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
    tick(dialog().house_rules["klondike/turn-three"])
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
    tick(options(hands.window).house_rules["klondike/turn-three"])
    click_button(dialog(), "OK")
    assert hands.position == dealt("klondike", 3, ["turn-three"])
    assert hands.remark == "Turn three cards at a time"
    hands.drag_move("draw")
    tick(options(hands.window).house_rules["klondike/turn-three"])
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


def test_statistics_show_a_win(open_game):
    hands = open_game()
    hands.lay(laid_out("klondike", "Kh"))
    hands.double_click(hands.on("Kh"))
    hands.keys(Qt.Key.Key_F2, Qt.Key.Key_F4)
    table = dialog().table
    rows = [[table.item(row, n).text() for n in range(8)] for row in range(table.rowCount())]
    assert ["Klondike", "1", "1 (100%)", "0", "1", "1", "0:00", "1"] in rows
    assert ["Whitehead", "0", "0", "0", "0", "0", "–", "–"] in rows


def test_a_save_from_elsewhere_opens_and_the_game_under_way_can_be_reopened(open_game):
    hands = open_game("klondike", 4)
    hands.drag_move("draw")
    sample = ROOT / "tests/samples/format-1/saves/klondike.json"
    hands.window.handle_request(request_for_file(hands.window.host.catalogue, sample))
    assert (hands.session.attempt.number, hands.session.abandoned.number) == (9, 4)
    hands.assert_drawn_true()
