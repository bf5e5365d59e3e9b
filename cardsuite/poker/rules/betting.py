"""One round of betting. It knows nothing of cards."""

from collections.abc import Mapping, Sequence
from typing import Self

from cardsuite.core.memos import memo
from cardsuite.poker.rules.actions import AGGRESSIVE, CHECK, FOLD, Action, LegalActions, Verb
from cardsuite.poker.rules.variant import Variant


class BettingState:
    """A round of betting so far, for the hand, the Expert's search and the trainer.

    `stacks` has the seats that are in the hand, from the one who acts first. `pot` includes the
    `blinds`, and the stacks do not.
    """

    def __init__(
        self,
        variant: Variant,
        street: int,
        stacks: Mapping[int, int],
        blinds: Mapping[int, int],
        pot: int,
    ) -> None:
        self.variant, self.street, self.pot = variant, street, pot
        self.stacks = dict(stacks)
        """Of the seats that have not folded."""
        self.put_in = dict.fromkeys(stacks, 0) | dict(blinds)
        """In this round."""
        self.level = max(self.put_in.values())
        """The most that a seat has put in, which a call matches."""
        if variant.online and not street:
            self.level = max(self.level, variant.small_bet)
        self.bets = 1 if self.level else 0
        """How many bets and raises there have been. The blinds count as one."""
        self.raisers: tuple[int, ...] = ()
        """Who made each bet and raise."""
        self.checked: tuple[int, ...] = ()
        self.entered: tuple[int, ...] = ()
        """Who has called, bet or raised."""
        self.acted: tuple[int, ...] = ()
        """Who has acted since the largest raise, its maker included."""
        self.waiting = self._first_waiting()
        """Who has yet to act, in turn."""
        self._opening_bet = self.level
        self._largest_raise = 0
        self._short_raises = 0
        """What the latest all-ins add up to, while that is less than the largest raise."""

    @property
    def seat(self) -> int | None:
        """Who is to act; None once the round is over."""
        return self.waiting[0] if self.waiting and len(self.stacks) > 1 else None

    @property
    def last_raiser(self) -> int | None:
        return self.raisers[-1] if self.raisers else None

    def owed(self, seat: int) -> int:
        """What a call would cost a seat that had enough chips."""
        return self.level - self.put_in[seat]

    def cost(self, seat: int, verb: Verb, amount: int) -> int:
        """What an `Action` with this verb and amount takes from a seat."""
        return amount + self.owed(seat) if verb == "raise" else amount

    def is_capped(self, seat: int) -> bool:
        """Whether the limit on raises, or a ban on check-raising, forbids a seat to raise."""
        variant = self.variant
        if variant.recorded:
            return False
        if (cap := variant.structure.raises) is not None and self.bets > cap:
            return True
        return not variant.check_raise and seat in self.checked and seat not in self.entered

    def legal_actions(self, may_open: bool = True) -> LegalActions:
        """For the seat that is to act. `may_open` is whether its cards may make the first bet."""
        seat = self.waiting[0]
        stack, owed = self.stacks[seat], self.owed(seat)
        call = min(owed, stack)
        may_raise = (may_open or self.bets) and stack > owed and self._may_raise(seat, owed)
        raise_to = self._raise_totals(seat, owed) if may_raise else ()
        bring_in = 0 if self.street or self.acted else min(self.variant.bring_in, stack)
        current_bet = self.level if self.bets else 0
        can_fold, can_check = call > 0, not (call or bring_in)
        return LegalActions(can_fold, can_check, call, bring_in, raise_to, current_bet)

    def tolerates(self, action: Action) -> bool:
        """Whether a history may have an action that `legal_actions` does not offer."""
        if not self.variant.recorded:
            return False
        seat, allowed = self.waiting[0], self.legal_actions()
        if action == FOLD:
            return not allowed.bring_in
        own, others = self.put_in[seat], [other for other in self.stacks if other != seat]
        most = max(self.put_in[other] + self.stacks[other] for other in others)
        if action.verb not in AGGRESSIVE:
            # Online, a short big blind may be called for what it is, when nobody else is left.
            is_call = action == (Action("call", most - own) if most > own else CHECK)
            return self.variant.online and is_call and most - own < allowed.call
        total, all_in = allowed.current_bet + action.amount, own + self.stacks[seat]
        if action != allowed.bet_or_raise(total) or not self.level < total <= all_in:
            return False
        if self.variant.online and self._is_irregular():
            return True
        if self.variant.online and most <= self.level:  # Nobody can call, so it will go back.
            return True
        # A raise that puts everyone else all in need not be a full one.
        return bool(allowed.raise_to) and most <= total < allowed.raise_to[0]

    def _is_irregular(self) -> bool:
        """Whether an all-in or an odd blind has a bearing on raises, which rooms differ about."""
        blinds = self.variant.blinds
        all_in = [seat for seat, stack in self.stacks.items() if not stack]
        if self.street:
            return any(self.put_in[seat] for seat in all_in)
        return bool(all_in) or len(blinds) != 2 or min(blinds) <= 0

    def call_on(self, seat: int) -> None:
        """Give a seat that is still in the hand the next turn."""
        if seat in self.stacks and self.waiting[:1] != (seat,):
            self.waiting = (seat, *[other for other in self.waiting if other != seat])

    def end_if_unopposed(self) -> None:
        """End the round if no seat that has yet to act has a bet to meet, or anyone to bet at."""
        totals = {seat: self.put_in[seat] + stack for seat, stack in self.stacks.items()}
        if all(
            total <= self.put_in[seat]
            for seat in self.waiting
            for other, total in totals.items()
            if other != seat
        ):
            self.waiting = ()

    def act(self, seat: int, verb: Verb, cost: int) -> None:
        """Take an action without judging it, so that a search may let a seat act out of turn."""
        self.acted += (seat,)
        if verb == "fold":
            del self.stacks[seat]
        elif verb == "check":
            self.checked += (seat,)
        else:
            self.pot += cost
            self.put_in[seat] += cost
            self.stacks[seat] -= cost
            if verb != "bring-in":
                self.entered += (seat,)
            added = self.put_in[seat] - self.level
            if added > 0:
                self.level += added
            if verb in AGGRESSIVE:
                self._raise(seat, added)
        if seat in (waiting := self.waiting):
            place = waiting.index(seat)
            self.waiting = waiting[:place] + waiting[place + 1 :]

    def after(self, seat: int, verb: Verb, cost: int) -> Self:
        """A copy in which the action has been taken."""
        state = object.__new__(type(self))
        state.__dict__ = self.__dict__.copy()
        state.stacks, state.put_in = self.stacks.copy(), self.put_in.copy()
        state.act(seat, verb, cost)
        return state

    def _first_waiting(self) -> tuple[int, ...]:
        """Those who have chips, and someone to lose them to."""
        stacks, put_in = self.stacks, self.put_in
        if self.variant.online and not self.street:
            return tuple(filter(stacks.get, stacks))
        rival = sorted([stack + put_in[seat] for seat, stack in stacks.items()])[-2]
        waiting = tuple([seat for seat, stack in stacks.items() if stack and rival > put_in[seat]])
        return () if len(waiting) == 1 and not self.owed(waiting[0]) else waiting

    def _may_raise(self, seat: int, owed: int) -> bool:
        if self.is_capped(seat) or (owed and self._faces_short_raise(seat, owed)):
            return False
        for other, stack in self.stacks.items():
            if other != seat and stack > self.owed(other):
                return True
        return False

    def _faces_short_raise(self, seat: int, owed: int) -> bool:
        """Whether all-ins have added less than a full raise, which does not reopen the betting.

        A full raise is the round's largest so far. Except in a recorded hand it is also at least
        the street's bet, though at limit only for a seat that has matched a bet.
        """
        variant, full_raise = self.variant, self._largest_raise
        least_bet = 0 if variant.recorded else variant.streets[self.street].bets[0]
        if not variant.is_limit:
            return seat in self.entered + self.checked and owed < max(full_raise, least_bet)
        if seat in self.entered and self.put_in[seat] >= self._opening_bet:
            full_raise = max(full_raise, least_bet)
        is_short = owed < full_raise or (self._short_raises > 0 and seat in self.acted)
        return is_short and variant.table_stakes

    def _raise_totals(self, seat: int, owed: int) -> Sequence[int]:
        street, base = self.variant.streets[self.street], self.level if self.bets else 0
        sizes = self.variant.structure.sizes(street, self._largest_raise, self.pot + owed)
        return _totals(sizes, base, self.put_in[seat] + self.stacks[seat])

    def _raise(self, seat: int, added: int) -> None:
        if not self.bets:
            self._opening_bet = self.level
        self.bets += 1
        self.raisers += (seat,)
        if added >= self._largest_raise:
            self._largest_raise, self.acted = added, (seat,)
        self._short_raises = 0 if self.stacks[seat] else self._short_raises + added
        if self._short_raises >= self._largest_raise:
            self._short_raises = 0
        order = tuple(self.stacks)
        place = order.index(seat)
        self.waiting = tuple(filter(self.stacks.get, order[place + 1 :] + order[:place]))


@memo(1024)
def _totals(sizes: Sequence[int], base: int, all_in: int) -> Sequence[int]:
    """A structure's sizes as totals for the round, none beyond the seat's all-in."""
    if isinstance(sizes, range):
        return range(min(base + sizes[0], all_in), min(base + sizes[-1], all_in) + 1)
    return tuple([min(base + size, all_in) for size in sizes])


def seats_dealt_in(stacks: Sequence[int | None], dealer: int) -> list[int]:
    """The seats that have a stack, clockwise from the dealer's left."""
    clockwise = [*range(dealer + 1, len(stacks)), *range(dealer + 1)]
    return [seat for seat in clockwise if stacks[seat] is not None]


def by_position(amounts: Sequence[int], seats: Sequence[int]) -> dict[int, int]:
    """Forced bets by seat. `seats` run from the dealer's left, but of two the dealer is first."""
    return dict(zip(seats[::-1] if len(seats) == 2 else seats, amounts, strict=False))
