"""How many requests a guest may make."""

from collections.abc import Callable

from cardsuite.core.language import tr
from cardsuite.network.messages import RefusedError

BURST = 60
EACH_SECOND = 10


class Allowance:
    """A token bucket. An action that is taken costs nothing, since the game limits those."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._left, self._at = clock, float(BURST), clock()

    def spend(self, cost: int = 1) -> None:
        now = self._clock()
        self._left, self._at = min(self._left + (now - self._at) * EACH_SECOND, BURST), now
        if self._left < cost:
            raise RefusedError("rate", tr("that is too many messages at once: wait a moment"))
        self._left -= cost

    def give_back(self) -> None:
        self._left += 1
