"""The status bar: a remark, the verdict, the score, the moves, the clock and the deal."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QToolButton

from cardsuite.core.language import tr, trn
from cardsuite.patience.rules import scores
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import clock_time
from cardsuite.patience.ui.words import KINDS, count_text, date_in_words, house_rules_in_words
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import plain_label

_REMARK_LASTS = 6000
_SPACING = 6
_SMALLEST = 10
_VERDICTS = {
    "": "",
    "solving": tr("Solving…"),
    "winnable": tr("✓ Can be won"),
    "unwinnable": tr("✗ Cannot be won"),
    "unknown": tr("? Solver unsure"),
    "failed": tr("! Solver failed"),
}


class Status(QObject):
    """Owns the widgets that the window shows in its status bar."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._view, self._session = parent, session
        self.remark, self.moves = plain_label(), plain_label()
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clock, self.deal = QToolButton(), QToolButton()
        for button, tip in ((self.clock, tr("Pause")), (self.deal, tr("Copy the deal number"))):
            button.setToolTip(tip)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.deal.clicked.connect(self.copy_number)
        self.verdict, self.score, self.kind = plain_label(), plain_label(), plain_label()
        self._figures = (self.deal, self.kind, self.moves, self.clock, self.score)
        """In the order in which they give way."""
        self.widgets = (
            *(self.remark, self.verdict, self.score, self.moves, self.clock, self.kind, self.deal),
        )
        self._said = ""
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.refresh)
        self._lasting = ""
        self._forget = QTimer(self, singleShot=True, interval=_REMARK_LASTS)
        self._forget.timeout.connect(lambda: self.say(self._lasting, lasting=True))
        self.show_figures()
        parent.installEventFilter(self)

    def say(self, text: str, *, lasting: bool = False) -> None:
        """A remark passes, and a lasting one then returns. With none, the house rules show."""
        if lasting or not text:
            self._lasting = text
        self.remark.setText(text)
        self._said = text
        self._make_room()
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
        self._make_room()

    def show_figures(self, steps: int | None = None) -> None:
        """Tell of the position after so many steps, or else of the game as it stands."""
        history, attempt = self._session.history, self._session.attempt
        done = history.done if steps is None else steps
        self.moves.setText(trn("{count} move", "{count} moves", history.moves_in(done)))
        self.score.setText(self._score_in_words(done))
        kind = KINDS[attempt.grade] if attempt.grade else ""
        if attempt.day:
            kind = tr("Daily: {day}", day=date_in_words(attempt.day, short=True))
        self.kind.setText(kind if attempt.counts else tr("Not counted"))
        self.deal.setText(tr("Deal {number}", number=attempt.number))
        self.refresh()
        self._make_room()

    def copy_number(self) -> None:
        QGuiApplication.clipboard().setText(str(self._session.attempt.number))
        self.say(tr("Deal number copied."))

    def refresh(self) -> None:
        """Show the time."""
        milliseconds = self._session.milliseconds
        shown = self._session.options.show_clock
        self.clock.setText(clock_time(milliseconds // 1000) if shown else "")
        self.clock.setAccessibleName(f"{tr('Time')} {self.clock.text()}")
        if shown and self._session.clock_running:
            self._tick.start(1001 - milliseconds % 1000)

    def stop(self) -> None:
        self._tick.stop()
        self._forget.stop()
        self._view.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._make_room()
        return False

    def _score_in_words(self, done: int) -> str:
        session = self._session
        score = scores.score(session.history, done) if session.options.show_score else None
        if score is None:
            return ""
        if session.position.rules.score not in scores.BUY_IN:
            return tr("Score {score}", score=count_text(score))
        bank = session.statistics().bank(session.attempt.house_rules)
        return tr("Score {score} · Bank {bank}", score=count_text(score), bank=count_text(bank))

    def _make_room(self) -> None:
        """In a narrow window the figures give way, to a remark or else to each other."""
        if not self.remark.parentWidget():
            return
        # The bar keeps its height, since resizing the table would end a drag.
        self.remark.setMinimumHeight(self.deal.sizeHint().height())
        wanted = [each for each in self._figures if each.text()]
        needed = sum(each.sizeHint().width() + _SPACING for each in (self.verdict, *wanted))
        if self._said:
            needed += self.moves.fontMetrics().horizontalAdvance(self._said) + 4 * _SPACING
        while wanted and needed > self.remark.window().width():
            needed -= wanted.pop(0).sizeHint().width() + _SPACING
        for figure in self._figures:
            figure.setVisible(figure in wanted)
        in_force = house_rules_in_words(self._session.game, self._session.attempt.house_rules)
        others = sum(each.sizeHint().width() + _SPACING for each in (self.verdict, *wanted))
        self._write(self._said or in_force, self.remark.window().width() - others - 3 * _SPACING)

    def _write(self, text: str, room: int) -> None:
        """A remark that is too long is made smaller, and beyond that is cut."""
        font, wide = self.moves.font(), self.moves.fontMetrics().horizontalAdvance(text)
        if self._said and wide > room:
            font.setPixelSize(max(self.moves.fontInfo().pixelSize() * room // wide, _SMALLEST))
        self.remark.setFont(font)
        metrics = self.remark.fontMetrics()
        self.remark.setText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
