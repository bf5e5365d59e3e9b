"""A game as its deal and its moves: undo, redo, saving and replay are all this."""

from collections.abc import Hashable, Sequence

from cardsuite.core.cards import Card
from cardsuite.patience.rules.homeward import safe_move
from cardsuite.patience.rules.moves import Move, after, play
from cardsuite.patience.rules.position import Position

Step = tuple[Move, ...]
"""What one undo takes back: a player's move with the automatic ones that follow it."""


class History:
    """Steps up to `done` have been played; those beyond wait for redo."""

    def __init__(self, dealt: Position) -> None:
        self.steps: list[Step] = []
        self.done = 0
        self._positions = [dealt]

    @property
    def dealt(self) -> Position:
        return self._positions[0]

    @property
    def position(self) -> Position:
        return self._positions[self.done]

    @property
    def positions(self) -> list[Position]:
        """The deal, and the position after each step that has been played."""
        return self._positions[: self.done + 1]

    @property
    def moves(self) -> int:
        return sum(map(len, self.steps[: self.done]))

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.steps)

    @property
    def most_home(self) -> int:
        """The most cards that have been home: putting back one that was taken gains nothing."""
        return max(sum(position.home) for position in self.positions)

    def play(self, moves: Sequence[Move], *, send_home: bool = False) -> list[Position]:
        """Make one step, and return the position after each of its moves."""
        step, passed = list(moves), [self.position]
        for move in moves:
            passed.append(play(passed[-1], move))
        if send_home:
            spare = self._taken_back(passed[-1])
            while safe := safe_move(passed[-1], spare):
                step.append(safe)
                passed.append(after(passed[-1], safe))
        if step:
            self.steps[self.done :] = [tuple(step)]
            self._positions[self.done + 1 :] = [passed[-1]]
            self.done += 1
        return passed[1:]

    def undo(self) -> None:
        self.done -= self.can_undo

    def redo(self) -> None:
        self.done += self.can_redo

    def visited(self) -> set[Hashable]:
        """The likeness of every position on the way here."""
        return {position.likeness() for position in self.positions}

    def _taken_back(self, position: Position) -> set[Card]:
        """The cards that the player took from the foundations, until that has been made good."""
        fullest = max(reversed(self.positions), key=lambda p: sum(p.home))
        if sum(position.home) >= sum(fullest.home):
            return set()
        return {card for column in position.columns for card in column if fullest.is_home(card)}
