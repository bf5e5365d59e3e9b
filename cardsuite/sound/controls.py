"""The sound options, as two rows for an options dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QSlider, QVBoxLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.sound.speaker import FULL_VOLUME, Sound


class SoundControls(QWidget):
    """The sound switch, the volume, and whether to play in the background."""

    def __init__(self, sound: Sound, available: bool) -> None:
        super().__init__()
        self._on = QCheckBox(tr("Sound"))
        self._on.setChecked(sound.on)
        self._volume = QSlider(Qt.Orientation.Horizontal, self)
        self._volume.setVisible(available)
        self._volume.setRange(0, FULL_VOLUME)
        self._volume.setSingleStep(5)
        self._volume.setValue(sound.volume)
        self._volume.setAccessibleName(tr("Volume"))
        self._volume.setToolTip(tr("Volume"))
        self._in_background = QCheckBox(tr("Also in the background"))
        self._in_background.setChecked(sound.in_background)
        self._in_background.setToolTip(
            tr("While another program is in front, but not while minimised")
        )

        first = QHBoxLayout()
        first.addWidget(self._on)
        # The reason takes the slider's place, so that the rows stay short.
        first.addWidget(self._volume if available else QLabel(tr("(no sound device was found)")), 1)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addLayout(first)
        rows.addWidget(self._in_background)

        self._on.setEnabled(available)
        self._on.toggled.connect(self._offer_details)
        self._offer_details(available and sound.on)

    def value(self) -> Sound:
        return Sound(self._on.isChecked(), self._volume.value(), self._in_background.isChecked())

    def _offer_details(self, on: bool) -> None:
        self._volume.setEnabled(on)
        self._in_background.setEnabled(on)
