"""A game as its deal and its moves, which gives undo, redo, saving and replay."""

from collections.abc import Sequence
from itertools import accumulate

from cardsuite.core.cards import Card, spell
from cardsuite.patience.rules.auto_moves import safe_move
from cardsuite.patience.rules.moves import Line, Move, after, play
from cardsuite.patience.rules.notation import write_move
from cardsuite.patience.rules.position import Position


class History:
    """Steps up to `done` have been played; those beyond wait for redo."""

    def __init__(self, dealt: Position) -> None:
        self.steps: list[Line] = []
        """What each undo takes back: a player's move with the automatic ones that follow it."""
        self.written: list[str] = []
        """Each step in notation."""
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
        return self.moves_in(self.done)

    def moves_in(self, steps: int) -> int:
        """How many moves the first so many steps have."""
        return sum(map(len, self.steps[:steps]))

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.steps)

    @property
    def most_home(self) -> int:
        """The most cards that have been home: putting back one that was taken gains nothing."""
        return max(position.cards_home for position in self.positions)

    def play(self, moves: Sequence[Move], *, send_home: bool = False) -> list[Position]:
        """Make one step, and return the position after each of its moves."""
        step, passed = list(moves), list(accumulate(moves, play, initial=self.position))
        if send_home:
            spare = self._taken_back(passed[-1])
            while safe := safe_move(passed[-1], spare):
                step.append(safe)
                passed.append(after(passed[-1], safe))
        if step:
            self.steps[self.done :] = [tuple(step)]
            self.written[self.done :] = [spell(map(write_move, passed, step))]
            self._positions[self.done + 1 :] = [passed[-1]]
            self.done += 1
        return passed[1:]

    def undo(self, steps: int = 1) -> None:
        self.done = max(self.done - steps, 0)

    def redo(self) -> None:
        self.done = min(self.done + 1, len(self.steps))

    def _taken_back(self, position: Position) -> set[Card]:
        """The cards that the player took from the foundations, until that has been made good."""
        fullest = max(reversed(self.positions), key=lambda each: each.cards_home)
        if position.cards_home >= fullest.cards_home:
            return set()
        return set(filter(fullest.is_home, position.rules.cards))
