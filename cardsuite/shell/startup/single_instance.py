"""One running program for each store, so that its files have one writer.

The lock and the address both end with the process, and need neither room on the disk nor TMPDIR.
"""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.shell.startup.request import ACTIVATION_TOKEN, Request

_TIMEOUT_SECONDS = 10
"""How long to wait for a running program that is still starting, or is closing."""
_ACKNOWLEDGED = b"\n"
_ABSTRACT = sys.platform == "linux"
"""Whether the address is a name in the kernel and not a file. Any user can reach such a name."""


class SingleInstance:
    """The lock on a store, and the local socket through which later launches hand over."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._address = _address_of(folder)
        self._server = QLocalServer()
        self._unlock: Callable[[], object] = lambda: None

    def claim(self, request: Request) -> bool:
        """True if this launch is to open the window; False if a running one took the request."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        # Asking comes first: a program that could not make its folder has nothing to lock.
        while not self._hand_over(request, deadline):
            if time.monotonic() >= deadline:
                raise BadInputError(tr("Cardsuite is running already but does not answer"))
            if self._lock():
                self._listen()
                return True
            time.sleep(0.05)
        return False

    def serve(self, handle: Callable[[Request], None]) -> None:
        """Take the requests of later launches, once the event loop runs."""

        def read(socket: QLocalSocket) -> None:
            if socket.canReadLine():
                line = bytes(socket.readLine().data())
                socket.write(_ACKNOWLEDGED)
                socket.flush()
                socket.disconnectFromServer()
                with suppress(BadInputError):
                    handle(Request.from_line(line))

        def accept_connections() -> None:
            while socket := self._server.nextPendingConnection():
                socket.disconnected.connect(socket.deleteLater)
                if _is_same_user(socket):
                    socket.readyRead.connect(lambda socket=socket: read(socket))
                    read(socket)
                else:
                    socket.abort()

        self._server.newConnection.connect(accept_connections)

    def release(self) -> None:
        """Give up the store. A launch that is waiting for an answer then opens its own window."""
        self._server.close()
        self._unlock()

    def _lock(self) -> bool:
        """False only if another program holds the store."""
        if sys.platform == "win32":
            from PySide6.QtCore import QSharedMemory

            memory = QSharedMemory(self._address)
            self._unlock = memory.detach
            return memory.create(1) or memory.error() != memory.SharedMemoryError.AlreadyExists
        import fcntl

        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            folder = os.open(self._folder, os.O_RDONLY)
        except OSError:
            return True
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(folder)
            return not isinstance(error, BlockingIOError)
        self._unlock = lambda: os.close(folder)
        return True

    def _listen(self) -> None:
        options = QLocalServer.SocketOption
        if _ABSTRACT:
            self._server.setSocketOptions(options.AbstractNamespaceOption)
        else:
            self._server.setSocketOptions(options.UserAccessOption)
            QLocalServer.removeServer(self._address)
        if not self._server.listen(self._address):  # On macOS it needs a little room on the disk.
            QTimer.singleShot(1000, self._server, self._listen)

    def _hand_over(self, request: Request, deadline: float) -> bool:
        socket = QLocalSocket()
        if _ABSTRACT:
            socket.setSocketOptions(QLocalSocket.SocketOption.AbstractNamespaceOption)
        socket.connectToServer(self._address)
        if not (socket.waitForConnected(500) and _is_same_user(socket)):
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)  # Or it cannot come to the front.
        socket.write(replace(request, activation_token=os.getenv(ACTIVATION_TOKEN)).line())
        return socket.waitForReadyRead(max(round((deadline - time.monotonic()) * 1000), 0) + 50)


def _address_of(folder: Path) -> str:
    user = "" if sys.platform == "win32" else os.getuid()
    key = os.fsencode(f"{user} {os.path.normcase(os.path.realpath(folder))}")
    name = f"cardsuite-{sha256(key).hexdigest()[:16]}"
    if sys.platform == "darwin":
        user_cache_dir = 65538  # _CS_DARWIN_USER_CACHE_DIR, a private folder with a short path
        return f"{os.confstr(user_cache_dir)}{name}"
    return name


def _is_same_user(connection: QLocalSocket) -> bool:
    """Whether the peer runs as this user. Elsewhere than on Linux, the address is private."""
    if sys.platform == "linux":
        import socket
        import struct

        with socket.socket(fileno=os.dup(connection.socketDescriptor())) as peer:
            credentials = peer.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        _process, user, _group = struct.unpack("iII", credentials)
        return bool(user == os.getuid())
    return True
