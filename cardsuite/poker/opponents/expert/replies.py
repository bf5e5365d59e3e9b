"""Which part of a range takes each action, given how often the seat takes it.

A range is a `cdf`: its cumulative distribution from the weakest hand up, from 0 to 1. A part of
it is a `cdf` that ends at that part's share.
"""

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.player_model import PlayerModel
from cardsuite.poker.opponents.expert.spots import Spot

_BLUR = 0.5
"""How far either side of a cut the hands go both ways, as a part of the smaller side."""
_RAREST = 0.002
_WEAK = 0.4
"""The bottom share of a range, from which bluffs come in the last round."""
_LEAST_SIZE_NOISE = 0.55


def replies(
    cdf: Floats, player: PlayerModel, spot: Spot, may_raise: bool, fold_discount: float = 1.0
) -> tuple[Floats, Floats]:
    """The part of a range that bets or raises, and the part that checks or calls; the rest folds.

    `fold_discount` multiplies the odds of a fold.
    """
    raising, folding = player.rates(spot)
    folding *= fold_discount / (1 - folding + fold_discount * folding)
    raising = min(max(raising, _RAREST), 1 - _RAREST)
    noise = player.noise(spot)
    # Whoever seldom bets first is waiting for another to do it, with good hands too.
    top_rate = min(0.45 + 0.8 * raising, 1.0) if spot.facing == "first" else 0.95
    if noise < 1 and spot.street + 1 == len(player.variant.streets):
        # With no cards to come, a good bluff is a bad hand, never a middling one.
        bluffs = raising * (noise - noise**3) * _WEAK
        raises = _top_part(cdf, raising - bluffs, noise**3, top_rate)
        raises += np.minimum(cdf, _WEAK) * min(bluffs / _WEAK, 1 - raising)
    else:
        raises = _top_part(cdf, raising, noise, top_rate)
    stays, raising = cdf - raises, float(raises[-1])
    if folding:
        careless = min(max(player.bluffs - 0.25, 0.04), 1.0)
        stays = _top_part(stays / (1 - raising), 1 - min(folding, 1 - _RAREST), careless, 1.0)
        stays *= 1 - raising
    return (raises, stays) if may_raise else (raises * 0, stays + raises)


def of_size(raises: Floats, player: PlayerModel, size: int, sizes: int) -> Floats:
    """The part of the bets that are of one size. The larger are somewhat the better hands."""
    shares, cdf = player.size_shares(sizes), raises / raises[-1]
    noise = max(_LEAST_SIZE_NOISE, min(player.bluffs, 1.0))
    at_least, larger = (_top_part(cdf, sum(shares[cut:]), noise, 1.0) for cut in (size, size + 1))
    return (at_least - larger) * float(raises[-1])


def _top_part(cdf: Floats, share: float, noise: float, top_rate: float) -> Floats:
    """The best `share`. With a noise of 1 it is any hands, and with 2 the worst.

    `top_rate` is how surely even the best hand is among them.
    """
    if noise > 1:
        worst = share - _top_part(1 - cdf, share, 2 - noise, top_rate)
        return np.asarray(worst)
    width = min(share / top_rate, 1.0)
    if not width:
        return cdf * 0
    blur, cut = _BLUR * min(width, 1 - width), 1 - width
    height, uniform = share / width * (1 - noise), share * noise
    knots = (0, cut - blur, cut, cut + blur, 1)
    taken = (
        0,
        uniform * (cut - blur),
        uniform * cut + height * blur / 4,
        uniform * (cut + blur) + height * blur,
        share,
    )
    return np.interp(cdf, knots, taken)
