"""The opponents for the next new game, laid out as they sit."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from cardsuite.poker.players import CHOICES, LONGEST_NAME, Player
from cardsuite.poker.ui.options.pickers import picker, picture_picker
from cardsuite.table.labels import styled_label

_PLACES = ((1, 0), (0, 0), (0, 1), (0, 2), (1, 2))
_RANDOM = {"sex": "Man or woman", "skill": "Any skill", "style": "Any style"}


class SeatBox(QFrame):
    def __init__(self, number: int, wish: Player) -> None:
        super().__init__()
        self.setObjectName("box")
        self.plays = QCheckBox(f"Seat {number}")
        self.plays.setChecked(wish.plays)
        self.name = QLineEdit(wish.name, placeholderText="Random name")
        self.pickers = {"picture": picture_picker(wish.picture, or_random=True)} | {
            key: picker(key, {"": text} | {c: c.title() for c in CHOICES[key]}, getattr(wish, key))
            for key, text in _RANDOM.items()
        }
        self.random = QToolButton()
        self.random.setText("Random")
        self.random.clicked.connect(self.leave_to_chance)
        head, column = QHBoxLayout(), QVBoxLayout(self)
        head.addWidget(self.plays, 1)
        head.addWidget(self.random)
        column.setContentsMargins(6, 2, 6, 6)
        column.setSpacing(2)
        column.addLayout(head)
        for widget in (self.name, *self.pickers.values()):
            column.addWidget(widget)
            widget.setEnabled(wish.plays)
            self.plays.toggled.connect(widget.setEnabled)

    def leave_to_chance(self) -> None:
        self.name.clear()
        for box in self.pickers.values():
            box.setCurrentIndex(0)

    def value(self) -> Player:
        picked = {key: box.currentData() for key, box in self.pickers.items()}
        return Player(" ".join(self.name.text().split()), plays=self.plays.isChecked(), **picked)


class OpponentsPage(QWidget):
    def __init__(self, wishes: Sequence[Player]) -> None:
        super().__init__()
        self.setStyleSheet(
            "QComboBox, QLineEdit { padding: 1px 6px; } QToolButton { padding: 2px; }"
        )
        self.seats = [SeatBox(number, wish) for number, wish in enumerate(wishes, 1)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 6, 0, 0)
        for box, place in zip(self.seats, _PLACES, strict=True):
            grid.addWidget(box, *place)
            grid.setColumnStretch(place[1], 1)
        everyone, middle = QPushButton("&All Random", autoDefault=False), QVBoxLayout()
        for box in self.seats:
            everyone.clicked.connect(box.leave_to_chance)
        middle.addStretch()
        middle.addWidget(everyone, alignment=Qt.AlignmentFlag.AlignCenter)
        middle.addStretch()
        middle.addWidget(
            styled_label("You sit here", "muted"), alignment=Qt.AlignmentFlag.AlignCenter
        )
        grid.addLayout(middle, 1, 1)

    def fault(self) -> tuple[QWidget, str] | None:
        for box in self.seats:
            if len(box.value().name) > LONGEST_NAME:
                return box.name, f"A name may have at most {LONGEST_NAME} characters"
        if not any(wish.plays for wish in self.value()):
            return self.seats[0].plays, "At least one opponent must be in the game"
        return None

    def value(self) -> list[Player]:
        return [box.value() for box in self.seats]
