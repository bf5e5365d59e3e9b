"""Each player's record in a game, a few columns at a time."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.ranking import kind_of
from cardsuite.poker.rules.wording import kind_name
from cardsuite.poker.session.events import Status
from cardsuite.poker.statistics import wording
from cardsuite.poker.statistics.tally import Tally
from cardsuite.poker.ui.layouts import column
from cardsuite.poker.ui.stats.figures import Switch, tooltip
from cardsuite.table.drawing import CENTRE
from cardsuite.table.text_views import FigureTable

_STYLE = """
QTableView::item { padding: 0 2px; }
QHeaderView { background: transparent; }
QHeaderView::section { padding: 3px; background: transparent; }
QHeaderView::section:vertical { border: 0; padding-left: 7px; color: palette(text); }
QTableCornerButton::section, QTableView::corner { background: transparent; border: 0; }
QScrollBar:horizontal { background: transparent; height: 12px; }
QScrollBar::handle:horizontal { background: palette(mid); border-radius: 3px; margin: 3px; }
"""


class SeatTable(FigureTable):
    """A row for each player. The names stay in place if the figures have to be scrolled."""

    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__(headings)
        self.setAccessibleName(name)
        self.setStyleSheet(_STYLE)
        self.setAlternatingRowColors(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names = self.verticalHeader()
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.setHighlightSections(False)
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        names.show()

    def show_rows(self, names: Sequence[str], rows: Sequence[Sequence[str]], own: int) -> None:
        """The cells are reused, so that it keeps its place from hand to hand."""
        if self.rowCount() != len(rows):
            self.fill(rows, bold={own})
        self.setVerticalHeaderLabels(list(names))
        for row, texts in enumerate(rows):
            self.setRowHeight(row, self.fontMetrics().lineSpacing() + 10)
            for place, text in enumerate(texts):
                if cell := self.item(row, place):
                    cell.setText(text)
                    cell.setTextAlignment(CENTRE)
        self.updateGeometries()
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalHeader().setMaximumWidth(self.width() // 3)
        self._share_width()

    def _share_width(self) -> None:
        header, columns = self.horizontalHeader(), range(self.columnCount())
        needs = [max(self.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in columns]
        spare = max(self.viewport().width() - sum(needs), 0) // len(needs)
        for place, need in enumerate(needs):
            self.setColumnWidth(place, need + spare)


class PlayersView(QWidget):
    """Three tables, and a switch between them."""

    def __init__(self) -> None:
        super().__init__()
        counts = tr("Played"), tr("Won"), tr("Folded"), tr("Show-\ndowns")
        self.money = SeatTable(tr("Money"), (tr("Cash"), tr("Largest\npot"), tr("Best hand")))
        self.hands = SeatTable(tr("Hands"), counts)
        self.manner = SeatTable(tr("Style"), (tr("VPIP"), tr("PFR"), tr("AF"), tr("Hands")))
        for place, each in enumerate(wording.style(Tally())):
            if heading := self.manner.horizontalHeaderItem(place):
                heading.setToolTip(f"{each.name}\n{tooltip(each.meaning)}")
        tables, pages = (self.money, self.hands, self.manner), QStackedWidget()
        self.switch = Switch(tr("Columns"), [table.accessibleName() for table in tables])
        for table in tables:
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
            stats, tally = each.stats, tallies[seat]
            best = stats.best_hand and kind_name(status.variant, kind_of(stats.best_hand))
            money.append([figure(each.cash), figure(stats.largest_pot), best or wording.NOTHING])
            hands.append(
                list(map(figure, (stats.played, stats.won, stats.folded, stats.showdowns)))
            )
            manner.append([*(one.value for one in wording.style(tally)), figure(tally.hands)])
        seats = list(status.seats)
        for table, rows in ((self.money, money), (self.hands, hands), (self.manner, manner)):
            table.show_rows([names[seat] for seat in seats], rows, seats.index(player))
