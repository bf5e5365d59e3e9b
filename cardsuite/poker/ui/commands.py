"""The commands that every poker table has."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.table.host import Command, action

if TYPE_CHECKING:
    from cardsuite.poker.ui.play import PlayView


class PlayCommands:
    """They can outlive a table and serve the next, as the window reads a game's commands once."""

    def __init__(self, parent: QWidget) -> None:
        def made(text: str, do: Callable[["PlayView"], object], *keys: str) -> QAction:
            return action(parent, text, lambda: self._view and do(self._view), *keys)

        self._view: PlayView | None = None
        self.ask = made(tr("&Ask"), lambda view: view.coach.ask(), "A")
        self.review = made(tr("Re&view"), lambda view: view.desk.review(), "V")
        self.export = made(tr("&Export Hands…"), lambda view: view.desk.export_all(), "Ctrl+E")
        odds = made(tr("&Odds"), lambda view: view.toggle(view.odds), "O")
        stats = made(tr("S&tats"), lambda view: view.toggle(view.stats), "T", "F4")
        history = made(tr("Open Hand &History…"), lambda view: view.desk.choose_history())
        self.all = (
            Command(self.ask, "Game", "hint", starts_group=True),
            Command(self.review, "Game", "rewind"),
            Command(odds, "Game", "odds"),
            Command(stats, "Game", "chart"),
            Command(history, "File"),
            Command(self.export, "File"),
        )

    def serve(self, view: "PlayView | None") -> None:
        self._view = view
        for command in self.all:
            command.action.setVisible(view is not None)
