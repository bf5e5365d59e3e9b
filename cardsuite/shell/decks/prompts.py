"""The small dialogs that ask for a new deck's name and for an editor."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QWidget

from cardsuite.core.language import tr
from cardsuite.decks.editor import editor_command
from cardsuite.decks.making import check_name
from cardsuite.table.dialog import Prompt, ask_for_file
from cardsuite.table.labels import styled_label


class NewDeckDialog(Prompt):
    def __init__(self, parent: QWidget, make: Callable[[str, bool], None]) -> None:
        self.name, self.kind = QLineEdit(tr("My Deck")), QComboBox()
        super().__init__(parent, tr("New Deck"), self.name)
        self.help_topic = "decks.md"
        self._make = make
        self.name.setAccessibleName(tr("Name"))
        self.kind.addItems([tr("A blank back, 71 by 96"), tr("The 53 cards of the current deck")])
        self.kind.setAccessibleName(tr("Start from"))
        for widget in (
            styled_label(tr("Name"), ""),
            self.name,
            styled_label(tr("Start from"), ""),
            self.kind,
        ):
            self.fields.addWidget(widget)

    def check(self) -> Callable[[], None]:
        name, whole_pack = check_name(self.name.text()), bool(self.kind.currentIndex())
        return lambda: self._make(name, whole_pack)


class EditorDialog(Prompt):
    def __init__(
        self, parent: QWidget, setting: str, why: str, keep: Callable[[str], None]
    ) -> None:
        self.command = QLineEdit(setting, placeholderText=tr("The system’s editor"))
        super().__init__(parent, tr("Picture Editor"), self.command)
        self.help_topic = "decks.md"
        self._keep = keep
        self.command.setAccessibleName(self.windowTitle())
        find, row = QPushButton(tr("&Find…"), autoDefault=False), QHBoxLayout()
        find.clicked.connect(lambda: ask_for_file(self, tr("Choose an Editor"), self._found))
        row.addWidget(self.command, 1)
        row.addWidget(find)
        note = tr("A program and any arguments, such as gimp -n. The picture’s path is added last.")
        self.fields.addWidget(styled_label(note, "muted", wrap=True))
        self.fields.addLayout(row)
        self.error.setText(why)

    def check(self) -> Callable[[], None]:
        if setting := self.command.text().strip():
            editor_command(setting)
        return lambda: self._keep(setting)

    def _found(self, program: Path) -> None:
        self.command.setText(f'"{program}"' if " " in str(program) else str(program))
