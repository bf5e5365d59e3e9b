"""What all dialogs share."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr
from cardsuite.table.accessibility import announce
from cardsuite.table.host import HelpWanted
from cardsuite.table.widgets import styled_label

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """`body` above `buttons`. Show it with `open()`; it is destroyed when it closes."""

    help_topic = ""
    """What F1 opens, as for `Host.help`. By default, that of the dialog or game underneath."""

    def __init__(self, parent: QWidget, title: str, buttons: Button) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox(buttons)
        texts = {Button.Ok: tr("OK"), Button.Cancel: tr("Cancel"), Button.Close: tr("Close")}
        for button in self.buttons.buttons():
            button.setIcon(QIcon())
            button.setText(texts.get(self.buttons.standardButton(button), button.text()))
        self.buttons.accepted.connect(lambda: self.accept())
        self.buttons.rejected.connect(lambda: self.reject())
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(12)
        column.addLayout(self.body, 1)
        self.foot = QHBoxLayout()
        self.foot.addWidget(self.buttons)
        column.addLayout(self.foot)

    def done(self, result: int) -> None:
        """A button's key clicks it a moment later, which must not give a second answer."""
        for button in self.findChildren(QAbstractButton):
            button.blockSignals(True)
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_F1:
            super().keyPressEvent(event)
            return
        topic, owner = self.help_topic, self.window()
        while parent := owner.parentWidget():
            owner = parent.window()
            topic = topic or (owner.help_topic if isinstance(owner, Dialog) else "")
        QApplication.sendEvent(owner, HelpWanted(topic))


class Question(Dialog):
    """The first answer is the default. Closing the dialog is no answer."""

    def __init__(
        self,
        parent: QWidget,
        question: str,
        text: str,
        answers: Mapping[str, Callable[[], object]],
        no_answer: str = "",
    ) -> None:
        super().__init__(parent, "Cardsuite", Button.Cancel)
        self.body.addWidget(styled_label(question, "heading"))
        self.body.addWidget(styled_label(text, "", wrap=True))
        self.setMinimumWidth(400)
        self.buttons.button(Button.Cancel).setText(no_answer or tr("Cancel"))
        roles = QDialogButtonBox.ButtonRole
        for place, (answer, do) in enumerate(answers.items()):
            button = self.buttons.addButton(answer, roles.ResetRole if place else roles.ApplyRole)
            button.clicked.connect(lambda: self.accept())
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
            announce(self, self.error.text())
            self._start_again()
        else:
            super().accept()
            do()

    def _start_again(self) -> None:
        self._line.setFocus()
        self._line.selectAll()


def ask_where_to_save(parent: QWidget, title: str, then: Callable[[Path], None], name: str) -> None:
    """Asks for a file like `name`."""
    dialog = _file_dialog(parent, title, then, name)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.open()


def ask_for_file(
    parent: QWidget, title: str, then: Callable[[Path], None], kinds: str = ""
) -> None:
    dialog = _file_dialog(parent, title, then, kinds=kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, then: Callable[[Path], None]) -> None:
    dialog = _file_dialog(parent, title, then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def dropped_files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def accept_files(event: QDragEnterEvent) -> None:
    """Let a drag of files in, as a copy."""
    if dropped_files(event):
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


def _file_dialog(
    parent: QWidget, title: str, then: Callable[[Path], None], name: str = "", kinds: str = ""
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(Path.home() / name), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda chosen: then(Path(chosen)))
    return dialog
