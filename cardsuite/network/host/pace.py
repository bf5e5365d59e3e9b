"""How far behind the game its guests' tables are, since they show it a step at a time."""

from cardsuite.poker.session.events import Status, Viewer
from cardsuite.poker.session.session import Session
from cardsuite.poker.ui.scene import pauses
from cardsuite.poker.ui.scene.scene import Scene, animation_steps

_BETWEEN_HANDS = 1.5
"""Seconds that are added to a solo table's, since here nobody can ask for more."""


class Pace:
    """A spectator that adds up the pauses. A clock starts, and a hand is dealt, only after them."""

    def __init__(self, session: Session) -> None:
        self._connection = session.connect(Viewer())
        self._scene = Scene.empty(session.status(), None)
        self.shown_at = 0.0
        """When the tables will have shown all that has happened."""

    @property
    def reading_time(self) -> float:
        """Seconds for which the end of a hand stays on the table."""
        return pauses.reading_time(self._scene, 1) + _BETWEEN_HANDS

    def follow(self, now: float, *, watched: bool) -> None:
        """Where only programs play, nothing is `watched`, and nothing takes time."""
        seconds = 0.0
        for _, event in self._connection.read():
            if isinstance(event, Status):
                self._scene.follow_status(event)
                continue
            for step in animation_steps(event):
                self._scene.follow(step)
                seconds += pauses.pause_after(step, self._scene, slow_opponents=False)
        self.shown_at = max(self.shown_at, now) + seconds if watched else now
