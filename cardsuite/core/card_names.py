"""The names of the cards in the language of the window."""

from cardsuite.core.cards import Card
from cardsuite.core.language import tr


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
