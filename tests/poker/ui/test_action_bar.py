"""The buttons and keys of the action bar."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from cardsuite.core.cards import spell
from cardsuite.poker.ui.play import view as view_module
from cardsuite.poker.ui.play.game_choice import GameChoice
from cardsuite.poker.ui.scene.commentary import seat_label
from tests.poker.games import (
    ME,
)
from tests.poker.ui.seat import Key, facing_a_called_bet, holding, play_hand
from tests.support import (
    click_button,
    dialog,
)


def test_only_legal_buttons_show(sit_draw):
    cards, bets = "As Ah 9d 4c 3d", ["10", "25", "50"]
    assert sit_draw(opponents=1).hold(cards).buttons == ["Check", "Bet", *bets]
    assert sit_draw(opponents=1).hold(cards, "check", "bet 25").buttons == [
        "Fold",
        "Call 25",
        "Raise",
        *bets,
    ]
    banned = sit_draw(opponents=1, check_raise=False).hold(cards, "check", "bet 25")
    assert banned.buttons == ["Fold", "Call 25"]
    assert sit_draw(opponents=1, raises=1).hold(cards, "bet 10", "raise 50").buttons == [
        "Fold",
        "Call 50",
    ]


def test_the_arrows_and_esc_move_among_the_amounts(sit_draw):
    seat = sit_draw(opponents=1).hold("As Ah 9d 4c 3d")
    seat.keys("B", Key.Key_Right, Key.Key_Escape)
    assert seat.last_action is None
    seat.keys("B", Key.Key_Right, Key.Key_Right, Key.Key_Right, Key.Key_Left, Key.Key_Return)
    assert (seat.last_action, seat.sounds[-1]) == ("bet 25", "MedBet")
    assert (seat_label(seat.table.scene, ME), seat.table.scene.seats[ME].bet) == ("Bet", 25)


@pytest.mark.parametrize(
    ("key", "action"), [("F", "fold"), ("C", "call 25"), (Key.Key_Return, "call 25")]
)
def test_letters_and_enter(sit_draw, key, action):
    seat = sit_draw(opponents=1).hold("As Ah 9d 4c 3d", "check", "bet 25")
    seat.keys(key)
    assert seat.last_action == action


@pytest.mark.parametrize(("cards", "drew"), [("As Ah 9d 4c 3d", None), ("Ad 5h 4d 3c 2d", 0)])
def test_enter_discards_none_only_with_a_pat_hand(sit_draw, cards, drew):
    seat = sit_draw(opponents=1).hold(cards, "bet 10", "call 10")
    assert seat.buttons == ["Discard None"]
    seat.keys(Key.Key_Return)
    assert seat.state.hand.drew[ME] == drew


def test_too_many_discards_are_refused_with_the_reason(sit_draw):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "bet 10", "call 10")
    seat.keys("1", "2", "3", "4")
    assert "At most three cards" in seat.view.bar.prompt.text()
    assert (seat.sounds[-1], seat.buttons) == ("NoDitch", ["Discard 3"])
    seat.keys("1", "4", "5", Key.Key_Return)
    assert seat.state.hand.drew[ME] == 4


def test_discards_are_marked_for_the_player_and_the_hand_is_named_as_it_changes(sit_draw):
    seat = sit_draw(opponents=1, general={"mark_discards": True})
    seat.hold("3s 4h 4d 5c 6d", "bet 10", "call 10")
    assert seat.view.bar.hand.text() == "Outside Straight"
    assert spell(seat.table.marked) in ("4h", "4d")
    seat.click_card(seat.table.own_cards().index(seat.table.marked[0]))
    seat.keys("D")
    assert seat.view.bar.hand.text() == "Pair of Fours"


def test_f1_opens_the_help_at_what_has_the_focus(sit_draw):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "bet 10", "call 10")
    seat.keys(Key.Key_F1)
    assert seat.window.help.manual.address == ("rules/draw", "the-draw")


def test_a_player_who_does_not_move_is_reminded(sit_draw, qtbot, monkeypatch):
    monkeypatch.setattr(view_module, "IDLE_TIMEOUT", 20)
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d")
    qtbot.waitUntil(lambda: seat.sounds == ["Wait"])


def test_a_double_click_does_not_press_the_button_that_takes_the_place(sit_draw):
    seat = facing_a_called_bet(sit_draw)
    seat.keys("F")
    (skip,) = seat.view.bar.buttons
    point = skip.mapTo(seat.window, skip.rect().bottomRight() - QPoint(20, 10))
    QTest.mouseDClick(seat.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    seat.catch_up()
    assert (seat.state.hands, seat.buttons) == (1, ["Watch", "Review", "Deal"])


def test_the_buttons_follow_the_forced_bets(sit):
    stud = holding(sit("seven-stud"), ("As Ah 2c", "Ks Kh 9d"))
    assert stud.buttons == ["Bring In 3", "Complete to 10"]
    blind = holding(sit("holdem"), ("As Ah", "Ks Kh"), "call 5")
    assert blind.buttons == ["Check", "Raise to 20"]
    short = holding(sit("holdem"), ("As Ah", "Ks Kh"), "raise 10", stacks=(24, 99))
    assert short.buttons == ["Fold", "Call 10", "All In 24"]
    weak = holding(sit("jacks-or-better"), ("Ts Th 9d 4c 3d", "Qs Qh 7d 7c 2s"))
    assert (weak.buttons, "Jacks" in weak.view.bar.prompt.text()) == (["Check"], True)


def test_the_player_names_the_game_when_dealing(sit):
    seat = sit("dealers-choice", 1)
    while not QApplication.activeModalWidget():
        play_hand(seat)
        seat.keys("D")
    hands = seat.state.hands
    click_button(dialog(), "Cancel")
    assert seat.state.hands == hands
    click_button(seat.view.bar, "Deal")
    seat.qtbot.waitUntil(dialog().isActiveWindow)
    QTest.keyClick(dialog(), "6")
    seat.qtbot.waitUntil(lambda: seat.state.hands > hands)
    assert (seat.table.scene.variant.id, seat.table.scene.dealer) == ("chicago-low", ME)


def test_razz_is_brought_in_by_the_highest_card(sit):
    seat = holding(sit("razz"), ("As 2h Kc", "3s 4h 5d"))
    assert "highest" in seat.view.bar.prompt.text()
    seat.keys("B")
    assert seat.last_action == "bet 10"


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_buttons_keep_their_places_and_none_plays_where_deal_has_been(sit, size):
    seat = holding(sit("no-limit-holdem"), ("As Ah", "Ks Kh"), "call 5")
    seat.window.resize(*size)
    bar = seat.view.bar
    check, bet = (each.geometry() for each in bar.buttons)
    holding(seat, ("As Ah", "Ks Kh"), "raise 490")
    playing = [each.geometry() for each in bar.buttons]
    assert playing[1:] == [check, bet]
    seat.keys("F")
    seat.catch_up()
    assert seat.buttons == ["Review", "Deal"]
    for area in (each.geometry() for each in bar.buttons):
        assert bar.rect().contains(area) and not any(map(area.intersects, playing))


def test_every_game_in_the_chooser_has_a_key_and_room_for_its_name(sit, qtbot):
    seat, named = sit("dealers-choice"), []
    games = seat.view.status.variants
    for key in "1234567890A":
        (chooser := GameChoice(seat.view, games, "seven-stud", named.append)).open()
        qtbot.waitUntil(chooser.isActiveWindow)
        assert all(b.width() >= b.sizeHint().width() for b in chooser.findChildren(QPushButton))
        QTest.keyClick(chooser, key)
        qtbot.waitUntil(lambda: not QApplication.activeModalWidget())
    assert named == list(games)


def test_the_key_for_calling_also_brings_it_in(sit):
    seat = holding(sit("seven-stud"), ("As Ah 2c", "Ks Kh 9d"))
    seat.keys("C")
    assert seat.last_action == "bring-in 3"


def test_a_long_name_of_a_hand_stays_legible_in_a_small_window(sit, qtbot):
    seat = sit("omaha-hi-lo")
    seat.window.resize(640, 480)
    bar, name = seat.view.bar, "Pair of Queens, nut flush draw, straight draw (15 outs), low draw"
    bar.offer([], False)
    bar.say("Your turn.", "Pair of Queens")
    assert bar.prompt.isVisible()
    bar.say("Your turn.", f"{name} to the nuts (16 outs), backdoor flush draw")
    assert bar.hand.font().pixelSize() >= 11 and not bar.prompt.isVisible()
