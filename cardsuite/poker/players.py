"""Who sits at the table."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardsuite.poker.opponents.character import SKILLS, STYLES

SEATS = 6
HUMAN = 0
"""The player's seat. The others follow clockwise."""
LONGEST_NAME = 12
SEXES = ("man", "woman")
PICTURES = ("stranger", *(f"{sex}-{number}" for sex in SEXES for number in range(1, 9)))
_NAMES = {
    "man": ("Abe", "Cyrus", "Dutch", "Emeka", "Hiro", "Jasper", "Mateo", "Otis", "Ravi", "Silas"),
    "woman": ("Ada", "Belle", "Cleo", "Hattie", "Imani", "June", "Lupe", "Mei", "Pearl", "Zora"),
}


class Player(NamedTuple):
    """An opponent. As a wish in the options, a field that is empty is left to chance."""

    name: str = ""
    picture: str = ""
    sex: str = ""
    skill: str = ""
    style: str = ""
    plays: bool = True

    @property
    def name_and_character(self) -> str:
        return f"{self.name} ({self.skill[0]}/{self.style[0].upper()})"


CHOICES = {"picture": PICTURES, "sex": SEXES, "skill": SKILLS, "style": STYLES}


def seat_opponents(wishes: Sequence[Player], chance: Random) -> dict[int, Player]:
    """The opponents by seat. Chance gives no two the same name or face."""
    taken = {text for wish in wishes for text in (wish.name, wish.picture)}

    def unused(choices: Sequence[str]) -> str:
        taken.add(choice := chance.choice([each for each in choices if each not in taken]))
        return choice

    seated = {}
    for seat, wish in enumerate(wishes, 1):
        if wish.plays:
            pictured = wish.picture.partition("-")[0]
            sex = wish.sex or (pictured if pictured in SEXES else chance.choice(SEXES))
            seated[seat] = Player(
                wish.name or unused(_NAMES[sex]),
                wish.picture or unused([each for each in PICTURES if each.startswith(sex)]),
                sex,
                wish.skill or chance.choice(SKILLS),
                wish.style or chance.choice(STYLES),
            )
    return seated
