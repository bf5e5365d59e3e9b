"""Bets, seeds and the save."""

import json
import shutil
from collections import Counter

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.pocket.game import POCKET
from cardsuite.pocket.rules import fresh_run, parse_bet
from cardsuite.pocket.saves import load_run, save_run
from tests.support import ROOT

SAMPLE = ROOT / "tests/samples/pocket-1"


def hands(seed, count=3, bet=1):
    run, dealt = fresh_run().seeded(seed), []
    for _ in range(count):
        run = run.deal(bet).settle()
        dealt.append(run.hand.dealt + run.hand.spares)
    return dealt


def test_bets_run_from_one_to_a_thousand_million():
    assert [parse_bet(text) for text in ("1", "1000000000", "1,000")] == [1, 10**9, 1000]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0", "smallest"),
        ("-5", "smallest"),
        ("1000000001", "largest"),
        ("2.5", "whole"),
        ("2,5", "whole"),
    ],
)
def test_any_other_bet_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadInputError, match=reason):
        parse_bet(text)


def test_a_seed_repeats_a_run_whatever_is_bet():
    assert hands("7") == hands(" 07.0 ", bet=50)
    long = "9" * 50_000
    seeds = ("7", "70", "0.7", long + "1", long + "2", "", "")
    assert len({tuple(hands(seed)) for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("seed", ["0", "-3", "seven", "nan", "snan", "inf", "1e" + "9" * 30])
def test_a_seed_must_be_a_number_above_0(seed):
    with pytest.raises(BadInputError, match="above 0"):
        fresh_run().seeded(seed)


def test_neighbouring_digits_are_even_and_independent():
    dealt = hands("1", 4050)
    for place in range(10):
        pairs = Counter((hand[place - 1], hand[place]) for hand in dealt)
        assert {first for first, _ in pairs} == set(range(1, 10))
        # Chi-squared with 80 degrees of freedom passes 125 once in a thousand.
        assert sum((count - 50) ** 2 / 50 for count in pairs.values()) < 125


def test_the_sample_of_format_1_opens_whole_and_saves_the_same(home, store, reports):
    shutil.copytree(SAMPLE, home)
    run = load_run(store)
    assert (run.hand.digits, run.hand.replaced, run.in_hand) == ((2, 4, 8, 1, 7), {1, 3}, True)
    assert POCKET.standing(store).text == "In a hand · total $30"
    save_run(store, run)
    store.flush()
    assert (home / "saves/pocket.json").read_text() == (SAMPLE / "saves/pocket.json").read_text()
    assert not reports


@pytest.mark.parametrize(
    "damage",
    [
        {"seed": "-1"},
        {"hands": 0},
        {"total": "much"},
        {"hand": None},
        {"hand": {"bet": 0, "replaced": [], "scored": False}},
        {"hand": {"bet": 1, "replaced": ["AB"], "scored": False}},
        {"hand": {"bet": 1, "replaced": ["A", "A"], "scored": False}},
    ],
)
def test_a_damaged_save_is_set_aside(home, store, reports, damage):
    shutil.copytree(SAMPLE, home)
    file = home / "saves/pocket.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | damage))
    assert load_run(store) is None
    assert "damaged" in reports[0]
    assert file.with_name("pocket.json.damaged-1").exists()


def test_a_hand_is_scored_once_and_cannot_be_left_unscored():
    run = fresh_run().deal(5)
    for escape in (lambda: run.deal(5), run.reset, lambda: run.seeded("7")):
        with pytest.raises(BadInputError, match="score this hand first"):
            escape()
    for between in (fresh_run(), run.settle()):
        with pytest.raises(BadInputError, match="Deal first"):
            between.settle()
