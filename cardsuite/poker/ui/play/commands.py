"""The commands of the menus and the toolbar that every poker table has."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.poker.ui.panels.frame import PanelColumn
from cardsuite.poker.ui.panels.odds import OddsPanel
from cardsuite.poker.ui.panels.stats import StatsPanel
from cardsuite.poker.ui.play.pace import PaceControl
from cardsuite.poker.ui.review.commands import ReviewCommands
from cardsuite.table.host import Command, action


class TableView(Protocol):
    """What the commands act on."""

    reviews: ReviewCommands
    panels: PanelColumn
    odds: OddsPanel
    stats: StatsPanel
    pace: PaceControl

    def ask(self) -> None: ...


class PlayCommands:
    """They can outlive a table and serve the next, as the window reads a game's commands once."""

    def __init__(self, parent: QWidget) -> None:
        def made(text: str, do: Callable[[TableView], object], *keys: str) -> QAction:
            return action(parent, text, lambda: self._view and do(self._view), *keys)

        self._view: TableView | None = None
        self.ask = made(tr("&Ask"), lambda view: view.ask(), "A")
        self.review = made(tr("Re&view"), lambda view: view.reviews.review(), "V")
        self.export = made(tr("&Export Hands…"), lambda view: view.reviews.export_all(), "Ctrl+E")
        odds = made(tr("&Odds"), lambda view: view.panels.toggle(view.odds), "O")
        stats = made(tr("S&tats"), lambda view: view.panels.toggle(view.stats), "T", "F4")
        faster = made(tr("&Faster"), lambda view: view.pace.step(1), "+", "=")
        slower = made(tr("S&lower"), lambda view: view.pace.step(-1), "-")
        self.pause = made(tr("Pause"), lambda view: view.pace.toggle_pause(), "Ctrl+P", "Pause")
        self.pause.setCheckable(True)
        self.all = (
            Command(self.ask, "Game", "hint", starts_group=True),
            Command(self.review, "Game", "rewind"),
            Command(odds, "Game", "odds"),
            Command(stats, "Game", "chart"),
            Command(faster, "Game", starts_group=True),
            Command(slower, "Game"),
            Command(self.pause, "Game"),
            Command(self.export, "File"),
        )

    def serve(self, view: TableView | None) -> None:
        self._view = view
        for command in self.all:
            command.action.setVisible(view is not None)
