"""The top of the picker: the suite's name, the search field, and tables with friends."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QWidget

from cardsuite.core.folders import RESOURCES
from cardsuite.core.language import tr
from cardsuite.core.own_games import HOST, JOIN
from cardsuite.shell.picker.buttons import pill
from cardsuite.table.widgets import styled_label

_LOGO = 40
_NARROWEST_FIELD = 200


class Header(QWidget):
    """In a narrow window the name gives way to the search field."""

    def __init__(self, parent: QWidget, open_game: Callable[[str], None]) -> None:
        super().__init__(parent)
        logo, icon = QLabel(), QIcon(str(RESOURCES / "icon.svg"))
        logo.setPixmap(icon.pixmap(QSize(_LOGO, _LOGO), self.devicePixelRatioF()))
        self._title = styled_label("Cardsuite", "title")
        self.search = QLineEdit(placeholderText=tr("Type to find a game"), maxLength=100)
        self.search.setObjectName("search")
        self.search.setAccessibleName(tr("Find a game"))
        self.search.setMaximumWidth(340)
        self.friends = [
            pill(self, tr("Host a Table"), lambda: open_game(HOST)),
            pill(self, tr("Join a Table"), lambda: open_game(JOIN)),
        ]
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(8)
        line.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        line.addWidget(logo)
        line.addWidget(self._title)
        line.addStretch(1)
        line.addWidget(self.search, 20)
        for button in self.friends:
            line.addWidget(button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = sum(each.sizeHint().width() + 8 for each in (self._title, *self.friends))
        self._title.setVisible(_LOGO + needed + _NARROWEST_FIELD <= self.width())
