"""A guest's requests to a host, whose certificate must be the invitation's."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from math import inf

import aiohttp
import msgspec

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE
from cardsuite.core.language import spoken, tr
from cardsuite.network import messages
from cardsuite.network.invitation import Invitation
from cardsuite.network.messages import Message, Refusal, RefusedError, Update

_MOST_BYTES = 64 * MEGABYTE
_CONNECT_SECONDS = 6
_MOST_CONNECTIONS = 4
"""Fewer than a host allows one guest, so that it never drops the stream."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 1.0
_UPDATE = msgspec.json.Decoder(Update)


class UnreachableError(BadInputError):
    """The host does not answer, but may again. On another network, say, a stranger may."""


class Client:
    """Close it on the loop that it is used on. `token` is the key, and after joining the secret."""

    def __init__(self, invitation: Invitation, secret: str = "") -> None:
        self.invitation, self.token = invitation, secret or invitation.key
        pinned = aiohttp.Fingerprint(bytes.fromhex(invitation.fingerprint))
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=pinned, limit=_MOST_CONNECTIONS),
            timeout=aiohttp.ClientTimeout(
                sock_connect=_CONNECT_SECONDS, sock_read=3 * messages.HEARTBEAT
            ),
            headers={messages.PROTOCOL_HEADER: messages.PROTOCOL, "Accept-Language": spoken()},
            auto_decompress=False,
        )

    async def close(self) -> None:
        await self._session.close()

    async def request(self, path: str, body: object = None) -> bytes:
        """A GET, or with a `body` a POST. Raises a RefusedError or an UnreachableError."""
        with self._explaining():
            async with await self._open(path, body) as response:
                return await _content(response)

    async def insist(self, path: str, body: object = None, patience: float = 20) -> bytes:
        """As `request`, through breaks and waits that are shorter than `patience`."""
        pauses = _pauses(patience)
        while True:
            try:
                return await self.request(path, body)
            except (UnreachableError, RefusedError) as error:
                await _wait_or_give_up(error, pauses)

    async def send(self, message: Message, patience: float = 20) -> None:
        """If the answer was lost, the second try is refused as late or repeated."""
        await self.insist("/send", message, patience)

    async def updates(
        self,
        on_lost: Callable[[], object] = lambda: None,
        patience: float = inf,
        path: str = "/events",
    ) -> AsyncGenerator[Update, None]:
        """Through any break shorter than `patience`. The first after each is `fresh`."""
        pauses = _pauses(patience)
        while True:
            try:
                with self._explaining():
                    async with await self._open(path) as response:
                        async for update in _updates_in(response):
                            pauses = _pauses(patience)
                            yield update
                raise UnreachableError(tr("the host has closed the connection"))
            except (UnreachableError, RefusedError) as error:
                await _wait_or_give_up(error, pauses)
            on_lost()

    async def _open(self, path: str, body: object = None) -> aiohttp.ClientResponse:
        response = await self._session.request(
            "GET" if body is None else "POST",
            f"https://{self.invitation.address}{path}",
            data=None if body is None else msgspec.json.encode(body),
            headers={"Authorization": f"Bearer {self.token}"},
            allow_redirects=False,
        )
        if response.status == 200:
            return response
        async with response:
            refusal = msgspec.json.decode(await _content(response), type=Refusal)
        raise RefusedError(refusal.refused, messages.plain_text(refusal.message))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        address = self.invitation.address
        try:
            yield
        except aiohttp.ServerFingerprintMismatch:
            fault = tr("the invitation’s fingerprint is not that of the certificate at {address}")
            raise UnreachableError(fault.format(address=address)) from None
        except (aiohttp.ClientError, OSError, UnicodeError):
            raise UnreachableError(tr("no host answers at {address}", address=address)) from None
        except msgspec.DecodeError:
            raise BadInputError(tr("the host has sent something that cannot be read")) from None


def _pauses(patience: float) -> Iterator[float]:
    """Seconds between tries, from the first failure until `patience` has run out."""
    clock, pause = asyncio.get_running_loop().time, _FIRST_PAUSE
    end = clock() + patience
    while clock() < end:
        yield pause
        pause = min(pause * 2, _LONGEST_PAUSE)


async def _wait_or_give_up(error: BadInputError, pauses: Iterator[float]) -> None:
    lasting = isinstance(error, RefusedError) and error.code != "rate"
    if lasting or (pause := next(pauses, None)) is None:
        raise error
    await asyncio.sleep(pause)


async def _content(response: aiohttp.ClientResponse) -> bytes:
    content = bytearray()
    async for part in response.content.iter_any():
        _extend(content, part)
    return bytes(content)


async def _updates_in(response: aiohttp.ClientResponse) -> AsyncIterator[Update]:
    unread = bytearray()
    async for part in response.content.iter_any():
        _extend(unread, part)
        if b"\n" in part:
            *lines, unread = unread.split(b"\n")
            for line in lines:
                if line.startswith(b"data: "):
                    yield _UPDATE.decode(bytes(line[6:]))


def _extend(content: bytearray, part: bytes) -> None:
    content += part
    if len(content) > _MOST_BYTES:
        raise BadInputError(tr("the host has sent something that cannot be read"))
