"""Asking for a seed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from cardsuite.core.language import tr
from cardsuite.pocket.run import Run
from cardsuite.table.dialog import Prompt
from cardsuite.table.labels import plain_label


class SeedPrompt(Prompt):
    def __init__(self, parent: QWidget, run: Run, take: Callable[[Run], None]) -> None:
        self.line = QLineEdit()
        super().__init__(parent, tr("Seed"), self.line)
        self._run, self._take = run, take
        self.line.setMaxLength(2**31 - 1)  # By default a long seed would be cut short, unsaid.
        self.line.setText(run.seed if run.seed_chosen else "")
        self.line.setAccessibleName(tr("Seed"))
        text = tr("Any number above 0 deals the same digits every time. Leave it empty for chance.")
        self.fields.addWidget(plain_label(text, wrap=True))
        self.fields.addWidget(self.line)

    def check(self) -> Callable[[], None]:
        return partial(self._take, self._run.seeded(self.line.text()))
