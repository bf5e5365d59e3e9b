"""The Statistics dialog."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from cardsuite.core.language import figure, tr
from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session.entries import Entry
from cardsuite.patience.session.saves import Deal
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import Statistics, Totals
from cardsuite.patience.ui.dialogs.all_games import AllGamesDialog
from cardsuite.patience.ui.dialogs.figures import Figures, ProgressChart
from cardsuite.patience.ui.dialogs.past_deals import PastDeals
from cardsuite.patience.ui.words import KINDS, count_text, house_rules_in_words, time_text
from cardsuite.table.dialog import Button, Question
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import literal, styled_label
from cardsuite.workers.jobs import Job

_ALL_GAMES = (
    tr("Game"),
    tr("Played"),
    tr("Won"),
    tr("Streak"),
    tr("Best\ntime"),
    tr("Average\ntime"),
    tr("Best\nscore"),
)


class StatisticsDialog(AllGamesDialog):
    """One game under one choice of house rules, with its past deals, and a table of all games.

    `play` is called to play a past deal again, and `reset` to erase some games' statistics.
    """

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        games: Sequence[Declaration],
        session: Session,
        play: Callable[[Declaration, Deal], None],
        reset: Callable[[Sequence[Declaration]], None],
    ) -> None:
        super().__init__(parent, tr("Statistics"), store, games, session)
        self.help_topic = "statistics.md"
        self._store, self._session, self._play, self._reset = store, session, play, reset
        self._choices: list[tuple[str, ...]] = []
        self._entries: list[Entry] = []
        self._reading: Job | None = None
        self.game, self.house_rules = QComboBox(maxVisibleItems=20), QComboBox()
        self.game.setAccessibleDescription(tr("Game"))
        self.game.addItems([game.name for game in games])
        self.game.setCurrentIndex(games.index(session.game))
        self.house_rules.setAccessibleDescription(tr("House rules"))
        self.house_rules.setMinimumContentsLength(10)
        policy = self.house_rules.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.house_rules.setSizePolicy(policy)
        choosers = QHBoxLayout()
        choosers.addWidget(self.game, 1)
        choosers.addWidget(self.house_rules, 2)
        self.only_unwon = QCheckBox(tr("Only deals &not yet won"))
        self._again = QPushButton(tr("&Play Again"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._overview(), tr("&Overview"))
        self.tabs.addTab(self._past_deals(), tr("Past &Deals"))
        self.tabs.addTab(self._all_games(), tr("&All Games"))
        self.body.setSpacing(4)
        self.body.addLayout(choosers)
        self.body.addWidget(self.tabs)
        roles = self.buttons.ButtonRole
        self._erase = self.buttons.addButton(tr("R&eset…"), roles.ResetRole)
        self._erase.clicked.connect(self._ask_to_reset)
        self.game.currentIndexChanged.connect(self._show_game)
        self.house_rules.activated.connect(self._show_choice)
        self.only_unwon.toggled.connect(self._list_deals)
        self.tabs.currentChanged.connect(self._set_default_button)
        self._show_game()
        self.refresh()
        self._set_default_button()
        self.tabs.setFocus()

    def _overview(self) -> QWidget:
        self.figures, self.chart = Figures(rows=3 if self.is_compact else 2), ProgressChart()
        self.kinds = FigureTable((tr("Kind"), tr("Played"), tr("Won"), tr("Best time")))
        self.kinds.setAccessibleName(tr("By kind of deal"))
        self.kinds.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        grid = QGridLayout(page := QWidget())
        grid.setContentsMargins(0, 4, 0, 0)
        if self.is_compact:
            for part in (self.figures, self.chart, self.kinds):
                grid.addWidget(part)
            self.kinds.setMinimumHeight((len(KINDS) + 1) * (self.fontMetrics().lineSpacing() + 14))
            scrolled = QScrollArea(widgetResizable=True)
            scrolled.setFrameShape(QScrollArea.Shape.NoFrame)
            scrolled.setWidget(page)
            return scrolled
        grid.addWidget(self.figures, 0, 0, 1, 2)
        grid.addWidget(self.chart, 1, 0)
        grid.addWidget(self.kinds, 1, 1)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)
        return page

    def _past_deals(self) -> QWidget:
        self.past = PastDeals()
        self.past.doubleClicked.connect(lambda: self._again.click())
        self._again.setStyleSheet("font-weight: 600;")  # Wide enough for when it is the default.
        self._again.clicked.connect(self._play_again)
        row = QHBoxLayout()
        row.addWidget(self.only_unwon, 1)
        row.addWidget(self._again)
        column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 4, 0, 0)
        column.addWidget(self.past)
        column.addLayout(row)
        return page

    def _all_games(self) -> QWidget:
        self.table = FigureTable(_ALL_GAMES)
        self.table.setAccessibleName(tr("All Games"))
        self.table.setWordWrap(True)
        self.keep_names_whole(self.table)
        rows = self.table.verticalHeader()
        rows.setMinimumSectionSize(self.fontMetrics().lineSpacing() + 15)
        rows.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        note = tr(
            "A game counts from your first move. A win with the solver’s aid sets no record and "
            "adds nothing to a streak."
        )
        column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 4, 0, 0)
        column.addWidget(self.table)
        if not self.is_compact:
            column.addWidget(styled_label(note, "muted", wrap=True))
        return page

    @property
    def _shown(self) -> Statistics:
        return self.statistics[self.games[self.game.currentIndex()]]

    @property
    def _shown_rules(self) -> tuple[str, ...]:
        return self._choices[self.house_rules.currentIndex()]

    def refresh(self) -> None:
        self.game.setEnabled(self.has_read_all)
        played = any(each.choices() for each in self.statistics.values())
        self._erase.setEnabled(self.has_read_all and played)
        rows: list[tuple[object, ...]] = []
        bold = set()
        read = filter(self.statistics.__contains__, self.games)
        for game in sorted(read, key=lambda game: not self.statistics[game].choices()):
            for ids in self.statistics[game].choices() or [()]:
                if game is self._session.game:
                    bold.add(len(rows))
                title = "\n".join([game.name, *(house_rules_in_words(game, (id,)) for id in ids)])
                rows.append(_row(title, self.statistics[game].totals(ids)))
        self.table.fill(rows, bold)

    def _show_game(self) -> None:
        """Offer the house rules that have been played, beginning with those in use."""
        game, session = self._shown.game, self._session
        here = game is session.game
        in_use = session.attempt.house_rules if here else session.options.house_rules_of(game)
        self._choices = sorted({in_use, *self._shown.choices()})
        usual = " · ".join(group.label for group in game.groups) or tr("No house rules")
        self.house_rules.clear()
        self.house_rules.addItems([house_rules_in_words(game, c) or usual for c in self._choices])
        self.house_rules.setCurrentIndex(self._choices.index(in_use))
        self.house_rules.setVisible(self._choices != [()])
        self._show_choice()

    def _show_choice(self) -> None:
        shown, ids = self._shown, self._shown_rules
        self.figures.fill(_figures(shown.totals(ids)))
        by_kind = {name: shown.totals(ids, kind) for kind, name in KINDS.items()}
        self.kinds.fill(
            [
                (name, figure(totals.played), _wins(totals), time_text(totals.best_seconds))
                for name, totals in by_kind.items()
            ]
        )
        header = self.kinds.horizontalHeader()
        widths = (max(self.kinds.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in range(4))
        if not self.is_compact:
            self.kinds.setFixedWidth(sum(widths) + 6)
        if self._reading:
            self._reading.cancel()
        if shown.is_long:
            self._take_entries([])
            self.chart.wait()
            self._reading = self.reader.run(lambda: shown.read_entries(ids), self._take_entries)
        else:
            self._take_entries(shown.read_entries(ids))

    def _take_entries(self, entries: list[Entry]) -> None:
        self._entries, self._reading = entries, None
        self.chart.fill([entry.won for entry in filter(self._shown.is_over, entries)])
        self._list_deals()

    def _list_deals(self) -> None:
        shown, entries = self._shown, self._entries
        if self.only_unwon.isChecked():
            won = {entry.deal for entry in entries if entry.won}
            entries = [entry for entry in entries if entry.deal not in won]
        self.past.fill(entries, shown.on_the_table)
        self._again.setEnabled(bool(entries) and shown.can_play(self._shown_rules))

    def _set_default_button(self) -> None:
        in_past = self.tabs.currentWidget().isAncestorOf(self.past)
        (self._again if in_past else self.buttons.button(Button.Close)).setDefault(True)

    def _play_again(self) -> None:
        if entry := self.past.chosen():
            game = self._shown.game
            self.accept()
            self._play(game, Deal(entry.deal, entry.house_rules, entry.grade, entry.day))

    def _ask_to_reset(self) -> None:
        def erase(games: Sequence[Declaration]) -> None:
            self._reset(games)
            self.statistics |= {each: Statistics.load(self._store, each) for each in games}
            self._show_game()
            self.refresh()

        game = self._shown.game
        text = tr(
            "Your results, streaks, records, bank, past deals and daily wins are erased for good, "
            "under all house rules. A game that is under way stays, and will count."
        )
        answers = {
            tr("Reset {game}", game=literal(game.name)): lambda: erase([game]),
            tr("Reset All Patience Games"): lambda: erase(self.games),
        }
        question = Question(self, tr("Reset the statistics?"), text, answers)
        question.buttons.button(Button.Cancel).setDefault(True)
        question.buttons.button(Button.Cancel).setFocus()
        question.open()


def _wins(totals: Totals) -> str:
    share = f" ({figure(totals.won / totals.played, '.0%')})" if totals.played else ""
    return figure(totals.won) + share


def _figures(totals: Totals) -> dict[str, str]:
    figures = {
        tr("Played"): figure(totals.played),
        tr("Won"): _wins(totals),
        tr("Won with aid"): figure(totals.aided),
        tr("Streak"): figure(totals.streak),
        tr("Longest streak"): figure(totals.longest_streak),
        tr("Best time"): time_text(totals.best_seconds),
        tr("Average time"): time_text(totals.average_seconds),
        tr("Fewest moves"): count_text(totals.fewest_moves),
    }
    for caption, value in ((tr("Best score"), totals.best_score), (tr("Bank"), totals.bank)):
        if value is not None:
            figures[caption] = count_text(value)
    return figures


def _row(title: str, totals: Totals) -> tuple[object, ...]:
    return (
        title,
        figure(totals.played),
        _wins(totals),
        figure(totals.streak),
        time_text(totals.best_seconds),
        time_text(totals.average_seconds),
        count_text(totals.best_score),
    )
