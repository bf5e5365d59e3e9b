"""Reading a patience position from the command line."""

from collections.abc import Sequence

from cardsuite.core.cards import Card, words
from cardsuite.core.deals import numbered_deal, parse_deal
from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Game
from cardsuite.patience import Patience
from cardsuite.patience.rules.moves import parse_move, play
from cardsuite.patience.rules.position import Position, deal


def position_after(
    game: Game, number_or_cards: int | str, moves: str, house_rules: Sequence[str]
) -> tuple[tuple[Card, ...], Position]:
    """The pack as it was dealt, and the position that the moves lead to."""
    if not isinstance(game, Patience):
        raise BadInputError(f"{game.id} is not a patience game")
    numbered = isinstance(number_or_cards, int)
    cards = numbered_deal(int(number_or_cards)) if numbered else parse_deal(str(number_or_cards))
    position = deal(game.rules(house_rules), cards)
    for count, text in enumerate(words(moves), 1):
        try:
            position = play(position, parse_move(text))
        except BadInputError as error:
            raise BadInputError(f"move {count}: {error}") from None
    return cards, position
