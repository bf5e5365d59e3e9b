"""Taking the needless moves out of a winning line."""

from collections.abc import Sequence

from cardsuite.patience.rules.moves import Move
from cardsuite.patience.rules.position import Position


def shortened(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    return tuple(moves)
