"""A pile as data: where it lies, what it is dealt, accepts and gives up, and what covers it."""

from collections.abc import Sequence, Set
from enum import Enum
from typing import NamedTuple

from cardsuite.core.cards import Card, card_of

DOWN, UP = (-1,), (1,)
HIGHEST = 12
"""The height of the last card to go home."""
_PEAK_STEP = 0.4
"""How far apart the rows of a peak lie, in rows of the table."""


class Suits(Enum):
    """Which suits may lie on a card."""

    OTHER_COLOUR = "other colour"
    SAME_COLOUR = "same colour"
    OTHER_SUIT = "other suit"
    SAME_SUIT = "same suit"
    ANY = "any"


class Gap(Enum):
    """What an empty column takes."""

    KING = "king"
    """The highest rank, counted from the base."""
    ANY = "any"
    RESERVE = "reserve"
    """The top of the first reserve fills it by itself. Once that is empty, it takes anything."""


class Lift(Enum):
    """What can be picked up from a column."""

    RUN = "run"
    BY_ROOM = "by room"
    """A run, if it could go a card at a time through the empty cells and the gaps."""
    ANY_CARD = "any card"
    """Any face-up card, with all that lies on it."""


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
    face_up: FaceUp | int = FaceUp.ALL
    """A number says how many cards at the top are dealt face up."""
    accepts: Accepts = Accepts()
    lifts: bool = True
    """Whether its top card can be picked up."""
    run: Suits | None = None
    """The suits in which descending cards lift together, if any do."""
    covered_by: tuple[int, ...] = ()
    """The piles, by their index in the game's list, that must be empty before it is in play."""
    lift: Lift = Lift.RUN
    refilled: bool = False
    """Whether the first reserve fills it when it is emptied."""

    @property
    def is_marked(self) -> bool:
        """Whether its place shows on the felt. A pile that no card can come to leaves no mark."""
        return self.kind not in (Kind.RESERVE, Kind.COLUMN) or self.accepts != Accepts()


def stock(x: float, y: float, *, face_up: bool = False) -> Pile:
    """It is dealt what the other piles leave. If it is face up, its top card can be played."""
    return Pile(Kind.STOCK, x, y, lifts=face_up)


def waste(x: float, y: float) -> Pile:
    return Pile(Kind.WASTE, x, y)


def foundation(x: float, y: float) -> Pile:
    """The one foundation of a game that clears. What it takes follows from the game's `home`."""
    return Pile(Kind.FOUNDATION, x, y, lifts=False)


def foundations(x: float, y: float, *, take_back: bool = True) -> list[Pile]:
    """The four foundations of one pack, side by side."""
    rules = [Accepts(heights=(0,), suit=suit, build=Suits.SAME_SUIT, steps=UP) for suit in range(4)]
    return [Pile(Kind.FOUNDATION, x + n, y, accepts=rules[n], lifts=take_back) for n in range(4)]


def column(
    x: float,
    y: float,
    *,
    cards: int,
    build: Suits | None = None,
    run: Suits | None = None,
    gap: Gap = Gap.KING,
    lift: Lift = Lift.RUN,
    face_up: FaceUp | int = FaceUp.TOP,
    covered_by: Sequence[int] = (),
) -> Pile:
    """Without `build` it takes no card, as in the games that clear."""
    pile = Pile(Kind.COLUMN, x, y, cards, face_up, covered_by=tuple(covered_by))
    if build is None:
        return pile
    run = run or build
    check_member("build", build, Suits)
    check_member("run", run, Suits)
    check_member("gap", gap, Gap)
    check_member("lift", lift, Lift)
    accepts = Accepts((HIGHEST,) if gap is Gap.KING else tuple(range(13)), build=build)
    return pile._replace(accepts=accepts, run=run, lift=lift, refilled=gap is Gap.RESERVE)


def cell(x: float, y: float) -> Pile:
    """It holds any one card."""
    return Pile(Kind.CELL, x, y, accepts=Accepts(heights=tuple(range(13))))


def reserve(
    x: float, y: float, *, cards: int, face_up: FaceUp = FaceUp.TOP, covered_by: Sequence[int] = ()
) -> Pile:
    """It gives up its top card, and takes none."""
    return Pile(Kind.RESERVE, x, y, cards, face_up, covered_by=tuple(covered_by))


def peaks(count: int, *, rows: int, face_up: FaceUp = FaceUp.TOP) -> list[Pile]:
    """Triangles of single cards that share the ends of their last row, from the top row down.

    Each card is covered by the two below it. They must come first in a game's list of piles.
    """
    span = rows - 1
    places = sorted(
        {
            (row, peak * span + (span - row) / 2 + n)
            for peak in range(count)
            for row in range(rows)
            for n in range(row + 1)
        }
    )
    return [
        reserve(
            x,
            row * _PEAK_STEP,
            cards=1,
            face_up=face_up,
            covered_by=[places.index((row + 1, x + side)) for side in (-0.5, 0.5) if row < span],
        )
        for row, x in places
    ]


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
