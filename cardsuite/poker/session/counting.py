"""Bringing the statistics of a game, and those of all time, up to date with its finished hands."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import chain, islice

from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session.formats import TournamentGame
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.statistics.all_time import AllTimeFile
from cardsuite.poker.statistics.game import CountedHand, count_hand
from cardsuite.poker.statistics.tournaments import Finish
from cardsuite.workers.jobs import Worker

_AT_ONCE = 25
"""So many hands make one job, for which an opponent may have to wait."""


class HandCounter:
    """It counts whatever hands of one game the statistics lack: mostly the one that just ended,
    but also those that a kill, a damaged file or an earlier release left uncounted.

    Once begun it goes on to the last hand, even if the game is left.
    """

    def __init__(
        self, journal: Journal, all_time: AllTimeFile, on_change: Callable[[], object]
    ) -> None:
        self.journal = journal
        self._state, self._all_time, self._on_change = journal.state, all_time, on_change
        own = self._state.statistics.counted
        self._counted_before = all_time.read().last_counted(journal.name, if_forgotten=own)
        self.reached = min(own, self._counted_before)
        """The number of the last hand that is in both statistics."""
        self._busy = False

    def skip_what_all_time_has(self) -> None:
        """For a game whose own statistics will not be looked at."""
        self.reached = self._counted_before

    def catch_up(self, worker: Worker | None) -> None:
        """Without a worker, the hands are counted before this returns."""
        self._enter_result()
        latest = self.journal.latest
        if self._busy or self.reached >= latest:
            return
        hands = self._uncounted(latest)
        if worker:
            self._count_on(worker, hands, latest)
        else:
            while self.reached < latest:
                self._enter(list(islice(hands, _AT_ONCE)), latest)

    def _count_on(self, worker: Worker, hands: Iterator[CountedHand], latest: int) -> None:
        def enter(some: list[CountedHand]) -> None:
            self._busy = False
            self._enter(some, latest)
            if self.reached < latest:
                self._count_on(worker, hands, latest)
            else:
                self.catch_up(worker)

        self._busy = True
        worker.run(lambda: list(islice(hands, _AT_ONCE)), enter)

    def _uncounted(self, latest: int) -> Iterator[CountedHand]:
        """The work is done as they are taken. The hand on the table needs no disk."""
        state, first = self._state, self.reached + 1
        on_table: list[tuple[Hand, dict[int, str]]] = []
        if state.hand and state.hand.over:
            on_table = [(state.hand, {seat: each.name for seat, each in state.opponents.items()})]
            latest -= 1
        recorded = (
            (each.hand, {seat: face.name for seat, face in each.faces.items()})
            for each in (self.journal.all(latest, first) if first <= latest else ())
        )
        count = partial(count_hand, player=state.player_seat)
        return (count(hand, names) for hand, names in chain(recorded, on_table))

    def _enter(self, hands: list[CountedHand], latest: int) -> None:
        """Fewer than `_AT_ONCE` are all that there are up to `latest`."""
        state, game = self._state, self.journal.name
        tournament = isinstance(state, TournamentGame)
        self.reached = last = hands[-1].number if len(hands) == _AT_ONCE else latest
        for hand in hands:
            state.statistics = state.statistics.plus(hand, tournament=tournament)
        if new := [hand for hand in hands if hand.number > self._counted_before]:
            self._all_time.change(
                game, lambda before: before.with_hands(game, new, last, tournament=tournament)
            )
        self._on_change()

    def _enter_result(self) -> None:
        state, game = self._state, self.journal.name
        result = state.result(state.player_seat) if isinstance(state, Knockout) else None
        if result and game not in self._all_time.latest.placed:
            finish = Finish(
                result.game, date.today(), result.players, result.place, result.buy_in, result.prize
            )
            self._all_time.change(game, lambda before: before.with_finish(game, finish))
