"""One running program for each store, so that its files have one writer."""

import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.shell.request import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE = 5
"""Seconds to wait for a running program that is still starting, or is closing."""


class Instance:
    """QtNetwork is imported late: the first launch has no need of it until its window is up."""

    def __init__(self, folder: Path) -> None:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._name = "cardsuite-" + sha256(bytes(folder.resolve())).hexdigest()[:16]
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)
        self._server: QLocalServer | None = None

    def claim(self, request: Request) -> bool:
        """True if this launch is to open the window; False if a running one took the request."""
        give_up = time.monotonic() + _PATIENCE
        # Where no lock can be made nothing can be saved either, so there is no rival to fear.
        while (
            not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError
        ):
            if self._hand_over(request):
                return False
            if time.monotonic() > give_up:
                raise BadInputError(
                    tr(
                        "Cardsuite is running already but does not answer; "
                        "close it or, if it is not running, delete {path}",
                        path=self._lock.fileName(),
                    )
                )
            time.sleep(0.05)
        return True

    def listen(self, obey: Callable[[Request], None]) -> None:
        from PySide6.QtNetwork import QLocalServer

        def read(socket: "QLocalSocket") -> None:
            if socket.canReadLine():
                line = bytes(socket.readLine().data())
                socket.disconnectFromServer()
                try:
                    request = Request.from_line(line)
                except BadInputError:
                    return
                obey(request)

        def welcome() -> None:
            while socket := server.nextPendingConnection():
                socket.readyRead.connect(lambda socket=socket: read(socket))
                socket.disconnected.connect(socket.deleteLater)
                read(socket)

        self._server = server = QLocalServer()
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(welcome)
        if self._lock.isLocked():
            QLocalServer.removeServer(self._name)
            server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _hand_over(self, request: Request) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        socket.write(request.line())
        return socket.waitForBytesWritten(1000)
