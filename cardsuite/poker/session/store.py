"""A game with one person at this computer: actions are saved, and hands recorded and counted."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.rules.room import MOST_SEATS
from cardsuite.poker.session.counting import HandCounter
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.players import PROGRAM, Face
from cardsuite.poker.session.session import Controller, Person, Session
from cardsuite.poker.session.state import GameState
from cardsuite.poker.statistics.all_time import AllTime, AllTimeFile
from cardsuite.poker.statistics.game import GameStatistics
from cardsuite.workers.jobs import Worker

if TYPE_CHECKING:
    from cardsuite.poker.programs.program import Program

State = TypeVar("State", bound=GameState, covariant=True)


class PlayerStatistics(NamedTuple):
    """The statistics that a table can show."""

    game: GameStatistics
    all_time: AllTime


class SessionStore(ABC, Generic[State]):
    """It opens the game's session, and owns its programs. A subclass says where it is saved.

    `person` names the file of the player's statistics.
    """

    def __init__(
        self, store: Store, settings: Settings, state: State, person: str = "player"
    ) -> None:
        self.store = store
        self.settings = settings
        self.state = state
        self.on_counted: Callable[[], object] = lambda: None
        """Called when more hands are in the statistics."""
        self._journal = Journal(store, state)
        self._all_time = AllTimeFile(store, person)
        self._counters: list[HandCounter] = []
        """That of the game under way is last. Any before it have yet to be started."""
        self._before_hand: tuple[int, PlayerStatistics] | None = None
        """The number of the hand that ended last, and the statistics without it."""
        self._worker: Worker | None = None
        self._session: Session | None = None
        self._programs: dict[int, tuple[str, Program]] = {}
        self._closer = Worker("closing programs", threads=MOST_SEATS)

    @abstractmethod
    def save(self) -> None:
        """Write the game, which has changed."""

    @property
    def face(self) -> Face:
        """How the person is shown."""
        general = self.settings.get(GENERAL)
        return Face(general.name, general.picture)

    @property
    def journal(self) -> Journal:
        if self._journal.state is not self.state:
            self._journal = Journal(self.store, self.state)
        return self._journal

    def commands(self) -> dict[int, str]:
        """The programs that the person has chosen for this table's seats."""
        return {}

    def open_session(self, worker: Worker | None = None) -> Session:
        """A session on the game as it stands, in place of any other.

        The worker also counts the hands for the statistics, and starts on any that they lack.
        """
        self.close_session()
        self._worker, self._before_hand = worker, None
        if worker:
            self._count()
        controllers = {seat: self._controller(seat) for seat in self.state.cash}
        self._session = Session(self.state, controllers, worker, self.record_change)
        return self._session

    def close_session(self) -> None:
        if self._session:
            self._session.close()
            self._session = None
        for seat in list(self._programs):
            self._close_program(seat)

    def update_controllers(self) -> None:
        """Take the person's name and the programs' commands from the options again."""
        if self._session:
            for seat in self.state.cash:
                self._session.set_controller(seat, self._controller(seat))

    def record_change(self) -> None:
        if not self.state.in_hand:
            self.journal.record({self.state.player_seat: self.face})
            if not self._before_hand or self._before_hand[0] != self.state.hands:
                self._before_hand = self.state.hands, self.statistics(self.state.hands)
        self._count()
        self.save()

    def statistics(self, shown: int) -> PlayerStatistics:
        """Those that give nothing away to a player who has been shown so many hands' results."""
        if self._before_hand and shown < self._before_hand[0]:
            return self._before_hand[1]
        return PlayerStatistics(self.state.statistics, self._all_time.latest)

    @property
    def uncounted_hands(self) -> int:
        return self.journal.latest - self._counter.reached

    def clear_statistics(self) -> None:
        """Start those of all time afresh. The game keeps its own."""
        self._all_time.clear(self.journal.name, self.journal.latest)
        if self._before_hand:
            number, before = self._before_hand
            self._before_hand = number, before._replace(all_time=self._all_time.latest)

    def count_hands_of(self, finished: GameState) -> None:
        """For a game that is not taken up again. A kill may have left its last hand uncounted."""
        counter = HandCounter(Journal(self.store, finished), self._all_time, self._tell_counted)
        counter.skip_what_all_time_has()
        self._counters.insert(0, counter)

    @property
    def _counter(self) -> HandCounter:
        if not self._counters or self._counters[-1].journal is not self.journal:
            self._counters.append(HandCounter(self.journal, self._all_time, self._tell_counted))
        return self._counters[-1]

    def _count(self) -> None:
        current = self._counter
        for counter in self._counters:
            counter.catch_up(self._worker)
        self._counters = [current]

    def _tell_counted(self) -> None:
        if self._session:
            self.on_counted()

    def _controller(self, seat: int) -> Controller:
        if not (opponent := self.state.opponents.get(seat)):
            return Person(self.face)
        command = self.commands().get(seat) if opponent.skill == PROGRAM else None
        if seat in self._programs and self._programs[seat][0] != command:
            self._close_program(seat)
        if command and seat not in self._programs:
            from cardsuite.poker.programs.program import Program

            self._programs[seat] = command, Program(command, partial(self._report_fault, seat))
        return self._programs[seat][1] if command else opponent

    def _close_program(self, seat: int) -> None:
        """A program is given a moment to exit, for which the caller does not wait."""
        self._closer.run(self._programs.pop(seat)[1].close)

    def _report_fault(self, seat: int, reason: str) -> None:
        if session := self._session:
            session.report_fault(seat, reason)
