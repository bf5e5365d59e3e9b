"""Grading deals by how often a fair player wins them, and finding one of a grade."""

from collections.abc import Callable

from cardsuite.core.deals import numbered_deal, random_deal_number
from cardsuite.patience.rules.moves import Move, play
from cardsuite.patience.rules.position import Position, deal
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.fair import FairPlayer

PLAYOUTS = 24


def find_deal(rules: Rules, grade: str, stop: Callable[[], bool]) -> int | None:
    """The number of a fresh winnable deal of that grade, or None once `stop` is true."""
    while not stop():
        number = random_deal_number()
        position = deal(rules, numbered_deal(number))
        player = FairPlayer(position)
        won = [seed for seed in range(PLAYOUTS) if player.wins(seed)]
        found = "easy" if len(won) >= 16 else "medium" if len(won) > 2 else "hard"
        if won and found == grade and _wins(position, player.line(won[0])):
            return number
    return None


def _wins(position: Position, line: tuple[Move, ...]) -> bool:
    for move in line:
        position = play(position, move)
    return position.won
