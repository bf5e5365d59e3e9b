"""Tournaments through the window: choosing one, its schedule, going out and the result."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from cardsuite.poker.session.formats import CashGame
from cardsuite.poker.session.options import GENERAL, TABLE_CHOICES, seats_of
from cardsuite.poker.ui.scene.description import stakes_lines
from cardsuite.poker.ui.solo import room
from tests.poker.games import ME, deal_to, script
from tests.poker.ui.seat import Key, Seat, cells
from tests.support import click, click_button, dialog, press

GAME = "no-limit-holdem"


def tile_of(window):
    return next(tile for tile in window.picker.tiles if tile.game.id == GAME)


@pytest.fixture
def enter(sit, monkeypatch):
    def enter(players):
        seat = sit(GAME)
        for choice, value in (("format", True), ("seats", players), ("speed", "fast")):
            click(getattr(seat.view.setup, choice).buttons[value])
        return seat

    monkeypatch.setattr(room, "LAST_LOOK", 0)
    return enter


def all_in_with(seat, *hands):
    """The first two seats, the player's among them, are all in, and the others fold."""
    solo = seat.view.solo
    solo.start(1)
    deal_to(solo.state, *hands, then="Kd 9h 5c 4s Jd")
    solo.state.big_blind = 1 if len(hands) > 2 else 0
    while solo.state.in_hand:
        action = solo.state.hand.view().allowed.actions()[-1 if solo.state.to_act < 2 else 0]
        script(solo.state, str(action), on_change=solo.record_change)
    seat.view.show_game()
    return seat


def test_three_clicks_start_a_nine_seat_tournament_and_the_picker_shows_it(launch, qtbot):
    click(tile_of(window := launch()))
    click_button(tile_of(window), "Tournament")
    click_button(window.view.bar, "Deal")
    seat = Seat(window, qtbot)
    assert (len(seat.state.hand.cards), seat.view.setup.isVisible()) == (9, False)
    assert list(seat.table.notes) == [
        "Level 1 · 9 of 9 left",
        "In 10 hands: 10 / 20",
        "Prizes 450 / 270 / 180",
    ]
    assert tile_of(launch()).standing.text == "Tournament · 1st of 9"


def test_the_choices_are_made_by_keyboard_and_remembered_for_each_format(sit, launch):
    seat = sit(GAME, opponents=3)
    setup = seat.view.setup
    for choice, key in ((setup.format, Key.Key_Right), (setup.seats, Key.Key_Left)):
        next(each for each in choice.buttons.values() if each.isChecked()).setFocus()
        press(seat.window, key)
    assert (len(seat.table.faces), "Prizes 400 / 240 / 160" in setup.terms.text()) == (8, True)
    click(setup.format.buttons[False])
    assert (len(seat.table.faces), setup.speed.isEnabled()) == (4, False)
    seat.keys(Key.Key_Return)
    assert (type(seat.state), seat.state.hands) == (CashGame, 1)
    assert launch().host.settings.get(TABLE_CHOICES[GAME]).tournament_seats == 8


def test_the_options_show_the_seats_of_the_format_and_leave_other_games_alone(enter):
    seat = enter(10)
    options = seat.options()
    assert options.opponents.count.value() == 10
    click_button(options, "OK")
    assert len(seat.state.cash) == 10
    assert not seat.window.host.settings.get(seats_of("holdem")[9].opponent).plays


def test_the_schedule_is_one_key_away(enter):
    (seat := enter(4)).keys("D")
    assert seat.table.notes_are_a_link
    seat.keys("L")
    rows = cells(dialog().table)
    assert (rows[0], rows[3]) == (["1", "1–5", "5 / 10", "–"], ["4", "16–20", "25 / 50", "5"])
    assert rows[-1][1].startswith("from")


def test_new_game_says_what_is_given_up_and_leads_to_the_empty_table(enter):
    (seat := enter(4)).keys("D", "N")
    state = seat.state
    assert any("in 4th place" in each.text() for each in dialog().findChildren(QLabel))
    click_button(dialog(), "Don’t Save")
    assert (state.places, seat.state.hands, seat.view.setup.isVisible()) == ({ME: 4}, 0, True)


def test_the_question_about_giving_up_comes_after_the_result_that_it_depends_on(enter):
    (seat := enter(3)).view.solo.start(1)
    deal_to(seat.state, "As Ah", "7c 2d", "3c 8d", then="Kd 9h 5c 4s Jd")
    seat.state.big_blind = 1
    script(seat.state, "raise 990", on_change=seat.view.solo.record_change)
    seat.view.show_game()
    seat.keys("C")
    seat.qtbot.waitUntil(lambda: not seat.state.in_hand)
    assert not seat.table.scene.over
    seat.keys("N")
    assert seat.table.scene.over
    assert any("in 2nd place" in each.text() for each in dialog().findChildren(QLabel))


def test_a_player_who_is_out_skips_to_the_result(enter, qtbot):
    seat = all_in_with(enter(4), "7c 2d", "As Ah", "3c 8d", "3d 8c")
    assert seat.buttons == ["New Game", "Watch", "Skip to the Result"]
    assert seat.view.bar.prompt.text() == seat.table.ending.headline == "You finish 4th of 4."
    seat.keys("K")
    qtbot.waitUntil(lambda: seat.view.result is not None, timeout=30_000)
    result = seat.view.result
    assert [(row[0], row[3]) for row in result.rows[:2]] == [("1st", "260"), ("2nd", "140")]
    assert (result.rows[3][1], result.isVisible()) == ("Stranger", True)
    seat.keys("V")
    review = seat.view.reviews.window
    own_last = review.hand.opened.recorded
    assert (own_last.hand.number, own_last.player) == (1, ME)
    assert seat.view.reviews.latest > 1
    review.close()
    seat.window.activateWindow()
    qtbot.waitUntil(seat.window.isActiveWindow)
    seat.keys("N")
    assert (QApplication.activeModalWidget(), seat.view.result) == (None, None)


def test_a_player_who_is_out_watches_to_the_end(enter, qtbot):
    seat = all_in_with(enter(3), "7c 2d", "As Ah", "3c 8d")
    seat.keys("W")
    assert (seat.buttons, seat.table.ending) == (["Stop Watching", "Skip to the Result"], None)
    seat.window.showMinimized()
    qtbot.waitUntil(lambda: seat.view.result is not None, timeout=60_000)
    assert seat.view.result.headline.text() == "You finish 3rd of 3."


def test_the_result_follows_the_last_showdown_outlasts_enter_and_gives_way(enter, qtbot):
    seat = enter(2)
    seat.window.host.settings.change(GENERAL, name="<b>Ann</b>")
    result = all_in_with(seat, "As Ah", "7c 2d").view.result
    assert (seat.table.ending.won, result.isVisible()) == (True, False)
    qtbot.waitUntil(result.isVisible)
    seat.keys(Key.Key_Return)
    assert (result.headline.text(), result.isVisible()) == ("You win the tournament!", True)
    assert result.rows[0] == ["1st", "<b>Ann</b>", "1", "200"]
    assert seat.table.rect().contains(result.box.geometry())
    seat.keys("D")
    assert (result.isVisible(), seat.buttons[1]) == (False, "Result")


def test_the_corner_keeps_both_blinds_in_a_hand_whose_small_blind_is_dead(enter):
    seat = all_in_with(enter(4), "As Ah", "7c 2d", "8c 3d", "8h 3h")
    seat.keys("D")
    seat.catch_up()
    assert seat.state.hand.variant.blinds == (10,)
    assert stakes_lines(seat.table.scene, ())[1] == "Blinds 5 / 10"
    assert "There is no small blind." in seat.table.log.toPlainText()
