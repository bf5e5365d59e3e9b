"""A loopback connection that can be cut, delayed and stalled."""

import asyncio
from contextlib import suppress

DELAY = 0.3


class FaultyLine:
    """It passes bytes between its own port and the host's."""

    def __init__(self, host_port: int) -> None:
        self._host_port, self._clock = host_port, asyncio.get_running_loop().time
        self._writers: set[asyncio.StreamWriter] = set()
        self._delayed_until = self._stalled_until = 0.0

    async def open(self) -> int:
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        port: int = self._server.sockets[0].getsockname()[1]
        return port

    def close(self) -> None:
        self._server.close()
        self.cut()

    def cut(self) -> None:
        for writer in self._writers:
            writer.transport.abort()

    def delay(self, seconds: float) -> None:
        """For so long, all takes `DELAY` longer in each direction."""
        self._delayed_until = self._clock() + seconds

    def stall(self, seconds: float) -> None:
        self._stalled_until = self._clock() + seconds

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        ends = {writer}
        with suppress(OSError, asyncio.CancelledError):
            from_host, to_host = await asyncio.open_connection("127.0.0.1", self._host_port)
            ends.add(to_host)
            self._writers |= ends
            await asyncio.gather(self._pass(reader, to_host), self._pass(from_host, writer))
        self._writers -= ends
        for each in ends:
            each.close()

    async def _pass(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while part := await reader.read(2**18):
                delay = DELAY if self._clock() < self._delayed_until else 0
                if (wait := max(delay, self._stalled_until - self._clock())) > 0:
                    await asyncio.sleep(wait)
                writer.write(part)
                await writer.drain()
        writer.close()
