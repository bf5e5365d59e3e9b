"""What a pot is worth once this round's betting is over. All later rounds are taken as one."""

from collections.abc import Mapping, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.ranges import Picture
from cardsuite.poker.opponents.expert.replies import usual_size
from cardsuite.poker.opponents.expert.spots import Course, Spot, looks_of_draws, story_of

_FORESIGHT = (1.0, 0.95, 0.72, 0.6, 0.52)
"""By rounds to come: how much of a hand's fate is known when its chips go in."""
_FOLLOWS_THROUGH = 0.65
"""How much of the later rounds' bets come after a bet in the next."""
_FOLDS_TRUSTED = 0.8
_UNREALISED = (0.0, 0.1, 0.21, 0.22, 0.25)
"""By rounds to come: what a poor hand fails to collect of its worth. Against one rival, half."""


class Threat(NamedTuple):
    """How the rivals, taken as one, will bet."""

    betting: float
    folding: float
    raising: float
    honesty: float
    their_stake: float
    """What it will cost to call them down."""
    own_stake: float
    callers: float
    """How many pay that, if any does."""


class Later:
    """`first` is the next street to be bet, and `drawing` how many cards one is about to draw."""

    def __init__(self, picture: Picture, first: int, drawing: int | None = None) -> None:
        self._picture, self._first, self._drawing = picture, first, drawing
        self._streets = picture.view.variant.streets[first:]
        self._known: dict[tuple[object, ...], Threat] = {}

    def threat(
        self, course: Course, present: Mapping[int, float], pot: float, room: float
    ) -> Threat:
        """`present` is each rival's chance of being there with chips to bet."""
        rivals, step = max(round(sum(present.values())), 1), round(2 * log2(max(pot, 1)))
        ahead = course.street < self._first
        leader = (None, *course.pushes)[-1] if ahead else course.led
        quiet = folds = meek = 1.0
        nobody, callers, honesty, theirs, own, weight = 1.0, 0.0, 0.0, 0.0, 0.0, 1e-9
        for seat, there in present.items():
            key = seat, story_of(seat, leader), course.heat(seat, ahead), rivals, step
            if (one := self._known.get(key)) is None:
                one = self._known[key] = self._one(*key)
            quiet *= 1 - there * one.betting
            folds *= 1 - there * (1 - one.folding)
            meek *= 1 - there * one.raising
            nobody *= 1 - there
            callers += there * (1 - one.folding)
            honesty += there * one.honesty
            theirs, own = theirs + there * one.their_stake, one.own_stake
            weight += there
        somebody = max(1 - nobody, 1e-9)
        return Threat(
            (1 - quiet) / somebody,
            (folds - nobody) / somebody,
            (1 - meek) / somebody,
            honesty / weight,
            min(theirs / weight, room),
            min(own, room),
            callers / max(1 - folds, 1e-9),
        )

    def worth(
        self, equity: Floats, endings: Floats, pots: Floats, threats: Sequence[Threat]
    ) -> Floats:
        """`equity` is (cases, endings). It is read as the place of one's hand in their range."""
        mean = (equity * endings).sum(1, keepdims=True)
        rounds = min(len(self._streets), 4)
        unrealised = _UNREALISED[rounds] * min(len(self._picture.rivals) / 2, 1) * (1 - mean) ** 1.5
        place = mean + (equity - mean) * _FORESIGHT[rounds]
        betting, folding, raising, honesty, theirs, own, callers = np.array(threats).T[..., None]
        pot = pots[:, None]
        # How much of the best part of their range, the part that bets, calls or raises, is beaten.
        shares = np.array([betting, 1 - folding, raising])
        bets, stays, raises = (
            honesty * np.maximum(place + shares - 1, 0) + (1 - honesty) * shares * place
        )
        gain = 1 + callers
        calling = bets * (pot + gain * theirs) - betting * theirs
        calling += np.maximum(2 * bets - betting, 0) * theirs / 2  # For raising when ahead.
        checking = (place - bets) * pot + np.maximum(calling, 0)
        raised = np.maximum(raises * (pot + 3 * own) - 1.5 * raising * own, -raising * own)
        leading = (
            folding * pot + (stays - raises) * (pot + gain * own) - (1 - folding - raising) * own
        )
        played = np.maximum(checking, leading + raised) * (1 - unrealised)
        worth = np.where(own > 0, played, place * pot)
        return np.asarray((worth * endings).sum(1))

    def _one(self, seat: int, story: str, heat: tuple[str, ...], rivals: int, step: int) -> Threat:
        view, reading = self._picture.view, self._picture.readings[seat]
        looks = self._picture.course.looks(seat)
        if self._drawing is not None:
            drew = view.drew[seat]
            looks = looks_of_draws(3 if drew is None else drew, self._drawing)
        calm = looks + tuple([each for each in heat if each != "pressed"])
        pot, sizes = 2 ** (step / 2), self._streets[0].bets
        own: float = max([size for size in sizes if size <= pot], default=sizes[0])
        theirs = usual_size(reading, sizes)
        unbet = Spot(self._first, "behind" if story != "led" else "first", story, rivals, 0, calm)
        betting = reading.rates(unbet).pushing
        raising, folding = reading.rates(
            Spot(self._first, "bet", story, rivals, own / (pot + own), looks + heat)
        )
        folding *= 1 - raising
        if rest := sum(street.bets[0] for street in self._streets[1:]):
            last, bet = len(view.variant.streets) - 1, self._streets[-1].bets[0]
            again = reading.rates(Spot(last, "first", "led", 1, 0, calm)).pushing
            price = bet / (pot + 2 * (own + rest) - bet)
            end = reading.rates(Spot(last, "bet", "followed", 1, price, (*calm, "pressed")))
            folding += (1 - folding - raising) * end.folding * (1 - end.pushing)
            theirs += rest * (0.3 + 0.7 * again)
            own += rest * _FOLLOWS_THROUGH
        honesty = max(1 - reading.noise(unbet), 0.0)
        return Threat(betting, folding * _FOLDS_TRUSTED, raising, honesty, theirs, own, 1.0)
