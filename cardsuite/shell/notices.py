"""Telling the player things without stopping the game."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.table.banner import Banner


class Notices(QObject):
    """Shows one notice at a time. A passing one goes by itself; a warning waits for OK."""

    _warned = Signal(str)

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self.banner: Banner | None = None
        self._stage = stage
        self._warnings: list[str] = []
        self._passing = QTimer(self, singleShot=True, interval=7000)
        self._passing.timeout.connect(self._acknowledge)
        self._warned.connect(self._queue, Qt.ConnectionType.QueuedConnection)

    def warn(self, text: str) -> None:
        """Safe on any thread."""
        self._warned.emit(text)

    def mention(self, text: str) -> None:
        self._show(text)
        self._passing.start()

    def _queue(self, text: str) -> None:
        if text not in self._warnings:
            self._warnings.append(text)
            self._passing.stop()
            self._show(self._warnings[0])

    def _acknowledge(self) -> None:
        if self.banner and self.banner.label.text() in self._warnings:
            self._warnings.remove(self.banner.label.text())
        self._passing.stop()
        self._show(next(iter(self._warnings), None))

    def _show(self, text: str | None) -> None:
        if self.banner:
            self.banner.dismiss()
        self.banner = Banner(self._stage, text, {tr("OK"): self._acknowledge}) if text else None
