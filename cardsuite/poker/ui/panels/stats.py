"""The Stats panel."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QTabWidget, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.ranking import kind_of
from cardsuite.poker.session.events import Status
from cardsuite.poker.ui.panels.frame import Panel
from cardsuite.table.drawing import Align
from cardsuite.table.text_views import FigureTable

_COLOURS = ("#d99a00", "#3b82e6", "#e0533d", "#2ba36b", "#a368e0", "#1fa9bd", "#d9589c", "#8a8f3a")


class StatsPanel(Panel):
    """Each player's record in this game, and the cash graph."""

    def __init__(self) -> None:
        super().__init__("stats", tr("Stats"), lines=16)
        counts = tr("Played"), tr("Won"), tr("Folded"), tr("Show-\ndowns"), tr("Largest\npot")
        self.table = FigureTable((tr("Player"), tr("Cash"), *counts, tr("Best hand")))
        self.graph, self.tabs = CashGraph(), QTabWidget()
        self.tabs.addTab(self.table, tr("&Players"))
        self.tabs.addTab(self.graph, tr("&Cash"))
        self.body.addWidget(self.tabs)
        self._known: object = None

    def follow(self, status: Status, names: Mapping[int, str], player: int) -> None:
        if (known := (status.seats, status.graph, names)) == self._known:
            return
        self._known = known
        rows = []
        for seat, each in status.seats.items():
            stats = each.stats
            counts = stats.played, stats.won, stats.folded, stats.showdowns, stats.largest_pot
            best = kind_of(stats.best_hand).in_words if stats.best_hand else "–"
            rows.append((names[seat], figure(each.cash), *map(figure, counts), best))
        self.table.fill(rows, bold={list(status.seats).index(player)})
        self.graph.follow(status, names, player)


class CashGraph(QWidget):
    """Everyone's cash over the latest hands."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[int, list[int]] = {}
        self._names: Mapping[int, str] = {}
        self._start = self._first_hand = self._player = 0
        self.setAccessibleName(tr("Cash graph"))

    def follow(self, status: Status, names: Mapping[int, str], player: int) -> None:
        lines = zip(status.seats, zip(*status.graph, strict=True), strict=True)
        self.lines = {seat: list(line) for seat, line in lines if max(line) >= status.least_cash}
        self._names, self._start, self._player = names, status.stack, player
        self._first_hand = status.finished_hands - len(status.graph) + 1
        self.update()

    def scale(self) -> range:
        """Round figures that take in every line, and the starting cash."""
        figures = [self._start, *(cash for line in self.lines.values() for cash in line)]
        low, high = min(figures), max(figures)
        steps = (digit * 10**power for power in range(1, 17) for digit in (1, 2, 5))
        step = next(each for each in steps if each * 5 >= high - low)
        return range((low - 1) // step * step, (high // step + 2) * step, step)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.lines:
            return
        metrics, colours, marks = self.fontMetrics(), self.palette(), self.scale()
        line_height, hands = metrics.height(), max(len(next(iter(self.lines.values()))) - 1, 1)
        left = metrics.horizontalAdvance(figure(marks[-1])) + 20
        right = max(metrics.horizontalAdvance(self._names[seat]) for seat in self.lines) + 16
        plot = QRectF(self.rect()).adjusted(left, line_height, -right, -line_height * 2)

        def at(hand: float, cash: float) -> QPointF:
            up = (cash - marks[0]) / (marks[-1] - marks[0])
            across = hand / hands
            return QPointF(plot.x() + across * plot.width(), plot.bottom() - up * plot.height())

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cash in marks:
                painter.setPen(QPen(colours.mid(), 0.7))
                painter.drawLine(at(0, cash), at(hands, cash))
                painter.setPen(colours.placeholderText().color())
                label = QRectF(0, at(0, cash).y() - line_height / 2, left - 6, line_height)
                painter.drawText(label, Align.AlignRight, figure(cash))
            under = QRectF(plot.x(), plot.bottom() + 6, plot.width(), line_height)
            painter.drawText(under, Align.AlignLeft, tr("Hand {number:,}", number=self._first_hand))
            painter.drawText(under, Align.AlignRight, figure(self._first_hand + hands))
            painter.setPen(QPen(colours.placeholderText(), 1, Qt.PenStyle.DashLine))
            painter.drawLine(at(0, self._start), at(hands, self._start))
            free, to_name = 0.0, len(self.lines)
            for seat, line in sorted(self.lines.items(), key=lambda each: -each[1][-1]):
                painter.setPen(QPen(QColor(_COLOURS[seat]), 3 if seat == self._player else 1.7))
                painter.drawPolyline([at(hand, cash) for hand, cash in enumerate(line)])
                # Each name stands by its line's end, pushed aside if another is in the way.
                wanted = max(at(hands, line[-1]).y() - line_height / 2, free)
                top = min(wanted, self.height() - to_name * line_height)
                label = QRectF(plot.right() + 6, top, right, line_height)
                painter.drawText(label, self._names[seat])
                free, to_name = top + line_height, to_name - 1
