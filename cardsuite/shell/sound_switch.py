"""The speaker button, and telling the speaker whether anyone is listening."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from cardsuite.sound.speaker import SOUND
from cardsuite.table.host import Command, Host, action


class SoundSwitch(QObject):
    def __init__(self, window: QWidget, host: Host) -> None:
        super().__init__(window)
        self._window = window
        self._host = host
        self._action = action(window, "&Sound", self._toggle, "S")
        self._action.setCheckable(True)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self.attend)

    def command(self) -> Command:
        """The button as it should look now."""
        available = self._host.speaker.available
        on = available and self._host.settings.get(SOUND).on
        self._action.setEnabled(available)
        self._action.setChecked(on)
        return Command(self._action, "View", "sound" if on else "silent")

    def attend(self) -> None:
        active = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        self._host.speaker.attend(active, self._window.isMinimized())

    def _toggle(self) -> None:
        self._host.settings.change(SOUND, on=not self._host.settings.get(SOUND).on)
        self._host.speaker.play("SoundOn")
        self._host.speaker.changed.emit()
