"""A hand as everyone sees it, and the kind of spot that a seat is in when it must act.

The strings that describe a spot are keys in the saved record of habits.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

from cardsuite.poker.rules.actions import AGGRESSIVE, Action, Verb
from cardsuite.poker.rules.betting import BettingState, by_position, seats_dealt_in
from cardsuite.poker.rules.lowball import AceToFive, low_value
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, showing_value
from cardsuite.poker.rules.seat_view import Outcome, SeatView
from cardsuite.poker.rules.variant import UNLIMITED, Variant

_STRENGTH_SHOWN = {"check": -0.3, "call": 0.45, "bet": 1.0, "raise": 1.4}
_CARRIED_OVER = 0.65
"""How much of the strength that a seat has shown still counts in the next round."""
_HOT, _MEEK, _PRESSED = 1.25, 0.05, 2.0


class Spot(NamedTuple):
    """The features of a decision by which a player's habits are told apart."""

    street: int
    facing: str
    """With nothing owed, `first` or `behind`. Else `blind`, `bet`, `checked` (a bet after its own
    check or call), `cold` (a raise before it has put anything in), `raised` or `reraised`."""
    initiative: str
    """Whether the seat `led` the round before, `followed` another, or neither: `quiet`."""
    rivals: int
    price: float
    """What is owed, as a share of the pot."""
    signs: tuple[str, ...]
    """How strong it and the others seem, from their bets, draws and cards showing."""


class SeenAction(NamedTuple):
    """A choice that a seat has made."""

    spot: Spot
    action: Action
    may_raise: bool
    """Whether it could have bet or raised."""
    pot: int
    """With what the seat owed, but without its bet or raise."""


class PublicState:
    """The betting, as if all stacks were unlimited, and how strong each seat seems.

    It starts before the first action of the hand that was `seen`, with `carried` in the pot.
    """

    def __init__(self, seen: SeatView | Outcome, carried: int = 0) -> None:
        self._seen, variant = seen, seen.variant
        live = seats_dealt_in(seen.stacks, seen.dealer)
        blinds = by_position([abs(blind) for blind in variant.blinds], live)
        pot = carried + (sum(variant.antes) or variant.ante * len(live)) + sum(blinds.values())
        self.betting = BettingState(variant, 0, dict.fromkeys(live, UNLIMITED), blinds, pot)
        self._blinds = blinds
        self.led: int | None = None
        """Who made the last bet or raise of the round before."""
        self._strength = dict.fromkeys(live, 0.0)
        self._showing: dict[int, list[tuple[int, int]]] = {}
        """By street, how each seat's cards showing look."""

    def replay(self, seats: Iterable[int]) -> dict[int, list[SeenAction]]:
        """Take all the actions that were seen, and return the choices of these seats."""
        choices: dict[int, list[SeenAction]] = {seat: [] for seat in seats}
        for seat, street, action, paid in self._seen.history:
            self.move_to(street)
            betting, verb = self.betting, action.verb
            if seat in choices and verb != "bring-in":
                may_raise = verb in AGGRESSIVE or self._could_raise(seat)
                pot = betting.pot + betting.owed(seat)
                choices[seat].append(SeenAction(self.spot(seat), action, may_raise, pot))
            betting.act(seat, verb, paid)
            self._strength[seat] += _STRENGTH_SHOWN.get(verb, 0.0)
        return choices

    def _could_raise(self, seat: int) -> bool:
        """Whether the cap allows it, and both the seat and a rival really have the chips."""
        seen, betting = self._seen, self.betting
        if betting.is_capped(seat) or not seen.variant.table_stakes:
            return not betting.is_capped(seat)
        put_in = seen.put_in if isinstance(seen, SeatView) else (0,) * len(seen.stacks)
        matched = UNLIMITED - betting.stacks[seat] + betting.owed(seat) + seen.variant.ante
        matched += self._blinds.get(seat, 0)
        deep = [one for one in betting.stacks if (seen.stacks[one] or 0) + put_in[one] > matched]
        return seat in deep and len(deep) > 1

    def move_to(self, street: int) -> None:
        last = self.betting
        if street != last.street:
            self.led = last.last_raiser
            self.betting = BettingState(last.variant, street, last.stacks, {}, last.pot)
            self._strength = {seat: self._strength[seat] * _CARRIED_OVER for seat in last.stacks}

    def after(self, seat: int, verb: Verb, cost: int) -> Self:
        """A copy in which the action has been taken."""
        state = object.__new__(type(self))
        state.__dict__ = self.__dict__.copy()
        state.betting = self.betting.after(seat, verb, cost)
        shown = self._strength[seat] + _STRENGTH_SHOWN.get(verb, 0.0)
        state._strength = {**self._strength, seat: shown}
        return state

    def spot(self, seat: int) -> Spot:
        betting = self.betting
        owed, raises = betting.owed(seat), len(betting.raisers)
        if not owed:
            facing = "behind" if betting.acted else "first"
        elif not raises:
            facing = "blind"
        elif raises == 1:
            facing = "checked" if seat in betting.checked or seat in betting.entered else "bet"
        elif seat not in betting.entered:
            facing = "cold"
        else:
            facing = "raised" if raises == 2 else "reraised"
        initiative, rivals = initiative_of(seat, self.led), len(betting.stacks) - 1
        price = owed / max(betting.pot, owed, 1)
        signs = self.card_signs(seat) + self.betting_signs(seat)
        return Spot(betting.street, facing, initiative, rivals, price, signs)

    def betting_signs(self, seat: int, next_round: bool = False) -> tuple[str, ...]:
        """What the betting has shown of the seat's strength, and of the others'."""
        strength = self._strength
        own = strength[seat]
        others = max([strength[each] for each in self.betting.stacks if each != seat], default=0)
        if next_round:  # By then the others will have bet once more.
            own, others = own * _CARRIED_OVER, others * _CARRIED_OVER + _STRENGTH_SHOWN["bet"]
        meek = own < _MEEK and (self.betting.street or next_round)
        signs = ("hot",) if own > _HOT else ("meek",) if meek else ()
        return (*signs, "pressed") if others > _PRESSED else signs

    def card_signs(self, seat: int) -> tuple[str, ...]:
        """How the seat's draw, or its cards showing, compare with the others'."""
        seen, street, live = self._seen, self.betting.street, self.betting.stacks
        if street and seen.variant.streets[street].discards:
            counts = [seen.drew[each] or 0 for each in live if each != seat]
            return draw_signs(seen.drew[seat] or 0, min(counts, default=3))
        if not seen.up[seat]:
            return ()
        if street not in self._showing:
            count = sum(each.up for each in seen.variant.streets[: street + 1])
            self._showing[street] = [_looks(seen.variant, cards[:count]) for cards in seen.up]
        showing = self._showing[street]
        own = showing[seat]
        best = max([showing[each] for each in live if each != seat], default=(0, 0))
        if own[0] != best[0]:
            return ("far ahead" if own > best else "far behind",)
        return ("ahead",) if own > best else ()


def _looks(variant: Variant, up: Cards) -> tuple[int, int]:
    """How good the cards showing are: roughly, and in full."""
    high, low = showing_value(up), variant.rankings[-1]
    if not isinstance(low, AceToFive):
        return kind_of(high), high
    lows = len({card.rank for card in up if card.rank < (low.qualifier or 9)})
    if not low.qualifier:
        return lows, low_value(up)
    # A pair and a draw to a low look alike, and either may be after only half the pot.
    return int(len(up) > 1 and (kind_of(high) > Kind.RUNT or lows >= min(len(up), 3))), lows


def initiative_of(seat: int, leader: int | None) -> str:
    return "quiet" if leader is None else "led" if leader == seat else "followed"


def draw_signs(own: int, fewest: int) -> tuple[str, ...]:
    """From how many cards a seat drew, and the fewest that a rival did."""
    mine = (f"drew {own}",) if own < 3 else ()
    return (*mine, f"against {fewest}") if fewest < 2 else mine
