"""Cards, their notation, and their names in the language of the window."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr

RANKS = "A23456789TJQK"
SUITS = "cdhs"
RANK_NAMES = (
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
    "Eight", "Nine", "Ten", "Jack", "Queen", "King",
)  # fmt: skip
SUIT_NAMES = ("Clubs", "Diamonds", "Hearts", "Spades")
"""Always English, for reading the names of files. What is shown comes from `card_name`."""
ACE = 0
CARD_SHAPE = 96 / 71
"""A card is this many times as high as it is wide."""

# The variation selectors are what a phone or a chat program puts after a suit symbol.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card:
    """A face and a copy number, which tells the cards of several packs apart.

    `packs` makes each card once, so cards compare by identity.
    """

    __slots__ = ("copy", "face", "index", "rank", "red", "suit")

    def __init__(self, index: int, copy: int) -> None:
        self.index = index
        """The face's place in `PACK`."""
        self.copy = copy
        self.face: Card = PACK[index] if copy else self
        """The card of `PACK` that looks the same."""
        self.suit, self.rank = divmod(index, 13)
        self.red = SUITS[self.suit] in "dh"

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __reduce__(self) -> tuple[object, ...]:
        """A card that comes from another process is that of `packs` too."""
        return _card_at, (self.index, self.copy)


class HiddenCard(NamedTuple):
    """A card whose face is not known. `number` tells it from the others."""

    number: int

    @property
    def face(self) -> None:
        return None


@cache
def packs(count: int) -> tuple[Card, ...]:
    """The cards of so many packs, one pack after another."""
    if count == 0:
        return ()
    return packs(count - 1) + tuple(Card(index, count - 1) for index in range(52))


PACK = packs(1)
_BY_TEXT = {str(card).lower(): card for card in PACK}


def _card_at(index: int, copy: int) -> Card:
    return packs(copy + 1)[copy * 52 + index]


def card_of(rank: int, suit: int) -> Card:
    """The card of a rank counted from the Ace, wrapping past the King."""
    return PACK[suit * 13 + rank % 13]


def parse_card(text: str) -> Card:
    """Read `Td`, also as `10d`, in either letter case or with a suit symbol."""
    card = _BY_TEXT.get(text.translate(_SYMBOLS).lower().replace("10", "t"))
    if card is None:
        raise BadInputError(
            tr(
                "{text} is not a card: write a rank of {ranks} and a suit of {suits}, as in Td",
                text=quoted(text),
                ranks=RANKS,
                suits=SUITS,
            )
        )
    return card


def words(text: str) -> list[str]:
    """The items of a list of cards or moves, parted by white space, commas or semicolons."""
    return text.lstrip("\ufeff").replace(",", " ").replace(";", " ").split()


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read a list of different cards."""
    cards = tuple(parse_card(word) for word in words(text))
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise BadInputError(tr("{card} is there twice", card=card))
    return cards


def spell(items: Iterable[object]) -> str:
    """Cards or moves in their notation, parted by spaces."""
    return " ".join(map(str, items))


def rank_name(rank: int) -> str:
    return (
        tr("Ace"), tr("Two"), tr("Three"), tr("Four"), tr("Five"), tr("Six"), tr("Seven"),
        tr("Eight"), tr("Nine"), tr("Ten"), tr("Jack"), tr("Queen"), tr("King"),
    )[rank]  # fmt: skip


def ranks_name(rank: int) -> str:
    """Several cards of a rank."""
    return (
        tr("Aces"), tr("Twos"), tr("Threes"), tr("Fours"), tr("Fives"), tr("Sixes"), tr("Sevens"),
        tr("Eights"), tr("Nines"), tr("Tens"), tr("Jacks"), tr("Queens"), tr("Kings"),
    )[rank]  # fmt: skip


def suit_name(suit: int) -> str:
    return (tr("Clubs"), tr("Diamonds"), tr("Hearts"), tr("Spades"))[suit]


def card_name(card: Card) -> str:
    return tr("{rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))
