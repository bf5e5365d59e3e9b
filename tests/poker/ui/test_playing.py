"""Whole hands and games, played through the window."""

import shlex
import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

from cardsuite.poker.session.formats import TABLES
from cardsuite.poker.session.players import Player
from tests.poker.games import (
    ME,
)
from tests.poker.ui.seat import cells, facing_a_called_bet, holding, play_hand
from tests.support import (
    click,
    click_button,
    dialog,
    notice,
)


def test_a_whole_game_is_played_with_the_mouse(sit_draw, qtbot, hurry):
    seat = sit_draw(opponents=2, cash=150, ante=25, animate=True)
    assert seat.buttons == ["Saved Games", "Options", "New Game"]
    click_button(seat.view.bar, "New Game")
    for _ in range(2000):
        qtbot.waitUntil(lambda: seat.view.playback.idle)
        assert sum(s.cash for s in seat.table.scene.seats.values()) + seat.table.scene.pot == 450
        assert f"Hand {seat.state.hands} " in seat.window.windowTitle()
        if seat.state.finished:
            break
        if seat.table.discarding:
            seat.click_card(4)
        assert set(seat.table.own_cards()) <= seat.face_up()
        click(seat.view.bar.buttons[-1])
    assert seat.state.finished
    assert seat.buttons[-2:] == ["Quit", "New Game"]
    assert ("WinGame" if ME in seat.state.seated else "LoseGame") in seat.sounds


def test_after_folding_one_key_skips_to_the_end(sit_draw):
    seat = facing_a_called_bet(sit_draw)
    seat.keys("F", "K")
    seat.qtbot.waitUntil(lambda: not seat.state.in_hand)
    assert "wins" in seat.table.log.toPlainText().splitlines()[-1]
    assert seat.buttons == ["Watch", "Review", "Deal"]


def test_the_session_plays_on_while_the_table_stands_still(sit_draw, qtbot):
    seat = facing_a_called_bet(sit_draw)
    seat.keys("T", "F")
    seat.view.playback._timer.start(10**6)
    qtbot.waitUntil(lambda: not seat.state.in_hand)
    assert (seat.table.scene.over, seat.view.status.in_hand) == (False, True)
    assert (seat.buttons, seat.view.reviews.has_hands) == (["Skip to the End"], False)
    assert [row[0] for row in cells(seat.view.stats.players.money)] == ["1,000"] * 3


@pytest.mark.parametrize(("seed", "game"), list(enumerate(TABLES, 1)))
def test_every_game_is_played_with_the_mouse(sit, game, seed):
    seat = sit(game, seed, opponents=seed % 7 + 1)
    money = sum(seat.state.cash.values())
    for _ in range(2):
        if QApplication.activeModalWidget():
            click_button(dialog(), "8   Omaha")
        play_hand(seat)
        scene, hand = seat.table.scene, seat.state.hand
        assert sum(each.cash for each in scene.seats.values()) + scene.pot == money
        shown = [n for n, each in scene.seats.items() if each.shown is not None or n == ME]
        seen = {card for n in shown for card in scene.seats[n].cards}
        seen |= {*hand.board, *(card for n in hand.live for card in hand.up[n])}
        assert seat.face_up() == seen
        assert not seat.table.grab().isNull()
        click_button(seat.view.bar, "Deal")
    assert seat.state.stats[ME].played == 2


def test_opponents_think_off_the_interface_thread(sit, monkeypatch):
    threads, choose = set(), Player.choose
    monkeypatch.setattr(
        Player, "choose", lambda *given: threads.add(threading.current_thread()) or choose(*given)
    )
    play_hand(sit("holdem", 2, opponents=3, skill="expert"))
    assert threads and threading.main_thread() not in threads


def test_a_program_that_answers_nonsense_folds_and_the_player_is_told(sit, qtbot):
    script = "import json, sys\nfor _ in sys.stdin: print(json.dumps({'action': 'x'}), flush=True)"
    command = shlex.join([sys.executable, "-c", script])
    seat = holding(sit("holdem", skill="program", command=command), ("As Ah", "Ks Kh"))
    seat.catch_up()
    assert [str(action) for action in seat.state.hand.actions] == ["fold"]
    qtbot.waitUntil(lambda: seat.state.opponents[1].name in notice(seat.window))
    assert seat.buttons[-1] == "Deal"
