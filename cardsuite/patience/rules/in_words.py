"""A move in words."""

from cardsuite.patience.rules.moves import Move, destination
from cardsuite.patience.rules.position import Position


def in_words(position: Position, move: Move) -> str:
    """As an order, in small letters: `put the Nine of Hearts on the Ten of Clubs`."""
    if move.card is None:
        return "turn the stock" if position.stock else "turn the waste over"
    pile = destination(position, move)
    if pile.kind == "foundation":
        return f"send the {move.card.name} home"
    cards = position.cards(pile)
    return f"put the {move.card.name} {f'on the {cards[-1].name}' if cards else 'in the gap'}"


def as_a_deed(position: Position, move: Move) -> str:
    """`putting the Nine of Hearts on the Ten of Clubs`."""
    verb, _, rest = in_words(position, move).partition(" ")
    return f"{verb}{'t' * (verb == 'put')}ing {rest}"
