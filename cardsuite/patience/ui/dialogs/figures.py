"""The pictures in the statistics: a box of large figures, and the chart of progress."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from cardsuite.core.language import figure, tr, trn
from cardsuite.patience.session.statistics import shares_won
from cardsuite.table.widgets import styled_label

_STYLE = """
#box { background: palette(base); }
#box:focus { border-color: palette(highlight); }
#figure { font-size: 19px; font-weight: 600; }
"""
_MOST_POINTS = 120
_Align = Qt.AlignmentFlag


class _Box(QFrame):
    """Tab stops at it, so that a screen reader reads its name."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("box")
        self.setStyleSheet(_STYLE)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class Figures(_Box):
    """Large figures over their captions, in so many rows."""

    def __init__(self, rows: int) -> None:
        super().__init__()
        self._rows = rows
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(6, 6, 6, 7)
        self._grid.setVerticalSpacing(0)
        self._grid.setHorizontalSpacing(8)

    def fill(self, figures: Mapping[str, str]) -> None:
        for label in self.findChildren(QLabel):
            label.setParent(None)
        across = -(-len(figures) // self._rows)
        for column in range(self._grid.columnCount()):
            self._grid.setColumnStretch(column, 0)
        for place, (caption, value) in enumerate(figures.items()):
            row, column = divmod(place, across)
            self._grid.addWidget(styled_label(value, "figure"), 3 * row, column, _Align.AlignCenter)
            under = styled_label(caption, "muted")
            self._grid.addWidget(under, 3 * row + 1, column, _Align.AlignCenter)
            self._grid.setColumnStretch(column, 1)
            if row:
                self._grid.setRowMinimumHeight(3 * row - 1, 5)
        self.setAccessibleName(", ".join(f"{name}: {value}" for name, value in figures.items()))


class ProgressChart(_Box):
    """How the share of recent games won has gone, from the first game to the latest."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(200, 110)
        self.fill(())

    def fill(self, results: Sequence[bool]) -> None:
        """The longer the record, the more games each point looks back on."""
        self._count = count = len(results)
        span = min(count, 10 if count <= 60 else 20 if count <= 400 else 100 * (1 + count // 4000))
        shares = shares_won(results, span)
        # The shares of the first few games swing wildly, so a long record starts after them.
        self._first = first = span if count > 3 * span else 1
        points = min(count - first + 1, _MOST_POINTS)
        self.shares = [
            shares[first - 1 + n * (count - first) // max(points - 1, 1)] for n in range(points)
        ]
        self._title = tr("Your progress shows here after two games.")
        if count > 1:
            self._title = trn(
                "Last game: {share:.0%} won",
                "Last {count:,} games: {share:.0%} won",
                span,
                share=shares[-1],
            )
            earlier = tr("At first it was {share:.0%}.", share=shares[span - 1])
        self.setAccessibleName(self._title)
        self.setAccessibleDescription(earlier if count > span else "")
        self.update()

    def wait(self) -> None:
        """Say that the results are on their way, until the next `fill`."""
        self._title = tr("Reading your games…")
        self.setAccessibleName(self._title)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inner, palette = QRectF(self.rect()).adjusted(10, 7, -12, -5), self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._count < 2:
                painter.setPen(palette.placeholderText().color())
                painter.drawText(inner, _Align.AlignCenter | Qt.TextFlag.TextWordWrap, self._title)
                return
            painter.drawText(inner, _Align.AlignTop | _Align.AlignHCenter, self._title)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.85)
            painter.setFont(font)
            metrics = painter.fontMetrics()
            left, line = metrics.horizontalAdvance(figure(1, ".0%")) + 6, metrics.height()
            plot = inner.adjusted(left, self.fontMetrics().height() + 9, 0, -line - 4)
            self._paint_scale(painter, inner, plot)
            self._paint_line(painter, plot, palette.highlight().color())

    def _paint_scale(self, painter: QPainter, inner: QRectF, plot: QRectF) -> None:
        for share in (0, 0.5, 1):
            y = round(plot.bottom() - share * plot.height()) + 0.5
            painter.setPen(self.palette().mid().color())
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(self.palette().placeholderText().color())
            beside = QRectF(inner.left(), y - 10, plot.left() - inner.left() - 6, 20)
            painter.drawText(beside, _Align.AlignRight | _Align.AlignVCenter, figure(share, ".0%"))
        under = QRectF(plot.bottomLeft(), inner.bottomRight())
        for side, number in ((_Align.AlignLeft, self._first), (_Align.AlignRight, self._count)):
            painter.drawText(under, side | _Align.AlignBottom, tr("Game {number:,}", number=number))

    def _paint_line(self, painter: QPainter, plot: QRectF, colour: QColor) -> None:
        step = plot.width() / (len(self.shares) - 1)
        points = [
            QPointF(plot.left() + n * step, plot.bottom() - share * plot.height())
            for n, share in enumerate(self.shares)
        ]
        wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        for stop, alpha in ((0, 120), (1, 15)):
            wash.setColorAt(stop, QColor(colour.red(), colour.green(), colour.blue(), alpha))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
        painter.setPen(QPen(colour, 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(colour)
        painter.drawEllipse(points[-1], 3, 3)
