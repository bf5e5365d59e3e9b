"""The New Game dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QWidget

from cardsuite.core.deals import parse_deal_number
from cardsuite.core.language import tr
from cardsuite.patience.options import Options
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.solver import can_solve
from cardsuite.patience.ui.dialogs.house_rules import HouseRules
from cardsuite.table.dialog import Button, Prompt
from cardsuite.table.drawing import Align, inset, rounded, write
from cardsuite.table.felt import GOLD, felt, paint_mark

_KINDS = {
    "any": ("shuffle", tr("Random"), tr("May not be winnable")),
    "easy": ("easy", tr("Easy"), tr("Can be won with ease")),
    "medium": ("medium", tr("Medium"), tr("Can be won with care")),
    "hard": ("hard", tr("Hard"), tr("Can be won with skill")),
    "day": ("calendar", tr("Daily"), tr("The same for everyone today")),
}
"""The icon, the name and the note of each kind of deal."""


class NewGameDialog(Prompt):
    """Calls `deal` with the chosen kind or the typed number, and with the house rules.

    Enter deals the typed number, or else the kind that was chosen last.
    """

    def __init__(
        self,
        parent: QWidget,
        game: Declaration,
        options: Options,
        deal: Callable[[int | str, tuple[str, ...]], None],
    ) -> None:
        self.number = QLineEdit()
        super().__init__(parent, tr("New Game"), self.number)
        self.help_topic = "patience.md#a-new-game"
        self._deal = deal
        self.house_rules = HouseRules(game, options.house_rules_of(game))
        graded = any(can_solve(game.rules(choice)) for choice in game.choices())
        self.kinds = {
            kind: _KindButton(game.felt, *_KINDS[kind])
            for kind in (_KINDS if graded else ("any", "day"))
        }
        self._usual = self.kinds.get(options.deals, self.kinds["any"])
        if game.house_rules:
            rules = QFormLayout()
            rules.addRow(tr("&House rules"), self.house_rules)
            self.fields.addLayout(rules)
        row = QHBoxLayout()
        for kind, button in self.kinds.items():
            button.clicked.connect(partial(self._choose, kind))
            row.addWidget(button)
        self.fields.addLayout(row, 1)
        numbered = QFormLayout()
        numbered.addRow(tr("Deal &number"), self.number)
        self.foot.insertLayout(0, numbered, 1)
        self.error.setMinimumHeight(0)
        self.buttons.button(Button.Ok).setText(tr("Deal"))
        self.number.textChanged.connect(self._follow_typing)
        self._follow_typing()
        self.body.setSpacing(12)
        self.fields.setSpacing(12)
        row.setSpacing(5)
        self.resize(min(parent.width() - 10, 610), 0)

    def check(self) -> Callable[[], None]:
        number = parse_deal_number(self.number.text().strip())
        return partial(self._deal, number, self.house_rules.chosen())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit begins a number, wherever the focus is."""
        if event.text().isdigit():
            self.number.setFocus()
            self.number.insert(event.text())
        else:
            super().keyPressEvent(event)

    def open(self) -> None:
        super().open()
        self._usual.setFocus()

    def _follow_typing(self) -> None:
        typed, numbered = bool(self.number.text().strip()), self.buttons.button(Button.Ok)
        numbered.setEnabled(typed)
        (numbered if typed else self._usual).setDefault(True)
        self.error.setVisible(typed)

    def _choose(self, kind: str) -> None:
        self.done(self.DialogCode.Accepted)
        self._deal(kind, self.house_rules.chosen())


class _KindButton(QPushButton):
    """A tile of felt with an icon, a name and a note. The one that Enter would press is gold."""

    def __init__(self, colour: str, icon: str, name: str, note: str) -> None:
        super().__init__(name)
        self._colour, self._icon = colour, icon
        self.setAccessibleDescription(note)
        self.setStyleSheet("min-width: 76px; min-height: 124px; padding: 0;")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, chosen = inset(QRectF(self.rect()), 1.5), self.isDefault()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(GOLD, 3) if chosen else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(felt(self._colour, self.size(), self.devicePixelRatioF()))
            painter.drawRoundedRect(rect, 9, 9)
            if self.underMouse():
                rounded(painter, rect, 9, QColor(255, 255, 255, 34))
            paint_mark(painter, f"icons/{self._icon}", QPointF(rect.center().x(), 28), 30, 1)
            name = QRectF(5, 47, self.width() - 10, 22)
            write(painter, name, self.text(), 15, GOLD if chosen else "white")
            inside = max((self.width() - 92) / 2, 4)
            note, top = (
                QRectF(inside, 71, self.width() - 2 * inside, 48),
                Align.AlignHCenter | Align.AlignTop,
            )
            write(painter, note, self.accessibleDescription(), 12, "#f5f1e6", top, bold=False)
