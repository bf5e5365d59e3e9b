"""Opponents think, and programs are asked, on a thread of their own."""

from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import Thread

from cardsuite.poker.evening import Evening
from cardsuite.poker.players import PROGRAM
from cardsuite.poker.programs.program import Program
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import Outcome


class Minds:
    def __init__(self) -> None:
        self.complaints: deque[tuple[int, str]] = deque(maxlen=20)
        """A seat, and why its program's answer was not taken."""
        self._thread = ThreadPoolExecutor(1, "opponents")
        self._programs: dict[int, tuple[str, Program]] = {}

    def ask(self, evening: Evening, commands: Mapping[int, str]) -> Future[Action]:
        """What the opponent who is to act will do. It is handed only its own seat's view."""
        view, chance = evening.view(), evening.chance()
        player = evening.opponents[view.seat]
        if program := self._program(view.seat, commands if player.skill == PROGRAM else {}):
            return self._thread.submit(program.choose, view, chance)
        return self._thread.submit(lambda: player.mind().choose(view, chance))

    def tell(self, outcome: Outcome) -> None:
        for seat, (_, program) in self._programs.items():
            program.hear(outcome, seat)

    def dismiss_programs(self) -> None:
        while self._programs:
            self._dismiss(next(iter(self._programs)))

    def close(self) -> None:
        self.dismiss_programs()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _program(self, seat: int, commands: Mapping[int, str]) -> Program | None:
        command = commands.get(seat)
        if seat in self._programs and self._programs[seat][0] != command:
            self._dismiss(seat)
        if command and seat not in self._programs:
            self._programs[seat] = command, Program(command, partial(self._complain, seat))
        return self._programs[seat][1] if command else None

    def _dismiss(self, seat: int) -> None:
        """A program is given a moment to exit, for which the caller does not wait."""
        Thread(target=self._programs.pop(seat)[1].close, name="dismissal").start()

    def _complain(self, seat: int, why: str) -> None:
        self.complaints.append((seat, why))
