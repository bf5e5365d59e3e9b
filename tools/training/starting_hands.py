"""Makes the tables behind `equity.starting_hands`."""

from itertools import combinations
from random import Random

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.evaluation import shares
from cardsuite.poker.equity.masks import BITS, Floats, Ints, indices, masks, sample, unseen
from cardsuite.poker.equity.starting_hands import (
    CALLING_RANGE,
    RANGES,
    StartingTable,
    parts_of,
    traits_of,
)
from cardsuite.poker.rules.room import VARIANTS, variant_of
from cardsuite.poker.rules.variant import Variant

_HANDS, _BATCH = 30_000, 4096
_BATCHES_WITH_A_BOARD, _BATCHES_IN_STUD = 400, 100
"""Hands differ far more in stud, so fewer deals tell them apart."""
_SLICES = 200
_CROWD = 3


def starting_tables() -> list[dict[str, object]]:
    """One for each game without a draw, whatever its betting."""
    games = {tuple(parts_of(game)): game for game in map(variant_of, VARIANTS) if not game.discards}
    return [_Fitter(game).table()._asdict() for game in games.values()]


class _Fitter:
    """Plays hands to the end many times, and fits what each trait adds."""

    def __init__(self, variant: Variant) -> None:
        self._variant, self._rng = variant, Random(" ".join(parts_of(variant)))
        self._picker = np.random.default_rng(self._rng.getrandbits(64))
        size = variant.streets[0].down + variant.streets[0].up
        if variant.board_size and size == 2:
            self._hands: Ints = np.array(list(map(indices, combinations(PACK, 2))))
        else:
            self._hands = self._picker.random((_HANDS, len(PACK))).argsort()[:, :size]
        traits = [traits_of(variant, tuple(PACK[n] for n in hand)) for hand in self._hands.tolist()]
        self._names = sorted({name for names in traits for name in names})
        column = {name: place for place, name in enumerate(self._names)}
        self._holds = np.zeros((len(traits), len(column)))
        for row, names in zip(self._holds, traits, strict=True):
            row[[column[name] for name in names]] = 1

    def table(self) -> StartingTable:
        """A hand is good to play if it does well both in a crowd and against a strong hand."""
        everyone = np.arange(len(self._hands))
        crowded, fits = self._fit(everyone, _CROWD), [self._fit(everyone, 1)]
        downwards = np.argsort(-self._holds @ (crowded + fits[0]), kind="stable")
        fits += [self._fit(downwards[: int(top * len(downwards))], 1) for top in RANGES[1:]]
        adds = np.column_stack([*fits, crowded + fits[2]]).round(3) + 0.0
        traits = dict(zip(self._names, adds.tolist(), strict=True))
        slices = self._slices(adds[:, -1]), self._slices(adds[:, CALLING_RANGE])
        return StartingTable(parts_of(self._variant), traits, *slices)

    def _slices(self, adds: Floats) -> list[float]:
        middles = (np.arange(_SLICES) + 0.5) / _SLICES
        return list(np.quantile(self._holds @ adds, middles, method="nearest").round(3).tolist())

    def _fit(self, rivals_hands: Ints, rivals: int) -> Floats:
        """What each trait adds to the share against so many rivals, who hold those hands."""
        count = len(self._hands)
        won, played = np.zeros(count), np.zeros(count)
        for _ in range(_BATCHES_WITH_A_BOARD if self._variant.board_size else _BATCHES_IN_STUD):
            own = self._picker.integers(count, size=_BATCH)
            rival = self._picker.choice(rivals_hands, _BATCH)
            apart = masks(self._hands[own]) & masks(self._hands[rival]) == 0
            own, rival = own[apart], rival[apart]
            won += np.bincount(own, self._shares(self._hands[[own, rival]], rivals), count)
            played += np.bincount(own, minlength=count)
        products = self._holds.T * played @ self._holds
        return np.asarray(np.linalg.lstsq(products, won @ self._holds, rcond=1e-9)[0])

    def _shares(self, starts: Ints, rivals: int) -> Floats:
        """The first hand's in each deal. `starts` is (2, deals, cards); other hands are random."""
        variant, (_, deals, known) = self._variant, starts.shape
        cards = (rivals + 1) * variant.hand_size + variant.board_size
        dealt = sample(unseen(), cards, deals, self._rng)
        taken = BITS.take(dealt) & masks(starts).sum(0)[:, None] != 0
        rest = np.take_along_axis(dealt, taken.argsort(kind="stable"), 1)
        to_come = variant.hand_size - known
        lengths = [to_come, to_come, *[variant.hand_size] * (rivals - 1), variant.board_size]
        first, second, *others, board, _ = np.split(rest, np.cumsum(lengths), 1)
        hands = [np.hstack([starts[0], first]), np.hstack([starts[1], second]), *others]
        return np.asarray(shares(variant, np.array(hands), board)[0])
