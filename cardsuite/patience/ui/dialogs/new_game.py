"""The New Game dialog."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from cardsuite.core.deals import parse_deal_number
from cardsuite.core.language import tr
from cardsuite.patience.options import Options
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.solver import can_solve
from cardsuite.patience.ui.dialogs.house_rules import HouseRules
from cardsuite.table.dialog import Button, Prompt
from cardsuite.table.widgets import styled_label

_KINDS = {
    "any": (tr("Any deal"), tr("Shuffled at random. It may not be winnable.")),
    "easy": (tr("Winnable: Easy"), tr("Among the easiest of the deals that can be won.")),
    "medium": (tr("Winnable: Medium"), tr("It can be won, with some care.")),
    "hard": (tr("Winnable: Hard"), tr("It can be won, but the way is hard to find.")),
    "day": (tr("Deal of the day"), tr("The same today for everyone who plays by your rules.")),
}


class NewGameDialog(Prompt):
    """Calls `deal` with the typed number or else the chosen kind, and with the house rules."""

    def __init__(
        self,
        parent: QWidget,
        game: Declaration,
        options: Options,
        deal: Callable[[int | str, tuple[str, ...]], None],
    ) -> None:
        self.number = QLineEdit(placeholderText=tr("The same cards on every machine"))
        super().__init__(parent, tr("New Game"), self.number)
        self.help_topic = "patience.md#the-solver"
        self._deal = deal
        self.house_rules = HouseRules(game, options.house_rules_of(game))
        self.kind, self._note = QComboBox(), styled_label("", "muted")
        graded = any(can_solve(game.rules(choice)) for choice in game.choices())
        for key, (text, _) in _KINDS.items():
            if graded or key in ("any", "day"):
                self.kind.addItem(text, key)
        self.kind.setCurrentIndex(max(self.kind.findData(options.deals), 0))
        self.kind.currentIndexChanged.connect(self._describe)
        self.number.textChanged.connect(self._describe)
        form = QFormLayout()
        if game.house_rules:
            form.addRow(tr("&House rules"), self.house_rules)
        form.addRow(tr("&Kind"), self.kind)
        form.addRow("", self._note)
        form.addRow(tr("Or a &number"), self.number)
        self.fields.addLayout(form)
        self.buttons.button(Button.Ok).setText(tr("Deal"))
        self.setMinimumWidth(500)
        self._describe()

    def check(self) -> Callable[[], None]:
        text, house_rules = self.number.text().strip(), self.house_rules.chosen()
        wanted = parse_deal_number(text) if text else self.kind.currentData()
        return lambda: self._deal(wanted, house_rules)

    def _describe(self) -> None:
        self.kind.setEnabled(not self.number.text().strip())
        self._note.setText(_KINDS[self.kind.currentData()][1] if self.kind.isEnabled() else "")
