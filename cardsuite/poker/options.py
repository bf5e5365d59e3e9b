"""The player's options for draw poker."""

from typing import NamedTuple

from cardsuite.core.settings import Section, Settings
from cardsuite.poker.players import CHOICES, PICTURES, SEATS, Player
from cardsuite.poker.rules.draw_rules import DrawRules


class General(NamedTuple):
    name: str = "Stranger"
    picture: str = "stranger"
    speed_in: int = 4
    speed_out: int = 8
    sort_as_dealt: bool = False
    mark_discards: bool = False
    tooltips: bool = True
    last_game_shortcut: bool = True
    show_character: bool = False
    show_all_hands: bool = False
    back: str = ""
    """Empty for the suite's deck."""


class Places(NamedTuple):
    """Where the windows beside the table were, as Qt saves it."""

    odds: str = ""
    stats: str = ""


_SPEEDS = range(1, 11)
GENERAL = Section(
    "poker", General(), {"picture": PICTURES, "speed_in": _SPEEDS, "speed_out": _SPEEDS}
)
RULES = Section("draw-rules", DrawRules(), fault=DrawRules.fault)
WISHES = tuple(
    Section(f"draw-seat-{seat}", Player(), {key: ("", *each) for key, each in CHOICES.items()})
    for seat in range(1, SEATS)
)
PLACES = Section("poker-windows", Places())


def wishes(settings: Settings) -> list[Player]:
    """What is wished of each opponent's seat. If all are empty, the first plays nevertheless."""
    wished = [settings.get(section) for section in WISHES]
    if not any(wish.plays for wish in wished):
        wished[0] = wished[0]._replace(plays=True)
    return wished
