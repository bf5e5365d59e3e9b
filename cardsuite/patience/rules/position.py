"""A position: where every card lies."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from cardsuite.core.cards import ACE, Card, card_of
from cardsuite.patience.rules.rulebook import Base, FaceUp, Rules, Turned, height

Cards = tuple[Card, ...]


class Pile(NamedTuple):
    kind: Literal["stock", "waste", "foundation", "column"]
    number: int = 0
    """A column's place from 0, or a foundation's suit."""


STOCK = Pile("stock")
WASTE = Pile("waste")
FOUNDATIONS = tuple(Pile("foundation", suit) for suit in range(4))


class Position(NamedTuple):
    """An immutable value. In every pile the top card is the last."""

    rules: Rules
    base: int
    columns: tuple[Cards, ...]
    hidden: tuple[int, ...]
    """How many cards of each column lie face down."""
    stock: Cards
    waste: Cards
    home: tuple[int, ...]
    """How many cards of each suit are on its foundation."""
    turnovers: int

    @property
    def won(self) -> bool:
        return sum(self.home) == 52

    @property
    def passes_left(self) -> int | None:
        """How often the waste may still be turned over; None for any number of times."""
        return None if self.rules.passes is None else self.rules.passes - 1 - self.turnovers

    @property
    def stock_unseen(self) -> bool:
        return bool(self.stock) and not self.turnovers

    @property
    def landing(self) -> Pile:
        """The pile that the stock turns onto."""
        return WASTE if self.rules.turned is Turned.WASTE else Pile("column", 0)

    @property
    def upper_piles(self) -> tuple[Pile, ...]:
        return (STOCK, *((WASTE,) if self.landing == WASTE else ()), *FOUNDATIONS)

    @property
    def column_piles(self) -> tuple[Pile, ...]:
        return tuple(Pile("column", number) for number in range(len(self.columns)))

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.upper_piles + self.column_piles

    def cards(self, pile: Pile) -> Cards:
        if pile.kind == "column":
            return self.columns[pile.number]
        if pile.kind == "foundation":
            return tuple(card_of(self.base + n, pile.number) for n in range(self.home[pile.number]))
        return self.stock if pile == STOCK else self.waste

    def face_down(self, pile: Pile) -> int:
        """How many of a pile's cards, from the bottom, lie face down."""
        if pile.kind == "column":
            return self.hidden[pile.number]
        return len(self.stock) if pile == STOCK else 0

    def pile_of(self, card: Card) -> Pile:
        for number, column in enumerate(self.columns):
            if card in column:
                return Pile("column", number)
        if self.is_home(card):
            return FOUNDATIONS[card.suit]
        return WASTE if card in self.waste else STOCK

    def is_home(self, card: Card) -> bool:
        return height(card, self.base) < self.home[card.suit]

    def uncovered_since(self, before: "Position") -> set[Card]:
        """The cards that lay face down in a column then, and do not now."""
        counts = zip(before.columns, self.hidden, before.hidden, strict=True)
        return {card for column, now, then in counts for card in column[now:then]}

    def likeness(self) -> Hashable:
        """Equal for positions of one deal that differ only in the order of like columns."""
        return (
            # A set of them would take several times the room, and a search keeps every likeness.
            tuple(sorted(filter(None, self.columns), key=lambda column: column[0].index)),
            self.columns[0] if self.rules.turned is Turned.FIRST_COLUMN else self.waste,
            sum(self.hidden),
            len(self.stock),
            self.home,
            self.passes_left if self.turnovers else -1,
        )


def deal(rules: Rules, cards: Sequence[Card]) -> Position:
    """Deal the pack from the front, row by row."""
    pack = list(reversed(cards))
    home = [0, 0, 0, 0]
    base = ACE
    if rules.base is Base.ACES_HOME:
        pack = [card for card in pack if card.rank != ACE]
        home = [1, 1, 1, 1]
    columns: list[list[Card]] = [[] for _ in rules.columns]
    for row in range(max(rules.columns)):
        for column, length in zip(columns, rules.columns, strict=True):
            if row < length:
                while rules.base is Base.ACES_MET and pack[-1].rank == ACE:
                    home[pack.pop().suit] = 1
                column.append(pack.pop())
    if rules.base is Base.NEXT_CARD:
        first = pack.pop()
        base, home[first.suit] = first.rank, 1
    hidden = tuple(max(n - 1, 0) if rules.face_up is FaceUp.TOP else 0 for n in rules.columns)
    return Position(
        rules, base, tuple(map(tuple, columns)), hidden, tuple(pack), (), tuple(home), 0
    )
