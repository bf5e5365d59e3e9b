"""The stakes and the house rule for the next new game in the poker room."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.poker.room_game import ONE_CLICK, SCALES, RoomRules, stakes_at
from cardsuite.table.labels import styled_label


class RoomRulesPage(QWidget):
    def __init__(self, game: str, rules: RoomRules) -> None:
        super().__init__()
        self._game = game
        self.scale = QSpinBox(minimum=SCALES[0], maximum=SCALES[-1], value=rules.scale, prefix="× ")
        self.scale.setFixedWidth(110)
        self.scale.setEnabled(game != ONE_CLICK)
        self.suits = QCheckBox(tr("&Suits break ties"))
        self.suits.setChecked(rules.suits_break_ties)
        self._figures = {
            title: styled_label("", "")
            for title in (tr("Bets"), tr("Blinds"), tr("Ante"), tr("Bring-in"), tr("Stack"))
        }
        form = QFormLayout(self)
        form.setSpacing(9)
        form.addRow(tr("S&takes"), self.scale)
        for place, (title, label) in enumerate(self._figures.items()):
            form.addRow(title, label)
            form.setRowVisible(label, game != ONE_CLICK or place not in (2, 3))
        form.addRow(tr("House rule"), self.suits)
        order = tr(
            "Of two equal hands, the one whose top card has the higher suit wins: spades, hearts, "
            "diamonds, clubs."
        )
        form.addRow("", styled_label(order, "muted", wrap=True))
        self.scale.valueChanged.connect(self._show_stakes)
        self._show_stakes()

    def fault(self) -> tuple[QWidget, str] | None:
        return None

    def value(self) -> RoomRules:
        return RoomRules(self.scale.value(), self.suits.isChecked())

    def _show_stakes(self) -> None:
        stakes = stakes_at(self._game, self.value())
        amounts = stakes[0:2], stakes[2:4], (stakes.ante,), (stakes.bring_in,), (stakes.stack,)
        for label, figures in zip(self._figures.values(), amounts, strict=True):
            label.setText(" / ".join(figure(each) for each in figures))
