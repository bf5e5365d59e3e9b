"""The player's options for patience, and reading them from a 6PACK.INI."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, cast

from cardsuite.core.errors import quoted
from cardsuite.core.games import Imported
from cardsuite.core.language import tr
from cardsuite.core.settings import Section, Settings
from cardsuite.patience.rules.declaration import Declaration

LONGEST_NAME = 24

Grade = Literal["", "easy", "medium", "hard"]
"""Of a deal that is known to be winnable; empty for any other."""


class Options(NamedTuple):
    """docs/patience.md describes each."""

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
    """What Next Deal gives: any deal, or a winnable one of a grade."""
    show_clock: bool = True
    show_score: bool = True

    @property
    def grade(self) -> Grade:
        return cast(Grade, "" if self.deals == "any" else self.deals)

    def house_rules_of(self, game: Declaration) -> tuple[str, ...]:
        """Of several that exclude each other, the first holds."""
        chosen = {id for id in game.house_rules if f"{game.id}/{id}" in self.house_rules}
        for group in game.groups:
            chosen -= set([rule.id for rule in group.house_rules if rule.id in chosen][1:])
        return tuple(sorted(chosen))

    def with_house_rules(self, game: Declaration, ids: tuple[str, ...]) -> "Options":
        """Those of other games stay, even of a plugin that is not installed just now."""
        own = {f"{game.id}/{id}" for id in game.house_rules}
        keys = set(self.house_rules) - own | {f"{game.id}/{id}" for id in ids}
        return self._replace(house_rules=tuple(sorted(keys)))


OPTIONS = Section(
    "patience",
    Options(),
    {"hints": (0, 1, 2), "drag": ("full", "outline"), "deals": ("any", "easy", "medium", "hard")},
)

_NUMBERED: dict[str, tuple[str, dict[int, tuple[object, str]]]] = {
    "DragMode": ("drag", {0: ("full", tr("full drag")), 1: ("outline", tr("outline drag"))}),
    "Hints": ("hints", {level: (level, tr("level {level}", level=level)) for level in range(3)}),
    "Endgame": ("celebrate", {0: (False, tr("off")), 1: (True, tr("on"))}),
}


def take_old_settings(settings: Settings, old: Mapping[str, str]) -> list[Imported]:
    changes: dict[str, object] = {}
    report = []
    for key, (option, meanings) in _NUMBERED.items():
        if (text := old.get(key.casefold())) is None:
            continue
        digits = text.partition(";")[0].strip()
        number = int(digits) if digits.removeprefix("-").isdecimal() and len(digits) < 9 else None
        # Any number but 0 switches the end-game display on.
        number = int(bool(number)) if key == "Endgame" and number is not None else number
        if number in meanings:
            changes[option], meaning = meanings[number]
            report.append(Imported(True, f"{key}: {meaning}"))
        else:
            why = tr("{value} is not from 0 to {most}", value=quoted(text), most=max(meanings))
            report.append(Imported(False, f"{key}: {why}"))
    if name := " ".join(old.get("username", "").split())[:LONGEST_NAME]:
        changes["name"] = name
        report.append(Imported(True, f"UserName: {name}"))
    settings.change(OPTIONS, **changes)
    return report
