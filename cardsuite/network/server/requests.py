"""Answering requests. Updates go down as server-sent events, and messages come up by POST."""

import asyncio
import logging
import ssl
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable
from copy import copy
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from cardsuite.core.language import ENGLISH, first_supported, speaking, spoken, tr
from cardsuite.network import messages
from cardsuite.network.host.hands import hands_seen
from cardsuite.network.host.record import Guest, digest_of
from cardsuite.network.host.streams import Stream, Streams
from cardsuite.network.host.table import HostedTable
from cardsuite.network.messages import Refusal, RefusedError
from cardsuite.network.server import page
from cardsuite.network.server.listener import Listener, abort
from cardsuite.network.server.rate import Allowance

T = TypeVar("T")
Request = web.BaseRequest
Response = web.StreamResponse

MOST_BACKLOG = 2**20
"""Bytes that may wait for a slow guest. It is then cut off, and catches up when it is back."""
_BODY_SECONDS = 10
_CHAT_COST, _STREAM_COST, _HANDS_COST = 9, 3, 25
_STATUSES = {"version": 426, "size": 413, "rate": 429, "malformed": 400, "unknown": 404}
_STATUSES |= dict.fromkeys(("key", "stale", "secret", "left", "removed"), 403)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "Cardsuite",
    messages.PROTOCOL_HEADER: messages.PROTOCOL,
}
_SILENT = logging.Logger("visitors", logging.CRITICAL)
"""A visitor who does not speak HTTP is no fault of ours, and must not fill the host's terminal."""


class Server:
    """`cards` gives the host's deck as one picture, and `slowly` runs long work off the loop."""

    def __init__(
        self,
        table: HostedTable,
        context: ssl.SSLContext,
        cards: Callable[[], Awaitable[bytes]],
        slowly: Callable[[Callable[[], bytes]], Awaitable[bytes]],
    ) -> None:
        self._table, self._cards, self._slowly = table, cards, slowly
        self._streams = Streams(table)
        self._web = web.Server(
            self._handle,
            handler_cancellation=True,
            logger=_SILENT,
            access_log=None,
            keepalive_timeout=60,
            lingering_time=1,
            auto_decompress=False,
        )
        self.listener = Listener(context, self._web)
        clock = asyncio.get_running_loop().time
        self._allowances: dict[int, Allowance] = defaultdict(lambda: Allowance(clock))
        self._at_the_door: dict[str | None, Allowance] = defaultdict(lambda: Allowance(clock, 5))
        """For those who have the key, by their address, which a household may share."""
        self._routes: dict[tuple[str, str], Callable[[Request], Awaitable[Response]]] = {
            ("GET", "/welcome"): self._welcome,
            ("GET", "/faces"): self._faces,
            ("GET", "/cards"): self._card_sheet,
            ("POST", "/join"): self._join,
            ("POST", "/send"): self._take_message,
            ("GET", "/events"): lambda request: self._stream(request, None),
            ("GET", "/frames"): lambda request: self._stream(request, spoken()),
            ("GET", "/hands"): self._hands,
        }

    async def close(self) -> None:
        await self.listener.close()
        await self._web.shutdown(1)

    async def _handle(self, request: Request) -> Response:
        preferred = request.headers.get("Accept-Language", "")[:200].split(",")
        with speaking(first_supported(preferred) or ENGLISH):
            try:
                return await self._answer(request)
            except RefusedError as error:
                refusal = msgspec.json.encode(Refusal(error.code, str(error)))
                return _response(refusal, status=_STATUSES.get(error.code, 409))
            except ConnectionError:
                return _response(b"{}")
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
                raise

    async def _answer(self, request: Request) -> Response:
        if request.method == "GET" and (file := page.bare_files().get(request.path)):
            return _response(*file)
        if not (route := self._routes.get((request.method, request.path))):
            raise RefusedError("unknown", tr("there is nothing here"))
        if request.headers.get(messages.PROTOCOL_HEADER) != messages.PROTOCOL:
            fault = tr("the host has another version of Cardsuite: update, or use a browser")
            raise RefusedError("version", fault)
        return await route(request)

    def _check_key(self, request: Request) -> None:
        record, shown = self._table.record, digest_of(_token(request))
        if shown in record.old_keys:
            fault = tr("this invitation is out of date: ask the host for the new one")
            raise RefusedError("stale", fault)
        if shown != digest_of(record.key):
            fault = tr("the invitation’s key is wrong, or its table has closed")
            raise RefusedError("key", fault)
        self._at_the_door[request.remote].spend()

    def _guest(self, request: Request, cost: int = 1) -> Guest:
        if not (guest := self._table.guests.with_secret(_token(request))):
            raise RefusedError("secret", tr("you have no place at this table"))
        _check_present(guest)
        self.listener.vouch(request.protocol, guest.id)
        self._allowances[guest.id].spend(cost)
        return guest

    def _check_invited(self, request: Request) -> None:
        if self._table.guests.with_secret(_token(request)):
            self._guest(request)
        else:
            self._check_key(request)

    async def _welcome(self, request: Request) -> Response:
        self._check_invited(request)
        return _response(msgspec.json.encode(page.welcome(self._table)))

    async def _faces(self, request: Request) -> Response:
        self._check_invited(request)
        return _response(msgspec.json.encode(page.faces()))

    async def _card_sheet(self, request: Request) -> Response:
        self._check_invited(request)
        return _response(await self._cards(), "image/webp")

    async def _join(self, request: Request) -> Response:
        self._check_key(request)
        join = await _body(request, messages.Join)
        self._check_key(request)  # The host may have replaced it meanwhile.
        _check_present(self._table.join(join))
        self._table.commit()
        return _response(b"{}")

    async def _take_message(self, request: Request) -> Response:
        allowance = self._allowances[(guest := self._guest(request)).id]
        message: messages.Message = await _body(request, messages.Message)  # type: ignore[arg-type]
        _check_present(guest)
        if isinstance(message, messages.Say):
            allowance.spend(_CHAT_COST)
        self._table.take(guest, message)
        self._table.commit()
        if isinstance(message, messages.Act):
            allowance.give_back()
        return _response(b"{}")

    async def _hands(self, request: Request) -> Response:
        guest, table = copy(self._guest(request, _HANDS_COST)), self._table
        reader, latest = table.journal.reader(), table.finished_hands
        return _response(
            await self._slowly(lambda: hands_seen(reader, latest, guest)), "text/plain"
        )

    async def _stream(self, request: Request, language: str | None) -> Response:
        guest, waiting, woken = self._guest(request, _STREAM_COST), bytearray(), asyncio.Event()
        transport, ended = request.transport, asyncio.Event()

        def send(update: bytes) -> None:
            if len(waiting) <= MOST_BACKLOG:
                waiting.extend(b"data: %s\n\n" % update)
                woken.set()
            elif transport:
                abort(transport)

        def end() -> None:
            ended.set()
            woken.set()

        response = web.StreamResponse(headers=_HEADERS | {"Content-Type": "text/event-stream"})
        await response.prepare(request)
        self._streams.add(stream := Stream(guest, language, send, end))
        try:
            while not ended.is_set():
                beat = asyncio.get_running_loop().call_later(messages.HEARTBEAT, woken.set)
                await woken.wait()
                beat.cancel()
                woken.clear()
                content, waiting[:] = bytes(waiting) or b":\n\n", b""
                await response.write(content)
        finally:
            self._streams.remove(stream)
        return response


def _token(request: Request) -> str:
    """The key or a secret. It is never in an address, which histories and logs would keep."""
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _check_present(guest: Guest) -> None:
    if guest.gone == "removed":
        raise RefusedError(guest.gone, tr("the host has removed you from the table"))
    if guest.gone:
        raise RefusedError(guest.gone, tr("you have left the table"))


async def _body(request: Request, kind: type[T]) -> T:
    most, content = messages.MOST_BYTES, b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while max(len(content), request.content_length or 0) <= most:
                if not (part := await request.content.read(most + 1)):
                    return msgspec.json.decode(content, type=kind)
                content += part
    except (ValueError, RecursionError, TimeoutError, HttpProcessingError, web.RequestPayloadError):
        raise RefusedError("malformed", tr("the message is malformed")) from None
    raise RefusedError("size", tr("a message has at most {most:,} bytes", most=most))


def _response(body: bytes, kind: str = "application/json", status: int = 200) -> Response:
    charset = "utf-8" if kind.startswith("text") else None
    return web.Response(
        body=body, status=status, content_type=kind, charset=charset, headers=_HEADERS
    )
