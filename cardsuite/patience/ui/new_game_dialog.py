"""Asking for a deal by its number."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from cardsuite.core.deals import parse_deal_number
from cardsuite.core.errors import BadInputError
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.labels import styled_label


class NewGameDialog(Dialog):
    def __init__(self, parent: QWidget, deal: Callable[[int | None], None]) -> None:
        super().__init__(parent, "New Game", Button.Ok | Button.Cancel)
        self._deal = deal
        self.number = QLineEdit(placeholderText="Any deal")
        self.error = styled_label("", "error", wrap=True)
        self.number.textEdited.connect(lambda: self.error.clear())
        self.error.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        label = QLabel("Deal &number")
        label.setBuddy(self.number)
        note = "A number gives the same cards to everyone, on every machine."
        for widget in (label, self.number, styled_label(note, "muted"), self.error):
            self.body.addWidget(widget)
        self.body.setSpacing(6)
        self.buttons.button(Button.Ok).setText("Deal")
        self.number.setFocus()

    def accept(self) -> None:
        text = self.number.text().strip()
        try:
            number = parse_deal_number(text) if text else None
        except BadInputError as error:
            self.error.setText(f"{error}.")
            self.number.setFocus()
            self.number.selectAll()
        else:
            super().accept()
            self._deal(number)
