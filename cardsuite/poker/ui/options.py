"""The options dialog and its three pages."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import PurePath
from typing import Any, TypeVar, cast

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSlider,
    QSpinBox,
    QTabWidget,
    QToolButton,
    QWidget,
)

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import figure, plain_figure, tr
from cardsuite.core.settings import Section
from cardsuite.poker.names import trait_name
from cardsuite.poker.programs.program import split_command
from cardsuite.poker.rules.draw_rules import LIMITS, DrawRules
from cardsuite.poker.session.formats import ONE_CLICK, SCALES, DrawGame, RoomRules, stakes_at
from cardsuite.poker.session.options import (
    DRAW_RULES,
    GENERAL,
    ROOM_RULES,
    General,
    opponent_templates,
    seats_of,
)
from cardsuite.poker.session.players import CHOICES, LONGEST_NAME, PICTURES, PROGRAM, Player
from cardsuite.poker.ui.layouts import STRETCH, button, column, row
from cardsuite.poker.ui.table.portraits import portrait
from cardsuite.sound.controls import SoundControls
from cardsuite.sound.speaker import SOUND
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Host
from cardsuite.table.widgets import plain_label, styled_label

_SPEEDS = {"speed_in": tr("Speed while in the hand"), "speed_out": tr("Speed once out of it")}
_GENERAL_SWITCHES = {
    "sort_as_dealt": tr("Sort each card in as it is dealt"),
    "mark_discards": tr("Mark discards for me"),
    "show_character": tr("Show skill and style"),
    "show_all_hands": tr("Show all hands"),
    "tooltips": tr("Tooltips"),
    "last_game_shortcut": tr("Keep a Last Game shortcut"),
}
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
_SEAT_PLACES = {
    5: ((1, 0), (0, 0), (0, 1), (0, 2), (1, 2)),
    7: ((1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 2)),
    9: ((2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2)),
}
_RANDOM = {"sex": tr("Man or woman"), "skill": tr("Any skill"), "style": tr("Any style")}
_FACE_SIZE = 30

_Widget = TypeVar("_Widget", bound=QWidget)
_Fault = tuple[QWidget, str] | None
"""Why a page cannot be confirmed, and where."""


class OptionsDialog(Dialog):
    """After OK, `kept` is told whether the rules or the opponents changed."""

    def __init__(
        self, parent: QWidget, host: Host, game: str, kept: Callable[[bool], None]
    ) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self.help_topic = tr("Options")
        self._host = host
        self._game = game
        self._kept = kept
        settings, draw = host.settings, game == DrawGame.game
        self._section = cast(Section[Any], DRAW_RULES if draw else ROOM_RULES)
        rules = settings.get(self._section)
        commands = [settings.get(seat.program).command for seat in seats_of(game).values()]
        self.general = GeneralPage(host)
        self.rules = DrawRulesPage(rules) if draw else RoomRulesPage(game, rules)
        self.opponents = OpponentsPage(opponent_templates(settings, game), commands)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.general, tr("&General"))
        self.tabs.addTab(self.rules, tr("&Rules"))
        self.tabs.addTab(self.opponents, tr("O&pponents"))
        self.error = styled_label("", "error", wrap=True)
        self.body.addWidget(self.tabs)
        self.foot.insertWidget(0, self.error, 1)
        self.resize(590, 100)
        self.tabs.setFocus()

    def accept(self) -> None:
        for page in (self.general, self.rules, self.opponents):
            if fault := page.fault():
                self.tabs.setCurrentWidget(page)
                fault[0].setFocus()
                self.error.setText(f"{fault[1]}.")
                return
        settings, rules, seated = self._host.settings, self.rules.value(), self.opponents.value()
        before = settings.get(self._section), opponent_templates(settings, self._game)
        self.general.keep()
        settings.keep(self._section, rules)
        for seat, box in zip(seats_of(self._game).values(), self.opponents.seats, strict=True):
            settings.keep(seat.opponent, box.value())
            settings.change(seat.program, command=box.command.text().strip())
        super().accept()
        self._kept((rules, seated) != before)


class TableOptionsDialog(Dialog):
    """Only the general options, for a game that names its own player and shows no other hand."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self.help_topic = tr("Options")
        self.general = GeneralPage(host)
        self.general.form.setRowVisible(0, False)
        for key in ("show_all_hands", "last_game_shortcut"):
            self.general.switches[key].hide()
        self.body.addWidget(self.general)
        self.resize(560, 100)

    def accept(self) -> None:
        self.general.keep()
        super().accept()


class GeneralPage(QWidget):
    """The player's name, the speeds, the sound and the switches."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        general = host.settings.get(GENERAL)
        self.name = _named(tr("Your name"), QLineEdit(general.name))
        self.picture = _picture_picker(general.picture, or_random=False)
        self.sound = SoundControls(host.settings.get(SOUND), host.speaker.available)
        backs = {"": tr("The suite’s deck")} | host.decks.backs()
        # The deck library may not have found it yet, and OK must not forget it.
        backs.setdefault(general.back, PurePath(general.back).stem)
        self.back = _picker(tr("Card back"), backs, general.back)
        self.speeds: dict[str, QSlider] = {}
        self.switches = {key: QCheckBox(text) for key, text in _GENERAL_SWITCHES.items()}
        self.form = form = QFormLayout(self)
        form.setSpacing(9)
        form.addRow(tr("Your name and picture"), row((self.name, 1), self.picture))
        form.addRow(tr("Card back"), self.back)
        for key, title in _SPEEDS.items():
            slider = QSlider(Qt.Orientation.Horizontal)
            slider.setRange(1, 10)
            slider.setPageStep(1)
            slider.setValue(getattr(general, key))
            label = QLabel(str(slider.value()))
            label.setMinimumWidth(20)
            slider.valueChanged.connect(lambda speed, label=label: label.setNum(speed))
            self.speeds[key] = _named(title, slider)
            form.addRow(title, row(slider, label))
        form.addRow(tr("Sound"), self.sound)
        grid = QGridLayout()
        grid.setContentsMargins(0, 8, 0, 0)
        for place, (key, switch) in enumerate(self.switches.items()):
            switch.setChecked(getattr(general, key))
            grid.addWidget(switch, *divmod(place, 2))
        form.addRow(grid)

    def fault(self) -> _Fault:
        if not 1 <= len(self.value().name) <= LONGEST_NAME:
            return self.name, tr("Your name must have 1 to {most} characters", most=LONGEST_NAME)
        return None

    def keep(self) -> None:
        self._host.settings.keep(GENERAL, self.value())
        self._host.settings.keep(SOUND, self.sound.value())
        self._host.refresh_commands()

    def value(self) -> General:
        chosen: dict[str, Any] = {key: slider.value() for key, slider in self.speeds.items()}
        chosen |= {key: switch.isChecked() for key, switch in self.switches.items()}
        picture, back = self.picture.currentData(), self.back.currentData()
        return General(" ".join(self.name.text().split()), picture, back=back, **chosen)


class DrawRulesPage(QWidget):
    """Figures are typed freely and checked, so that a wrong one is explained, not corrected."""

    def __init__(self, rules: DrawRules) -> None:
        super().__init__()
        self.figures = {key: _named(name, QLineEdit()) for key, (name, _, _) in LIMITS.items()}
        self.switches = {key: QCheckBox(text) for key, text in _RULE_SWITCHES.items()}
        starters = {"": tr("the opener"), "raiser": tr("the last raiser")}
        self.closing = _picker(tr("Closing bets"), starters, "")
        for edit in self.figures.values():
            edit.setFixedWidth(92)
        form = QFormLayout(self)
        form.setSpacing(9)
        for title, keys in _RULE_ROWS.items():
            form.addRow(title, row(*(self.figures[key] for key in keys), STRETCH))
        form.addRow(tr("Closing bets start with"), self.closing)
        for switch in self.switches.values():
            form.addRow("", switch)
        reset = button(tr("Reset to &Defaults"), lambda: self._show(DrawRules()))
        form.addRow("", row(reset, STRETCH))
        self._show(rules)

    def fault(self) -> _Fault:
        fault = self.value().fault()
        return fault and (self.figures[fault[0]], fault[1])

    def value(self) -> DrawRules:
        chosen: dict[str, Any] = {key: _figure(edit.text()) for key, edit in self.figures.items()}
        chosen |= {key: switch.isChecked() for key, switch in self.switches.items()}
        return DrawRules(last_raiser_starts=bool(self.closing.currentIndex()), **chosen)

    def _show(self, rules: DrawRules) -> None:
        for key, edit in self.figures.items():
            edit.setText(figure(getattr(rules, key)))
        for key, switch in self.switches.items():
            switch.setChecked(getattr(rules, key))
        self.closing.setCurrentIndex(rules.last_raiser_starts)


def _figure(text: str) -> int:
    """A whole number, perhaps with its thousands parted; 0, which no rule allows, if it is none."""
    whole = re.fullmatch(r"\d{1,9}|\d{1,3}([,\s]\d{3}){1,2}", plain_figure(text).strip())
    return int(re.sub(r"\D", "", text)) if whole else 0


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
        titles = tr("Bets"), tr("Blinds"), tr("Ante"), tr("Bring-in"), tr("Stack")
        self._figures = {title: plain_label() for title in titles}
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

    def fault(self) -> _Fault:
        return None

    def value(self) -> RoomRules:
        return RoomRules(self.scale.value(), self.suits.isChecked())

    def _show_stakes(self) -> None:
        stakes = stakes_at(self._game, self.value())
        bets, blinds = (stakes.small_bet, stakes.big_bet), (stakes.small_blind, stakes.big_blind)
        amounts = bets, blinds, (stakes.ante,), (stakes.bring_in,), (stakes.stack,)
        for label, figures in zip(self._figures.values(), amounts, strict=True):
            label.setText(" / ".join(figure(each) for each in figures))


class SeatBox(QFrame):
    """The choices for one seat."""

    def __init__(self, number: int, template: Player, command: str) -> None:
        super().__init__()
        self.setObjectName("box")
        self.plays = QCheckBox(tr("Seat {number}", number=number))
        self.plays.setChecked(template.plays)
        self.name = _named(tr("Name"), QLineEdit(template.name, placeholderText=tr("Random name")))
        self.command = QLineEdit(command, placeholderText=tr("Command"))
        self.command.setAccessibleName(tr("The command that starts the program"))
        self.pickers = {"picture": _picture_picker(template.picture, or_random=True)}
        for key, text in _RANDOM.items():
            choices = {"": text} | {trait: trait_name(trait) for trait in CHOICES[key]}
            self.pickers[key] = _picker(text, choices, getattr(template, key))
        self.random = QToolButton()
        self.random.setText(tr("Random"))
        self.random.clicked.connect(self.clear)
        self._details = self.name, *self.pickers.values(), self.command
        whole = column(row((self.plays, 1), self.random), *self._details, spacing=2)
        whole.setContentsMargins(6, 2, 6, 6)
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
        middle = column(STRETCH, self.count, everyone, STRETCH)
        you = styled_label(tr("You sit here"), "muted")
        middle.addWidget(you, alignment=Qt.AlignmentFlag.AlignCenter)
        grid.addLayout(middle, 1, 1)

    def _count_seats(self) -> None:
        with QSignalBlocker(self.count):
            self.count.setValue(1 + sum(box.plays.isChecked() for box in self.seats))

    def _take_seats(self, count: int) -> None:
        for place, box in enumerate(sorted(self.seats, key=lambda box: not box.plays.isChecked())):
            box.plays.setChecked(place < count - 1)

    def fault(self) -> _Fault:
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


def _named(name: str, widget: _Widget) -> _Widget:
    """For a screen reader."""
    widget.setAccessibleName(name)
    return widget


def _picker(name: str, choices: Mapping[str, str], chosen: str) -> QComboBox:
    """`choices` gives the text for each value; `currentData()` is the value."""
    box = _named(name, QComboBox())
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box


def _picture_picker(chosen: str, *, or_random: bool) -> QComboBox:
    titles = {"stranger": tr("Stranger"), "man": tr("Man {number}"), "woman": tr("Woman {number}")}
    parts = {picture: picture.partition("-") for picture in PICTURES}
    choices = {picture: titles[who].format(number=n) for picture, (who, _, n) in parts.items()}
    box = _picker(tr("Picture"), ({"": tr("Random face")} if or_random else {}) | choices, chosen)
    box.setIconSize(QSize(_FACE_SIZE, _FACE_SIZE))
    box.setFixedHeight(_FACE_SIZE + 6)
    for picture in PICTURES:
        face = portrait(picture, round(_FACE_SIZE * box.devicePixelRatioF()))
        box.setItemIcon(box.findData(picture), QIcon(QPixmap.fromImage(face)))
    return box
