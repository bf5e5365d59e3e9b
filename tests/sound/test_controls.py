import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QSlider

from cardsuite.sound.controls import SoundControls
from cardsuite.sound.speaker import Sound


@pytest.fixture
def show(qtbot):
    def show(sound, available=True):
        controls = SoundControls(sound, available)
        qtbot.addWidget(controls)
        controls.show()
        return controls

    return show


def test_the_controls_change_the_value(qtbot, show):
    controls = show(Sound(on=False))
    on, in_background = controls.findChildren(QCheckBox)
    volume = controls.findChild(QSlider)
    assert not volume.isEnabled()
    assert not in_background.isEnabled()
    for box in (on, in_background):
        qtbot.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(6, box.height() // 2))
    qtbot.keyClick(volume, Qt.Key.Key_End)
    assert controls.value() == Sound(True, 100, True)


def test_without_a_device_they_say_why_and_keep_the_value(show):
    sound = Sound(True, 33, True)
    controls = show(sound, available=False)
    assert not any(box.isEnabled() for box in controls.findChildren(QCheckBox))
    assert "no sound device" in controls.findChild(QLabel).text()
    assert controls.value() == sound
