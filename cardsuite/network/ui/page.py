"""What Host a Table and Join a Table share: bare felt, until there is a table to show on it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog

from cardsuite.core.games import Game
from cardsuite.network.messages import Update
from cardsuite.network.ui.link import TableLink
from cardsuite.network.ui.network_thread import NetworkThread
from cardsuite.network.ui.table_view import HELP, FriendsTable
from cardsuite.poker.session.events import SessionEvent
from cardsuite.poker.ui.layouts import column
from cardsuite.table.felt import felt
from cardsuite.table.host import SUITE, GameView, Host
from cardsuite.workers.qt import call_soon


class FriendsPage(GameView):
    """While it has a table under way, the next start of the program comes back to it."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self.host, self.game = host, game
        self.network = NetworkThread()
        self.link: TableLink | None = None
        self.seated: FriendsTable | None = None
        self._column = column()
        self._column.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def make_table(self, first: Update, events: Sequence[SessionEvent]) -> FriendsTable:
        raise NotImplementedError

    def follow(self, link: TableLink) -> None:
        """The table shows when its first update comes."""
        self.link = link
        self.come_back(True)
        link.updated.connect(self._show_table)
        link.finished.connect(lambda: self.come_back(False))

    def come_back(self, wanted: bool) -> None:
        self.host.settings.change(SUITE, reopen=self.game.id if wanted else "")

    def report(self, text: str) -> None:
        """From any thread."""
        warn = self.host.warn
        call_soon(lambda: warn(text))

    def leave(self) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.blockSignals(True)  # Or closing it would ask for the picker.
            dialog.close()
        self.network.close()
        if self.seated:
            self.seated.leave()

    def help_topic(self) -> str:
        return HELP

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.seated:
            colour = self.host.decks.felt or self.game.felt
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, felt(colour, self.size(), self.devicePixelRatioF()))

    def _show_table(self, first: Update, events: Sequence[SessionEvent]) -> None:
        if self.seated:
            return
        for child in self.findChildren(QDialog):
            child.accept()
        self.seated = view = self.make_table(first, events)
        self._column.addWidget(view)
        view.windowTitleChanged.connect(self.setWindowTitle)
        view.follow(first, events)
        view.show()
        view.enter(at_once=False)
        self.commands = view.commands
        self.host.refresh_commands()
        self.setFocusProxy(view)
        view.setFocus()
