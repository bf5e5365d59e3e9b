"""How a seat plays, according to its record of habits.

The odds of a bet, a raise or a fold are a baseline player's, times a stored factor for each feature
of the spot. A feature that many spots share is learnt in a few hands, and a narrow one refines it.
"""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property
from operator import mul
from sys import intern
from typing import NamedTuple

from cardsuite.core.memos import memo
from cardsuite.poker.opponents.expert.spots import Spot
from cardsuite.poker.opponents.expert.trust import trust_in
from cardsuite.poker.rules.variant import Variant

_LEAST_FACTOR, _MOST_FACTOR = 1 / 30, 30.0
MOST_COUNT = 1000.0

_PRICE_BANDS = (0.14, 0.26, 0.45)
_BROADER_FACING = {"blind": "first", "checked": "bet", "cold": "bet", "reraised": "raised"}
_BET_RATES = {
    "first": {"quiet": 0.42, "led": 0.72, "followed": 0.16},
    "behind": {"quiet": 0.5, "led": 0.68, "followed": 0.5},
}
_RAISE_RATES = {
    "blind": 0.7,
    "bet": 0.2,
    "checked": 0.2,
    "cold": 0.13,
    "raised": 0.16,
    "reraised": 0.16,
}
_FOLDING_BY_STREET = (1.0, 0.8, 1.15, 1.25)
"""At limit, in the first round, the second, a later one and the last."""
_BY_SIGNS = {
    "far ahead": (4.0, 0.15),
    "ahead": (1.3, 0.7),
    "far behind": (0.35, 2.5),
    "drew 0": (8.0, 0.3),
    "against 0": (0.2, 1.3),
    "against 1": (0.5, 1.0),
    "hot": (1.3, 0.7),
    "meek": (0.7, 1.35),
}
"""What the odds of a bet or raise, and of a fold, are multiplied by."""
_BASELINE_BLUFFING = {"bet": 0.3, "raise": 0.18}
_WEAK_IN_CHECKS = 0.6
_PRIOR_SHOWDOWNS, _PRIOR_PER_SIZE = 5.0, 2.0


class Rates(NamedTuple):
    """How often a seat takes each kind of action in one spot."""

    raising: float
    """The chance of a bet or raise."""
    folding: float
    """The chance of a fold, if it does not raise."""


class Features(NamedTuple):
    """The keys of the factors that bear on a spot."""

    raising: tuple[str, ...]
    folding: tuple[str, ...]


class PlayerModel:
    """One seat in one variant. Whatever is missing or absurd in the record is made harmless."""

    def __init__(self, variant: Variant, record: Mapping[str, float]) -> None:
        self.variant, self.record = variant, record
        self._known: dict[Spot, Rates] = {}

    @property
    def hands(self) -> float:
        """How many hands the record rests on; it falls back when the seat changes its play."""
        return self.count(f"{self.variant.id} hands")

    @property
    def trust(self) -> float:
        """How far its proven errors pay for leaving balanced play, from 0 to 1."""
        return trust_in(self.record)

    def count(self, key: str) -> float:
        return min(self.record.get(key, 0.0), MOST_COUNT)

    def factor(self, key: str) -> float:
        return min(max(self.record.get(key, 1.0), _LEAST_FACTOR), _MOST_FACTOR)

    def features(self, spot: Spot) -> Features:
        price = bisect_left(_PRICE_BANDS, spot.price)
        game, rivals = self.variant.id, min(spot.rivals, 3)
        return _features(game, spot.street, spot.facing, spot.initiative, rivals, price, spot.signs)

    def rates(self, spot: Spot) -> Rates:
        """Cached, so a record that changes needs `rates_now`."""
        if (rates := self._known.get(spot)) is None:
            rates = self._known[spot] = self.rates_now(spot)
        return rates

    def rates_now(self, spot: Spot) -> Rates:
        raising, folding = _baseline_odds(spot, self.variant)
        if self.record:
            keys = self.features(spot)
            raising = self._with_factors(raising, keys.raising)
            folding = self._with_factors(folding, keys.folding)
        return Rates(raising / (1 + raising), folding / (1 + folding))

    def _with_factors(self, odds: float, keys: tuple[str, ...]) -> float:
        record = self.record
        for key in keys:
            factor = record.get(key, 1.0)
            odds *= factor if _LEAST_FACTOR < factor < _MOST_FACTOR else self.factor(key)
        return odds

    def noise(self, spot: Spot) -> float:
        """How little a bet or raise says: 0 if it is always a good hand, 1 if it is any hand,
        and up to 2 if it is the bad ones. Only the last round's can be checked at a showdown."""
        seen = self.bluffs if spot.facing in ("first", "behind", "blind") else self._bluff_raises
        if seen < 1 < spot.rivals:
            # Few bluff into a crowd, unless they would bet anything.
            seen *= 0.6 + 0.4 * seen
        if spot.street + 1 == len(self.variant.streets):
            return seen
        return 0.7 * seen + 0.03 if spot.street else 0.4 * seen + 0.03

    @cached_property
    def bluffs(self) -> float:
        """The `noise` of its bets, from the hands that it has shown."""
        return self._bluffing("bet")

    @cached_property
    def _bluff_raises(self) -> float:
        return self._bluffing("raise")

    def _bluffing(self, verb: str) -> float:
        baseline = _BASELINE_BLUFFING[verb]
        bets, checks = self.count("shown bet"), self.count("shown check")
        betting = (bets + 2) / (bets + checks + 5)
        in_bets = self._weak("bet", 0.42 * _BASELINE_BLUFFING["bet"])
        weak = betting * in_bets + (1 - betting) * self._weak("check", _WEAK_IN_CHECKS)
        if verb == "raise":
            return min(self._weak(verb, baseline * weak) / weak, 1.8)
        # Whoever bets more often than they hold a good hand must bet some weak ones anyway.
        forced = max(betting + weak - 1, 0) / betting
        return min(max((in_bets - forced + 0.05 * baseline) / (weak - forced + 0.05), 0.03), 1.8)

    def shares(self, name: str, prior: tuple[float, ...]) -> list[float]:
        """How often each numbered choice is made; `prior` counts as so many observations."""
        counts = [self.count(f"{name} {number}") + each for number, each in enumerate(prior)]
        whole = sum(counts)
        return [each / whole for each in counts]

    def size_shares(self, sizes: int) -> list[float]:
        """How often a bet is of each size."""
        return self.shares("size", (_PRIOR_PER_SIZE,) * sizes)

    def usual_size(self, sizes: tuple[int, ...]) -> float:
        """The mean size of its bets."""
        return sizes[0] if len(sizes) == 1 else sum(map(mul, self.size_shares(len(sizes)), sizes))

    def _weak(self, verb: str, prior: float) -> float:
        shown = self.count(f"shown {verb}")
        weak = min(self.count(f"weak {verb}"), shown)
        return (weak + prior * _PRIOR_SHOWDOWNS) / (shown + _PRIOR_SHOWDOWNS)


@memo(4096)
def _features(
    game: str,
    street: int,
    facing: str,
    initiative: str,
    rivals: int,
    price: int,
    signs: tuple[str, ...],
) -> Features:
    shared = [f"{game} {street} {_BROADER_FACING.get(facing, facing)}", *signs]
    if facing not in ("first", "blind"):
        shared.append(facing)
    if initiative != "quiet":
        shared.append(initiative)
    if rivals > 1:
        shared.append(f"rivals {rivals}")
    if facing in _BET_RATES:
        return Features(_names("bets", shared), ())
    return Features(_names("raises", shared), _names("folds", [*shared, f"price {price}"]))


def _names(verb: str, circumstances: list[str]) -> tuple[str, ...]:
    """Interned, since thousands of cached spots share a few hundred names."""
    return verb, *[intern(f"{verb} {each}") for each in circumstances]


@memo(2048)
def _baseline_odds(spot: Spot, variant: Variant) -> tuple[float, float]:
    """The odds of a bet or raise, and of a fold: about as many folds as make a bluff break even."""
    street, facing, initiative, rivals, price, signs = spot
    to_come = street + 1 < len(variant.streets)
    if facing in _BET_RATES:
        raising, folding = _BET_RATES[facing][initiative], 0.0
        if variant.openers and not street:
            raising = 0.18 * rivals**0.7
        elif not to_come:
            raising *= 0.85
    else:
        raising = _RAISE_RATES[facing] * (1 if to_come else 0.6) * (1 - 0.6 * price)
        if facing == "blind" and not variant.blinds:
            raising *= 0.6
        if street and variant.own_cards and variant.is_limit:
            raising *= 0.7  # At Omaha it takes nearly the best possible hand.
        readiness = _FOLDING_BY_STREET[min(street, 2) if to_come else 3]
        folding = min(price ** (1 / rivals**0.8) * (1.15 if street else 1), 0.92)
        if variant.is_limit:
            folding = min((price * readiness) ** (1 / rivals**0.8), 0.92)
        if to_come and (facing in ("raised", "reraised") or (facing == "checked" and not street)):
            # At limit, whoever has chips in this round already sees the next card, even in a crowd.
            stubborn = price * (0.5 if street else 0.3 if variant.discards else 0.1)
            folding = stubborn if variant.is_limit else folding / 2
    raising /= rivals**0.7
    raising, folding = raising / (1 - raising), folding / (1 - folding)
    for sign in signs:
        more, fewer = _BY_SIGNS.get(sign, (1.0, 1.0))
        raising, folding = raising * more, folding * fewer
    return raising, folding
