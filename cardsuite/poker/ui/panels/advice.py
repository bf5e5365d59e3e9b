"""The Advice panel, which Ask fills."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox

from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.panels.frame import OPEN_PANELS, Panel
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker

if TYPE_CHECKING:
    from cardsuite.poker.advice.records import Advice
    from cardsuite.poker.ui.panels.advice_view import AdviceView


class AdvicePanel(Panel):
    """It stays open between turns, and advises when asked, or at every turn if that is ticked.

    `mark` is given the cards that the advice is to discard.
    """

    def __init__(self, settings: Settings, mark: Callable[[Cards], None]) -> None:
        super().__init__("advice", tr("Advice"), lines=16)
        self.topic = tr("Ask and Review")
        self.view: AdviceView | None = None
        """It is made for the first advice."""
        self._settings, self._mark = settings, mark
        self._worker = QtWorker("advice")
        self._turn: SeatView | None = None
        self._names: Mapping[int, str] = {}
        self._asked = False
        self.note = styled_label("", "muted", wrap=True)
        self.every_turn = QCheckBox(tr("At every turn"))
        self.every_turn.setChecked(settings.get(OPEN_PANELS).advice_at_every_turn)
        self.every_turn.toggled.connect(self._set_every_turn)
        self.body.addWidget(self.note)
        self.body.addStretch()
        self.add_foot(self.every_turn)
        self.body.setSpacing(3)
        self._clear()

    @property
    def can_ask(self) -> bool:
        """Whether it is the player's turn, and they have had no advice for it."""
        return bool(self._turn) and not self._asked

    def follow(self, turn: SeatView | None, names: Mapping[int, str]) -> None:
        self._names = names
        if turn != self._turn:
            self._turn = turn
            self._clear()
        if self.on_show and self.every_turn.isChecked():
            self.ask()

    def ask(self) -> None:
        if not (view := self._turn) or self._asked:
            return
        self._asked = True
        self.note.setText(tr("Thinking…"))
        self._worker.run(partial(_advise, view), self._show_advice)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.view:
            self.view.fit(self.height())

    def close_down(self) -> None:
        self._worker.close()

    def _set_every_turn(self, on: bool) -> None:
        self._settings.change(OPEN_PANELS, advice_at_every_turn=on)
        if on:
            self.ask()

    def _clear(self) -> None:
        self._worker.cancel_all()
        self._asked = False
        self.note.setText(tr("On your turn, Ask tells you what to do, and why."))
        self.note.show()
        if self.view:
            self.view.hide()

    def _show_advice(self, advice: "Advice") -> None:
        from cardsuite.poker.ui.panels.advice_view import AdviceView

        if not self.view:
            self.view = AdviceView(self._worker)
            self.body.insertWidget(0, self.view)
            self.setTabOrder(self.close_button, self.view.tabs)
            self.setTabOrder(self.view.tabs, self.view.ranges.rival)
        self.note.hide()
        self.view.show_advice(advice, self._names)
        self.view.fit(self.height())
        self._worker.run(partial(_ask_the_skills, advice.view), self.view.show_skills)
        announce(self, advice.spoken)
        if advice.view.discarding:
            self._mark(advice.best.cards)


def _advise(view: SeatView) -> "Advice":
    from cardsuite.poker.advice.coach import advise

    return advise(view)


def _ask_the_skills(view: SeatView) -> list[tuple[str, str]]:
    from cardsuite.poker.advice.skills import what_skills_do

    return what_skills_do(view)
