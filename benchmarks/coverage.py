"""Counting how much real play a random run has reached, in each game."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from benchmarks import patience_driver
from cardsuite.palace.career.career import Career
from cardsuite.pocket.rules import Run
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.session import Session
from cardsuite.poker.ui.play.playback import Playback
from cardsuite.poker.ui.review.hand_view import HandView
from cardsuite.poker.ui.solo.room import RoomView
from cardsuite.shell.window import MainWindow

_COUNTED: dict[str, tuple[type, str]] = {
    **patience_driver.COUNTED,
    "poker hands": (Session, "deal"),
    "poker actions": (Session, "_take_action"),
    "own actions": (Playback, "act"),
    "reviewed hands": (HandView, "show_hand"),
    "knockout results": (RoomView, "_prepare_result"),
    "Palace tables": (Career, "_take_seat"),
    "spins": (Career, "spin"),
    "pocket hands": (Run, "settle"),
}
_PLAY = ("patience moves", "own actions", "spins", "pocket hands")
"""What only the player can bring about."""


class Coverage:
    """What was played, by the id of the game on show."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for name, (owner, method) in _COUNTED.items():
            setattr(owner, method, self._counting(name, getattr(owner, method)))

    def count(self, name: str) -> None:
        game = self._window.game
        self._counts[game.id if game else "picker"][name] += 1

    def report(self, wanted: list[str]) -> None:
        rows = [*sorted(self._counts.items()), ("all", sum(self._counts.values(), Counter[str]()))]
        for game, counts in rows:
            print(f"{game:16}", ", ".join(f"{name} {n:,}" for name, n in sorted(counts.items())))
        idle = {id for id in wanted if id and not any(self._counts[id][each] for each in _PLAY)}
        print("Not played:", ", ".join(sorted(idle)) or "none")

    def _counting(self, name: str, method: Callable[..., object]) -> Callable[..., object]:
        def counted(owner: Any, *arguments: object, **options: object) -> object:
            result = method(owner, *arguments, **options)
            self.count(name)
            if name == "poker hands" and isinstance(owner.state, Knockout):
                self.count("knockout hands")
            return result

        return counted
