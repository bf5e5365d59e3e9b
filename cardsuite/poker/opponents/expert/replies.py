"""Which part of a range takes each action, given how often the seat takes it.

A range is a ladder: its running total of chance from the weakest hand up, from 0 to 1. A part of
it is a ladder that ends at that part's share.
"""

from operator import mul
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.reading import Reading
from cardsuite.poker.opponents.expert.spots import Spot

_BLUR = 0.5
"""How far either side of a cut the hands go both ways, as a part of the smaller side."""
_RAREST = 0.002
_WEAK = 0.4
_SIZE_SAYS_LITTLE = 0.55
_EVEN_SIZES = 2.0


class Replies(NamedTuple):
    pushes: Floats
    stays: Floats
    """Checks or calls. What is in neither part folds."""


def replies(
    ladder: Floats, reading: Reading, spot: Spot, may_push: bool, wary: float = 1.0
) -> Replies:
    """`wary` multiplies the odds of a fold."""
    pushing, folding = reading.rates(spot)
    folding *= wary / (1 - folding + wary * folding)
    pushing = min(max(pushing, _RAREST), 1 - _RAREST)
    noise = reading.noise(spot)
    # Whoever seldom bets first is waiting for another to do it, with good hands too.
    keenness = min(0.45 + 0.8 * pushing, 1.0) if spot.facing == "first" else 0.95
    if noise < 1 and spot.street + 1 == len(reading.variant.streets):
        # With no cards to come, a sound bluff is a bad hand, never a middling one.
        bluffs = pushing * (noise - noise**3) * _WEAK
        pushes = _best(ladder, pushing - bluffs, noise**3, keenness)
        pushes += np.minimum(ladder, _WEAK) * min(bluffs / _WEAK, 1 - pushing)
    else:
        pushes = _best(ladder, pushing, noise, keenness)
    stays, pushing = ladder - pushes, float(pushes[-1])
    if folding:
        careless = min(max(reading.bluffs - 0.25, 0.04), 1.0)
        stays = _best(stays / (1 - pushing), 1 - min(folding, 1 - _RAREST), careless, 1.0)
        stays *= 1 - pushing
    return Replies(pushes, stays) if may_push else Replies(pushes * 0, stays + pushes)


def usual_size(reading: Reading, sizes: tuple[int, ...]) -> float:
    return sizes[0] if len(sizes) == 1 else sum(map(mul, _size_shares(reading, len(sizes)), sizes))


def _size_shares(reading: Reading, sizes: int) -> list[float]:
    return reading.shares("size", (_EVEN_SIZES,) * sizes)


def of_size(pushes: Floats, reading: Reading, size: int, sizes: int) -> Floats:
    """The part of the bets that are of one size. The larger are somewhat the better hands."""
    shares, ladder = _size_shares(reading, sizes), pushes / pushes[-1]
    noise = max(_SIZE_SAYS_LITTLE, min(reading.bluffs, 1.0))
    at_least, larger = (_best(ladder, sum(shares[cut:]), noise, 1.0) for cut in (size, size + 1))
    return (at_least - larger) * float(pushes[-1])


def _best(ladder: Floats, share: float, noise: float, keenness: float) -> Floats:
    """The best `share`. With a noise of 1 it is any hands, and with 2 the worst.

    `keenness` is how surely even the best hand is among them.
    """
    if noise > 1:
        worst = share - _best(1 - ladder, share, 2 - noise, keenness)
        return np.asarray(worst)
    width = min(share / keenness, 1.0)
    if not width:
        return ladder * 0
    blur, cut = _BLUR * min(width, 1 - width), 1 - width
    height, anyhow = share / width * (1 - noise), share * noise
    knots = (0, cut - blur, cut, cut + blur, 1)
    taken = (
        0,
        anyhow * (cut - blur),
        anyhow * cut + height * blur / 4,
        anyhow * (cut + blur) + height * blur,
        share,
    )
    return np.interp(ladder, knots, taken)
