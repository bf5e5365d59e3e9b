"""The rules of a patience game: its piles, its packs, and how the stock is turned."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache, cached_property
from math import inf
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card, packs
from cardsuite.patience.rules import piles
from cardsuite.patience.rules.piles import FaceUp, Gap, Kind, Pile, Suits, check_member

MOST_COLUMNS = 10
"""Each has a digit for its key."""


class Turned(Enum):
    """Where a card turned from the stock lands."""

    WASTE = "waste"
    FIRST_COLUMN = "first column"


class Base(Enum):
    """How the foundations start."""

    ACE = "ace"
    """Empty, for the Aces."""
    ACES_MET = "aces met"
    """An Ace met while dealing goes home, and the next card takes its place."""
    ACES_HOME = "aces home"
    """The Aces are taken out and put home before the deal."""
    NEXT_CARD = "next card"
    """The card after the other piles goes home and sets the base rank."""


def triangle(columns: int) -> tuple[int, ...]:
    """Columns of 1, 2, 3 and so on."""
    return tuple(range(1, columns + 1))


class Columns(NamedTuple):
    """A game in short: a row of like columns, under a stock, its waste and the foundations."""

    lengths: tuple[int, ...]
    face_up: FaceUp
    build: Suits
    run: Suits
    gap: Gap

    def piles(self, packs: int, turn: int, turned: Turned) -> tuple[Pile, ...]:
        has_waste = turned is Turned.WASTE
        # A waste that is fanned out takes the room of two piles.
        upper_width = 4 * packs + (3 if has_waste and turn != 1 else 2)
        width = max(len(self.lengths), upper_width)
        made = [piles.stock(0, 0), piles.waste(1, 0)] if has_waste else [piles.stock(0, 0)]
        for x in range(width - 4 * packs, width, 4):
            made += piles.foundations(x, 0)
        left = (width - len(self.lengths)) / 2
        first = piles.column(
            left, 1, cards=0, build=self.build, run=self.run, gap=self.gap, face_up=self.face_up
        )
        made += (first._replace(x=left + n, dealt=dealt) for n, dealt in enumerate(self.lengths))
        return tuple(made)


class Tables(NamedTuple):
    """What the rules come to under one base rank. The tuples have an entry for each pile."""

    accepted: tuple[dict[Card | None, set[Card]], ...]
    """The faces that it takes, by the face on top of it, or None while it is empty."""
    carried: tuple[dict[Card, set[Card]], ...]
    """The faces that lift with the one under them, by that one."""
    built: dict[Card, set[Card]]
    """The faces that go on a face in some column."""


class RuleFields(NamedTuple):
    """All that is declared of `Rules`, and all that is compared."""

    piles: tuple[Pile, ...]
    packs: int
    base: Base
    turn: int
    turned: Turned
    passes: int | None


class Rules(RuleFields):
    """The declared rules, with what follows from them. A pile is known by its index in `piles`."""

    def of_kind(self, kind: Kind) -> tuple[int, ...]:
        return tuple(index for index, pile in enumerate(self.piles) if pile.kind is kind)

    def number(self, pile: int) -> int:
        """A pile's number among those of its kind, from 1."""
        return self.of_kind(self.piles[pile].kind).index(pile) + 1

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return packs(self.packs)

    @cached_property
    def stock(self) -> int | None:
        return next(iter(self.of_kind(Kind.STOCK)), None)

    @cached_property
    def waste(self) -> int | None:
        return next(iter(self.of_kind(Kind.WASTE)), None)

    @cached_property
    def landing(self) -> int | None:
        """The pile that the stock turns onto."""
        return self.waste if self.turned is Turned.WASTE else self.columns[0]

    @cached_property
    def columns(self) -> tuple[int, ...]:
        return self.of_kind(Kind.COLUMN)

    @cached_property
    def cells(self) -> tuple[int, ...]:
        return self.of_kind(Kind.CELL)

    @cached_property
    def foundations(self) -> tuple[int, ...]:
        return self.of_kind(Kind.FOUNDATION)

    @cached_property
    def suit_foundations(self) -> tuple[tuple[int, ...], ...]:
        return tuple(
            tuple(pile for pile in self.foundations if self.piles[pile].accepts.suit == suit)
            for suit in range(4)
        )

    @cached_property
    def targets(self) -> tuple[int, ...]:
        """The piles that accept anything."""
        return self.foundations + self.cells + self.columns

    @cached_property
    def routes(self) -> dict[int, frozenset[int]]:
        """The piles that cards lift from, in the order of hints, each with where they may go.

        From cell to cell is no move, nor from foundation to foundation.
        """
        kinds = (Kind.COLUMN, Kind.RESERVE, Kind.CELL, Kind.WASTE, Kind.FOUNDATION)
        return {
            source: frozenset(self.targets).difference([source] if kind is Kind.COLUMN else alike)
            for kind, alike in zip(kinds, map(self.of_kind, kinds), strict=True)
            for source in alike
            if self.piles[source].lifts
        }

    @cached_property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each pile, those that it covers."""
        return tuple(
            tuple(lower for lower, pile in enumerate(self.piles) if upper in pile.covered_by)
            for upper in range(len(self.piles))
        )

    @cached_property
    def interchangeable(self) -> tuple[tuple[int, ...], ...]:
        """The piles but the foundations, in groups that can swap their cards to no effect."""
        groups: dict[object, list[int]] = {}
        for index, pile in enumerate(self.piles):
            unique = pile.covered_by or self.covers[index] or index == self.landing
            if pile.kind is not Kind.FOUNDATION:
                key = index if unique else (pile.accepts, pile.lifts, pile.run)
                groups.setdefault(key, []).append(index)
        return tuple(map(tuple, groups.values()))

    @cached_property
    def tables(self) -> Callable[[int], Tables]:
        """The tables for a base rank."""

        @cache
        def tables(base: int) -> Tables:
            accepted = tuple(piles.accepted_faces(pile.accepts, base) for pile in self.piles)
            carried = tuple(piles.followers(pile.run, piles.DOWN, base) for pile in self.piles)
            built = {f: {each for n in self.columns for each in accepted[n][f]} for f in PACK}
            return Tables(accepted, carried, built)

        return tables

    @cached_property
    def as_columns(self) -> Columns | None:
        """The game in short, if it has one pack and its piles are those of `Columns`."""

        def unplaced(some: Iterable[Pile]) -> Counter[Pile]:
            return Counter(pile._replace(x=0, y=0) for pile in some)

        if not self.columns:
            return None
        first = self.piles[self.columns[0]]
        assert first.accepts.build and first.run
        lengths = tuple(self.piles[pile].dealt for pile in self.columns)
        short = Columns(lengths, first.face_up, first.accepts.build, first.run, first.accepts.gap)
        same = unplaced(short.piles(1, self.turn, self.turned)) == unplaced(self.piles)
        return short if same else None

    def checked(self) -> "Rules":
        """These rules, if they make a game."""
        check_member("base", self.base, Base)
        check_member("turned", self.turned, Turned)
        self._check_piles()
        self._check_stock()
        most = 52 * self.packs - {Base.ACE: 0, Base.NEXT_CARD: 1}.get(self.base, 4 * self.packs)
        dealt = [pile.dealt for pile in self.piles]
        if any(type(count) is not int or count < 0 for count in dealt) or sum(dealt) > most:
            raise ValueError(f"the piles must be dealt counts of cards, at most {most} in all")
        if self.stock is None and (sum(dealt) < most or self.base is Base.ACES_MET):
            raise ValueError("a game without a stock must deal every card")
        return self

    def _check_piles(self) -> None:
        for index, pile in enumerate(self.piles):
            if not isinstance(pile, Pile):
                raise ValueError(f"piles must be a flat list of piles, and cannot hold {pile!r}")
            check_member("face_up", pile.face_up, FaceUp)
            if not all(isinstance(n, int | float) and 0 <= n < inf for n in (pile.x, pile.y)):
                raise ValueError("a pile's x and y must be numbers from 0")
            later = range(index + 1, len(self.piles))
            if not all(type(upper) is int and upper in later for upper in pile.covered_by):
                raise ValueError("covered_by must be the indexes of piles later in the list")
        if len({(pile.x, pile.y) for pile in self.piles}) < len(self.piles):
            raise ValueError("two piles lie in the same place")
        if len(self.columns) > MOST_COLUMNS:
            raise ValueError(f"there can be at most {MOST_COLUMNS} columns")
        if any(len(of_suit) != self.packs for of_suit in self.suit_foundations):
            raise ValueError("there must be four foundations for each pack")

    def _check_stock(self) -> None:
        if type(self.turn) is not int or not 1 <= self.turn <= 3:
            raise ValueError("turn must be 1, 2 or 3")
        if self.passes is not None and (type(self.passes) is not int or self.passes < 1):
            raise ValueError("passes must be 1 or more, or None for any number")
        stocks, wastes = len(self.of_kind(Kind.STOCK)), len(self.of_kind(Kind.WASTE))
        if self.turned is Turned.WASTE:
            if stocks > 1 or wastes != stocks:
                raise ValueError("there must be one stock and one waste, or neither")
        elif (stocks, wastes) != (1, 0) or not self.columns:
            raise ValueError("turning onto a column takes one stock, a column and no waste")
        elif self.passes != 1:
            raise ValueError("passes must be 1 in a game that has no waste to turn over")
