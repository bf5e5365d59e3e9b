"""About Cardsuite."""

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QLabel, QWidget

from cardsuite import __version__
from cardsuite.core.language import tr
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.labels import plain_label, styled_label


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Cardsuite"), Button.Close)
        logo = QLabel()
        logo.setPixmap(parent.windowIcon().pixmap(QSize(112, 112), self.devicePixelRatioF()))
        self.help_topic = "README.md"
        terms = tr(
            "Free software under the MIT licence.\n"
            "Made with Qt {version} and PySide6, used under the LGPL.",
            version=qVersion(),
        )
        for label in (
            logo,
            styled_label(f"Cardsuite {__version__}", "title"),
            plain_label(tr("Card games to keep.")),
            styled_label(terms, "muted"),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(label)
