"""Banners that tell the player something without stopping the game."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.table.banner import Banner


class Notices(QObject):
    """Shows one banner at a time. A notification expires; a warning waits for OK."""

    warned = Signal(str)
    _reported = Signal(str)

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.banner: Banner | None = None
        self._over = over
        self._warnings: list[str] = []
        self._unseen_reports: set[str] = set()
        self._expiry = QTimer(self, singleShot=True, interval=7000)
        self._expiry.timeout.connect(self._acknowledge)
        self._reported.connect(self._add_report, Qt.ConnectionType.QueuedConnection)

    def warn(self, text: str) -> None:
        """Say why something that the player asked for on this page was not done."""
        if text not in self._warnings:
            self._warnings.append(text)
            self.warned.emit(text)
            self._show_next()

    def report(self, text: str) -> None:
        """Warn about the program or its files, on this page or the next. Safe on any thread."""
        self._reported.emit(text)

    def notify(self, text: str) -> None:
        """Show a text for a few seconds."""
        self._show(text)
        self._expiry.start()

    def leave_page(self) -> None:
        """Drop the warnings of the page that is closing."""
        self._warnings = [text for text in self._warnings if text in self._unseen_reports]
        if not self._expiry.isActive():
            self._show_next()

    def _add_report(self, text: str) -> None:
        if text not in self._warnings:
            self._unseen_reports.add(text)
            self.warn(text)

    def _acknowledge(self) -> None:
        if self.banner and self.banner.label.text() in self._warnings:
            self._warnings.remove(self.banner.label.text())
        self._show_next()

    def _show_next(self) -> None:
        self._expiry.stop()
        self._unseen_reports.difference_update(self._warnings[:1])
        self._show(next(iter(self._warnings), None))

    def _show(self, text: str | None) -> None:
        if self.banner:
            self.banner.dismiss()
        self.banner = Banner(self._over, text, {tr("OK"): self._acknowledge}) if text else None
