"""The painted table and its log."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsuite.core.cards import parse_cards
from cardsuite.poker.names import game_name
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.events import Acted, BettingEnded
from cardsuite.poker.rules.ranking import arranged
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.scene.commentary import names_of, seat_label
from cardsuite.poker.ui.scene.results import results_by_pot
from cardsuite.poker.ui.table import banners
from cardsuite.poker.ui.table import table as table_module
from cardsuite.poker.ui.table.log import MOST_LINES
from cardsuite.table.host import SUITE
from tests.poker.games import (
    ME,
    deal_to,
    script,
)
from tests.poker.ui.seat import Key, facing_a_called_bet, holding, last_hand, play_hand


def test_show_all_hands_and_sorting_are_toggled_in_every_phase(sit_draw):
    seat = sit_draw(2, opponents=2, redeal=False)
    settings, scene, phases = seat.window.host.settings, seat.table.scene, set()
    while not scene.over:
        for on in (True, False):
            settings.change(GENERAL, show_all_hands=on, sort_as_dealt=on)
            seat.view.options_changed()
            scene = seat.table.scene
            seen = [s for n, s in scene.seats.items() if on or n == ME or s.shown]
            assert seat.face_up() == {card for each in seen for card in each.cards}
            if on or scene.seats[ME].sorted:
                assert seat.table.own_cards() == arranged(seat.table.own_cards())
        phases.add((len(seat.table.own_cards()), scene.seats[ME].drew))
        if not seat.view.playback.idle:
            seat.step()
        else:
            seat.keys(*["5"] * seat.table.discarding, Key.Key_Return)
    assert {(3, None), (5, None), (4, 1), (5, 1)} <= phases


def test_showing_or_hiding_all_hands_turns_the_cards_over_where_they_lie(sit_draw, qtbot):
    seat = sit_draw(opponents=1, animate=True)
    seat.hold("As Jh 9d 4c 3d", "bet 10", "call 10", "discard", "discard 2s")
    for on in (True, False):
        qtbot.waitUntil(lambda: not seat.table.moving)
        seat.window.host.settings.change(GENERAL, show_all_hands=on)
        seat.view.options_changed()
        moving = [sprite for sprite in seat.table.sprites.values() if sprite.moving]
        assert {sprite.card for sprite in moving} == set(seat.state.hand.cards[1])
        assert all(s.pose.y == s.rest.y and s.pose.face != s.rest.face == on for s in moving)
    seat.keys("C")
    while seat.state.in_hand or not seat.view.playback.idle:
        seat.catch_up()
        seat.keys("F")
    seat.keys("D")
    seat.catch_up()
    assert {card for card in seat.table.sprites if card.face} == set(seat.state.hand.cards[ME])


def test_no_hidden_card_reaches_the_table(sit_draw):
    seat = facing_a_called_bet(sit_draw)
    assert {card for card in seat.table.sprites if card.face} == set(seat.state.hand.cards[ME])


def test_cards_that_lie_face_down_are_never_sorted(sit_draw):
    seat = sit_draw(opponents=1, general={"sort_as_dealt": True})
    seat.view.solo.start(1)
    deal_to(seat.state, "As Jh 9d 4c 3d", "2s Qs 7d Qh 8c")
    script(seat.view.solo.state, "bet 10", "call 10", on_change=seat.view.solo.record_change)
    seat.view.show_game()
    assert [card.number for card in seat.table.held(1)] == [1, 3, 5, 7, 9]
    seat.keys("D")
    seat.catch_up()
    held = seat.table.held(1)
    assert (list(held), [card.face for card in held]) == (sorted(held), [None] * 5)


@pytest.mark.parametrize("leave", [False, True])
def test_winning_the_game_is_celebrated_until_a_key_or_leaving(sit_draw, qtbot, monkeypatch, leave):
    monkeypatch.setattr(table_module, "_LAST_LOOK", 0)
    seat = last_hand(sit_draw, "As Ah Ad 4c 3d", animate=True)
    seat.keys("C")
    seat.catch_up()
    qtbot.waitUntil(lambda: seat.table.celebration is not None)
    if leave:
        seat.window.open_picker()
    else:
        seat.keys(Key.Key_Space)
    assert seat.table.celebration is None


def test_the_log_shows_its_last_line_when_the_window_shrinks(sit_draw, qtbot):
    seat = sit_draw(1)
    while not seat.table.scene.over:
        seat.catch_up()
        seat.keys("D" if seat.table.discarding else "C")
    seat.window.resize(640, 480)
    qtbot.wait(20)
    scroll = seat.table.log.verticalScrollBar()
    assert scroll.value() == scroll.maximum() > 0


def test_a_name_written_from_right_to_left_does_not_turn_the_log_round(sit_draw):
    seat = sit_draw(opponents=1, general={"name": "שרה"}).hold("As Jh 9d 4c 3d")
    seat.keys("C")
    assert seat.table.log.document().lastBlock().textDirection() == Qt.LayoutDirection.LeftToRight


def test_side_pots_chances_and_the_five_that_win_are_shown(sit, qtbot):
    hands, board = ("As Ah", "Ks Kh", "Qs Qh"), "2c 7d 9h Jc 3s"
    actions = "raise 10", "call 5"
    seat = holding(sit("holdem", opponents=2), hands, *actions, then=board, stacks=(10, 20, 20))
    seat.keys("C")
    while not seat.table.scene.board:
        seat.step()
    seat.view.playback._timer.stop()
    scene = seat.table.scene
    assert scene.pots == (30, 20)
    qtbot.waitUntil(lambda: 0.8 < (scene.seats[ME].chance or 0) < 0.9)
    assert "% to win" in seat_label(scene, ME)
    seat.step()
    seat.catch_up()
    assert scene.winning == set(parse_cards("As Ah Jc 9h 7d"))
    assert [each.won for each in scene.seats.values()] == [30, 20, None]


def test_a_screen_reader_finds_the_seats_but_no_hidden_card(sit):
    seat = holding(sit("seven-stud"), ("As Ah 2c", "Ks Kh 9d"))
    table = QAccessible.queryAccessibleInterface(seat.table)

    def names(part):
        return [part.child(n).text(QAccessible.Text.Name) for n in range(part.childCount())]

    assert names(table)[0] == "Stranger has 998, to act" and "Pot 4" in names(table)
    assert names(table.child(1)) == ["Face down", "Face down", "Nine of Diamonds"]


def test_the_last_card_of_stud_covers_none_of_an_opponents_up_cards(sit):
    hands = "As 2d 3c 7h 9d Jc Kh", "Qh Qd 4c 4d 8h Tc 6d"
    seat = holding(sit("seven-stud"), hands, "bring-in 3", "call 3", *["check"] * 6)
    row = [sprite.rest for sprite in seat.table.shown() if sprite.pile == 1]
    assert [pose.face for pose in row] == [0, 0, 0, 1, 1, 1, 1]
    assert not any(a.rect.intersects(b.rect) for a, b in pairwise(row[3:]))


def test_cards_are_dealt_and_folded_clear_of_the_pot_and_the_board(sit):
    table = holding(sit("holdem"), ("7c 2d", "As Ah")).table
    away = [sprite.rest.rect for sprite in table.sprites.values() if sprite not in table.shown()]
    assert away and not any(map((table.seating.pots | table.seating.board).intersects, away))


def test_the_spade_that_wins_half_is_named(sit):
    hands = "As 2d 3c 7h 9d Jc Kh", "Qh Qd 4c 4d 8h Tc 6d"
    seat = holding(sit("chicago-high"), hands, "bring-in 3", "call 3", *["check"] * 8)
    assert (seat_label(seat.table.scene, 0), seat_label(seat.table.scene, 1)) == (
        "A♠ +5",
        "Two Pair +5",
    )


def figures_on(table):
    return [heap.text for heap in table.money.heaps(table.seating, table.scene)]


def test_bets_are_swept_in_and_then_the_table_comes_to_rest(sit, qtbot):
    seat = holding(sit("holdem", opponents=2), ("As Ah", "Ks Kh", "Qs Qh"), "raise 10")
    table, scene = seat.table, seat.table.scene
    seat.window.host.settings.change(SUITE, animate=True)
    assert figures_on(table) == ["5", "10", "20", "Total pot 35"]
    calls = [Acted(seat, 0, Action("call", owed), owed) for seat, owed in enumerate((15, 10))]
    for step in (*calls, BettingEnded(0)):
        scene.follow(step)
        table.show_scene()
        assert table.money.slides and "Pot 60" not in figures_on(table)
        qtbot.waitUntil(lambda: not table.moving)
    assert figures_on(table) == ["Pot 60"]


def test_the_players_cards_stay_in_sight_after_a_fold_and_no_others(sit):
    seat = holding(sit("holdem"), ("7c 2d", "As Ah"), "raise 10", "fold")
    assert {sprite.card for sprite in seat.table.shown() if sprite.rest.face} == set(
        parse_cards("7c 2d")
    )
    assert len(seat.table.shown()) == 4
    (banner,) = seat.table.banners()
    assert banner.lines[0][0].text.endswith("wins 20 uncontested")


def three_pots_in_halves(sit, size):
    hands = "As 2s Kd Kc", "Ah 3h Qd Qc", "Ad 4d Jd Jc", "9s 9h Td Tc"
    seat = sit("omaha-hi-lo", opponents=3)
    seat.window.resize(*size)
    board = "5c 6d 8h Kh 9d"
    return holding(seat, hands, "raise 3", "call 10", then=board, stacks=(4, 7, 10, 10)).table


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_every_pot_and_half_is_told_in_the_largest_words_and_covers_no_card(sit, size):
    table = three_pots_in_halves(sit, size)
    assert len(table.scene.awards) == 6
    cards, told = [sprite.rest.rect for sprite in table.shown()], []
    assert table.banners() and table.news.pot == 0
    for _ in table.news.pages:
        table.news.turn_page()
        for banner in table.banners():
            assert banner.size > table.seating.text_size(16)
            assert not any(map(banner.rect.intersects, cards))
            told += [line.text.replace("\n", " ") for line, _ in banner.lines]
    assert told == [line.text for line in results_by_pot(table.scene, names_of(table.faces))]


def test_a_long_result_turns_its_own_pages(sit, qtbot, monkeypatch):
    monkeypatch.setattr(banners, "PAGE_TIME", 10)
    table = three_pots_in_halves(sit, (640, 480))
    first = table.banners()
    qtbot.waitUntil(lambda: table.banners() != first)


def test_a_banner_never_hides_the_button(sit):
    seating = sit("omaha-hi-lo", opponents=9).table.seating
    rooms = [seating.result, seating.ending, seating.middle]
    assert any(at.marker.intersects(room) for at in seating.seats.values() for room in rooms)
    for at in seating.seats.values():
        assert not any(map(at.marker_clear_of(rooms).intersects, rooms))


def test_the_words_over_the_players_cards_are_painted_once_they_rest(sit, qtbot):
    seat = holding(sit("seven-stud"), ("As Ah 2c", "Ks Kh 9d"))
    table, painted = seat.table, []
    seat.window.host.settings.change(SUITE, animate=True)
    table.mark(table.own_cards()[:1])
    qtbot.wait(30)
    own = table.seating.seats[ME].hand.toRect()
    table.update = lambda area=None: (
        table.moving and painted.append((any(sprite.moving for sprite in table.shown()), area))
    )
    qtbot.waitUntil(lambda: not table.moving)
    assert any(area.contains(own) for moving, area in painted if area and not moving)


def test_the_log_runs_on_and_tells_nothing_twice(sit):
    seat = sit("holdem", 1)
    play_hand(seat)
    seat.keys("D")
    seat.catch_up()
    before = seat.table.log.toPlainText()
    assert [line for line in before.splitlines() if line.startswith("Hand ")] == [
        "Hand 1",
        "Hand 2",
    ]
    seat.window.host.settings.change(GENERAL, show_all_hands=True)
    seat.view.options_changed()
    assert seat.table.log.toPlainText() == before
    for _ in range(MOST_LINES):
        seat.table.log.add("More")
    assert seat.table.log.blockCount() == MOST_LINES


def test_dealers_choice_announces_its_game_and_keeps_its_seats(sit):
    seat = sit("dealers-choice", 2, opponents=5)
    table = seat.table
    seat.step_until(lambda: table.scene.opening)
    (banner,) = table.banners()
    assert banner.lines[0][0].text.endswith(f"chooses {game_name(table.scene.variant.id)}")
    before = table.seating
    for game in ("omaha", "razz", "five-draw"):
        table.scene.variant = variant_of(game)
        table.show_scene()
        assert table.seating == before


def test_a_right_click_names_the_seat(sit, qtbot):
    table = sit("holdem", 1).table
    point = table.seating.seats[1].face.center().toPoint()
    with qtbot.waitSignal(table.seat_menu_requested) as asked:
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, table.mapToGlobal(point))
        QApplication.sendEvent(table, event)
    assert asked.args[0] == 1


def test_the_log_can_be_read_back_while_play_goes_on(sit):
    log = sit("holdem", 1).table.log
    scroll = log.verticalScrollBar()
    for _ in range(30):
        log.add("Earlier")
    QTest.mouseClick(scroll, Qt.MouseButton.LeftButton, pos=QPoint(2, 2))
    read_at = scroll.value()
    log.add("Later")
    assert scroll.value() == read_at < scroll.maximum() - 1
    QApplication.sendEvent(log, QEvent(QEvent.Type.Leave))
    assert scroll.value() == scroll.maximum()
