"""Every opponent, by name."""

from collections.abc import Callable
from functools import partial
from random import Random

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.opponents.baselines import RandomPlayer, Stubborn
from cardsuite.poker.opponents.character import SKILLS, STYLES, Opponent
from cardsuite.poker.opponents.room_skills import RoomBonehead, RoomFair, RoomGood
from cardsuite.poker.opponents.skills import Bonehead, Fair, Good
from cardsuite.poker.opponents.temperament import TEMPERAMENTS, Temperament
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

BASELINES: dict[str, Opponent] = {
    "random": RandomPlayer(),
    "caller": Stubborn(raises=False),
    "raiser": Stubborn(raises=True),
}
_Skill = Callable[[Temperament], Opponent]


class _AtEitherTable:
    """One skill, as it plays draw poker and as it plays the fixed-limit games of the room."""

    def __init__(self, at_draw: _Skill, in_room: _Skill, temperament: Temperament) -> None:
        self._at_draw, self._in_room = at_draw(temperament), in_room(temperament)

    def choose(self, view: SeatView, chance: Random) -> Action:
        return (self._at_draw if view.variant.id == "draw" else self._in_room).choose(view, chance)


def _expert(temperament: Temperament) -> Opponent:
    from cardsuite.poker.opponents.expert.player import Expert

    return Expert(temperament)


_SKILLED: dict[str, _Skill] = {
    "bonehead": partial(_AtEitherTable, Bonehead, RoomBonehead),
    "fair": partial(_AtEitherTable, Fair, RoomFair),
    "good": partial(_AtEitherTable, Good, RoomGood),
    "expert": _expert,
}


def opponent(skill: str, style: str = "normal") -> Opponent:
    """A skill with a style, or a baseline, on which a style has no effect."""
    if skill not in (*SKILLS, *BASELINES):
        names = ", ".join([*SKILLS, *BASELINES])
        raise BadInputError(f"{quoted(skill)} is not an opponent: choose from {names}")
    if style not in STYLES:
        raise BadInputError(f"{quoted(style)} is not a style: choose from {', '.join(STYLES)}")
    return BASELINES.get(skill) or _SKILLED[skill](TEMPERAMENTS[style])


def never_learns(player: Opponent) -> bool:
    """Whether a player is known to ignore the habits in its view."""
    return isinstance(player, _AtEitherTable | RandomPlayer | Stubborn)
