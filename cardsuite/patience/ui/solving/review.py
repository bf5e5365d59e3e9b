"""A timeline of the game's moves, which marks the one that lost it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.patience.rules.notation import as_phrase
from cardsuite.patience.session.session import Session
from cardsuite.patience.solver.client import SolverClient
from cardsuite.patience.solver.solutions import Solution, TurningPoint, Verdict
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.patience.ui.status import Status
from cardsuite.table.banner import Banner

_WINNABLE, _LOST, _UNDECIDED = QColor("#4cc38a"), QColor("#f0695a"), QColor("#8b8d88")
_END = 12


class Timeline(QSlider):
    """Thick while the game could be won, then thin, with a cross on the step between."""

    def __init__(self, steps: int, point: TurningPoint) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._point = point
        self.setRange(0, steps)
        self.setFixedHeight(28)
        self.setAccessibleName(tr("The game’s moves"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _END) / (self.width() - 2 * _END)
        self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        def at(step: float) -> QPointF:
            across = step / max(self.maximum(), 1) * (self.width() - 2 * _END)
            return QPointF(_END + across, self.height() / 2)

        last, lost = self._point.last_winnable, _LOST if self._point.certain else _UNDECIDED
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(lost, 3))
            painter.drawLine(at(0), at(self.maximum()))
            if last is not None:
                painter.setPen(QPen(_WINNABLE, 8, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(at(0), at(last))
            painter.setPen(QPen(QColor(18, 22, 26), 1))
            for step in range(1, self.maximum() if self.maximum() * 5 < self.width() else 0):
                painter.drawLine(at(step) - QPointF(0, 4), at(step) + QPointF(0, 4))
            painter.setPen(QPen(QColor("white"), 2))
            painter.drawRoundedRect(
                QRectF(at(self.value()) - QPointF(4, 11), at(self.value()) + QPointF(4, 11)), 4, 4
            )
            if last is not None and last < self.maximum():
                painter.setPen(QPen(lost, 3.5, c=Qt.PenCapStyle.RoundCap))
                for arm in (QPointF(6, 6), QPointF(6, -6)):
                    painter.drawLine(at(last + 1) - arm, at(last + 1) + arm)


class Review(Banner):
    """While it is up the table shows old positions, and the game itself is not touched."""

    def __init__(
        self,
        board: PlayArea,
        status: Status,
        session: Session,
        point: TurningPoint,
        client: SolverClient,
        go_back: Callable[[int, bool], None],
        close: Callable[[], None],
    ) -> None:
        """`go_back` takes a step to play on from, and whether the solver is to show the way."""
        history = session.history
        self.timeline = Timeline(history.done, point)
        offers = {
            tr("Play from Here"): lambda: go_back(self.timeline.value(), False),
            tr("Show Me"): lambda: go_back(self.timeline.value(), True),
            tr("Close"): close,
        }
        super().__init__(board, "", offers, self.timeline)
        self._board, self._history, self._point = board, history, point
        self._client, self._close = client, close
        self._status, self._tells_verdict = status, session.options.verdict
        self.label.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        board.let_go()
        board.locked = True
        self.timeline.setValue(point.last_winnable or 0)
        self.timeline.valueChanged.connect(self._show)
        self.timeline.setFocus()
        self.fit(board)
        self._show()

    def dismiss(self) -> None:
        self._board.locked = False
        self._board.open_up()
        self._status.count_moves(None)
        super().dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            self.timeline.keyPressEvent(event)

    def _show(self) -> None:
        step, last, history = self.timeline.value(), self._point.last_winnable, self._history
        self._board.highlight.stop()
        waiting = set(self._board.unturned)
        self._board.show_moves([history.positions[step]])
        self._board.unturned = waiting
        self.buttons[tr("Show Me")].setEnabled(
            last is not None and step <= last and not self._board.position.won
        )
        made = sum(map(len, history.steps[:step]))
        self._status.count_moves(made)
        if self._tells_verdict:
            self._status.show_verdict("" if self._board.position.won else self._verdict_at(step))
        if step == last and step < history.done:
            self._explain(step, made + 1)
        else:
            self.say(self._state_at(step, made))

    def _verdict_at(self, step: int) -> Verdict:
        last, certain = self._point
        if last is not None and step <= last:
            return "winnable"
        known = map(self._client.cache.known, self._history.positions[: step + 1])
        lost = certain or any(each and each.verdict == "unwinnable" for each in known)
        return "unwinnable" if lost else "unknown"

    def _state_at(self, step: int, made: int) -> str:
        last, certain = self._point
        if last is None:
            never = tr("This deal could never be won.")
            return never if certain else tr("No win was found for this deal.")
        if self._board.position.won:
            return tr("After move {number} the game was won.", number=made)
        if self._verdict_at(step) == "unwinnable":
            return tr("After move {number} the game was lost.", number=made)
        if step > last:
            return tr("After move {number} no win was found.", number=made)
        if made:
            state = tr("After move {number} the game could still be won.", number=made)
        else:
            state = tr("At the deal the game could still be won.")
        return (
            " ".join((state, tr("No move has lost it."))) if last == self._history.done else state
        )

    def _explain(self, step: int, number: int) -> None:
        position = self._history.positions[step]
        deed = as_phrase(position, self._history.steps[step][0])
        if self._point.certain:
            text = tr("Move {number}, {deed}, lost the game.", number=number, deed=deed)
        else:
            text = tr("Move {number}, {deed}, may have lost the game.", number=number, deed=deed)

        def add_remedy(solution: Solution) -> None:
            if solution.moves and self.isVisible() and self.timeline.value() == step:
                remedy = as_phrase(position, solution.moves[0])
                self.say(f"{text} " + sentence(tr("{deed} would have won", deed=remedy)))
                self._board.highlight.move(solution.moves[0])

        self.say(text)
        self._client.solve(position, add_remedy, short=True)
