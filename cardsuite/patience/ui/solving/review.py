"""Review: a timeline of the game, with the move that lost it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QWidget

from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.patience.rules.moves import Move, legal_moves
from cardsuite.patience.rules.notation import as_phrase
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.client import SolverClient
from cardsuite.patience.solver.turning_point import TurningPoint
from cardsuite.patience.ui.solving.banners import SolvedGame, SolverBanner

_WINNABLE, _LOST, _UNDECIDED = QColor("#4cc38a"), QColor("#f0695a"), QColor("#8b8d88")
_END = 12


class Timeline(QSlider):
    """Thick while the game could be won, dotted while that is undecided, and thin once it is lost.

    A cross marks the first step that is proved lost.
    """

    def __init__(self, steps: int, point: TurningPoint) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._point = point
        self.setRange(0, steps)
        self.setFixedHeight(28)
        self.setAccessibleName(tr("The game’s moves"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _END) / (self.width() - 2 * _END)
        self.setValue(round(share * self.maximum()))

    mousePressEvent = mouseMoveEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        def at(step: float) -> QPointF:
            across = step / max(self.maximum(), 1) * (self.width() - 2 * _END)
            return QPointF(_END + across, self.height() / 2)

        last, lost = self._point
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(_UNDECIDED, 2, Qt.PenStyle.DotLine))
            painter.drawLine(at(0), at(self.maximum()))
            if lost is not None:
                painter.setPen(QPen(_LOST, 3))
                painter.drawLine(at(max(lost - self._point.certain, 0)), at(self.maximum()))
            if last is not None:
                painter.setPen(QPen(_WINNABLE, 8, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(at(0), at(last))
            painter.setPen(QPen(QColor(18, 22, 26), 1))
            for step in range(1, (last or 0) if self.maximum() * 5 < self.width() else 0):
                painter.drawLine(at(step) - QPointF(0, 4), at(step) + QPointF(0, 4))
            painter.setPen(QPen(QColor("white"), 2))
            painter.drawRoundedRect(
                QRectF(at(self.value()) - QPointF(4, 11), at(self.value()) + QPointF(4, 11)), 4, 4
            )
            if lost:
                painter.setPen(QPen(_LOST, 3.5, c=Qt.PenCapStyle.RoundCap))
                for arm in (QPointF(6, 6), QPointF(6, -6)):
                    painter.drawLine(at(lost) - arm, at(lost) + arm)


class Review(SolverBanner):
    """While it is up the table shows old positions, and the game itself is not touched."""

    def __init__(
        self,
        game: SolvedGame,
        client: SolverClient,
        point: TurningPoint,
        show_me: Callable[[], None],
    ) -> None:
        def play_from_here() -> None:
            game.go_back(self.timeline.value())

        def show_from_here() -> None:
            play_from_here()
            show_me()

        self._client, self._history, self._point = client, game.session.history, point
        self.timeline = Timeline(game.session.history.done, point)
        offers = {tr("Play from Here"): play_from_here, tr("Show Me"): show_from_here}
        super().__init__(game, "", offers | {tr("Close"): game.show_again}, self.timeline)
        game.board.let_go()
        game.board.locked = True
        self.timeline.setValue(point.last_winnable or 0)
        self.timeline.valueChanged.connect(self._show)
        self.timeline.setFocus()
        self.fit(game.board)
        self._show()

    def fit(self, parent: QWidget) -> None:
        """There is room for the longest text, so that the timeline stays under the pointer."""
        super().fit(parent)
        step, metrics, texts = self._point.last_winnable, self.label.fontMetrics(), ["\n"]
        if step is not None and step < self._history.done:
            texts += (self._blame(step, m) for m in legal_moves(self._history.positions[step]))
        room, wrapped = self.label.contentsRect(), Qt.TextFlag.TextWordWrap
        heights = (metrics.boundingRect(room, wrapped, text).height() for text in texts)
        self.label.setMinimumHeight(max(heights))
        super().fit(parent)

    def dismiss(self) -> None:
        self._board.locked = False
        self._board.open_up()
        self._game.status.show_figures()
        super().dismiss()

    def _other_key(self, event: QKeyEvent) -> None:
        self.timeline.keyPressEvent(event)

    def _show(self) -> None:
        step, last, history = self.timeline.value(), self._point.last_winnable, self._history
        self._board.highlight.stop()
        waiting = set(self._board.unturned)
        self._board.show_position(history.positions[step])
        self._board.unturned = waiting
        self.buttons[tr("Show Me")].setEnabled(
            last is not None and step <= last and not self._board.position.won
        )
        self._game.status.show_figures(step)
        if self._board.options.verdict:
            self._game.status.show_verdict(
                "" if self._board.position.won else self._point.verdict_at(step)
            )
        if step == last and step < history.done:
            self._explain(step)
        else:
            self.say(self._state_at(step, history.moves_in(step)))

    def _state_at(self, step: int, made: int) -> str:
        last, verdict = self._point.last_winnable, self._point.verdict_at(step)
        if last is None and self._point.certain:
            return tr("This deal could never be won.")
        if self._board.position.won:
            return tr("After move {number} the game was won.", number=made)
        if verdict == "unwinnable":
            return tr("After move {number} the game was lost.", number=made)
        if verdict == "unknown" and made:
            return tr("After move {number} no win was found, though there may be one.", number=made)
        if verdict == "unknown":
            return tr("No win was found for this deal, though there may be one.")
        if made:
            state = tr("After move {number} the game could still be won.", number=made)
        else:
            state = tr("At the start the game could be won.")
        unlost = last == self._history.done
        return " ".join((state, tr("No move has lost it."))) if unlost else state

    def _explain(self, step: int) -> None:
        def add_remedy(solution: Solution) -> None:
            on_show = self.isVisible() and self.timeline.value() == step
            if on_show and solution.moves and solution.moves[0] != self._history.steps[step][0]:
                self.say(self._blame(step, solution.moves[0]))
                self._board.highlight.move(solution.moves[0])

        self.say(self._blame(step))
        self._client.solve(self._history.positions[step], add_remedy, short=True)

    def _blame(self, step: int, remedy: Move | None = None) -> str:
        """What is known of the move after the last winnable position."""
        position, lost = self._history.positions[step], self._point.first_lost
        deed = as_phrase(position, self._history.steps[step][0])
        if self._point.certain:
            text = tr("Move {number}, {deed}, lost the game.")
        elif lost is None:
            text = tr("After move {number}, {deed}, no win was found, though there may be one.")
        else:
            text = tr("Move {number}, {deed}, may have lost the game. By move {later} it was lost.")
        number, later = self._history.moves_in(step) + 1, self._history.moves_in(lost or 0)
        text = text.format(number=number, deed=deed, later=later)
        if not remedy:
            return text
        # With two packs, or two gaps, different moves can have the same words.
        if (better := as_phrase(position, remedy)) == deed:
            better = tr("the highlighted move")
        return f"{text} " + sentence(tr("{deed} would have won", deed=better))
