"""A window that stays open beside the table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from cardsuite.poker.session.options import WINDOW_GEOMETRY
from cardsuite.table.host import Host
from cardsuite.table.widgets import geometry_of, restore_geometry


class SideWindow(QDialog):
    """It remembers its place, and leaves the keys with the table when it opens."""

    def __init__(self, parent: QWidget, host: Host, key: str, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.body = QVBoxLayout(self)
        self._host = host
        self._table = parent
        self._key = key
        QShortcut(QKeySequence("F1"), self).activated.connect(lambda: host.help(title))

    def toggle(self) -> None:
        if self.isVisible():
            self.hide()
            return
        place: str = getattr(self._host.settings.get(WINDOW_GEOMETRY), self._key)
        if not restore_geometry(self, place):
            self._stand_aside()
        self.show()

    def hideEvent(self, event: QHideEvent) -> None:
        self._host.settings.change(WINDOW_GEOMETRY, **{self._key: geometry_of(self)})

    def _stand_aside(self) -> None:
        """To the right of the table, which makes way, and under the other side window."""
        window, screen = self._table.window(), self.screen().availableGeometry()
        main = window.frameGeometry()
        lacking = main.right() + 8 + self.width() - screen.right()
        if (shift := min(lacking, main.left() - screen.left())) > 0 and not window.isMaximized():
            main.translate(-shift, 0)
            window.move(main.topLeft())
        others = [each for each in self._table.findChildren(SideWindow) if each.isVisible()]
        top = max((each.frameGeometry().bottom() + 8 for each in others), default=main.top())
        lowest = screen.bottom() - self.height() - (main.height() - window.height())
        left = min(main.right() + 8, screen.right() - self.width())
        self.move(max(left, screen.left()), max(min(top, lowest), screen.top()))
