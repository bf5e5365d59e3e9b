"""The Stats window."""

from collections.abc import Mapping

from PySide6.QtWidgets import QTabWidget, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.poker.evening import Evening
from cardsuite.poker.rules.ranking import kind_of
from cardsuite.poker.ui.cash_graph import CashGraph
from cardsuite.poker.ui.side_window import SideWindow
from cardsuite.table.figures import Figures
from cardsuite.table.host import Host

_HEADINGS = (
    *(tr("Player"), tr("Cash"), tr("Played"), tr("Won"), tr("Folded")),
    *(tr("Show-\ndowns"), tr("Largest\npot"), tr("Best hand")),
)


class StatsWindow(SideWindow):
    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, host, "stats", tr("Stats"))
        self.table, self.graph, self.tabs = Figures(_HEADINGS), CashGraph(), QTabWidget()
        self.tabs.addTab(self.table, tr("&Players"))
        self.tabs.addTab(self.graph, tr("&Cash"))
        self.body.addWidget(self.tabs)
        self._known: object = None
        self.resize(self.fontMetrics().horizontalAdvance("0") * 92, 380)

    def follow(self, evening: Evening, names: Mapping[int, str]) -> None:
        if (known := (evening.seed, evening.hands, evening.in_hand, names)) == self._known:
            return
        self._known = known
        rows = []
        for seat, tally in evening.tallies.items():
            figures = (figure(each) for each in (evening.cash[seat], *tally[:5]))
            best = kind_of(tally.best_hand).in_words if tally.best_hand else "–"
            rows.append((names[seat], *figures, best))
        self.table.fill(rows, bold={0})
        self.graph.follow(evening, names)
