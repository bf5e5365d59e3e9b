"""Each slot machine's exact return against a long simulation: `python -m benchmarks.slots`."""

import argparse
import math
from random import Random
from typing import NamedTuple

from cardsuite.palace.slots.machines import MACHINES, Machine


class Simulated(NamedTuple):
    returned: float
    error: float
    """The standard error of `returned`. Spins are independent; the lines of one are not."""
    winning: float
    """The share of spins that pay anything."""


def simulate(machine: Machine, spins: int, seed: int) -> Simulated:
    rng, total, squares, winning = Random(seed), 0, 0, 0
    for _ in range(spins):
        won = machine.spin(1, rng).won
        total, squares, winning = total + won, squares + won * won, winning + (won > 0)
    variance = (squares - total * total / spins) / (spins - 1)
    cost = machine.cost(1)
    return Simulated(total / spins / cost, math.sqrt(variance / spins) / cost, winning / spins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spins", type=int, default=5_000_000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print("| Machine | Exact | Simulated | Standard error | Errors apart | Spins that pay |")
    print("|---|---|---|---|---|---|")
    for machine in MACHINES.values():
        exact, found = machine.exact_return(), simulate(machine, asked.spins, asked.seed)
        print(
            f"| {machine.name} | {exact} = {float(exact):.2%} | {found.returned:.2%} "
            f"| {found.error:.2%} | {(found.returned - exact) / found.error:+.1f} "
            f"| {found.winning:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
