"""Showing why a launch was refused, to a player who has no terminal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from cardsuite.core.language import tr
from cardsuite.desktop.entry import ICON


def show_refusal(cause: str) -> None:
    """Returns once the player has closed the message."""
    application = QApplication.instance() or QApplication(["cardsuite", "-style", "fusion"])
    box = QMessageBox(QMessageBox.Icon.Warning, tr("Cardsuite cannot open this"), "")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    box.setText(cause[:1].upper() + cause[1:] + ".")
    box.setWindowIcon(QIcon(str(ICON)))
    box.show()
    application.exec()
