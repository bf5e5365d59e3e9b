"""Looking for the shortest way to make progress, with only the cards that have been seen."""

from collections import deque
from collections.abc import Iterator

from cardsuite.patience.rules.auto_moves import still_needed
from cardsuite.patience.rules.moves import DRAW, Line, Move, after, goes_home, legal_moves
from cardsuite.patience.rules.position import Position

# With unseen cards in the stock the game is not stuck, and only a near gain is worth a hint.
NEAR = 600
FAR = 60_000


class Lookahead:
    """A breadth-first search that is done a little at a time.

    Progress is to turn up a card or to have more than `most_home` cards home; on the first pass
    it is also to play from the waste, which would otherwise be buried. None of these can be
    taken back, and each move of a shortest line leaves a shorter one, so following `line`
    never leads round in a circle.
    """

    def __init__(self, position: Position, most_home: int) -> None:
        self.position = position
        self.line: Line = ()
        self.stuck = False
        """True once it is proved that no sequence of moves makes progress."""
        self.done = False
        self._most_home = most_home
        self._search = self._positions()

    def advance(self, positions: int = FAR) -> None:
        """Search up to so many more positions."""
        for _ in range(positions):
            if next(self._search, None) is None:
                self.done = True
                return

    def _positions(self) -> Iterator[Position]:
        start = self.position
        seen = {start.canonical_key()}
        queue: deque[tuple[Position, Line]] = deque([(start, ())])
        most = NEAR if start.stock_unseen else FAR - 1
        for _ in range(most):
            if not queue:
                break
            position, line = queue.popleft()
            gains = []
            for move in _worth_trying(position):
                reached = after(position, move)
                if worth := self._gain(position, move, reached):
                    gains.append((worth, move))
                # One position more than will be searched shows that the search was cut short.
                elif len(seen) <= most and (key := reached.canonical_key()) not in seen:
                    seen.add(key)
                    queue.append((reached, (*line, move)))
            if gains:
                self.line = (*line, max(gains, key=lambda gain: gain[0])[1])
                return
            yield position
        self.stuck = not (queue or start.stock_unseen or start.won)

    def _gain(self, position: Position, move: Move, reached: Position) -> int:
        """How much a sensible player would like this progress; 0 if it is none."""
        if move.card is None:
            return 0
        homed = goes_home(position, move) and reached.cards_home > self._most_home
        if homed and not still_needed(position, move.card):
            return 100
        if reached.hidden != position.hidden:
            return 10 + position.hidden[move.source]
        if homed:
            return 5
        rules = position.rules
        if move.source == rules.waste and position.stock_unseen and move.target not in rules.cells:
            return 2 if position.piles[move.target] or goes_home(position, move) else 1
        return 0


def _worth_trying(position: Position) -> Iterator[Move]:
    for move in legal_moves(position):
        if move.card is None:
            if not position.stock_unseen:
                yield DRAW
        elif move.source not in position.rules.foundations or still_needed(position, move.card):
            yield move
