"""Totals, the bank, progress, runs of days and resetting."""

import shutil
from datetime import date, timedelta

import pytest

from cardsuite.core.writer import Writer
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.session import saves
from cardsuite.patience.session.days import DayResult, longest_streak, streak
from cardsuite.patience.session.saves import Deal
from cardsuite.patience.session.statistics import (
    Statistics,
    Totals,
    reset,
    shares_won,
)
from tests.patience.session.playing import entry, win, write_log
from tests.patience.support import GAMES, WINS
from tests.support import ROOT

DAY = date(2026, 3, 1)
VEGAS = {"house_rules": ("klondike/vegas",)}


def statistics_of(store, id, *entries):
    write_log(store, id, entries)
    return Statistics.load(store, GAMES[id])


def test_totals_by_kind_leave_aided_games_out_of_every_record(store):
    statistics = statistics_of(
        store,
        "klondike",
        entry(1, True, seconds=100, score=600, grade="easy"),
        entry(2, True, seconds=201, score=500, grade="easy"),
        entry(3, True, seconds=5, moves=60, score=900, grade="hard", aided=True),
        entry(4, seconds=1, moves=1, score=40, day=DAY),
    )
    assert statistics.totals(()) == Totals(4, 3, 0, 2, 100, 100, 1, 150, 600)
    split = [statistics.totals((), kind)[:2] for kind in ("any", "easy", "hard", "day")]
    assert split == [(0, 0), (2, 2), (1, 1), (1, 0)]


@pytest.mark.parametrize(("id", "best"), [("golf", 3), ("tripeaks", 499), ("spider", 400)])
def test_the_best_score_is_the_lowest_in_golf_and_needs_a_win_in_spider(store, id, best):
    entries = entry(1, score=3), entry(2, score=499), entry(3, True, score=400)
    assert statistics_of(store, id, *entries).totals(()).best_score == best


def test_house_rules_that_the_game_has_lost_are_still_counted(store):
    ids = ("four-suits", "two-suits")
    statistics = statistics_of(store, "spider", entry(1, True, ids), entry(2, False, ("gone",)))
    assert [statistics.totals(each)[:2] for each in statistics.choices()] == [(1, 1), (1, 0)]
    assert not any(map(statistics.can_play, statistics.choices()))


def test_the_bank_pays_for_each_deal_once_it_is_begun(open_session):
    session = open_session(number=7, **VEGAS)
    assert session.totals().bank == 0
    session.play([DRAW])
    session.restart()
    session.play([DRAW])
    session.deal(number := WINS["klondike"][0])
    assert session.totals()[-2:] == (-52, -52)
    for move in WINS["klondike"][1][:10]:
        session.play([move])
    assert session.position.cards_home == 1
    assert open_session(**VEGAS).totals()[-2:] == (-52, -99)
    open_session(number=number + 1, **VEGAS)
    assert open_session(**VEGAS).totals()[-2:] == (-47, -99)
    assert open_session(number=9).totals().bank is None


def test_the_log_is_not_written_after_every_move(open_session, monkeypatch):
    session, written = open_session(number=WINS["klondike"][0]), []
    monkeypatch.setattr(Writer, "write", lambda _, path, __: written.append(path.parent.name))
    for move in WINS["klondike"][1]:
        session.play([move])
    assert written.count("statistics") == 2


def test_aid_stays_with_a_deal_that_is_played_again_much_later(open_session):
    (session := open_session(number=7)).play([DRAW])
    session.note_aid()
    for number in (8, 9):
        session.deal(number)
        session.play([DRAW])
    session = open_session(number=7)
    assert session.attempt.aided
    session.start(Deal(7, grade="easy"), by_chance=True)
    assert not session.attempt.aided


def test_a_past_deal_waits_with_its_own_house_rules(open_session):
    (session := open_session()).start(deal := Deal(7, ("turn-three",), "hard"))
    session.play([DRAW])
    session.start(deal)
    assert open_session().attempt.deal == deal


@pytest.mark.parametrize("is_open", [False, True])
def test_a_reset_does_not_bring_back_the_win_on_the_table(open_session, new_store, is_open):
    win(open_session("westcliff"))
    win(session := open_session(), day=DAY)
    session.reset() if is_open else reset(new_store(), session.game)
    assert open_session().statistics().played_and_won() == (0, 0)
    assert open_session("westcliff").totals().won == 1


def test_a_game_under_way_outlives_a_reset_and_is_the_first_to_count(open_session):
    number, moves = WINS["klondike"]
    win(session := open_session())
    session.deal(number)
    session.play(moves[:5])
    session.reset()
    (session := open_session()).play(moves[5:])
    assert session.totals()[:3] == (1, 1, 1)


def test_the_share_won_looks_back_over_a_span():
    assert shares_won([True, False, False, True, True], 2) == [1, 0.5, 0, 0.5, 1]


@pytest.mark.parametrize(
    ("days", "runs"),
    [
        ("", (0, 0)),
        ("WWW.WW", (2, 3)),
        ("WW.", (2, 2)),
        ("WW..", (0, 2)),
        ("WWlW", (1, 2)),
        ("WaW", (2, 2)),
        ("W.a", (0, 1)),
    ],
)
def test_streaks_of_days(store, days, runs):
    """The last is today: won, won with aid, lost, or not played."""
    kinds = {"W": {"won": True}, "a": {"won": True, "aided": True}, "l": {}}
    marked = [(DAY - timedelta(n), k) for n, k in enumerate(days[::-1]) if k in kinds]
    played = [entry(1, day=day, **kinds[k]) for day, k in marked]
    tomorrow = entry(1, True, day=DAY + timedelta(1))
    games = [
        statistics_of(store, "golf", *played[::2], tomorrow).days(),
        statistics_of(store, "yukon", *played[1::2]).days(),
    ]
    assert (streak(games, DAY), longest_streak(games, DAY)) == runs


def test_a_day_keeps_its_best_attempt(store):
    best = entry(1, True, day=DAY, seconds=50)
    others = entry(1, True, day=DAY, aided=True, seconds=9), entry(1, day=DAY), entry(2, True)
    days = statistics_of(store, "klondike", best, *others).days()
    assert (days.on(DAY), days.on(DAY - timedelta(1))) == (DayResult.WON, DayResult.UNPLAYED)


def test_the_sample_of_format_3_opens_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/patience-3", home)
    current, left = saves.load(store, GAMES["klondike"])
    assert (current.deal, current.history.moves) == (Deal(9, ("vegas",), day=DAY), 2)
    assert (left.deal, left.counts) == (Deal(5, grade="easy"), False)
    statistics = Statistics.load(store, GAMES["klondike"])
    assert statistics.totals((), "hard") == Totals(1, 1, 1, 1, 202, 122, 0, 202, 615)
    assert statistics.bank(("vegas",)) == -37 - 52
    assert statistics.days().on(DAY) == DayResult.BEGUN
    assert statistics.read_entries(())[0].played == date(2026, 2, 27)
    assert reports == []
