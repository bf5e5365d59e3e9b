"""What chips are worth in a tournament, by the independent chip model.

A player takes each place, from the first down, with a chance in proportion to their chips. So a
chip won is worth less than a chip lost, the more so as a prize comes near.
"""

from collections.abc import Callable, Sequence

import numpy as np

from cardsuite.core.memos import memo
from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.rules.seat_view import SeatView

Worth = Callable[[Floats], Floats]
"""From a seat's net results of a hand to what they are worth, both in chips."""
_STEPS = np.array([-1, -0.8, -0.5, -0.2, 0, 0.2, 0.5, 1])
"""The results that are worked out, as parts of the most that two players can stake."""


def expected_prize(stacks: Sequence[float], prizes: Sequence[int], seat: int) -> float:
    """`prizes` are those that these stacks still play for. A seat with no chips comes last."""
    others = [stack for other, stack in enumerate(stacks) if other != seat and stack > 0]
    if stacks[seat] <= 0:
        return prizes[len(stacks) - 1] if len(stacks) <= len(prizes) else 0
    return _prize_from(stacks[seat], others, prizes)


def _prize_from(own: float, others: list[float], prizes: Sequence[int]) -> float:
    prize = own * prizes[0]
    for place, stack in enumerate(others if prizes[1:] else ()):
        prize += stack * _prize_from(own, others[:place] + others[place + 1 :], prizes[1:])
    return prize / (own + sum(others))


def minds_prizes(view: SeatView) -> bool:
    """With one prize or two players, every chip is worth the same."""
    return len(view.prizes) > 1 and view.dealt_in > 2


def worth_of_results(view: SeatView, seat: int, rival: int) -> Worth:
    """For chips that pass between two seats. Small amounts are worth just what they are."""
    if not minds_prizes(view):
        return np.asarray
    seats = [each for each, stack in enumerate(view.stacks) if stack is not None]
    stacks = tuple([(view.stacks[each] or 0) + view.put_in[each] for each in seats])
    return _worth(stacks, view.prizes, seats.index(seat), seats.index(rival))


@memo(64)
def _worth(stacks: tuple[int, ...], prizes: tuple[int, ...], seat: int, rival: int) -> Worth:
    def prize(result: float) -> float:
        after = list(map(float, stacks))
        after[seat] += result
        after[rival] -= result
        return expected_prize(after, prizes, seat)

    results = _STEPS * min(stacks[seat], stacks[rival])
    small = results[-1] / 100
    worths = np.array(list(map(prize, results))) - prize(0)
    worths *= 2 * small / (prize(small) - prize(-small))
    # Beyond the rival's chips lie the other seats' dead ones.
    far, slope = sum(stacks), (worths[-1] - worths[-2]) / (results[-1] - results[-2])
    known = [results[0] - far, *results, results[-1] + far]
    known_worths = [worths[0] - far, *worths, worths[-1] + far * slope]
    return lambda chips: np.asarray(np.interp(chips, known, known_worths))
