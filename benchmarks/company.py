"""Company for the monkey and the kills: guests at every hosted table, and a friend who hosts."""

import asyncio
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.network.guest.automatic import AutomaticSeat
from cardsuite.network.guest.client import Client, UnreachableError
from cardsuite.network.host.pace import Pace
from cardsuite.network.host.record import new_table
from cardsuite.network.host.table import HostedTable
from cardsuite.network.host.terms import GAMES, Terms
from cardsuite.network.messages import Join, RefusedError
from cardsuite.network.server.addresses import LOOPBACK
from cardsuite.network.server.hosting import Hosting
from cardsuite.network.ui.network_thread import NetworkThread
from cardsuite.network.ui.options import FRIENDS
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.session.players import Player

_GUESTS = {"Ann": "fair", "Bob": "random"}
_BETWEEN_HANDS = 0.1


def send_guests_to_every_table() -> None:
    """They come over TLS as `cardsuite join --seat` does. Tables wait for no animation."""
    open_table, close, follow = Hosting.open, Hosting.close, Pace.follow
    guests: dict[Hosting, list[asyncio.Task[None]]] = {}

    def opening(hosting: Hosting, *arguments: Any) -> None:
        open_table(hosting, *arguments)
        guests[hosting] = [asyncio.create_task(_be_a_guest(hosting, name)) for name in _GUESTS]

    async def closing(hosting: Hosting) -> None:
        for guest in (leaving := guests.pop(hosting, [])):
            guest.cancel()
        ends = await asyncio.gather(*leaving, return_exceptions=True)
        await close(hosting)
        for error in (each for each in ends if isinstance(each, Exception)):
            raise error

    def following(pace: Pace, now: float, *, watched: bool) -> None:
        follow(pace, now, watched=False)

    Hosting.open, Hosting.close = opening, closing  # type: ignore[method-assign, assignment]
    Pace.follow, Pace.reading_time = following, _BETWEEN_HANDS  # type: ignore[method-assign, assignment]


async def _be_a_guest(hosting: Hosting, name: str) -> None:
    """Its secret is always the same, so it has its seat again when a table is resumed."""
    client, secret = Client(hosting.invitation._replace(host=LOOPBACK)), name.encode().hex()
    try:
        with suppress(RefusedError, UnreachableError):  # The host has removed it, or has closed.
            await client.insist("/join", join := Join(secret.zfill(32), name, automatic=True))
            client.token = join.secret
            await AutomaticSeat(client, opponent(_GUESTS[name])).play_to_the_end()
    finally:
        await client.close()


def choose_a_table(settings: Settings, chance: Random) -> None:
    """Fill in Host a Table."""
    settings.change(
        FRIENDS,
        name="Hana",
        game=chance.choice(GAMES),
        knockout=chance.random() < 0.4,
        seats=("", "", "good")[: chance.randint(1, 3)],
        turn_seconds=chance.choice((1, 30)),
    )


class Friend:
    """Hosts one short evening after another, on a thread and in a folder of its own."""

    def __init__(self, home: Path) -> None:
        self._folders = Folders(home, home)
        self._network: NetworkThread | None = None
        self._hosting: Hosting | None = None

    def invitation(self, chance: Random) -> str:
        """To the table under way, or else to a new one."""
        if not self._hosting or self._hosting.table.record.ended:
            self.go_home()
            game, knockout = chance.choice(GAMES), chance.random() < 0.4
            terms = Terms(game, knockout, "normal", chance.choice((1, 30)), chance.randint(3, 60))
            opened: Future[Hosting] = Future()
            self._network = NetworkThread()
            self._network.run(self._open(self._network, terms, opened))
            self._hosting = opened.result(30)
        return str(self._hosting.invitation)

    def go_home(self) -> None:
        if self._network:
            self._network.close()
        self._network = self._hosting = None

    async def _open(self, network: NetworkThread, terms: Terms, opened: Future[Hosting]) -> None:
        async def end() -> None:
            hosting.table.end(at_once=True)
            await hosting.close()

        hosting = Hosting(self._folders, "friend", _refuse)
        network.on_close.append(end)
        settings = Settings(Store(self._folders, _refuse))
        hosting.open(new_table(terms, settings, [None, None, None, Player(skill="good")]))
        hosting.table.on_commit.append(lambda: _start_once_visited(hosting.table))
        opened.set_result(hosting)


def _start_once_visited(table: HostedTable) -> None:
    if not all(guest.automatic for guest in table.guests):
        table.start()


def _refuse(report: str) -> None:
    raise BadInputError(report)
