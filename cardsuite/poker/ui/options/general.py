"""The page of options that apply at once."""

from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QLineEdit,
    QSlider,
    QWidget,
)

from cardsuite.core.language import tr
from cardsuite.poker.session.options import (
    GENERAL,
    General,
)
from cardsuite.poker.session.players import LONGEST_NAME
from cardsuite.poker.ui.layouts import row
from cardsuite.poker.ui.options.fields import Fault, named, picker
from cardsuite.poker.ui.options.pictures import PicturePicker
from cardsuite.sound.controls import SoundControls
from cardsuite.sound.speaker import SOUND
from cardsuite.table.host import Host

_SPEEDS = {"speed_in": tr("Pace while you play"), "speed_out": tr("Pace after you fold")}
_GENERAL_SWITCHES = {
    "show_character": tr("Show skill and style"),
    "sort_as_dealt": tr("Sort my cards as they are dealt"),
    "seat_figures": tr("Show the opponents’ stats"),
    "mark_discards": tr("Mark discards for me"),
    "show_all_hands": tr("Show all hands"),
    "last_game_shortcut": tr("Keep a Last Game shortcut"),
    "tooltips": tr("Show tooltips"),
    "auto_deal": tr("Deal automatically"),
}


class GeneralPage(QWidget):
    """The player's name, the speeds, the sound and the switches."""

    def __init__(self, host: Host, refuse: Callable[[str], None]) -> None:
        super().__init__()
        self._host = host
        general = host.settings.get(GENERAL)
        self.name = named(tr("Your name"), QLineEdit(general.name))
        self.picture = PicturePicker(host, general.picture, refuse, or_random=False)
        self.sound = SoundControls(host.settings.get(SOUND), host.speaker.available)
        backs = {"": tr("As in the other games")} | host.decks.backs()
        # The deck library may not have found it yet, and OK must not forget it.
        backs.setdefault(general.back, PurePath(general.back).stem)
        self.back = picker(tr("Card back"), backs, general.back)
        self.speeds: dict[str, QSlider] = {}
        self.switches = {key: QCheckBox(text) for key, text in _GENERAL_SWITCHES.items()}
        self.form = form = QFormLayout(self)
        form.setSpacing(9)
        you = QLabel(tr("Your name and picture"))
        you.setMinimumHeight(self.picture.sizeHint().height())
        form.addRow(you, row((self.name, 1), self.picture))
        form.addRow(tr("Card back"), self.back)
        for key, title in _SPEEDS.items():
            slider = QSlider(Qt.Orientation.Horizontal)
            slider.setRange(1, 10)
            slider.setPageStep(1)
            slider.setValue(getattr(general, key))
            label = QLabel(str(slider.value()))
            label.setMinimumWidth(20)
            slider.valueChanged.connect(lambda speed, label=label: label.setNum(speed))
            self.speeds[key] = named(title, slider)
            form.addRow(title, row(slider, label))
        form.addRow("", self.sound)
        grid = QGridLayout()
        grid.setContentsMargins(0, 8, 0, 0)
        for place, (key, switch) in enumerate(self.switches.items()):
            switch.setChecked(getattr(general, key))
            grid.addWidget(switch, *divmod(place, 2))
        form.addRow(grid)

    def fault(self) -> Fault:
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
        chosen |= {"picture": self.picture.currentData(), "back": self.back.currentData()}
        name = " ".join(self.name.text().split())
        return self._host.settings.get(GENERAL)._replace(name=name, **chosen)
