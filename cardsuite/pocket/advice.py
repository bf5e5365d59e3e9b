"""Exact best play, given that keys are pressed one at a time and each new digit is seen."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardsuite.core.memos import memo
from cardsuite.pocket.rules import DIGITS, KEYS, score

Digits = tuple[int, ...]

_WHOLE: int = len(DIGITS) ** len(KEYS)
"""Gains are counted in 1/_WHOLE of a bet, so that every mean is a whole number."""


class Advice(NamedTuple):
    """What Ask recommends."""

    keys: tuple[int, ...]
    """The key to press now, then those that will more likely than not follow; empty to stand."""
    gain: Fraction
    """Expected with best play, on a bet of $1."""


def advise(digits: Sequence[int], replaced: Collection[int]) -> Advice:
    hand, free = tuple(digits), tuple(key for key in range(len(KEYS)) if key not in replaced)
    gain, first = _best_key(hand, free)
    if first is None:
        return Advice((), Fraction(gain, _WHOLE))
    pressed = _presses(hand, free, _WHOLE)
    later = (key for key, often in pressed.most_common() if key != first and often * 2 > _WHOLE)
    return Advice((first, *later), Fraction(gain, _WHOLE))


@memo()
def _best(fixed: Digits, free: Digits) -> tuple[int, int | None]:
    """The best gain and the digit to replace for it, if any. Both tuples are sorted."""
    best, choice = score(fixed + free).times * _WHOLE, None
    for digit in sorted(set(free)):
        place = free.index(digit)
        rest = free[:place] + free[place + 1 :]
        gain = sum(_best(tuple(sorted((*fixed, new))), rest)[0] for new in DIGITS) // len(DIGITS)
        if gain > best:
            best, choice = gain, digit
    return best, choice


def _best_key(hand: Digits, free: Digits) -> tuple[int, int | None]:
    fixed = sorted(digit for key, digit in enumerate(hand) if key not in free)
    gain, digit = _best(tuple(fixed), tuple(sorted(hand[key] for key in free)))
    return gain, next((key for key in free if hand[key] == digit), None)


def _presses(hand: Digits, free: Digits, share: int) -> Counter[int]:
    """How often best play presses each key, out of `share`."""
    _, key = _best_key(hand, free)
    if key is None:
        return Counter()
    pressed, rest = Counter({key: share}), tuple(other for other in free if other != key)
    for new in DIGITS if rest else ():
        pressed += _presses((*hand[:key], new, *hand[key + 1 :]), rest, share // len(DIGITS))
    return pressed
