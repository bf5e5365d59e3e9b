"""The host's seat: the guests' table, with the invitation and the running of the evening."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.network.card_sheet import card_sheet
from cardsuite.network.invitation import checked_host
from cardsuite.network.messages import Presence, Update
from cardsuite.network.ui.invitation_panel import InvitationPanel, Modules
from cardsuite.network.ui.link import TableLink
from cardsuite.network.ui.network_thread import NetworkThread
from cardsuite.network.ui.options import FRIENDS
from cardsuite.network.ui.table_view import HELP, FriendsTable
from cardsuite.poker.session.events import SessionEvent
from cardsuite.poker.ui.play.action_bar import Choice, IdlePrompt
from cardsuite.poker.ui.scene.commentary import in_a_sentence
from cardsuite.table.dialog import Question
from cardsuite.table.host import Command, Host, action

if TYPE_CHECKING:
    from cardsuite.network.server.hosting import Hosting


class _Shown(NamedTuple):
    link: str
    modules: Modules
    name: str
    addresses: list[str]


class HostTable(FriendsTable):
    """It sees the game only through its own link, as a guest does."""

    is_host = True

    def __init__(
        self,
        host: Host,
        game: Game,
        link: TableLink,
        first: Update,
        events: Sequence[SessionEvent],
        thread: NetworkThread,
        hosting: "Hosting",
    ) -> None:
        super().__init__(host, game, link, first, events)
        self._thread, self._hosting, self._table = thread, hosting, hosting.table
        self._name, self._in_lobby = "", first.room.phase == "lobby"
        self.invitation = InvitationPanel()
        self.side.insertTab(0, self.invitation, tr("Invitation"))
        self.side.setCurrentIndex(0 if self._in_lobby else 1)
        self.side.currentChanged.connect(lambda: self.side.setTabText(1, tr("Chat")))
        self.invitation.name_chosen.connect(self._use_name)
        self.invitation.replacement_asked.connect(self._ask_to_replace)
        self.company.removal_asked.connect(self._ask_to_remove)
        self._pause = action(self, tr("Pause"), self._toggle_pause, "Ctrl+P", "Pause")
        self._pause.setCheckable(True)
        self.quit_table.setText(tr("End the Table"))
        self.commands = (
            *self.commands[:1],
            Command(self._pause, "Game", "pause"),
            *self.commands[1:],
        )
        host.decks.changed.connect(self._share_deck)
        self._share_deck()
        thread.run(self._invitation(), self._show_invitation)

    def leave(self) -> None:
        self.host.decks.changed.disconnect(self._share_deck)
        super().leave()

    def refresh(self) -> None:
        phase = self.room.phase
        if self._in_lobby and phase != "lobby":
            self._in_lobby = False
            self.side.setCurrentWidget(self.company)
        self.side.setTabVisible(0, not self.is_over)
        self._pause.setEnabled(not self.is_over and phase != "lobby")
        self._pause.setChecked(phase == "paused")
        super().refresh()

    def heard_chat(self) -> None:
        if self.side.currentWidget() is not self.company:
            self.side.setTabText(1, tr("Chat") + " ●")

    def while_waiting(self) -> IdlePrompt:
        room = self.room
        if room.phase == "paused" and not self.is_over:
            return IdlePrompt("", [Choice(tr("Resume"), self._toggle_pause, HELP)])
        if room.phase != "lobby":
            return super().while_waiting()
        playing = sum(each.seat is not None and not each.sitting_out for each in room.people)
        if playing + sum(bool(each.opponent) for each in self.status.seats.values()) < 2:
            return IdlePrompt(tr("Waiting for players."), [])
        start = Choice(
            tr("&Deal"), partial(self._thread.call, self._table.start), HELP, role="obvious"
        )
        return IdlePrompt(tr("Deal when everyone is here."), [start])

    def ask_to_leave(self) -> None:
        """The host ends the table for everyone."""
        text, answers = tr("Everyone then sees who won what."), {tr("&End"): self.end_now}
        if self.status.in_hand:
            text += " " + tr("If you end it now, this hand does not count.")
            later = partial(self._thread.call, lambda: self._table.end(at_once=False))
            answers = {tr("&After This Hand"): later, tr("&Now"): self.end_now}
        Question(self, tr("End the table?"), text, answers).open()

    def end_now(self) -> None:
        self._thread.call(lambda: self._table.end(at_once=True))

    def _toggle_pause(self) -> None:
        self._thread.call(partial(self._table.pause, self.room.phase != "paused"))

    def _ask_to_remove(self, person: Presence) -> None:
        def remove() -> None:
            for guest in [each for each in self._table.guests if each.id == person.id]:
                self._table.dismiss(guest, "removed")

        question = tr("Remove {name}?", name=in_a_sentence(person.name))
        text = tr("To keep them from joining again, replace the invitation too.")
        Question(self, question, text, {tr("Remove"): partial(self._thread.call, remove)}).open()

    def _ask_to_replace(self) -> None:
        def replace() -> None:
            self._thread.call(self._table.replace_key)
            self._thread.run(self._invitation(), self._show_invitation)

        text = tr("The old link stops working. Those who have joined keep their seats.")
        Question(self, tr("Replace the invitation?"), text, {tr("&Replace"): replace}).open()

    def _use_name(self, typed: str) -> None:
        async def use() -> _Shown:
            self._hosting.use_name(checked_host(typed))
            return await self._invitation()

        def used(shown: _Shown) -> None:
            if shown.name in shown.addresses:
                chosen = "" if shown.name == shown.addresses[0] else shown.name
                self.host.settings.change(FRIENDS, address=chosen)
            self._show_invitation(shown)

        def refused(error: BadInputError) -> None:
            self.invitation.addresses.setEditText(self._name)
            self.host.notify(sentence(str(error)))

        if typed != self._name and not self.is_over:
            self._thread.run(use(), used, refused)

    async def _invitation(self) -> _Shown:
        import segno

        from cardsuite.network.server.addresses import own_addresses

        invitation = self._hosting.invitation
        rows = segno.make(str(invitation), error="l").matrix_iter(border=4)
        return _Shown(str(invitation), [*map(tuple, rows)], invitation.host, own_addresses())

    def _show_invitation(self, shown: _Shown) -> None:
        self._name = shown.name
        self.invitation.show_invitation(
            *shown, real=bool(self.host.settings.get(FRIENDS).certificate)
        )

    def _share_deck(self) -> None:
        table, felt = self.table, self.host.decks.felt or game_felt(self.host, self.room.game)
        self._thread.call(lambda: self._hosting.use_deck(lambda: card_sheet(table.deck), felt))


def game_felt(host: Host, game: str) -> str:
    return host.catalogue.find(game).felt
