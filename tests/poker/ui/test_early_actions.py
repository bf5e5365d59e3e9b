"""Acting before one's turn, and presses that come as the turn does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardsuite.core.cards import PACK
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session.players import Player
from cardsuite.poker.ui.play import buttons
from tests.poker.ui.seat import Key, click_at


@pytest.fixture
def facing(sit, monkeypatch):
    def facing(*actions):
        """In the big blind of three. The opponents have made these moves, not yet shown."""
        moves = list(map(parse_action, actions))

        def choose(player, view, rng):
            return moves.pop(0) if moves else view.allowed.check_or_call

        monkeypatch.setattr(Player, "choose", choose)
        seat = sit("no-limit-holdem", opponents=2)
        seat.view.solo.start(1)
        seat.state.hands, stacks = 1, [seat.state.cash.get(n) for n in range(seat.state.seat_count)]
        seat.state.hand = Hand(seat.state.latest_variant, stacks, 1, list(PACK), number=1)
        seat.view.show_game()
        seat.view.playback._timer.start(10**6)
        seat.qtbot.waitUntil(lambda: seat.state.to_act == 0)
        return seat

    return facing


def boxes(seat):
    return [each.text().replace("&", "") + "*" * each.isChecked() for each in seat.view.bar.boxes]


@pytest.mark.parametrize("key", ["F", "C"])
def test_a_box_checks_once_and_ends_with_the_round(facing, key):
    seat = facing("call 10", "call 5")
    seat.keys(key)
    assert seat.last_action is None
    seat.catch_up()
    assert (seat.last_action, len(seat.table.scene.board)) == ("check", 3)
    assert seat.buttons == ["Check", "Bet 10"]


def test_the_boxes_follow_what_is_shown_and_a_new_amount_clears_them(facing):
    seat = facing("raise 20", "raise 60")
    assert boxes(seat) == ["Check/Fold", "Check"]
    click_at(seat, seat.view.bar.boxes[1])
    assert boxes(seat) == ["Check/Fold", "Check*"]
    seat.step()
    assert boxes(seat) == ["Fold", "Call 20"]
    seat.keys("C")
    seat.catch_up()
    assert (seat.last_action, seat.buttons[1]) == (None, "Call 80")


@pytest.mark.parametrize(
    ("keys", "done"),
    [("C", "call 20"), ("CC", None), ("CF", "fold"), (["F", Key.Key_Escape], None)],
)
def test_a_box_is_ticked_and_cleared_by_key(facing, keys, done):
    seat = facing("raise 20", "fold")
    seat.step()
    seat.keys(*keys)
    seat.catch_up()
    assert seat.last_action == done


def test_check_fold_outlasts_a_bet(facing):
    seat = facing("raise 20", "fold")
    seat.keys("F")
    seat.catch_up()
    assert seat.last_action == "fold"


def test_a_press_that_was_meant_for_check_does_not_call(facing, monkeypatch):
    monkeypatch.setattr(buttons, "GUARD_TIME", 10**6)
    seat = facing("call 10", "raise 490")
    button = seat.view.bar.boxes[1]
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    seat.catch_up()
    assert seat.buttons[1] == "Call 490"
    seat.keys("C", Key.Key_Return, "R")
    button.guard.stop()
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    click_at(seat, seat.view.bar.buttons[-1])
    assert seat.last_action is None
    click_at(seat, button)
    assert seat.last_action == "call 490"


def test_a_screen_reader_hears_the_boxes_the_turn_the_amount_and_the_result(facing, heard):
    seat = facing("raise 20", "call 25")
    seat.keys("C")
    assert heard[-1] == "Check on your turn."
    seat.catch_up()
    assert "The amount has changed, and your choice is cleared." in heard
    assert heard[-1].endswith("20 to call. Fold, Call 20, Raise to 50")
    seat.keys(Key.Key_Up)
    assert heard[-1] == "Raise to 55"
    seat.keys("F", "K")
    seat.catch_up()
    assert heard[-1] == seat.view.bar.prompt.text() != ""
