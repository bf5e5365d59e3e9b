"""The hand so far, in a corner of the table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cardsuite.core.language import tr
from cardsuite.poker.ui.seating import Seating
from cardsuite.table.selectable import NoTextDrag


class HandLog(QPlainTextEdit):
    """It shows only while it has something to say, and always its last line."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table, readOnly=True)
        NoTextDrag(self)
        self.hide()
        self.textChanged.connect(lambda: self.setHidden(self.document().isEmpty()))
        scroll = self.verticalScrollBar()
        scroll.rangeChanged.connect(lambda _, end: scroll.setValue(end))
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("The hand so far"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def fit(self, seating: Seating) -> None:
        self.setGeometry(seating.corner(right=False).toRect())
        self.setStyleSheet(
            "QPlainTextEdit { background: rgba(12, 14, 17, 215); color: #ddd8cb; border: 0;"
            f" border-radius: {seating.unit * 1.4:.0f}px; padding: {seating.unit * 0.5:.0f}px;"
            f" font-size: {max(seating.text_size(1.9), 10)}px; }}"
        )
