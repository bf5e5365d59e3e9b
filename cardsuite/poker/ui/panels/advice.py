"""The Advice panel, which Ask fills."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.poker.advice.advisers import advise
from cardsuite.poker.advice.records import Advice
from cardsuite.poker.advice.wording import advice_figures, advice_title, in_the_imperative
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.ui.panels.frame import OPEN_PANELS, Panel
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker


class AdvicePanel(Panel):
    """It stays open between turns, and advises when asked, or at every turn if that is ticked.

    `mark` is given the cards that the advice is to discard.
    """

    def __init__(self, settings: Settings, mark: Callable[[Cards], None]) -> None:
        super().__init__("advice", tr("Advice"), lines=8)
        self.topic = tr("Ask and Review")
        self._settings, self._mark = settings, mark
        self._worker = QtWorker("advice")
        self._turn: SeatView | None = None
        self._asked = False
        self.verdict, self.reason, self.figures = (
            styled_label("", role, wrap=True) for role in ("heading", "", "muted")
        )
        self.every_turn = QCheckBox(tr("At every turn"))
        self.every_turn.setChecked(settings.get(OPEN_PANELS).advice_at_every_turn)
        self.every_turn.toggled.connect(self._set_every_turn)
        for label in (self.verdict, self.reason, self.figures):
            self.body.addWidget(label)
        self.body.addStretch()
        self.body.addWidget(self.every_turn)
        self.body.setSpacing(3)
        self._clear()

    @property
    def can_ask(self) -> bool:
        """Whether it is the player's turn, and they have had no advice for it."""
        return bool(self._turn) and not self._asked

    def follow(self, variant: Variant, turn: SeatView | None) -> None:
        self.set_title(advice_title(variant))
        if turn != self._turn:
            self._turn = turn
            self._clear()
        if self.on_show and self.every_turn.isChecked():
            self.ask()

    def ask(self) -> None:
        if not (view := self._turn) or self._asked:
            return

        self._asked = True
        self._say(tr("Thinking…"))
        self._worker.run(lambda: advise(view), lambda advice: self._show_advice(view, advice))

    def close_down(self) -> None:
        self._worker.close()

    def _set_every_turn(self, on: bool) -> None:
        self._settings.change(OPEN_PANELS, advice_at_every_turn=on)
        if on:
            self.ask()

    def _clear(self) -> None:
        self._worker.cancel_all()
        self._asked = False
        self._say(figures=tr("On your turn, Ask tells you what to do, and why."))

    def _show_advice(self, view: SeatView, advice: Advice) -> None:
        verdict = in_the_imperative(advice.action, view)
        figures = advice_figures(view, advice.winning)
        self._say(verdict, advice.reason, figures)
        announce(self, f"{verdict}. {advice.reason} {figures}")
        if view.discarding:
            self._mark(advice.action.cards)

    def _say(self, verdict: str = "", reason: str = "", figures: str = "") -> None:
        texts = {self.verdict: verdict, self.reason: reason, self.figures: figures}
        for label, text in texts.items():
            label.setText(text)
            label.setVisible(bool(text))
