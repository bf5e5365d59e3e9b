"""Every hand counts once, whatever happens to the program and its files."""

import json
import shutil
from collections import deque

import pytest

from cardsuite.core.settings import Settings
from cardsuite.palace.career.register import CareerStore, Register
from cardsuite.poker.session.formats import RoomRules
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.saved_games import read_game
from cardsuite.poker.session.solo import SoloStore
from cardsuite.poker.statistics import all_time
from cardsuite.poker.statistics.all_time import AllTimeFile
from cardsuite.poker.statistics.records import ALL_VARIANTS
from cardsuite.workers.jobs import Job
from tests.palace.careers import calling
from tests.poker.games import ME, all_people, at_random, give, play_hand_with
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"
FILE = "statistics/poker/player.json"


class HeldWorker:
    """Its jobs wait until the test lets them run."""

    def __init__(self):
        self.jobs = deque()

    def run(self, work, then):
        self.jobs.append(lambda: then(work()))
        return Job()

    def finish(self):
        while self.jobs:
            self.jobs.popleft()()


@pytest.fixture
def sit(new_store):
    """Starts the program anew, and opens a table."""

    def sit(game="holdem", worker=None):
        solo = SoloStore(store := new_store(), Settings(store), game)
        if not solo.started:
            solo.start(1)
        solo.open_session(held := worker or HeldWorker())
        if not worker:
            held.finish()
            solo.open_session()
        return solo

    return sit


def play(solo, hands, player=at_random):
    for _ in range(hands):
        play_hand_with(solo.state, player, solo.record_change)
    return solo


def this_game(solo):
    return solo.statistics(solo.state.hands).game.own


def for_all_time(solo):
    return solo.statistics(solo.state.hands).all_time.own


def hands_in(statistics):
    return {variant: each.tally.hands for variant, each in statistics.cash.items()}


def winnings(solo):
    return (solo.state.cash[ME] - solo.state.bought_in[ME]) / 10


def test_the_figures_follow_the_money_across_restarts_and_games(sit):
    play(sit(), 7)
    solo = play(sit(), 5)
    assert this_game(solo) == for_all_time(solo)
    assert this_game(solo).cash["holdem"].tally.net == pytest.approx(winnings(solo))
    solo.start(1)
    play(solo, 3)
    assert hands_in(this_game(solo)) == {"holdem": 3, ALL_VARIANTS: 3}
    assert hands_in(for_all_time(play(sit("razz"), 2))) == {"holdem": 15, "razz": 2, "all": 17}


def test_dealers_choice_counts_each_hand_under_its_variant(sit):
    solo, dealt = sit("dealers-choice"), []
    for _ in range(12):
        dealt.append(play(solo, 1).state.hand.variant.id)
    expected = {variant: dealt.count(variant) for variant in dealt}
    assert hands_in(for_all_time(solo)) == expected | {ALL_VARIANTS: 12}
    assert len(expected) > 3


@pytest.mark.parametrize("behind", ["saves", "statistics"])
def test_a_kill_between_two_files_loses_nothing_and_counts_nothing_twice(
    sit, home, tmp_path, behind
):
    play(sit(), 4).store.flush()
    shutil.copytree(home / behind, tmp_path / "earlier")
    whole = this_game(solo := play(sit(), 3))
    solo.store.flush()
    shutil.copytree(tmp_path / "earlier", home / behind, dirs_exist_ok=True)
    play(solo := sit(), 7 - solo.state.hands)
    assert this_game(solo) == for_all_time(solo) == whole


def test_hands_that_a_kill_left_uncounted_are_counted_on_the_worker(sit):
    play(sit(worker=HeldWorker()), 30)
    solo = sit(worker=(worker := HeldWorker()))
    assert (solo.uncounted_hands, hands_in(for_all_time(solo))) == (30, {})
    worker.jobs.popleft()()
    play(solo, 2)
    worker.finish()
    assert (solo.uncounted_hands, hands_in(for_all_time(solo))["holdem"]) == (0, 32)
    assert this_game(solo).cash["holdem"].tally.net == pytest.approx(winnings(solo))


def test_a_game_that_is_left_is_still_counted(sit):
    solo = play(sit(worker=(worker := HeldWorker())), 2)
    solo.start(2)
    play(solo, 1)
    worker.finish()
    assert [hands_in(each(solo))["holdem"] for each in (this_game, for_all_time)] == [1, 3]


def test_hands_that_are_played_again_from_a_kept_game_count_as_first_played(sit):
    solo = play(sit(), 3)
    kept, first = solo.save_to_file(), for_all_time(play(solo, 4))
    solo.store.flush()
    solo.resume(read_game(kept))
    assert for_all_time(play(solo, 4, calling)) == first != this_game(solo)
    tally = this_game(solo).cash["holdem"].tally
    assert (tally.hands, tally.net) == (7, pytest.approx(winnings(solo)))
    assert hands_in(for_all_time(play(solo, 1)))["holdem"] == 8


def test_a_game_from_long_ago_is_not_counted_again(sit, monkeypatch):
    monkeypatch.setattr(all_time, "_REMEMBERED_GAMES", 2)
    solo = play(sit(), 2)
    solo.record_change()
    for game in ("razz", "omaha"):
        play(sit(game), 1)
    solo = sit()
    assert solo.journal.name not in solo.statistics(2).all_time.counted
    assert hands_in(for_all_time(play(solo, 1)))["holdem"] == 3


def test_a_damaged_file_costs_nothing(sit, home, reports):
    play(sit("razz"), 3)
    whole = for_all_time(solo := play(sit(), 4))
    solo.store.flush()
    (home / FILE).write_text((home / FILE).read_text()[:200])
    assert for_all_time(sit()) == whole
    assert ["player.json is damaged" in each for each in reports] == [True]


def test_damaged_figures_in_a_save_are_counted_again(sit, home, reports):
    solo = play(sit(), 4)
    solo.store.flush()
    save = json.loads((path := home / "saves/holdem.json").read_text())
    save["statistics"]["own"]["cash"]["holdem"]["nets"].pop()
    path.write_text(json.dumps(save))
    assert sit().statistics(4) == solo.statistics(4)
    assert not reports


def test_a_game_from_an_earlier_release_is_counted_from_its_record_of_hands(sit, home):
    shutil.copytree(SAMPLES / "poker-2", home)
    for _ in range(2):
        solo = sit("dealers-choice")
        tally, state = for_all_time(solo).cash[ALL_VARIANTS].tally, solo.state
        assert this_game(solo) == for_all_time(solo)
        assert (tally.hands, tally.showdowns) == (state.stats[ME].played, state.stats[ME].showdowns)
        for seat, opponent in state.opponents.items():
            assert state.statistics.opponent(seat, opponent.name).hands == state.stats[seat].played


def test_clearing_is_for_good_and_leaves_the_games_own_figures(sit, home):
    play(sit("razz"), 2)
    solo = play(sit(worker=(worker := HeldWorker())), 3)
    solo.clear_statistics()
    worker.finish()
    assert (hands_in(for_all_time(solo)), hands_in(this_game(solo))["holdem"]) == ({}, 3)
    solo.store.flush()
    (home / FILE).write_text("damaged")
    assert hands_in(for_all_time(sit("razz"))) == {}
    assert hands_in(for_all_time(play(sit(), 1))) == {"holdem": 1, ALL_VARIANTS: 1}


def test_a_result_stays_out_until_its_hand_has_been_shown(sit):
    solo = play(sit(), 2)
    before = solo.statistics(2)
    play(solo, 1).record_change()
    assert solo.statistics(2) == before != solo.statistics(3)


def test_watched_hands_count_only_for_the_opponents(sit):
    solo = play(sit("draw"), 1)
    session = all_people(state := solo.state, solo.record_change)
    session.sit_out(ME, True)
    session.deal()
    while state.in_hand:
        session.act(state.to_act, session.turn, at_random(state))
    assert hands_in(for_all_time(solo))["draw"] == 1
    assert state.statistics.opponent(1, state.opponents[1].name).hands == 2


def test_an_opponent_who_is_replaced_starts_afresh(sit):
    solo = sit()
    give(state := solo.state, 1000, 10, *[1000] * 4)
    gone = state.opponents[1]
    while state.opponents[1] == gone:
        play(solo, 1, calling)
    counts = [state.statistics.opponent(seat, state.opponents[seat].name).hands for seat in (1, 2)]
    assert counts == [1, state.hands]


def enter_tournament(solo, seed):
    solo.state = Knockout("no-limit-holdem", RoomRules(), "fast", solo.state.opponents, seed)
    while not solo.state.result(ME):
        play(solo, 1)
    return solo.state.result(ME)


def test_tournaments_have_results_and_stay_out_of_the_cash_winnings(sit):
    solo = sit("no-limit-holdem")
    played = [enter_tournament(solo, seed) for seed in range(8)]
    enter_tournament(solo, 7)
    record = sit().statistics(0).all_time
    results, places = record.results["no-limit-holdem"], [each.place for each in played]
    assert [each.place for each in results.latest] == places[::-1]
    totals = results.totals
    assert (totals.played, totals.won, totals.places) == (8, places.count(1), sum(places))
    assert totals.prizes - totals.buy_ins == sum(each.prize - each.buy_in for each in played)
    assert 0 < totals.in_prizes == sum(each.prize > 0 for each in played) < 8
    assert record.own.tournament[ALL_VARIANTS].tally.hands == sum(each.hands for each in played)
    assert not record.own.cash


def test_the_last_hand_of_a_finished_game_is_counted_after_a_kill(sit):
    solo = sit("draw", HeldWorker())
    give(state := solo.state, 10, *[1000] * 5)
    while not state.finished:
        play(solo, 1, calling)
    for _ in range(2):
        assert hands_in(for_all_time(sit("draw")))["draw"] == state.hands


def test_each_palace_player_has_statistics_of_their_own_which_retire_with_them(store, home):
    register = Register(store)
    accounts = [register.enrol(name, "woman-1", seed=1) for name in ("Ada", "Bea")]
    for hands, account in enumerate(accounts, 1):
        account.career.sit_down("holdem", with_characters=True)
        table = play(CareerStore(account, Settings(store)), hands, calling)
        assert hands_in(for_all_time(table))["holdem"] == hands
    register.retire(accounts[0])
    store.flush()
    assert {accounts[1].path.stem in path.name for path in home.glob("statistics/*/*")} == {True}


def test_the_sample_still_opens(home, store, reports):
    shutil.copytree(SAMPLES / "poker-statistics-1", home)
    record, stored = AllTimeFile(store, "player").read(), json.loads((home / FILE).read_text())
    tally = record.own.cash["no-limit-holdem"].tally
    written = stored["own"]["cash"]["no-limit-holdem"]["tally"]
    assert {key: getattr(tally, key) for key in written} == written
    assert (
        len(record.results[ALL_VARIANTS].latest) == record.results[ALL_VARIANTS].totals.played > 0
    )
    assert not reports
