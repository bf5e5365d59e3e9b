"""The page of opponents, laid out as their seats."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QWidget,
)

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.names import trait_name
from cardsuite.poker.opponents.character import SKILLS
from cardsuite.poker.programs.program import split_command
from cardsuite.poker.session.options import (
    opponent_templates,
    seats_of,
    seats_taken,
    with_seats,
)
from cardsuite.poker.session.players import CHOICES, LONGEST_NAME, PROGRAM, Player
from cardsuite.poker.ui.layouts import STRETCH, column, row
from cardsuite.poker.ui.options.fields import Fault, named, picker
from cardsuite.poker.ui.options.pictures import PicturePicker
from cardsuite.table.host import Host
from cardsuite.table.widgets import styled_label

_SEAT_PLACES = {
    5: ((1, 0), (0, 0), (0, 1), (0, 2), (1, 2)),
    7: ((1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 2)),
    9: ((1, 1), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (1, 3)),
}
"""The row and column of each opponent, by their number. The player has the place left over."""
_STYLE = """
QComboBox, QLineEdit { padding: 1px 0 1px 5px; }
QComboBox::drop-down { width: 16px; }
QToolButton { padding: 2px; }
QPushButton { padding: 6px 4px; }
"""
_RANDOM = {"sex": tr("Man or woman"), "skill": tr("Any skill"), "style": tr("Any style")}


class SeatBox(QFrame):
    """The choices for one seat."""

    def __init__(self, number: int, template: Player, command: str, picture: PicturePicker) -> None:
        super().__init__()
        self.setObjectName("box")
        self.plays = QCheckBox(tr("Seat {number}", number=number))
        self.plays.setChecked(template.plays)
        self.name = named(tr("Name"), QLineEdit(template.name, placeholderText=tr("Random name")))
        self.command = QLineEdit(command, placeholderText=tr("Command"))
        self.command.setAccessibleName(tr("The command that starts the program"))
        self.picture = picture
        self.pickers: dict[str, QComboBox] = {"picture": picture}
        for key, text in _RANDOM.items():
            choices = {"": text} | {trait: trait_name(trait) for trait in CHOICES[key]}
            self.pickers[key] = picker(text, choices, getattr(template, key))
        self.random = QToolButton()
        self.random.setText("\N{ANTICLOCKWISE OPEN CIRCLE ARROW}")
        self.random.setAccessibleName(tr("Random"))
        self.random.setToolTip(tr("Random"))
        self.random.clicked.connect(self.clear)
        self._details = self.name, *self.pickers.values(), self.command
        whole = column(row((self.plays, 1), self.random), *self._details, spacing=2)
        whole.setContentsMargins(4, 1, 4, 4)
        for widget in self._details:
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for box in self.pickers.values():
            box.view().setMinimumWidth(box.sizeHint().width())
        self.setLayout(whole)
        self.plays.toggled.connect(self._offer_details)
        self.pickers["skill"].currentIndexChanged.connect(self._offer_details)
        self._offer_details()

    def _offer_details(self) -> None:
        """A program has a command in place of a style."""
        for widget in self._details:
            widget.setEnabled(self.plays.isChecked())
        program = self.pickers["skill"].currentData() == PROGRAM
        self.pickers["style"].setVisible(not program)
        self.command.setVisible(program)

    def clear(self) -> None:
        self.name.clear()
        self.picture.choose("")
        for key in _RANDOM:
            self.pickers[key].setCurrentIndex(0)

    def value(self) -> Player:
        picked = {key: box.currentData() for key, box in self.pickers.items()}
        return Player(" ".join(self.name.text().split()), plays=self.plays.isChecked(), **picked)


class OpponentsPage(QWidget):
    """A box for each seat, and their number."""

    def __init__(self, host: Host, game: str, refuse: Callable[[str], None]) -> None:
        super().__init__()
        self.setStyleSheet(_STYLE)
        templates = opponent_templates(host.settings, game)
        self.seats = [
            SeatBox(
                number,
                template,
                host.settings.get(seat.program).command,
                PicturePicker(host, template.picture, refuse, or_random=True),
            )
            for (number, seat), template in zip(seats_of(game).items(), templates, strict=True)
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setSpacing(4)
        everyone = QPushButton(tr("&All Random"), autoDefault=False)
        for box, place in zip(self.seats, _SEAT_PLACES[len(templates)], strict=True):
            grid.addWidget(box, *place)
            grid.setColumnStretch(place[1], 1)
            everyone.clicked.connect(box.clear)
            box.plays.clicked.connect(self._count_seats)
        self.count = QSpinBox(minimum=2, maximum=len(templates) + 1, prefix=tr("Seats:") + " ")
        self.count.setAccessibleName(tr("Seats"))
        self._count_seats()
        self.count.valueChanged.connect(self._take_seats)
        skills = {"": tr("Skill for all")} | {skill: trait_name(skill) for skill in SKILLS}
        self.skill = picker(tr("Give every opponent one skill"), skills, "")
        self.skill.setToolTip(self.skill.accessibleName())
        self.skill.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.skill.activated.connect(self._give_skill)
        everyone.clicked.connect(lambda: self.skill.setCurrentIndex(0))
        middle = column(STRETCH, self.count, self.skill, everyone, STRETCH)
        you = styled_label(tr("You sit here"), "muted")
        middle.addWidget(you, alignment=Qt.AlignmentFlag.AlignCenter)
        grid.addLayout(middle, 1, (grid.columnCount() - 1) // 2)

    def _give_skill(self) -> None:
        """A program keeps its seat."""
        for skill in (box.pickers["skill"] for box in self.seats):
            if self.skill.currentData() and skill.currentData() != PROGRAM:
                skill.setCurrentIndex(skill.findData(self.skill.currentData()))

    def _count_seats(self) -> None:
        with QSignalBlocker(self.count):
            self.count.setValue(seats_taken(self.value()))

    def _take_seats(self, count: int) -> None:
        for box, template in zip(self.seats, with_seats(self.value(), count), strict=True):
            box.plays.setChecked(template.plays)

    def fault(self) -> Fault:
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
