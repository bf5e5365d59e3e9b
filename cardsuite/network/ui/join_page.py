"""Join a Table: following an invitation, or coming back to the table that was joined."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.network.guest import tickets
from cardsuite.network.invitation import Invitation, parse_invitation
from cardsuite.network.messages import Join, Update
from cardsuite.network.ui.dialogs import JoinDialog
from cardsuite.network.ui.link import TableLink
from cardsuite.network.ui.options import FRIENDS
from cardsuite.network.ui.page import FriendsPage
from cardsuite.network.ui.table_view import FriendsTable
from cardsuite.poker.session.events import SessionEvent
from cardsuite.table.dialog import Button, Dialog, Question
from cardsuite.table.host import Host

if TYPE_CHECKING:
    from cardsuite.network.guest.client import Client


class JoinPage(FriendsPage):
    """The seat is kept if the page is left, or the program ends, until the table is left."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self._tickets = Store(host.store.folders, self.report, private=True)
        self._invited: tuple[str, str | None] | None = None
        self._waiting: Dialog | None = None

    def enter(self, *, at_once: bool) -> None:
        QTimer.singleShot(0, self, self._begin)  # Later, so that an invitation can come first.

    def open_invitation(self, link: str, name: str | None) -> None:
        self._invited = link, name

    def make_table(self, first: Update, events: Sequence[SessionEvent]) -> FriendsTable:
        assert self.link
        return FriendsTable(self.host, self.game, self.link, first, events)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        self.come_back(False)
        leave()

    def _begin(self) -> None:
        kept = self.host.settings.get(FRIENDS).ticket
        if self._invited:
            link, name = self._invited
            ticket = tickets.ticket_for(self._tickets, parse_invitation(link), name)
            self._ask().fill(link, ticket.name if ticket else name)
        elif kept and (ticket := tickets.load_ticket(self._tickets, kept)):
            invitation = parse_invitation(ticket.invitation)
            self.network.run(self._client(invitation, ticket.secret), self._sit)
        else:
            self._ask()

    def _ask(self) -> JoinDialog:
        def join(invitation: Invitation, asked: Join) -> None:
            def joined(client: "Client") -> None:
                self.host.settings.change(FRIENDS, ticket=tickets.ticket_id(invitation, asked.name))
                dialog.accept()
                self._sit(client)

            self.network.run(self._join(invitation, asked), joined, dialog.refuse)

        dialog = JoinDialog(self, self.host.settings, join)
        dialog.rejected.connect(lambda: self.host.open_picker())
        dialog.open()
        return dialog

    async def _client(self, invitation: Invitation, secret: str = "") -> "Client":
        from cardsuite.network.guest.client import Client

        self.network.on_close.append((client := Client(invitation, secret)).close)
        return client

    async def _join(self, invitation: Invitation, asked: Join) -> "Client":
        await tickets.take_place(client := await self._client(invitation), self._tickets, asked)
        return client

    def _sit(self, client: "Client") -> None:
        self.follow(link := TableLink(self, self.network, client, self.host.store.folders))
        link.lost.connect(lambda: self._wait_for(client.invitation.address))
        link.finished.connect(self._finish)

    def _wait_for(self, address: str) -> None:
        """The host is not there when the player comes back."""

        def give_up() -> None:
            self._forget()
            self.host.open_game(self.game.id)

        if not (self.seated or self._waiting):
            text = tr(
                "The host at {address} does not answer. You will be back in your seat as soon as "
                "they do."
            )
            answers = {tr("&Join Another Table"): give_up}
            question = Question(
                self, tr("Waiting for the host"), text.format(address=address), answers
            )
            question.buttons.button(Button.Cancel).setDefault(True)
            question.rejected.connect(lambda: self.host.open_picker())
            question.open()
            self._waiting = question

    def _finish(self, why: str) -> None:
        """If the host refuses, the ticket stays: its table may only be stopped for now."""
        self._forget(erase=not why)
        if not self.seated:
            for dialog in self.findChildren(QDialog):
                dialog.accept()
            self._ask().refuse(BadInputError(why))

    def _forget(self, *, erase: bool = False) -> None:
        self.come_back(False)
        if kept := self.host.settings.get(FRIENDS).ticket:
            self.host.settings.change(FRIENDS, ticket="")
            if erase:
                tickets.forget_ticket(self._tickets, kept)
