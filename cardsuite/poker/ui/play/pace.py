"""How fast the table plays, and dealing the next hand by itself."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.play.bet_sizer import Slider
from cardsuite.poker.ui.play.buttons import BarButton, Choice
from cardsuite.poker.ui.play.local_playback import LocalPlayback
from cardsuite.poker.ui.scene.pauses import reading_time
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import plain_label

_LOOK_AGAIN = 200
"""Milliseconds between looks at whatever holds the deal up."""


class PaceControl(QWidget):
    """A slider for both speeds of the options, and the Pause that holds the next deal back."""

    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.paused = False
        self._settings = settings
        self.label, self.slider = plain_label(), Slider(self, tr("Pace"))
        self.label.setParent(self)
        self.pause = BarButton(self)
        self.slider.setRange(1, 10)
        self.slider.setPageStep(1)
        self.slider.setValue(settings.get(GENERAL).speed_in)
        self.slider.valueChanged.connect(self._set_speed)

    def follow(self, *, can_pause: bool) -> None:
        general = self._settings.get(GENERAL)
        self.slider.setValue(general.speed_in)
        self.slider.setToolTip(tr("Slower (-) or faster (+)") if general.tooltips else "")
        self.label.setText(tr("Pace {speed}", speed=general.speed_in))
        tip = tr("Wait for Deal after this hand (Ctrl+P)")
        pause = Choice(tr("Pause"), self.toggle_pause, tr("Keys"), tip, chosen=self.paused)
        self.pause.offer(pause if can_pause else None, general.tooltips)

    def step(self, way: int) -> None:
        self.slider.setValue(self.slider.value() + way)
        announce(self, self.label.text())

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        announce(self, tr("The next hand waits for Deal.") if self.paused else tr("Play goes on."))
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On one line if it is wide, or else with the slider underneath."""
        width, height = self.width(), self.height()
        if width > 5 * height:
            label, pause = round(width * 0.3), round(width * 0.26)
            self.label.setGeometry(0, 0, label, height)
            self.slider.setGeometry(label, 0, width - label - pause - 8, height)
            self.pause.setGeometry(width - pause, 0, pause, height - 2)
        else:
            top, label = round(height * 0.56), round(width * 0.54)
            self.label.setGeometry(0, 0, label, top)
            self.pause.setGeometry(label, 0, width - label, top)
            self.slider.setGeometry(0, top, width, height - top)

    def _set_speed(self, speed: int) -> None:
        """The speed once out of the hand keeps its lead, and gets it back after meeting the top."""
        general, usual, top = self._settings.get(GENERAL), GENERAL.defaults, self.slider.maximum()
        if speed == general.speed_in:
            return
        lead = general.speed_out - general.speed_in
        if general.speed_out == top:
            lead = max(lead, usual.speed_out - usual.speed_in)
        self._settings.change(GENERAL, speed_in=speed, speed_out=min(max(speed + lead, 1), top))
        self.changed.emit()


class AutoDeal(QObject):
    """It calls `deal` once the player has had time to read how a hand has ended.

    It never buys in or names the game, and the time starts again while another window is in use.
    """

    def __init__(self, view: QWidget, playback: LocalPlayback, deal: Callable[[], None]) -> None:
        super().__init__(view)
        self.has_played = False
        """Whether a hand has been under way since the player sat down. The first waits for Deal."""
        self._view, self._playback, self._deal = view, playback, deal
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._time_is_up)
        self._watch = QTimer(self, interval=_LOOK_AGAIN)
        self._watch.timeout.connect(self._start_over_if_held_up)

    def follow(self, scene: Scene, *, wanted: bool) -> None:
        playback, status = self._playback, self._playback.status
        self.has_played |= status.in_hand
        over = playback.idle and not (status.in_hand or status.finished or playback.watching)
        ready = status.seats[scene.player].seated and status.chooser != scene.player
        if not (wanted and self.has_played and over and ready):
            self.stop()
        elif not self.timer.isActive():
            self.timer.start(round(reading_time(scene, playback.slowness) * 1000))
            self._watch.start()

    def stop(self) -> None:
        self.timer.stop()
        self._watch.stop()

    def _start_over_if_held_up(self) -> bool:
        """By a dialog, Review, a menu or the manual, or by the window being out of sight."""
        window, windows = self._view.window(), QApplication.topLevelWidgets()
        held_up = (
            any(isinstance(each, QDialog | QMenu) and each.isVisible() for each in windows)
            or QApplication.activeWindow() not in (window, None)
            or window.isMinimized()
        )
        if held_up:
            self.timer.start()
        return held_up

    def _time_is_up(self) -> None:
        if not self._start_over_if_held_up():
            self.stop()
            self._deal()
