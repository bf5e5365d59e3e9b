"""The pages of rules: draw poker's, and the room's."""

from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from cardsuite.core.language import figure, tr, whole_number
from cardsuite.poker.names import stakes_in_words
from cardsuite.poker.rules.draw_rules import LIMITS, DrawRules
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.session.formats import (
    ONE_CLICK,
    SCALES,
    RoomRules,
    stakes_at,
    variants_at,
)
from cardsuite.poker.ui.layouts import STRETCH, button, row
from cardsuite.poker.ui.options.fields import Fault, named, picker
from cardsuite.table.widgets import plain_label, styled_label

_RULE_SWITCHES = {
    "check_raise": tr("A player who has checked may raise"),
    "redeal": tr("Redeal if nobody opens"),
    "four_to_an_ace": tr("Draw four to an Ace"),
}
_RULE_ROWS = {
    tr("Starting cash"): ("cash",),
    tr("Ante"): ("ante",),
    tr("Raises in a round"): ("raises",),
    tr("The three bets"): ("small_bet", "medium_bet", "large_bet"),
}


class DrawRulesPage(QWidget):
    """Figures are typed freely and checked, so that a wrong one is explained, not corrected."""

    def __init__(self, rules: DrawRules) -> None:
        super().__init__()
        self.figures = {key: named(name, QLineEdit()) for key, (name, _, _) in LIMITS.items()}
        self.switches = {key: QCheckBox(text) for key, text in _RULE_SWITCHES.items()}
        starters = {"": tr("the opener"), "raiser": tr("the last raiser")}
        self.closing = picker(tr("First to bet after the draw"), starters, "")
        for edit in self.figures.values():
            edit.setFixedWidth(92)
        form = QFormLayout(self)
        form.setSpacing(9)
        for title, keys in _RULE_ROWS.items():
            form.addRow(title, row(*(self.figures[key] for key in keys), STRETCH))
        form.addRow(tr("First to bet after the draw"), self.closing)
        for switch in self.switches.values():
            form.addRow("", switch)
        reset = button(tr("Reset to &Defaults"), lambda: self._show(DrawRules()))
        form.addRow("", row(reset, STRETCH))
        self._show(rules)

    def fault(self) -> Fault:
        fault = self.value().fault()
        return fault and (self.figures[fault[0]], fault[1])

    def value(self) -> DrawRules:
        chosen: dict[str, Any] = {
            key: whole_number(edit.text()) for key, edit in self.figures.items()
        }
        chosen |= {key: switch.isChecked() for key, switch in self.switches.items()}
        return DrawRules(last_raiser_starts=bool(self.closing.currentIndex()), **chosen)

    def _show(self, rules: DrawRules) -> None:
        for key, edit in self.figures.items():
            edit.setText(figure(getattr(rules, key)))
        for key, switch in self.switches.items():
            switch.setChecked(getattr(rules, key))
        self.closing.setCurrentIndex(rules.last_raiser_starts)


class RoomRulesPage(QWidget):
    """The stakes and the house rule of the poker room."""

    def __init__(self, game: str, rules: RoomRules) -> None:
        super().__init__()
        self._game = game
        self.scale = QSpinBox(minimum=SCALES[0], maximum=SCALES[-1], value=rules.scale, prefix="× ")
        self.scale.setFixedWidth(110)
        self.scale.setEnabled(game != ONE_CLICK)
        self.suits = QCheckBox(tr("&Suits break ties"))
        self.suits.setChecked(rules.suits_break_ties)
        self.stakes = plain_label()
        form = QFormLayout(self)
        form.setSpacing(9)
        form.addRow(tr("S&takes"), self.scale)
        form.addRow("", self.stakes)
        form.addRow(tr("House rule"), self.suits)
        order = tr(
            "Of two equal hands, the one whose top card has the higher suit wins: spades, hearts, "
            "diamonds, clubs."
        )
        form.addRow("", styled_label(order, "muted", wrap=True))
        self.scale.valueChanged.connect(self._show_stakes)
        self._show_stakes()

    def fault(self) -> Fault:
        return None

    def value(self) -> RoomRules:
        return RoomRules(self.scale.value(), self.suits.isChecked())

    def _show_stakes(self) -> None:
        stakes = stakes_at(self._game, self.value())
        games = (variant_of(id, stakes) for id in variants_at(self._game))
        lines = dict.fromkeys(line for game in games for line in stakes_in_words(game))
        self.stakes.setText("\n".join([*lines, tr("Stack {amount:,}", amount=stakes.stack)]))
