"""Each seat's range: the hands that it may hold, narrowed by its bets, draw and cards showing."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats, Ints
from cardsuite.poker.opponents.expert import buckets
from cardsuite.poker.opponents.expert.reading import Reading
from cardsuite.poker.opponents.expert.replies import of_size, replies
from cardsuite.poker.opponents.expert.samples import Grid, Sample, shared_sample
from cardsuite.poker.opponents.expert.spots import Course, Spot
from cardsuite.poker.opponents.expert.stud_samples import stud_samples
from cardsuite.poker.opponents.expert.trained import holding_number, holdings
from cardsuite.poker.opponents.strength import share_beaten
from cardsuite.poker.rules.actions import AGGRESSIVE, Action
from cardsuite.poker.rules.ranking import value
from cardsuite.poker.rules.seat_view import SeatView

_GRADES = len(buckets.GRADES)
_BEATS = np.triu(np.ones((_GRADES, _GRADES))) - np.eye(_GRADES) / 2
"""(theirs, own), by grade."""
_ODD_DRAWS = (0.002, 0.015, 0.015, 0.01)
"""How often any holding draws each number of cards, against the book."""
_DOUBT = 0.01
"""The chance that an action says nothing, so that no hand is ever ruled out."""


class Range(NamedTuple):
    ladder: Floats
    """The running total of chance, from the weakest hand up."""
    won: Grid


class Told(NamedTuple):
    spot: Spot
    action: Action
    may_push: bool


class Picture(NamedTuple):
    """All that the Expert makes of a view, before it looks ahead."""

    view: SeatView
    course: Course
    readings: dict[int, Reading]
    rivals: dict[int, Range]
    endings: Floats
    """The chance of each way in which one's own hand may end."""
    standing: tuple[float, float]
    """Where one's hand lies in the range that others must give it, as a stretch of its ladder."""


def picture_of(view: SeatView, with_standing: bool) -> Picture:
    variant, me = view.variant, view.seat
    course = Course(variant, view.stacks, view.dealer, view.up, view.drew)
    course.pot += view.pot - sum(view.put_in)
    told: dict[int, list[Told]] = {seat: [] for seat in view.live}
    for seat, street, action, paid in view.history:
        course.reach(street)
        if seat in told and action.verb != "bring-in":
            short = action.verb == "call" and paid < course.owed(seat)
            may_push = action.verb in AGGRESSIVE or (course.may_raise(seat) and not short)
            told[seat].append(Told(course.spot(seat), action, may_push))
        course.act(seat, action.verb, paid)
    course.reach(view.street)
    readings = {
        seat: Reading(variant, {} if seat == me else view.habits.get(seat, {}))
        for seat in view.live
    }
    if variant.discards:
        return Picture(view, course, readings, *_at_draw(view, readings, told))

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
            won = sample.won[orders[-1]]
        ranges[seat] = Range(_narrowed(sample, orders, readings[seat], told[seat]), won)
    if with_standing:
        own, ladder = samples[me].strengths[-1], ranges.pop(me).ladder
        standing = ladder[(own < strength).sum()], ladder[(own <= strength).sum()]
    endings = won.shape[1] // (2 if variant.spade else 1)
    return Picture(view, course, readings, ranges, np.full(endings, 1 / endings), standing)


def _narrowed(sample: Sample, orders: Sequence[Ints], reading: Reading, told: list[Told]) -> Floats:
    weights = sample.weights.copy()
    for street, order in enumerate(orders[:-1]):
        if any(each.spot.street == street for each in told):
            ladder = _after(_ladder(weights[order]), reading, told, street)
            weights[order] = ladder[1:] - ladder[:-1]
    return _after(_ladder(weights[orders[-1]]), reading, told, len(orders) - 1)


def _ladder(weights: Floats) -> Floats:
    ladder = np.zeros(len(weights) + 1)
    weights.cumsum(out=ladder[1:])
    return ladder / float(ladder[-1])


def _after(ladder: Floats, reading: Reading, told: list[Told], street: int) -> Floats:
    sizes = reading.variant.streets[street].bets
    for spot, (verb, amount, _), may_push in told:
        if spot.street == street:
            pushes, part = replies(ladder, reading, spot, may_push)
            if verb in AGGRESSIVE:
                sized = len(sizes) > 1 and amount in sizes
                part = (
                    of_size(pushes, reading, sizes.index(amount), len(sizes)) if sized else pushes
                )
            ladder = part * ((1 - _DOUBT) / part[-1]) + ladder * _DOUBT
    return ladder


def _at_draw(
    view: SeatView, readings: dict[int, Reading], told: dict[int, list[Told]]
) -> tuple[dict[int, Range], Floats, tuple[float, float]]:
    """Ranges are of holdings before the draw, and of grades from then on."""
    known, ladders = holdings(), {}
    for seat, reading in readings.items():
        verbs = [each.action.verb for each in told[seat] if not each.spot.street]
        share = (
            known.share * (known.least >= view.variant.openers) if "bet" in verbs else known.share
        )
        said = told[seat]
        if view.variant.openers and verbs[:1] == ["bet"]:
            said = said[1:]
        ladders[seat] = _after(_ladder(share), reading, said, 0)
        if view.street:
            led = any(verb in AGGRESSIVE for verb in verbs)
            grades = _drawn(np.diff(ladders[seat]), reading, led, view.drew[seat])
            ladders[seat] = _after(_ladder(grades), reading, told[seat], 1)
    own = ladders.pop(view.seat)
    if view.drew[view.seat] is not None:
        place = buckets.grade(worth := value(view.cards))
        edges = (*buckets.GRADES, 1 << 30)
        low, high = share_beaten(edges[place]), share_beaten(edges[place + 1])
        won, endings = _BEATS[:, place : place + 1].copy(), np.ones(1)
        won[place] = (share_beaten(worth) - low) / (high - low)
    else:
        place = holding_number(view.cards)
        drawn = known.grades[place, : buckets.SEEN_THROWS]
        endings = drawn[known.usual[place].argmax()]
        won, place = (_BEATS, 0) if view.street else (_usual_grades() @ _BEATS, place)
    ranges = {seat: Range(ladder, won) for seat, ladder in ladders.items()}
    return ranges, endings, (own[place], own[place + 1])


@cache
def _usual_grades() -> Floats:
    known = holdings()
    return np.asarray((known.usual[:, None] @ known.grades[:, : buckets.SEEN_THROWS])[:, 0])


def _drawn(weights: Floats, reading: Reading, led: bool, drew: int | None) -> Floats:
    """The chance of each grade, not to scale."""
    known = holdings()
    if drew is None:
        return weights @ _usual_grades()
    count = min(drew, buckets.SEEN_THROWS - 1)
    expected = weights @ known.usual
    # Whoever draws so more often than their holdings explain does it with other hands too.
    seen = reading.shares("led and drew" if led else "drew", tuple(expected * 8 + 1e-3))[count]
    odd = _ODD_DRAWS[count] + max(seen - 1.2 * expected[count], 0.0)
    return np.asarray(weights * (known.usual[:, count] + odd) @ known.grades[:, count])
