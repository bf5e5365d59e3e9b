"""Review's window: the list of hands above the chosen one, the habits, and a file's statistics."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QProgressBar,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr, trn
from cardsuite.poker.session.export import export_hand
from cardsuite.poker.statistics.records import Statistics
from cardsuite.poker.ui.layouts import button, column, row
from cardsuite.poker.ui.review.analysis import (
    MOST_LISTED,
    Judgements,
    Listed,
    list_hands,
    reviewed_seat,
)
from cardsuite.poker.ui.review.habits_view import HabitsView
from cardsuite.poker.ui.review.hand_list import HandList
from cardsuite.poker.ui.review.hand_model import HandModel
from cardsuite.poker.ui.review.hand_view import HandView
from cardsuite.poker.ui.review.judging import Judging, review_worker
from cardsuite.poker.ui.review.sources import HandSource, OpenedHand
from cardsuite.poker.ui.review.steps import scene_after
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.stats.record_view import RecordView
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import accept_files, ask_where_to_save, dropped_files
from cardsuite.table.host import SMALLEST_WINDOW
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker

_REFRESH_MS = 400
_TITLE_BAR = QSize(0, 110)
"""What a centred window must leave free of the screen, so that its title bar is on it."""
_HANDS, _HABITS, _STATISTICS = range(3)
"""The tabs."""


class ReviewWindow(QDialog):
    """It opens at the hand `first`, whose key is `key`, and lists the others meanwhile."""

    dropped = Signal(list)
    """The paths of the files and folders that were dropped on it."""

    def __init__(
        self,
        parent: QWidget,
        make_table: Callable[[Scene], PokerTable],
        source: HandSource,
        key: Any,
        first: OpenedHand,
    ) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(source.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.listed: float | None = 0
        """The share of the hands that is in the list; None once that is complete."""
        self._source, self._own = source, first.recorded is not None
        self._key = key
        self._shown: int | None = None
        """The hand on show, once the list has it."""
        self._unreadable = self._with_choices = 0
        self._stopped = ""
        self._statistics = Statistics()
        self._writer = QtWorker("export")
        self.hands = HandModel(self)
        self.list = HandList(self.hands)
        table = make_table(scene_after(first.history, reviewed_seat(first.history)))
        self.hand = HandView(table, open_hands=not self._own and first.history.player is None)
        self.habits: HabitsView | None = None
        self.statistics: RecordView | None = None
        self._judging = Judging(source, self.hands, self.list.in_sight)
        self._lay_out()
        self._add_keys()
        self.setMinimumSize(*SMALLEST_WINDOW)
        room = self.screen().availableSize() - _TITLE_BAR
        self.resize((parent.window().size() * 0.96).boundedTo(room))
        self._fit_list(rows=max(3, self.height() // 115))
        self.list.chosen.connect(self._show_hand)
        self.hand.show_hand(first)
        self.list.setFocus()
        self._lister = review_worker()
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)
        self._timer.start()
        self._lister.run(partial(list_hands, source, not self._own), self._add, self._end_list)
        self.hand.judging_wanted.connect(self._judge)
        if self.hand.judgements is None:
            self._judge(self.hand.player.currentData())
        self.finished.connect(self._close_down)
        self._show_status()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := dropped_files(event):
            self.dropped.emit(paths)

    def show_refusal(self, error: BadInputError) -> None:
        """In place of the hand, until another is chosen."""
        self._judging.forget_first()
        self.tabs.setCurrentIndex(_HANDS)
        self.hand.show_fault(why := f"{error}.")
        announce(self, why)

    def _lay_out(self) -> None:
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setStyleSheet("QTabBar::tab { padding: 6px 9px; }")
        self.tabs.addTab(tr("Hands"))
        self.tabs.addTab(tr("Habits"))
        self.tabs.currentChanged.connect(self._turn_page)
        self.status = styled_label("", "muted")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setFixedSize(60, 8)
        sort = button(tr("S&ort"), lambda: None)
        sort.setMenu(self.list.sorting_menu(sort))
        self._buttons = [sort, button(tr("Next &Mistake"), self._next_mistake)]
        if self._own:
            self._buttons.append(button(tr("&Export…"), self._export))
        for each in self._buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top = row(self.tabs, self._bar, (self.status, 1), *self._buttons, spacing=6)
        top.setContentsMargins(0, 4, 8, 4)
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._splitter.addWidget(self.list)
        self._splitter.addWidget(self.hand)
        self._splitter.setHandleWidth(6)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._splitter)
        whole = column(top, (self._pages, 1), spacing=0)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)

    def _add_keys(self) -> None:
        QShortcut(QKeySequence("F1"), self, lambda: self.hand.table.host.help("review.md"))
        QShortcut(QKeySequence("M"), self, self._next_mistake)
        steps = {
            "Left": partial(self.hand.step, -1),
            "Right": partial(self.hand.step, 1),
            "Ctrl+Left": partial(self.list.step, -1),
            "Ctrl+Right": partial(self.list.step, 1),
        }
        for key, step in steps.items():  # The tabs keep their own arrows.
            shortcut = QShortcut(QKeySequence(key), self._splitter, step)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _fit_list(self, rows: int) -> None:
        height = self.list.height_for(rows)
        room = self._splitter.height() if self.isVisible() else self.height() - 46
        self._splitter.setSizes([height, room - height - self._splitter.handleWidth()])

    def _add(self, listed: Listed) -> None:
        before, self.listed = len(self.hands.rows), listed.share
        self._statistics = listed.statistics
        self.hands.add(listed.rows)
        for hand, each in enumerate(listed.rows, before):
            self._unreadable += bool(each.fault)
            self._with_choices += each.has_choices
            if self._shown is None and each.key == self._key:
                self._shown = hand
                self.list.select(hand)
        if before < 50:
            self._refresh()
        self._judging.go_on()

    def _end_list(self, failure: str | None) -> None:
        self.listed = None
        self._lister.close()
        if failure:
            self._stopped = tr("The list stops here: {cause}", cause=failure)
        elif len(self.hands.rows) == MOST_LISTED:
            self._stopped = tr("No more hands are listed")
        if not self._own and self.list.height_for(len(self.hands.rows)) < self.list.height():
            self._fit_list(len(self.hands.rows))
        self._refresh()

    def _refresh(self) -> None:
        self.hands.keep_sorted()
        self.list.refresh()
        self._show_status()
        if self.tabs.count() == _STATISTICS and self._statistics != Statistics():
            self.tabs.addTab(tr("Statistics"))
        if self.statistics and self.statistics.isVisible():
            self.statistics.show_statistics(self._statistics)
        if self.habits and self.habits.isVisible():
            self.habits.refresh(self._pending)
        if not self._pending:
            self._timer.stop()

    @property
    def _pending(self) -> bool:
        """Whether hands are still to be read or judged."""
        return self.listed is not None or 1 in self.hands.unjudged

    def _show_status(self) -> None:
        count, left = len(self.hands.rows), self.hands.unjudged.count(1)
        parts, share = [trn("{count} hand", "{count:,} hands", count)], self.listed
        if self._unreadable:
            parts.append(tr("{count:,} unreadable", count=self._unreadable))
        if share is not None:
            parts.append(tr("reading…"))
        elif left:
            share = 1 - left / self._with_choices
            parts.append(tr("{count:,} to judge", count=left))
        if self.hands.mistakes:
            parts.append(tr("{count:,} with mistakes", count=len(self.hands.mistakes)))
        self.status.setText(" · ".join(filter(None, [*parts, self._stopped])))
        self._bar.setVisible(share is not None)
        self._bar.setValue(round((share or 0) * self._bar.maximum()))

    def _turn_page(self, page: int) -> None:
        if page == _HABITS:
            if not self.habits:
                self._pages.addWidget(habits := HabitsView(self.hands))
                habits.chosen.connect(self._show_choice)
                self.habits = habits
            self.habits.refresh(self._pending)
            self._pages.setCurrentWidget(self.habits)
            announce(self, ". ".join(filter(None, [each.text() for each in self.habits.titles])))
        elif page == _STATISTICS:
            if not self.statistics:
                self._pages.addWidget(statistics := RecordView())
                statistics.setContentsMargins(10, 4, 10, 10)
                self.statistics = statistics
            self.statistics.show_statistics(self._statistics)
            self._pages.setCurrentWidget(self.statistics)
        else:
            self._pages.setCurrentWidget(self._splitter)
        for each in self._buttons:
            each.setEnabled(not page)

    def _show_choice(self, hand: int, choice: int) -> None:
        self.tabs.setCurrentIndex(_HANDS)
        self.list.select(hand)
        self.list.setFocus()
        self._shown = None  # Another seat's choices may be on show.
        self._show_hand(hand)
        if self.hand.opened:
            self.hand.go_to_choice(choice)

    def _show_hand(self, hand: int) -> None:
        """At its first mistake, if it is known to have one."""
        if hand == self._shown and self.hand.go_to_mistake(after=-1):
            return
        if hand == self._shown and self.hand.judgements is None:
            return
        listed, mistakes = self.hands.rows[hand], self.hands.mistakes.get(hand)
        self._shown, self._key = hand, listed.key
        self._judging.forget_first()
        try:
            if listed.fault:
                raise BadInputError(listed.fault)
            self.hand.show_hand(self._source.open(listed.key), mistakes.places if mistakes else ())
        except BadInputError as error:
            name = " · ".join(filter(None, (listed.file, listed.number)))
            why = tr("{file} cannot be replayed: {reason}", file=name, reason=error)
            self.hand.show_fault(f"{why}.")

    def _judge(self, seat: int) -> None:
        opened = self.hand.opened
        assert opened

        def judged(judgements: Judgements | None) -> None:
            self.hand.mark(judgements)
            if self._shown is not None and seat == reviewed_seat(opened.history):
                self.hands.set_judged(self._shown, judgements)

        self._judging.judge_first(self._key, self._shown, seat, judged)

    def _next_mistake(self) -> None:
        """In this hand, or else in the next of the list that has one, going round at its end."""
        if self.tabs.currentIndex() or self.hand.go_to_mistake(self.hand.lines.currentRow()):
            return
        order, place = self.hands.order, self.list.currentIndex().row() + 1
        found = (
            hand for hand in chain(order[place:], order[:place]) if hand in self.hands.mistakes
        )
        if (hand := next(found, None)) is not None:
            self.list.select(hand)
            self._show_hand(hand)
            return
        self._say(
            tr("No mistakes found so far.") if self._pending else tr("No hand has a mistake.")
        )

    def _say(self, text: str) -> None:
        """Here, since the main window's notices lie behind this one."""
        self.hand.summary.setText(text)
        announce(self, text)

    def _export(self) -> None:
        if not (recorded := self.hand.opened and self.hand.opened.recorded):
            return

        def export(path: Path) -> None:
            said = tr("Exported the hand to {path}", path=path)
            self._writer.run(
                partial(export_hand, recorded, path),
                lambda _: self._say(said),
                lambda error: self._say(f"{error}."),
            )

        name = f"{recorded.hand.variant.id}-{recorded.hand.number:04}.phh"
        ask_where_to_save(self, tr("Export Hand"), export, name)

    def _close_down(self) -> None:
        self._timer.stop()
        self._writer.close()
        self._lister.close()
        self._judging.close()
        self.hand.close_down()
