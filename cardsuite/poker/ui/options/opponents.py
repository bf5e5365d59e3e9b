"""The opponents for the next new game, laid out as they sit."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.names import trait_name
from cardsuite.poker.programs.program import split_command
from cardsuite.poker.session.players import CHOICES, LONGEST_NAME, PROGRAM, Player
from cardsuite.poker.ui.options.general import picker, picture_picker
from cardsuite.table.widgets import styled_label

_PLACES = {
    5: ((1, 0), (0, 0), (0, 1), (0, 2), (1, 2)),
    7: ((1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 2)),
}
_RANDOM = {"sex": tr("Man or woman"), "skill": tr("Any skill"), "style": tr("Any style")}


class SeatBox(QFrame):
    """The choices for one seat."""

    def __init__(self, number: int, template: Player, command: str) -> None:
        super().__init__()
        self.setObjectName("box")
        self.plays = QCheckBox(tr("Seat {number}", number=number))
        self.plays.setChecked(template.plays)
        self.name = QLineEdit(template.name, placeholderText=tr("Random name"))
        self.name.setAccessibleName(tr("Name"))
        self.command = QLineEdit(command, placeholderText=tr("Command"))
        self.command.setAccessibleName(tr("The command that starts the program"))
        self.pickers = {"picture": picture_picker(template.picture, or_random=True)} | {
            key: picker(
                text, {"": text} | {c: trait_name(c) for c in CHOICES[key]}, getattr(template, key)
            )
            for key, text in _RANDOM.items()
        }
        self.random = QToolButton()
        self.random.setText(tr("Random"))
        self.random.clicked.connect(self.clear)
        head, column = QHBoxLayout(), QVBoxLayout(self)
        head.addWidget(self.plays, 1)
        head.addWidget(self.random)
        column.setContentsMargins(6, 2, 6, 6)
        column.setSpacing(2)
        column.addLayout(head)
        self._details = self.name, *self.pickers.values(), self.command
        for widget in self._details:
            column.addWidget(widget)
        self.plays.toggled.connect(self._offer_details)
        self._offer_details(template.plays)
        self.pickers["skill"].currentIndexChanged.connect(self._offer_command)
        self._offer_command()

    def _offer_details(self, plays: bool) -> None:
        for widget in self._details:
            widget.setEnabled(plays)

    def _offer_command(self) -> None:
        """A program has a command in place of a style."""
        program = self.pickers["skill"].currentData() == PROGRAM
        self.pickers["style"].setVisible(not program)
        self.command.setVisible(program)

    def clear(self) -> None:
        self.name.clear()
        for box in self.pickers.values():
            box.setCurrentIndex(0)

    def value(self) -> Player:
        picked = {key: box.currentData() for key, box in self.pickers.items()}
        return Player(" ".join(self.name.text().split()), plays=self.plays.isChecked(), **picked)


class OpponentsPage(QWidget):
    """A box for each seat, and their number."""

    def __init__(self, templates: Sequence[Player], commands: Sequence[str]) -> None:
        super().__init__()
        self.setStyleSheet(
            "QComboBox, QLineEdit { padding: 1px 6px; } QToolButton { padding: 2px; }"
        )
        self.seats = [SeatBox(n + 1, template, commands[n]) for n, template in enumerate(templates)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 6, 0, 0)
        for box, place in zip(self.seats, _PLACES[len(templates)], strict=True):
            grid.addWidget(box, *place)
            grid.setColumnStretch(place[1], 1)
        everyone, middle = QPushButton(tr("&All Random"), autoDefault=False), QVBoxLayout()
        for box in self.seats:
            everyone.clicked.connect(box.clear)
        self.count = QSpinBox(minimum=2, maximum=len(templates) + 1, prefix=tr("Seats:") + " ")
        self.count.setAccessibleName(tr("Seats"))
        self._count_seats()
        self.count.valueChanged.connect(self._take_seats)
        for box in self.seats:
            box.plays.clicked.connect(self._count_seats)
        middle.addStretch()
        middle.addWidget(self.count)
        middle.addWidget(everyone)
        middle.addStretch()
        middle.addWidget(
            styled_label(tr("You sit here"), "muted"), alignment=Qt.AlignmentFlag.AlignCenter
        )
        grid.addLayout(middle, 1, 1)

    def _count_seats(self) -> None:
        with QSignalBlocker(self.count):
            self.count.setValue(1 + sum(box.plays.isChecked() for box in self.seats))

    def _take_seats(self, count: int) -> None:
        for place, box in enumerate(sorted(self.seats, key=lambda box: not box.plays.isChecked())):
            box.plays.setChecked(place < count - 1)

    def fault(self) -> tuple[QWidget, str] | None:
        for box in self.seats:
            if len(box.value().name) > LONGEST_NAME:
                return box.name, tr("A name may have at most {most} characters", most=LONGEST_NAME)
            if box.value().plays and box.value().skill == PROGRAM:
                try:
                    split_command(box.command.text())
                except BadInputError as error:
                    return box.command, tr("The program cannot be started: {cause}", cause=error)
        if not any(template.plays for template in self.value()):
            return self.seats[0].plays, tr("At least one opponent must be in the game")
        return None

    def value(self) -> list[Player]:
        return [box.value() for box in self.seats]
