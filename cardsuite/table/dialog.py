"""What all dialogs share."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QVBoxLayout, QWidget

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
