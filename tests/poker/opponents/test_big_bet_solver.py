from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks import poker_solver
from benchmarks.board_luck import steady_result
from benchmarks.no_limit import LocalBestResponse
from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.all_in import holdem_equity
from cardsuite.poker.equity.masks import indices
from cardsuite.poker.opponents.expert.big_bet.starts import (
    DEPTHS,
    GAMES,
    classes_of,
    openings,
    starts,
)
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session.match import play_hands, results, winnings
from tools.training.openings import train_opening
from tools.training.starts import starting_matchups

HOLDEM, OMAHA = GAMES[2], GAMES[4]


def test_it_finds_the_values_of_kuhn_and_leduc_poker():
    assert poker_solver.kuhn_value(300) == pytest.approx(-1 / 18, abs=1e-4)
    assert poker_solver.leduc_value(500) == pytest.approx(-0.0856, abs=2e-4)


def test_a_river_is_left_exploitable_for_under_a_hundredth_of_the_pot():
    for view in islice(poker_solver.rivers(7), 2):
        assert 0 < poker_solver.river_exploitability(view) < 0.01
        assert poker_solver.river_exploitability(view, steps=3) > 0.03


def test_push_or_fold_is_near_the_exact_solution():
    exact = poker_solver.exact_push_or_fold(10, steps=2000)
    for own, right in zip(poker_solver.experts_push_or_fold(10), exact, strict=True):
        assert np.abs(own - right).mean() < 0.02


def test_the_stored_matchups_agree_with_counting_every_board():
    """Aces against Kings share both suits one time in six, one suit four times, and none once."""
    aces, leads = parse_cards("As Ah"), []
    for kings in ("Ks Kh", "Ks Kd", "Kd Kc"):
        wins, ties, losses = holdem_equity(aces, parse_cards(kings))
        leads.append((wins - losses) / (wins + ties + losses))
    pair = tuple(classes_of(HOLDEM, np.array([indices(aces), indices(parse_cards("Kd Kc"))])))
    stored = starts(2).margin[pair] / starts(2).possible[pair]
    assert stored == pytest.approx(np.average(leads, weights=(1, 4, 1)), abs=1e-6)


@pytest.mark.parametrize(("size", "seats", "depth"), [(2, 0, 10), (2, 4, 30), (4, 2, 100)])
def test_a_short_training_comes_near_the_stored_opening(size, seats, depth):
    short = train_opening(GAMES[size], starts(size), seats, depth, 200)
    chances, _, _, totals = (each[seats, DEPTHS.index(depth)] for each in openings(size))
    assert list(short.totals) == list(totals[: len(short.totals)])
    assert np.abs(short.chances[0] - chances[0]).mean() < 0.06


def test_a_few_boards_give_omaha_starts_like_the_stored_ones():
    few = starting_matchups(OMAHA, 4, 1)
    assert [each.shape for each in few] == [each.shape for each in starts(4)]
    assert np.corrcoef(few.classes, starts(4).classes)[0, 1] > 0.9


def test_taking_out_the_luck_of_the_board_narrows_the_error():
    hands = list(play_hands(HOLDEM, 1000, [opponent("caller"), opponent("raiser")], 150, 1))
    _, error = results(map(winnings, hands), 1, 150)[0]
    mean, steady_error = steady_result(hands, 1, 150)
    assert steady_error < 0.7 * error
    assert abs(mean) < 3 * steady_error


def test_the_local_best_response_milks_a_player_who_folds_too_much(monkeypatch):
    class Timid:
        def choose(self, view, chance):
            return view.allowed.check_or_fold

    def strategy(view):
        return {view.allowed.check_or_fold: np.ones(1326)}

    monkeypatch.setattr("benchmarks.no_limit.EXPERT", Timid())
    monkeypatch.setattr("benchmarks.no_limit._strategy", strategy)
    chance = Random(1)
    hands = [Hand(HOLDEM, [1000] * 2, number % 2, chance.sample(PACK, 52)) for number in range(6)]
    won = [LocalBestResponse(hand, {}, 0, chance).play() for hand in hands]
    assert np.mean(won) == pytest.approx(0.75, abs=0.05)
