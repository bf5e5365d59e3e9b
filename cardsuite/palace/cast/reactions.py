"""How the characters take what happens, and which of it they remark on."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from cardsuite.poker.api import SeatResult

REMARK_CHANCES = {
    "greeting": 1,
    "bet": 0.2,
    "fold": 0.12,
    "win": 0.45,
    "loss": 0.4,
    "bluffed": 0.8,
    "caught": 0.9,
}
"""How likely each occasion is to be remarked on."""


class Reaction(NamedTuple):
    """A seat's change of mood."""

    seat: int
    mood: str
    occasion: str = ""
    """What there is to talk about, if anything."""


def to_action(seat: int, verb: str, rng: Random) -> Reaction | None:
    """It knows no card, so it gives nothing away."""
    if verb in ("bet", "raise"):
        return Reaction(seat, rng.choice(("calm", "calm", "sly")), "bet")
    if verb == "fold":
        return Reaction(seat, rng.choice(("calm", "glum")), "fold")
    return None


def to_ending(results: Mapping[int, SeatResult]) -> Iterator[Reaction]:
    showdown = sum(not each.folded for each in results.values()) > 1
    bluff_was_shown = showdown and any(each.bluffed for each in results.values())
    for seat, result in results.items():
        if result.folded:
            if bluff_was_shown:
                yield Reaction(seat, "shocked")
        elif result.gain > 0:
            stole = result.bluffed and not showdown
            yield Reaction(seat, "sly", "bluffed") if stole else Reaction(seat, "glad", "win")
        elif result.gain < 0 and result.bluffed:
            yield Reaction(seat, "shocked", "caught")
        elif result.gain < 0:
            yield Reaction(seat, "shocked" if result.strong else "glum", "loss")
