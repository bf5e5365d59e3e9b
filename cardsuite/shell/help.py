"""The Help menu's commands. What they open is imported on demand."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.shell.theme import LIGHT, Theme
from cardsuite.table.geometry import geometry_of, restore_geometry
from cardsuite.table.host import Command, Host, action

if TYPE_CHECKING:
    from cardsuite.shell.manual.window import Manual


class Help:
    """`in_focus` gives the game that has the focus, and the topic for what has it there."""

    def __init__(
        self, window: QWidget, host: Host, in_focus: Callable[[], tuple[Game | None, str]]
    ) -> None:
        self.manual: Manual | None = None
        self._window, self._host, self._in_focus = window, host, in_focus
        self._theme, self._geometry = LIGHT, ""
        rules = action(window, tr("&Rules"), self.show, "F1", QKeySequence.StandardKey.HelpContents)
        self.commands = [
            Command(rules, "Help", "rules"),
            Command(
                action(window, tr("&Manual"), lambda: self.show("README.md"), "Shift+F1"), "Help"
            ),
            Command(action(window, tr("&About Cardsuite"), self._about), "Help", "", True),
        ]

    def show(self, topic: str = "") -> None:
        """At an address in the manual, or a heading in the rules; by default, as the focus says."""
        from cardsuite.shell.manual.book import CONTENTS, Address, Book, rules_of
        from cardsuite.shell.manual.window import Manual

        if not self.manual:
            self.manual = Manual(Book(self._host.catalogue.games()), self._theme)
            self.manual.setWindowIcon(self._window.windowIcon())
            self.manual.closed.connect(self._put_away)
            restore_geometry(self.manual, self._geometry)
        game, in_focus = self._in_focus()
        topic = topic or in_focus
        address = self.manual.book.address(topic) if topic else None
        self.manual.open_at(address or (rules_of(game, topic) if game else Address(CONTENTS)))

    def restyle(self, theme: Theme) -> None:
        self._theme = theme
        if self.manual:
            self.manual.restyle(theme)

    def close(self) -> None:
        if self.manual:
            self.manual.close()

    def _put_away(self) -> None:
        """Its window, page and index take megabytes, so only its size and place are kept."""
        manual, self.manual = self.manual, None
        if manual:
            self._geometry = geometry_of(manual)
            manual.deleteLater()

    def _about(self) -> None:
        from cardsuite.shell.about import AboutDialog

        AboutDialog(self._window).open()
        self._host.speaker.play("BeerWare")
