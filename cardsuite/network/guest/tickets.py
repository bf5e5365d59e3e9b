"""A guest's secret for one table, kept so that the seat is theirs again after a restart."""

from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from cardsuite.core.documents import Format, decode_record
from cardsuite.core.storage import Store
from cardsuite.network.invitation import Invitation, parse_invitation
from cardsuite.network.messages import Join, RefusedError, Secret, checked_name, new_secret

if TYPE_CHECKING:
    from cardsuite.network.guest.client import Client

FORMAT = Format("cardsuite.table-ticket", 1, "seat at a table")


class Ticket(msgspec.Struct):
    """Where a guest has joined, and as whom."""

    invitation: str
    name: str
    secret: Secret

    def __post_init__(self) -> None:
        parse_invitation(self.invitation)


def ticket_id(invitation: Invitation, name: str) -> str:
    """The same for a new key or another address of one table."""
    named = f"{invitation.fingerprint} {invitation.port} {checked_name(name).casefold()}"
    return sha256(named.encode()).hexdigest()[:16]


def load_ticket(store: Store, id: str) -> Ticket | None:
    return store.load(_path(store, id), FORMAT, lambda stored: decode_record(stored, Ticket))


def ticket_for(store: Store, invitation: Invitation, name: str | None) -> Ticket | None:
    """One that was had for this very invitation; without a `name`, under any."""
    ids = [
        path.stem.removeprefix("ticket-")
        for path in store.listing(_path(store, "").parent)
        if path.stem.startswith("ticket-")
    ]
    kept = (
        load_ticket(store, id) for id in (ids if name is None else [ticket_id(invitation, name)])
    )
    return next((each for each in kept if each and each.invitation == str(invitation)), None)


def forget_ticket(store: Store, id: str) -> None:
    store.remove(_path(store, id))
    store.flush()


async def take_place(client: "Client", store: Store, join: Join) -> None:
    """Join, or come back. The secret of `join` is replaced by the one that is kept."""
    invitation, name = client.invitation, checked_name(join.name)
    kept = load_ticket(store, id := ticket_id(invitation, name))
    if kept and kept.invitation == str(invitation):
        client.token = kept.secret  # The host may have replaced the key since.
        try:
            await client.request("/welcome")
            return
        except RefusedError:
            client.token = invitation.key
    await client.request("/welcome")
    for secret in [*([kept.secret] if kept else []), new_secret()]:
        ticket = Ticket(str(invitation), name, secret)
        store.save(_path(store, id), FORMAT, msgspec.to_builtins(ticket))
        store.flush()
        try:
            await client.request("/join", msgspec.structs.replace(join, secret=secret, name=name))
        except RefusedError as error:
            if kept and secret == kept.secret and error.code in ("left", "removed"):
                continue
            forget_ticket(store, id)
            raise
        client.token = secret
        return


def _path(store: Store, id: str) -> Path:
    return store.folders.data / "friends" / f"ticket-{Path(id).name}.json"
