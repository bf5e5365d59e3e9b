"""A player's own figures and graph, with the choice of a variant."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from cardsuite.core.language import spoken, tr
from cardsuite.poker.names import game_name, place_name
from cardsuite.poker.statistics import wording
from cardsuite.poker.statistics.records import ALL_VARIANTS, Record, Statistics
from cardsuite.poker.statistics.tournaments import Finish, Results
from cardsuite.poker.ui.layouts import column
from cardsuite.poker.ui.stats.figures import FigureList, Headline
from cardsuite.poker.ui.stats.graphs import WinningsGraph
from cardsuite.table.drawing import Align
from cardsuite.table.widgets import styled_label

_WIDE = 80
"""From this width, in digits, the figures stand beside the win rate, and not under the graph."""
_NO_RESULTS: Mapping[str, Results] = MappingProxyType({})


class Subject(NamedTuple):
    """Which hands are shown."""

    tournament: bool
    variant: str

    @property
    def name(self) -> str:
        if self.variant == ALL_VARIANTS:
            return tr("All tournaments") if self.tournament else tr("All cash games")
        game = _game_name(self.variant)
        return tr("{game} tournaments", game=game) if self.tournament else game


class RecordView(QWidget):
    """It shows what was last chosen from its list, or else `usual`, or else the list's first."""

    def __init__(self) -> None:
        super().__init__()
        self.usual: Subject | None = None
        self._chosen: Subject | None = None
        self._subjects: list[Subject] = []
        self._statistics, self._results = Statistics(), _NO_RESULTS
        self.chooser = QComboBox(maxVisibleItems=20)
        self.chooser.setAccessibleDescription(tr("Game"))
        self.chooser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.chooser.activated.connect(self._choose)
        self.headline, self.graph = Headline(), WinningsGraph()
        self.figures, self.totals, self.latest = FigureList(), FigureList(), FigureList()
        self.note = styled_label(tr("No hands yet."), "muted", wrap=True)
        self.note.setAlignment(Align.AlignCenter)
        self._chips = styled_label(tr("Winnings in tournament chips"), "muted", wrap=True)
        self._recent = styled_label(tr("Latest results"), "muted", wrap=True)
        results = self.totals, self._recent, self.latest, self._chips
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        self._grid.addLayout(column(self.chooser, *results, (self.headline, 1), spacing=6), 0, 0)
        self._grid.addWidget(self.note, 1, 0, 1, 2)
        self._grid.addWidget(self.graph, 1, 0, 1, 2)
        self._grid.addWidget(self.figures, 2, 0)
        self._grid.setRowStretch(1, 1)
        self._grid.setColumnStretch(0, 1)
        self.show_statistics(self._statistics)

    def show_statistics(
        self, statistics: Statistics, results: Mapping[str, Results] = _NO_RESULTS
    ) -> None:
        self._statistics, self._results = statistics, results
        subjects = [
            *_listed(statistics.cash, tournament=False),
            *_listed({**results, **statistics.tournament}, tournament=True),
        ]
        if subjects != self._subjects:
            self._subjects = subjects
            self.chooser.clear()
            self.chooser.addItems([each.name for each in subjects])
            if len(subjects) > 1 and len({each.tournament for each in subjects}) == 1:
                self.chooser.setItemText(0, tr("All variants"))
        self._show_subject()

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= _WIDE * self.fontMetrics().horizontalAdvance("0")
        if wide != bool(self._grid.columnStretch(1)):
            self._grid.setColumnStretch(1, wide)
            self._grid.removeWidget(self.figures)
            self._grid.addWidget(self.figures, *((0, 1) if wide else (2, 0)))
        self._grid.setHorizontalSpacing(6 if wide else 0)

    def _choose(self, index: int) -> None:
        self._chosen = self._subjects[index]
        self._show_subject()

    def _show_subject(self) -> None:
        wanted = (self._chosen, self.usual, *self._subjects)
        subject = next((each for each in wanted if each in self._subjects), None)
        record = results = None
        if subject:
            self.chooser.setCurrentIndex(self._subjects.index(subject))
            records = self._statistics.tournament if subject.tournament else self._statistics.cash
            record = records.get(subject.variant)
            results = self._results.get(subject.variant) if subject.tournament else None
        self._fill(record or Record(), results or Results())
        self.chooser.setVisible(bool(subject))
        self.note.setVisible(not subject)
        self._chips.setVisible(bool(record and results))
        for each in (self.headline, self.graph, self.figures):
            each.setVisible(bool(record))
        for part in (self.totals, self._recent, self.latest):
            part.setVisible(bool(results))

    def _fill(self, record: Record, results: Results) -> None:
        tally = record.tally
        self.headline.fill(wording.win_rate(tally))
        self.graph.show_record(record)
        self.figures.fill(
            [*wording.winnings(tally), *wording.style(tally), *wording.showdowns(tally)]
        )
        self.totals.fill(wording.tournaments(results.totals))
        self.latest.fill(list(map(_in_words, results.latest)))


def _game_name(id: str) -> str:
    """A file may hold the figures of a game that this release does not know."""
    try:
        return game_name(id)
    except KeyError:
        return id


def _listed(played: Mapping[str, object], *, tournament: bool) -> list[Subject]:
    """By name, after the total if there are several."""
    each = [Subject(tournament, variant) for variant in played if variant != ALL_VARIANTS]
    total = [Subject(tournament, ALL_VARIANTS)] if len(each) > 1 else []
    return total + sorted(each, key=lambda subject: subject.name)


def _in_words(finish: Finish) -> wording.Figure:
    day, locale = QDate(finish.day.year, finish.day.month, finish.day.day), QLocale(spoken())
    return wording.Figure(
        tr("{place} of {players}", place=place_name(finish.place), players=finish.players),
        wording.signed(finish.prize - finish.buy_in, 0),
        _game_name(finish.game),
        locale.toString(day, "d MMM yyyy"),
    )
