"""Hosting a table: its file, its server and its invitation, from the start to the goodbye."""

import asyncio
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from ipaddress import ip_address

from filelock import FileLock, Timeout

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import cannot_write
from cardsuite.core.folders import Folders
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.network.host.record import SavedTable, load_table, save_table, table_path
from cardsuite.network.host.table import HostedTable
from cardsuite.network.invitation import Invitation
from cardsuite.network.server.addresses import own_addresses
from cardsuite.network.server.certificate import Certificate, own_certificate
from cardsuite.network.server.requests import Server
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.session.journal import Journal, erase_journals
from cardsuite.workers.jobs import Worker

USUAL_PORTS = range(24774, 24794)
"""The first that is free is used. They lie below those that systems give to outgoing calls."""


class Hosting:
    """One program at a time has a table's file. All but the constructor is called on one loop."""

    def __init__(self, folders: Folders, name: str, report: Callable[[str], None]) -> None:
        self._store = Store(folders, report, private=True)
        self._path = table_path(self._store, name)
        self._lock = FileLock(self._path.with_suffix(".lock"), thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise BadInputError(tr("this table is being hosted already")) from None
        except OSError as error:
            raise cannot_write(error.filename, error) from None
        self.saved = load_table(self._store, self._path)
        """The table under way, if there is one."""
        self.table: HostedTable
        self._server: Server | None = None
        self._slow_work = ThreadPoolExecutor(1, "guests' files")
        self._draw_cards: Callable[[], bytes] = bytes
        self._cards: asyncio.Future[bytes] | None = None

    @property
    def invitation(self) -> Invitation:
        record = self.table.record
        return Invitation(record.public_name, record.port, record.key, self._fingerprint)

    def open(
        self,
        saved: SavedTable,
        addresses: Sequence[str] = (),
        port: int | None = None,
        certificate: Certificate | None = None,
        programs: Mapping[int, Opponent] = {},
    ) -> None:
        """Listen and play. A table under way keeps its addresses and port unless given others."""
        record, loop, store = saved.record, asyncio.get_running_loop(), self._store
        try:
            certificate = certificate or own_certificate(store.folders)
        except OSError as error:
            raise cannot_write(error.filename, error) from None
        self._fingerprint = certificate.fingerprint
        self._opponents = Worker("opponents", post=partial(_post, loop), daemon=True)
        save, journal = partial(save_table, store, self._path), partial(Journal, store)
        self.table = HostedTable(saved, loop, save, journal, self._opponents, programs)
        slowly = partial(loop.run_in_executor, self._slow_work)
        self._server = Server(self.table, certificate.context, self._card_sheet, slowly)
        own = own_addresses()
        kept = [each for each in record.addresses if each in own or not _is_specific(each)]
        first, *others = addresses or kept or own[:1]
        fixed = port or record.port
        try:
            self._listen([first, *others], [fixed] if fixed else [0] if port == 0 else USUAL_PORTS)
        except BadInputError:
            self.table.abandon()
            raise
        if record.addresses[:1] != [first]:
            record.public_name = own[0] if first in ("0.0.0.0", "::") else first
        record.addresses = [first, *others]
        self.table.commit()

    def use_name(self, name: str) -> None:
        """Have the invitation name one of this computer's addresses, or a router that leads here.

        Guests who came by an earlier one stay.
        """
        record = self.table.record
        if name in own_addresses() and not {name, "0.0.0.0", "::"} & {*record.addresses}:
            self._listen([name], [record.port])
            record.addresses.append(name)
        record.public_name = name
        self.table.touch()

    def use_deck(self, draw_cards: Callable[[], bytes], felt: str) -> None:
        """The cards are drawn on another thread, when a page first asks for them."""
        self._draw_cards, self._cards, self.table.felt = draw_cards, None, felt
        self.table.touch()

    async def until_ended(self) -> None:
        await self._until(lambda: self.table.record.ended)

    async def say_goodbye(self, seconds: float) -> None:
        """Wait a while for the guests to take the result and their hands, and leave."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._until(lambda: not any(self.table.guests))

    async def close(self) -> None:
        """A table that has ended is erased, with its record of everyone's cards."""
        if server := self._server:
            self._server = None
            self.table.close()
            self._opponents.close()
            await server.close()
            if self.table.record.ended:
                self._store.remove(self._path)
                erase_journals(self._store, [self.table.state.journal_id])
        self._slow_work.shutdown(wait=False, cancel_futures=True)
        self._store.flush()
        self._lock.release()

    async def _until(self, true: Callable[[], bool]) -> None:
        self.table.on_commit.append((changed := asyncio.Event()).set)
        while not true():
            await changed.wait()
            changed.clear()

    async def _card_sheet(self) -> bytes:
        if not self._cards:
            loop = asyncio.get_running_loop()
            self._cards = loop.run_in_executor(self._slow_work, self._draw_cards)
        return await asyncio.shield(self._cards)

    def _listen(self, addresses: Sequence[str], ports: Sequence[int]) -> None:
        """On the first of the ports that is free."""
        assert self._server
        for port in ports:
            try:
                self.table.record.port = self._server.listener.listen(addresses, port)
                return
            except (OSError, ValueError, TypeError) as error:
                number = getattr(error, "errno", None) or 0
                cause = os.strerror(number) if number > 0 else tr("there is no such address")
        fault = tr("the table cannot listen on {address}, port {port} ({cause})")
        raise BadInputError(fault.format(address=addresses[0], port=str(port), cause=cause))


def _is_specific(address: str) -> bool:
    """Whether it is one that a network gave, and so may have taken away since."""
    with suppress(ValueError):
        return not (ip_address(address).is_unspecified or ip_address(address).is_loopback)
    return False


def _post(loop: asyncio.AbstractEventLoop, callback: Callable[[], object]) -> None:
    with suppress(RuntimeError):  # The table has closed.
        loop.call_soon_threadsafe(callback)
