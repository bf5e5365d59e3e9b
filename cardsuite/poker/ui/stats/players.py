"""Each player's record in a game, a few columns at a time."""

from collections.abc import Mapping

from PySide6.QtWidgets import QStackedWidget, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.ranking import kind_of
from cardsuite.poker.rules.wording import kind_name
from cardsuite.poker.session.events import Status
from cardsuite.poker.statistics import wording
from cardsuite.poker.statistics.tally import Tally
from cardsuite.poker.ui.layouts import column
from cardsuite.poker.ui.stats.figures import Switch, tooltip
from cardsuite.table.text_views import FigureTable

_NARROW = "QTableView::item { padding: 0 2px; } QHeaderView::section { padding: 4px 3px; }"


class PlayersView(QWidget):
    """Three tables, with a row for each seat."""

    def __init__(self) -> None:
        super().__init__()
        player = tr("Player")
        counts = tr("Played"), tr("Won"), tr("Folded"), tr("Show-\ndowns")
        self.money = FigureTable((player, tr("Cash"), tr("Largest\npot"), tr("Best hand")))
        self.hands = FigureTable((player, *counts))
        self.manner = FigureTable((player, "VPIP", "PFR", "AF", tr("Hands")))
        for place, each in enumerate(wording.style(Tally()), 1):
            if heading := self.manner.horizontalHeaderItem(place):
                heading.setToolTip(f"{each.name}\n{tooltip(each.meaning)}")
        tables = {tr("Money"): self.money, tr("Hands"): self.hands, tr("Style"): self.manner}
        self.switch, pages = Switch(tr("Columns"), list(tables)), QStackedWidget()
        for name, table in tables.items():
            table.setAccessibleName(name)
            table.setStyleSheet(_NARROW)
            pages.addWidget(table)
        self.switch.currentChanged.connect(lambda index: pages.setCurrentIndex(index))
        whole = column(self.switch, (pages, 1), spacing=6)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)

    def follow(
        self, status: Status, names: Mapping[int, str], player: int, tallies: Mapping[int, Tally]
    ) -> None:
        money, hands, manner = [], [], []
        for seat, each in status.seats.items():
            name, stats, tally = names[seat], each.stats, tallies[seat]
            best = kind_name(status.variant, kind_of(stats.best_hand)) if stats.best_hand else None
            money.append(
                (name, *map(figure, (each.cash, stats.largest_pot)), best or wording.NOTHING)
            )
            counts = stats.played, stats.won, stats.folded, stats.showdowns
            hands.append((name, *map(figure, counts)))
            manner.append((name, *[one.value for one in wording.style(tally)], figure(tally.hands)))
        bold = {list(status.seats).index(player)}
        for table, rows in ((self.money, money), (self.hands, hands), (self.manner, manner)):
            table.fill(rows, bold)
