"""The lists of winnable deals, and the deal of the day."""

import subprocess
import sys
from datetime import date, timedelta

import pytest

from cardsuite.patience import Patience, Suits
from cardsuite.patience.solver import grades
from cardsuite.patience.solver.grades import (
    GRADES,
    days_deal,
    deal_of_the_day,
    list_path,
    supplied_deal,
    supplied_deals,
)
from cardsuite.patience.solver.solving import solve
from tests.patience.support import GAMES, VARIANTS, dealt, rules_of

DAY = date(2027, 1, 31)
IMPOSTOR = Patience(id="klondike", name="Klondike", columns=[2] * 9, build=Suits.ANY)


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_every_variant_has_a_list_of_each_grade(id, house_rules):
    lists = supplied_deals(GAMES[id].rules(house_rules))
    numbers = [number for grade in GRADES for number in lists[grade]]
    assert len(set(numbers)) == len(numbers)
    assert all(1 <= number < 10**9 for number in numbers)
    for grade in GRADES:
        assert len(lists[grade]) >= 60
        assert supplied_deal(GAMES[id].rules(house_rules), grade) in lists[grade]


def test_every_list_belongs_to_one_variant():
    paths = sorted(list_path(GAMES[id].rules(house_rules)) for id, house_rules in VARIANTS)
    assert sorted(paths[0].parent.glob("*.json")) == paths


def test_other_rules_have_no_list_whatever_the_game_is_called():
    assert supplied_deal(IMPOSTOR.rules(), "easy") is None
    assert deal_of_the_day(IMPOSTOR, DAY) == 20270131


def test_a_damaged_list_counts_as_none(tmp_path, monkeypatch):
    monkeypatch.setattr(grades, "RESOURCES", tmp_path)
    (tmp_path / "deals").mkdir()
    list_path(GAMES["westcliff"].rules()).write_text('{"easy": [1, ')
    assert supplied_deal(GAMES["westcliff"].rules(), "easy") is None


def test_the_deal_of_the_day_is_stable():
    assert deal_of_the_day(GAMES["westcliff"], DAY) == 333404040


def test_the_deal_of_the_day_goes_through_all_the_lists_before_it_repeats():
    game = GAMES["whitehead"]
    listed = [number for numbers in supplied_deals(game.rules()).values() for number in numbers]
    days = (DAY + timedelta(days) for days in range(len(listed)))
    assert sorted(deal_of_the_day(game, day) for day in days) == sorted(listed)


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
