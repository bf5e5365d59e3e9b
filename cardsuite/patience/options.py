"""The player's options for patience."""

from typing import NamedTuple

from cardsuite.core.settings import Section
from cardsuite.patience.declaration import Patience

LONGEST_NAME = 24


class Options(NamedTuple):
    name: str = "Player"
    hints: int = 1
    drag: str = "full"
    click_to_move: bool = False
    turn_up: bool = True
    send_home: bool = True
    celebrate: bool = True
    house_rules: tuple[str, ...] = ()
    """Those switched on, each as `game/rule`."""
    inverse_hints: bool = False
    """Whether a hint flashes its cards in inverse video, instead of lighting them."""
    verdict: bool = False
    deals: str = "any"
    """What New Deal gives: any deal, or a winnable one of a grade."""

    def house_rules_of(self, game: Patience) -> tuple[str, ...]:
        return tuple(sorted(id for id in game.house_rules if f"{game.id}/{id}" in self.house_rules))


OPTIONS = Section(
    "patience",
    Options(),
    {"hints": (0, 1, 2), "drag": ("full", "outline"), "deals": ("any", "easy", "medium", "hard")},
)
