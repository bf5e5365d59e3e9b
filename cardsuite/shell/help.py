"""The rules of a game, and About."""

from html import escape

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QLabel, QTextEdit, QWidget

from cardsuite import __version__
from cardsuite.core.games import Game
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.labels import plain_label, styled_label


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game, topic: str) -> None:
        super().__init__(parent, f"Rules of {game.name}", Button.Close)
        accent = self.palette().highlight().color().name()
        parts = []
        for heading, paragraphs in game.rules_page().items():
            title = f"<a name='{'topic' * (heading == topic)}'>{escape(heading)}</a>"
            parts.append(f"<h3 style='color: {accent}; margin-bottom: 0'>{title}</h3>")
            parts += [f"<p style='margin: 5px 0'>{escape(text)}</p>" for text in paragraphs]
        self.text = QTextEdit(readOnly=True)
        self.text.document().setDocumentMargin(14)
        self.text.setHtml("".join(parts) or "This game has no page of rules.")
        self.text.scrollToAnchor("topic")
        self.body.setSpacing(4)
        self.body.addWidget(styled_label(game.name, "title"))
        self.body.addWidget(styled_label(game.summary, "muted", wrap=True))
        self.body.addSpacing(6)
        self.body.addWidget(self.text, 1)
        self.resize(600, min(max(parent.window().height() - 40, 420), 720))


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Cardsuite", Button.Close)
        logo = QLabel()
        logo.setPixmap(parent.windowIcon().pixmap(QSize(112, 112), self.devicePixelRatioF()))
        terms = (
            "Free software under the MIT licence.\n"
            f"Made with Qt {qVersion()} and PySide6, used under the LGPL."
        )
        for label in (
            logo,
            styled_label(f"Cardsuite {__version__}", "title"),
            plain_label("Card games to keep."),
            styled_label(terms, "muted"),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(label)
