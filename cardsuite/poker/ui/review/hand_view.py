"""One hand of Review: the table, and beside it the steps, with what the adviser says of them."""

from collections.abc import Collection
from zlib import crc32

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QListWidget, QStackedWidget, QWidget

from cardsuite.core.language import tr, trn
from cardsuite.poker.advice.advisers import adviser
from cardsuite.poker.advice.wording import verdict
from cardsuite.poker.histories.history import History
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.players import CAST, Face
from cardsuite.poker.ui.layouts import button, column, row
from cardsuite.poker.ui.review.analysis import Judgements, choices_in, reviewed_seat
from cardsuite.poker.ui.review.hand_list import loss_colour
from cardsuite.poker.ui.review.hand_model import in_chips
from cardsuite.poker.ui.review.sources import OpenedHand
from cardsuite.poker.ui.review.steps import ReviewStep, scene_after, steps_of
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import styled_label


class HandView(QStackedWidget):
    """It shows finished hands, and so may show any card."""

    judging_wanted = Signal(int)
    """Of the choices of this seat, for `mark`."""

    def __init__(self, table: PokerTable, open_hands: bool) -> None:
        super().__init__()
        self.opened: OpenedHand | None = None
        self.judgements: Judgements | None = None
        """None until the adviser has looked."""
        self._mistakes: Collection[int] = ()
        self._steps: list[ReviewStep] = []
        self._choices: list[tuple[SeatView, Action]] = []
        self._moved = False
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
        self.lines.setMinimumHeight(self.fontMetrics().height() * 3)
        self.lines.setAccessibleName(tr("The steps of the hand"))
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.summary = styled_label("", "muted", wrap=True)
        self.verdict = styled_label("", "", wrap=True)
        self.verdict.setMinimumHeight(self.fontMetrics().lineSpacing() * 5)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.fault = styled_label("", "heading", wrap=True)
        self.fault.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.fault.setMargin(40)
        self._lay_out()
        self.player.activated.connect(lambda: self._list_steps())
        self.open_hands.toggled.connect(lambda: self._show_step())
        self.lines.currentRowChanged.connect(self._step_chosen)

    def _lay_out(self) -> None:
        back = button(tr("&Back"), lambda: self.step(-1))
        on = button(tr("&Next"), lambda: self.step(1))
        for each in (back, on):  # A click leaves the keys with the list.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        controls = column(
            row((self.player, 1), self.open_hands),
            self.summary,
            (self.lines, 1),
            self.verdict,
            row((back, 1), (on, 1)),
            spacing=4,
        )
        controls.setContentsMargins(8, 0, 8, 8)
        side = QWidget(minimumWidth=232, maximumWidth=440)
        side.setLayout(controls)
        self._page = QWidget()
        self._page.setLayout(whole := row((self.table, 5), (side, 2), spacing=0))
        whole.setContentsMargins(0, 0, 0, 0)
        self.addWidget(self._page)
        self.addWidget(self.fault)

    def show_hand(self, opened: OpenedHand, mistakes: Collection[int] = ()) -> None:
        """At the first of those actions that are known to be mistakes, or else of the player's."""
        history, recorded = self.opened = opened
        self._steps, self._choices = steps_of(history), choices_in(history.hand, {})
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
        self._mistakes = [place for place, each in self.judgements.items() if each.costly]
        if costly := len(self._mistakes):
            summary = trn("{count} mistake.", "{count} mistakes.", costly)
        elif judgements is None:
            summary = tr("This hand could not be judged.")
        else:
            summary = tr("No mistake.") if judgements else tr("There is no choice to judge.")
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
        if adviser(self.opened.history.hand.variant):
            self.summary.setText(tr("Judging…"))
            self.judging_wanted.emit(seat)
        else:
            self.judgements = {}
            self.summary.setText(tr("There is no advice in this game."))

    def _mark_step(self, place: int, choice: int) -> None:
        assert self.judgements
        item, font, judgement = self.lines.item(place), self.lines.font(), self.judgements[choice]
        font.setBold(True)
        item.setFont(font)
        if judgement.costly:
            cost = self.table.scene.money(in_chips(judgement.cost))
            item.setText(f"✗ {item.text()} " + tr("Costs about {amount}.", amount=cost))
            item.setForeground(loss_colour(self.palette()))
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
        self.verdict.clear()
        if step.choice is not None:
            view, action = self._choices[step.choice]
            table.scene.to_act = view.seat
            if judgement := (self.judgements or {}).get(step.choice):
                self.verdict.setText(verdict(view, action, judgement, table.scene.money))
        table.open_hands = self.open_hands.isChecked()
        if self.isVisible():  # Otherwise it is laid out once it has its size.
            table.show_scene(at_once=at_once)
        # Later, since a long verdict takes some of the steps' room.
        QTimer.singleShot(0, self, lambda: self.lines.scrollTo(self.lines.currentIndex()))

    def _read_out(self) -> None:
        """The steps read themselves out only while they have the focus."""
        line = "" if self.lines.hasFocus() else self.lines.currentItem().text()
        announce(self, f"{line} {self.verdict.text()}".strip())


def _faces(history: History) -> dict[int, Face]:
    """A name keeps its picture from hand to hand, unless another at the table has it."""
    free, faces = list(CAST), dict[int, Face]()
    for seat, name in sorted(history.names.items(), key=lambda each: each[1]):
        faces[seat] = Face(name)
        if seat != history.player:
            like = max(
                free, key=lambda each: (each.name == name, crc32(ascii((each, name)).encode()))
            )
            free.remove(like)
            faces[seat] = like._replace(name=name)
    return faces
