"""A game with one person at this computer: every action is saved, and every hand recorded."""

from abc import ABC, abstractmethod
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.rules.room import MOST_SEATS
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.players import PROGRAM, Face
from cardsuite.poker.session.session import Controller, Person, Session
from cardsuite.poker.session.state import GameState
from cardsuite.workers.jobs import Worker

if TYPE_CHECKING:
    from cardsuite.poker.programs.program import Program

State = TypeVar("State", bound=GameState, covariant=True)


class SessionStore(ABC, Generic[State]):
    """It opens the game's session, and owns its programs. A subclass says where it is saved."""

    def __init__(self, store: Store, settings: Settings, state: State) -> None:
        self.store = store
        self.settings = settings
        self.state = state
        self._journal = Journal(store, state)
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
        """A session on the game as it stands, in place of any other."""
        self.close_session()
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
        self.save()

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
