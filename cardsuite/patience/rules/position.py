"""A position, which says where every card lies, and dealing the first one."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cardsuite.core.cards import ACE, Card, card_of
from cardsuite.core.deals import classic_deal, numbered_deal
from cardsuite.patience.rules.piles import FaceUp
from cardsuite.patience.rules.rulebook import PLAYED_AS, Base, Numbering, Rules, Turned

Cards = tuple[Card, ...]


class Position(NamedTuple):
    """An immutable value. `piles` and `hidden` run parallel to the piles of the rules."""

    rules: Rules
    base: int
    """The rank that starts a foundation."""
    piles: tuple[Cards, ...]
    """In every pile the top card is the last."""
    hidden: tuple[int, ...]
    """How many cards of each pile wait face down to be uncovered. Those of the stock do not."""
    turnovers: int = 0

    @property
    def stock(self) -> Cards:
        return () if self.rules.stock is None else self.piles[self.rules.stock]

    @property
    def waste(self) -> Cards:
        return () if self.rules.waste is None else self.piles[self.rules.waste]

    @property
    def cards_home(self) -> int:
        return sum([len(self.piles[pile]) for pile in self.rules.foundations])

    @property
    def cards_left(self) -> int:
        """How many cards have still to go for a win."""
        rules = self.rules
        if rules.clears:
            return sum([len(self.piles[pile]) for pile in rules.columns + rules.reserves])
        return len(rules.cards) - self.cards_home

    @property
    def won(self) -> bool:
        return not self.cards_left

    @property
    def passes_left(self) -> int | None:
        """How often the waste may still be turned over; None for any number of times."""
        return None if self.rules.passes is None else self.rules.passes - 1 - self.turnovers

    @property
    def stock_unseen(self) -> bool:
        return not self.turnovers and bool(self.stock)

    def top(self, pile: int) -> Card | None:
        return self.piles[pile][-1] if self.piles[pile] else None

    def face_down(self, pile: int) -> int:
        """How many of a pile's cards, from the bottom, lie face down."""
        if pile == self.rules.stock:
            return max(len(self.piles[pile]) - self.rules.piles[pile].lifts, 0)
        return self.hidden[pile]

    def is_covered(self, pile: int) -> bool:
        uppers = self.rules.piles[pile].covered_by
        return bool(uppers) and any(self.piles[upper] for upper in uppers)

    def pile_of(self, card: Card) -> int:
        # Most searches are for a card in a column, and those come last.
        for pile in range(len(self.piles) - 1, -1, -1):
            if card in self.piles[pile]:
                return pile
        raise ValueError(f"{card} is not on the table")

    def is_home(self, card: Card) -> bool:
        return any(card in self.piles[pile] for pile in self.rules.foundations)

    def uncovered_since(self, before: "Position") -> set[Card]:
        """The cards that were hidden then, and are not now."""
        counts = zip(before.piles, self.hidden, before.hidden, strict=True)
        return {card for cards, now, then in counts for card in cards[now:then]}

    def canonical_key(self, *, draws: bool = True) -> Hashable:
        """Equal for positions of one deal that differ only in the order of like piles.

        Columns that the stock turns onto are unlike the others, unless no `draws` will be made.
        """
        rules, piles = self.rules, self.piles
        key: list[object] = [sum(self.hidden), self.passes_left if self.turnovers else -1]
        if rules.turned is Turned.FOUNDATION:
            key.append(self.top(rules.foundations[0]))
        for group in rules.interchangeable if draws and self.stock else rules.alike:
            if len(group) == 1:
                key.append(piles[group[0]])
            else:
                # A set of them would take several times the room, and a search keeps every key.
                filled = [piles[pile] for pile in group if piles[pile]]
                key.append(tuple(sorted(filled, key=lambda cards: id(cards[0]))))
        return tuple(key)


def deal_numbered(rules: Rules, number: int) -> Position:
    return deal(rules, numbered_cards(rules, number))


def numbered_cards(rules: Rules, number: int) -> tuple[Card, ...]:
    """The faces of a numbered deal, as they are played."""
    if rules.numbering is Numbering.CLASSIC and number < 2**31:
        return classic_deal(number)
    suits = PLAYED_AS[rules.suits]
    return tuple(card_of(c.rank, suits[c.suit]) for c in numbered_deal(number, rules.packs))


def deal(rules: Rules, faces: Sequence[Card]) -> Position:
    """Deal from the front: the columns row by row, each reserve in turn, and then the stock."""
    # The first card with a face is its copy 0, the next its copy 1.
    count = 13 * rules.suits
    copies = {face: iter(rules.cards[n::count]) for n, face in enumerate(rules.cards[:count])}
    pack = [next(copies[card.face]) for card in faces][::-1]
    piles: list[list[Card]] = [[] for _ in rules.piles]

    def send_home(card: Card) -> None:
        next(piles[n] for n in rules.suit_foundations[card.suit] if not piles[n]).append(card)

    if rules.base is Base.ACES_HOME:
        for ace in [card for card in pack if card.rank == ACE]:
            pack.remove(ace)
            send_home(ace)
    for pile in dealing_order(rules):
        while rules.base is Base.ACES_MET and pack[-1].rank == ACE:
            send_home(pack.pop())
        piles[pile].append(pack.pop())
    base = ACE
    if rules.base is Base.NEXT_CARD:
        base = pack[-1].rank
        send_home(pack.pop())
    if rules.turned is Turned.FOUNDATION:
        piles[rules.foundations[0]].append(pack.pop())
    if rules.stock is not None:
        piles[rules.stock] = pack
    hidden = [0] * len(piles)
    for index, rule in enumerate(rules.piles):
        if rule.face_up is not FaceUp.ALL:
            shown = 1 if rule.face_up is FaceUp.TOP else rule.face_up
            covered = any(piles[upper] for upper in rule.covered_by)
            hidden[index] = rule.dealt if covered else max(rule.dealt - shown, 0)
    return Position(rules, base, tuple(map(tuple, piles)), tuple(hidden))


def dealing_order(rules: Rules) -> list[int]:
    """The pile that each card of the deal goes to."""
    rows = sorted((row, pile) for pile in rules.columns for row in range(rules.piles[pile].dealt))
    reserves = [n for n in rules.reserves for _ in range(rules.piles[n].dealt)]
    return [pile for _, pile in rows] + reserves
