"""`cardsuite replay`."""

import json
from collections.abc import Sequence

from cardsuite.cli.positions import position_after
from cardsuite.core.cards import RANK_NAMES, spell
from cardsuite.core.games import Game
from cardsuite.patience.rules.moves import legal_moves
from cardsuite.patience.rules.position import FOUNDATIONS, Position


def replay(
    game: Game, number_or_cards: int | str, moves: str, house_rules: Sequence[str], as_json: bool
) -> None:
    cards, position = position_after(game, number_or_cards, moves, house_rules)
    legal = sorted(map(str, legal_moves(position)))
    if as_json:
        print(json.dumps({"deal": spell(cards), "won": position.won, "legal": legal}))
    else:
        lines = {"Deal": spell(cards), **_piles(position)}
        lines |= {"Legal": spell(legal), "Won": "yes" if position.won else "no"}
        for title, text in lines.items():
            print(f"{title + ':':11}{text or '-'}")


def _piles(position: Position) -> dict[str, str]:
    """Each pile from the bottom card up, with face-down cards in brackets."""
    lines = {"Stock": f"{len(position.stock)} cards", "Waste": spell(position.waste)}
    lines["Base"] = RANK_NAMES[position.base]
    lines["Home"] = spell(card for pile in FOUNDATIONS for card in position.cards(pile)[-1:])
    for number, (column, hidden) in enumerate(zip(position.columns, position.hidden, strict=True)):
        down = f"[{spell(column[:hidden])}] " if hidden else ""
        lines[f"Column {number + 1}"] = down + spell(column[hidden:])
    return lines
