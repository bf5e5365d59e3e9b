import numpy as np
import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.opponents.expert import buckets, trained
from tools.training import deals, strategies
from tools.training.strategies import train


@pytest.fixture(autouse=True)
def _uncompiled(monkeypatch):
    """Compiling would take longer than these runs do in plain Python."""
    for name in ("_round", "_walk", "result", "row_and_choices"):
        monkeypatch.setattr(strategies, name, getattr(strategies, name).py_func)


@pytest.mark.parametrize("game", trained.GAMES)
def test_a_tiny_run_fits_the_stored_strategy(game):
    strategy = train(trained.GAMES[game], trained.holdings(), 6, 1, rounds=2)
    stored = np.load(trained.FOLDER / f"{game}.npz")
    assert np.array_equal(strategy.child, stored["child"])
    assert np.array_equal(strategy.row, stored["row"])
    assert strategy.chances.shape == stored["chances"].shape


def test_training_learns_to_fold_nothing_and_to_play_two_pair():
    known = trained.holdings()
    strategy = train(trained.GAMES["five-draw"], known, 3000, 1, rounds=10)
    facing_a_bet = strategy.chances[strategy.row[strategy.child[0, 1]] :]
    nothing, two_pair = (
        facing_a_bet[trained.holding_number(parse_cards(cards)), 0]
        for cards in ("Qc 9d 6h 4s 2c", "Ac Ad 6h 6s 2c")
    )
    assert nothing > 70
    assert two_pair < 30


def test_holdings_are_counted_and_every_hand_has_one():
    luck = np.random.default_rng(1)
    known = deals.holdings(400, luck)
    assert set(known.names) <= set(trained.holdings().names)
    flush_draw = known.grades[list(known.names).index("RUNT BABY_FLUSH"), 1]
    first_flush = buckets.grade(5 << 20 | 7 << 16)
    assert flush_draw[first_flush:].sum() == pytest.approx(9 / 47, abs=0.03)
    assert all(
        buckets.holding(tuple(PACK[index] for index in luck.permutation(52)[:5]))
        in trained.holdings().names
        for _ in range(2000)
    )


def test_the_stored_strategies_are_small():
    assert 0 < sum(path.stat().st_size for path in trained.FOLDER.iterdir()) < 30_000_000
