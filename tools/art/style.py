"""The card's size, the shared colours and the styles of face."""

from collections.abc import Mapping
from dataclasses import dataclass

WIDTH, HEIGHT = 284, 384
MID_X, MID_Y = WIDTH / 2, HEIGHT / 2

PAPER = "#fffdf7"
WHITE = "#fffefb"
INK = "#1f1a2b"
GOLD = "#e9b949"
PALE_GOLD = "#f8e2a0"
BRASS = "#cf9f3a"
OLD_GOLD = "#b9852a"
STEEL = "#dfe6ee"
DULL_STEEL = "#a3b2c6"
NIGHT = "#182a66"
LEAF = "#4c8a5c"


@dataclass(frozen=True)
class Palette:
    """One suit's colours: its pips, then its courts' cloth and backdrop."""

    pip: str
    main: str
    deep: str
    accent: str
    wash: str


@dataclass(frozen=True)
class Style:
    """A set of faces. Sizes are heights in card units."""

    name: str
    palettes: Mapping[str, Palette]
    rank_size: float = 47
    strip_pip_size: float = 44
    side_pip_size: float = 30
    body_pip_size: float = 59


_RED, _BLACK = "#cc1629", "#17161d"

CLASSIC = Style(
    "classic",
    {
        "c": Palette(_BLACK, "#1d7470", "#123a44", "#34488e", "#d9ebe7"),
        "d": Palette(_RED, "#d63a2a", "#8f1d22", "#3c3558", "#fde8cd"),
        "h": Palette(_RED, "#cc1f35", "#84142e", "#27407c", "#fce1da"),
        "s": Palette(_BLACK, "#2c54a0", "#1a2754", "#7d2f6c", "#dce5f6"),
    },
)

# Clubs are nearly as dark as spades and diamonds as bright as hearts, so that the pairs
# still alternate in patience.
FOUR_COLOUR = Style(
    "four-colour",
    {
        "c": Palette("#0d5c2c", "#237a40", "#103f24", "#5c4424", "#dcedd6"),
        "d": Palette("#1877f0", "#2a80ea", "#17489c", "#23346e", "#dcecfd"),
        "h": Palette(_RED, "#d41f35", "#84142e", "#5a1c3c", "#fce1da"),
        "s": Palette(_BLACK, "#41434f", "#1c1c24", "#686c7c", "#e4e4e9"),
    },
)

STYLES = (CLASSIC, FOUR_COLOUR)
