"""Having Review's hands judged, one after another, and first those that the player looks at."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from cardsuite.core.language import speak, spoken
from cardsuite.poker.ui.review.analysis import Judgements, judge_hand
from cardsuite.poker.ui.review.hand_model import HandModel
from cardsuite.poker.ui.review.sources import HandSource, JournalSource
from cardsuite.workers.process import ProcessWorker
from cardsuite.workers.qt import call_soon

Then = Callable[[Judgements | None], object]
"""It is given None if the hand could not be judged."""


def review_worker() -> ProcessWorker:
    return ProcessWorker(call_soon, partial(speak, spoken()))


class Judging:
    """Only one hand is with the child at a time, so that the next can be any."""

    def __init__(
        self, source: HandSource, hands: HandModel, in_sight: Callable[[], Iterable[int]]
    ) -> None:
        self._source, self._hands, self._in_sight = source, hands, in_sight
        self._worker: ProcessWorker | None = None
        self._wanted: tuple[Any, int, Then] | None = None
        self._busy = self._closed = False

    def judge_first(self, key: Any, seat: int, then: Then) -> None:
        """For the hand on show. It takes the place of any that was asked for before."""
        self._wanted = key, seat, then
        self.go_on()

    def forget_first(self) -> None:
        self._wanted = None

    def go_on(self) -> None:
        if self._busy or self._closed:
            return
        hands = self._hands
        if wanted := self._wanted:

            def deliver(judgements: Judgements | None) -> None:
                if self._wanted is wanted:
                    self._wanted = None
                    wanted[2](judgements)

            self._judge(wanted[0], wanted[1], deliver)
        elif (hand := self._next_hand()) >= 0:
            self._judge(hands.rows[hand].key, None, partial(hands.set_judged, hand))

    def close(self) -> None:
        self._closed = True
        if self._worker:
            self._worker.close()

    def _next_hand(self) -> int:
        """Negative if all are judged. Of the player's own, the latest come first."""
        unjudged = self._hands.unjudged
        find = unjudged.rfind if isinstance(self._source, JournalSource) else unjudged.find
        return next((hand for hand in self._in_sight() if unjudged[hand]), find(1))

    def _judge(self, key: Any, seat: int | None, then: Then) -> None:
        results: list[Judgements] = []

        def ended(_: str | None) -> None:
            self._busy = False
            then(results[0] if results else None)
            self.go_on()

        self._busy, self._worker = True, self._worker or review_worker()
        self._worker.run(partial(judge_hand, self._source, key, seat), results.append, ended)
