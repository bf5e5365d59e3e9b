"""Who is who in the Palace."""

from typing import NamedTuple

from cardsuite.core.language import tr


class Character(NamedTuple):
    """An opponent or the cashier. `id` also names their drawing and their voice."""

    id: str
    name: str
    """Short enough for a seat's plate, and the same in every language."""
    about: str
    floor: int
    sex: str
    skill: str
    style: str


_ABOUT = {
    "dusty": tr("A prospector who sees gold in every hand."),
    "mabel": tr("Came in for the bingo and never left."),
    "bruno": tr("The saloon’s cook, on a very long break."),
    "jo": tr("Fixes the slots, but only when they break."),
    "eddie": tr("A lounge shark who is mostly teeth."),
    "zora": tr("Tells fortunes, and now and then loses one."),
    "tally": tr("An actuary who has priced your chances."),
    "kit": tr("A reporter who reads faces before headlines."),
    "baron": tr("Moors his airship to the roof."),
    "opal": tr("Owns three castles and has never overpaid."),
    "maestro": tr("Conducts every pot towards a crescendo."),
    "nova": tr("An astronomer who finds poker restfully simple."),
    "sphinx": tr("The World’s Best. Nobody has read her yet."),
    "penny": tr("The cashier. Forty years, and never a cent out."),
}


def _character(key: str, name: str, floor: int, sex: str, skill: str, style: str) -> Character:
    return Character(key, name, _ABOUT[key], floor, sex, skill, style)


_REGULARS = (
    _character("dusty", "Dusty Pete", 1, "man", "bonehead", "loose"),
    _character("mabel", "Aunt Mabel", 1, "woman", "bonehead", "tight"),
    _character("bruno", "Chef Bruno", 1, "man", "fair", "loose"),
    _character("jo", "Sparky Jo", 1, "woman", "fair", "normal"),
    _character("eddie", "Eddie Fins", 2, "man", "fair", "loose"),
    _character("zora", "Madame Zora", 2, "woman", "fair", "normal"),
    _character("tally", "Mr. Tally", 2, "man", "good", "tight"),
    _character("kit", "Kit Scoop", 2, "woman", "good", "normal"),
    _character("baron", "Baron Zephyr", 3, "man", "good", "normal"),
    _character("opal", "Duchess Opal", 3, "woman", "good", "tight"),
    _character("maestro", "The Maestro", 3, "man", "good", "loose"),
    _character("nova", "Dr. Nova", 3, "woman", "expert", "normal"),
)
CHAMPION = _character("sphinx", "The Sphinx", 3, "woman", "expert", "normal")
CASHIER = _character("penny", "Mr. Penny", 1, "man", "fair", "tight")
CHARACTERS = {each.id: each for each in (*_REGULARS, CHAMPION, CASHIER)}


def on_floor(floor: int) -> tuple[Character, ...]:
    """The four who play there, weakest first. The champion and the cashier are not among them."""
    return tuple(each for each in _REGULARS if each.floor == floor)
