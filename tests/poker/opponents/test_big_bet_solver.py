from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks import poker_solver
from benchmarks.no_limit import match
from benchmarks.poker_luck import luck
from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.all_in import holdem_equity
from cardsuite.poker.equity.masks import indices
from cardsuite.poker.opponents.expert.big_bet.hand_classes import all_hands, board_classes
from cardsuite.poker.opponents.expert.big_bet.starts import (
    DEPTHS,
    GAMES,
    classes_of,
    openings,
    starts,
)
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.room import variant_of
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


@pytest.mark.parametrize("game", ["no-limit-holdem", "seven-stud"])
def test_taking_out_the_luck_of_the_cards_narrows_the_error(game):
    players, chance = [opponent("caller"), opponent("raiser")], Random(1)
    hands = play_hands(variant_of(game), 1000, players, 150, 1)
    gains = ((won := winnings(hand)[0], won - luck(hand, 0, chance)) for hand in hands)
    (_, error), (mean, steady_error) = results(gains, 1, 150)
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
    assert np.mean(list(match(0, 1, count=6))) == pytest.approx(-0.75, abs=0.05)


@pytest.mark.parametrize("size", [2, 4])
def test_a_river_has_few_enough_classes_to_solve(size):
    anything = np.ones((2, len(all_hands(size)))).tobytes()
    for seed in range(12):
        cards = tuple(Random(seed).sample(PACK, 5 + size))
        assert board_classes(GAMES[size], cards[:5], cards[5:], anything).count < 300
