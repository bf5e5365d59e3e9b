"""Having Review's hands judged, one after another, and first those that the player looks at."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from cardsuite.core.language import speak, spoken
from cardsuite.poker.ui.review.acquaintance import remembered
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
        self._wanted: tuple[Any, int | None, int, Then] | None = None
        self._busy = self._closed = False

    def judge_first(self, key: Any, hand: int | None, seat: int, then: Then) -> None:
        """For the hand on show, which the list may lack as yet. It takes the place of any other."""
        self._wanted = key, hand, seat, then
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
                    wanted[3](judgements)

            self._judge(*wanted[:3], deliver)
        elif (hand := self._next_hand()) >= 0:
            self._judge(hands.rows[hand].key, hand, None, partial(hands.set_judged, hand))

    def close(self) -> None:
        self._closed = True
        if self._worker:
            self._worker.close()

    def _next_hand(self) -> int:
        """Negative if all are judged. Of the player's own, the latest come first."""
        unjudged = self._hands.unjudged
        find = unjudged.rfind if isinstance(self._source, JournalSource) else unjudged.find
        return next((hand for hand in self._in_sight() if unjudged[hand]), find(1))

    def _earlier(self, key: Any, hand: int | None) -> Sequence[Any]:
        """A file opens at its first hand that can be read, and a game's hands go by number."""
        if isinstance(self._source, JournalSource):
            return range(1, key)[remembered(key - 1)]
        return [row.key for row in self._hands.rows[remembered(hand or 0)] if not row.fault]

    def _judge(self, key: Any, hand: int | None, seat: int | None, then: Then) -> None:
        results: list[Judgements] = []

        def ended(_: str | None) -> None:
            self._busy = False
            then(results[0] if results else None)
            self.go_on()

        self._busy, self._worker = True, self._worker or review_worker()
        work = partial(judge_hand, self._source, key, self._earlier(key, hand), seat)
        self._worker.run(work, results.append, ended)
