"""The controls for a game's house rules, in Options and in New Game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.table.widgets import literal, styled_label


class HouseRules(QWidget):
    """One choice for each group of rules that exclude each other, and a box for each other rule."""

    def __init__(self, game: Declaration, in_force: tuple[str, ...]) -> None:
        super().__init__()
        self.choices: list[QComboBox] = []
        self.boxes: dict[str, QCheckBox] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0 if game.groups else 6, 0, 0)
        for group in game.groups:
            self.choices.append(choice := QComboBox())
            choice.setAccessibleDescription(tr("House rules"))
            choice.addItem(group.label, "")
            for rule in group.house_rules:
                choice.addItem(rule.label, rule.id)
            choice.setCurrentIndex(max([0, *map(choice.findData, in_force)]))
            column.addWidget(choice)
        for rule in game.ungrouped:
            self.boxes[rule.id] = box = QCheckBox(literal(rule.label))
            box.setChecked(rule.id in in_force)
            column.addWidget(box)
        if controls := [*self.choices, *self.boxes.values()]:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A label's key needs it.
            self.setFocusProxy(controls[0])
        else:
            column.addWidget(styled_label(tr("This game has none."), "muted"))
        column.addStretch()

    def chosen(self) -> tuple[str, ...]:
        ticked = [id for id, box in self.boxes.items() if box.isChecked()]
        picked = [choice.currentData() for choice in self.choices if choice.currentIndex()]
        return tuple(sorted(ticked + picked))
