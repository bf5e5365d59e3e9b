"""Every opponent, by name."""

from collections.abc import Callable

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.opponents.baselines import RandomPlayer, Stubborn
from cardsuite.poker.opponents.character import SKILLS, STYLES, Opponent
from cardsuite.poker.opponents.skills import Bonehead, Fair, Good
from cardsuite.poker.opponents.temperament import TEMPERAMENTS, Temperament

BASELINES: dict[str, Opponent] = {
    "random": RandomPlayer(),
    "caller": Stubborn(raises=False),
    "raiser": Stubborn(raises=True),
}
_SKILLED: dict[str, Callable[[Temperament], Opponent]] = {
    "bonehead": Bonehead,
    "fair": Fair,
    "good": Good,
}


def opponent(skill: str, style: str = "normal") -> Opponent:
    """A skill with a style, or a baseline, on which a style has no effect."""
    if skill not in (*SKILLS, *BASELINES):
        names = ", ".join([*SKILLS, *BASELINES])
        raise BadInputError(f"{quoted(skill)} is not an opponent: choose from {names}")
    if style not in STYLES:
        raise BadInputError(f"{quoted(style)} is not a style: choose from {', '.join(STYLES)}")
    return BASELINES.get(skill) or _SKILLED[skill](TEMPERAMENTS[style])
