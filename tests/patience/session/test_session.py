"""Saving, resuming, the clock and the statistics."""

import json
import random
import shutil
import subprocess
import sys
import time
from datetime import date

import pytest

from cardsuite.core.settings import Settings
from cardsuite.decks.locations import DECK_SETTINGS
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.session import saves
from cardsuite.patience.session.saves import Deal
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import Statistics, Totals
from cardsuite.table.host import SUITE
from tests.patience.session.playing import win
from tests.patience.support import GAMES, WINS, dealt
from tests.support import ROOT


def test_redo_and_restart_give_the_same_cards_after_resuming_too(open_session):
    number, moves = WINS["klondike"]
    first = open_session(number=number)
    positions = [first.position] + [first.play([move])[0] for move in moves[:20]]
    for _ in range(8):
        first.undo()
    second = open_session()
    assert second.position == positions[12]
    for expected in positions[13:]:
        second.redo()
        assert second.position == expected
    for expected in reversed(positions[:-1]):
        second.undo()
        assert second.position == expected
    second.redo()
    second.restart()
    assert open_session().position == dealt("klondike", number)


def test_a_game_left_by_mistake_is_reopened_with_its_streak(open_session):
    win(session := open_session())
    session.deal(7)
    session.play([DRAW])
    left = session.position
    session.deal()
    session.deal()
    assert session.totals().streak == 0
    session = open_session()
    session.reopen()
    assert (session.position, session.abandoned) == (left, None)
    assert session.totals()[:3] == (2, 1, 1)


def test_asking_for_the_deal_under_way_resumes_it_and_another_keeps_it(open_session):
    open_session(number=7).play([DRAW])
    assert open_session(number=7).history.moves == 1
    other = open_session(number=8)
    assert (other.attempt.number, other.abandoned.number) == (8, 7)


def test_aid_is_not_shed_by_dealing_the_same_number_again(open_session):
    (session := open_session(number=7)).note_aid()
    session.deal(7)
    assert open_session().attempt.aided
    session.deal(8)
    assert not session.attempt.aided


def test_an_unplayed_deal_of_the_day_waits_whatever_the_house_rules(open_session):
    open_session().start(deal := Deal(7, day=date(2026, 3, 1)))
    assert open_session(house_rules=("klondike/turn-three",)).attempt.deal == deal


def test_statistics(open_session, clock):
    session, (number, moves) = open_session(), WINS["klondike"]
    assert session.totals() == Totals()
    session.run_clock(True)
    for seconds in (2, 1, 3):
        session.deal(number)
        for move in moves:
            session.play([move])
            clock.seconds += seconds
    session.undo()
    session.redo()
    session.deal()
    session.play([DRAW])
    session.restart()
    session.play([DRAW])
    win(session := open_session())
    assert session.totals()[:4] == (5, 4, 1, 3)
    assert session.totals().fewest_moves == len(moves)


def test_the_clock_runs_only_while_a_begun_game_is_attended(open_session, clock):
    session, (number, moves) = open_session(), WINS["klondike"]
    session.deal(number)
    session.run_clock(True)
    clock.seconds += 100
    session.play(moves[:1])
    clock.seconds += 5
    session.run_clock(False)
    clock.seconds += 100
    session = open_session()
    session.run_clock(True)
    clock.seconds += 2
    session.play(moves[1:])
    clock.seconds += 100
    assert (session.milliseconds, session.totals().best_seconds) == (7000, 7)


def test_house_rules_stay_with_the_save_and_are_counted_apart(open_session, new_store):
    open_session(house_rules=("klondike/turn-three", "westcliff/any-gap")).play([DRAW])
    session = open_session()
    assert (session.attempt.house_rules, len(session.position.waste)) == (("turn-three",), 3)
    win(session)
    statistics = Statistics.load(new_store(), GAMES["klondike"])
    assert {ids: statistics.totals(ids)[:2] for ids in statistics.choices()} == {
        ("turn-three",): (1, 0),
        (): (1, 1),
    }


@pytest.mark.parametrize(
    "damage",
    [{"steps": ["Kh-f"]}, {"deal": 0}, {"done": 9}, {"house_rules": ["x"]}, {"steps": [1]}],
)
def test_a_damaged_save_leaves_the_statistics_and_other_games(
    open_session, new_store, home, reports, damage
):
    open_session("westcliff").play([DRAW])
    win(session := open_session())
    session.deal()
    new_store()
    path = home / "saves/klondike.json"
    document = json.loads(path.read_text())
    document["current"] |= damage
    path.write_text(json.dumps(document))
    assert open_session().totals().won == 1
    assert open_session("westcliff").history.moves == 1
    (report,) = reports
    assert "klondike.json is damaged" in report
    assert json.loads(path.with_name("klondike.json.damaged-1").read_text()) == document


PLAYER = """
from cardsuite.core.folders import player_folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.session.session import Session
from cardsuite.patience.variants.klondike import KLONDIKE

store = Store(player_folders(), print)
session = Session(KLONDIKE, store, Settings(store))
while True:
    session.play([DRAW])
    store.flush()
    print(session.history.done, flush=True)
"""


def test_a_kill_loses_at_most_the_move_under_way(open_session, reports):
    chance = random.Random(1)
    for _ in range(8):
        with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE) as player:
            first = player.stdout.readline()
            time.sleep(chance.uniform(0, 0.03))
            player.kill()
            made = int((first + player.stdout.read()).split()[-1])
        session = open_session()
        assert session.history.done in (made, made + 1)
        assert session.totals().played == 1
    assert reports == []


def test_the_samples_of_format_1_open_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/format-1", home)
    settings = Settings(store)
    assert settings.get(OPTIONS) == Options(
        name="Zoë",
        hints=2,
        drag="outline",
        click_to_move=True,
        turn_up=False,
        send_home=False,
        celebrate=False,
        house_rules=("klondike/turn-three",),
        inverse_hints=False,
        verdict=True,
        deals="hard",
    )
    assert settings.get(SUITE)[:4] == ("dark", False, "whitehead", "klondike")
    assert settings.get(DECK_SETTINGS) == (
        "player/mine.bmp",
        ("mine.bmp",),
        "faces/large-index",
        "#274b86",
        "gimp -n",
    )
    session = Session(GAMES["klondike"], store, settings)
    assert (session.attempt.number, session.milliseconds, session.attempt.aided) == (9, 61500, True)
    assert session.history.written == ["draw", "draw", "draw"]
    assert (session.history.done, len(session.position.waste)) == (2, 6)
    assert (session.abandoned.number, session.abandoned.history.moves) == (5, 1)
    assert session.statistics().totals(()) == Totals(2, 1, 0, 1, 185, 121, average_seconds=185)
    assert session.totals() == Totals(1)
    assert reports == []


def test_a_restarted_game_resumes_with_house_rules_that_were_not_kept(open_session):
    first = open_session(number=7, house_rules=("klondike/turn-three",))
    first.play([DRAW])
    first.restart()
    assert open_session().position == dealt("klondike", 7, ["turn-three"])


def test_the_sample_of_format_2_opens_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/patience-2", home)
    shown, left = saves.load(store, GAMES["klondike"])
    assert (shown.history.position.won, shown.played_out, shown.won) == (True, True, False)
    assert (left.number, left.played_out) == (5, False)
    assert Statistics.load(store, GAMES["klondike"]).totals(()) == Totals(3, 2, 0, 1, aided=2)
    assert reports == []


def test_a_streak_of_format_1_keeps_its_aided_wins(home, open_session):
    shutil.copytree(ROOT / "tests/samples/format-1/statistics", home / "statistics")
    path = home / "statistics/klondike.json"
    path.write_text(path.read_text().replace('"aided": false', '"aided": true'))
    open_session().play([DRAW])
    assert open_session().totals()[:7] == (3, 1, 0, 1, None, None, 1)


def test_an_aided_win_neither_lengthens_nor_ends_a_streak(open_session):
    win(session := open_session())
    session.note_aid()  # Too late to matter.
    number, moves = WINS["klondike"]
    session.deal(number)
    session.note_aid()
    session.play(moves)
    assert session.totals()[:7] == (2, 2, 1, 1, 0, len(moves), 1)


def test_a_game_that_the_solver_finishes_is_no_win_whatever_follows(open_session):
    number, moves = WINS["klondike"]
    (session := open_session(number=number)).note_aid()
    session.play(moves, by_solver=True)
    session.undo()
    session = open_session()
    session.redo()
    assert session.position.won
    assert session.totals() == open_session().totals() == Totals(played=1)


def test_a_deal_that_was_shown_can_be_restarted_and_won_with_aid(open_session):
    number, moves = WINS["klondike"]
    (session := open_session(number=number)).note_aid()
    session.play(moves, by_solver=True)
    session.restart()
    session.play(moves)
    assert session.totals() == Totals(played=1, won=1, aided=1)


def test_a_game_that_was_won_stays_won_when_the_solver_shows_its_end_again(open_session):
    win(session := open_session())
    totals = session.totals()
    session.undo(session.history.done)
    assert not session.aid_would_count
    session.play(WINS["klondike"][1], by_solver=True)
    assert (session.attempt.won, session.totals()) == (True, totals)
