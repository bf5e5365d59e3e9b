"""Every opponent by name, and the baselines, which do not think and serve to measure the others."""

from random import Random

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.opponents.character import SKILLS, STYLE_BY_NAME, STYLES, Opponent
from cardsuite.poker.opponents.heuristic.skills import Bonehead, Fair, Good, HeuristicPlayer
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.draws import legal_discards, usual_discard
from cardsuite.poker.rules.seat_view import SeatView


def one_of_each_kind(view: SeatView) -> tuple[Action, ...]:
    """The legal actions, from the cheapest up. A range of sizes has only its least."""
    actions = view.allowed.actions()
    return actions[:-1] if not view.variant.is_limit and len(view.allowed.raise_to) > 1 else actions


class RandomPlayer:
    """Picks evenly among the legal actions; where a bet has a range of sizes, then among those."""

    def choose(self, view: SeatView, rng: Random) -> Action:
        if not view.discarding:
            action = rng.choice(one_of_each_kind(view))
            if action.verb in AGGRESSIVE and not view.variant.is_limit:
                return view.allowed.bet_or_raise(rng.choice(view.allowed.raise_to))
            return action
        variant = view.variant
        limit = variant.streets[view.street].discards
        return discard(rng.choice(legal_discards(view.cards, limit, variant.four_to_an_ace)))


class NeverFolds:
    """Makes the usual discard, and calls. If it `raises`, it does so whenever it may: by the
    largest of fixed sizes, or the least of a range."""

    def __init__(self, raises: bool) -> None:
        self._raises = raises

    def choose(self, view: SeatView, rng: Random) -> Action:
        if view.discarding:
            return discard(usual_discard(view.cards, view.variant.four_to_an_ace))
        return one_of_each_kind(view)[-1] if self._raises else view.allowed.check_or_call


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
    """Whether a player is known to ignore the habits in its view, in the limit games."""
    return isinstance(player, HeuristicPlayer | RandomPlayer | NeverFolds)
