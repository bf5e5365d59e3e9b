"""What stands in place of the table while the game is paused."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.table.accessibility import announce
from cardsuite.table.banner import FloatingPanel, offer_buttons
from cardsuite.table.table import Table
from cardsuite.table.widgets import styled_label

_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PauseCover(QWidget):
    """Bare felt. A click anywhere, Space, Enter or Esc calls `go_on`."""

    def __init__(self, table: Table, go_on: Callable[[], object]) -> None:
        super().__init__()
        self._table, self._go_on = table, go_on
        table.felt_drawn.connect(self._redraw)
        self.setAccessibleName(tr("Paused"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        _PausePanel(self, go_on)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._table.bare_felt())

    def _redraw(self) -> None:
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._go_on()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS:
            self._go_on()
        else:
            super().keyPressEvent(event)


class _PausePanel(FloatingPanel):
    def __init__(self, parent: QWidget, go_on: Callable[[], object]) -> None:
        super().__init__(parent)
        self._column = QVBoxLayout(self)
        title, remark = tr("Paused"), tr("The clock has stopped.")
        for label in (styled_label(title, "paused"), styled_label(remark, "caption")):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._column.addWidget(label)
        self._column.addSpacing(8)
        self._column.addWidget(offer_buttons({tr("Resume"): go_on})[0])
        self.appear()
        announce(self, f"{title}. {remark}")

    def fit(self, parent: QWidget) -> None:
        unit = max(round(min(parent.height(), parent.width()) / 30), 16)
        self.restyle(
            f"#paused {{ font-size: {unit * 1.6:.0f}px; font-weight: 600; color: #f2c75c; }}"
            f"#caption {{ font-size: {max(unit * 0.6, 12):.0f}px; color: #bdb8aa; }}"
            f"QPushButton {{ font-size: {max(unit * 0.6, 12):.0f}px; padding: {unit // 3}px; }}"
        )
        self._column.setContentsMargins(unit, unit, unit, unit)
        self.resize(unit * 14, self._column.totalSizeHint().height())
        self.move(parent.rect().center() - self.rect().center())
