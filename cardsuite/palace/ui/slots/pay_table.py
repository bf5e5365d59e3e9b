"""The board beside the machine: what each run pays at this stake, the lines, and the return."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.palace.slots.reels import ROWS, WILD, Machine, Win
from cardsuite.palace.ui.slots.looks import LOOKS
from cardsuite.palace.ui.slots.paint import (
    IVORY,
    LINE_COLOURS,
    LIT,
    MUTED,
    dollars,
    paint_picture,
    paint_plate,
    square,
)
from cardsuite.palace.ui.slots.words import SYMBOL_NAMES
from cardsuite.table.drawn import LEFT, RIGHT, Scene, inset, write

_LINES_ACROSS, _LINE_HEIGHT = 5, 62


class PayTable(QWidget):
    def __init__(self, scene: Scene, rect: QRectF, machine: Machine) -> None:
        super().__init__()
        self._scene = scene
        self.setAccessibleName(tr("Pay table"))
        self.follow(machine, machine.stakes[0], ())
        scene.place(self, rect)

    def follow(self, machine: Machine, stake: int, wins: Sequence[Win]) -> None:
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

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, rect = self._scene.painter_for(self)
        machine, trim = self._machine, LOOKS[self._machine.id].trim
        with painter:
            paint_plate(painter, inset(rect, 2), trim)
            room = inset(rect, 14)
            write(painter, _top(room, 40), tr("Pay Table"), 28, trim)
            write(painter, _bottom(room, 36), self._return, 21, trim)
            painter.fillRect(_bottom(room, 1), QColor(255, 255, 255, 50))
            if len(machine.lines) > 1:
                rows = -(-len(machine.lines) // _LINES_ACROSS)
                self._paint_lines(painter, _bottom(room, rows * _LINE_HEIGHT + 8))
            note = _bottom(room, 62)
            if machine.has_wild:
                paint_picture(painter, f"symbols/{WILD}", QRectF(note.x(), note.y() + 3, 56, 56))
                text = tr("Runs pay from the left. Wild matches anything.")
                write(painter, note.adjusted(64, 0, 0, 0), text, 19, MUTED, LEFT, bold=False)
            elif len(machine.lines) > 1:
                text = tr("Three alike pay on any of these lines.")
                write(painter, note, text, 19, MUTED, bold=False)
            else:
                text = tr("The middle row pays, counted from the left.")
                write(painter, note, text, 19, MUTED, bold=False)
            if len(machine.reels) > 3:
                self._paint_grid(painter, room)
            else:
                self._paint_list(painter, room)

    def _runs(self) -> list[tuple[str, int, int]]:
        return [
            (symbol, length, pays[length])
            for symbol, pays in self._machine.pays.items()
            for length in sorted(pays, reverse=True)
        ]

    def _paint_list(self, painter: QPainter, room: QRectF) -> None:
        runs = self._runs()
        height = room.height() / len(runs)
        for symbol, length, times in runs:
            row = _top(room, height)
            ink = self._mark(painter, row, symbol, length)
            for n in range(length):
                centre = QPointF(row.left() + 32 + n * 54, row.center().y())
                paint_picture(painter, f"symbols/{symbol}", square(centre, 50))
            write(
                painter, row.adjusted(172, 0, -8, 0), dollars(times * self._stake), 27, ink, RIGHT
            )

    def _paint_grid(self, painter: QPainter, room: QRectF) -> None:
        lengths = sorted({length for _, length, _ in self._runs()})
        heads, height = _top(room, 30), room.height() / len(self._machine.pays)
        rows = {symbol: _top(room, height) for symbol in self._machine.pays}
        left = 58.0
        for length, share in zip(lengths, (0.29, 0.33, 0.38), strict=True):
            width = (room.width() - 58) * share
            column = (left, 0, left + width - room.width(), 0)
            head = tr("×{length}", length=length)
            write(painter, heads.adjusted(*column).adjusted(0, 0, -5, 0), head, 20, MUTED, RIGHT)
            for symbol, row in rows.items():
                cell, times = row.adjusted(*column), self._machine.pays[symbol][length]
                ink = self._mark(painter, cell, symbol, length)
                size = 22 if self._stake < 10 else 18
                write(
                    painter,
                    cell.adjusted(4, 0, -5, 0),
                    dollars(times * self._stake),
                    size,
                    ink,
                    RIGHT,
                )
            left += width
        for symbol, row in rows.items():
            centre = QPointF(row.left() + 28, row.center().y())
            paint_picture(painter, f"symbols/{symbol}", square(centre, 54))

    def _mark(self, painter: QPainter, rect: QRectF, symbol: str, length: int) -> str:
        """Frame a pay if it was just won, and give the ink for it."""
        won = any((win.symbol, win.length) == (symbol, length) for win in self._wins)
        painter.setPen(QPen(QColor(LIT), 2.5) if won else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(255, 217, 94, 50) if won else QColor(255, 255, 255, 16))
        painter.drawRoundedRect(inset(rect, 1.5), 8, 8)
        return LIT if won else IVORY

    def _paint_lines(self, painter: QPainter, room: QRectF) -> None:
        width, lines = room.width() / _LINES_ACROSS, self._machine.lines
        for line, rows in enumerate(lines):
            down, across = divmod(line, _LINES_ACROSS)
            spare = max((down + 1) * _LINES_ACROSS - len(lines), 0)
            left = room.left() + (across + spare / 2) * width
            box = QRectF(left, room.top() + down * _LINE_HEIGHT, width, _LINE_HEIGHT)
            if any(win.line == line for win in self._wins):
                painter.setPen(QPen(QColor(LIT), 2.5))
                painter.setBrush(QColor(255, 217, 94, 50))
                painter.drawRoundedRect(inset(box, 1), 6, 6)
            write(painter, _top(box, 24), str(line + 1), 18, IVORY)
            for reel, lit in enumerate(rows):
                for row in range(ROWS):
                    x = box.center().x() + (reel - len(rows) / 2) * 10
                    colour = LINE_COLOURS[line] if row == lit else "#30ffffff"
                    painter.fillRect(QRectF(x, box.top() + 2 + row * 10, 9, 9), QColor(colour))


def _top(room: QRectF, height: float) -> QRectF:
    """Cut a strip off the top of `room`."""
    room.setTop(room.top() + height)
    return QRectF(room.left(), room.top() - height, room.width(), height)


def _bottom(room: QRectF, height: float) -> QRectF:
    room.setBottom(room.bottom() - height)
    return QRectF(room.left(), room.bottom(), room.width(), height)
