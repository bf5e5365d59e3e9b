"""A real server on the loopback address, and clients for it, in one event loop."""

import asyncio
import ssl
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from cardsuite.core.folders import Folders
from cardsuite.network import messages
from cardsuite.network.guest.client import Client
from cardsuite.network.server.hosting import Hosting
from tests.network.evening import new_table, secret_of

ANY_CERTIFICATE = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
ANY_CERTIFICATE.check_hostname, ANY_CERTIFICATE.verify_mode = False, ssl.CERT_NONE


class Hosted:
    def __init__(self, hosting, cleanup):
        self.hosting, self.table, self.cleanup = hosting, hosting.table, cleanup

    def client(self, secret="", **changes):
        client = Client(self.hosting.invitation._replace(**changes), secret)
        self.cleanup.push_async_callback(client.close)
        return client

    async def join(self, name, **how):
        await self.client().request("/join", messages.Join(secret_of(name), name, **how))
        return self.client(secret_of(name))

    async def seated(self):
        """Two guests in a hand, the one who is to act first."""
        clients = [await self.join(name, automatic=True) for name in ("Ann", "Bob")]
        self.table.start()
        await until(lambda: self.table.state.in_hand)
        return clients[:: -1 if self.table.state.to_act else 1]

    async def connect(self, tls=True):
        port, context = self.hosting.invitation.port, ANY_CERTIFICATE if tls else None
        reader, writer = await asyncio.open_connection("127.0.0.1", port, ssl=context)
        self.cleanup.callback(writer.transport.abort)
        return reader, writer

    async def raw(self, line, token="", body=b"", headers=None):
        """The status and the body of the answer to any bytes; 0 if it only hangs up."""
        fields = {"Host": "x", "Connection": "close", "Authorization": f"Bearer {token}"}
        fields |= {messages.PROTOCOL_HEADER: messages.PROTOCOL, "Content-Length": len(body)}
        lines = [
            f"{key}: {value}" for key, value in (fields | (headers or {})).items() if value != ""
        ]
        reader, writer = await self.connect()
        writer.write("\r\n".join([f"{line} HTTP/1.1", *lines, "", ""]).encode("latin-1") + body)
        answer = b""
        with suppress(OSError):
            answer = await reader.read()
        writer.transport.abort()
        head, _, content = answer.partition(b"\r\n\r\n")
        return int(head[9:12] or 0), content


@asynccontextmanager
async def hosted(home, *table, **terms):
    hosting = Hosting(Folders(home, home), "test", print)
    async with AsyncExitStack() as cleanup, asyncio.timeout(100):
        cleanup.push_async_callback(hosting.close)
        hosting.open(new_table(*table, **terms), ["127.0.0.1"], 0)
        yield Hosted(hosting, cleanup)


async def until(true):
    while not true():
        await asyncio.sleep(0.005)
