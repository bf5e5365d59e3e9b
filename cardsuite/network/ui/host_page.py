"""Host a Table: setting one up, or taking up the one that is under way."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr
from cardsuite.network.host.record import SavedTable, new_table, table_path
from cardsuite.network.host.terms import Terms
from cardsuite.network.messages import Join, Update, new_secret
from cardsuite.network.ui.dialogs import HostDialog
from cardsuite.network.ui.host_table import HostTable, game_felt
from cardsuite.network.ui.link import TableLink
from cardsuite.network.ui.options import FRIENDS, FriendsOptions
from cardsuite.network.ui.page import FriendsPage
from cardsuite.poker.session.events import SessionEvent
from cardsuite.poker.session.players import Player
from cardsuite.table.dialog import Question

if TYPE_CHECKING:
    from cardsuite.network.guest.client import Client
    from cardsuite.network.server.hosting import Hosting

_TABLE = "window"
_GOODBYE_SECONDS = 300
"""For which a table that has ended waits for guests whose phones are asleep."""


class HostPage(FriendsPage):
    """The server runs for as long as this page shows the table."""

    seated: HostTable | None
    _hosting: "Hosting"

    def enter(self, *, at_once: bool) -> None:
        if table_path(self.host.store, _TABLE).exists():
            self._resume()
        else:
            self._set_up()

    def make_table(self, first: Update, events: Sequence[SessionEvent]) -> HostTable:
        assert self.link
        return HostTable(
            self.host, self.game, self.link, first, events, self.network, self._hosting
        )

    def before_leaving(self, leave: Callable[[], object]) -> None:
        def go() -> None:
            self.come_back(False)
            leave()

        if not (table := self.seated) or table.is_over:
            go()
        elif table.room.phase == "lobby" and len(table.room.people) == 1:
            table.end_now()
            go()
        else:
            text = tr(
                "Your guests cannot play without this window. If you stop for now, choose Host a "
                "Table later to go on with the same hand."
            )
            answers = {tr("&Stop for Now"): go, tr("&End the Table"): table.end_now}
            Question(self, tr("Leave the table?"), text, answers).open()

    def before_quitting(self, quit: Callable[[], object]) -> None:
        self.before_leaving(quit)

    def _set_up(self) -> None:
        def host(chosen: FriendsOptions) -> None:
            self._start(self._new_table(chosen), dialog.refuse)

        dialog = HostDialog(self, self.host.settings, host)
        dialog.rejected.connect(lambda: self.host.open_picker())
        dialog.open()

    def _resume(self, *, elsewhere: bool = False) -> None:
        def refused(error: BadInputError) -> None:
            if not table_path(self.host.store, _TABLE).exists():  # The store has said why.
                self._set_up()
                return
            text = f"{sentence(str(error))} {tr('On another port, guests need a new invitation.')}"
            answers = {tr("&Use Another Port"): partial(self._resume, elsewhere=True)}
            question = Question(self, tr("The table cannot be resumed"), text, answers)
            question.rejected.connect(lambda: self.host.open_picker())
            question.open()

        self._start(None, refused, elsewhere)

    def _new_table(self, chosen: FriendsOptions) -> SavedTable:
        terms = Terms(chosen.game, chosen.knockout, chosen.speed, chosen.turn_seconds)
        takers = [Player(skill=each) if each else None for each in ("", *chosen.seats)]
        table = new_table(terms, self.host.settings, takers)
        table.record.host_secret = new_secret()
        return table

    def _start(
        self,
        new: SavedTable | None,
        refused: Callable[[BadInputError], None],
        elsewhere: bool = False,
    ) -> None:
        def started(client: "Client") -> None:
            self.follow(TableLink(self, self.network, client, self.host.store.folders))
            self.network.run(self._see_through())

        self.network.run(
            self._open(new, self.host.settings.get(FRIENDS), elsewhere), started, refused
        )

    async def _open(
        self, new: SavedTable | None, chosen: FriendsOptions, elsewhere: bool
    ) -> "Client":
        from cardsuite.network.guest.client import Client
        from cardsuite.network.server.addresses import LOOPBACK, own_addresses
        from cardsuite.network.server.certificate import read_certificate
        from cardsuite.network.server.hosting import Hosting

        certificate = read_certificate(Path(chosen.certificate)) if chosen.certificate else None
        self._hosting = hosting = Hosting(self.host.store.folders, _TABLE, self.report)
        self.network.on_close.append(hosting.close)
        try:
            if not (saved := new or hosting.saved):
                raise BadInputError(tr("its file cannot be read"))
            record, own = saved.record, own_addresses()
            record.port *= not elsewhere
            # The window reaches its own table even while the network is down.
            wanted = [each for each in record.addresses or [chosen.address] if each in own]
            if not wanted or (record.addresses and record.addresses[0] not in own):
                wanted.insert(0, own[0])
            hosting.open(saved, list(dict.fromkeys([*wanted, LOOPBACK])), None, certificate)
        except BadInputError:
            await hosting.close()
            raise
        hosting.table.felt = game_felt(self.host, record.terms.game)
        if not record.guests:
            hosting.table.join(Join(record.host_secret, chosen.name, chosen.picture)).is_host = True
        client = Client(hosting.invitation._replace(host=LOOPBACK), record.host_secret)
        self.network.on_close.append(client.close)
        return client

    async def _see_through(self) -> None:
        await self._hosting.until_ended()
        await self._hosting.say_goodbye(_GOODBYE_SECONDS)
        await self._hosting.close()
