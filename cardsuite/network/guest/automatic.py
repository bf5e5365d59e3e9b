"""A seat at someone's table that a skill, a baseline or a program plays."""

import asyncio
from contextlib import aclosing, suppress
from random import Random
from typing import NoReturn

from cardsuite.network.event_codec import decode_events
from cardsuite.network.guest.client import Client, UnreachableError
from cardsuite.network.messages import Act, Leave, Message, RefusedError, SitOut, Update
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import BASELINES
from cardsuite.poker.rules.seat_view import Habits, Outcome
from cardsuite.poker.session.events import Status, ToAct
from cardsuite.poker.session.session import Listener

PATIENCE = 600
"""Seconds for which a host that has gone is waited for."""


class AutomaticSeat:
    """It reads on while its player thinks, and answers only the latest state of the table."""

    def __init__(self, client: Client, player: Opponent) -> None:
        self._client, self._player, self._rng = client, player, Random()
        self._habits: Habits = {}
        self._learnt_from = 0
        self._turn: ToAct | None = None
        self._sitting_out = False
        self._changed = asyncio.Event()

    async def play_to_the_end(self) -> Update:
        """Returns the last update, which has the standings."""
        jobs = [asyncio.create_task(each) for each in (self._read(), self._answer())]
        try:
            (first, *_), _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            last: Update = first.result()
        finally:
            for job in jobs:
                job.cancel()
        with suppress(RefusedError, UnreachableError):
            await self._client.request("/send", Leave())
        return last

    async def _read(self) -> Update:
        async with aclosing(self._client.updates(patience=PATIENCE)) as updates:
            while (update := await anext(updates)).room.phase != "ended":
                self._follow(update)
            self._follow(update)
            return update

    def _follow(self, update: Update) -> None:
        for event in decode_events(update.events):
            if isinstance(event, Outcome):
                self._learn(event, update.seat)
            elif not isinstance(event, Status):
                self._turn = event if isinstance(event, ToAct) else None
        own = update.room.person(update.you)
        self._sitting_out = bool(own and own.sitting_out)
        self._changed.set()

    def _learn(self, outcome: Outcome, seat: int | None) -> None:
        if outcome.number > self._learnt_from and seat is not None:
            self._learnt_from = outcome.number
            if isinstance(self._player, Listener):
                self._player.hear(outcome, seat)
            elif self._player not in BASELINES.values():
                self._habits = observe(self._habits, outcome)

    async def _answer(self) -> NoReturn:
        while True:
            await self._changed.wait()
            self._changed.clear()
            if self._sitting_out:
                await self._send(SitOut(out=False))
            turn, self._turn = self._turn, None
            if turn and turn.view:
                view = turn.view._replace(habits=self._habits)
                action = await asyncio.to_thread(self._player.choose, view, self._rng)
                await self._send(Act(turn.turn, str(action)))

    async def _send(self, message: Message) -> None:
        """If it is refused, the stream says what has happened instead."""
        with suppress(RefusedError):
            await self._client.send(message, PATIENCE)
