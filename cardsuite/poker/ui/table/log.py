"""The log beside the table."""

import re
from itertools import cycle

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.poker.ui.table.lettering import PAPER
from cardsuite.table.felt import GOLD
from cardsuite.table.text_views import RunningLog

MOST_LINES = 1000
_RED_CARD = re.compile("((?:10|[2-9AJQK])[♦♥])")


class HandLog(RunningLog):
    """The latest hands, each under its number. It shows only while it has something to say."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table, MOST_LINES)
        self._hand = 0
        self._lines_of_hand = 0
        self.document().setDocumentMargin(0)
        self.hide()
        self.textChanged.connect(lambda: self.setHidden(self.document().isEmpty()))
        # Qt lays wrapped lines out late, and then puts the scroll bar back a line short.
        queued = Qt.ConnectionType.QueuedConnection
        self.verticalScrollBar().rangeChanged.connect(self._show_end, queued)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("The hands so far"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def begin_hand(self, number: int) -> None:
        """Write a hand's heading, unless the log is at that hand already."""
        if number != self._hand:
            self._hand = number
            self._write(tr("Hand {number:,}", number=number), GOLD)
            self._lines_of_hand = 0

    def add(self, line: str, *, strong: bool = False) -> None:
        self._write(line, PAPER if strong else None)

    def rewind(self) -> None:
        """Go back to the latest heading, for the hand to be told again."""
        cursor, moves = QTextCursor(self.document()), QTextCursor.MoveOperation
        cursor.movePosition(moves.End)
        cursor.movePosition(moves.PreviousBlock, cursor.MoveMode.KeepAnchor, self._lines_of_hand)
        cursor.movePosition(moves.EndOfBlock, cursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        self._lines_of_hand = 0

    def clear(self) -> None:
        super().clear()
        self._hand = self._lines_of_hand = 0

    def fit(self, room: QRectF, text_size: int) -> None:
        self.setGeometry(room.toRect())
        self.setStyleSheet(
            "QPlainTextEdit { background: rgba(12, 14, 17, 232); color: #c9c5b9;"
            " border: 1px solid rgba(255, 255, 255, 22);"
            f" border-radius: {text_size * 0.7:.0f}px; padding: {text_size * 0.4:.0f}px;"
            f" font-size: {text_size}px; }}"
            "QScrollBar { background: transparent; width: 6px; margin: 0; }"
            "QScrollBar::handle { background: #6b6a66; border-radius: 3px; min-height: 16px;"
            " margin: 0; }"
            "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
            "QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }"
        )

    def _write(self, line: str, colour: QColor | None = None) -> None:
        style = QTextCharFormat()
        if colour:
            style.setForeground(colour)
            style.setFontWeight(QFont.Weight.DemiBold)
        red = QTextCharFormat(style)
        red.setForeground(QColor("#ff8f85"))
        self.add_line(*zip(_RED_CARD.split(line), cycle((style, red))))
        self._lines_of_hand += line.count("\n") + 1
