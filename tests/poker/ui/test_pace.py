"""The pace, and hands that are dealt by themselves."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from cardsuite.poker.session.options import GENERAL
from tests.poker.ui.seat import Key, click_at, holding, play_hand, river
from tests.support import click_button, control, dialog


@pytest.fixture
def sit_on(sit):
    return lambda game, *given: sit(game, *given, auto_deal=True)


def deals_after_waiting(seat):
    hands, timer = seat.state.hands, seat.view.auto_deal.timer
    if timer.isActive():
        timer.timeout.emit()
    return seat.state.hands > hands


def finish(seat, key):
    seat.keys(key)
    seat.catch_up()
    return seat


def test_the_next_hand_comes_by_itself_and_later_after_a_showdown(sit_on, qtbot):
    showdown = finish(river(sit_on), "C").view.auto_deal.timer.interval()
    seat = finish(river(sit_on), "F")
    assert seat.view.auto_deal.timer.interval() < showdown / 2
    qtbot.waitUntil(lambda: seat.state.hands == 2)


def test_it_waits_for_a_dialog_for_review_and_for_pause(sit_on, qtbot):
    seat = finish(river(sit_on), "C")
    seat.options()
    assert not deals_after_waiting(seat)
    click_button(dialog(), "Cancel")
    seat.refocus()
    control(seat.window, Key.Key_P)
    assert not deals_after_waiting(seat)
    click_at(seat, seat.view.pace.pause)
    seat.keys("V")
    qtbot.waitUntil(lambda: seat.view.reviews.window is not None)
    assert not deals_after_waiting(seat)
    seat.view.reviews.window.close()
    seat.refocus()
    assert deals_after_waiting(seat)


def test_it_never_buys_in_nor_starts_a_resumed_game(sit_on):
    seat = sit_on("holdem")
    holding(seat, ("7c 2d", "As Ah"), "raise 10", then="Kd 9h 5c 4s Jd", stacks=(20, 1000))
    assert not deals_after_waiting(finish(seat, "C"))
    assert deals_after_waiting(finish(river(sit_on), "F"))
    finish(river(sit_on), "F")
    seat = sit_on("holdem")
    assert (deals_after_waiting(seat), seat.buttons[-1]) == (False, "Deal")


def test_it_waits_for_the_player_to_name_the_game(sit_on):
    seat = sit_on("dealers-choice", 1)
    while not QApplication.activeModalWidget():
        play_hand(seat)
        assert deals_after_waiting(seat) or seat.view.status.chooser == seat.view.seat
        seat.keys(*["D"] * (not seat.state.in_hand))
    click_button(dialog(), "Cancel")
    assert not deals_after_waiting(seat)
    assert not QApplication.activeModalWidget()


def test_it_is_off_in_draw_poker_and_by_option(sit, sit_draw):
    assert not deals_after_waiting(finish(river(sit), "F"))
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "check", "bet 10")
    assert not deals_after_waiting(finish(seat, "F"))
    assert seat.view.pace.pause.isHidden()


def test_the_pace_moves_both_speeds_of_the_options(sit):
    seat = river(sit)

    def speeds():
        general = seat.window.host.settings.get(GENERAL)
        return general.speed_in, general.speed_out

    seat.keys("+")
    assert speeds() == (5, 9)
    slider = seat.view.pace.slider
    click_at(seat, slider, QPoint(slider.width() - 2, 8))
    assert speeds() == (10, 10)
    seat.keys(*"-" * 6)
    assert (speeds(), seat.view.pace.label.text()) == ((4, 8), "Pace 4")


def test_a_side_pot_adds_time_to_read(sit_on):
    one_pot = finish(river(sit_on), "C").view.auto_deal.timer.interval()
    seat, hands = sit_on("holdem", None, 2), ("As Ah", "Ks Kh", "Qs Qh")
    holding(seat, hands, "raise 10", "call 5", then="2c 7d 9h Jc 3s", stacks=(10, 20, 20))
    assert finish(seat, "C").view.auto_deal.timer.interval() > one_pot
