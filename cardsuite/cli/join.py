"""`cardsuite join`."""

import argparse
import asyncio
import json
import sys
from contextlib import ExitStack

from cardsuite.cli.seats import named_player
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import player_folders
from cardsuite.core.storage import Store
from cardsuite.network.guest import tickets
from cardsuite.network.guest.automatic import AutomaticSeat
from cardsuite.network.guest.client import Client
from cardsuite.network.invitation import Invitation, parse_invitation
from cardsuite.network.messages import Join, RefusedError, Update, checked_name
from cardsuite.poker.opponents.character import Opponent


def check_invitation(text: str, name: str | None) -> None:
    """Before a window opens for it. One that was replaced is still good for whoever has a seat."""
    invitation = parse_invitation(text)
    if name is not None:
        checked_name(name)

    async def knock() -> None:
        client = Client(invitation)
        try:
            await client.request("/welcome")
        except RefusedError as error:
            if error.code != "stale" or not tickets.ticket_for(_store(), invitation, name):
                raise
        finally:
            await client.close()

    asyncio.run(knock())


def play(asked: argparse.Namespace) -> int:
    invitation = parse_invitation(asked.invitation)
    if asked.name is None:
        raise BadInputError("--seat needs a --name")
    name = checked_name(asked.name)
    with ExitStack() as cleanup:
        player = named_player(0, asked.seat, cleanup)
        try:
            last = asyncio.run(_play(invitation, name, player))
        except KeyboardInterrupt:
            return 130
    won = sum(each.won for each in last.room.standings if each.guest == last.you)
    if asked.json:
        print(json.dumps({"hands": last.room.hands, "won": won}))
    else:
        print(f"Hands played: {last.room.hands:,}. Won: {won:+,}.")
    return 0


async def _play(invitation: Invitation, name: str, player: Opponent) -> Update:
    store, client = _store(), Client(invitation)
    try:
        await tickets.take_place(client, store, Join("", name, automatic=True))
        last = await AutomaticSeat(client, player).play_to_the_end()
        tickets.forget_ticket(store, tickets.ticket_id(invitation, name))
        return last
    finally:
        await client.close()


def _store() -> Store:
    return Store(
        player_folders(), lambda said: print(f"cardsuite: {said}", file=sys.stderr), private=True
    )
