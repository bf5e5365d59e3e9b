"""What each rival has been seen to do, and how well that fits a hand."""

from typing import NamedTuple

from cardsuite.poker.rules.seat_view import SeatView

Tell = tuple[str, int, int]
"""A check, call, bet or raise; how many bets the round had seen, up to three; and the size of the
latest, from 0 for the smallest to 2 for the largest."""

_BETS_THE_TOP = (0.34, 0.12, 0.05, 0.025)
"""The share of hands that are bet, raised, raised again and so on."""
_CALLS_THE_TOP = (1.0, 0.5, 0.3, 0.2)
_BY_SIZE = (1.25, 1.0, 0.72)
_AFTER_THE_DRAW = 0.7
_BLUFFS = (0.1, 0.03, 0.02, 0.02)


class Story(NamedTuple):
    opening: tuple[Tell, ...]
    drew: int | None
    closing: tuple[Tell, ...]


def stories(view: SeatView) -> list[Story]:
    """One for each rival who is still in."""
    tells: dict[int, list[tuple[Tell, ...]]] = {seat: [(), ()] for seat in view.live}
    round_, bets, size = 0, 0, 1
    for seat, street, (verb, amount, _), _ in view.history:
        if street != round_:
            round_, bets, size = street, 0, 1
        if aggressive := verb in ("bet", "raise"):
            sizes = view.variant.streets[street].bets
            size = (
                0
                if amount < sizes[len(sizes) // 2]
                else 2
                if amount > sizes[len(sizes) // 2]
                else 1
            )
        if seat in tells:
            told = tells[seat]
            told[street > 0] = (*told[street > 0][-1:], (verb, bets, size))
        if aggressive and bets < 3:
            bets += 1
    return [
        Story(opening, view.drew[seat], closing)
        for seat, (opening, closing) in tells.items()
        if seat != view.seat
    ]


def likelihood(tells: tuple[Tell, ...], above: float, closing: bool) -> float:
    """How likely a sensible player is to act so with a hand that this share of hands beat."""
    chance = 1.0
    for verb, bets, size in tells:
        scale = _BY_SIZE[size] * (_AFTER_THE_DRAW if closing else 1)
        keen = _within(above, _BETS_THE_TOP[bets] * scale)
        if verb == "check":
            chance *= 1 - 0.85 * keen
        elif verb == "call":
            chance *= (0.08 + _within(above, _CALLS_THE_TOP[bets] * scale)) * (1 - 0.75 * keen)
        else:
            chance *= _BLUFFS[bets] + keen
    return chance


def _within(above: float, top: float) -> float:
    """Near 1 for a hand well inside the top share, and near 0 for one well outside."""
    return 1 / (1 + (above / top) ** 4)
