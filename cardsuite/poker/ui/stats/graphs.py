"""The graphs of the statistics: a player's winnings, and everyone's cash."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from cardsuite.core.language import figure, tr
from cardsuite.poker.session.events import Status
from cardsuite.poker.statistics.records import Record
from cardsuite.poker.statistics.wording import signed, unit
from cardsuite.poker.ui.stats.figures import Box
from cardsuite.table.drawing import CENTRE, LEFT, RIGHT

_SEAT_COLOURS = (
    *("#c98a00", "#3b82e6", "#e0533d", "#2ba36b", "#a368e0"),
    *("#1fa9bd", "#d9589c", "#8a8f3a", "#b5764a", "#7f8ca3"),
)
_WITHOUT_LUCK = "#4a8de8"
_MARGIN = 9


def round_figures(low: float, high: float, most: float) -> range:
    """Evenly spaced, in about `most` steps or fewer, from `low` or under to `high` or over."""
    steps = (digit * 10**power for power in range(62) for digit in (1, 2, 5))
    step = next(each for each in steps if each * max(most, 1) >= high - low)
    first = floor(low / step)
    return range(first * step, max(ceil(high / step), first + 1) * step + 1, step)


class _Plot(NamedTuple):
    """Where on a widget some hands and amounts lie."""

    rect: QRectF
    hands: range
    amounts: range

    def at(self, hand: float, amount: float) -> QPointF:
        rect, hands, amounts = self
        across = (hand - hands[0]) / max(hands[-1] - hands[0], 1)
        up = (amount - amounts[0]) / (amounts[-1] - amounts[0])
        return QPointF(rect.left() + across * rect.width(), rect.bottom() - up * rect.height())


class _Graph(Box):
    """Amounts over hands, with a scale for each, and a darker line at the amount of the start."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(self.fontMetrics().height() * 9)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.88)
            painter.setFont(font)
            self._paint(painter, QRectF(self.rect()).adjusted(_MARGIN, 6, -_MARGIN, -4))

    def _paint(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError

    def _paint_scales(
        self, painter: QPainter, room: QRectF, hands: range, amounts: Sequence[float], start: int
    ) -> _Plot:
        metrics, palette = QFontMetricsF(painter.font()), self.palette()
        line, muted = metrics.height(), palette.placeholderText().color()
        steps = min(room.height() / line / 1.6 - 1, 7)
        marks = round_figures(min(start, *amounts), max(start, *amounts), steps)
        labels = {mark: figure(mark).replace("-", "−") for mark in marks}
        left = max(map(metrics.horizontalAdvance, labels.values())) + 6
        plot = _Plot(room.adjusted(left, line / 2, -3, -line - 5), hands, marks)
        for amount in (*marks, start):
            y = round(plot.at(0, amount).y()) + 0.5
            painter.setPen(QPen(muted if amount == start else palette.mid().color(), 0.7))
            painter.drawLine(QPointF(plot.rect.left(), y), QPointF(plot.rect.right(), y))
            painter.setPen(muted)
            beside = QRectF(room.left() - 2, y - line, left - 4, 2 * line)
            painter.drawText(beside, RIGHT, labels.get(amount, ""))
        self._paint_hands(painter, plot, room.left())
        return plot

    def _paint_hands(self, painter: QPainter, plot: _Plot, left: float) -> None:
        """The word, and then each round number that has room."""
        metrics, word = QFontMetricsF(painter.font()), tr("Hand")
        under = QRectF(left, plot.rect.bottom() + 5, self.width(), metrics.height())
        painter.drawText(under, LEFT, word)
        free, (first, last) = (
            left + metrics.horizontalAdvance(word),
            (plot.hands[0], plot.hands[-1]),
        )
        room = plot.rect.width() / (metrics.horizontalAdvance(figure(last)) + 20)
        for hand in round_figures(first, last, min(room, 10)):
            x, width = plot.at(hand, 0).x(), metrics.horizontalAdvance(figure(hand))
            under.setRect(
                min(x - width / 2, self.width() - width - 3), under.y(), width, under.height()
            )
            if hand in plot.hands and under.left() > free + 5:
                painter.drawLine(QPointF(x, under.top() - 4), QPointF(x, under.top() - 1))
                painter.drawText(under, CENTRE | Qt.TextFlag.TextDontClip, figure(hand))
                free = under.right()


def _pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


class WinningsGraph(_Graph):
    """What a player has won, and what they would have won had each all-in gone by the odds."""

    def __init__(self) -> None:
        super().__init__()
        self._record = Record()

    def show_record(self, record: Record) -> None:
        self._record, tally = record, record.tally
        self.setAccessibleName(tr("Graph of winnings"))
        nets = [net for _, net, _ in record.graph()]
        text = tr(
            "In {unit}: {net} in all, or {expected} without all-in luck. "
            "The highest point is {high}, and the lowest {low}.",
            unit=unit(tally),
            net=signed(tally.net),
            expected=signed(tally.net - tally.luck),
            high=signed(max(nets)),
            low=signed(min(nets)),
        )
        self.explain(text)
        self.update()

    def _paint(self, painter: QPainter, room: QRectF) -> None:
        tally, points = self._record.tally, self._record.graph()
        won = [(hand, net) for hand, net, _ in points]
        expected = [(hand, net - luck) for hand, net, luck in points]
        colour, other = self.palette().highlight().color(), QColor(_WITHOUT_LUCK)
        solid, dashed = _pen(colour, 2), _pen(other, 1.4)
        dashed.setDashPattern([2.5, 2.5])
        keys = {tr("{amount} {unit}", amount=signed(tally.net), unit=unit(tally)): solid}
        if tally.all_ins:
            keys[tr("{amount} without luck", amount=signed(tally.net - tally.luck))] = dashed
        room = self._paint_key(painter, room, keys)
        amounts = [amount for _, amount in won + expected]
        plot = self._paint_scales(painter, room, range(tally.hands + 1), amounts, 0)
        line, other_line = ([plot.at(*point) for point in each] for each in (won, expected))
        if tally.all_ins:
            other.setAlpha(36)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(other)
            painter.drawPolygon(QPolygonF(line + other_line[::-1]), Qt.FillRule.WindingFill)
            painter.setPen(dashed)
            painter.drawPolyline(other_line)
        painter.setPen(solid)
        painter.drawPolyline(line)
        painter.setBrush(colour)
        painter.drawEllipse(line[-1], 2, 2)

    def _paint_key(self, painter: QPainter, room: QRectF, keys: Mapping[str, QPen]) -> QRectF:
        """Returns the room that is left under it."""
        metrics = QFontMetricsF(painter.font())
        x, y, line = room.left(), room.top(), metrics.height()
        for text, pen in keys.items():
            width = metrics.horizontalAdvance(text) + 20
            if x > room.left() and x + width > room.right():
                x, y = room.left(), y + line
            painter.setPen(pen)
            painter.drawLine(QPointF(x + 1, y + line / 2), QPointF(x + 14, y + line / 2))
            painter.setPen(self.palette().text().color())
            painter.drawText(QRectF(x + 20, y, width, line), LEFT, text)
            x += width + 12
        return room.adjusted(0, y + line + 3 - room.top(), 0, 0)


class CashGraph(_Graph):
    """Everyone's cash over the latest hands."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[int, list[int]] = {}
        self._names: Mapping[int, str] = {}
        self._hands = range(1)
        self._start = self._player = 0
        self.setAccessibleName(tr("Cash graph"))

    def follow(self, status: Status, names: Mapping[int, str], player: int) -> None:
        lines = zip(status.seats, zip(*status.graph, strict=True), strict=True)
        own = {seat: _since_joining(status, seat, line) for seat, line in lines}
        self.lines = {seat: line for seat, line in own.items() if max(line) >= status.least_cash}
        self._names, self._start, self._player = names, status.stack, player
        self._hands = range(
            status.finished_hands - len(status.graph) + 1, status.finished_hands + 1
        )
        self.setMinimumHeight(self.fontMetrics().height() * max(len(self.lines) + 1, 9))
        moves = [
            tr("{name}: from {first:,} to {last:,}", name=names[seat], first=line[0], last=line[-1])
            for seat, line in self.lines.items()
        ]
        self.setAccessibleDescription("\n".join(moves))
        self.update()

    def _paint(self, painter: QPainter, room: QRectF) -> None:
        if not self.lines:
            return
        metrics, elided = QFontMetricsF(painter.font()), Qt.TextElideMode.ElideRight
        names = {
            s: metrics.elidedText(self._names[s], elided, room.width() / 4) for s in self.lines
        }
        height, right = metrics.height(), max(map(metrics.horizontalAdvance, names.values())) + 2
        amounts = [cash for line in self.lines.values() for cash in line]
        inner = room.adjusted(0, 0, -right, 0)
        plot = self._paint_scales(painter, inner, self._hands, amounts, self._start)
        free, to_name = 0.0, len(self.lines)
        for seat, line in sorted(self.lines.items(), key=lambda each: -each[1][-1]):
            painter.setPen(_pen(QColor(_SEAT_COLOURS[seat]), 2.6 if seat == self._player else 1.3))
            points = [
                plot.at(*point) for point in zip(self._hands[-len(line) :], line, strict=True)
            ]
            painter.drawPolyline(points)
            # Each name stands by its line's end, pushed aside if another is in the way.
            top = min(
                max(points[-1].y() - height / 2, free), plot.rect.bottom() + 5 - to_name * height
            )
            painter.drawText(QRectF(plot.rect.right() + 6, top, right + 4, height), names[seat])
            free, to_name = top + height, to_name - 1


def _since_joining(status: Status, seat: int, line: Sequence[int]) -> list[int]:
    """A seat's cash, without that of any opponent who went broke there before."""
    player = status.seats[seat]
    replaced = player.opponent and player.bought_in > status.stack
    if not replaced or player.stats.played >= len(line) - 1:
        return list(line)
    return [status.stack, *line[len(line) - player.stats.played :]]
