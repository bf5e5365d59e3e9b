"""The pace of the game: it shows one beat at a time, and lets the opponents act in their turn."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from cardsuite.poker.commentary import log_line
from cardsuite.poker.cues import cue
from cardsuite.poker.evening import Evening, Happening, Joined, Left
from cardsuite.poker.minds import Minds
from cardsuite.poker.options import GENERAL
from cardsuite.poker.place import Place
from cardsuite.poker.players import HUMAN, Face
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.scene import Beat, Sorted, beats, empty_table, story_so_far
from cardsuite.poker.ui.poker_table import PokerTable
from cardsuite.table.host import Host
from cardsuite.table.spoken import announce

# Seconds after each kind of beat, at the default speed of 4.
_PAUSES: dict[type, float] = {
    Joined: 0.6,
    events.Began: 0.45,
    events.Anted: 0.04,
    events.Posted: 0.15,
    events.Dealt: 0.05,
    events.Shared: 0.6,
    events.BettingBegan: 0.25,
    events.Acted: 0.22,
    events.Returned: 0.2,
    events.BettingEnded: 0.25,
    events.Drew: 0.25,
    Sorted: 0.15,
    events.Tabled: 0.9,
    events.Shown: 0.65,
    events.Won: 0.6,
    Left: 0.9,
}
_THINKING = 0.32
_DELIBERATING = 0.78
"""With the pause after the action, this makes a move take a second."""
_BETWEEN_WATCHED_HANDS = 3.0
_RUSH = 0.01
"""How long to play at full speed before looking at the window's events."""
_POLL = 15
"""Milliseconds between looks at an opponent who is still thinking."""


class Director(QObject):
    """The game itself is always ahead of what is shown, and is saved as soon as it changes."""

    changed = Signal()
    """The scene has moved on."""
    shown = Signal(object)
    """A beat has just been played out on the table; not those that are skipped."""

    def __init__(self, host: Host, place: Place[Any], table: PokerTable) -> None:
        super().__init__(table)
        self.watching = False
        self.deliberate = False
        """Whether opponents take about a second, in the hand or out of it."""
        self._host = host
        self._place = place
        self._table = table
        self._staged: Evening | None = None
        self._minds = Minds()
        self._complaints: dict[int, str] = {}
        """What went wrong with each seat's program in this hand."""
        self._to_show: deque[Beat] = deque()
        self._thought = False
        self._asked: tuple[object, Future[Action]] | None = None
        self._after_skipping: Callable[[], object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)

    @property
    def evening(self) -> Evening:
        evening: Evening = self._place.evening
        return evening

    @property
    def resting(self) -> bool:
        """Whether all has been shown, and nothing happens until the player does something."""
        return not self._timer.isActive()

    @property
    def skipping(self) -> bool:
        return self._after_skipping is not None

    @property
    def can_skip(self) -> bool:
        scene = self._table.scene
        return not (self.resting or self.skipping or scene.over or scene.seats[HUMAN].live)

    def restage(self) -> None:
        """Show the game as it stands, at once, and go on from there."""
        evening, table = self.evening, self._table
        if evening is not self._staged:
            self._staged = evening
            self._minds.dismiss_programs()
        self._to_show.clear()
        self._after_skipping = None
        table.scene, table.marked = empty_table(evening), ()
        self.name_players()
        table.log.clear()
        for beat in beats(story_so_far(evening)):
            self._follow(beat)
        table.show_scene(at_once=True)
        self._go_on()

    def name_players(self) -> None:
        telling = self._host.settings.get(GENERAL).show_character
        self._table.faces = {HUMAN: self._place.face} | {
            seat: Face(each.name_and_character, each.picture) if telling else each.face
            for seat, each in self.evening.opponents.items()
        }

    def deal(self, variant: str | None = None) -> None:
        happenings = self._place.deal(variant, watching=self.watching)
        self.name_players()
        self._show(happenings)

    def act(self, action: Action) -> None:
        self._show(self._place.act(action))

    def skip(self, then: Callable[[], object] = lambda: None) -> None:
        """Go to the end of a hand that the player is out of."""
        self._after_skipping = then
        self.step()

    def stop(self) -> None:
        self.watching = False
        self._timer.stop()

    def close(self) -> None:
        self.stop()
        self._minds.close()

    def step(self) -> None:
        self._timer.stop()
        if self._after_skipping or self._rushing:
            self._hurry()
        elif self._to_show:
            self._show_beat(self._to_show.popleft())
        elif self._thought and self._opponent_to_act:
            if self._question().done():
                self._show(self._take_answer())
            else:
                self._timer.start(_POLL)
        elif self._thought and self.watching and not self.evening.in_hand:
            self.deal()
        else:
            self._go_on()

    @property
    def _rushing(self) -> bool:
        return self.watching and self._table.window().isMinimized()

    @property
    def _opponent_to_act(self) -> bool:
        return self.evening.to_act not in (None, HUMAN)

    def _show(self, happenings: list[Happening]) -> None:
        self._tell_programs()
        self._thought = False
        self._to_show.extend(beats(happenings))
        self.step()

    def _question(self) -> Future[Action]:
        """The choice of the opponent who is to act, who is asked only once."""
        hand = self.evening.hand
        moment = hand, hand and len(hand.actions)
        if not self._asked or self._asked[0] != moment:
            self._asked = moment, self._minds.ask(self.evening, self._place.commands())
        return self._asked[1]

    def _take_answer(self) -> list[Happening]:
        action, complaints = self._question().result(), self._minds.complaints
        while complaints:
            seat, why = complaints.popleft()
            self._complaints[seat] = f"{self.evening.opponents[seat].name}: {why}"
            self._table.log.appendPlainText(self._complaints[seat])
            self._host.notify("\n".join([*self._complaints.values()][-3:]))
        return self._place.act(action)

    def _tell_programs(self) -> None:
        if (hand := self.evening.hand) and hand.over:
            self._minds.tell(hand.outcome())

    def _go_on(self) -> None:
        """Mark whoever is next, and give an opponent time to think."""
        evening = self.evening
        self._table.scene.to_act = evening.to_act
        self._table.update()
        self.watching = self.watching and evening.can_watch
        self._timer.stop()
        self._thought = self._opponent_to_act or self.watching
        if self._opponent_to_act:
            self._question()
            self._pause(_DELIBERATING if self.deliberate else _THINKING)
        elif self.watching:
            self._pause(_BETWEEN_WATCHED_HANDS)
        self.changed.emit()

    def _hurry(self) -> None:
        """Play unseen for a moment: to the end of the hand, or while minimised, on and on."""
        end, then = time.monotonic() + _RUSH, self._after_skipping
        while (left := end - time.monotonic()) > 0:
            if self._opponent_to_act:
                if wait([self._question()], left).done:
                    self._take_answer()
                    self._tell_programs()
            elif self._rushing and self.evening.can_watch and not then:
                self._place.deal(watching=True)
            else:
                break
        if then and self._opponent_to_act:
            self._timer.start(0)
            self.changed.emit()
            return
        self.restage()
        if then:
            self._sound(story_so_far(self.evening)[-1])
            then()
        elif self.watching:
            self._timer.start(0)

    def _show_beat(self, beat: Beat) -> None:
        table = self._table
        announce(table, self._follow(beat))
        suspense = isinstance(beat, events.Shared) and any(
            s.tabled for s in table.scene.seats.values()
        )
        self._pause(_PAUSES.get(type(beat), 0) * (1 + 1.5 * suspense))
        match beat:
            case (
                events.Anted(seat, paid)
                | events.Posted(seat, paid)
                | events.Acted(seat, _, _, paid)
            ):
                table.toss(paid, seat, to_pot=True)
            case events.Returned(seat, amount):
                table.toss(amount, seat, to_pot=False)
            case events.Won(shares):
                for seat, amount in shares:
                    table.toss(amount, seat, to_pot=False)
        table.show_scene()
        self._sound(beat)
        self.shown.emit(beat)
        self.changed.emit()

    def _follow(self, beat: Beat) -> str:
        table, evening = self._table, self.evening
        if isinstance(beat, events.Began):
            table.scene.variant = evening.latest_variant
            table.log.clear()
            self._complaints.clear()
        table.scene.follow(beat)
        table.scene.to_act = None
        if not table.scene.before_draw:
            table.marked = ()
        names = {seat: each.name for seat, each in evening.opponents.items()}
        if line := log_line(beat, table.scene, names | {HUMAN: table.faces[HUMAN].name}):
            table.log.appendPlainText(line)
        return line or ""

    def _sound(self, beat: Beat) -> None:
        if sound := cue(beat, self._table.scene, self.evening):
            voice = self.evening.opponents[sound.seat].name if sound.seat else ""
            self._host.speaker.play(sound.sound, voice)

    def _pause(self, seconds: float) -> None:
        general = self._host.settings.get(GENERAL)
        in_the_hand = self._table.scene.seats[HUMAN].live or self.deliberate
        slowness = 0.74 ** ((general.speed_in if in_the_hand else general.speed_out) - 4)
        self._table.tempo = min(max(slowness, 0.5), 1.4)
        self._timer.start(round(seconds * slowness * 1000))
