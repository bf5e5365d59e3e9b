"""The calendar of daily deals."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QGridLayout,
    QHBoxLayout,
    QTableView,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from cardsuite.core.language import figure, spoken, tr, trn
from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session.days import DayResult, Days, days_won, longest_streak, streak
from cardsuite.patience.session.session import Session
from cardsuite.patience.ui.dialogs.all_games import AllGamesDialog
from cardsuite.patience.ui.dialogs.figures import Figures
from cardsuite.patience.ui.dialogs.past_deals import result_in_words
from cardsuite.patience.ui.words import date_in_words
from cardsuite.table.accessibility import announce
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import styled_label

_MOST_DOTS = 5
_STYLE = """
QTableView { selection-background-color: transparent; }
QTableView:focus { border-color: palette(highlight); }
QTableView::item { padding: 0; }
"""


def _plain(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class Month(QCalendarWidget):
    """A day is filled if it was won, and ringed if only with aid. A dot stands for a game."""

    def __init__(self, today: date) -> None:
        super().__init__()
        self.games: Sequence[Days] = ()
        self._today = today
        self.setLocale(QLocale(spoken()))
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self.setMinimumDate(QDate(2000, 1, 1))
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        heading = QTextCharFormat()
        heading.setBackground(Qt.GlobalColor.transparent)
        self.setHeaderTextFormat(heading)
        for weekday in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekday, QTextCharFormat())
        self.setStyleSheet(_STYLE)
        for days in self.findChildren(QTableView):
            days.setAccessibleName(tr("Days"))

    def wins(self, day: date) -> list[DayResult]:
        return [result for days in self.games if (result := days.on(day)).is_win]

    def paintCell(self, painter: QPainter, rect: QRect, when: QDate) -> None:
        day, palette, cell = _plain(when), self.palette(), QRectF(rect)
        wins, accent = self.wins(day), palette.highlight().color()
        unaided = DayResult.WON in wins
        radius = min(cell.width() * 0.36, cell.height() * 0.34, 19)
        centre = cell.center() - QPointF(0, 2.5)
        painter.save()
        painter.setOpacity(1 if when.month() == self.monthShown() else 0.6 if wins else 0.35)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if wins:
            self._paint_run(painter, cell, centre, radius, day)
            painter.setBrush(accent)
            dots = min(len(wins), _MOST_DOTS)
            for dot in range(dots):
                painter.drawEllipse(
                    centre + QPointF(5 * dot - 2.5 * (dots - 1), radius + 4), 1.7, 1.7
                )
            painter.setPen(QPen(accent, 1.5))
            painter.setBrush(accent if unaided else palette.base())
            painter.drawEllipse(centre, radius, radius)
        if when == self.selectedDate():
            painter.setPen(QPen(palette.text(), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(cell.adjusted(1.5, 1, -1.5, -1), 7, 7)
        font = self.font()
        font.setBold(bool(wins) or day == self._today)
        font.setUnderline(day == self._today)
        ink = palette.highlightedText() if unaided else palette.text()
        painter.setFont(font)
        painter.setOpacity(1 if unaided else painter.opacity())
        painter.setPen((palette.mid() if day > self._today else ink).color())
        painter.drawText(cell.translated(0, -2.5), Qt.AlignmentFlag.AlignCenter, str(day.day))
        painter.restore()

    def _paint_run(
        self, painter: QPainter, cell: QRectF, centre: QPointF, radius: float, day: date
    ) -> None:
        """A band joins the days of a run."""
        left = cell.left() if self.wins(day - timedelta(1)) else centre.x()
        right = cell.right() if self.wins(day + timedelta(1)) else centre.x()
        band = QColor(self.palette().highlight().color())
        band.setAlpha(55)
        painter.fillRect(QRectF(left, centre.y() - radius, right - left, 2 * radius), band)


class CalendarDialog(AllGamesDialog):
    """The days won, and the games of the chosen day. `play` is called with a game and a day."""

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        games: Sequence[Declaration],
        session: Session,
        play: Callable[[Declaration, date], None],
    ) -> None:
        super().__init__(parent, tr("Daily Deals"), store, games, session)
        self.help_topic = "statistics.md#daily-deals"
        self._today, self._play = date.today(), play
        self._listed = [session.game]
        """The game of each row: the open one, those played on the chosen day, and the rest."""
        self._days: dict[Declaration, Days] = {}
        self.month, self.figures = Month(self._today), Figures(rows=1)
        self._month_name, self._day_name = styled_label("", "heading"), styled_label("", "heading")
        self.table = FigureTable((tr("Game"), tr("Result")), selectable=True)
        self.keep_names_whole(self.table)
        self.earlier = self._arrow("\u2039", tr("Previous month"), -1)
        self.later = self._arrow("\u203a", tr("Next month"), 1)
        heading = QHBoxLayout()
        heading.addWidget(self.earlier)
        heading.addWidget(self._month_name, 1, Qt.AlignmentFlag.AlignCenter)
        heading.addWidget(self.later)
        left = QVBoxLayout()
        left.addWidget(self.month, 1)
        left.addWidget(self.figures)
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.addLayout(heading, 0, 0)
        grid.addWidget(self._day_name, 0, 1, Qt.AlignmentFlag.AlignCenter)
        grid.addLayout(left, 1, 0)
        grid.addWidget(self.table, 1, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        self.body.addLayout(grid)
        note = styled_label(tr("A missed day can still be played."), "muted", wrap=True)
        self.foot.insertWidget(0, note, 1)
        start = self.buttons.addButton(tr("&Play"), self.buttons.ButtonRole.ApplyRole)
        start.setDefault(True)
        start.clicked.connect(self._play_chosen)
        self.table.doubleClicked.connect(lambda: start.click())
        self.month.activated.connect(lambda: start.click())
        self.month.selectionChanged.connect(self._show_day)
        self.month.currentPageChanged.connect(self._follow_page)
        self.refresh()
        self.setTabOrder(self.month, self.table)
        self.month.setFocus()

    def _arrow(self, sign: str, name: str, months: int) -> QToolButton:
        button = QToolButton()
        button.setText(sign)
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setStyleSheet("QToolButton { font-size: 20px; padding: 0 10px; }")
        button.clicked.connect(
            lambda: self.month.setSelectedDate(self.month.selectedDate().addMonths(months))
        )
        return button

    def refresh(self) -> None:
        self._days = {game: each.days() for game, each in self.statistics.items()}
        self.month.games = games = list(self._days.values())
        self.month.updateCells()
        counts = {
            tr("Days in a row"): streak(games, self._today),
            tr("Longest streak"): longest_streak(games, self._today),
            tr("Days won"): days_won(games, self._today),
        }
        self.figures.fill(
            {name: figure(count) if self.has_read_all else "…" for name, count in counts.items()}
        )
        self._show_day()

    def _follow_page(self, year: int, month: int) -> None:
        """The wheel turns the page, and the chosen day must stay on it."""
        chosen = self.month.selectedDate()
        if months := 12 * (year - chosen.year()) + month - chosen.month():
            self.month.setSelectedDate(chosen.addMonths(months))

    def _show_day(self) -> None:
        day, chosen = self._chosen()
        month = QLocale(spoken()).standaloneMonthName(day.month)
        self._month_name.setText(tr("{month} {year}", month=month, year=day.year))
        self.later.setEnabled(day < self._today.replace(day=1))
        self._day_name.setText(date_in_words(day))
        self.table.setAccessibleName(date_in_words(day))
        results = {game: days.on(day) for game, days in self._days.items()}
        played = {game: each for game, each in results.items() if each != DayResult.UNPLAYED}
        first = self._listed[0]
        self._listed = sorted(self.games, key=lambda game: (game is not first, game not in played))
        words = {
            game: result_in_words(result, over=self.statistics[game].day_under_way() != day)
            for game, result in played.items()
        }
        won = [game for game in self._listed if game in played and played[game].is_win]
        rows = [(game.name, words.get(game, "")) for game in self._listed]
        self.table.fill(rows, bold=list(map(self._listed.index, won)))
        self.table.selectRow(self._listed.index(chosen))
        count = trn("won in {count} game", "won in {count} games", len(won))
        announce(self.month, ", ".join((date_in_words(day), count, *(game.name for game in won))))

    def _chosen(self) -> tuple[date, Declaration]:
        return _plain(self.month.selectedDate()), self._listed[max(self.table.currentRow(), 0)]

    def _play_chosen(self) -> None:
        day, game = self._chosen()
        self.accept()
        self._play(game, day)
