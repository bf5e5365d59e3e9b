"""Ask: the Expert's advice, in a corner of the table until the player acts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from cardsuite.core.language import tr
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.layouts import column
from cardsuite.poker.ui.scene.commentary import advice_figures, in_the_imperative
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker

if TYPE_CHECKING:
    from cardsuite.poker.opponents.expert.advice import Advice

_STYLE = """
#coach { background: #14171b; border: 2px solid #f2c75c; border-radius: %(round)dpx; }
QLabel { color: #f5f1e6; font-size: %(size)dpx; }
#verdict { color: #f2c75c; font-weight: 600; font-size: %(large)dpx; }
#figures { color: #b9b5a8; }
"""


class Coach(QFrame):
    """`mark` is given the cards that the advice is to discard."""

    def __init__(self, table: PokerTable, mark: Callable[[Cards], None]) -> None:
        super().__init__(table)
        self.setObjectName("coach")
        self.setAccessibleName(tr("The Expert’s advice"))
        self._table = table
        self._mark = mark
        self._worker = QtWorker("coach")
        self._about: SeatView | None = None
        self.verdict, self.figures, self.reason = (
            styled_label("", name, wrap=True) for name in ("verdict", "figures", "reason")
        )
        self._column = column(self.verdict, self.reason, self.figures, spacing=2)
        self.setLayout(self._column)
        self.hide()

    def ask(self, view: SeatView | None) -> None:
        """Show the advice, or put it away if it is on show."""
        if self._about or not view:
            self.put_away()
            return

        def think() -> "Advice":
            from cardsuite.poker.opponents.expert.advice import advise

            return advise(view)

        self._about = view
        self._say(tr("Thinking…"))
        self._worker.run(think, lambda advice: self._show_advice(view, advice))

    def put_away(self, unless_about: SeatView | None = None) -> None:
        if self._about and self._about != unless_about:
            self._worker.cancel_all()
            self._about = None
            self.hide()

    def fit(self) -> None:
        seating = self._table.seating
        size, corner = max(seating.text_size(2.1), 10), seating.corner(right=True).toRect()
        self.setStyleSheet(_STYLE % {"size": size, "large": size * 1.3, "round": size * 0.7})
        side = round(size * 0.8)
        self._column.setContentsMargins(side, round(size * 0.5), side, round(size * 0.6))
        width = max(corner.width(), 176)
        height = self._column.totalHeightForWidth(width)
        right, bottom = corner.right() + size // 3, corner.bottom() + size // 3
        self.setGeometry(right - width, bottom - height, width, height)
        if height > corner.height() and self._table.scene.variant.streets[0].up:
            # It would hide cards that a stud player shows, and the middle of that table is free.
            width = round(74 * seating.unit)
            self.resize(width, self._column.totalHeightForWidth(width))
            self.move(seating.plaque().center().toPoint() - self.rect().center())

    def _show_advice(self, view: SeatView, advice: "Advice") -> None:
        verdict = in_the_imperative(advice.action, view)
        figures = advice_figures(view, advice.winning)
        self._say(verdict, advice.reason, figures)
        announce(self, f"{verdict}. {advice.reason} {figures}")
        if view.discarding:
            self._mark(advice.action.cards)

    def _say(self, verdict: str, reason: str = "", figures: str = "") -> None:
        texts = {self.verdict: verdict, self.reason: reason, self.figures: figures}
        for label, text in texts.items():
            label.setText(text)
            label.setVisible(bool(text))
        self.show()
        self.fit()
