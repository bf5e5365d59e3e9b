"""Asking what kind of deal to play."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from cardsuite.core.deals import parse_deal_number
from cardsuite.core.language import tr
from cardsuite.patience.solver.graded_deals import GRADES
from cardsuite.table.dialog import Button, Prompt
from cardsuite.table.widgets import styled_label

_KINDS = {
    "any": (tr("Any deal"), tr("Shuffled at random. It may not be winnable.")),
    "easy": (tr("Winnable: Easy"), tr("A sensible player usually wins it.")),
    "medium": (tr("Winnable: Medium"), tr("A sensible player sometimes wins it.")),
    "hard": (tr("Winnable: Hard"), tr("It can be won, but a sensible player seldom finds how.")),
    "day": (tr("Deal of the day"), tr("The same for everyone today, and without house rules.")),
}


class NewGameDialog(Prompt):
    """Calls `deal` with the number that was typed, or else with the kind that was chosen."""

    def __init__(
        self, parent: QWidget, kind: str, graded: bool, deal: Callable[[int | str], None]
    ) -> None:
        """`graded` says whether the game has deals of a grade."""
        self.number = QLineEdit(placeholderText=tr("The same cards on every machine"))
        super().__init__(parent, tr("New Game"), self.number)
        self.help_topic = "patience.md#the-solver"
        self._deal = deal
        self.kind, self._note = QComboBox(), styled_label("", "muted")
        for key, (text, _) in _KINDS.items():
            if graded or key not in GRADES:
                self.kind.addItem(text, key)
        self.kind.setCurrentIndex(max(self.kind.findData(kind), 0))
        self.kind.currentIndexChanged.connect(self._describe)
        self.number.textChanged.connect(self._describe)
        form = QFormLayout()
        form.addRow(tr("&Kind"), self.kind)
        form.addRow("", self._note)
        form.addRow(tr("Or a &number"), self.number)
        self.fields.addLayout(form)
        self.buttons.button(Button.Ok).setText(tr("Deal"))
        self.setMinimumWidth(500)
        self._describe()

    def check(self) -> Callable[[], None]:
        text = self.number.text().strip()
        wanted = parse_deal_number(text) if text else self.kind.currentData()
        return lambda: self._deal(wanted)

    def _describe(self) -> None:
        self.kind.setEnabled(not self.number.text().strip())
        self._note.setText(_KINDS[self.kind.currentData()][1] if self.kind.isEnabled() else "")
