"""The list of past deals."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView

from cardsuite.core.language import tr
from cardsuite.patience.session.days import DayResult
from cardsuite.patience.session.entries import Entry
from cardsuite.patience.ui.words import KINDS, count_text, date_in_words, time_text

_HEADINGS = (
    tr("Date"),
    tr("Deal no."),
    tr("Kind"),
    tr("Result"),
    tr("Time"),
    tr("Moves"),
    tr("Points"),
)
_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


def result_in_words(result: DayResult, over: bool) -> str:
    if result.is_win:
        return tr("✓ With aid") if result == DayResult.AIDED else tr("✓ Won")
    return tr("Not won") if over else tr("Under way")


class _Model(QAbstractTableModel):
    """A row is put into words only when it is looked at, as there may be many thousands."""

    entries: Sequence[Entry] = ()
    under_way: str | None = None

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        named = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return _HEADINGS[section] if named else None

    def data(self, index: _Index, role: int = _DISPLAY) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != _DISPLAY:
            return None
        entry = self.entries[index.row()]
        return (
            date_in_words(entry.played, short=True) if entry.played else "–",
            str(entry.deal),
            KINDS[entry.kind],
            result_in_words(entry.result, over=entry.id != self.under_way),
            time_text(entry.seconds),
            count_text(entry.moves),
            count_text(entry.score),
        )[index.column()]


class PastDeals(QTableView):
    """A row for each attempt, the latest first."""

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(tr("Past Deals"))
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(20)

    def fill(self, entries: Sequence[Entry], under_way: str | None) -> None:
        """`under_way` is the id of the attempt that is not over."""
        self._model.beginResetModel()
        self._model.entries, self._model.under_way = entries[::-1], under_way
        self._model.endResetModel()
        self.setColumnHidden(6, all(entry.score is None for entry in entries))
        self._fit_columns()
        self.selectRow(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """They share any spare room. Where there is too little, the list scrolls sideways."""
        self.resizeColumnsToContents()
        shown = [n for n in range(len(_HEADINGS)) if not self.isColumnHidden(n)]
        spare = max(self.viewport().width() - self.horizontalHeader().length(), 0)
        for place, column in enumerate(shown):
            self.setColumnWidth(column, self.columnWidth(column) + (spare + place) // len(shown))

    def chosen(self) -> Entry | None:
        row = self.currentIndex().row()
        return self._model.entries[row] if row >= 0 else None
