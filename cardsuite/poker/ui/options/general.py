"""The page of options that apply at once, and the lists that all pages choose from."""

from collections.abc import Mapping
from pathlib import PurePath

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSlider,
    QWidget,
)

from cardsuite.core.language import tr
from cardsuite.poker.session.options import GENERAL, General
from cardsuite.poker.session.players import LONGEST_NAME, PICTURES
from cardsuite.poker.ui.table.plates import portrait
from cardsuite.sound.controls import SoundControls
from cardsuite.sound.speaker import SOUND
from cardsuite.table.host import Host

_SPEEDS = {"speed_in": tr("Speed while in the hand"), "speed_out": tr("Speed once out of it")}
_SWITCHES = {
    "sort_as_dealt": tr("Sort each card in as it is dealt"),
    "mark_discards": tr("Mark discards for me"),
    "show_character": tr("Show skill and style"),
    "show_all_hands": tr("Show all hands"),
    "tooltips": tr("Tooltips"),
    "last_game_shortcut": tr("Keep a Last Game shortcut"),
}


class GeneralPage(QWidget):
    """The player's name, the speeds, the sound and the switches."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        general = host.settings.get(GENERAL)
        self.name = QLineEdit(general.name)
        self.name.setAccessibleName(tr("Your name"))
        self.picture = picture_picker(general.picture, or_random=False)
        self.sound = SoundControls(host.settings.get(SOUND), host.speaker.available)
        backs = {"": tr("The suite’s deck")} | host.decks.backs()
        # The deck library may not have found it yet, and OK must not forget it.
        backs.setdefault(general.back, PurePath(general.back).stem)
        self.back = picker(tr("Card back"), backs, general.back)
        self.speeds = {key: QSlider(Qt.Orientation.Horizontal) for key in _SPEEDS}
        self.switches = {key: QCheckBox(text) for key, text in _SWITCHES.items()}
        self.form = form = QFormLayout(self)
        form.setSpacing(9)
        you = QHBoxLayout()
        you.addWidget(self.name, 1)
        you.addWidget(self.picture)
        form.addRow(tr("Your name and picture"), you)
        form.addRow(tr("Card back"), self.back)
        for key, slider in self.speeds.items():
            figure, row = QLabel(), QHBoxLayout()
            figure.setMinimumWidth(20)
            slider.valueChanged.connect(lambda speed, figure=figure: figure.setNum(speed))
            slider.setRange(1, 10)
            slider.setPageStep(1)
            slider.setValue(getattr(general, key))
            slider.setAccessibleName(_SPEEDS[key])
            row.addWidget(slider)
            row.addWidget(figure)
            form.addRow(_SPEEDS[key], row)
        form.addRow(tr("Sound"), self.sound)
        grid = QGridLayout()
        grid.setContentsMargins(0, 8, 0, 0)
        for place, (key, switch) in enumerate(self.switches.items()):
            switch.setChecked(getattr(general, key))
            grid.addWidget(switch, *divmod(place, 2))
        form.addRow(grid)

    def fault(self) -> tuple[QWidget, str] | None:
        if not 1 <= len(self.value().name) <= LONGEST_NAME:
            return self.name, tr("Your name must have 1 to {most} characters", most=LONGEST_NAME)
        return None

    def keep(self) -> None:
        self._host.settings.keep(GENERAL, self.value())
        self._host.settings.keep(SOUND, self.sound.value())
        self._host.refresh_commands()

    def value(self) -> General:
        chosen = General(
            name=" ".join(self.name.text().split()),
            picture=self.picture.currentData(),
            back=self.back.currentData(),
        )
        speeds = {key: slider.value() for key, slider in self.speeds.items()}
        switches = {key: switch.isChecked() for key, switch in self.switches.items()}
        return General._make((chosen._asdict() | speeds | switches).values())


_FACE = 30


def picker(name: str, choices: Mapping[str, str], chosen: str) -> QComboBox:
    """`choices` gives the text for each value; `currentData()` is the value."""
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box


def picture_picker(chosen: str, *, or_random: bool) -> QComboBox:
    titles = {"stranger": tr("Stranger"), "man": tr("Man {number}"), "woman": tr("Woman {number}")}
    parts = {picture: picture.partition("-") for picture in PICTURES}
    choices = {picture: titles[who].format(number=n) for picture, (who, _, n) in parts.items()}
    box = picker(tr("Picture"), ({"": tr("Random face")} if or_random else {}) | choices, chosen)
    box.setIconSize(QSize(_FACE, _FACE))
    box.setFixedHeight(_FACE + 6)
    for picture in PICTURES:
        face = portrait(picture, round(_FACE * box.devicePixelRatioF()))
        box.setItemIcon(box.findData(picture), QIcon(QPixmap.fromImage(face)))
    return box
