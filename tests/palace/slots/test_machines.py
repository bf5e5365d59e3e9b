"""What the machines pay, and their returns."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from benchmarks.slots import simulate
from cardsuite.core.errors import BadInputError
from cardsuite.palace.slots.machines import (
    JEWELS,
    MACHINES,
    ORCHARD,
    STARS,
    SYMBOL_NAMES,
    WILD,
)
from tools.art.outputs import ROOT
from tools.art.slots.outputs import drawings

each_machine = pytest.mark.parametrize("machine", MACHINES.values(), ids=list(MACHINES))


def showing(machine, *rows):
    """The wins at $2 a line when the window shows these rows."""
    reels = tuple(zip(*(row.split() for row in rows), strict=True))
    return replace(machine, reels=reels).wins([1] * len(reels), 2)


def over_every_stop(machine):
    every = list(product(*(range(len(reel)) for reel in machine.reels)))
    paid = sum(win.amount for stops in every for win in machine.wins(stops, 1))
    return Fraction(paid, len(every) * machine.cost(1))


@each_machine
def test_the_return_is_from_90_to_98_per_cent(machine):
    assert Fraction(90, 100) <= machine.exact_return() <= Fraction(98, 100)


@pytest.mark.parametrize(
    "machine", [ORCHARD, JEWELS, replace(STARS, reels=tuple(r[:6] for r in STARS.reels))]
)
def test_the_exact_return_is_the_mean_over_every_stop(machine):
    assert machine.exact_return() == over_every_stop(machine) > 0


def test_the_five_reel_return_is_the_mean_over_every_row_of_symbols():
    paid = 0
    for row in product(*map(set, STARS.reels)):
        ways = prod(reel.count(symbol) for reel, symbol in zip(STARS.reels, row, strict=True))
        runs = (n for n in (3, 4, 5) if set(row[:n]) <= {row[0], "wild"})
        paid += ways * max((STARS.pays[row[0]][n] for n in runs), default=0)
    assert STARS.exact_return() == Fraction(paid, prod(map(len, STARS.reels)))


@each_machine
def test_a_simulation_agrees(machine):
    found = simulate(machine, 30_000, seed=1)
    assert abs(found.returned - machine.exact_return()) < 3 * found.error < 0.15


def test_cherries_pay_from_the_left_of_the_middle_row():
    assert showing(ORCHARD, "bar bar bar", "cherry cherry plum", "bell bell bell") == (
        (0, "cherry", 2, 10),
    )
    assert not showing(ORCHARD, "bar bar bar", "plum cherry cherry", "bell bell bell")


def test_crossing_lines_both_pay():
    wins = showing(JEWELS, "ruby pearl ruby", "pearl ruby pearl", "ruby crown ruby")
    assert wins == ((3, "ruby", 3, 120), (4, "ruby", 3, 120))


def test_a_wild_lengthens_a_run_but_bridges_no_gap():
    rows = (
        "star earth earth earth earth",
        "moon wild moon comet wild",
        "comet planet star star star",
    )
    assert showing(STARS, *rows) == ((0, "moon", 3, 10), (3, "star", 3, 8))


def test_a_stake_that_the_machine_does_not_take_is_refused():
    with pytest.raises(BadInputError, match="takes no stake of -1"):
        ORCHARD.spin(-1, Random(1))


def test_every_symbol_has_a_name_and_a_committed_drawing():
    drawn = drawings()
    assert not [name for name, text in drawn.items() if (ROOT / name).read_text("utf-8") != text]
    for symbol in {s for machine in MACHINES.values() for reel in machine.reels for s in reel}:
        assert SYMBOL_NAMES[symbol]
        assert f"resources/palace/slots/symbols/{symbol}.svg" in drawn


def test_a_machine_with_a_wild_on_its_first_reel_is_refused():
    with pytest.raises(ValueError, match="first reel"):
        replace(STARS, reels=((WILD,), *STARS.reels[1:]))
