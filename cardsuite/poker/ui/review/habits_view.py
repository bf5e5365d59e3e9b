"""Review's page of the player's costliest habits, each with the choices that make it up."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from cardsuite.core.language import figure, tr, trn
from cardsuite.poker.advice.leaks import Example, LeakTotal, leak_name
from cardsuite.poker.ui.layouts import column
from cardsuite.poker.ui.review.hand_model import HandModel
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import styled_label

_HABITS = 3
_BOARD = 2
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_PADDING, _SCROLL_BAR = 20, 16


class _ExampleTable(FigureTable):
    """The choices of one habit. Its owner sets the columns' widths."""

    def __init__(self, headings: Sequence[str]) -> None:
        super().__init__(headings, selectable=True)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(_LEFT)

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        """It keeps its place."""
        current, scrolled = self.currentRow(), self.verticalScrollBar().value()
        self.fill(rows)
        for row, place in product(range(len(rows)), range(self.columnCount())):
            if item := self.item(row, place):
                item.setTextAlignment(_LEFT)
        self.setCurrentCell(current, 0)
        self.verticalScrollBar().setValue(scrolled)


class HabitsView(QWidget):
    """It follows the hands as they are judged."""

    chosen = Signal(int, int)
    """A hand, and the place of a choice among its actions."""

    def __init__(self, hands: HandModel) -> None:
        super().__init__()
        self._hands = hands
        self._examples: list[list[Example]] = [[] for _ in range(_HABITS)]
        self.note = styled_label("", "muted", wrap=True)
        self.titles = [styled_label("", "heading", wrap=True) for _ in range(_HABITS)]
        cards = tr("Hand"), tr("Cards"), tr("Board")
        self._headings = *cards, tr("Played"), tr("Better"), tr("Cost")
        self.tables = [_ExampleTable(self._headings) for _ in range(_HABITS)]
        self.setLayout(whole := column(self.note, spacing=4))
        whole.setContentsMargins(10, 4, 10, 10)
        for habit, (title, table) in enumerate(zip(self.titles, self.tables, strict=True)):
            title.setContentsMargins(0, 6, 0, 0)
            whole.addWidget(title)
            whole.addWidget(table, 100)
            table.cellClicked.connect(partial(self._choose, habit))
            table.cellActivated.connect(partial(self._choose, habit))
        whole.addStretch(1)

    def refresh(self, pending: bool) -> None:
        """`pending` is whether hands are still to be read or judged."""
        totals = self._hands.leaks.costliest(_HABITS)
        for habit, (title, table) in enumerate(zip(self.titles, self.tables, strict=True)):
            title.setVisible(habit < len(totals))
            table.setVisible(habit < len(totals))
        for habit, total in enumerate(totals):
            self._show_habit(habit, total)
        if totals:
            notes = [tr("The habits that cost the most. Choose a line to see that hand.")]
        else:
            notes = [tr("No costly habits found.")]
        if self._hands.has_several_players:
            notes.append(tr("They cover every player in the list."))
        if pending:
            notes.append(tr("More hands are being judged."))
        self.note.setText(" ".join(notes))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The tables share their columns. Where there is no room for the board, it goes."""
        advance, room = self.fontMetrics().horizontalAdvance, self.width() - 20 - _SCROLL_BAR
        rows = [self._cells(each) for some in self._examples for each in some]
        columns = zip(self._headings, *rows, strict=True)
        widths = {n: max(map(advance, texts)) + _PADDING for n, texts in enumerate(columns)}
        if sum(widths.values()) > room or not any(row[_BOARD] for row in rows):
            del widths[_BOARD]
        spare = (room - sum(widths.values())) // len(widths)
        for table in self.tables:
            table.setColumnHidden(_BOARD, _BOARD not in widths)
            for place, width in widths.items():
                table.setColumnWidth(place, width + spare)

    def _show_habit(self, habit: int, total: LeakTotal) -> None:
        title = trn(
            "{habit}: once, about {cost} big blinds",
            "{habit}: {count:,} times, about {cost} big blinds",
            total.times,
            habit=leak_name(total.leak),
            cost=figure(total.big_blinds, ",.0f" if total.big_blinds >= 10 else ".1f"),
        )
        self.titles[habit].setText(title)
        table, examples = self.tables[habit], sorted(total.examples, reverse=True)
        table.setAccessibleName(title)
        if examples != self._examples[habit]:
            self._examples[habit] = examples
            table.show_rows([self._cells(each) for each in examples])
            self._fit()

    def _cells(self, example: Example) -> tuple[str, ...]:
        number = self._hands.rows[example.hand].number
        cost = tr("{amount} BB", amount=figure(example.big_blinds, ",.1f"))
        return number, example.cards, example.board, example.taken, example.better, cost

    def _choose(self, habit: int, row: int, _: int) -> None:
        example = self._examples[habit][row]
        self.chosen.emit(example.hand, example.place)
