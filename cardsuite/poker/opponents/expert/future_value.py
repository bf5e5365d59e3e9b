"""The expected value of a pot once this round's betting is over. Later rounds are taken as one."""

from collections.abc import Mapping, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats, Ints
from cardsuite.poker.opponents.expert.ranges import RangeModel
from cardsuite.poker.opponents.expert.spots import PublicState, Spot, draw_signs, initiative_of

_STRENGTH_KNOWN = (1.0, 0.95, 0.72, 0.6, 0.52)
"""By rounds to come: the share of a hand's final strength that is known when it bets."""
_FOLLOW_THROUGH = 0.65
"""The share of the later rounds' bets that are made after a bet in the next."""
_FOLD_DISCOUNT = 0.8
_BLUFFS_PROFIT, _TRUSTED_BLUFFS_PROFIT = 0.25, 2.0
"""The most that a later bluff is counted on to gain, in its own stakes. If that grew with the pot,
it would pay to raise with nothing, just to have more to steal."""
_UNREALISED = (0.0, 0.1, 0.21, 0.22, 0.25)
"""By rounds to come: the share of its equity that a poor hand loses. Against one rival, less."""
_POSITION = 0.025
"""For each round to come: the share of its equity that a poor hand gains by acting last."""


class FutureBetting(NamedTuple):
    """How the rivals, taken as one, will bet."""

    betting: float
    """The chance that they bet when checked to."""
    folding: float
    raising: float
    honesty: float
    """From 1 if they bet only their best hands, to 0 if they bet any."""
    their_stake: float
    """What it will cost to call them down."""
    own_stake: float
    """What one's own bets will cost."""
    callers: float
    """How many pay that, if any does."""
    position: float = 0.0
    """From 1 if one will act after them all, to -1 if not; 0 where that depends on the cards."""


def _shuffled(count: int) -> Ints:
    return np.arange(count) * 7 % count


class FutureValue:
    """Values the rounds from street `first` on. `drawing` is how many cards one will draw."""

    def __init__(self, model: RangeModel, first: int, drawing: int | None = None) -> None:
        self._model, self._first = model, first
        self._streets = model.view.variant.streets[first:]
        self._later_bets = sum(street.bets[0] for street in self._streets[1:])
        self._card_signs = {seat: self._card_signs_of(seat, drawing) for seat in model.rivals}
        self._behind = model.view.live[model.view.live.index(model.view.seat) + 1 :]
        trust = min(model.players[seat].trust for seat in model.rivals)
        self._bluffs_profit = _BLUFFS_PROFIT + _TRUSTED_BLUFFS_PROFIT * trust
        self._known: dict[tuple[object, ...], FutureBetting] = {}

    def betting(
        self, public: PublicState, bettors: Mapping[int, float], pot: float, stack: float
    ) -> FutureBetting:
        """`bettors` has each rival's chance of being still in, with chips to bet."""
        rivals, pot_step = max(round(sum(bettors.values())), 1), round(2 * log2(max(pot, 1)))
        next_round = public.betting.street < self._first
        leader = public.betting.last_raiser if next_round else public.led
        no_bet = all_fold = no_raise = nobody = 1.0
        last = 1.0
        callers, honesty, theirs, own, weight = 0.0, 0.0, 0.0, 0.0, 1e-9
        for seat, still_in in bettors.items():
            signs = public.betting_signs(seat, next_round)
            key = seat, initiative_of(seat, leader), signs, rivals, pot_step
            if (one := self._known.get(key)) is None:
                one = self._known[key] = self._betting_of(*key)
            no_bet *= 1 - still_in * one.betting
            all_fold *= 1 - still_in * (1 - one.folding)
            no_raise *= 1 - still_in * one.raising
            nobody *= 1 - still_in
            last *= 1 - still_in * (seat in self._behind)
            callers += still_in * (1 - one.folding)
            honesty += still_in * one.honesty
            theirs, own = theirs + still_in * one.their_stake, one.own_stake
            weight += still_in
        somebody = max(1 - nobody, 1e-9)
        own = min(own, stack)
        most_folding = own * (1 + self._bluffs_profit) / (pot + own)
        return FutureBetting(
            betting=(1 - no_bet) / somebody,
            folding=min((all_fold - nobody) / somebody, most_folding),
            raising=(1 - no_raise) / somebody,
            honesty=honesty / weight,
            their_stake=min(theirs / weight, stack),
            own_stake=own,
            callers=callers / max(1 - all_fold, 1e-9),
            position=2 * (last - nobody) / somebody - 1 if self._model.view.variant.blinds else 0,
        )

    def ev(
        self, equity: Floats, endings: Floats, pots: Floats, cases: Sequence[FutureBetting]
    ) -> Floats:
        """`equity` is (cases, rankings, endings). It is read as the place of one's hand in their
        range."""
        if equity.shape[1] > 1:
            # Each half's endings are sorted apart, and a good one does not go with a good one.
            equity = np.stack([equity[:, 0], equity[:, 1].take(_shuffled(equity.shape[2]), 1)], 1)
        means = (equity.swapaxes(0, 1) * endings).sum(2, keepdims=True)
        rounds, mean = min(len(self._streets), 4), means.mean(0)
        crowd = min(0.4 + 0.3 * len(self._model.rivals), 1)
        unrealised = _UNREALISED[rounds] * crowd * (1 - mean) ** 1.5
        places = means + (equity.swapaxes(0, 1) - means) * _STRENGTH_KNOWN[rounds]
        place = places.mean(0)
        columns = np.array(cases).T[..., None]
        betting, folding, raising, honesty, theirs, own, callers, position = columns
        unrealised -= _POSITION * rounds * position * (1 - mean)
        pot = pots[:, None]
        # How much of the best part of their range, the part that bets, calls or raises, is beaten.
        shares = np.array([betting, 1 - folding, raising])
        beaten = np.maximum(places[:, None] + shares - 1, 0).mean(0)
        bets, stays, raises = honesty * beaten + (1 - honesty) * shares * place
        gain = 1 + callers
        calling = bets * (pot + gain * theirs) - betting * theirs
        calling += np.maximum(2 * bets - betting, 0) * theirs / 2  # For raising when ahead.
        checking = (place - bets) * pot + np.maximum(calling, 0)
        raised = np.maximum(raises * (pot + 3 * own) - 1.5 * raising * own, -raising * own)
        leading = (
            folding * pot + (stays - raises) * (pot + gain * own) - (1 - folding - raising) * own
        )
        played = np.maximum(checking, leading + raised) * (1 - unrealised)
        return np.asarray((np.where(own > 0, played, place * pot) * endings).sum(1))

    def _card_signs_of(self, seat: int, drawing: int | None) -> tuple[str, ...]:
        if drawing is None:
            return self._model.public.card_signs(seat)
        drew = self._model.view.drew[seat]
        return draw_signs(3 if drew is None else drew, drawing)

    def _betting_of(
        self, seat: int, initiative: str, betting_signs: tuple[str, ...], rivals: int, pot_step: int
    ) -> FutureBetting:
        """One rival's. The pot is rounded to a power of the root of two, so few are worked out."""
        view, player, first = self._model.view, self._model.players[seat], self._first
        signs = self._card_signs[seat] + betting_signs
        unpressed = tuple([each for each in signs if each != "pressed"])
        pot, sizes = 2 ** (pot_step / 2), self._streets[0].bets
        own: float = max([size for size in sizes if size <= pot], default=sizes[0])
        theirs = player.usual_size(sizes)
        position = "first" if initiative == "led" else "behind"
        unbet = Spot(first, position, initiative, rivals, 0, unpressed)
        facing_a_bet = Spot(first, "bet", initiative, rivals, own / (pot + own), signs)
        raising, folding = player.rates(facing_a_bet)
        folding *= 1 - raising
        if rest := self._later_bets:
            last, bet = len(view.variant.streets) - 1, self._streets[-1].bets[0]
            again = player.rates(Spot(last, "first", "led", 1, 0, unpressed)).raising
            price = bet / (pot + 2 * (own + rest) - bet)
            end = player.rates(Spot(last, "bet", "followed", 1, price, (*unpressed, "pressed")))
            folding += (1 - folding - raising) * end.folding * (1 - end.raising)
            theirs += rest * (0.3 + 0.7 * again)
            own += rest * _FOLLOW_THROUGH
        return FutureBetting(
            betting=player.rates(unbet).raising,
            folding=folding * _FOLD_DISCOUNT,
            raising=raising,
            honesty=max(1 - player.noise(unbet), 0.0),
            their_stake=theirs,
            own_stake=own,
            callers=1.0,
        )
