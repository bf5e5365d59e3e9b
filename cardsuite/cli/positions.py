"""Reading a patience position from the command line."""

from collections import Counter
from collections.abc import Sequence

from cardsuite.core.cards import PACK, Card, parse_card, words
from cardsuite.core.deals import numbered_deal, parse_deal
from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Game
from cardsuite.patience import Patience
from cardsuite.patience.rules.moves import after
from cardsuite.patience.rules.notation import read_move
from cardsuite.patience.rules.position import Position, deal


def position_after(
    game: Game, number_or_cards: int | str, moves: str, house_rules: Sequence[str]
) -> tuple[tuple[Card, ...], Position]:
    """The pack as it was dealt, and the position that the moves lead to."""
    if not isinstance(game, Patience):
        raise BadInputError(f"{game.id} is not a patience game")
    rules = game.rules(house_rules)
    if isinstance(number_or_cards, int):
        cards = numbered_deal(number_or_cards, rules.packs)
    else:
        cards = (parse_deal if rules.packs == 1 else _parse_two_packs)(number_or_cards)
    position = deal(rules, cards)
    for count, text in enumerate(words(moves), 1):
        try:
            position = after(position, read_move(position, text))
        except BadInputError as error:
            raise BadInputError(f"move {count}: {error}") from None
    return cards, position


def _parse_two_packs(text: str) -> tuple[Card, ...]:
    cards = tuple(map(parse_card, words(text)))
    counts = Counter(cards)
    if wrong := next((card for card in PACK if counts[card] != 2), None):
        raise BadInputError(f"a deal of two packs has two of {wrong}, not {counts[wrong]}")
    return cards
