"""`cardsuite replay`."""

import json
from collections.abc import Sequence

from cardsuite.cli.positions import position_after
from cardsuite.core.cards import RANK_NAMES, spell
from cardsuite.core.games import Game
from cardsuite.patience.rules.moves import legal_moves
from cardsuite.patience.rules.notation import write_move
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.position import Position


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
    lines = {"Stock": f"{len(position.stock)} cards", "Waste": spell(position.waste)}
    lines["Base"] = RANK_NAMES[position.base]
    lines["Home"] = spell(filter(None, map(position.top, rules.foundations)))
    for kind in (Kind.CELL, Kind.RESERVE, Kind.COLUMN):
        for number, pile in enumerate(rules.of_kind(kind), 1):
            cards, hidden = position.piles[pile], position.hidden[pile]
            down = f"[{spell(cards[:hidden])}] " if hidden else ""
            lines[f"{kind.value.title()} {number}"] = (down + spell(cards[hidden:])).rstrip()
    return lines
