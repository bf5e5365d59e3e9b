"""The window's link to a table, its own or a friend's."""

import asyncio
import time
from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.core.language import tr
from cardsuite.core.writer import write_whole
from cardsuite.network.event_codec import decode_events
from cardsuite.network.messages import Leave, Message
from cardsuite.network.ui.network_thread import NetworkThread
from cardsuite.poker.rules.seat_view import Outcome

if TYPE_CHECKING:
    from cardsuite.network.guest.client import Client


class TableLink(QObject):
    """Its signals come on the interface thread."""

    updated = Signal(object, object)
    """An `Update`, and its events."""
    lost = Signal()
    """The connection has broken, and is being tried again."""
    finished = Signal(str)
    """There is no more to play: the table has ended, was left, or refuses for this reason."""

    def __init__(
        self, parent: QObject, thread: NetworkThread, client: "Client", folders: Folders
    ) -> None:
        super().__init__(parent)
        self.hands: Path | None = None
        """The file of the hands as this seat saw them, once it has `finished`."""
        self.problem = ""
        """Why they could not be kept."""
        self._thread, self._client, self._folders = thread, client, folders
        self._game, self._over = "", False
        self.open = True
        """Whether the host still takes messages."""
        thread.run(self._follow(), refused=self._refused)

    def send(self, message: Message, refused: Callable[[BadInputError], object]) -> None:
        self._thread.run(self._client.send(message), refused=refused)

    def leave(self) -> None:
        async def leave() -> None:
            await self._keep_hands()
            await self._say_goodbye()

        self._thread.run(leave())

    async def _follow(self) -> None:
        """After the end it goes on for the chat, for as long as anyone else is there."""
        async with aclosing(self._client.updates(self._note_loss)) as updates:
            async for update in updates:
                events = [e for e in decode_events(update.events) if not isinstance(e, Outcome)]
                self._thread.deliver(partial(self.updated.emit, update, events))
                self._game = update.room.game
                if update.room.phase == "ended":
                    await self._keep_hands()
                    if len(update.room.people) == 1:
                        break
        await self._say_goodbye()

    def _note_loss(self) -> None:
        if self._over:
            raise BadInputError(tr("the table has closed"))
        self._thread.deliver(self.lost.emit)

    async def _keep_hands(self) -> None:
        """Once. A host that is not there is left all the same."""
        if self._over:
            return
        self._over = True
        self._thread.on_close.append(self._say_goodbye)
        try:
            if content := await self._client.insist("/hands", patience=4):
                game = "".join(each for each in self._game[:40] if each.isalpha() or each == "-")
                name = f"{time.strftime('%Y-%m-%d %H.%M.%S')} {game}.phhs"
                write_whole(path := self._folders.data / "friends" / "hands" / name, content)
                self.hands = path
        except (BadInputError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self.problem = tr("The hands cannot be saved: {cause}.", cause=cause)
        self._thread.deliver(partial(self.finished.emit, ""))

    async def _say_goodbye(self) -> None:
        was_open, self.open = self.open, False
        with suppress(BadInputError, TimeoutError):
            async with asyncio.timeout(1):
                if was_open:
                    await self._client.send(Leave())

    def _refused(self, error: BadInputError) -> None:
        self.open = False
        if not self._over:
            self.finished.emit(str(error))
