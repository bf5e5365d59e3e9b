"""The twelve secret prizes, and the tournaments that carry them."""

from typing import NamedTuple

from cardsuite.core.language import tr


class Prize(NamedTuple):
    """`id` also names the drawing."""

    id: str
    floor: int
    game: str
    name: str


_ALL = (
    Prize("lucky-horseshoe", 1, "five-draw", tr("Lucky Horseshoe")),
    Prize("brass-spittoon", 1, "five-stud", tr("Brass Spittoon")),
    Prize("cuckoo-clock", 1, "chicago-high", tr("Cuckoo Clock")),
    Prize("stuffed-pike", 1, "holdem", tr("Stuffed Pike")),
    Prize("silver-shaker", 2, "jacks-or-better", tr("Silver Shaker")),
    Prize("gramophone", 2, "seven-stud", tr("Gramophone")),
    Prize("pocket-watch", 2, "chicago-low", tr("Pocket Watch")),
    Prize("toy-roadster", 2, "omaha", tr("Toy Roadster")),
    Prize("jade-dragon", 3, "five-draw", tr("Jade Dragon")),
    Prize("golden-yacht", 3, "seven-stud", tr("Golden Yacht")),
    Prize("star-sapphire", 3, "omaha", tr("Star Sapphire")),
    Prize("laurel-crown", 3, "holdem", tr("Laurel Crown")),
)
PRIZES = {prize.id: prize for prize in _ALL}


def prize_for(floor: int, game: str) -> Prize | None:
    return next((each for each in _ALL if (each.floor, each.game) == (floor, game)), None)
