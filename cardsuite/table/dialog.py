"""What all dialogs share."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.table.labels import styled_label

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """`body` above `buttons`. Show it with `open()`; it is destroyed when it closes."""

    def __init__(self, parent: QWidget, title: str, buttons: Button) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            button.setIcon(QIcon())
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(12)
        column.addLayout(self.body, 1)
        self.foot = QHBoxLayout()
        self.foot.addWidget(self.buttons)
        column.addLayout(self.foot)

    def explain_with(self, show_help: Callable[[], None]) -> None:
        QShortcut(QKeySequence("F1"), self).activated.connect(show_help)


class Question(Dialog):
    """The first answer is the default. Closing the dialog is no answer."""

    def __init__(
        self,
        parent: QWidget,
        question: str,
        text: str,
        answers: Mapping[str, Callable[[], object]],
        no_answer: str = "Cancel",
    ) -> None:
        super().__init__(parent, "Cardsuite", Button.Cancel)
        self.body.addWidget(styled_label(question, "heading"))
        self.body.addWidget(styled_label(text, "", wrap=True))
        self.setMinimumWidth(400)
        self.buttons.button(Button.Cancel).setText(no_answer)
        roles = QDialogButtonBox.ButtonRole
        for place, (answer, do) in enumerate(answers.items()):
            button = self.buttons.addButton(answer, roles.ResetRole if place else roles.ApplyRole)
            button.clicked.connect(self.accept)
            button.clicked.connect(lambda _=False, do=do: do())
            if not place:
                button.setDefault(True)
                button.setFocus()


class Prompt(Dialog):
    """Asks for some `fields`, and stays open to say what is wrong with them."""

    def __init__(self, parent: QWidget, title: str, line: QLineEdit) -> None:
        super().__init__(parent, title, Button.Ok | Button.Cancel)
        self.fields = QVBoxLayout()
        self.error = styled_label("", "error", wrap=True)
        self.error.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        self.setMinimumWidth(420)
        self.body.setSpacing(6)
        self.body.addLayout(self.fields)
        self.body.addWidget(self.error)
        self._line = line
        line.textEdited.connect(lambda: self.error.clear())

    def check(self) -> Callable[[], None]:
        """Raise BadInputError, or return what to do once the dialog has closed."""
        raise NotImplementedError

    def open(self) -> None:
        self._start_again()
        super().open()

    def accept(self) -> None:
        try:
            do = self.check()
        except BadInputError as error:
            self.error.setText(sentence(str(error)))
            self._start_again()
        else:
            super().accept()
            do()

    def _start_again(self) -> None:
        self._line.setFocus()
        self._line.selectAll()


def ask_for_file(
    parent: QWidget, title: str, then: Callable[[Path], None], kinds: str = ""
) -> None:
    dialog = QFileDialog(parent, title, str(Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()
