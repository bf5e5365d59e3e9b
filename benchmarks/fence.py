"""What keeps a player that clicks and types at random inside its own process and folder."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

import ifaddr
from PySide6.QtGui import QDesktopServices

from cardsuite.decks import editor
from cardsuite.network.server import hosting
from cardsuite.network.server.addresses import LOOPBACK

_LOOK_UPS = ("getaddrinfo", "gethostbyname", "gethostbyaddr", "getnameinfo")


class Fence:
    """An audit hook, which nothing can remove, and which Python asks before it calls the system.

    The process listens only on the loopback address, and connects only to its own listeners: a
    mistyped port reaches no other program. It looks up no name, starts no program but its own
    children, and writes only in `home`. `note` hears of what the program should not have tried.
    """

    def __init__(self, home: Path, note: Callable[[str], None]) -> None:
        self._home, self._note = home.resolve(), note
        self._listeners: WeakSet[socket.socket] = WeakSet()
        sys.addaudithook(self._check)
        sys.modules["aiodns"] = None  # type: ignore[assignment]  # It would look up names unseen.
        ifaddr.get_adapters = lambda *_, **__: []
        hosting.USUAL_PORTS = range(1)  # Any that is free, and so none that a real table wants.
        # No editor or file manager is started: the window is told that there is none.
        QDesktopServices.openUrl = lambda _: False  # type: ignore[method-assign]
        editor.Popen = _start_nothing  # type: ignore[attr-defined, assignment]

    def _check(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event.startswith("socket."):
            self._check_socket(event.removeprefix("socket."), *arguments)
        elif event == "subprocess.Popen" and arguments[0] != sys.executable:
            _start_nothing()
        elif event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self._check_writing(arguments[0])

    def _check_socket(self, call: str, *arguments: Any) -> None:
        if call == "bind":
            listener, address = arguments
            if address[0] != LOOPBACK:
                self._note(f"{address} was to be listened on")
                raise PermissionError(errno.EACCES, "not the loopback address")
            self._listeners.add(listener)
        elif call in ("connect", "sendto", "sendmsg"):
            if arguments[1] is not None and not self._is_own(arguments[1]):
                raise ConnectionRefusedError(errno.ECONNREFUSED, "not this process's listener")
        elif call in _LOOK_UPS and arguments[0] != LOOPBACK:
            raise socket.gaierror(socket.EAI_NONAME, "no name is looked up")

    def _is_own(self, address: object) -> bool:
        for listener in list(self._listeners):
            with suppress(OSError):  # It has been closed.
                if listener.getsockname() == address:
                    return True
        return False

    def _check_writing(self, path: Any) -> None:
        if isinstance(path, int) or path == os.devnull or "__pycache__" in str(path):
            return
        if not Path(os.fsdecode(path)).resolve().is_relative_to(self._home):
            self._note(f"{path} was to be written")
            raise PermissionError(errno.EACCES, "outside the monkey's home")


def _start_nothing(*_: object, **__: object) -> None:
    raise FileNotFoundError(errno.ENOENT, "the monkey starts no programs")
