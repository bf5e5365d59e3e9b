"""What a hand's betting says of each rival, from the sizes of the bets and who made them.

A `top` is a part of all hands, counted from the best: a top of 0.2 is the best fifth.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from cardsuite.poker.opponents.heuristic.reputation import DEEP_STAKE, OVERBET, STRANGER, reputation
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView

_NARROWEST = 0.027
_LIMPING = 0.55
_RERAISING, _LIGHT_RERAISING = 0.3, 0.5
"""The part of a raiser's top with which a rival raises again: as a rule, and at little risk."""
_MOST_RISK = 14
"""A first-round top, times the big blinds that are staked on it, is at most so much."""
_SMALL_RAISE, _WHOLE_POT = 0.4, 0.97
"""As parts of the pot."""
_WILD_SMALL_RAISE, _WILD_FURTHER_RAISE, _WILD_OVERBET, _WILDEST = 0.15, 0.25, 0.45, 0.8
_WILD_FURTHER_POT = 0.3
_HONESTY, _HONEST_STAKE = 0.7, 45
_BETTING_RATES, _RAISING_RATES, _OVERBETTING_RATES = (0.5, 0.9), (0.17, 0.45), (0.03, 0.5)
"""The most that a sound player does each, and how often one does whose bets mean nothing."""


class Wager(NamedTuple):
    """A check, call, bet or raise."""

    seat: int
    street: int
    verb: str
    called: float
    """What it paid to call, as a part of the pot before the bet that it called."""
    size: float
    """What it added beyond the call, as a part of the pot after the call."""
    staked: float
    """All that the seat has put in by choice, in small bets."""
    all_in: bool
    rivals: int

    @property
    def is_overbet(self) -> bool:
        return self.size > OVERBET and self.staked > DEEP_STAKE


def opening_top(rivals: float, dealt_in: int) -> float:
    """What a sound player opens with, against so many who have not folded."""
    return 0.72 if dealt_in == 2 else min(0.9 / rivals, 0.5)


class BettingSoFar:
    """The betting that the seat to act has seen.

    `watchfulness` is how soon it notices a rival who bets too often: 0 for never, up to 1.
    """

    def __init__(self, view: SeatView, watchfulness: float = 0) -> None:
        self.view, self._watchfulness = view, watchfulness
        self.wagers = list(_wagers(view))
        self.this_round = [wager for wager in self.wagers if wager.street == view.street]
        self.raisers = [wager.seat for wager in self.this_round if wager.verb in AGGRESSIVE]
        """Who made each of this round's bets and raises."""
        self.callers: list[int] = []
        """Who has called the latest, or else the blind or the bring-in."""
        for wager in self.this_round:
            if wager.verb != "check":
                self.callers = [*self.callers, wager.seat] if wager.verb == "call" else []

    @property
    def has_entered(self) -> bool:
        """Whether the seat has put chips in by choice in this round."""
        return any(each.seat == self.view.seat and each.verb != "check" for each in self.this_round)

    @property
    def contenders(self) -> list[int]:
        """The rivals who are in for the whole bet, or all in. Until there is a bet, all are."""
        rivals = self.view.rivals
        if not self.raisers:
            return rivals
        matched = {self.raisers[-1], *self.callers}
        found = [seat for seat in rivals if seat in matched or not self.view.stacks[seat]]
        return found or rivals

    def starting_tops(self, widening: float = 1) -> dict[int, float]:
        """Each rival's starting hands. `widening` is for a player who gives a raise less credit."""
        view, tops = self.view, dict.fromkeys(self.view.rivals, 1.0)
        raised: float | None = None
        for seat, street, verb, _, size, staked, all_in, rivals in self.wagers:
            if street:
                break
            if verb == "check":
                continue
            if verb == "call":
                top = _LIMPING if raised is None else 1.4 * raised + 0.08
            elif raised is None:
                top = raised = opening_top(rivals, view.dealt_in)
            else:
                light = view.variant.is_limit or size < _SMALL_RAISE
                light = light or (all_in and staked < DEEP_STAKE)
                top = raised = raised * (_LIGHT_RERAISING if light else _RERAISING)
                top *= self.boldness(seat, verb)
            if seat in tops:
                top = min(top * widening, tops[seat], _MOST_RISK / staked)
                tops[seat] = max(top, _NARROWEST)
        return tops

    @cached_property
    def wildness(self) -> float:
        """The chance that the rivals' bets mean nothing, since no sound player would make them."""
        wild, street, raises, by_rivals = 0.0, 0, 0, 0
        for wager in self.wagers:
            if wager.street != street:
                street, raises, by_rivals = wager.street, 0, 0
            if wager.verb not in AGGRESSIVE:
                continue
            raises += 1
            if wager.seat == self.view.seat:
                continue
            by_rivals += 1
            if by_rivals > (3 if street else 2):
                wild += _WILD_FURTHER_RAISE
            if self.view.variant.is_limit:
                continue
            if wager.is_overbet:
                wild += _WILD_OVERBET
            elif wager.size < _SMALL_RAISE and raises > 1 and not wager.all_in:
                wild += _WILD_SMALL_RAISE
        sizes = [
            wager.size
            for wager in self.wagers
            if wager.verb in AGGRESSIVE and wager.seat != self.view.seat and not wager.all_in
        ]
        if sizes and min(sizes) > _WHOLE_POT and not self.view.variant.is_limit:
            wild += _WILD_FURTHER_POT * (len(sizes) - 1)
        return min(max(wild, self._known_wildness()), _WILDEST)

    def _known_wildness(self) -> float:
        """The same from earlier hands, if the last rival to bet does so far too often."""
        bets = [wager for wager in self.wagers if wager.verb in AGGRESSIVE]
        last = next((wager for wager in bets[::-1] if wager.seat != self.view.seat), None)
        if not (last and self._watchfulness):
            return 0
        known = reputation(self.view, last.seat)
        if last.is_overbet:
            rate, (sound, wild) = known.overbetting, _OVERBETTING_RATES
        elif last.verb == "bet":
            rate, (sound, wild) = known.betting, _BETTING_RATES
        elif last is not bets[0] or last.street:
            rate, (sound, wild) = known.raising, _RAISING_RATES
        else:
            return 0
        wildness = min(max(1 - (wild - rate) / (wild - sound) / self._watchfulness, 0), 1)
        # Many who bet every small pot are honest in a large one.
        honesty = 0 if last.is_overbet else _HONESTY * min(last.staked / _HONEST_STAKE, 1)
        return wildness * (1 - honesty)

    def boldness(self, seat: int, verb: str) -> float:
        """For a rival who is known to bet or raise seldom, how much of a stranger's hands it does
        so with. Otherwise 1."""
        known = reputation(self.view, seat)
        part = (
            known.betting / STRANGER.betting if verb == "bet" else known.raising / STRANGER.raising
        )
        return 1 - self._watchfulness * max(1 - part, 0)

    def defending_top(self, seat: int) -> float:
        """Of the hands on this board, those worth what a seat has paid since the first round.

        To give a bluff no profit, a player goes on with the pot's part of the pot and the bet.
        """
        top = 1.0
        for wager in self.wagers:
            if wager.street and wager.seat == seat:
                top /= (1 + wager.called) * (1 + wager.size)
                if wager.verb == "raise":
                    top /= 1 + min(wager.size, 0.4)
        return top


def _wagers(view: SeatView) -> Iterator[Wager]:
    rivals = view.dealt_in - 1
    pot = view.pot - sum([acted.paid for acted in view.history])
    last = {acted.seat: acted for acted in view.history}
    staked = dict.fromkeys(last, 0)
    for acted in view.history:
        seat, street, (verb, amount, _), paid = acted
        pot += paid
        staked[seat] += paid
        if verb == "fold":
            rivals -= 1
        elif verb != "bring-in":
            added = amount if verb in AGGRESSIVE else 0
            call = paid - added
            called, size = call / max(pot - paid - call, call, 1), added / max(pot - added, 1)
            all_in = last[seat] is acted and not view.stacks[seat]
            bets = staked[seat] / view.variant.small_bet
            yield Wager(seat, street, verb, called, size, bets, all_in, rivals)
