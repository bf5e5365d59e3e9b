"""Every opponent by name, and the baselines, which do not think and serve to measure the others."""

from random import Random

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.opponents.character import SKILLS, STYLE_BY_NAME, STYLES, Opponent
from cardsuite.poker.opponents.heuristic.skills import Bonehead, Fair, Good, HeuristicPlayer
from cardsuite.poker.rules.actions import Action, discard
from cardsuite.poker.rules.draws import legal_discards, usual_discard
from cardsuite.poker.rules.seat_view import SeatView


class RandomPlayer:
    """Picks evenly among the legal actions."""

    def choose(self, view: SeatView, rng: Random) -> Action:
        if not view.discarding:
            return rng.choice(view.allowed.actions())
        variant = view.variant
        limit = variant.streets[view.street].discards
        return discard(rng.choice(legal_discards(view.cards, limit, variant.four_to_an_ace)))


class NeverFolds:
    """Makes the usual discard, and calls. If it `raises`, it does so by the most that it may."""

    def __init__(self, raises: bool) -> None:
        self._raises = raises

    def choose(self, view: SeatView, rng: Random) -> Action:
        if view.discarding:
            return discard(usual_discard(view.cards, view.variant.four_to_an_ace))
        return view.allowed.actions()[-1] if self._raises else view.allowed.check_or_call


BASELINES: dict[str, Opponent] = {
    "random": RandomPlayer(),
    "caller": NeverFolds(raises=False),
    "raiser": NeverFolds(raises=True),
}
_HEURISTIC: dict[str, type[HeuristicPlayer]] = {"bonehead": Bonehead, "fair": Fair, "good": Good}


def opponent(skill: str, style: str = "normal") -> Opponent:
    """A skill with a style, or a baseline, on which a style has no effect."""
    if skill not in (*SKILLS, *BASELINES):
        names = ", ".join([*SKILLS, *BASELINES])
        raise BadInputError(f"{quoted(skill)} is not an opponent: choose from {names}")
    if style not in STYLES:
        raise BadInputError(f"{quoted(style)} is not a style: choose from {', '.join(STYLES)}")
    if skill == "expert":
        from cardsuite.poker.opponents.expert.player import Expert

        return Expert(STYLE_BY_NAME[style])
    return BASELINES.get(skill) or _HEURISTIC[skill](STYLE_BY_NAME[style])


def never_learns(player: Opponent) -> bool:
    """Whether a player is known to ignore the habits in its view."""
    return isinstance(player, HeuristicPlayer | RandomPlayer | NeverFolds)
