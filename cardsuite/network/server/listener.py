"""Accepting TLS connections, so that however many one visitor opens, the guests keep theirs."""

import asyncio
import socket
import ssl
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass

MOST_STRANGERS = 128
"""Connections that have shown no guest's secret."""
MOST_FOR_A_GUEST = 8
_HANDSHAKE_SECONDS = 10
_UNANSWERED_MS = 20_000


def abort(transport: asyncio.Transport) -> None:
    """Python 3.11.2, which is Debian 12's, fails on a TLS transport that has been closed twice."""
    with suppress(AttributeError):
        transport.abort()


@dataclass(eq=False)
class _Connection:
    socket: socket.socket
    address: str
    protocol: asyncio.Protocol
    handshake: "asyncio.Task[None] | None" = None
    transport: asyncio.Transport | None = None
    guest: int | None = None

    def drop(self) -> None:
        if self.transport:
            abort(self.transport)
        elif self.handshake:
            self.handshake.cancel()


class Listener:
    """It counts a connection from before its handshake, which asyncio's own server does not.

    At a limit, the oldest of the guest, or of the address that has the most, is dropped.
    """

    def __init__(self, context: ssl.SSLContext, protocol: Callable[[], asyncio.Protocol]) -> None:
        self._context, self._protocol = context, protocol
        self._accepting: dict[socket.socket, asyncio.Task[None]] = {}
        self._connections: list[_Connection] = []

    def listen(self, addresses: Sequence[str], port: int) -> int:
        """On all of them, or it raises OSError. Returns the port, which for 0 is any free one."""
        with ExitStack() as on_failure:
            opened = []
            for address in addresses:
                family = socket.AF_INET6 if ":" in address else socket.AF_INET
                opened.append(
                    on_failure.enter_context(socket.create_server((address, port), family=family))
                )
                port = opened[-1].getsockname()[1]
            on_failure.pop_all()
        for listening in opened:
            listening.setblocking(False)
            if sys.platform == "linux":  # It would take a quarter of an hour to miss a guest.
                listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNANSWERED_MS)
            self._accepting[listening] = asyncio.create_task(self._accept(listening))
        return port

    def vouch(self, protocol: asyncio.Protocol, guest: int) -> None:
        """A request on this connection has shown a guest's secret."""
        for each in self._connections:
            if each.protocol is protocol and each.guest != guest:
                each.guest = guest
                own = [other for other in self._open() if other.guest == guest]
                if len(own) > MOST_FOR_A_GUEST:
                    self._drop(next(other for other in own if other is not each))
                return

    async def close(self) -> None:
        for task in self._accepting.values():
            task.cancel()
        await asyncio.gather(*self._accepting.values(), return_exceptions=True)
        for listening in self._accepting:
            listening.close()
        for each in self._open():
            each.drop()
        self._accepting = {}

    async def _accept(self, listening: socket.socket) -> None:
        while True:
            try:
                accepted, peer = await asyncio.get_running_loop().sock_accept(listening)
            except OSError:  # The visitor has gone again, or the system has no room just now.
                await asyncio.sleep(0.05)
                continue
            strangers = [each for each in self._open() if each.guest is None]
            if len(strangers) >= MOST_STRANGERS:
                ((busiest, _),) = Counter(each.address for each in strangers).most_common(1)
                self._drop(next(each for each in strangers if each.address == busiest))
            self._connections.append(new := _Connection(accepted, peer[0], self._protocol()))
            new.handshake = asyncio.create_task(self._shake_hands(new))
            await asyncio.sleep(0)

    async def _shake_hands(self, connection: _Connection) -> None:
        with suppress(OSError):  # A browser breaks off once, to ask about the certificate.
            connection.transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
                lambda: connection.protocol,
                connection.socket,
                ssl=self._context,
                ssl_handshake_timeout=_HANDSHAKE_SECONDS,
                ssl_shutdown_timeout=_HANDSHAKE_SECONDS,
            )

    def _open(self) -> list[_Connection]:
        self._connections = [each for each in self._connections if each.socket.fileno() >= 0]
        return self._connections

    def _drop(self, connection: _Connection) -> None:
        self._connections = [each for each in self._connections if each is not connection]
        connection.drop()
