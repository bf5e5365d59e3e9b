"""Who sits at the table."""

import re
from collections.abc import Sequence
from hashlib import sha256
from itertools import chain
from random import Random
from typing import NamedTuple, TypeVar

from cardsuite.core.language import tr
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
STRANGER = "stranger"
PICTURES = (STRANGER, *(f"{sex}-{number}" for sex in SEXES for number in range(1, 9)))
"""Those that are supplied."""
CHOICES = {"sex": SEXES, "skill": (*SKILLS, PROGRAM), "style": STYLES}
_NAMES = (
    *("Mateo", "Abe", "Otis", "Dutch", "Emeka", "Ravi", "Hiro", "Silas"),
    *("Imani", "Pearl", "June", "Lupe", "Mei", "Cleo", "Zora", "Hattie"),
)
_SPARE_NAMES = {
    "man": ("Cyrus", "Jasper", "Felix", "Omar", "Tomas"),
    "woman": ("Ada", "Belle", "Nadia", "Rosa", "Vera"),
}
"""For pictures that are not the cast's."""

T = TypeVar("T")


class Face(NamedTuple):
    """How a seat's player is shown."""

    name: str = ""
    picture: str = STRANGER


CAST = tuple(map(Face, _NAMES, PICTURES[1:]))
"""The opponents who are seated at random, each with one name and one picture."""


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


def picture_names() -> dict[str, str]:
    """What each supplied picture is called."""
    return {STRANGER: tr("Stranger")} | {picture: name for name, picture in CAST}


def is_picture(picture: str) -> bool:
    return picture in PICTURES or is_own_picture(picture)


def is_own_picture(picture: str) -> bool:
    """One that the player has supplied is named for its content, and never by a path."""
    return re.fullmatch(r"own-[0-9a-f]{16}", picture) is not None


def seat_opponents(
    templates: Sequence[Player], rng: Random, people: Sequence[Face] = ()
) -> dict[int, Player]:
    """The opponents by seat, from 1. None is given a name or a face that is at the table."""
    seated: dict[int, Player] = {}
    playing = [template for template in templates if template.plays]
    for seat, template in enumerate(templates, 1):
        if template.plays:
            seated[seat] = filled_in(template, [*people, *playing, *seated.values()], rng)
    return seated


def filled_in(template: Player, others: Sequence[Player | Face], rng: Random) -> Player:
    """One of the cast, as far as the template leaves that open.

    A name of the player's choosing gets the same face in every game, and a picture the same name.
    """
    taken = {text for other in others for text in (other.name, other.picture)}
    name, picture, sex = template.name, template.picture, template.sex
    free = [
        each
        for each in CAST
        if each.name not in taken and each.picture not in taken and sex in ("", _sex_of(each))
    ]
    if not (name or picture):
        name, picture = rng.choice(free) if free else ("", STRANGER)
    elif not picture:
        own = [each for each in CAST if each.name == name and each.picture not in taken]
        picture = _always_the_same(name, own or free or [Face()]).picture
    sex = sex or _sex_of(Face(name, picture)) or _always_the_same(picture, SEXES)
    if not name:
        own_name = [each.name for each in CAST if each.picture == picture]
        choices = own_name, _SPARE_NAMES[sex], chain(*_SPARE_NAMES.values())
        unused = ([each for each in names if each not in taken] for names in choices)
        name = _always_the_same(picture, next(filter(None, unused)))
    skill, style = template.skill or rng.choice(RANDOM_SKILLS), template.style or rng.choice(STYLES)
    return Player(name, picture, sex, skill, style)


def _sex_of(face: Face) -> str:
    """Empty if the picture does not tell."""
    return next((sex for sex in SEXES if face.picture.startswith(sex)), "")


def _always_the_same(key: str, choices: Sequence[T]) -> T:
    """A choice by chance that a key keeps, as long as it is among the choices."""
    return max(choices, key=lambda each: sha256(ascii((key, each)).encode()).digest())
