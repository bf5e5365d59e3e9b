"""The status bar: a remark, the verdict, the moves, the clock and the deal's number."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from cardsuite.core.language import tr, trn
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import clock_time
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import plain_label

_REMARK_LASTS = 6000
_SPACING = 6
_VERDICTS = {
    "": "",
    "solving": tr("Solving…"),
    "winnable": tr("✓ Can be won"),
    "unwinnable": tr("✗ Cannot be won"),
    "unknown": tr("? Undecided"),
    "failed": tr("! Solver failed"),
}


class Status(QObject):
    """Owns the widgets that the window shows in its status bar."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.remark, self.moves, self.clock = plain_label(), plain_label(), plain_label()
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.deal = QToolButton()
        self.deal.setToolTip(tr("Copy the deal’s number"))
        self.deal.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.deal.clicked.connect(self.copy_number)
        self.verdict = plain_label()
        self.widgets = (self.remark, self.verdict, self.moves, self.clock, self.deal)
        self._moves_on_show: int | None = None
        self._giving_way: list[QWidget] = []
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.refresh)
        self._lasting = ""
        self._forget = QTimer(self, singleShot=True, interval=_REMARK_LASTS)
        self._forget.timeout.connect(lambda: self.say(self._lasting, lasting=True))
        self.refresh()

    def say(self, text: str, *, lasting: bool = False) -> None:
        """A remark passes, and a lasting one then returns. With none, the house rules show."""
        if lasting or not text:
            self._lasting = text
        rules = self._session.game.house_rules
        in_force = " · ".join(rules[id].label for id in self._session.attempt.house_rules)
        self.remark.setText(text or in_force)
        self._make_room_for(text)
        announce(self.remark, text)
        if text and not lasting:
            self._forget.start()
        else:
            self._forget.stop()

    def show_verdict(self, verdict: str, explanation: str = "") -> None:
        self.verdict.setText(_VERDICTS[verdict])
        if explanation:
            from html import escape

            explanation = f"<qt>{escape(explanation)}</qt>"
        self.verdict.setToolTip(explanation)

    def count_moves(self, moves: int | None) -> None:
        """Give the moves of an earlier position that is on show, or with None the game's own."""
        self._moves_on_show = moves
        self.refresh()

    def copy_number(self) -> None:
        QGuiApplication.clipboard().setText(str(self._session.attempt.number))
        self.say(tr("The deal’s number is copied."))

    def refresh(self) -> None:
        moves, milliseconds = self._session.history.moves, self._session.milliseconds
        moves = moves if self._moves_on_show is None else self._moves_on_show
        self.moves.setText(trn("{count} move", "{count} moves", moves))
        self.clock.setText(clock_time(milliseconds // 1000))
        self.deal.setText(tr("Deal {number}", number=self._session.attempt.number))
        if self._session.clock_running:
            self._tick.start(1001 - milliseconds % 1000)

    def stop(self) -> None:
        self._tick.stop()
        self._forget.stop()

    def _make_room_for(self, text: str) -> None:
        """In a narrow window the figures give way to a remark that would be cut short."""
        while self._giving_way:
            self._giving_way.pop().show()
        if not (text and self.remark.isVisible() and (bar := self.remark.parentWidget())):
            return
        # The bar keeps its height, since resizing the table would end a drag.
        self.remark.setMinimumHeight(self.deal.sizeHint().height())
        lack = sum(each.sizeHint().width() + _SPACING for each in self.widgets) - bar.width()
        for figure in (self.deal, self.clock, self.moves):
            if lack > 0:
                lack -= figure.sizeHint().width() + _SPACING
                figure.hide()
                self._giving_way.append(figure)
