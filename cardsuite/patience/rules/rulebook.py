"""The rules of a patience game, as data."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card, card_of

MOST_COLUMNS = 10


class Suits(Enum):
    """Which suits may lie on a card, one rank lower."""

    OTHER_COLOUR = "other colour"
    SAME_COLOUR = "same colour"
    OTHER_SUIT = "other suit"
    SAME_SUIT = "same suit"
    ANY = "any"


class Gap(Enum):
    """What an empty column takes. `KING` is the highest rank, counted from the base."""

    KING = "king"
    ANY = "any"


class FaceUp(Enum):
    """Which cards of a column are dealt face up."""

    TOP = "top"
    ALL = "all"


class Turned(Enum):
    """Where a card turned from the stock lands."""

    WASTE = "waste"
    FIRST_COLUMN = "first column"


class Base(Enum):
    """How the foundations start."""

    ACE = "ace"
    """Empty, for the Aces."""
    ACES_MET = "aces met"
    """An Ace met while dealing the columns goes home, and the next card takes its place."""
    ACES_HOME = "aces home"
    """The four Aces are taken out and put home before the deal."""
    NEXT_CARD = "next card"
    """The card after the columns goes home and sets the base rank."""


class Rules(NamedTuple):
    columns: tuple[int, ...]
    face_up: FaceUp
    base: Base
    build: Suits
    run: Suits
    gap: Gap
    turn: int
    turned: Turned
    passes: int | None

    def checked(self) -> "Rules":
        """These rules, if they make a game."""
        kinds = {"face_up": FaceUp, "base": Base, "build": Suits, "run": Suits, "gap": Gap}
        for name, kind in (kinds | {"turned": Turned}).items():
            if not isinstance(getattr(self, name), kind):
                raise ValueError(f"{name} must be a {kind.__name__}, not {getattr(self, name)!r}")
        if not 1 <= len(self.columns) <= MOST_COLUMNS:
            raise ValueError(f"there must be 1 to {MOST_COLUMNS} columns")
        most = {Base.ACE: 52, Base.NEXT_CARD: 51}.get(self.base, 48)
        if any(type(n) is not int or n < 0 for n in self.columns) or sum(self.columns) > most:
            raise ValueError(f"columns must be counts of cards, at most {most} in all")
        if type(self.turn) is not int or not 1 <= self.turn <= 3:
            raise ValueError("turn must be 1, 2 or 3")
        if self.passes is not None and (type(self.passes) is not int or self.passes < 1):
            raise ValueError("passes must be 1 or more, or None for any number")
        if self.turned is Turned.FIRST_COLUMN and self.passes != 1:
            raise ValueError("passes must be 1 in a game that has no waste to turn over")
        return self


def triangle(columns: int) -> tuple[int, ...]:
    """Columns of 1, 2, 3 and so on."""
    return tuple(range(1, columns + 1))


def height(card: Card, base: int) -> int:
    """How many cards go home before this one: 0 for the base rank, 12 for the last."""
    return (card.rank - base) % 13


@cache
def followers(suits: Suits, base: int) -> dict[Card, tuple[Card, ...]]:
    """For each card, those that may lie on it."""

    def suited(upper: Card, lower: Card) -> bool:
        if suits in (Suits.OTHER_COLOUR, Suits.SAME_COLOUR):
            return (upper.red == lower.red) == (suits is Suits.SAME_COLOUR)
        return suits is Suits.ANY or (upper.suit == lower.suit) == (suits is Suits.SAME_SUIT)

    def lying_on(card: Card) -> tuple[Card, ...]:
        lower = (card_of(card.rank - 1, suit) for suit in range(4))
        return tuple(each for each in lower if suited(card, each)) if height(card, base) else ()

    return {card: lying_on(card) for card in PACK}
