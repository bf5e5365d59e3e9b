"""Ask: the Expert's advice, in a corner of the table until the player acts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QVBoxLayout

from cardsuite.core.language import tr
from cardsuite.poker.commentary import in_the_imperative
from cardsuite.poker.equity.chances import ratio
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.poker_table import PokerTable
from cardsuite.poker.ui.turn import Turn
from cardsuite.table.labels import styled_label
from cardsuite.table.spoken import announce

if TYPE_CHECKING:
    from cardsuite.poker.opponents.expert.advice import Advice

_STYLE = """
#coach { background: #14171b; border: 2px solid #f2c75c; border-radius: %(round)dpx; }
QLabel { color: #f5f1e6; font-size: %(size)dpx; }
#verdict { color: #f2c75c; font-weight: 600; font-size: %(large)dpx; }
#figures { color: #b9b5a8; }
"""


def advice_figures(view: SeatView, advice: "Advice") -> str:
    """The chance of winning, and the pot odds."""
    winning = tr("Chance of winning: {chance:.0%}.", chance=advice.winning)
    if not view.to_call:
        return winning
    odds = ratio(view.winnable(view.to_call), view.to_call)
    return f"{winning} " + tr("Pot odds: {odds}.", odds=odds)


class Coach(QFrame):
    def __init__(self, table: PokerTable, turn: Turn, advised: Callable[[], None]) -> None:
        super().__init__(table)
        self.setObjectName("coach")
        self.setAccessibleName(tr("The Expert’s advice"))
        self._table = table
        self._turn = turn
        self._advised = advised
        self._about: SeatView | None = None
        self.verdict, self.figures, self.reason = (
            styled_label("", name, wrap=True) for name in ("verdict", "figures", "reason")
        )
        self._column = QVBoxLayout(self)
        self._column.setSpacing(2)
        for label in (self.verdict, self.reason, self.figures):
            self._column.addWidget(label)
        self.hide()

    def ask(self) -> None:
        """Show the advice, or put it away if it is on show."""
        if self._about or not (view := self._turn.view):
            self.put_away()
            return

        def think() -> "Advice":
            from cardsuite.poker.opponents.expert.advice import advise

            return advise(view)

        self._about = view
        self._say(tr("Thinking…"), "", "")
        self._table.host.shelf.background.run(think, lambda advice: self._take(view, advice))

    def follow(self) -> None:
        if self._about and self._about != self._turn.view:
            self.put_away()

    def put_away(self) -> None:
        if self._about:
            self._about = None
            self.hide()

    def fit(self) -> None:
        seating = self._table.seating
        size, corner = max(seating.text_size(2.1), 10), seating.corner(right=True).toRect()
        self.setStyleSheet(_STYLE % {"size": size, "large": size * 1.3, "round": size * 0.7})
        self._column.setContentsMargins(*[round(size * share) for share in (0.8, 0.5, 0.8, 0.6)])
        width = max(corner.width(), 176)
        height = self._column.totalHeightForWidth(width)
        right, bottom = corner.right() + size // 3, corner.bottom() + size // 3
        self.setGeometry(right - width, bottom - height, width, height)
        if height > corner.height() and self._table.scene.variant.streets[0].up:
            # It would hide cards that a stud player shows, and the middle of that table is free.
            width = round(74 * seating.unit)
            self.resize(width, self._column.totalHeightForWidth(width))
            self.move(seating.plaque().center().toPoint() - self.rect().center())

    def _take(self, view: SeatView, advice: "Advice") -> None:
        if view is not self._about:
            return
        verdict, figures = in_the_imperative(advice.action, view), advice_figures(view, advice)
        self._say(verdict, advice.reason, figures)
        announce(self, f"{verdict}. {advice.reason} {figures}")
        if view.most_discards:
            self._turn.mark(advice.action.cards)
            self._advised()

    def _say(self, verdict: str, reason: str, figures: str) -> None:
        for label, text in (
            (self.verdict, verdict),
            (self.reason, reason),
            (self.figures, figures),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        self.show()
        self.fit()
