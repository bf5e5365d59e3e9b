"""A table of figures to read."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem


class Figures(QTableWidget):
    """The column `wide` holds words and takes the spare room; the others are centred."""

    def __init__(self, headings: Sequence[str], wide: int = 0, selectable: bool = False) -> None:
        super().__init__(0, len(headings))
        self._wide = wide
        self.setHorizontalHeaderLabels(list(headings))
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        modes = self.SelectionMode
        self.setSelectionMode(modes.SingleSelection if selectable else modes.NoSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)

    def fill(self, rows: Sequence[Sequence[object]], bold: Collection[int] = ()) -> None:
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for row, cells in enumerate(rows):
            font, lines = self.font(), str(cells[self._wide]).count("\n") + 1
            font.setBold(row in bold)
            self.setRowHeight(row, self.fontMetrics().lineSpacing() * lines + 15)
            for column, cell in enumerate(cells):
                item = QTableWidgetItem(str(cell))
                item.setFont(font)
                if column != self._wide:
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(row, column, item)
