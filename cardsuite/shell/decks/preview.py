"""The large preview of a deck on its felt, and the choice of felt."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QColorDialog, QHBoxLayout, QToolButton, QWidget

from cardsuite.core.cards import CARD_SHAPE, Card, parse_card, parse_cards
from cardsuite.core.language import tr
from cardsuite.decks.library import DeckLibrary
from cardsuite.decks.pictures import CardPictures
from cardsuite.table.felt import felt

_FAN = parse_cards("7c Td Kh")
_FELTS = {
    "#1d6b45": tr("Green"),
    "#1b6470": tr("Teal"),
    "#274b86": tr("Blue"),
    "#5d3a6e": tr("Plum"),
    "#7a2f3a": tr("Claret"),
    "#34383e": tr("Slate"),
}


class DeckPreview(QWidget):
    """A fan of faces on the felt, topped by `card`, or by the back if that is None."""

    def __init__(self, decks: DeckLibrary) -> None:
        super().__init__()
        self.deck = decks.deck
        self.felt = ""
        self.card: Card | None = None
        self.pictures = CardPictures(decks.drawing_worker, lambda _: self.update())
        self.setMinimumSize(250, 170)
        self.setAccessibleName(tr("Preview"))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        width = int(min(self.width() / 1.95, self.height() / CARD_SHAPE / 1.32))
        self.pictures.fit(self.deck, width, ratio)
        first = None if self.card else parse_card("As")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(felt(self.felt or next(iter(_FELTS)), self.size(), ratio)))
            painter.drawRoundedRect(QRectF(self.rect()), 10, 10)
            x, y = (self.width() - width * 1.8) / 2, (self.height() - width * CARD_SHAPE) / 2
            for place, card in enumerate((first, *_FAN, self.card)):
                down = (place - 2) * width * 0.07
                self.pictures.paint(painter, card, x + place * width * 0.2, y + down, width, False)


class FeltChooser(QWidget):
    """A row of round buttons, one for each colour of felt."""

    chosen = Signal(str)
    """A colour, or "" for each game's own."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self.colour = colour
        self.buttons: dict[str, QToolButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        stripes = ", ".join(f"stop: {n / 5} {shade}" for n, shade in enumerate(_FELTS))
        fills = {
            "": f"qconicalgradient(cx: 0.5, cy: 0.5, angle: 90, {stripes})",
            "other": "#8b8d88",
        }
        names = {"": tr("Each game’s own felt"), **_FELTS, "other": tr("Another colour")}
        for key, name in names.items():
            self.buttons[key] = button = QToolButton()
            button.setCheckable(True)
            button.setToolTip(name)
            button.setAccessibleName(name)
            button.setFixedSize(28, 28)
            button.setStyleSheet(
                f"QToolButton {{ background: {fills.get(key, key)}; color: white; padding: 0;"
                " border-radius: 14px; border: 2px solid transparent; font-weight: 600; }"
                "QToolButton:focus { border-color: #f2c75c; }"
            )
            button.clicked.connect(lambda _=False, key=key: self._pick(key))
            row.addWidget(button)
        row.addStretch()
        self._set(colour)

    def _pick(self, key: str) -> None:
        self._set(self.colour if key == "other" else key)
        if key == "other":
            dialog = QColorDialog(QColor(self.colour or next(iter(_FELTS))), self)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.colorSelected.connect(lambda colour: self._set(colour.name()))
            dialog.open()

    def _set(self, colour: str) -> None:
        self.colour = colour
        for key, button in self.buttons.items():
            button.setChecked(key == (colour if colour in self.buttons else "other"))
            button.setText("✓" if button.isChecked() else "…" if key == "other" else "")
        self.chosen.emit(colour)
