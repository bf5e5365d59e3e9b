"""A pile as data: where it lies, what it is dealt, accepts and gives up, and what covers it."""

from collections.abc import Sequence, Set
from enum import Enum
from typing import NamedTuple

from cardsuite.core.cards import Card, card_of

DOWN, UP = (-1,), (1,)
HIGHEST = 12
"""The height of the last card to go home."""


class Suits(Enum):
    """Which suits may lie on a card."""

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
    """Which cards of a pile are dealt face up. A `TOP` card waits until no pile covers it."""

    TOP = "top"
    ALL = "all"


class Kind(Enum):
    """A pile's role, which gives it its name, its key and the way that its cards are spread."""

    STOCK = "stock"
    WASTE = "waste"
    FOUNDATION = "foundation"
    COLUMN = "column"
    CELL = "cell"
    RESERVE = "reserve"


class Accepts(NamedTuple):
    """What the player may put on a pile. The default is nothing. Only a column takes a run."""

    heights: tuple[int, ...] = ()
    """The cards that start it when it is empty, by their `height`."""
    suit: int | None = None
    """The suit that starts it, if only one does."""
    build: Suits | None = None
    """The suits that go on its top card, if any do."""
    steps: tuple[int, ...] = DOWN
    """The height of such a card, less that of the top card."""

    @property
    def gap(self) -> Gap:
        return Gap.KING if self.heights == (HIGHEST,) else Gap.ANY


class Pile(NamedTuple):
    """One pile of a game. The functions below make each kind."""

    kind: Kind
    x: float
    """Its place, in columns from the left."""
    y: float
    """Its place, in rows from the top."""
    dealt: int = 0
    face_up: FaceUp = FaceUp.ALL
    accepts: Accepts = Accepts()
    lifts: bool = True
    """Whether its top card can be picked up."""
    run: Suits | None = None
    """The suits in which descending cards lift together, if any do."""
    covered_by: tuple[int, ...] = ()
    """The piles, by their index in the game's list, that must be empty before it is in play."""

    @property
    def is_marked(self) -> bool:
        """Whether its place shows on the felt. An empty reserve is gone for good."""
        return self.kind is not Kind.RESERVE


def stock(x: float, y: float) -> Pile:
    """It is dealt what the other piles leave."""
    return Pile(Kind.STOCK, x, y, lifts=False)


def waste(x: float, y: float) -> Pile:
    return Pile(Kind.WASTE, x, y)


def foundations(x: float, y: float, *, take_back: bool = True) -> list[Pile]:
    """The four foundations of one pack, side by side."""
    rules = [Accepts(heights=(0,), suit=suit, build=Suits.SAME_SUIT, steps=UP) for suit in range(4)]
    return [Pile(Kind.FOUNDATION, x + n, y, accepts=rules[n], lifts=take_back) for n in range(4)]


def column(
    x: float,
    y: float,
    *,
    cards: int,
    build: Suits,
    run: Suits | None = None,
    gap: Gap = Gap.KING,
    face_up: FaceUp = FaceUp.TOP,
    covered_by: Sequence[int] = (),
) -> Pile:
    run = run or build
    check_member("build", build, Suits)
    check_member("run", run, Suits)
    check_member("gap", gap, Gap)
    heights = (HIGHEST,) if gap is Gap.KING else tuple(range(13))
    accepts = Accepts(heights, build=build)
    return Pile(Kind.COLUMN, x, y, cards, face_up, accepts, run=run, covered_by=tuple(covered_by))


def cell(x: float, y: float) -> Pile:
    """It holds any one card."""
    return Pile(Kind.CELL, x, y, accepts=Accepts(heights=tuple(range(13))))


def reserve(
    x: float, y: float, *, cards: int, face_up: FaceUp = FaceUp.TOP, covered_by: Sequence[int] = ()
) -> Pile:
    """It gives up its top card, and takes none."""
    return Pile(Kind.RESERVE, x, y, cards, face_up, covered_by=tuple(covered_by))


def check_member(name: str, value: object, kind: type[Enum]) -> None:
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be a {kind.__name__}, not {value!r}")


def height(card: Card, base: int) -> int:
    """How many cards go home before this one: 0 for the base rank, 12 for the last."""
    return (card.rank - base) % 13


def followers(card: Card, base: int, suits: Suits | None, steps: Sequence[int] = DOWN) -> Set[Card]:
    """The faces that may lie on a card."""
    ranks = [card.rank + step for step in steps if 0 <= height(card, base) + step <= HIGHEST]
    faces = (card_of(rank, suit) for rank in ranks for suit in range(4) if suits)
    if suits in (Suits.OTHER_COLOUR, Suits.SAME_COLOUR):
        return {face for face in faces if (face.red == card.red) == (suits is Suits.SAME_COLOUR)}
    if suits in (Suits.OTHER_SUIT, Suits.SAME_SUIT):
        return {face for face in faces if (face.suit == card.suit) == (suits is Suits.SAME_SUIT)}
    return set(faces)
