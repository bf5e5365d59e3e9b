"""How many requests a guest may make."""

from collections.abc import Callable

from cardsuite.core.language import tr
from cardsuite.network.messages import RefusedError

BURST = 60
EACH_SECOND = 10


class Allowance:
    """A token bucket. An action that is taken costs nothing, since the game limits those.

    One that a `crowd` shares is as large as so many guests'.
    """

    def __init__(self, clock: Callable[[], float], crowd: int = 1) -> None:
        self._most, self._rate = BURST * crowd, EACH_SECOND * crowd
        self._clock, self._left, self._at = clock, float(self._most), clock()

    def spend(self, cost: int = 1) -> None:
        now = self._clock()
        self._left, self._at = min(self._left + (now - self._at) * self._rate, self._most), now
        if self._left < cost:
            raise RefusedError("rate", tr("that is too many messages at once: wait a moment"))
        self._left -= cost

    def give_back(self) -> None:
        self._left += 1
