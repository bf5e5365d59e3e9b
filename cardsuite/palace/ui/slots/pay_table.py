"""The pay table beside the machine."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardsuite.core.language import tr
from cardsuite.palace.slots.machines import ROWS, SYMBOL_NAMES, WILD, Machine, Win
from cardsuite.palace.texts import dollars
from cardsuite.palace.ui.slots.cabinets import (
    CABINET_STYLES,
    LINE_COLOURS,
    LIT,
    MUTED,
    paint_picture,
    paint_plate,
)
from cardsuite.palace.ui.widgets.painting import IVORY
from cardsuite.table.drawing import LEFT, RIGHT, inset, rounded, square, write
from cardsuite.table.scaled_scene import ScenePart

_LINES_ACROSS, _LINE_HEIGHT = 5, 62


class PayTable(ScenePart):
    """Shows what each run pays at this stake, the lines, and the machine's return."""

    def show_pays(self, machine: Machine, stake: int, wins: Sequence[Win]) -> None:
        self._machine, self._stake, self._wins = machine, stake, wins
        self._return = tr("Return to player: {share:.2%}", share=float(machine.exact_return()))
        runs = [
            tr(
                "{length} × {symbol} pays ${amount:,}",
                length=length,
                symbol=SYMBOL_NAMES[symbol],
                amount=times * stake,
            )
            for symbol, length, times in self._runs()
        ]
        self.setAccessibleDescription("\n".join([*runs, self._return]))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        machine, trim = self._machine, CABINET_STYLES[self._machine.id].trim
        paint_plate(painter, inset(rect, 2), trim)
        area = inset(rect, 14)
        write(painter, _cut_top(area, 40), tr("Pay Table"), 28, trim)
        write(painter, _cut_bottom(area, 36), self._return, 21, trim)
        painter.fillRect(_cut_bottom(area, 1), QColor(255, 255, 255, 50))
        if len(machine.lines) > 1:
            rows = -(-len(machine.lines) // _LINES_ACROSS)
            self._paint_lines(painter, _cut_bottom(area, rows * _LINE_HEIGHT + 8))
        note = _cut_bottom(area, 62)
        if any(WILD in reel for reel in machine.reels):
            paint_picture(painter, f"symbols/{WILD}", QRectF(note.x(), note.y() + 3, 56, 56))
            text = tr("Lines pay from the left. Wild matches anything.")
            write(painter, note.adjusted(64, 0, 0, 0), text, 19, MUTED, LEFT, bold=False)
        else:
            many = tr("Three alike pay on any of these lines.")
            one = tr("The middle row pays, counted from the left.")
            write(painter, note, many if len(machine.lines) > 1 else one, 19, MUTED, bold=False)
        if len(machine.reels) > 3:
            self._paint_grid(painter, area)
        else:
            self._paint_list(painter, area)

    def _runs(self) -> list[tuple[str, int, int]]:
        return [
            (symbol, length, pays[length])
            for symbol, pays in self._machine.pays.items()
            for length in sorted(pays, reverse=True)
        ]

    def _paint_list(self, painter: QPainter, area: QRectF) -> None:
        runs = self._runs()
        height = area.height() / len(runs)
        for symbol, length, times in runs:
            row = _cut_top(area, height)
            ink = self._mark(painter, row, symbol, length)
            for n in range(length):
                centre = QPointF(row.left() + 32 + n * 54, row.center().y())
                paint_picture(painter, f"symbols/{symbol}", square(centre, 50))
            pay = dollars(times * self._stake)
            write(painter, row.adjusted(172, 0, -8, 0), pay, 27, ink, RIGHT)

    def _paint_grid(self, painter: QPainter, area: QRectF) -> None:
        lengths = sorted({length for _, length, _ in self._runs()})
        heads, height = _cut_top(area, 30), area.height() / len(self._machine.pays)
        rows = {symbol: _cut_top(area, height) for symbol in self._machine.pays}
        left = 58.0
        for length, share in zip(lengths, (0.29, 0.33, 0.38), strict=True):
            width = (area.width() - 58) * share
            column = (left, 0, left + width - area.width(), 0)
            head = tr("×{length}", length=length)
            write(painter, heads.adjusted(*column).adjusted(0, 0, -5, 0), head, 20, MUTED, RIGHT)
            for symbol, row in rows.items():
                cell, times = row.adjusted(*column), self._machine.pays[symbol][length]
                ink = self._mark(painter, cell, symbol, length)
                pay, size = dollars(times * self._stake), 22 if self._stake < 10 else 18
                write(painter, cell.adjusted(4, 0, -5, 0), pay, size, ink, RIGHT)
            left += width
        for symbol, row in rows.items():
            centre = QPointF(row.left() + 28, row.center().y())
            paint_picture(painter, f"symbols/{symbol}", square(centre, 54))

    def _mark(self, painter: QPainter, rect: QRectF, symbol: str, length: int) -> str:
        """Paint a cell's background, highlighted if it was just won, and return its text colour."""
        if any((win.symbol, win.length) == (symbol, length) for win in self._wins):
            _highlight(painter, inset(rect, 1.5), 8)
            return LIT
        rounded(painter, inset(rect, 1.5), 8, QColor(255, 255, 255, 16))
        return IVORY

    def _paint_lines(self, painter: QPainter, area: QRectF) -> None:
        width, lines = area.width() / _LINES_ACROSS, self._machine.lines
        for line, rows in enumerate(lines):
            down, across = divmod(line, _LINES_ACROSS)
            spare = max((down + 1) * _LINES_ACROSS - len(lines), 0)
            left = area.left() + (across + spare / 2) * width
            box = QRectF(left, area.top() + down * _LINE_HEIGHT, width, _LINE_HEIGHT)
            if any(win.line == line for win in self._wins):
                _highlight(painter, inset(box, 1), 6)
            write(painter, _cut_top(box, 24), str(line + 1), 18, IVORY)
            for reel, lit in enumerate(rows):
                for row in range(ROWS):
                    x = box.center().x() + (reel - len(rows) / 2) * 10
                    colour = LINE_COLOURS[line] if row == lit else "#30ffffff"
                    painter.fillRect(QRectF(x, box.top() + 2 + row * 10, 9, 9), QColor(colour))


def _highlight(painter: QPainter, rect: QRectF, radius: float) -> None:
    rounded(painter, rect, radius, QColor(255, 217, 94, 50), QPen(QColor(LIT), 2.5))


def _cut_top(area: QRectF, height: float) -> QRectF:
    """Cut a strip off the top of `area`."""
    area.setTop(area.top() + height)
    return QRectF(area.left(), area.top() - height, area.width(), height)


def _cut_bottom(area: QRectF, height: float) -> QRectF:
    area.setBottom(area.bottom() - height)
    return QRectF(area.left(), area.bottom(), area.width(), height)
