"""The pace of the game: it shows one beat at a time, and lets the opponents act in their turn."""

import time
from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from cardsuite.poker.commentary import cue, in_a_sentence, log_line
from cardsuite.poker.evening import Happening, Left
from cardsuite.poker.options import GENERAL
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules import events
from cardsuite.poker.scene import Beat, Sorted, beats, empty_table, story_so_far
from cardsuite.poker.sitting import Sitting
from cardsuite.poker.ui.plates import Face
from cardsuite.poker.ui.poker_table import PokerTable
from cardsuite.table.host import Host

# Seconds after each kind of beat, at the default speed of 4.
_PAUSES: dict[type, float] = {
    events.Began: 0.45,
    events.Anted: 0.04,
    events.Dealt: 0.05,
    events.BettingBegan: 0.25,
    events.Acted: 0.22,
    events.BettingEnded: 0.25,
    events.Drew: 0.25,
    Sorted: 0.15,
    events.Shown: 0.65,
    events.Won: 0.5,
    Left: 0.9,
}
_THINKING = 0.32
_BETWEEN_WATCHED_HANDS = 3.0
_RUSH = 0.01
"""How long to play at full speed before looking at the window's events."""


class Director(QObject):
    """The game itself is always ahead of what is shown, and is saved as soon as it changes."""

    changed = Signal()
    """The scene has moved on."""

    def __init__(self, host: Host, sitting: Sitting, table: PokerTable) -> None:
        super().__init__(table)
        self.watching = False
        self._host = host
        self._sitting = sitting
        self._table = table
        self._to_show: deque[Beat] = deque()
        self._thought = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)

    @property
    def resting(self) -> bool:
        """Whether all has been shown, and nothing happens until the player does something."""
        return not self._timer.isActive()

    @property
    def can_skip(self) -> bool:
        scene = self._table.scene
        return not self.resting and not scene.over and not scene.seats[HUMAN].live

    def restage(self) -> None:
        """Show the game as it stands, at once, and go on from there."""
        evening, table = self._sitting.evening, self._table
        self._to_show.clear()
        table.scene, table.marked = empty_table(evening), ()
        self.name_players()
        table.log.clear()
        for beat in beats(story_so_far(evening)):
            self._follow(beat)
        table.show_scene(at_once=True)
        self._thought = False
        self._go_on()

    def name_players(self) -> None:
        general = self._host.settings.get(GENERAL)
        self._table.faces = {HUMAN: Face(general.name, general.picture)} | {
            seat: Face(
                each.name_and_character if general.show_character else each.name, each.picture
            )
            for seat, each in self._sitting.evening.opponents.items()
        }

    def show(self, happenings: Iterable[Happening]) -> None:
        self._to_show.extend(beats(happenings))
        self.step()

    def skip(self) -> None:
        """Go to the end of a hand that the player is out of."""
        self._sitting.play_on()
        self.restage()
        self._sound(story_so_far(self._sitting.evening)[-1])

    def stop(self) -> None:
        self.watching = False
        self._timer.stop()

    def step(self) -> None:
        evening = self._sitting.evening
        self._timer.stop()
        if self.watching and self._table.window().isMinimized():
            self._rush()
        elif self._to_show:
            self._show_beat(self._to_show.popleft())
        elif self._thought and evening.to_act not in (None, HUMAN):
            self._thought = False
            self.show(self._sitting.act(evening.opponents_choice()))
        elif self._thought and self.watching and not evening.in_hand:
            self._thought = False
            self.show(self._sitting.deal(watching=True))
        else:
            self._go_on()

    def _go_on(self) -> None:
        """Mark whoever is next, and give an opponent time to think."""
        evening = self._sitting.evening
        self._table.scene.to_act = evening.to_act
        self._table.update()
        self.watching = self.watching and evening.can_watch
        self._timer.stop()
        self._thought = evening.to_act not in (None, HUMAN) or self.watching
        if self._thought:
            self._pause(_THINKING if evening.in_hand else _BETWEEN_WATCHED_HANDS)
        self.changed.emit()

    def _rush(self) -> None:
        evening, end = self._sitting.evening, time.monotonic() + _RUSH
        self._sitting.play_on()
        while evening.can_watch and time.monotonic() < end:
            self._sitting.deal(watching=True)
            self._sitting.play_on()
        self.restage()
        if self.watching:
            self._timer.start(0)

    def _show_beat(self, beat: Beat) -> None:
        table = self._table
        self._follow(beat)
        self._pause(_PAUSES.get(type(beat), 0))
        if isinstance(beat, events.Anted):
            table.toss(beat.amount, beat.seat, to_pot=True)
        elif isinstance(beat, events.Acted):
            table.toss(beat.paid, beat.seat, to_pot=True)
        elif isinstance(beat, events.Won):
            for seat, amount in beat.shares:
                table.toss(amount, seat, to_pot=False)
        table.show_scene()
        self._sound(beat)
        self.changed.emit()

    def _follow(self, beat: Beat) -> None:
        table = self._table
        table.scene.follow(beat)
        table.scene.to_act = None
        if not table.scene.before_draw:
            table.marked = ()
        if isinstance(beat, events.Began):
            table.log.clear()
        names = {seat: each.name for seat, each in self._sitting.evening.opponents.items()}
        names[HUMAN] = table.faces[HUMAN].name
        if line := log_line(beat, {seat: in_a_sentence(name) for seat, name in names.items()}):
            table.log.appendPlainText(line)

    def _sound(self, beat: Beat) -> None:
        evening = self._sitting.evening
        if sound := cue(beat, self._table.scene, evening):
            voice = evening.opponents[sound.seat].name if sound.seat else ""
            self._host.speaker.play(sound.sound, voice)

    def _pause(self, seconds: float) -> None:
        general = self._host.settings.get(GENERAL)
        speed = general.speed_in if self._table.scene.seats[HUMAN].live else general.speed_out
        slowness = 0.74 ** (speed - 4)
        self._table.tempo = min(max(slowness, 0.5), 1.4)
        self._timer.start(round(seconds * slowness * 1000))
