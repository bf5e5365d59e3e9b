"""The status bar: a remark, the verdict, the moves, the clock and the deal's number."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QToolButton

from cardsuite.patience.sitting import Sitting
from cardsuite.patience.statistics import clock_time
from cardsuite.table.labels import plain_label

_REMARK_LASTS = 6000


class Status(QObject):
    def __init__(self, parent: QObject, sitting: Sitting) -> None:
        super().__init__(parent)
        self._sitting = sitting
        self.remark, self.moves, self.clock = plain_label(), plain_label(), plain_label()
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.deal = QToolButton()
        self.deal.setToolTip("Copy the deal’s number")
        self.deal.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.deal.clicked.connect(self.copy_number)
        self.verdict = plain_label()
        self.widgets = (self.remark, self.verdict, self.moves, self.clock, self.deal)
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.refresh)
        self._forget = QTimer(self, singleShot=True, interval=_REMARK_LASTS)
        self._forget.timeout.connect(lambda: self.say(""))
        self.refresh()

    def say(self, text: str, *, lasting: bool = False) -> None:
        """A remark passes, unless it is to last until the next. Without one, house rules show."""
        rules = self._sitting.game.house_rules
        in_force = " · ".join(rules[id].label for id in self._sitting.attempt.house_rules)
        self.remark.setText(text or in_force)
        if text and not lasting:
            self._forget.start()
        else:
            self._forget.stop()

    def copy_number(self) -> None:
        QGuiApplication.clipboard().setText(str(self._sitting.attempt.number))
        self.say("The deal’s number is copied.")

    def refresh(self) -> None:
        moves, milliseconds = self._sitting.history.moves, self._sitting.milliseconds
        self.moves.setText(f"{moves} move{'s' * (moves != 1)}")
        self.clock.setText(clock_time(milliseconds // 1000))
        self.deal.setText(f"Deal {self._sitting.attempt.number}")
        if self._sitting.clock_running:
            self._tick.start(1001 - milliseconds % 1000)

    def stop(self) -> None:
        self._tick.stop()
        self._forget.stop()
