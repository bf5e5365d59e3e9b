"""The rules of a patience game: its piles, its packs, and how the stock is turned."""

from collections.abc import Set
from enum import Enum
from functools import cache, cached_property
from math import inf

from msgspec import Struct

from cardsuite.core.cards import Card, card_of, packs
from cardsuite.patience.rules.piles import FaceUp, Kind, Pile, check_member, followers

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


class Rules(Struct, dict=True):
    """Rules that make a game, with what follows from them. A pile is its index in `piles`."""

    piles: tuple[Pile, ...]
    packs: int
    base: Base
    turn: int
    turned: Turned
    passes: int | None

    def __post_init__(self) -> None:
        self._check_piles()
        self.cards = packs(self.packs)
        self.stock = min(self.of_kind(Kind.STOCK), default=None)
        self.waste = min(self.of_kind(Kind.WASTE), default=None)
        self.columns, self.cells = self.of_kind(Kind.COLUMN), self.of_kind(Kind.CELL)
        self.foundations = self.of_kind(Kind.FOUNDATION)
        self.suit_foundations = [
            [pile for pile in self.foundations if self.piles[pile].accepts.suit == suit]
            for suit in range(4)
        ]
        self.targets = self.foundations + self.cells + self.columns
        """The piles that accept anything."""
        self.coverable = [index for index, pile in enumerate(self.piles) if pile.covered_by]
        self._check_game()
        self.landing = self.waste if self.turned is Turned.WASTE else self.columns[0]
        """The pile that the stock turns onto."""
        self.accepted, self.carried = cache(self._accepted), cache(self._carried)
        self.built = cache(self._built)

    def __hash__(self) -> int:
        return hash(self.piles)

    def of_kind(self, kind: Kind) -> tuple[int, ...]:
        return tuple(index for index, pile in enumerate(self.piles) if pile.kind is kind)

    def number(self, pile: int) -> int:
        """A pile's number among those of its kind, from 1."""
        return self.of_kind(self.piles[pile].kind).index(pile) + 1

    def _accepted(self, pile: int, top: Card | None, base: int) -> Set[Card]:
        """The faces that a pile takes with that card on top of it, or while it is empty."""
        accepts = self.piles[pile].accepts
        if top:
            return followers(top, base, accepts.build, accepts.steps)
        suits = range(4) if accepts.suit is None else [accepts.suit]
        return {card_of(base + height, suit) for height in accepts.heights for suit in suits}

    def _built(self, card: Card, base: int) -> Set[Card]:
        """The faces that go on a card in some column."""
        return {face for pile in self.columns for face in self.accepted(pile, card, base)}

    def _carried(self, pile: int, card: Card, base: int) -> Set[Card]:
        """The faces that lift with a card if they lie on it in that pile."""
        return followers(card, base, self.piles[pile].run)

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
    def interchangeable(self) -> tuple[tuple[int, ...], ...]:
        """The piles but the foundations, in groups that can swap their cards to no effect."""
        groups: dict[object, list[int]] = {}
        covering = {upper for pile in self.piles for upper in pile.covered_by}
        for index, pile in enumerate(self.piles):
            unique = pile.covered_by or index in covering or index == self.landing
            if pile.kind is not Kind.FOUNDATION:
                key = index if unique else (pile.accepts, pile.lifts, pile.run)
                groups.setdefault(key, []).append(index)
        return tuple(map(tuple, groups.values()))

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

    def _check_game(self) -> None:
        check_member("base", self.base, Base)
        check_member("turned", self.turned, Turned)
        if len(self.columns) > MOST_COLUMNS:
            raise ValueError(f"there can be at most {MOST_COLUMNS} columns")
        if any(len(of_suit) != self.packs for of_suit in self.suit_foundations):
            raise ValueError("there must be four foundations for each pack")
        self._check_stock()
        most = 52 * self.packs - {Base.ACE: 0, Base.NEXT_CARD: 1}.get(self.base, 4 * self.packs)
        dealt = [pile.dealt for pile in self.piles]
        if any(type(count) is not int or count < 0 for count in dealt) or sum(dealt) > most:
            raise ValueError(f"the piles must be dealt counts of cards, at most {most} in all")
        if self.stock is None and (sum(dealt) < most or self.base is Base.ACES_MET):
            raise ValueError("a game without a stock must deal every card")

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
