"""The hands that the Expert puts a rival on."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.layouts import column
from cardsuite.poker.ui.panels.figure_rows import FigureRows
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import styled_label
from cardsuite.workers.jobs import Job, Worker

if TYPE_CHECKING:
    from cardsuite.poker.advice.ranges import RangeSummary

_RANKS = "AKQJT98765432"
_LARGEST_CELL, _LEAST_NAMED_CELL = 27, 22
_LIKELY = QColor("#1d7a4f")


class StartGrid(QWidget):
    """Hold'em's 169 starting hands. Where cells are too small for names, the edges have them."""

    def __init__(self) -> None:
        super().__init__()
        self.cells: Sequence[Sequence[float]] = ()
        self.setAccessibleName(tr("How likely each starting hand is"))

    def show_cells(self, cells: Sequence[Sequence[float]]) -> None:
        self.cells = cells
        self.setVisible(bool(cells))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(min(self.width(), len(_RANKS) * _LARGEST_CELL))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, font, palette = QPainter(self), self.font(), self.palette()
        edge = int(self.height() < len(_RANKS) * _LEAST_NAMED_CELL)
        size = self.height() // (len(_RANKS) + edge)
        left = (self.width() - size * (len(_RANKS) + edge)) // 2
        font.setPixelSize(max(round(size * (0.72 if edge else 0.41)), 1))
        painter.setFont(font)

        def box(row: int, place: int) -> QRectF:
            return QRectF(left + (place + edge) * size, (row + edge) * size, size - 1, size - 1)

        painter.setPen(palette.text().color())
        for place, rank in enumerate(_RANKS if edge else ""):
            painter.drawText(box(-1, place), Qt.AlignmentFlag.AlignCenter, rank)
            painter.drawText(box(place, -1), Qt.AlignmentFlag.AlignCenter, rank)
        for row, place in product(range(len(self.cells)), repeat=2):
            shade, likely = QColor(_LIKELY), self.cells[row][place]
            shade.setAlphaF(likely)
            painter.fillRect(box(row, place), palette.base())
            painter.fillRect(box(row, place), shade)
            ink = palette.text() if likely > 0.1 else palette.placeholderText()
            painter.setPen(QColor("white") if likely > 0.75 else ink.color())
            if not edge or row == place:
                name = _start_name(row, place)[: 1 if edge else 3]
                painter.drawText(box(row, place), Qt.AlignmentFlag.AlignCenter, name)


def _start_name(row: int, place: int) -> str:
    suits = "s" if row < place else "o" if row > place else ""
    return _RANKS[min(row, place)] + _RANKS[max(row, place)] + suits


class RangeView(QWidget):
    """One rival at a time, at first the last who bet, or else the last who acted."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._view: SeatView | None = None
        self._job: Job | None = None
        self._ranges: Mapping[int, RangeSummary] = {}
        self.rival = QComboBox()
        self.rival.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rival.setAccessibleName(tr("Whose hand"))
        policies = QComboBox.SizeAdjustPolicy
        self.rival.setSizeAdjustPolicy(policies.AdjustToMinimumContentsLengthWithIcon)
        self.breakdowns = FigureRows(), FigureRows()
        self.grid, self.note = StartGrid(), styled_label("", "muted", wrap=True)
        self.setLayout(whole := column(self.rival, self.grid, *self.breakdowns, self.note))
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(4)
        self.rival.activated.connect(lambda: self._show_rival(read_out=True))

    def follow(self, view: SeatView, names: Mapping[int, str], read_out: bool) -> None:
        if view is self._view and (self._ranges or (self._job and not self._job.cancelled)):
            return
        if self._job:
            self._job.cancel()
        self._view, self._ranges = view, {}
        self.rival.clear()
        for seat in view.rivals:
            self.rival.addItem(names[seat], seat)
        for each in sorted(view.history, key=lambda each: each.action.verb in AGGRESSIVE):
            if each.seat in view.rivals:
                self.rival.setCurrentIndex(view.rivals.index(each.seat))
        self._show_rival(read_out=False)
        self._job = self._worker.run(partial(_summarise, view), partial(self._take, read_out))

    def _take(self, read_out: bool, ranges: Mapping[int, "RangeSummary"]) -> None:
        self._ranges = ranges
        self._show_rival(read_out)

    def _show_rival(self, read_out: bool) -> None:
        breakdowns, grid = self._ranges.get(self.rival.currentData(), ([], None))
        self.grid.show_cells(grid or ())
        said = [self.rival.currentText()]
        for rows, (title, shares) in zip(
            self.breakdowns, [*breakdowns, ("", []), ("", [])], strict=False
        ):
            lines = [(name, figure(share / 100, ".0%")) for name, share in shares]
            rows.fill((title or tr("Holds now"), tr("Chance")), lines)
            said += [title, *(": ".join(line) for line in lines)]
        note = tr("The Expert’s estimate, from the betting and this player’s habits.")
        if grid:
            note += " " + tr("Greener hands are likelier. Suited hands lie above the pairs.")
        self.note.setText(note if breakdowns else tr("Thinking…"))
        if read_out:
            announce(self, ". ".join(filter(None, said)))


def _summarise(view: SeatView) -> Mapping[int, "RangeSummary"]:
    from cardsuite.poker.advice.ranges import summarise_ranges

    return summarise_ranges(view)
