"""Each seat's range: the hands that it may hold, narrowed by its bets, draw and cards showing.

A range is a `cdf`: its cumulative distribution from the weakest hand up, from 0 to 1. The part of
it that takes an action is a `cdf` that ends at that part's share.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats, Ints
from cardsuite.poker.equity.strength import share_beaten
from cardsuite.poker.opponents.expert import buckets
from cardsuite.poker.opponents.expert.player_model import PlayerModel
from cardsuite.poker.opponents.expert.records import RivalRange
from cardsuite.poker.opponents.expert.samples import Grid, Sample, shared_sample
from cardsuite.poker.opponents.expert.spots import PublicState, SeenAction, Spot
from cardsuite.poker.opponents.expert.stud_samples import better_spades, stud_samples
from cardsuite.poker.opponents.expert.trained import holding_number, holdings
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.ranking import value
from cardsuite.poker.rules.seat_view import SeatView

_GRADES = len(buckets.GRADES)
_BEATS = np.triu(np.ones((_GRADES, _GRADES))) - np.eye(_GRADES) / 2
"""(theirs, own), by grade."""
_ODD_DRAWS = (0.002, 0.015, 0.015, 0.01)
"""How often any holding draws each number of cards, although another is usual."""
_MEANINGLESS = 0.02
"""The chance that an action says nothing, so that no hand is ever ruled out."""
_WITH_ANY_HAND, _MOST_BLUFFS = {"bet": 0.6, "raise": 1.4}, 0.5
"""What is added to that for a bet or raise, times how much the seat bluffs. Without it, a few bets
in a row would leave a bluffer nothing to bluff with."""
_OUTRIGHT = {"bet": 3.0, "raise": 7.0}
"""A hand that bets for value is likelier by its place among all hands, to such a power."""
_NOBODY_HAS_IT = 0.25
"""However the betting goes, the least chance that one spade is not in a rival's hand."""

_BLUR = 0.5
"""How far either side of a cut the hands go both ways, as a part of the smaller side."""
_RAREST = 0.002
_WEAK = 0.4
"""The bottom share of a range, from which bluffs come in the last round."""
_LEAST_SIZE_NOISE = 0.55
_TOP_RATE_WITH_CARDS_TO_COME = 0.8
"""The rest of the best hands and draws wait for a later round."""


class Range(NamedTuple):
    """The hands that one rival may hold."""

    cdf: Floats
    won: Grid
    """(hands, rankings times endings): one's share against each."""
    hands: Ints | None = None
    """The cards that are face down. In a draw game there are only classes of hand."""


class RangeModel(NamedTuple):
    """What the Expert believes of each seat's play and cards, before it searches."""

    view: SeatView
    public: PublicState
    players: dict[int, PlayerModel]
    rivals: dict[int, Range]
    endings: Floats
    """The chance of each way in which one's own hand may end."""
    standing: tuple[float, float]
    """Where one's hand lies in the range that others must give it, as a stretch of its `cdf`."""


def range_model(view: SeatView, with_standing: bool) -> RangeModel:
    variant, me = view.variant, view.seat
    public = PublicState(view, carried=view.pot - sum(view.put_in))
    actions = public.replay(view.live)
    public.move_to(view.street)
    players = {
        seat: PlayerModel(variant, {} if seat == me else view.habits.get(seat, {}))
        for seat in view.live
    }
    if variant.discards:
        return RangeModel(view, public, players, *_draw_ranges(view, players, actions))

    if variant.board_size:
        sample, strength = shared_sample(view)
        samples = dict.fromkeys(view.live, sample)
    else:
        samples, strength = stud_samples(view)
    ranges: dict[int, Range] = {}
    sorted_sample, standing = None, (0.0, 1.0)
    for seat, sample in samples.items():
        if seat == me and not with_standing:
            continue
        if sample is not sorted_sample:
            sorted_sample, orders = sample, [each.argsort() for each in sample.strengths]
            won, hands = sample.won[orders[-1]], sample.hands[orders[-1]]
        cdf = _narrowed_cdf(sample, orders, players[seat], actions[seat])
        ranges[seat] = Range(cdf, won, hands)
    if with_standing:
        own, cdf = samples[me].strengths[-1], ranges.pop(me).cdf
        standing = cdf[(own < strength).sum()], cdf[(own <= strength).sum()]
    for spade in better_spades(view):
        ranges = _with_one_holder(ranges, spade)
    endings = won.shape[1] // len(variant.rankings)
    return RangeModel(view, public, players, ranges, np.full(endings, 1 / endings), standing)


def _with_one_holder(ranges: dict[int, Range], card: int) -> dict[int, Range]:
    """Each range is read by itself, so several may hold the same card. This makes it rarer in each,
    until the chance that none has it is right."""
    holds = [(held.hands == card).any(1) for held in ranges.values() if held.hands is not None]
    weights = [np.diff(held.cdf).clip(1e-9) for held in ranges.values()]
    lacking = np.array([each @ ~has / each.sum() for each, has in zip(weights, holds, strict=True)])
    nobody = max(1 / (1 + (1 / lacking - 1).sum()), _NOBODY_HAS_IT)
    if lacking.prod() > nobody - 1e-6:
        return ranges
    wanted = lacking ** (np.log(nobody) / np.log(lacking).sum())
    odds = (1 / wanted - 1) / np.maximum(1 / lacking - 1, 1e-9)
    return {
        seat: held._replace(cdf=_cdf(weights[place] * np.where(holds[place], odds[place], 1)))
        for place, (seat, held) in enumerate(ranges.items())
    }


def rival_range(view: SeatView, held: Range) -> RivalRange:
    weights = np.diff(held.cdf).clip(0)
    if held.hands is not None:
        return RivalRange(weights[weights > 0] / weights.sum(), held.hands[weights > 0])
    least = np.array(buckets.GRADES) if view.street else holdings().least
    return RivalRange(weights / weights.sum(), values=least)


def _narrowed_cdf(
    sample: Sample, orders: Sequence[Ints], player: PlayerModel, actions: list[SeenAction]
) -> Floats:
    """`orders` sort the sample's hands by their strength on each street."""
    weights = sample.weights.copy()
    for street, order in enumerate(orders[:-1]):
        if any(each.spot.street == street for each in actions):
            cdf = _after_actions(_cdf(weights[order]), player, actions, street)
            weights[order] = cdf[1:] - cdf[:-1]
    return _after_actions(_cdf(weights[orders[-1]]), player, actions, len(orders) - 1)


def _cdf(weights: Floats) -> Floats:
    cdf = np.zeros(len(weights) + 1)
    weights.cumsum(out=cdf[1:])
    return cdf / float(cdf[-1])


def _after_actions(
    cdf: Floats, player: PlayerModel, actions: list[SeenAction], street: int
) -> Floats:
    sizes = player.variant.streets[street].bets
    for spot, (verb, amount, _), may_raise, _ in actions:
        if spot.street == street:
            raises, part = replies(cdf, player, spot, may_raise)
            doubt = _MEANINGLESS
            if verb in AGGRESSIVE:
                part, noise = raises, player.noise(spot)
                if len(sizes) > 1 and amount in sizes:
                    part = _of_size(raises, player, sizes.index(amount), len(sizes))
                if street and not player.variant.discards:
                    part = _good_outright(part, cdf, _OUTRIGHT[verb] * max(1 - noise, 0) ** 2)
                doubt += _WITH_ANY_HAND[verb] * min(noise, _MOST_BLUFFS)
            cdf = part / part[-1] * (1 - doubt) + cdf * doubt
    return cdf


def _good_outright(part: Floats, cdf: Floats, power: float) -> Floats:
    """People bet hands that are good outright, not just the best of a poor range. The bluffs, which
    come from the bottom of the range, keep their share."""
    weights, first = np.diff(part).clip(0), int(cdf.searchsorted(_WEAK)) - 1
    leaning = weights[first:] * (np.arange(first + 1, len(cdf)) / len(cdf)) ** power
    weights[first:] = leaning * (weights[first:].sum() / max(leaning.sum(), 1e-300))
    return _cdf(weights)


def _draw_ranges(
    view: SeatView, players: dict[int, PlayerModel], actions: dict[int, list[SeenAction]]
) -> tuple[dict[int, Range], Floats, tuple[float, float]]:
    """Ranges are of holdings before the draw, and of grades from then on."""
    known, cdfs = holdings(), {}
    for seat, player in players.items():
        verbs = [each.action.verb for each in actions[seat] if not each.spot.street]
        share = (
            known.share * (known.least >= view.variant.openers) if "bet" in verbs else known.share
        )
        telling = actions[seat]
        if view.variant.openers and verbs[:1] == ["bet"]:
            telling = telling[1:]
        cdfs[seat] = _after_actions(_cdf(share), player, telling, 0)
        if view.street:
            led = any(verb in AGGRESSIVE for verb in verbs)
            grades = _grades_drawn(np.diff(cdfs[seat]), player, led, view.drew[seat])
            cdfs[seat] = _after_actions(_cdf(grades), player, actions[seat], 1)
    own = cdfs.pop(view.seat)
    if view.drew[view.seat] is not None:
        place = buckets.grade(hand_value := value(view.cards))
        edges = (*buckets.GRADES, 1 << 30)
        low, high = share_beaten(edges[place]), share_beaten(edges[place + 1])
        won, endings = _BEATS[:, place : place + 1].copy(), np.ones(1)
        won[place] = (share_beaten(hand_value) - low) / (high - low)
    else:
        place = holding_number(view.cards)
        drawn = known.grades[place, : buckets.SEEN_THROWS]
        endings = drawn[known.usual[place].argmax()]
        won, place = (_BEATS, 0) if view.street else (_usual_grades() @ _BEATS, place)
    ranges = {seat: Range(cdf, won) for seat, cdf in cdfs.items()}
    return ranges, endings, (own[place], own[place + 1])


@cache
def _usual_grades() -> Floats:
    known = holdings()
    return np.asarray((known.usual[:, None] @ known.grades[:, : buckets.SEEN_THROWS])[:, 0])


def _grades_drawn(weights: Floats, player: PlayerModel, led: bool, drew: int | None) -> Floats:
    """The chance of each grade, not to scale."""
    known = holdings()
    if drew is None:
        return weights @ _usual_grades()
    count = min(drew, buckets.SEEN_THROWS - 1)
    expected = weights @ known.usual
    # Whoever draws so more often than their holdings explain does it with other hands too.
    seen = player.shares("led and drew" if led else "drew", tuple(expected * 8 + 1e-3))[count]
    odd = _ODD_DRAWS[count] + max(seen - 1.2 * expected[count], 0.0)
    return np.asarray(weights * (known.usual[:, count] + odd) @ known.grades[:, count])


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
    top_rate = min(0.65 + 0.6 * raising, 1.0) if spot.facing == "first" else 0.95
    if spot.street and spot.street + 1 < len(player.variant.streets):
        top_rate = min(top_rate, _TOP_RATE_WITH_CARDS_TO_COME + 0.2 * raising)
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


def _of_size(raises: Floats, player: PlayerModel, size: int, sizes: int) -> Floats:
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
