"""One round of betting. It takes any amounts, and knows nothing of cards."""

from collections.abc import Mapping, Sequence

from cardsuite.poker.rules.actions import CHECK, FOLD, Action
from cardsuite.poker.rules.variant import Variant

BOTTOMLESS = 10**18
"""The stack of a player who may go into debt."""


class BettingRound:
    """`stacks` has the seats that are still in, from the one who starts; `posted` the blinds."""

    def __init__(
        self, variant: Variant, street: int, stacks: Mapping[int, int], posted: Mapping[int, int]
    ) -> None:
        self.opener: int | None = None
        self.last_raiser: int | None = None
        """Whoever last bet or raised."""
        self.put_in = dict.fromkeys(stacks, 0) | dict(posted)
        self._variant = variant
        self._bets = variant.streets[street].bets
        self._stacks = dict(stacks)
        self._level = max(self.put_in.values())
        self._opened = self._level > 0
        self._bring_in = 0 if street else variant.bring_in
        self._raises_left = variant.raises
        self._largest_raise = 0
        self._short_raises = 0
        """What the latest all-ins add up to, while that is less than the largest raise."""
        self._acted: set[int] = set()
        """Who has acted since the largest raise."""
        self._called: set[int] = set()
        """Who has put money in since the first bet or the last full raise."""
        self._just_checked: set[int] = set()
        self._waiting = self._first_waiting()

    @property
    def seat(self) -> int | None:
        """Who is to act; None once the round is over."""
        return self._waiting[0] if self._waiting and len(self._stacks) > 1 else None

    @property
    def to_call(self) -> int:
        seat = self._waiting[0]
        return min(self._level - self.put_in[seat], self._stacks[seat])

    def legal(self) -> tuple[Action, ...]:
        seat, owed = self._waiting[0], self.to_call
        stack = self._stacks[seat]
        passive: tuple[Action, ...] = (FOLD, Action("call", owed)) if owed else (CHECK,)
        if self._bring_in:
            passive = (Action("bring-in", min(self._bring_in, stack)),)
        if not self._may_raise(seat, owed):
            return passive
        if self._opened:
            return passive + tuple([Action("raise", min(bet, stack - owed)) for bet in self._bets])
        return passive + tuple([Action("bet", min(bet, stack)) for bet in self._bets])

    def act(self, action: Action) -> int:
        """Take a legal action, and return what it costs."""
        owed, seat, verb = self.to_call, self._waiting.pop(0), action.verb
        self._bring_in = 0
        self._acted.add(seat)
        if verb == "fold":
            del self._stacks[seat]
            return 0
        if verb == "check":
            self._just_checked.add(seat)
            return 0
        self._just_checked.discard(seat)
        cost = action.amount + owed * (verb == "raise")
        self.put_in[seat] += cost
        self._stacks[seat] -= cost
        added = self.put_in[seat] - self._level
        self._level += max(added, 0)
        if verb in ("bet", "raise"):
            self._raise(seat, added)
        self._called.add(seat)
        return cost

    def _first_waiting(self) -> list[int]:
        """Those who have chips, and someone to lose them to."""
        put_in = self.put_in
        rival = sorted([stack + put_in[seat] for seat, stack in self._stacks.items()])[-2]
        waiting = [seat for seat, stack in self._stacks.items() if stack and rival > put_in[seat]]
        return [] if len(waiting) == 1 and put_in[waiting[0]] >= self._level else waiting

    def _may_raise(self, seat: int, owed: int) -> bool:
        variant, stacks, level = self._variant, self._stacks, self._level
        short = owed < self._largest_raise or (self._short_raises and seat in self._acted)
        if short and variant.table_stakes:
            return False
        if not variant.recorded and (
            not self._raises_left
            or (seat in self._called and owed < self._bets[0])
            or (seat in self._just_checked and not variant.check_raise)
        ):
            return False
        if stacks[seat] <= owed:
            return False
        return any(other != seat and stacks[other] + self.put_in[other] > level for other in stacks)

    def _raise(self, seat: int, added: int) -> None:
        if not self._opened or added >= self._bets[0]:
            self._called.clear()
        self._raises_left -= self._opened
        self._opened = True
        self.opener = seat if self.opener is None else self.opener
        self.last_raiser = seat
        if added >= self._largest_raise:
            self._largest_raise, self._acted = added, {seat}
        self._short_raises = 0 if self._stacks[seat] else self._short_raises + added
        if self._short_raises >= self._largest_raise:
            self._short_raises = 0
        order = list(self._stacks)
        place = order.index(seat)
        self._waiting = [each for each in order[place + 1 :] + order[:place] if self._stacks[each]]


def unmatched(put_in: Mapping[int, int]) -> tuple[int, int]:
    """Who put in the most, and how much of that nobody matched."""
    second, most = sorted(put_in, key=put_in.__getitem__)[-2:]
    return most, put_in[most] - put_in[second]


def by_position(amounts: Sequence[int], seats: Sequence[int]) -> dict[int, int]:
    """Forced bets by seat. `seats` run from the dealer's left, but of two the dealer is first."""
    return dict(zip(seats[::-1] if len(seats) == 2 else seats, amounts, strict=False))
