"""A long record: older entries go to archive files, and every answer stays the same."""

import json
import random
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from cardsuite.core.folders import Folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.session import archive, attempt_log, saves
from cardsuite.patience.session.attempt_log import AttemptLog
from cardsuite.patience.session.days import DayResult
from cardsuite.patience.session.saves import Deal
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import Statistics, Totals
from cardsuite.patience.session.today import todays_deals
from tests.patience.session.playing import entry, win, write_log
from tests.patience.support import GAMES, WINS
from tests.support import ROOT

KLONDIKE, TODAY = GAMES["klondike"], date.today()
ARCHIVE = "statistics/archive/klondike"


@pytest.fixture
def small_files(monkeypatch):
    for name, count in (("KEPT", 1), ("FEWEST_IN_A_FILE", 2), ("MOST_IN_A_FILE", 3)):
        monkeypatch.setattr(attempt_log, name, count)


def answers(statistics):
    kinds = (None, "any", "easy", "day")
    totals = [statistics.totals(ids, kind) for ids in statistics.choices() for kind in kinds]
    return totals, statistics.days(), list(map(statistics.read_entries, statistics.choices()))


def made_up(count):
    chance = random.Random(1)
    for n in range(1, count + 1):
        yield entry(
            n,
            chance.random() < 0.6,
            chance.choice([(), ("vegas",)]),
            seconds=chance.randrange(1000),
            aided=chance.random() < 0.2,
            score=chance.randrange(-52, 700),
            grade=chance.choice(["", "easy"]),
            day=chance.choice([None, TODAY - timedelta(chance.randrange(900))]),
        )


def test_the_picker_archives_a_long_file_and_no_figure_changes(new_store, home):
    write_log(store := new_store(), "klondike", made_up(2500))
    before = answers(Statistics.load(store, KLONDIKE))
    assert KLONDIKE.standing(store).text.endswith("won of 2500")
    assert answers(Statistics.load(new_store(), KLONDIKE)) == before
    assert len(json.loads((home / "statistics/klondike.json").read_text())["attempts"]) == 20


def test_play_and_the_picker_read_no_archive_file(new_store, open_session, monkeypatch):
    write_log(store := new_store(), "klondike", made_up(300))
    KLONDIKE.standing(store)
    read, read_bytes = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    open_session().play([DRAW])
    win(session := open_session())
    assert session.totals().played > 100
    KLONDIKE.standing(new_store())
    todays_deals(new_store(), ["klondike"])
    assert {path.parent.name for path in read} >= {"statistics"}
    assert "klondike" not in {path.parent.name for path in read}


def test_aid_and_the_days_deal_are_found_in_the_archive(new_store, open_session):
    old = entry(77, day=TODAY), entry(78, aided=True)
    write_log(store := new_store(), "klondike", [*old, *(entry(7800) for _ in range(200))])
    assert [open_session(number=n).attempt.aided for n in (7, 77, 78)] == [False, False, True]
    log = AttemptLog(store := new_store(), KLONDIKE)
    assert (log.days_deal(TODAY, ()), log.days_deal(TODAY, ("vegas",))) == (77, None)
    assert (log.has_played(78, ()), log.has_played(7, ())) == (True, False)
    assert todays_deals(store, ["klondike"]).results == {"klondike": DayResult.BEGUN}


def test_todays_deals_and_the_streak_over_all_games(store):
    write_log(store, "golf", [entry(1, True, day=TODAY - timedelta(n)) for n in (1, 2, 4)])
    write_log(store, "yukon", [entry(1, day=TODAY), entry(1, True, day=TODAY)])
    results = {"golf": DayResult.UNPLAYED, "yukon": DayResult.WON, "spider": DayResult.UNPLAYED}
    assert todays_deals(store, results) == (results, 3)


def test_an_archived_game_that_is_reopened_mends_the_streak(small_files, open_session):
    number, moves = WINS["klondike"]
    win(session := open_session())
    win(session)
    win(session)
    session.deal(number)
    session.play(moves[:5])
    for _ in range(6):
        win(session)
    assert session.totals()[:4] == (10, 9, 6, 6)
    (session := open_session()).reopen()
    assert session.totals()[:4] == open_session().totals()[:4] == (10, 9, 9, 9)
    (session := open_session()).play(moves[5:])
    assert session.totals()[:4] == open_session().totals()[:4] == (10, 10, 10, 10)
    assert len(open_session().statistics().read_entries(())) == 10


def test_a_file_of_an_archived_game_goes_on_as_that_game(small_files, open_session, tmp_path):
    number, moves = WINS["klondike"]
    (session := open_session(number=number)).play(moves[:5])
    saves.write(path := tmp_path / "game.cardsuite", KLONDIKE, session.attempt.document())
    for _ in range(8):
        session.deal()
        session.play([DRAW])
    session.open_file(path)
    session.play(moves[5:])
    assert open_session().totals()[:2] == (9, 1)


def test_a_kill_between_archiving_and_shortening_counts_nothing_twice(new_store, home):
    write_log(store := new_store(), "klondike", made_up(300))
    before, path = answers(Statistics.load(store, KLONDIKE)), home / "statistics/klondike.json"
    long = path.read_bytes()
    KLONDIKE.standing(store)
    store.flush()
    path.write_bytes(long)
    KLONDIKE.standing(new_store())
    assert answers(Statistics.load(new_store(), KLONDIKE)) == before


def test_entries_that_cannot_be_archived_stay(new_store, open_session, monkeypatch):
    def refuse(*_):
        raise OSError

    monkeypatch.setattr(archive, "write_whole", refuse)
    write_log(new_store(), "klondike", (entry(1) for _ in range(300)))
    win(open_session())
    assert len(open_session().statistics().read_entries(())) == 301


@pytest.mark.parametrize(
    ("damaged", "played", "listed"),
    [("statistics/klondike.json", 280, 280), (f"{ARCHIVE}/0.json", 300, 20)],
)
def test_a_damaged_file_costs_only_its_own_entries(
    new_store, open_session, home, reports, damaged, played, listed
):
    write_log(store := new_store(), "klondike", (entry(1) for _ in range(300)))
    KLONDIKE.standing(store)
    store.flush()
    (home / damaged).write_text("{")
    statistics = open_session().statistics()
    assert (statistics.totals(()).played, len(statistics.read_entries(()))) == (played, listed)
    assert len(reports) == 1


def test_a_left_over_file_is_not_counted_when_the_archive_is_salvaged(new_store, home):
    write_log(store := new_store(), "klondike", (entry(1) for _ in range(300)))
    KLONDIKE.standing(store)
    store.flush()
    shutil.copy(home / ARCHIVE / "0.json", home / ARCHIVE / "1.json")
    (home / "statistics/klondike.json").unlink()
    assert KLONDIKE.standing(new_store()).text == "0 won of 280"


def test_any_course_of_play_gives_the_figures_of_one_file(home, monkeypatch):
    def course(folder, fewest):
        for name, count in (("KEPT", 1), ("FEWEST_IN_A_FILE", fewest), ("MOST_IN_A_FILE", 3)):
            monkeypatch.setattr(attempt_log, name, count)
        store, chance = Store(Folders(folder, folder), pytest.fail), random.Random(1)
        monkeypatch.setattr(saves, "random", random.Random(2))
        session = Session(KLONDIKE, store, settings := Settings(store), 5)
        for _ in range(150):
            match chance.choice("wwwwddddrrsao"):
                case "w":
                    win(session, day=chance.choice([None, TODAY]))
                case "d":
                    session.deal(chance.randint(1, 9))
                    session.play([DRAW])
                case "r":
                    session.reopen()
                case "s":
                    session.restart()
                case "a":
                    session.note_aid()
                case "o":
                    session = Session(KLONDIKE, store, settings, session.attempt.number)
            yield answers(session.statistics())
        store.flush()

    assert list(course(home / "archived", 2)) == list(course(home / "whole", 10**6))
    assert (home / "archived" / ARCHIVE / "9.json").exists()


def test_a_reset_erases_the_archive(new_store, open_session, home):
    write_log(new_store(), "klondike", made_up(300))
    open_session().reset()
    assert open_session().statistics().choices() == []
    assert not (home / ARCHIVE).exists()


def test_a_best_score_must_beat_an_archived_one(new_store, open_session):
    for best, beaten in ((1, True), (9999, False)):
        open_session().reset()
        write_log(new_store(), "klondike", [entry(1, score=best), *(entry(2) for _ in range(200))])
        win(session := open_session())
        assert session.statistics().has_beaten_best_score(()) == beaten
        session.deal()


def test_the_sample_of_format_4_opens_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/patience-4", home)
    session = Session(KLONDIKE, store, Settings(store))
    statistics = session.statistics()
    assert statistics.totals(()) == Totals(4, 3, 1, 1, 100, 100, 1, 150, 600)
    assert [each.deal for each in statistics.read_entries(())] == [11, 12, 13, 14]
    assert statistics.days().on(date(2026, 3, 1)) == DayResult.AIDED
    session.start(Deal(12))
    assert session.attempt.aided
    assert reports == []
