"""Who sits at the table."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardsuite.poker.names import trait_name
from cardsuite.poker.opponents.character import RANDOM_SKILLS, SKILLS, STYLES
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

SOLO = (0,)
"""The people's seats in a new solo game. The options number the opponents clockwise from 1."""
LONGEST_NAME = 12
PROGRAM = "program"
"""The skill of a seat that a program plays. Its command is in the options, never in a save."""
SEXES = ("man", "woman")
PICTURES = ("stranger", *(f"{sex}-{number}" for sex in SEXES for number in range(1, 9)))
CHOICES = {"picture": PICTURES, "sex": SEXES, "skill": (*SKILLS, PROGRAM), "style": STYLES}
_NAMES = {
    "man": ("Abe", "Cyrus", "Dutch", "Emeka", "Hiro", "Jasper", "Mateo", "Otis", "Ravi", "Silas"),
    "woman": ("Ada", "Belle", "Cleo", "Hattie", "Imani", "June", "Lupe", "Mei", "Pearl", "Zora"),
}


class Face(NamedTuple):
    """How a seat's player is shown."""

    name: str = ""
    picture: str = PICTURES[0]


class Player(NamedTuple):
    """A computer opponent. In the options, a field that is empty is chosen at random."""

    name: str = ""
    picture: str = ""
    sex: str = ""
    skill: str = ""
    style: str = ""
    plays: bool = True

    @property
    def face(self) -> Face:
        return Face(self.name, self.picture)

    @property
    def name_and_character(self) -> str:
        skill, style = trait_name(self.skill)[0].lower(), trait_name(self.style)[0].upper()
        return f"{self.name} ({skill}/{style})"

    def choose(self, view: SeatView, rng: Random, /) -> Action:
        """A program's seat is played as Fair while the options name no command for it."""
        skill = "fair" if self.skill == PROGRAM else self.skill
        return opponent(skill, self.style).choose(view, rng)


def seat_opponents(templates: Sequence[Player], rng: Random) -> dict[int, Player]:
    """The opponents by seat, from 1. No two get the same random name or face."""
    seated: dict[int, Player] = {}
    for seat, template in enumerate(templates, 1):
        if template.plays:
            seated[seat] = filled_in(template, [*templates, *seated.values()], rng)
    return seated


def filled_in(template: Player, others: Sequence[Player], rng: Random) -> Player:
    taken = {text for other in others for text in (other.name, other.picture)}

    def unused(choices: Sequence[str]) -> str:
        return rng.choice([each for each in choices if each not in taken])

    pictured = template.picture.partition("-")[0]
    sex = template.sex or (pictured if pictured in SEXES else rng.choice(SEXES))
    return Player(
        name=template.name or unused(_NAMES[sex]),
        picture=template.picture or unused([each for each in PICTURES if each.startswith(sex)]),
        sex=sex,
        skill=template.skill or rng.choice(RANDOM_SKILLS),
        style=template.style or rng.choice(STYLES),
    )
