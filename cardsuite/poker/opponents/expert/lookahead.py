"""The expected value of each bet, from a search of the rest of the round.

Rivals reply all at once. Either none raises, and each folds or stays by itself, or the likeliest
raises and the others are still to answer. Between two players that is exact.
"""

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.future_value import FutureValue
from cardsuite.poker.opponents.expert.player_model import PlayerModel
from cardsuite.poker.opponents.expert.prizes import Worth, minds_prizes, worth_of_results
from cardsuite.poker.opponents.expert.ranges import RangeModel, replies
from cardsuite.poker.opponents.expert.spots import PublicState, Spot
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import UNLIMITED

_LineValue = Callable[[list[float]], float]
"""A line's expected value in chips, given those of all the leaves."""
_TOO_RARE = 0.015
"""A raise that is less likely than this is not searched."""
_FOLD_DISCOUNT, _FOLD_DISCOUNT_AFTER_A_DRAW = 0.85, 0.65
"""The odds of a fold are marked down, for the search exploits whatever the model overrates."""
_LAST_DOUBT = 0.08
"""Facing a bet in the last round, the chance that the rivals are all misread. A wrong call there
costs one bet, and a wrong fold the pot."""
_POOR, _FOLDS_ANYWAY = 0.6, 0.25
"""The share of all hands that may fold at the least price, and how readily the others do."""


class Rival(NamedTuple):
    """A rival's range and chips at one point of the search."""

    cdf: Floats
    stack: int
    """How many more of its chips one could win."""
    still_in: float = 1.0
    """The chance that it has not folded."""
    called: int = 0
    """What it has added to the pot, if it is still in."""


class Line(NamedTuple):
    """One way in which the round may go on."""

    public: PublicState
    rivals: dict[int, Rival]
    pot: int
    """The part that one can win."""
    stack: int
    """How many more of one's own chips can be lost."""
    spent: int = 0

    @property
    def bettors(self) -> dict[int, float]:
        """The rivals who have chips, each with its chance of being still in."""
        return {seat: rival.still_in for seat, rival in self.rivals.items() if rival.stack}

    @property
    def effective_stack(self) -> int:
        return min(self.stack, max(rival.stack for rival in self.rivals.values()))


class Forecast(NamedTuple):
    """What the search finds."""

    ev: list[float]
    """Of each action, in chips from now on: a fold is 0."""
    all_fold: list[float]
    """For each action, the chance that all fold to it."""
    parts: list[float]
    """One's share under each ranking, if all who are in show down."""


def forecast(model: RangeModel, actions: Sequence[Action]) -> Forecast:
    view, worth = model.view, _worth_from_now(model.view)
    search, start = _Search(model, worth), opening_line(model)
    leaves = search.leaves
    leaves.append(start)
    lines = [search.value_of(start, action) for action in actions]
    doubt = _LAST_DOUBT if view.to_call and not view.rounds_to_come else 0
    shares, uncontested, pots = equities(model, [*leaves, _unread(start)] if doubt else leaves)
    if doubt:
        shares = (1 - doubt) * shares[:-1] + doubt * shares[-1]
        uncontested, pots = uncontested[:-1], pots[:-1]
    stakes = np.zeros(len(leaves))
    if view.rounds_to_come:
        future = FutureValue(model, view.street + 1)
        betting = [
            future.betting(leaf.public, leaf.bettors, pot, leaf.effective_stack)
            for leaf, pot in zip(leaves, pots.tolist(), strict=True)
        ]
        contested = future.ev(shares, model.endings, pots, betting)
        stakes += [each.own_stake for each in betting]
    else:
        contested = (shares.mean(1) @ model.endings) * pots
    spent, taken = np.array([(leaf.spent, leaf.pot) for leaf in leaves], float).T
    if minds_prizes(view):
        # A contested pot is taken as a gamble for all that will be staked, of the same mean.
        parts = shares @ model.endings
        won = np.clip((contested + stakes) / (pots + 2 * stakes), 0, 1)
        gamble = won * worth(pots + stakes - spent) + (1 - won) * worth(-stakes - spent)
        halved = np.ptp(parts, axis=1)
        contested = halved * worth(contested - spent) + (1 - halved) * gamble
    else:
        contested = contested - spent
    evs = (uncontested * worth(taken - spent) + (1 - uncontested) * contested).tolist()
    if _redealt_if_unopened(view):
        share = view.pot / len(view.live)
        evs = [
            ev if leaf.public.betting.raisers else share
            for leaf, ev in zip(leaves, evs, strict=True)
        ]
    return Forecast(
        ev=[line(evs) for line in lines],
        all_fold=[search.all_fold.get(action, 0.0) for action in actions],
        parts=(uncontested[0] + (1 - uncontested[0]) * shares[0] @ model.endings).tolist(),
    )


def _unread(line: Line) -> Line:
    """The same, with any hand as likely as any other."""
    rivals = {}
    for seat, rival in line.rivals.items():
        possible = np.append(0, np.diff(rival.cdf) > 0).cumsum()
        rivals[seat] = rival._replace(cdf=possible / possible[-1])
    return line._replace(rivals=rivals)


def _worth_from_now(view: SeatView) -> Worth:
    """What chips won or lost from now on are worth, beside a fold."""
    if not minds_prizes(view):
        return np.asarray
    rival = max(view.rivals, key=lambda seat: (view.put_in[seat], view.stacks[seat] or 0))
    worth, paid = worth_of_results(view, view.seat, rival), float(view.put_in[view.seat])
    return lambda chips: worth(chips - paid) - worth(np.array(-paid))


def _redealt_if_unopened(view: SeatView) -> bool:
    all_in = view.variant.table_stakes and not all(view.stacks[seat] for seat in view.live)
    return view.variant.redeal_unopened and not view.street and not all_in


def opening_line(model: RangeModel) -> Line:
    """The round as it stands."""
    view = model.view
    stacks = [(each or 0) if view.variant.table_stakes else UNLIMITED for each in view.stacks]
    totals = {seat: stacks[seat] + view.put_in[seat] for seat in view.live}
    most = min(totals.pop(view.seat), max(totals.values()))
    rivals = {
        seat: Rival(held.cdf, max(min(totals[seat], most) - view.put_in[seat], 0))
        for seat, held in model.rivals.items()
    }
    stack = max(most - view.put_in[view.seat], 0)
    return Line(model.public, rivals, view.winnable(stack), stack)


def equities(model: RangeModel, leaves: Sequence[Line]) -> tuple[Floats, Floats, Floats]:
    """For each leaf: one's share by ranking and ending if a rival is left; the chance that none
    is; and the pot."""
    endings, view = model.endings, model.view
    pots = np.array([leaf.pot for leaf in leaves], float)
    beaten, alone, paying = np.ones(()), np.ones(len(leaves)), np.zeros(len(leaves))
    for seat, (_, won, _) in model.rivals.items():
        rivals = [leaf.rivals[seat] for leaf in leaves]
        cdfs = np.array([rival.cdf for rival in rivals], won.dtype)
        equity = ((cdfs[:, 1:] - cdfs[:, :-1]) @ won).reshape(len(leaves), -1, len(endings))
        still_in, called = np.array([(rival.still_in, rival.called) for rival in rivals]).T
        if len(model.rivals) == 1:
            return equity.clip(0, 1), 1 - still_in, pots + called
        if view.variant.table_stakes and not view.stacks[seat]:
            # A rival who is all in contests only a part of the pot.
            main = view.pot - sum(max(paid - view.put_in[seat], 0) for paid in view.put_in)
            still_in = np.minimum(main / pots, 1)
        lost = still_in[:, None, None] * (1 - equity.clip(0, 1))
        beaten, alone = beaten * (1 - lost), alone * (1 - still_in)
        if called.any():
            # A pot that one wins has fewer callers than the average pot.
            missed = lost.mean(1) @ endings
            paying += called * (still_in - missed) / np.maximum(1 - missed, 1e-9)
    whole = beaten.mean(1) @ endings
    pots += paying * whole / np.maximum(whole - alone, 1e-9)
    contested = (beaten - alone[:, None, None]) / np.maximum(1 - alone, 1e-9)[:, None, None]
    return contested.clip(0, 1), alone, pots


def _readiness_to_fold(cdf: Floats, player: PlayerModel, spot: Spot) -> float:
    """What the odds of a fold are multiplied by: few let go of a hand that is good outright."""
    poor = cdf[int((len(cdf) - 1) * min(_POOR + 1.2 * spot.price, 1))]
    return min(_FOLDS_ANYWAY + float(poor) / max(player.rates(spot).folding, 1e-9), 1.0)


class _Search:
    """Collects the leaves first, so that NumPy can value them all at once."""

    def __init__(self, model: RangeModel, worth: Worth) -> None:
        self._worth = worth
        self._players, self._me = model.players, model.view.seat
        street = model.view.variant.streets[model.view.street]
        self._sizes = street.bets
        self._fold_discount = _FOLD_DISCOUNT_AFTER_A_DRAW if street.discards else _FOLD_DISCOUNT
        self._most_raises = 2 if len(model.rivals) == 1 and len(self._sizes) == 1 else 1
        self._in_turn = sorted(model.rivals, key=lambda seat: (seat < self._me, seat))
        self.leaves: list[Line] = []
        self.all_fold: dict[Action, float] = {}

    def value_of(self, line: Line, action: Action, raises: int = 0) -> _LineValue:
        """`raises` is how many bets and raises of rivals have been supposed so far."""
        if action.verb == "fold":
            return lambda _: float(self._worth(np.array(-line.spent)))
        cost = line.public.betting.cost(self._me, action.verb, action.amount)
        paid, public = min(cost, line.stack), line.public.after(self._me, action.verb, cost)
        line = Line(public, line.rivals, line.pot + paid, line.stack - paid, line.spent + paid)
        betting, passive, raisers, no_raise = public.betting, dict(line.rivals), {}, 1.0
        left, may_reraise = float(len(passive)), raises < self._most_raises
        for seat in self._in_turn:
            rival = line.rivals[seat]
            if rival.stack and seat in betting.waiting:
                call = min(betting.owed(seat), rival.stack)
                may_raise = may_reraise and rival.stack > call and not betting.is_capped(seat)
                player, spot = self._players[seat], public.spot(seat)
                if (rivals := max(round(left - 0.2), 1)) != spot.rivals:
                    spot = spot._replace(rivals=rivals)
                discount = self._fold_discount * _readiness_to_fold(rival.cdf, player, spot)
                raised, stays = replies(rival.cdf, player, spot, may_raise, discount)
                raising, staying = float(raised[-1]), float(stays[-1])
                if raising:
                    raisers[seat] = raised
                still_in = min(staying / (1 - raising), 1.0)
                passive[seat] = Rival(stays / staying, rival.stack - call, still_in, call)
                no_raise, left = no_raise * (1 - raising), left - 1 + still_in
        if not raises and action.verb in AGGRESSIVE:
            self.all_fold[action] = no_raise * prod(1 - each.still_in for each in passive.values())
        leaf = len(self.leaves)
        self.leaves.append(Line(public, passive, line.pot, line.stack, line.spent))
        if no_raise > 1 - _TOO_RARE:
            return lambda evs: evs[leaf]
        seat = max(raisers, key=lambda seat: raisers[seat][-1])
        answers = self._answers(line, seat, raisers[seat], raises + 1)
        return lambda evs: no_raise * evs[leaf] + (1 - no_raise) * max(ev(evs) for ev in answers)

    def _answers(self, line: Line, seat: int, raised: Floats, raises: int) -> list[_LineValue]:
        """Of each answer to a raise by `seat`, with the `raised` part of its range."""
        size = round(self._players[seat].usual_size(self._sizes))
        stack = line.rivals[seat].stack
        paid = min(line.public.betting.cost(seat, "raise", size), stack)
        public = line.public.after(seat, "raise", paid)
        rivals = line.rivals | {seat: Rival(raised / float(raised[-1]), stack - paid)}
        line = Line(public, rivals, line.pot + paid, line.stack, line.spent)
        call = public.betting.owed(self._me)
        actions = [FOLD, Action("call", call)]
        if not public.betting.is_capped(self._me) and line.stack > call and len(rivals) < 3:
            actions.append(Action("raise", self._sizes[-1]))
        return [self.value_of(line, action, raises) for action in actions]
