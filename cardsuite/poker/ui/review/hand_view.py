"""One hand of Review: the table, and beside it the steps, with what the coach says of them."""

from collections.abc import Collection
from zlib import crc32

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QListWidget,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cardsuite.core.language import tr, trn
from cardsuite.poker.advice.records import Grade
from cardsuite.poker.equity.chances import has_odds
from cardsuite.poker.histories.history import History
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.players import CAST, PICTURES, STRANGER, Face
from cardsuite.poker.ui.layouts import button, column, row
from cardsuite.poker.ui.panels.advice_view import AdviceView
from cardsuite.poker.ui.review.analysis import Judgements, Money, choices_in, reviewed_seat
from cardsuite.poker.ui.review.hand_list import loss_colour
from cardsuite.poker.ui.review.sources import OpenedHand
from cardsuite.poker.ui.review.steps import ReviewStep, scene_after, steps_of
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker

_WIDE = 1100
"""From this width on, the verdict stands beside the steps, not under them."""
_LEAST_HEIGHT = 280
"""In which the table is drawn whole."""


class _Line(QStyledItemDelegate):
    """A step in the list. Qt wraps its text as if it had no border, and then cuts the last word."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        inside = QStyleOptionViewItem(option)
        inside.rect = option.rect.adjusted(2, 0, -2, 0)
        return super().sizeHint(inside, index)


class HandView(QStackedWidget):
    """It shows finished hands, and so may show any card."""

    judging_wanted = Signal(int)
    """Of the choices of this seat, for `mark`."""

    def __init__(self, table: PokerTable, open_hands: bool) -> None:
        super().__init__()
        self.opened: OpenedHand | None = None
        self.judgements: Judgements | None = None
        """None until the coach has looked."""
        self._mistakes: Collection[int] = ()
        self._steps: list[ReviewStep] = []
        self._choices: list[tuple[SeatView, Action]] = []
        self._moved = False
        self._worker = QtWorker("ranges")
        self.table = table
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.player = QComboBox()
        self.player.setAccessibleName(tr("Whose choices are judged"))
        policies = QComboBox.SizeAdjustPolicy
        self.player.setSizeAdjustPolicy(policies.AdjustToMinimumContentsLengthWithIcon)
        self.open_hands = QCheckBox(tr("&All cards"))
        self.open_hands.setChecked(open_hands)
        self.lines = QListWidget()
        self.lines.setWordWrap(True)
        self.lines.setItemDelegate(_Line(self.lines))
        self.lines.setMinimumHeight(self.fontMetrics().height() * 3)
        self.lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.lines.setAccessibleName(tr("The steps of the hand"))
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.summary = styled_label("", "muted", wrap=True)
        self.verdict = AdviceView(self._worker)
        self._no_verdict = styled_label("", "muted", wrap=True)
        self.fault = styled_label("", "heading", wrap=True)
        self.fault.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.fault.setMargin(40)
        self.setMinimumHeight(_LEAST_HEIGHT)
        self._lay_out()
        self.player.activated.connect(lambda: self._list_steps())
        self.open_hands.toggled.connect(lambda: self._show_step())
        self.lines.currentRowChanged.connect(self._step_chosen)

    def _lay_out(self) -> None:
        back = button(tr("&Back"), lambda: self.step(-1))
        on = button(tr("&Next"), lambda: self.step(1))
        for each in (back, on):  # A click leaves the keys with the list.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        verdicts = QScrollArea(widgetResizable=True)
        verdicts.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        verdicts.setAccessibleName(tr("Verdict"))
        verdicts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        verdicts.setFrameShape(QFrame.Shape.NoFrame)
        verdicts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        verdicts.setWidget(contents := QWidget())
        contents.setLayout(inside := column(self.verdict, self._no_verdict, None))
        inside.setContentsMargins(0, 0, 0, 0)
        self._verdicts = verdicts
        steps = column(row((self.player, 1), self.open_hands), self.summary, (self.lines, 1))
        steps.addLayout(row((back, 1), (on, 1)))
        steps.setSpacing(4)
        self._controls = column((steps, 5), (verdicts, 6), spacing=8)
        self._controls.setContentsMargins(8, 0, 8, 8)
        self._side = QWidget()
        self._side.setLayout(self._controls)
        self._page = QWidget()
        self._page.setLayout(whole := row((self.table, 1), self._side, spacing=0))
        whole.setContentsMargins(0, 0, 0, 0)
        self.addWidget(self._page)
        self.addWidget(self.fault)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, ways = self.width() >= _WIDE, QBoxLayout.Direction
        self._controls.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        self._side.setFixedWidth(min(max(round(self.width() * (0.44 if wide else 0.34)), 240), 720))
        self.verdict.fit(self.height() if wide else self.height() // 2)

    def close_down(self) -> None:
        self._worker.close()
        self.table.shut_down()

    def show_hand(self, opened: OpenedHand, mistakes: Collection[int] = ()) -> None:
        """At the first of those actions that are known to be mistakes, or else of the player's."""
        history, recorded = self.opened = opened
        self._steps, self._choices = steps_of(history), choices_in(history)
        self.table.faces = recorded.faces if recorded else _faces(history)
        self.player.clear()
        for seat, name in history.names.items():
            self.player.addItem(name, seat)
        self.player.setCurrentIndex(self.player.findData(reviewed_seat(history)))
        self.setCurrentWidget(self._page)
        self._list_steps(mistakes)

    def show_fault(self, why: str) -> None:
        """In place of the hand before, which must not be taken for this one."""
        self.opened, self.judgements, self._mistakes = None, {}, ()
        self.lines.clear()
        self.fault.setText(why)
        self.setCurrentWidget(self.fault)

    def mark(self, judgements: Judgements | None) -> None:
        """None if judging failed. Unless the player has stepped on, it goes to a mistake."""
        self.judgements = judgements or {}
        for place, step in enumerate(self._steps):
            if step.choice in self.judgements:
                self._mark_step(place, step.choice)
        self._mistakes = [n for n, each in self.judgements.items() if each.grade is Grade.MISTAKE]
        small = sum(each.grade is Grade.SMALL_LOSS for each in self.judgements.values())
        if costly := len(self._mistakes):
            summary = trn("{count} mistake.", "{count} mistakes.", costly)
        elif judgements is None:
            summary = tr("This hand could not be judged.")
        else:
            summary = tr("No mistakes.") if judgements else tr("There was no decision to make.")
        if small:
            summary += " " + trn("{count} small loss.", "{count} small losses.", small)
        self.summary.setText(summary)
        if self._moved or not self.go_to_mistake(after=-1):
            self._show_step()

    def go_to_mistake(self, after: int) -> bool:
        """To the first after this step, if there is one."""
        for place, step in enumerate(self._steps):
            if place > after and step.choice in self._mistakes:
                self.lines.setCurrentRow(place)
                self._show_step()
                self._read_out()
                return True
        return False

    def go_to_choice(self, choice: int) -> None:
        """By its place among the hand's actions. It stays there when the hand has been judged."""
        self._moved = True
        self.lines.setCurrentRow([step.choice for step in self._steps].index(choice))
        self._read_out()

    def step(self, by: int) -> None:
        if 0 <= (place := self.lines.currentRow() + by) < self.lines.count():
            self.lines.setCurrentRow(place)
            self._read_out()

    def _list_steps(self, mistakes: Collection[int] = ()) -> None:
        assert self.opened
        seat, self.judgements, self._mistakes = self.player.currentData(), None, mistakes
        own = (place for place, (view, _) in enumerate(self._choices) if view.seat == seat)
        choice = min(mistakes or own, default=-1)
        start = (place for place, step in enumerate(self._steps) if step.choice == choice)
        self.lines.blockSignals(True)
        self.lines.clear()
        self.lines.addItems([step.line for step in self._steps])
        self.lines.setCurrentRow(next(start, len(self._steps) - 1))
        self.lines.blockSignals(False)
        self._moved = False
        self._show_step(at_once=True)
        if has_odds(self.opened.history.hand.variant):
            self.summary.setText(tr("Judging…"))
            self.judging_wanted.emit(seat)
        else:
            self.judgements = {}
            self.summary.setText(tr("There is no advice in this game."))

    def _mark_step(self, place: int, choice: int) -> None:
        assert self.judgements and self.opened
        item, font, judgement = self.lines.item(place), self.lines.font(), self.judgements[choice]
        font.setBold(True)
        item.setFont(font)
        cost = Money(self.opened.history.unit, self.opened.history.currency)(judgement.loss)
        if judgement.grade is Grade.MISTAKE:
            item.setText(f"✗ {item.text()} " + tr("Costs about {amount}.", amount=cost))
            item.setForeground(loss_colour(self.palette()))
        elif judgement.grade is Grade.SMALL_LOSS:
            item.setText(f"≈ {item.text()} " + tr("Costs about {amount}.", amount=cost))
        else:
            item.setText(f"✓ {item.text()}")

    def _step_chosen(self) -> None:
        self._moved = True
        self._show_step()

    def _show_step(self, at_once: bool = False) -> None:
        if not self.opened or (place := self.lines.currentRow()) < 0:
            return
        step, table = self._steps[place], self.table
        table.scene = scene_after(self.opened.history, self.player.currentData(), step.so_far)
        if step.choice is not None:
            table.scene.to_act = self._choices[step.choice][0].seat
        self._show_verdict(step.choice)
        table.open_hands = self.open_hands.isChecked()
        if self.isVisible():  # Otherwise it is laid out once it has its size.
            table.show_scene(at_once=at_once)
        # Later, since the steps may not have their size yet.
        QTimer.singleShot(0, self, lambda: self.lines.scrollTo(self.lines.currentIndex()))

    def _show_verdict(self, choice: int | None) -> None:
        assert self.opened
        judgement = None if choice is None else (self.judgements or {}).get(choice)
        if judgement:
            self.verdict.show_advice(judgement.advice, self.opened.history.names, judgement.taken)
        hint = tr("Choose a marked step to see the best play, and why.")
        self._no_verdict.setText(hint if self.judgements else "")
        self._no_verdict.setVisible(not judgement)
        self.verdict.setVisible(bool(judgement))
        self._verdicts.verticalScrollBar().setValue(0)

    def _read_out(self) -> None:
        """The steps read themselves out only while they have the focus."""
        line = "" if self.lines.hasFocus() else self.lines.currentItem().text()
        advice = None if self.verdict.isHidden() else self.verdict.advice
        announce(self, f"{line} {advice.spoken if advice else ''}".strip())


def _faces(history: History) -> dict[int, Face]:
    """As the file gives them. Otherwise a name keeps one picture, unless another seat has it."""
    given = {seat: picture for seat, picture in history.pictures if picture in PICTURES}
    free, faces = [each for each in CAST if each.picture not in given.values()], dict[int, Face]()
    for seat, name in sorted(history.names.items(), key=lambda each: each[1]):
        faces[seat] = Face(name, given.get(seat, STRANGER))
        if seat != history.player and seat not in given:
            like = max(
                free, key=lambda each: (each.name == name, crc32(ascii((each, name)).encode()))
            )
            free.remove(like)
            faces[seat] = like._replace(name=name)
    return faces
