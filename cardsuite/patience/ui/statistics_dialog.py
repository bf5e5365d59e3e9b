"""The statistics of every patience game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from cardsuite.core.storage import Store
from cardsuite.patience import saves
from cardsuite.patience.declaration import Patience
from cardsuite.patience.statistics import Ledger, Tally, clock_time
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.labels import styled_label

_HEADINGS = ("Game", "Played", "Won", "Streak", "Longest\nstreak", "Best\ntime", "Fewest\nmoves")


class StatisticsDialog(Dialog):
    def __init__(
        self, parent: QWidget, store: Store, games: Sequence[Patience], current: Patience
    ) -> None:
        super().__init__(parent, "Statistics", Button.Close)
        self.table = QTableWidget(0, len(_HEADINGS))
        self.table.setShowGrid(False)
        self.table.setAlternatingRowColors(True)
        self.table.setHorizontalHeaderLabels(_HEADINGS)
        self.table.verticalHeader().hide()
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setTabKeyNavigation(False)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for game in games:
            tallies = {(): Tally()} | Ledger(store, game).tallies(saves.load(store, game)[0])
            for ids, tally in sorted(tallies.items()):
                labels = [
                    game.house_rules[id].label if id in game.house_rules else id for id in ids
                ]
                self._add_row("\n".join([game.name, *labels]), tally, game is current)
        note = "A game counts from your first move. Games with house rules are counted apart."
        self.body.addWidget(self.table)
        self.body.addWidget(styled_label(note, "muted", wrap=True))
        self.resize(630, 420)

    def _add_row(self, title: str, tally: Tally, bold: bool) -> None:
        cells = (
            title,
            tally.played,
            f"{tally.won} ({tally.won / tally.played:.0%})" if tally.played else 0,
            tally.streak,
            tally.longest_streak,
            "–" if tally.best_seconds is None else clock_time(tally.best_seconds),
            tally.fewest_moves or "–",
        )
        row, font = self.table.rowCount(), self.font()
        font.setBold(bold)
        self.table.insertRow(row)
        self.table.setRowHeight(
            row, self.fontMetrics().lineSpacing() * len(title.splitlines()) + 18
        )
        for column, cell in enumerate(cells):
            item = QTableWidgetItem(str(cell))
            item.setFont(font)
            if column:
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.table.setItem(row, column, item)
