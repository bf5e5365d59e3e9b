"""The top of the picker: the suite's name, the games under way, and tables with friends."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QWidget

from cardsuite.core.folders import RESOURCES
from cardsuite.core.games import Game
from cardsuite.core.language import tr, trn
from cardsuite.core.own_games import HOST, JOIN
from cardsuite.table.widgets import literal, styled_label

_LOGO, _SPACE = 44, 6


class Header(QWidget):
    """The picker's header. Games for which there is no room are in the menu of its last button."""

    def __init__(
        self, parent: QWidget, under_way: Sequence[Game], open_game: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        logo, icon = QLabel(self), QIcon(str(RESOURCES / "icon.svg"))
        logo.setPixmap(icon.pixmap(QSize(_LOGO, _LOGO), self.devicePixelRatioF()))
        logo.setGeometry(0, 0, _LOGO, _LOGO)
        self.setFixedHeight(_LOGO)
        several = trn("{count} game is under way:", "{count} games are under way:", len(under_way))
        self._title = styled_label("Cardsuite", "title")
        self._greeting = styled_label(several if under_way else tr("Choose a game."), "muted")
        self._title.setParent(self)
        self._greeting.setParent(self)
        self.buttons = [self._button(f"▸ {literal(game.name)}") for game in under_way]
        self.more, menu = self._button(tr("More…")), QMenu(self)
        self.more.clicked.connect(
            lambda: menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
        )
        self.friends = [self._button(tr("Host a Table")), self._button(tr("Join a Table"))]
        for page, button in zip((HOST, JOIN), self.friends, strict=True):
            button.setObjectName("friends")
            button.clicked.connect(lambda _=False, page=page: open_game(page))
        self._entries = [menu.addAction(literal(game.name)) for game in under_way]
        for game, button, entry in zip(under_way, self.buttons, self._entries, strict=True):
            button.setAccessibleName(tr("Resume {game}", game=game.name))
            for signal in (button.clicked, entry.triggered):
                signal.connect(lambda _=False, id=game.id: open_game(id))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ensurePolished()
        x = room = self.width() - sum(each.sizeHint().width() + _SPACE for each in self.friends)
        for button in self.friends:
            x = self._place(button, x + _SPACE) - _SPACE
        # In a narrow window the name gives way to the game that was played last.
        needed = [*self.buttons[:1], *([self.more] if self.buttons[1:] else [])]
        least = sum(each.sizeHint().width() + _SPACE for each in needed)
        self._title.setVisible(_LOGO + 28 + self._title.sizeHint().width() + least <= room)
        x = _LOGO + 12 if self._title.isHidden() else self._place(self._title, _LOGO + 12) + 16
        wanted = sum(button.sizeHint().width() + _SPACE for button in self.buttons[:3])
        self._greeting.setVisible(x + self._greeting.sizeHint().width() + wanted < room)
        if not self._greeting.isHidden():
            x = self._place(self._greeting, x) + 4
        full = False
        for button, entry in zip(self.buttons, self._entries, strict=True):
            reserved = 0 if button is self.buttons[-1] else self.more.sizeHint().width() + _SPACE
            full = full or x + button.sizeHint().width() + reserved > room
            button.setVisible(not full)
            entry.setVisible(full)
            x = x if full else self._place(button, x)
        self.more.setVisible(full)
        self._place(self.more, x)

    def _button(self, text: str) -> QPushButton:
        button = QPushButton(text, self, autoDefault=True)
        button.setObjectName("resume")
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        return button

    def _place(self, widget: QWidget, x: int) -> int:
        """Put a widget at `x`, and return where the next one goes."""
        size = widget.sizeHint()
        drop = 0 if widget is self._title else 2
        widget.setGeometry(x, (_LOGO - size.height()) // 2 + drop, size.width(), size.height())
        return x + size.width() + _SPACE
