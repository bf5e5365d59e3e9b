"""The betting as everyone sees it, and the kind of spot that a seat is in when it must act."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.betting import by_position
from cardsuite.poker.rules.ranking import Cards, showing_value
from cardsuite.poker.rules.variant import Variant

_HEAT = {"check": -0.3, "call": 0.45, "bet": 1.0, "raise": 1.4}
"""How much strength each action shows."""
_COOLING = 0.65
_HOT, _COLD, _PRESSED = 1.25, 0.05, 2.0


class Spot(NamedTuple):
    street: int
    facing: str
    """With nothing owed, `first` or `behind`. Else `blind`, `bet`, `checked` (a bet after its own
    check or call), `cold` (a raise before it has put anything in), `raised` or `reraised`."""
    story: str
    """Whether the seat `led` the round before, `followed` another, or neither: `quiet`."""
    rivals: int
    price: float
    """What is owed, as a share of the pot."""
    looks: tuple[str, ...]
    """How strong it and the others seem, from their bets, draws and cards showing."""


class Course:
    """Replays a hand's betting from public facts. Stacks play no part."""

    def __init__(
        self,
        variant: Variant,
        stacks: Sequence[int | None],
        dealer: int,
        up: Sequence[Cards],
        drew: Sequence[int | None],
    ) -> None:
        self.variant, self._up, self._drew = variant, up, drew
        clockwise = [*range(dealer + 1, len(stacks)), *range(dealer + 1)]
        self.live = tuple([seat for seat in clockwise if stacks[seat] is not None])
        self.put_in = by_position(variant.blinds, self.live)
        """In this round."""
        self.level = max(self.put_in.values(), default=0)
        antes = sum(variant.antes) or variant.ante * len(self.live)
        self.pot = antes + sum(self.put_in.values())
        self.street = 0
        self.pushes: tuple[int, ...] = ()
        """Who made each bet and raise of this round."""
        self.checked: tuple[int, ...] = ()
        self.entered: tuple[int, ...] = ()
        """Who has chosen to put chips in during this round."""
        self.settled: tuple[int, ...] = ()
        """Who has acted since the last bet or raise."""
        self.led: int | None = None
        """Who made the last bet or raise of the round before."""
        self._heat = dict.fromkeys(self.live, 0.0)
        self._showing: dict[int, list[int]] = {}

    def reach(self, street: int) -> None:
        if street != self.street:
            self.street, self.led = street, self.pushes[-1] if self.pushes else None
            self.put_in, self.level = {}, 0
            self.pushes = self.checked = self.entered = self.settled = ()
            self._heat = {seat: self._heat[seat] * _COOLING for seat in self.live}

    def act(self, seat: int, verb: str, paid: int) -> None:
        self.pot += paid
        self.put_in = {**self.put_in, seat: self.put_in.get(seat, 0) + paid}
        self.level = max(self.level, self.put_in[seat])
        self.settled += (seat,)
        self.entered += (seat,) * (paid > 0 and verb != "bring-in")
        self._heat = {**self._heat, seat: self._heat[seat] + _HEAT.get(verb, 0.0)}
        if verb in AGGRESSIVE:
            self.pushes, self.settled = (*self.pushes, seat), (seat,)
        elif verb == "check":
            self.checked += (seat,)
        elif verb == "fold":
            self.live = tuple([each for each in self.live if each != seat])

    def after(self, seat: int, verb: str, paid: int) -> "Course":
        course = object.__new__(Course)
        course.__dict__.update(self.__dict__)
        course.act(seat, verb, paid)
        return course

    def owed(self, seat: int) -> int:
        return self.level - self.put_in.get(seat, 0)

    def may_raise(self, seat: int) -> bool:
        variant = self.variant
        bets = len(self.pushes) + bool(variant.blinds and not self.street)
        banned = not variant.check_raise and seat in self.checked and not self.put_in.get(seat)
        return variant.recorded or (bets <= (variant.raises or 0) and not banned)

    def spot(self, seat: int) -> Spot:
        owed, pushes = self.owed(seat), len(self.pushes)
        if not owed:
            facing = "behind" if self.settled else "first"
        elif not pushes:
            facing = "blind"
        elif pushes == 1:
            facing = "checked" if seat in self.checked + self.entered else "bet"
        else:
            facing = "cold" if seat not in self.entered else "raised" if pushes == 2 else "reraised"
        price, looks = owed / max(self.pot, owed, 1), self.looks(seat) + self.heat(seat)
        return Spot(self.street, facing, story_of(seat, self.led), len(self.live) - 1, price, looks)

    def heat(self, seat: int, next_round: bool = False) -> tuple[str, ...]:
        """What the betting has shown of the seat's strength, and of the others'."""
        left = _COOLING if next_round else 1.0
        own = self._heat[seat] * left
        others = max([self._heat[each] for each in self.live if each != seat], default=0) * left
        cold = own < _COLD and (self.street or next_round)
        shown = ("hot",) if own > _HOT else ("meek",) if cold else ()
        # In the next round, a bet will have been added to it.
        return (*shown, "pressed") if others + next_round * _HEAT["bet"] > _PRESSED else shown

    def looks(self, seat: int) -> tuple[str, ...]:
        if self.street and self.variant.streets[self.street].discards:
            counts = [self._drew[each] or 0 for each in self.live if each != seat]
            return looks_of_draws(self._drew[seat] or 0, min(counts, default=3))
        if not self._up[seat]:
            return ()
        if self.street not in self._showing:
            count = sum(street.up for street in self.variant.streets[: self.street + 1])
            self._showing[self.street] = [showing_value(cards[:count]) for cards in self._up]
        showing = self._showing[self.street]
        best = max([showing[each] for each in self.live if each != seat], default=0)
        if showing[seat] >> 20 != best >> 20:
            return ("far ahead" if showing[seat] > best else "far behind",)
        return ("ahead",) if showing[seat] > best else ()


def story_of(seat: int, leader: int | None) -> str:
    return "quiet" if leader is None else "led" if leader == seat else "followed"


def looks_of_draws(own: int, fewest: int) -> tuple[str, ...]:
    """From how many cards a seat drew, and the fewest that a rival did."""
    mine = (f"drew {own}",) if own < 3 else ()
    return (*mine, f"against {fewest}") if fewest < 2 else mine
