"""Asking for a deal by its number."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from cardsuite.core.deals import parse_deal_number
from cardsuite.table.dialog import Button, Prompt
from cardsuite.table.labels import styled_label


class NewGameDialog(Prompt):
    def __init__(self, parent: QWidget, deal: Callable[[int | None], None]) -> None:
        self.number = QLineEdit(placeholderText="Any deal")
        super().__init__(parent, "New Game", self.number)
        self._deal = deal
        label = QLabel("Deal &number")
        label.setBuddy(self.number)
        note = "A number gives the same cards to everyone, on every machine."
        for widget in (label, self.number, styled_label(note, "muted")):
            self.fields.addWidget(widget)
        self.buttons.button(Button.Ok).setText("Deal")

    def check(self) -> Callable[[], None]:
        text = self.number.text().strip()
        number = parse_deal_number(text) if text else None
        return lambda: self._deal(number)
