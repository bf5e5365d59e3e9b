"""The rules of a patience game: its piles, its packs, and how the stock is turned."""

from collections.abc import Iterable, Set
from enum import Enum
from functools import cached_property
from math import inf

from msgspec import Struct

from cardsuite.core.cards import PACK, Card, card_of, packs
from cardsuite.core.memos import memo
from cardsuite.patience.rules.piles import (
    Accepts,
    FaceUp,
    Kind,
    Lift,
    Pile,
    check_member,
    followers,
)

MOST_COLUMNS = 10
"""Each has a digit for its key."""
PLAYED_AS = {1: (3, 3, 3, 3), 2: (3, 2, 2, 3), 4: (0, 1, 2, 3)}
"""By the number of suits in a game, the suit that each suit of a pack becomes."""


class Turned(Enum):
    """Where a card turned from the stock lands."""

    WASTE = "waste"
    FIRST_COLUMN = "first column"
    EVERY_COLUMN = "every column"
    """A row of cards. It is refused while there is a gap that the columns' cards could fill."""
    FOUNDATION = "foundation"
    """The deal turns the first card."""


class Home(Enum):
    """How cards go home. With any of the last three, a game is won by clearing its layout."""

    IN_SUIT = "in suit"
    """One at a time, each foundation built up in its suit."""
    WHOLE_SUITS = "whole suits"
    """A run from King to Ace in one suit goes by itself, and no single card does."""
    NEXT_RANK = "next rank"
    """A free card goes on the one foundation if it is a rank higher or lower."""
    NEXT_RANK_WRAPPING = "next rank, wrapping"
    """The same, with King and Ace as neighbours."""
    PAIRS = "pairs"
    """Two free cards that add up to 13 go together, and a King alone."""


class Numbering(Enum):
    """How a deal's number becomes its cards."""

    USUAL = "usual"
    CLASSIC = "classic"
    """Below 2^31, the deals that FreeCell players know by number."""


class Score(Enum):
    """The ways of scoring, which `scores.py` works out."""

    STANDARD = "standard"
    VEGAS = "vegas"
    CASINO = "casino"
    SUITS_LESS_MOVES = "suits less moves"
    CARDS_LEFT = "cards left"
    CHAINS = "chains"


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
    home: Home = Home.IN_SUIT
    suits: int = 4
    numbering: Numbering = Numbering.USUAL
    score: Score | None = None

    def __post_init__(self) -> None:
        self._check_piles()
        self._check_members()
        self.copies = self.packs * 4 // self.suits
        """How often each face is in the game."""
        self.cards = tuple(c for c in packs(self.copies) if c.suit in PLAYED_AS[self.suits])
        self.clears = self.home not in (Home.IN_SUIT, Home.WHOLE_SUITS)
        self.stock = min(self.of_kind(Kind.STOCK), default=None)
        self.waste = min(self.of_kind(Kind.WASTE), default=None)
        self.columns, self.cells = self.of_kind(Kind.COLUMN), self.of_kind(Kind.CELL)
        self.foundations, self.reserves = self.of_kind(Kind.FOUNDATION), self.of_kind(Kind.RESERVE)
        self.suit_foundations = [
            [pile for pile in self.foundations if self.piles[pile].accepts.suit == suit]
            for suit in range(4)
        ]
        takers = self.foundations + self.cells + self.columns
        self.targets = tuple(pile for pile in takers if self.piles[pile].accepts != Accepts())
        """The piles that accept anything."""
        self.takes_back = any(self.piles[pile].lifts for pile in self.foundations)
        self.lifts_any_card = any(pile.lift is Lift.ANY_CARD for pile in self.piles)
        self.coverable = [index for index, pile in enumerate(self.piles) if pile.covered_by]
        self._check_game()
        onto = self.foundations if self.turned is Turned.FOUNDATION else self.columns
        self.landing = self.waste if self.turned is Turned.WASTE else onto[0]
        """The pile that the stock turns onto, or the first of them."""
        self.accepted, self.carried = memo()(self._accepted), memo()(self._carried)
        self.built = memo()(self._built)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.piles)

    def of_kind(self, kind: Kind) -> tuple[int, ...]:
        return tuple(index for index, pile in enumerate(self.piles) if pile.kind is kind)

    def number(self, pile: int) -> int:
        """A pile's number among those of its kind, from 1."""
        return self.of_kind(self.piles[pile].kind).index(pile) + 1

    def _accepted(self, pile: int, top: Card | None, base: int) -> Set[Card]:
        """The faces that a pile takes with that card on top of it, or while it is empty."""
        accepts = self.piles[pile].accepts
        if top and not (self.home is Home.PAIRS and pile in self.foundations):
            return followers(top, base, accepts.build, accepts.steps)
        suits = range(4) if accepts.suit is None else [accepts.suit]
        return {card_of(base + height, suit) for height in accepts.heights for suit in suits}

    def _built(self, card: Card, base: int) -> Set[Card]:
        """The faces that go on a card in some column."""
        return {face for pile in self.columns for face in self.accepted(pile, card, base)}

    def _carried(self, pile: int, card: Card, base: int) -> Set[Card]:
        """The faces that lift with a card if they lie on it in that pile."""
        if self.piles[pile].lift is Lift.ANY_CARD:
            return frozenset(PACK)
        return followers(card, base, self.piles[pile].run)

    @cached_property
    def routes(self) -> dict[int, frozenset[int]]:
        """The piles that cards lift from, in the order of hints, each with where they may go.

        From cell to cell is no move, nor from foundation to foundation.
        """
        kinds = (Kind.COLUMN, Kind.RESERVE, Kind.CELL, Kind.WASTE, Kind.STOCK, Kind.FOUNDATION)
        return {
            source: frozenset(self.targets).difference([source] if kind is Kind.COLUMN else alike)
            for kind, alike in zip(kinds, map(self.of_kind, kinds), strict=True)
            for source in alike
            if self.piles[source].lifts
        }

    @cached_property
    def interchangeable(self) -> tuple[tuple[int, ...], ...]:
        """The piles but the foundations, in groups that can swap their cards to no effect."""
        return self._groups(self.columns if self.turned is Turned.EVERY_COLUMN else [self.landing])

    @cached_property
    def alike(self) -> tuple[tuple[int, ...], ...]:
        """The same, once the stock turns no more cards onto columns."""
        return self._groups([])

    def _groups(self, turned_onto: Iterable[int | None]) -> tuple[tuple[int, ...], ...]:
        unique = {self.stock, self.waste, *turned_onto, *self.coverable}
        unique |= {upper for pile in self.piles for upper in pile.covered_by}
        if any(pile.refilled for pile in self.piles):
            unique.add(self.reserves[0])
        groups: dict[object, list[int]] = {}
        for index, pile in enumerate(self.piles):
            if pile.kind is not Kind.FOUNDATION:
                rule = (pile.accepts, pile.run, pile.lift, pile.refilled)
                groups.setdefault(index if index in unique else rule, []).append(index)
        return tuple(map(tuple, groups.values()))

    def _check_piles(self) -> None:
        for index, pile in enumerate(self.piles):
            if not isinstance(pile, Pile):
                raise ValueError(f"piles must be a flat list of piles, and cannot hold {pile!r}")
            if type(pile.face_up) is not int or pile.face_up < 1:
                check_member("face_up", pile.face_up, FaceUp)
            if not all(isinstance(n, int | float) and 0 <= n < inf for n in (pile.x, pile.y)):
                raise ValueError("a pile's x and y must be numbers from 0")
            later = range(index + 1, len(self.piles))
            if not all(type(upper) is int and upper in later for upper in pile.covered_by):
                raise ValueError("covered_by must be the indexes of piles later in the list")
        if len({(pile.x, pile.y) for pile in self.piles}) < len(self.piles):
            raise ValueError("two piles lie in the same place")

    def _check_members(self) -> None:
        check_member("base", self.base, Base)
        check_member("turned", self.turned, Turned)
        check_member("home", self.home, Home)
        check_member("numbering", self.numbering, Numbering)
        if self.score is not None:
            check_member("score", self.score, Score)
        if type(self.suits) is not int or self.suits not in PLAYED_AS:
            raise ValueError("suits must be 1, 2 or 4")

    def _check_game(self) -> None:
        if len(self.columns) > MOST_COLUMNS:
            raise ValueError(f"there can be at most {MOST_COLUMNS} columns")
        self._check_home()
        self._check_stock()
        most = 52 * self.packs - {Base.ACE: 0, Base.NEXT_CARD: 1}.get(self.base, 4 * self.packs)
        most -= self.turned is Turned.FOUNDATION
        dealt = [pile.dealt for pile in self.piles]
        if any(type(count) is not int or count < 0 for count in dealt) or sum(dealt) > most:
            raise ValueError(f"the piles must be dealt counts of cards, at most {most} in all")
        if self.stock is None and (sum(dealt) < most or self.base is Base.ACES_MET):
            raise ValueError("a game without a stock must deal every card")
        if any(pile.refilled and not (pile.dealt and self.reserves) for pile in self.piles):
            raise ValueError("Gap.RESERVE needs a reserve, and a column that is dealt a card")
        # The notation could not tell two like cards apart in the first two.
        if self.copies > 1 and (
            self.lifts_any_card or self.home is Home.PAIRS or self.numbering is Numbering.CLASSIC
        ):
            raise ValueError("Lift.ANY_CARD, Home.PAIRS and Numbering.CLASSIC need one plain pack")

    def _check_home(self) -> None:
        builds = [self.piles[pile].accepts.build is not None for pile in self.columns]
        if self.clears:
            if len(self.foundations) != 1 or self.cells or any(builds):
                raise ValueError("a game that clears has one foundation, no cells and no build")
            if not any(pile.dealt for pile in self.piles):
                raise ValueError("a game that clears must be dealt a layout")
            if self.turned is not (Turned.WASTE if self.home is Home.PAIRS else Turned.FOUNDATION):
                raise ValueError("Home.NEXT_RANK needs Turned.FOUNDATION, and Home.PAIRS a waste")
        elif not all(builds):
            raise ValueError("build must be a Suits, not None")
        elif self.turned is Turned.FOUNDATION:
            raise ValueError("Turned.FOUNDATION needs Home.NEXT_RANK")
        elif len(self.foundations) != 4 * self.packs or (
            self.home is Home.IN_SUIT and {len(n) for n in self.suit_foundations} != {self.packs}
        ):
            raise ValueError("there must be four foundations for each pack")
        if self.home is not Home.IN_SUIT and self.base is not Base.ACE:
            raise ValueError("another base than Base.ACE needs Home.IN_SUIT")
        if self.suits != 4 and self.home is Home.IN_SUIT:
            raise ValueError("Home.IN_SUIT needs four suits")

    def _check_stock(self) -> None:
        if type(self.turn) is not int or not 1 <= self.turn <= 3:
            raise ValueError("turn must be 1, 2 or 3")
        if self.passes is not None and (type(self.passes) is not int or self.passes < 1):
            raise ValueError("passes must be 1 or more, or None for any number")
        stocks, wastes = len(self.of_kind(Kind.STOCK)), len(self.of_kind(Kind.WASTE))
        if self.turned is Turned.WASTE:
            if stocks > 1 or wastes != stocks:
                raise ValueError("there must be one stock and one waste, or neither")
        elif (stocks, wastes) != (1, 0) or not (self.columns or self.turned is Turned.FOUNDATION):
            raise ValueError(f"Turned.{self.turned.name} takes one stock, its pile and no waste")
        elif self.passes != 1:
            raise ValueError("passes must be 1 in a game that has no waste to turn over")
        elif self.turn != 1 and self.turned is not Turned.FIRST_COLUMN:
            raise ValueError(f"turn must be 1 with Turned.{self.turned.name}")
        if self.stock is not None and self.piles[self.stock].lifts and self.home is not Home.PAIRS:
            raise ValueError("a stock that lies face up needs Home.PAIRS")
