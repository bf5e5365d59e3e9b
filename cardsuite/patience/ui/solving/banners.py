"""The solver's banners: the question about aid, Review and Show Me."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QWidget

from cardsuite.core.errors import sentence
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import DRAW, Move
from cardsuite.patience.rules.notation import as_phrase
from cardsuite.patience.session.session import Session
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.client import SolverClient
from cardsuite.patience.solver.turning_point import TurningPoint
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.patience.ui.hints import Hints
from cardsuite.patience.ui.status import Status
from cardsuite.table.banner import Banner, Offers

_WINNABLE, _LOST, _UNDECIDED = QColor("#4cc38a"), QColor("#f0695a"), QColor("#8b8d88")
_END = 12
PACE = 650
"""Milliseconds from one move to the next; a draw takes half as long."""


class SolvedGame(Protocol):
    """The view, as far as the solver's actions need it."""

    session: Session
    board: PlayArea
    status: Status
    hints: Hints

    def play(self, *moves: Move, by_solver: bool = False) -> None: ...

    def go_back(self, steps: int) -> None: ...

    def show_again(self) -> None: ...

    def new_deal(self) -> None: ...

    def update_clock(self) -> None: ...


class SolverBanner(Banner):
    """It takes the place of any other panel, and Esc closes it."""

    def __init__(
        self, game: SolvedGame, text: str, offers: Offers, above: QWidget | None = None
    ) -> None:
        game.board.show_panel(None)
        super().__init__(game.board, text, offers, above)
        self._game, self._board = game, game.board

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._game.show_again()
        else:
            self._other_key(event)

    def _other_key(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)


class AidQuestion(SolverBanner):
    """Asks the player before the solver's help makes a win an aided one."""

    def __init__(self, game: SolvedGame, agree: Callable[[], None]) -> None:
        text = tr("This counts as aid: a win will lengthen no streak and set no record.")
        super().__init__(game, text, {tr("Ask the Solver"): agree, tr("Cancel"): game.show_again})
        for button in self.buttons.values():
            button.setAutoDefault(True)  # Enter then presses the one that has the focus.
        self.buttons[tr("Ask the Solver")].setFocus()

    def dismiss(self) -> None:
        self._board.open_up()
        super().dismiss()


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
            painter.setPen(QPen(_UNDECIDED, 3, Qt.PenStyle.DotLine))
            painter.drawLine(at(0), at(self.maximum()))
            if lost is not None:
                painter.setPen(QPen(_LOST, 3))
                painter.drawLine(at(max(lost - self._point.certain, 0)), at(self.maximum()))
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

        self.timeline = Timeline(game.session.history.done, point)
        offers = {tr("Play from Here"): play_from_here, tr("Show Me"): show_from_here}
        super().__init__(game, "", offers | {tr("Close"): game.show_again}, self.timeline)
        self._client, self._history, self._point = client, game.session.history, point
        self.label.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        game.board.let_go()
        game.board.locked = True
        self.timeline.setValue(point.last_winnable or 0)
        self.timeline.valueChanged.connect(self._show)
        self.timeline.setFocus()
        self.fit(game.board)
        self._show()

    def dismiss(self) -> None:
        self._board.locked = False
        self._board.open_up()
        self._game.status.count_moves(None)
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
        made = self._moves_to(step)
        self._game.status.count_moves(made)
        if self._board.options.verdict:
            self._game.status.show_verdict(
                "" if self._board.position.won else self._point.verdict_at(step)
            )
        if step == last and step < history.done:
            self._explain(step, made + 1)
        else:
            self.say(self._state_at(step, made))

    def _moves_to(self, step: int) -> int:
        return sum(map(len, self._history.steps[:step]))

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
            state = tr("At the deal the game could still be won.")
        unlost = last == self._history.done
        return " ".join((state, tr("No move has lost it."))) if unlost else state

    def _explain(self, step: int, number: int) -> None:
        position, move = self._history.positions[step], self._history.steps[step][0]
        deed, lost = as_phrase(position, move), self._point.first_lost
        if self._point.certain:
            text = tr("Move {number}, {deed}, lost the game.", number=number, deed=deed)
        elif lost is None:
            doubt = tr("After move {number}, {deed}, no win was found, though there may be one.")
            text = doubt.format(number=number, deed=deed)
        else:
            doubt = tr(
                "Move {number}, {deed}, may have lost the game. By move {later} it was lost."
            )
            text = doubt.format(number=number, deed=deed, later=self._moves_to(lost))

        def add_remedy(solution: Solution) -> None:
            on_show = self.isVisible() and self.timeline.value() == step
            if on_show and solution.moves and solution.moves[0] != move:
                remedy = as_phrase(position, solution.moves[0])
                self.say(f"{text} " + sentence(tr("{deed} would have won", deed=remedy)))
                self._board.highlight.move(solution.moves[0])

        self.say(text)
        self._client.solve(position, add_remedy, short=True)


class ShowMe(SolverBanner):
    """Makes the solver's moves one at a time, for as long as it is on show."""

    def __init__(
        self, game: SolvedGame, client: SolverClient, no_win: Callable[[Solution], None]
    ) -> None:
        offers = {tr("Take Over"): game.show_again, tr("Pause"): self._toggle}
        super().__init__(game, "", offers | {tr("Step"): self._step})
        self.moving = False
        """True while the change to the game is its own."""
        self._client, self._no_win = client, no_win
        self._paused = self._asking = self._wanted = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        game.board.touched.connect(game.show_again)
        self.label.setText(_to_go(100))  # The banner keeps the width of its longest text.
        self.fit(game.board)
        self.say(tr("Showing a way to win."))
        self.setFocus()
        self._timer.start(PACE)

    def dismiss(self) -> None:
        self._timer.stop()
        self._board.touched.disconnect(self._game.show_again)
        super().dismiss()

    def _other_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle()
        elif event.key() == Qt.Key.Key_Right:
            self._step()

    def _toggle(self) -> None:
        self._pause(not self._paused)
        if not self._paused:
            self._move()

    def _step(self) -> None:
        self._pause(True)
        self._move()

    def _pause(self, paused: bool) -> None:
        self._paused, self._wanted = paused, False
        self._timer.stop()
        self.buttons[tr("Pause")].setText(tr("Go On") if paused else tr("Pause"))

    def _move(self) -> None:
        self._wanted = True
        if not self._asking:
            self._asking = True
            self._client.solve(self._board.position, self._make, short=True)

    def _make(self, solution: Solution) -> None:
        self._asking = False
        if self.isHidden() or not self._wanted:
            return
        if not solution.moves:
            self._no_win(solution)
            return
        move, *rest = solution.moves
        self.label.setText(_to_go(len(rest)))
        if not self._paused:
            self._timer.start(PACE // 2 if move == DRAW else PACE)
        self.moving = True
        self._game.play(move, by_solver=True)
        if self._board.unturned:
            self._board.unturned.clear()
            self._board.settle()
        self.moving = False


def _to_go(moves: int) -> str:
    return trn(
        "{count} move to go. It is a win only if you take over.",
        "{count} moves to go. It is a win only if you take over.",
        moves,
    )
