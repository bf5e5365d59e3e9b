"""A few names, each with a figure."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from cardsuite.table.widgets import styled_label


class FigureRows(QWidget):
    """As tall as its rows, under a ruled heading. The column `wide` wraps."""

    def __init__(self, wide: int = 0) -> None:
        super().__init__()
        self.rows: Sequence[tuple[str, str]] = ()
        self._wide = wide
        self._labels: list[QLabel] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 4, 0, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(wide, 1)

    def fill(
        self, headings: tuple[str, str], rows: Sequence[tuple[str, str]], bold: Collection[int] = ()
    ) -> None:
        self.rows = rows
        while self._labels:
            self._grid.removeWidget(label := self._labels.pop())
            label.hide()
            label.deleteLater()
        for line, texts in enumerate((headings, *rows)):
            for place, text in enumerate(texts):
                label = styled_label(text, "" if line else "muted", wrap=place == self._wide)
                side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                label.setAlignment(side | Qt.AlignmentFlag.AlignTop)
                label.setContentsMargins(0, 0, 0, 0 if line else 3)
                font = label.font()
                font.setBold(line - 1 in bold)
                label.setFont(font)
                self._grid.addWidget(label, line, place)
                self._labels.append(label)
        self.setVisible(bool(rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._labels:
            colour, y = (
                self.palette().placeholderText().color(),
                self._labels[0].geometry().bottom(),
            )
            colour.setAlpha(90)
            QPainter(self).fillRect(0, y, self.width(), 1, colour)
