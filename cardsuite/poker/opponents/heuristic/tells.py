"""What each rival has been seen to do, and how well that fits a hand."""

from collections.abc import Iterator
from typing import NamedTuple

from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView

Tell = tuple[str, int, int, int]
"""A check, call, bet or raise; how many bets the round had seen, up to three; the size of the
latest, from 0 for small to 2 for large; and against how many rivals, up to three."""

_BETTING_SHARE = (0.34, 0.12, 0.05, 0.025)
"""The share of hands that are bet, raised, raised again and so on."""
_CALLING_SHARE = (1.0, 0.5, 0.3, 0.2)
_BLUFFS = (0.1, 0.03, 0.02, 0.02)
_BY_SIZE = (1.25, 1.0, 0.72)
_BY_RIVALS = {1: 1.8, 2: 1.3, 3: 1.0}
_AFTER_THE_DRAW = 0.42
_AGGRESSION = (0.6, 0.8, 1.0)
"""What a bet of each size counts for, beside a large one."""


class RivalTells(NamedTuple):
    """A rival's last two actions of each round, and its draw between them."""

    opening: tuple[Tell, ...]
    drew: int | None
    closing: tuple[Tell, ...]
    least: int = 0
    """The value that it must hold, having opened where that takes openers."""

    @property
    def aggression(self) -> float:
        """How hard the rival has bet, in large bets and raises."""
        tells = self.opening + self.closing
        return sum(_AGGRESSION[size] for verb, _, size, _ in tells if verb in AGGRESSIVE)


def tells_so_far(view: SeatView) -> Iterator[tuple[int, int, Tell]]:
    """The seat, the street and the tell of each choice so far that kept a player in."""
    rivals = len(view.stacks) - view.stacks.count(None) - 1
    this_street, bets, size = 0, 0, 1
    for seat, street, (verb, amount, _), _ in view.history:
        if street != this_street:
            this_street, bets, size = street, 0, 1
        if aggressive := verb in AGGRESSIVE:
            sizes = view.variant.streets[street].bets
            size = 1 + (amount > sizes[0]) - (amount < sizes[-1])
        if verb == "fold":
            rivals -= 1
        elif verb != "bring-in":
            yield seat, street, (verb, bets, size, min(rivals, 3))
        if aggressive and bets < 3:
            bets += 1


def rival_tells(view: SeatView) -> list[RivalTells]:
    """One for each rival who is still in."""
    tells: dict[int, list[tuple[Tell, ...]]] = {seat: [(), ()] for seat in view.live}
    opener = None
    for seat, street, tell in tells_so_far(view):
        if rounds := tells.get(seat):
            rounds[street > 0] = (*rounds[street > 0][-1:], tell)
        if view.variant.openers and not street and tell[0] == "bet":
            opener = seat
    return [
        RivalTells(opening, view.drew[seat], closing, view.variant.openers if seat == opener else 0)
        for seat, (opening, closing) in tells.items()
        if seat != view.seat
    ]


def likelihood(tells: tuple[Tell, ...], above: float, closing: bool) -> float:
    """How likely a sensible player is to act so with a hand that this share of hands beat."""
    chance = 1.0
    for verb, bets, size, rivals in tells:
        scale = _BY_SIZE[size] * _BY_RIVALS[rivals] * (_AFTER_THE_DRAW if closing else 1)
        strong = _within(above, _BETTING_SHARE[bets] * scale)
        if verb == "check":
            chance *= 1 - 0.85 * strong
        elif verb == "call":
            chance *= (0.08 + _within(above, _CALLING_SHARE[bets] * scale)) * (1 - 0.75 * strong)
        else:
            chance *= _BLUFFS[bets] + strong
    return chance


def _within(above: float, top: float) -> float:
    """Near 1 for a hand well inside the top share, and near 0 for one well outside."""
    return 1 / (1 + (above / top) ** 4)
