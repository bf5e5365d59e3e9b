"""One round of betting. It takes any amounts, and knows nothing of cards."""

from collections.abc import Sequence
from functools import lru_cache

from cardsuite.poker.rules.actions import CHECK, FOLD, Action


class BettingRound:
    """`order` is the seats that are still in, from the one who starts."""

    def __init__(
        self, order: Sequence[int], bets: tuple[int, ...], raises: int, check_raise: bool
    ) -> None:
        self.opener: int | None = None
        self.last_raiser: int | None = None
        """Whoever last bet or raised."""
        self._order = list(order)
        self._waiting = list(order)
        self._bets = bets
        self._raises_left = raises
        self._check_raise = check_raise
        self._level = 0
        self._put_in = dict.fromkeys(order, 0)
        self._just_checked: set[int] = set()

    @property
    def seat(self) -> int | None:
        """Who is to act; None once the round is over."""
        return self._waiting[0] if self._waiting and len(self._order) > 1 else None

    @property
    def to_call(self) -> int:
        return self._level - self._put_in[self._waiting[0]]

    def legal(self) -> tuple[Action, ...]:
        banned = not self._check_raise and self._waiting[0] in self._just_checked
        return _choices(self.to_call, self._bets if self._raises_left and not banned else ())

    def act(self, action: Action) -> int:
        """Take a legal action, and return what it costs."""
        owed, seat = self.to_call, self._waiting.pop(0)
        if action.verb == "fold":
            self._order.remove(seat)
            return 0
        if action.verb == "check":
            self._just_checked.add(seat)
            return 0
        self._just_checked.discard(seat)
        if action.verb != "call":
            if self.opener is None:
                self.opener = seat
            else:
                self._raises_left -= 1
            self.last_raiser = seat
            self._level += action.amount
            owed += action.amount
            place = self._order.index(seat)
            self._waiting = self._order[place + 1 :] + self._order[:place]
        self._put_in[seat] += owed
        return owed


@lru_cache(maxsize=512)
def _choices(owed: int, bets: tuple[int, ...]) -> tuple[Action, ...]:
    if owed:
        return FOLD, Action("call", owed), *(Action("raise", amount) for amount in bets)
    return CHECK, *(Action("bet", amount) for amount in bets)
