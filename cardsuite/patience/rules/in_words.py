"""A move in words."""

from cardsuite.core.card_names import card_name
from cardsuite.core.language import tr
from cardsuite.patience.rules.moves import Move, destination
from cardsuite.patience.rules.position import Position


def in_words(position: Position, move: Move) -> str:
    """As an order: `Put the Nine of Hearts on the Ten of Clubs.`"""
    if move.card is None:
        return tr("Turn the stock.") if position.stock else tr("Turn the waste over.")
    card, pile = card_name(move.card), destination(position, move)
    if pile.kind == "foundation":
        return tr("Send the {card} home.", card=card)
    if cards := position.cards(pile):
        return tr("Put the {card} on the {other}.", card=card, other=card_name(cards[-1]))
    return tr("Put the {card} in the gap.", card=card)


def as_a_deed(position: Position, move: Move) -> str:
    """As the name of a move: `putting the Nine of Hearts on the Ten of Clubs`."""
    if move.card is None:
        return tr("turning the stock") if position.stock else tr("turning the waste over")
    card, pile = card_name(move.card), destination(position, move)
    if pile.kind == "foundation":
        return tr("sending the {card} home", card=card)
    if cards := position.cards(pile):
        return tr("putting the {card} on the {other}", card=card, other=card_name(cards[-1]))
    return tr("putting the {card} in the gap", card=card)
