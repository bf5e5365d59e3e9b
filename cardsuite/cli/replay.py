"""`cardsuite replay`, and reading a patience position from the command line."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from cardsuite.core.cards import PACK, RANK_NAMES, Card, parse_card, spell, words
from cardsuite.core.deals import parse_deal
from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Game
from cardsuite.patience import Patience
from cardsuite.patience.rules.moves import after, legal_moves
from cardsuite.patience.rules.notation import read_move, write_move
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.position import Position, deal, numbered_cards
from cardsuite.patience.rules.rulebook import Base, Rules


def replay(
    game: Game, number_or_cards: int | str, moves: str, house_rules: Sequence[str], as_json: bool
) -> None:
    cards, position = position_after(game, number_or_cards, moves, house_rules)
    legal = sorted(write_move(position, move) for move in legal_moves(position))
    if as_json:
        print(json.dumps({"deal": spell(cards), "won": position.won, "legal": legal}))
    else:
        lines = {"Deal": spell(cards), **_piles(position)}
        lines |= {"Legal": spell(legal), "Won": "yes" if position.won else "no"}
        for title, text in lines.items():
            print(f"{title + ':':10} {text or '-'}")


def _piles(position: Position) -> dict[str, str]:
    """Each pile from the bottom card up, with face-down cards in brackets."""
    rules = position.rules
    lines = {}
    if rules.stock is not None:
        shown = spell(position.stock[position.face_down(rules.stock) :])
        lines["Stock"] = f"{len(position.stock)} cards" + (shown and f", {shown} on top")
    if rules.waste is not None:
        lines["Waste"] = spell(position.waste)
    if rules.base is Base.NEXT_CARD:
        lines["Base"] = RANK_NAMES[position.base]
    lines["Home"] = spell(filter(None, map(position.top, rules.foundations)))
    if rules.clears:
        for number, (_, row) in enumerate(groupby(rules.reserves, lambda n: rules.piles[n].y), 1):
            lines[f"Row {number}"] = spell(_pile(position, pile) or "--" for pile in row)
    for kind in (
        (Kind.CELL, Kind.COLUMN) if rules.clears else (Kind.CELL, Kind.RESERVE, Kind.COLUMN)
    ):
        for number, pile in enumerate(rules.of_kind(kind), 1):
            lines[f"{kind.value.title()} {number}"] = _pile(position, pile)
    return lines


def _pile(position: Position, pile: int) -> str:
    cards, hidden = position.piles[pile], position.hidden[pile]
    down = f"[{spell(cards[:hidden])}] " if hidden else ""
    return (down + spell(cards[hidden:])).rstrip()


def position_after(
    game: Game, number_or_cards: int | str, moves: str, house_rules: Sequence[str]
) -> tuple[tuple[Card, ...], Position]:
    """The pack as it was dealt, and the position that the moves lead to."""
    if not isinstance(game, Patience):
        raise BadInputError(f"{game.id} is not a patience game")
    rules = game.rules(house_rules)
    if isinstance(number_or_cards, int):
        cards = numbered_cards(rules, number_or_cards)
    else:
        cards = _parse_deal(rules, number_or_cards)
    position = deal(rules, cards)
    for count, text in enumerate(words(moves), 1):
        try:
            position = after(position, read_move(position, text))
        except BadInputError as error:
            raise BadInputError(f"move {count}: {error}") from None
    return cards, position


def _parse_deal(rules: Rules, text: str) -> tuple[Card, ...]:
    """The cards as they are played, in the order of dealing."""
    if rules.copies == 1:
        return parse_deal(text)
    cards = tuple(map(parse_card, words(text)))
    counts, wanted = Counter(cards), Counter(card.face for card in rules.cards)
    if wrong := next((card for card in (*cards, *PACK) if counts[card] != wanted[card]), None):
        has = f"{len(rules.cards)} cards, with {wanted[wrong] or 'none'} of {wrong}"
        raise BadInputError(
            f"a deal of this game has {has}; these {len(cards)} have {counts[wrong]}"
        )
    return cards
