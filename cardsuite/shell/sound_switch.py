"""The speaker button, and telling the speaker whether anyone is listening."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.sound.speaker import SOUND
from cardsuite.table.host import Command, Host, action


class SoundSwitch(QObject):
    def __init__(self, window: QWidget, host: Host) -> None:
        super().__init__(window)
        self._window = window
        self._host = host
        self._action = action(window, tr("&Sound"), self._toggle, "S")
        self._action.setCheckable(True)
        self._volume = action(window, tr("Sound &Volume…"), self._ask_for_volume)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self.attend)

    def commands(self) -> list[Command]:
        """The button as it should look now, and the way to the volume."""
        available = self._host.speaker.available
        on = available and self._host.settings.get(SOUND).on
        self._action.setEnabled(available)
        self._action.setChecked(on)
        switch = Command(self._action, "View", "sound" if on else "silent")
        return [switch, Command(self._volume, "View")]

    def attend(self) -> None:
        active = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        self._host.speaker.attend(active, self._window.isMinimized())

    def _toggle(self) -> None:
        self._host.settings.change(SOUND, on=not self._host.settings.get(SOUND).on)
        self._host.speaker.play("SoundOn")
        self._host.refresh_commands()

    def _ask_for_volume(self) -> None:
        from cardsuite.sound.controls import SoundControls
        from cardsuite.table.dialog import Button, Dialog

        settings, speaker = self._host.settings, self._host.speaker
        controls = SoundControls(settings.get(SOUND), speaker.available)

        def keep() -> None:
            settings.keep(SOUND, controls.value())
            speaker.play("SoundOn")
            self._host.refresh_commands()

        dialog = Dialog(self._window, tr("Sound"), Button.Ok | Button.Cancel)
        dialog.help_topic = "sounds.md"
        dialog.setMinimumWidth(380)
        dialog.body.addWidget(controls)
        dialog.accepted.connect(keep)
        dialog.open()
