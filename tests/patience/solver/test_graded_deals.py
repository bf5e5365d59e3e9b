"""The lists of winnable deals, and the deal of the day."""

import subprocess
import sys
from datetime import date, timedelta
from itertools import combinations

import pytest
from msgspec.structs import replace

from cardsuite.patience import Patience, Suits
from cardsuite.patience.solver import grades
from cardsuite.patience.solver.grades import (
    GRADES,
    LISTS,
    days_deal,
    rules_digest,
    supplied_deal,
    supplied_list,
)
from cardsuite.patience.solver.solving import solve
from tests.patience.support import ALL_VARIANTS, GAMES, dealt, rules_of
from tools.deal_lists import variants

DAY = date(2027, 1, 31)
IMPOSTOR = Patience(id="klondike", name="Klondike", columns=[2] * 9, build=Suits.ANY)


@pytest.mark.parametrize(("id", "house_rules"), ALL_VARIANTS)
def test_every_variant_has_a_list_of_each_grade(id, house_rules):
    lists = supplied_list(GAMES[id].rules(house_rules))
    numbers = [number for grade in GRADES for number in lists[grade]]
    assert len(set(numbers)) == len(numbers)
    assert all(1 <= number < 10**9 for number in numbers)
    for grade in GRADES:
        assert len(lists[grade]) >= 15
        assert supplied_deal(GAMES[id].rules(house_rules), grade) in lists[grade]


def test_every_list_belongs_to_one_variant():
    names = [f"{n.replace('/', '_')}.{rules_digest(r)}.json" for n, r in variants().items()]
    assert sorted(path.name for path in LISTS.iterdir()) == sorted(names)


def test_rules_share_a_list_only_if_they_differ_in_no_more_than_their_score():
    every = [GAMES[id].rules(house_rules) for id, house_rules in ALL_VARIANTS]
    for one, other in combinations(every, 2):
        alike = replace(one, score=other.score) == other
        assert (rules_digest(one) == rules_digest(other)) == alike


def test_other_rules_have_no_list_whatever_the_game_is_called():
    assert supplied_deal(IMPOSTOR.rules(), "easy") is None


def test_a_damaged_list_counts_as_none(tmp_path, monkeypatch):
    monkeypatch.setattr(grades, "LISTS", tmp_path)
    path = tmp_path / f"westcliff.{rules_digest(GAMES['westcliff'].rules())}.json"
    path.write_text('{"easy": [1]}')
    assert supplied_deal(GAMES["westcliff"].rules(), "easy") == 1
    path.write_text('{"easy": [1, ')
    assert supplied_deal(GAMES["westcliff"].rules(), "easy") is None


def test_a_days_deal_is_the_first_of_its_hundred_that_is_won():
    days = [DAY + timedelta(days) for days in range(6)]
    numbers = [days_deal(GAMES["westcliff"].rules(), day) for day in days]
    assert any(number % 100 for number in numbers)
    for day, number in zip(days, numbers, strict=True):
        tried = range(int(f"{day:%Y%m%d}00"), number + 1)
        *earlier, last = (solve(dealt("westcliff", n), 60).verdict for n in tried)
        assert (set(earlier) - {"unwinnable"}, last) == (set(), "winnable")


def test_a_day_has_no_deal_under_rules_that_cannot_be_won():
    assert days_deal(rules_of(columns=[45], build=Suits.SAME_SUIT), DAY) is None


def test_the_lists_need_nothing_that_is_slow_to_load():
    heavy = "{'numba', 'numpy', 'PySide6'} & set(sys.modules)"
    script = f"import sys, {grades.__name__}; assert not {heavy}"
    subprocess.run([sys.executable, "-c", script], check=True)
