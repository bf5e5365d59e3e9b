"""Playing a seat's events on the table, one step at a time, at the pace that the player has set."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.events import (
    CardDealt,
    ProgramFault,
    SessionEvent,
    StakesRaised,
    Status,
    ToAct,
    TurnId,
)
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.scene import pauses
from cardsuite.poker.ui.scene.commentary import log_line
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene, animation_steps
from cardsuite.poker.ui.scene.sounds import cue
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.workers.qt import QtWorker

_HEADLINES = events.Won | events.Shared | CardDealt | StakesRaised
"""The steps whose lines stand out in the log."""


class Playback(QObject):
    """It knows only the events that it is given, and is behind the game.

    A subclass gets them from a session, here or on another computer, and takes the actions there.
    """

    changed = Signal()
    """The scene has moved on."""
    acted = Signal(int, str)
    """A seat's action, by its verb, has been shown; not one that is skipped."""

    def __init__(self, table: PokerTable, status: Status) -> None:
        super().__init__(table)
        self.status = status
        """As of the step on show."""
        self.slow_opponents = False
        """Whether opponents take about a second, in the hand or out of it."""
        self._table, self._host = table, table.host
        self._names: dict[int, str] = {}
        self._queue: deque[AnimationStep] = deque()
        self._turn: ToAct | None = None
        self._hand_is_running = False
        """As of the last event received."""
        self._after_skipping: Callable[[], object] | None = None
        self._faults: dict[int, str] = {}
        """What went wrong with each seat's program in this hand."""
        self._counting = QtWorker("open chances")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)

    @property
    def view(self) -> SeatView | None:
        """What the player chooses from, if it is their turn and the table has caught up."""
        return self._turn.view if self._turn and not self._queue else None

    @property
    def idle(self) -> bool:
        """Whether all has been shown, and nothing happens until the player does something."""
        busy = self._queue or self._timer.isActive()
        return not busy and (self.view is not None or not self.status.in_hand)

    @property
    def slowness(self) -> float:
        """How long a pause is at the player's speed, against the default."""
        general = self._host.settings.get(GENERAL)
        in_the_hand = self._table.scene.seats[self._table.scene.player].live or self.slow_opponents
        return float(0.74 ** ((general.speed_in if in_the_hand else general.speed_out) - 4))

    @property
    def skipping(self) -> bool:
        return self._after_skipping is not None

    @property
    def can_skip(self) -> bool:
        scene = self._table.scene
        return not (self.idle or self.skipping or scene.over or scene.seats[scene.player].live)

    @property
    def awaits_result(self) -> bool:
        """Whether the hand's last action has been shown, but not yet who wins."""
        to_play = self._hand_is_running or any(isinstance(step, ToAct) for step in self._queue)
        return not (to_play or self._turn or self._table.scene.over)

    def act(self, action: Action) -> None:
        if self._turn and self.view:
            self._send(self._turn.turn, action)

    def skip(self, then: Callable[[], object] = lambda: None) -> None:
        """Go to the end of a hand that the player is out of."""
        self._after_skipping = then
        self.step()
        if self.skipping:
            self.changed.emit()

    def close(self) -> None:
        self._timer.stop()
        self._counting.close()

    def step(self) -> None:
        """Do what follows the present pause."""
        self._timer.stop()
        if self.skipping:
            self._jump_to_end()
        elif self._queue:
            self._animate()
        else:
            self._wait()

    def _send(self, turn: TurnId, action: Action) -> None:
        raise NotImplementedError

    def _show_at_once(self, events: Iterable[SessionEvent], seat: int | None) -> None:
        """Show a game as it stands, from events that start with a hand, and go on from there."""
        self._after_skipping, self._table.marked = None, ()
        self._rebuild_scene(events, seat)
        self._timer.stop()
        if self._turn and not self._turn.view:
            self._pause_after(self._turn)
        self.changed.emit()

    def _show_in_turn(self, events: Iterable[SessionEvent]) -> None:
        self._enqueue(events)
        if not self._timer.isActive():
            self.step()

    def _enqueue(self, events: Iterable[SessionEvent]) -> None:
        for event in events:
            self._queue += animation_steps(event)
            if isinstance(event, Status):
                self._hand_is_running = event.in_hand

    def _rebuild_scene(
        self, events: Iterable[SessionEvent], seat: int | None, steps_left: int = 0
    ) -> None:
        self._queue.clear()
        self._enqueue(events)
        status = self._queue[0]
        assert isinstance(status, Status)
        self._table.scene = self._empty_scene(status, seat)
        self._table.log.rewind()
        self._follow_at_once(steps_left)

    def _empty_scene(self, status: Status, seat: int | None) -> Scene:
        return Scene.empty(status, seat)

    def _follow_at_once(self, steps_left: int = 0) -> None:
        self._counting.cancel_all()
        while len(self._queue) > steps_left:
            self._follow(self._queue.popleft())
        self._table.show_scene(at_once=True)

    def _jump_to_end(self) -> None:
        """Show the end of the hand, once that has come."""
        if self._hand_is_running:
            return
        then, self._after_skipping = self._after_skipping, None
        skipped = [step for step in self._queue if not isinstance(step, Status)]
        self._follow_at_once()
        self._wait()
        if then:
            if skipped:
                self._play_sound(skipped[-1])
            then()

    def _wait(self) -> None:
        """All that has come has been shown."""
        self.changed.emit()

    def _animate(self) -> None:
        """Show the next step, with the news of the game's status on either side of it."""
        self._follow_status()
        if not self._queue:
            self._wait()
            return
        step = self._queue.popleft()
        line = self._follow(step)
        self._follow_status()
        if not self.view:
            self._pause_after(step)
        if isinstance(step, ToAct):
            self._table.update()
        else:
            announce(self._table, line)
            self._table.show_scene()
            self._play_sound(step)
            self._count_open_chances(step)
        if isinstance(step, events.Acted):
            self.acted.emit(step.seat, step.action.verb)
        self.changed.emit()

    def _follow_status(self) -> None:
        while self._queue and isinstance(self._queue[0], Status | ProgramFault):
            self._follow(self._queue.popleft())

    def _follow(self, step: AnimationStep) -> str:
        """Take a step into the scene and the log. Returns its line, if it has one."""
        table = self._table
        match step:
            case Status():
                self.status = step
                self._turn = self._turn if step.in_hand else None
                table.scene.follow_status(step)
                self._name_players()
                table.log.begin_hand(step.hands)
                return ""
            case ProgramFault(seat, reason):
                self._faults[seat] = f"{self._names[seat]}: {reason}"
                table.log.add(self._faults[seat])
                self._host.notify("\n".join([*self._faults.values()][-3:]))
                return ""
            case events.Began():
                self._faults.clear()
        self._turn = step if isinstance(step, ToAct) else None
        table.scene.follow(step)
        if not table.scene.before_draw:
            table.marked = ()
        if line := log_line(step, table.scene, self._names):
            table.log.add(line, strong=isinstance(step, _HEADLINES))
        return line

    def _name_players(self) -> None:
        self._table.faces = {seat: each.face for seat, each in self.status.seats.items()}
        self._names = {seat: face.name for seat, face in self._table.faces.items()}

    def _play_sound(self, step: AnimationStep) -> None:
        if sound := cue(step, self._table.scene, self.status):
            opponent = None if sound.seat is None else self.status.seats[sound.seat].opponent
            self._host.speaker.play(sound.sound, opponent.name if opponent else "")

    def _count_open_chances(self, step: AnimationStep) -> None:
        """Each hand's share of the pot, while all lie open and cards are still to come."""
        self._counting.cancel_all()
        scene = self._table.scene
        live = [seat for seat in scene.seats.values() if seat.live]
        variant, board, hands = scene.variant, scene.board, [seat.cards for seat in live]
        dealing = isinstance(step, events.Tabled | events.Shared | CardDealt)
        if not (dealing and all(seat.tabled for seat in live) and len(set(map(len, hands))) == 1):
            return
        dead = tuple(card for seat in scene.seats.values() if not seat.live for card in seat.up)

        def count() -> list[float]:
            from cardsuite.poker.equity.all_in import pot_shares

            return pot_shares(variant, hands, board, dead)

        def show(shares: list[float]) -> None:
            for seat, share in zip(live, shares, strict=True):
                seat.chance = share
            self._table.update()

        self._counting.run(count, show)

    def _pause_after(self, step: AnimationStep) -> None:
        self._pause(pauses.pause_after(step, self._table.scene, slow_opponents=self.slow_opponents))

    def _pause(self, seconds: float) -> None:
        self._table.tempo = min(max(self.slowness, 0.5), 1.4)
        self._timer.start(round(seconds * self.slowness * 1000))
