"""A hosted table: a session that deals by itself, keeps a clock, and saves before it tells."""

from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.network import messages
from cardsuite.network.host.guest_list import GuestList
from cardsuite.network.host.pace import Pace
from cardsuite.network.host.record import Guest, SavedTable, digest_of
from cardsuite.network.host.terms import new_game
from cardsuite.network.messages import Clock, Join, Message, RefusedError, Room
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.programs.protocol import forfeit
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.session.events import TurnId
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.players import Face
from cardsuite.poker.session.session import Controller, Person, Session
from cardsuite.workers.jobs import Worker

TIMEOUTS_TO_SIT_OUT = 2
_TO_COME_BACK = 10
"""Seconds that a turn gets beyond its own when the host has just resumed."""


class _Wait(NamedTuple):
    """What happens next, if nobody does anything."""

    kind: Literal["turn", "absent", "choice", "deal", "end"]
    turn: TurnId
    seat: int = -1


class HostedTable:
    """Every call is made on `loop`. Changes gather, and `commit` saves and then publishes them.

    So nobody sees a card, or has an action acknowledged, that a kill could take back.
    """

    def __init__(
        self,
        saved: SavedTable,
        loop: AbstractEventLoop,
        save: Callable[[SavedTable], None],
        journal_for: Callable[..., Journal],
        worker: Worker | None = None,
        programs: Mapping[int, Opponent] = {},
    ) -> None:
        self.record, self.state = saved
        self.guests = GuestList(self.record)
        self.felt = ""
        self.on_commit: list[Callable[[], object]] = []
        self._loop, self._save, self._journal_for = loop, save, journal_for
        self._worker, self._programs = worker, programs
        self._wait: _Wait | None = None
        self._timer: TimerHandle | None = None
        self._changed = self._closed = False
        self._resumed = self.state.in_hand
        self._open_session()

    @property
    def finished_hands(self) -> int:
        return self.record.counted

    @property
    def can_start(self) -> bool:
        return len(self.guests.next_players(self.state)) + len(self.state.opponents) > 1

    def room(self) -> Room:
        record, wait, timer, clock = self.record, self._wait, self._timer, None
        if wait and timer and wait.kind in ("turn", "choice"):
            games = tuple(self.state.variants) if wait.kind == "choice" else ()
            left = round(timer.when() - self._loop.time(), 2)
            clock = Clock(wait.seat, left, record.terms.turn_seconds, games)
        return Room(
            game=record.terms.game,
            knockout=record.terms.knockout,
            felt=self.felt,
            hands=self.finished_hands,
            phase=self._phase(),
            people=self.guests.presences(),
            free=self.guests.free_seats(self.state),
            clock=clock,
            standings=self.guests.standings(self.state) if record.ended else [],
        )

    def join(self, join: Join) -> Guest:
        """A guest who is here already stays as they are."""
        if guest := self.guests.with_secret(join.secret):
            return guest
        if self.record.ended:
            raise RefusedError("ended", tr("the table has closed"))
        guest = self.guests.add(join, self.state)
        self._reseat()
        self.touch()
        return guest

    def take(self, guest: Guest, message: Message) -> None:
        """Raises a RefusedError, and then has changed nothing."""
        match message:
            case messages.Act(turn, action):
                self._act(guest, turn, action)
            case messages.Choose(hand, game):
                self._choose(guest, hand, game)
            case messages.Say():
                self.guests.say(guest, message)
            case messages.SitOut(out):
                guest.out_from = (guest.out_from or self.state.hands + 1) if out else None
                guest.timeouts = 0
                self._reseat()
            case messages.Leave():
                self.dismiss(guest, "left")
        self.touch()

    def start(self) -> None:
        """A knockout's seats that are still free are taken away."""
        record, state = self.record, self.state
        if record.started or not self.can_start:
            return
        if record.terms.knockout:
            people = [seat for seat in state.people if self.guests.at(seat)]
            self.session.close()
            self.state = new_game(record.terms, state.rules, state.opponents, people)
            self._open_session()
        record.started = True
        self.touch()

    def pause(self, paused: bool) -> None:
        """The clock stops, and no hand is dealt."""
        self.record.paused = paused
        self.touch()

    def end(self, *, at_once: bool) -> None:
        """After the hand in play; or `at_once`, and then that hand counts for nothing."""
        self.record.last_hand, self.record.paused = self.state.hands, False
        self.record.ended |= at_once or not self.state.in_hand
        if self.record.ended:
            self.session.stop_thinking()
        self.touch()

    def dismiss(self, guest: Guest, how: Literal["left", "removed"]) -> None:
        guest.gone = how
        if not self.record.ended:
            self.guests.note(how, guest)
        self._reseat()
        self.touch()

    def replace_key(self) -> None:
        """Those who have joined stay, since they have secrets of their own."""
        self.record.old_keys.append(digest_of(self.record.key))
        self.record.key = messages.new_secret()
        self.touch()

    def touch(self) -> None:
        """Something has changed, and is committed soon."""
        if not self._changed:
            self._changed = True
            self._loop.call_soon(self.commit)

    def commit(self) -> None:
        if self._closed or not self._changed:
            return
        if self.record.terms.starts_when_full and not self.guests.free_seats(self.state):
            self.start()
        self._changed = False
        self._save(SavedTable(self.record, self.state))
        self._pace.follow(self._loop.time(), watched=self._watched)
        if (wait := self._next_wait()) != self._wait:
            self._set_timer(wait)
        for each in self.on_commit:
            each()

    def close(self) -> None:
        """Stop where the game is, so that it can be resumed."""
        self.commit()
        self.abandon()

    def abandon(self) -> None:
        """As `close`, but what has changed since the last commit is not saved."""
        self._closed = True
        self._set_timer(None)
        self.session.close()

    @property
    def _watched(self) -> bool:
        return any(self.guests.streams[each.id] and not each.automatic for each in self.guests)

    def _open_session(self) -> None:
        controllers = {seat: self._controller(seat) for seat in self.state.cash}
        self.session = Session(self.state, controllers, self._worker, self._note_play)
        self.journal = self._journal_for(self.state)
        self._pace, self._faces = Pace(self.session), self._seen_faces()
        if not self.record.ended:
            self.session.play_on()
        self.touch()

    def _controller(self, seat: int) -> Controller:
        if opponent := self.state.opponents.get(seat):
            return self._programs.get(seat, opponent)
        guest = self.guests.at(seat)
        return Person(guest.face if guest else Face())

    def _seen_faces(self) -> dict[int, Face]:
        return {seat: self.session.face(seat) for seat in self.state.cash}

    def _reseat(self, *, dealing: bool = False) -> None:
        if self.record.ended:
            return
        self.guests.reseat(self.state, dealing=dealing)
        for seat in self.state.people:
            self.session.set_controller(seat, self._controller(seat))
        before, self._faces = self._faces, self._seen_faces()
        if before != self._faces and not dealing:
            self.session.send_status()

    def _note_play(self) -> None:
        if (hand := self.state.hand) and hand.over and hand.number > self.record.counted:
            self.guests.count(hand)
            self.journal.record(self._faces)
        self.touch()

    def _act(self, guest: Guest, turn: TurnId, action: str) -> None:
        if turn != self.session.turn or not self.state.in_hand or self.record.ended:
            raise RefusedError("late", tr("that turn is not the one being played"))
        if guest.seat is None or guest.seat != self.state.to_act:
            raise RefusedError("turn", tr("it is not your turn"))
        try:
            self.session.act(guest.seat, turn, parse_action(action))
        except BadInputError as error:
            raise RefusedError("illegal", str(error)) from None
        guest.timeouts = 0

    def _choose(self, guest: Guest, hand: int, game: str) -> None:
        wait = self._next_wait()
        if hand != self.state.hands + 1 or not wait or wait.kind != "choice":
            raise RefusedError("late", tr("no game can be chosen now"))
        if guest.seat != wait.seat:
            raise RefusedError("turn", tr("it is not your turn"))
        if game not in self.state.variants:
            raise RefusedError("illegal", tr("that game is not played at this table"))
        self._deal(game)

    def _phase(self) -> messages.Phase:
        record = self.record
        if record.ended or record.paused:
            return "ended" if record.ended else "paused"
        if not record.started:
            return "lobby"
        if record.last_hand is not None:
            return "last-hand"
        return "playing" if self.state.in_hand or self._wait else "short"

    def _next_wait(self) -> _Wait | None:
        record, state, turn = self.record, self.state, self.session.turn
        if record.ended or not record.started:
            return None
        if (seat := state.to_act) is not None:
            if (guest := self.guests.at(seat)) and guest.is_absent_from(state.hands):
                return _Wait("absent", turn, seat)
            return _Wait("turn", turn, seat) if guest and not record.paused else None
        last = (each for each in (record.terms.hands, record.last_hand) if each is not None)
        if state.finished or any(state.hands >= each for each in last):
            return _Wait("end", turn)
        if record.paused or not self._has_players():
            return None
        dealer = self.guests.at(seat := state.chooser(self._sitting_out()))
        if seat is not None and dealer and dealer.wants_to_play and not dealer.automatic:
            return _Wait("choice", turn, seat)
        return _Wait("deal", turn)

    def _has_players(self) -> bool:
        """Computer opponents play on alone only where that comes to an end."""
        state, terms = self.state, self.record.terms
        if terms.knockout:
            still_in = [each for each in self.guests if each.seat in state.next_players()]
            return not still_in or any(each.wants_to_play for each in still_in)
        return self.can_start and bool(self.guests.next_players(state) or terms.hands)

    def _sitting_out(self) -> set[int]:
        """In a knockout those who sit out are dealt in, pay their blinds, and fold."""
        playing = self.guests.next_players(self.state)
        return set() if self.record.terms.knockout else {*self.state.people} - playing

    def _set_timer(self, wait: _Wait | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._wait, self._timer = wait, None
        if not wait:
            return
        self._timer = self._loop.call_at(self._deadline(wait), partial(self._time_is_up, wait))
        self._resumed = False

    def _deadline(self, wait: _Wait) -> float:
        shown, turn = self._pace.shown_at, self.record.terms.turn_seconds
        if wait.kind == "absent":
            return self._loop.time()
        if wait.kind == "turn":
            return shown + turn + (_TO_COME_BACK if self._resumed else 0)
        reading = self._pace.reading_time if self._watched and self.state.hands else 0
        return shown + reading + (turn if wait.kind == "choice" else 0)

    def _time_is_up(self, wait: _Wait) -> None:
        self._wait = None
        self.touch()
        if wait != self._next_wait():
            return
        if wait.kind == "end":
            self.end(at_once=True)
        elif wait.kind in ("deal", "choice"):
            self._deal(None)
        elif (hand := self.state.hand) and (guest := self.guests.at(wait.seat)):
            if wait.kind == "turn":
                guest.timeouts += 1
                self.guests.note("timed-out", guest)
                if guest.timeouts >= TIMEOUTS_TO_SIT_OUT:
                    guest.out_from = hand.number
            self.session.act(wait.seat, wait.turn, forfeit(hand.view()))

    def _deal(self, game: str | None) -> None:
        self._reseat(dealing=True)
        out = self._sitting_out()
        self.session.set_sitting_out(out)
        self.session.deal(None if self.state.chooser(out) is None else game)
