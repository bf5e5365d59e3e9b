"""The plugin contract: the light description of a game that an entry point names."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardsuite.core.cards import parse_card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr

if TYPE_CHECKING:  # Every child process imports this module, and needs no storage.
    from cardsuite.core.settings import Settings
    from cardsuite.core.storage import Store

DAILY = "daily"
"""The way to start a game at today's deal."""
RulesPage = Mapping[str, Sequence[str]]
"""Paragraphs of plain text under their headings."""


class Pictured(NamedTuple):
    """A card in a game's picture. `x` and `y` place its top left corner, in card widths."""

    card: str
    """A card such as `Qh`, or `back`, or `gap` for the outline of an empty pile."""
    x: float
    y: float


class Caption(NamedTuple):
    """A word in a diagram. `x` and `y` place its middle, in card widths."""

    text: str
    x: float
    y: float


class Diagram(NamedTuple):
    """The picture on a game's page of rules."""

    cards: Sequence[Pictured]
    captions: Sequence[Caption] = ()


class Standing(NamedTuple):
    """How the player stands in a game, for the picker."""

    text: str = ""
    progress: float | None = None
    """From 0 to 1 while a game is under way."""
    picture: Sequence[Pictured] = ()
    """The table under way, if it is to be shown in place of the game's picture."""
    played_at: float = 0
    """When the game under way was last saved, in seconds since 1970."""


class Imported(NamedTuple):
    """A line in the report of an import of old settings."""

    taken: bool
    text: str


def spelled_as_id(name: str) -> str:
    """`Blind Alley` as `blind-alley`."""
    return "-".join(name.lower().replace("_", " ").split())


def check_id(what: str, text: str) -> str:
    """An id names files and is typed in commands, so it is plain."""
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text):
        raise ValueError(f"{what} {text!r} must be small letters and digits, joined by hyphens")
    return text


def resolve(reference: str) -> Any:
    """Import what `package.module:name` refers to."""
    module, _, names = reference.partition(":")
    found = import_module(module.strip())
    for name in filter(None, names.strip().split(".")):
        found = getattr(found, name)
    return found


class Game:
    """What the picker needs to offer a game, without loading its code.

    `opens` is `package.module:name` of a callable that takes no arguments and returns the
    game's QWidget. `felt` is the colour behind `picture`, as `#rrggbb`. `cover` is an SVG
    file that the picker shows in place of both. `manual` is the page of the manual, such as
    `patience`, that the game's rules link on to.
    """

    has_daily_deals = False

    def __init__(
        self,
        *,
        id: str,
        name: str,
        kind: str,
        opens: str,
        summary: str = "",
        other_names: Sequence[str] = (),
        felt: str = "#1d6b45",
        picture: Sequence[Pictured] = (),
        rules: RulesPage | None = None,
        cover: Path | None = None,
        manual: str = "",
    ) -> None:
        if not all(isinstance(text, str) for text in (name, kind, opens, summary)) or not name:
            raise ValueError("name, kind, opens and summary must be text, and a name not empty")
        if isinstance(other_names, str) or not all(isinstance(n, str) for n in other_names):
            raise ValueError("other_names must be a list of texts")
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", felt):
            raise ValueError(f"felt {felt!r} must be a colour such as '#1d6b45'")
        for pictured in picture:
            if pictured.card not in ("back", "gap"):
                parse_card(pictured.card)
        self.id = check_id("the id", id)
        self.name = name
        self.kind = kind
        self.opens = opens
        self.summary = summary
        self.other_names = tuple(other_names)
        self.felt = felt
        self.cover = cover
        self.manual = manual
        self._picture = tuple(picture)
        self._rules = rules or {}

    def rules_page(self) -> RulesPage:
        return self._rules

    def diagram(self) -> Diagram | None:
        """The picture of the layout that heads the page of rules, if there is one."""
        return None

    def check_file(self, path: Path) -> None:
        """Raise BadInputError unless the file is a saved game that this game can take up."""
        raise BadInputError(tr("{name} opens no files", name=self.name))

    def take_old_settings(self, settings: "Settings", old: Mapping[str, str]) -> list[Imported]:
        """Keep whatever of a 6PACK.INI concerns this game."""
        return []

    def picture(self) -> Sequence[Pictured]:
        return self._picture

    def standing(self, store: "Store") -> Standing:
        return Standing()

    def ways_to_start(self, settings: "Settings") -> dict[str, str]:
        """The texts of the buttons on a family's page, by the choice that the view is given."""
        return {}
