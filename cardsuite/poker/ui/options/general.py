"""The options that apply at once."""

from pathlib import PurePath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSlider,
    QWidget,
)

from cardsuite.poker.options import GENERAL, General
from cardsuite.poker.players import LONGEST_NAME
from cardsuite.poker.ui.options.pickers import picker, picture_picker
from cardsuite.sound.controls import SoundControls
from cardsuite.sound.speaker import SOUND
from cardsuite.table.host import Host

_SPEEDS = {"speed_in": "Speed while in the hand", "speed_out": "Speed once out of it"}
_SWITCHES = {
    "sort_as_dealt": "Sort each card in as it is dealt",
    "mark_discards": "Mark discards for me",
    "show_character": "Show skill and style",
    "show_all_hands": "Show all hands",
    "tooltips": "Tooltips",
    "last_game_shortcut": "Keep a Last Game shortcut",
}


class GeneralPage(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        general = host.settings.get(GENERAL)
        self.name = QLineEdit(general.name)
        self.picture = picture_picker(general.picture, or_random=False)
        self.sound = SoundControls(host.settings.get(SOUND), host.speaker.available)
        backs = {"": "The suite’s deck"} | host.shelf.backs()
        # The shelf may not have found it yet, and OK must not forget it.
        backs.setdefault(general.back, PurePath(general.back).stem)
        self.back = picker("Card back", backs, general.back)
        self.speeds = {key: QSlider(Qt.Orientation.Horizontal) for key in _SPEEDS}
        self.switches = {key: QCheckBox(text) for key, text in _SWITCHES.items()}
        form = QFormLayout(self)
        form.setSpacing(9)
        you = QHBoxLayout()
        you.addWidget(self.name, 1)
        you.addWidget(self.picture)
        form.addRow("Your name and picture", you)
        form.addRow("Card back", self.back)
        for key, slider in self.speeds.items():
            figure, row = QLabel(), QHBoxLayout()
            figure.setMinimumWidth(20)
            slider.valueChanged.connect(figure.setNum)
            slider.setRange(1, 10)
            slider.setPageStep(1)
            slider.setValue(getattr(general, key))
            slider.setAccessibleName(_SPEEDS[key])
            row.addWidget(slider)
            row.addWidget(figure)
            form.addRow(_SPEEDS[key], row)
        form.addRow("Sound", self.sound)
        grid = QGridLayout()
        grid.setContentsMargins(0, 8, 0, 0)
        for place, (key, switch) in enumerate(self.switches.items()):
            switch.setChecked(getattr(general, key))
            grid.addWidget(switch, *divmod(place, 2))
        form.addRow(grid)

    def fault(self) -> tuple[QWidget, str] | None:
        if not 1 <= len(self.value().name) <= LONGEST_NAME:
            return self.name, f"Your name must have 1 to {LONGEST_NAME} characters"
        return None

    def value(self) -> General:
        chosen = General(
            name=" ".join(self.name.text().split()),
            picture=self.picture.currentData(),
            back=self.back.currentData(),
        )
        speeds = {key: slider.value() for key, slider in self.speeds.items()}
        switches = {key: switch.isChecked() for key, switch in self.switches.items()}
        return General._make((chosen._asdict() | speeds | switches).values())
