"""Who sits at the table."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardsuite.poker.names import trait_name
from cardsuite.poker.opponents.character import RANDOM_SKILLS, SKILLS, STYLES, Opponent
from cardsuite.poker.opponents.roster import opponent

HUMAN = 0
"""The player's seat. The others follow clockwise."""
LONGEST_NAME = 12
PROGRAM = "program"
"""The skill of a seat that a program plays. Its command is in the options, never in a save."""
SEXES = ("man", "woman")
PICTURES = ("stranger", *(f"{sex}-{number}" for sex in SEXES for number in range(1, 9)))
_NAMES = {
    "man": ("Abe", "Cyrus", "Dutch", "Emeka", "Hiro", "Jasper", "Mateo", "Otis", "Ravi", "Silas"),
    "woman": ("Ada", "Belle", "Cleo", "Hattie", "Imani", "June", "Lupe", "Mei", "Pearl", "Zora"),
}


class Face(NamedTuple):
    """How a seat's player is shown."""

    name: str
    picture: str


class Player(NamedTuple):
    """An opponent. As a wish in the options, a field that is empty is left to chance."""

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

    def mind(self) -> Opponent:
        """A program's seat is played fairly while the options name no command for it."""
        return opponent("fair" if self.skill == PROGRAM else self.skill, self.style)


CHOICES = {"picture": PICTURES, "sex": SEXES, "skill": (*SKILLS, PROGRAM), "style": STYLES}


def seat_opponents(wishes: Sequence[Player], chance: Random) -> dict[int, Player]:
    """The opponents by seat. Chance gives no two the same name or face."""
    seated: dict[int, Player] = {}
    for seat, wish in enumerate(wishes, 1):
        if wish.plays:
            seated[seat] = _granted(wish, [*wishes, *seated.values()], chance)
    return seated


def newcomer(leaving: Player, others: Sequence[Player], chance: Random) -> Player:
    """A new face of the same skill and style."""
    return _granted(Player(skill=leaving.skill, style=leaving.style), others, chance)


def _granted(wish: Player, others: Sequence[Player], chance: Random) -> Player:
    taken = {text for other in others for text in (other.name, other.picture)}

    def unused(choices: Sequence[str]) -> str:
        return chance.choice([each for each in choices if each not in taken])

    pictured = wish.picture.partition("-")[0]
    sex = wish.sex or (pictured if pictured in SEXES else chance.choice(SEXES))
    return Player(
        wish.name or unused(_NAMES[sex]),
        wish.picture or unused([each for each in PICTURES if each.startswith(sex)]),
        sex,
        wish.skill or chance.choice(RANDOM_SKILLS),
        wish.style or chance.choice(STYLES),
    )
