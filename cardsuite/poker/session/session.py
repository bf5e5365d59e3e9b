"""A game under way. It asks each seat's controller in turn, and tells its clients what happens."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.rules.actions import Action, IllegalActionError
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.seat_view import Outcome
from cardsuite.poker.session.events import (
    Joined,
    Left,
    NumberedEvent,
    ProgramFault,
    SeatStatus,
    StakesRaised,
    Status,
    ToAct,
    TurnId,
    UnfilteredEvent,
    Viewer,
    as_seen_by,
)
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.players import Face
from cardsuite.poker.session.state import GameState
from cardsuite.workers.jobs import Job, Worker


class Person(NamedTuple):
    """The controller of a seat that acts through a `Connection`. The session waits for it."""

    face: Face


Controller = Person | Opponent
"""Who decides for a seat. A program is an `Opponent` too."""


@runtime_checkable
class Listener(Protocol):
    """An opponent that is told how each hand ended, and so may remember cards."""

    def hear(self, outcome: Outcome, seat: int) -> None: ...

    def forget(self) -> None:
        """Lose all memory of earlier hands."""


class Session:
    """It plays on until a person is to act or the hand is over, and never waits for a client.

    Opponents think on `worker`, which must deliver on the thread that uses the session; without
    one, they think before a call returns. `on_change` is called after every deal and action.
    """

    def __init__(
        self,
        state: GameState,
        controllers: Mapping[int, Controller],
        worker: Worker | None = None,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.state = state
        self._controllers = dict(controllers)
        self._listeners = _listeners_among(controllers)
        self._worker = worker
        self._on_change = on_change
        self._thinking: Job | None = None
        self._sitting_out: set[int] = set()
        self._faults: deque[ProgramFault] = deque()
        self._connections: list[Connection] = []
        self._log: list[UnfilteredEvent] = []
        """The events since the latest deal. It is kept only while there are connections."""
        self._log_start = 1
        """The number of the first of them."""

    def connect(
        self, viewer: Viewer, on_events: Callable[[], object] = lambda: None
    ) -> "Connection":
        """A stream that starts with the latest hand. `on_events` is called when it has more."""
        connection = Connection(self, viewer, on_events)
        first = not self._connections
        self._connections.append(connection)
        if first:
            self._start_log()
            if hand := self.state.hand:
                self._publish([*hand.events, *self._sequel(hand)])
        connection.rewind()
        return connection

    def disconnect(self, connection: "Connection") -> None:
        if connection in self._connections:
            self._connections.remove(connection)

    def play_on(self) -> None:
        """Ask the opponents in turn. Call this to go on with a hand that was saved."""
        state, hand = self.state, self.state.hand
        while hand and hand.seat is not None and not self._thinking:
            controller = self._controllers[hand.seat]
            if isinstance(controller, Person):
                break
            view, rng = hand.view(state.habits, state.prizes), state.action_rng(hand)
            if self._worker:
                choose = partial(controller.choose, view, rng)
                self._thinking = self._worker.run(choose, partial(self._take_action, hand))
            else:
                self._record(hand, hand.act(controller.choose(view, rng)))
        self._notify()

    def close(self) -> None:
        """Stop where the game is. An answer that is on its way is dropped."""
        self.stop_thinking()
        self._connections.clear()

    def stop_thinking(self) -> None:
        """Drop any answer that an opponent is working on, until `play_on` asks again."""
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def set_controller(self, seat: int, controller: Controller) -> None:
        """Hand a seat over. If it is to act, the new controller is asked."""
        if controller != self._controllers[seat]:
            self._controllers[seat] = controller
            self._listeners = _listeners_among(self._controllers)
            if seat == self.state.to_act:
                self.stop_thinking()
                self.play_on()

    def report_fault(self, seat: int, reason: str) -> None:
        """For a program, from any thread. The clients are told before the next action."""
        self._faults.append(ProgramFault(seat, reason))

    def sit_out(self, seat: int, out: bool) -> None:
        """Leave a seat out of the hands to come, or deal it in again."""
        if out != (seat in self._sitting_out):
            self._sitting_out ^= {seat}
            self.send_status()

    def set_sitting_out(self, seats: Iterable[int]) -> None:
        """As `sit_out`, for all seats at once and just before a deal, which tells the clients."""
        self._sitting_out = set(seats)

    def send_status(self) -> None:
        """Tell the clients of a change that no event brings, such as a seat's new picture."""
        self._publish([self.status()])
        self._notify()

    def deal(self, variant: str | None = None) -> Hand:
        """Start the next hand."""
        broke = sorted(self.state.cash.keys() - self.state.seated)
        hand = self.state.start_hand(variant, self._sitting_out)
        if self._connections:
            self._start_log(dealing=True)
            self._publish(
                Joined(seat, self.state.cash[seat]) for seat in broke if seat in hand.cards
            )
            self._publish(self._rise(hand))
        self._record(hand, hand.events)
        self.play_on()
        return hand

    @property
    def turn(self) -> TurnId:
        return self.state.hands, len(self.state.hand.actions) if self.state.hand else 0

    def act(self, seat: int, turn: TurnId, action: Action) -> None:
        """Take a person's action. One that is late, or sent twice, does nothing."""
        if turn != self.turn:
            return
        hand = self.state.hand
        if not hand or seat != hand.seat or not isinstance(self._controllers[seat], Person):
            raise IllegalActionError(f"seat {seat} cannot act now")
        self._take_action(hand, action)

    def status(self) -> Status:
        state, seated, variant = self.state, self.state.seated, self.state.latest_variant
        knockout = state if isinstance(state, Knockout) else None
        seats = {
            seat: SeatStatus(
                face=self.face(seat),
                opponent=state.opponents.get(seat),
                cash=cash,
                bought_in=state.bought_in[seat],
                stats=state.stats[seat],
                seated=seat in seated,
                place=self._place(seat),
                prize=knockout.prize(seat) if knockout else 0,
            )
            for seat, cash in state.cash.items()
        }
        return Status(
            seats=seats,
            variant=variant,
            hands=state.hands,
            in_hand=state.in_hand,
            carried=state.carried,
            stack=state.stack,
            least_cash=state.least_cash,
            graph=tuple(state.graph),
            finished=state.finished,
            can_watch=sum(seat in state.opponents for seat in state.next_players()) > 1,
            variants=tuple(state.variants),
            chooser=state.chooser(self._sitting_out),
            tournament=knockout.schedule if knockout else None,
        )

    def face(self, seat: int) -> Face:
        controller = self._controllers[seat]
        if isinstance(controller, Person):
            return controller.face
        opponent = self.state.opponents.get(seat)
        return opponent.face if opponent else Face()

    def latest_events(self) -> Iterable[tuple[int, UnfilteredEvent]]:
        """The numbered events since the latest deal, with every card in them."""
        return enumerate(self._log, self._log_start)

    def _take_action(self, hand: Hand, action: Action) -> None:
        self._thinking = None
        self._record(hand, hand.act(action))
        self.play_on()

    def _record(self, hand: Hand, emitted: Iterable[UnfilteredEvent]) -> None:
        """After a deal or an action: settle a hand that is over, publish, and save."""
        if hand.seat is None:
            self.state.finish_hand(hand)
            for seat, listener in self._listeners.items():
                listener.hear(hand.outcome(), seat)
        if self._connections:
            while self._faults:
                self._publish([self._faults.popleft()])
            self._publish([*emitted, *self._sequel(hand)])
        self._on_change()

    def _sequel(self, hand: Hand) -> list[UnfilteredEvent]:
        """What follows the hand's own events: whose turn it is, or how the hand leaves the game."""
        if hand.seat is not None:
            return [ToAct(hand.seat, self.turn, hand.view(self.state.habits, self.state.prizes))]
        broke = sorted(hand.cards.keys() - self.state.seated)
        left = [Left(seat, self._place(seat)) for seat in broke]
        return [self.status(), *sorted(left, key=lambda each: -(each.place or 0))]

    def _place(self, seat: int) -> int | None:
        return self.state.places.get(seat) if isinstance(self.state, Knockout) else None

    def _rise(self, hand: Hand) -> list[StakesRaised]:
        if not isinstance(state := self.state, Knockout):
            return []
        level = state.schedule.level_of(hand.number)
        rises = level.first_hand == hand.number > 1
        variant = state.variant(hand.variant.id, hand.number)
        return [StakesRaised(level.number, variant)] if rises else []

    def _start_log(self, *, dealing: bool = False) -> None:
        self._log_start += len(self._log)
        self._log = []
        # With short stacks a hand may be over as it is dealt, and the status must not say so yet.
        self._publish([self.status()._replace(in_hand=dealing or self.state.in_hand)])

    def _publish(self, events: Iterable[UnfilteredEvent]) -> None:
        for event in events:
            for connection in self._connections:
                connection.send(self._log_start + len(self._log), event)
            self._log.append(event)

    def _notify(self) -> None:
        """Last in any call, so that a client which answers at once finds the session in order."""
        for connection in tuple(self._connections):
            if connection.unread:
                connection.on_events()


def _listeners_among(controllers: Mapping[int, object]) -> dict[int, Listener]:
    return {seat: each for seat, each in controllers.items() if isinstance(each, Listener)}


class Connection:
    """A client's link to a session: the events that its viewer may see, and its seat's requests."""

    def __init__(self, session: Session, viewer: Viewer, on_events: Callable[[], object]) -> None:
        self.viewer = viewer
        self._session = session
        self.on_events = on_events
        self.unread: list[NumberedEvent] = []

    def read(self) -> list[NumberedEvent]:
        """The events that have come since the last call."""
        unread, self.unread = self.unread, []
        return unread

    def rewind(self) -> None:
        """Have the latest hand sent again from its start, under the same numbers."""
        self.unread = []
        for number, event in self._session.latest_events():
            self.send(number, event)

    def deal(self, variant: str | None = None) -> None:
        seat = self._own_seat()
        if variant and seat != self._session.status().chooser:
            raise IllegalActionError(f"{variant} cannot be chosen now")
        self._session.deal(variant)

    def act(self, turn: TurnId, action: Action) -> None:
        self._session.act(self._own_seat(), turn, action)

    def sit_out(self, out: bool) -> None:
        self._session.sit_out(self._own_seat(), out)

    def send(self, number: int, event: UnfilteredEvent) -> None:
        """For the session. This is the only way into the stream."""
        self.unread.append(NumberedEvent(number, as_seen_by(self.viewer, event)))

    def _own_seat(self) -> int:
        if self.viewer.seat is None:
            raise IllegalActionError("a spectator can only watch")
        return self.viewer.seat
