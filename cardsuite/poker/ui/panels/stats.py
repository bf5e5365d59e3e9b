"""The Stats panel, and the opponents' figures at their seats."""

from collections.abc import Mapping

from PySide6.QtWidgets import QTabBar, QToolButton, QWidget

from cardsuite.core.language import tr, trn
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.formats import TournamentGame
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.state import GameState
from cardsuite.poker.session.store import PlayerStatistics, SessionStore
from cardsuite.poker.statistics import wording
from cardsuite.poker.statistics.records import ALL_VARIANTS
from cardsuite.poker.statistics.tally import Tally
from cardsuite.poker.ui.layouts import column, row
from cardsuite.poker.ui.panels.frame import Panel
from cardsuite.poker.ui.stats.figures import Switch
from cardsuite.poker.ui.stats.graphs import CashGraph
from cardsuite.poker.ui.stats.players import PlayersView
from cardsuite.poker.ui.stats.record_view import RecordView, Subject
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.dialog import Button, Question
from cardsuite.table.widgets import styled_label

_FAR_BEHIND = 5
"""With so many hands still to be counted, the panel says so."""


class StatsPanel(Panel):
    """The player's own figures, each player's record in this game, and the cash graph."""

    def __init__(self, store: SessionStore[GameState], table: PokerTable) -> None:
        super().__init__("stats", tr("Stats"), lines=22)
        self._store, self._table = store, table
        self._followed: tuple[Status, Mapping[int, str], int] | None = None
        self._shown: object = None
        self.period = Switch(tr("Period"), (tr("This Game"), tr("All Time")))
        self.record, self.players, self.graph = RecordView(), PlayersView(), CashGraph()
        self.note = styled_label("", "muted", wrap=True)
        self.reset = QToolButton()
        self.reset.setText(tr("Reset…"))
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setStyleSheet("QTabBar::tab { padding: 4px 11px; }")
        foot = row((self.note, 1), None, self.reset)
        own = QWidget()
        own.setLayout(flush := column(self.period, (self.record, 1), foot, spacing=6))
        flush.setContentsMargins(0, 0, 0, 0)
        # In a QTabWidget, each page would be as tall as the tallest.
        self._pages = own, self.players, self.graph
        self.body.addWidget(self.tabs)
        for name, page in zip((tr("You"), tr("Players"), tr("Cash")), self._pages, strict=True):
            self.tabs.addTab(name)
            self.body.addWidget(page, 1)
        self._turn_page()
        self.tabs.currentChanged.connect(self._turn_page)
        self.period.currentChanged.connect(self._refresh)
        self.reset.clicked.connect(self._ask_to_reset)
        store.on_counted = self._refresh

    def follow(self, status: Status, names: Mapping[int, str], player: int) -> None:
        """`status` is the game as far as the table has shown it."""
        self._followed = status, names, player
        self._refresh()

    def close_down(self) -> None:
        self._store.on_counted = lambda: None

    def _turn_page(self) -> None:
        for index, page in enumerate(self._pages):
            page.setVisible(index == self.tabs.currentIndex())

    def _refresh(self) -> None:
        if not self._followed:
            return
        status, names, player = self._followed
        statistics = self._store.statistics(status.finished_hands)
        at_seats = self._store.settings.get(GENERAL).seat_figures
        shown = self._followed, statistics, at_seats, self.on_show, self.period.currentIndex()
        if shown == self._shown:
            return
        self._shown, game = shown, statistics.game
        tallies = {seat: game.opponent(seat, each.face.name) for seat, each in status.seats.items()}
        self._show_at_seats(tallies if at_seats else {})
        if self.on_show:
            if own := (game.own.cash or game.own.tournament).get(ALL_VARIANTS):
                tallies[player] = own.tally
            self.players.follow(status, names, player, tallies)
            self.graph.follow(status, names, player)
            self._show_record(status, statistics)
            unrecorded = status.seats[player].stats.played - tallies[player].hands
            self._note_gaps(unrecorded if game.counted >= status.finished_hands else 0)

    def _show_at_seats(self, tallies: Mapping[int, Tally]) -> None:
        table, played = self._table, {seat: each for seat, each in tallies.items() if each.hands}
        table.figures = {seat: wording.at_the_seat(tally) for seat, tally in played.items()}
        table.figure_tips = {
            seat: wording.in_lines([*wording.style(tally), wording.winnings(tally)[0]])
            for seat, tally in played.items()
        }
        table.update()

    def _show_record(self, status: Status, statistics: PlayerStatistics) -> None:
        game, all_time = statistics
        tournament = isinstance(self._store.state, TournamentGame)
        variant = status.variants[0] if len(status.variants) == 1 else ALL_VARIANTS
        self.record.usual = Subject(tournament, variant)
        self.tabs.setTabText(2, tr("Chips") if tournament else tr("Cash"))
        if for_all_time := bool(self.period.currentIndex()):
            self.record.show_statistics(all_time.own, all_time.results)
        else:
            self.record.show_statistics(game.own)
        has_record = all_time.own.cash or all_time.own.tournament or all_time.results
        self.reset.setVisible(for_all_time and bool(has_record))

    def _note_gaps(self, unrecorded: int) -> None:
        """Say so if the figures lack some of the game's hands."""
        text = ""
        if (left := self._store.uncounted_hands) >= _FAR_BEHIND:
            text = trn("Adding up {count} hand…", "Adding up {count:,} hands…", left)
        elif unrecorded > 0 and not self.period.currentIndex():
            text = trn(
                "{count} earlier hand has no record, and is left out.",
                "{count:,} earlier hands have no record, and are left out.",
                unrecorded,
            )
        self.note.setText(text)
        self.note.setVisible(bool(text))

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self._store.clear_statistics()
            self._table.setFocus()
            self._refresh()

        text = tr(
            "This erases All Time for every poker game, and cannot be undone. Games under way keep "
            "their own figures and hands."
        )
        question = Question(self, tr("Reset the statistics?"), text, {tr("Reset"): reset})
        question.buttons.button(Button.Cancel).setDefault(True)
        question.buttons.button(Button.Cancel).setFocus()
        question.open()
