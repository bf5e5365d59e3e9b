"""The thread on which the window's server and client run."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import wait
from functools import partial
from typing import Any, TypeVar

from cardsuite.core.errors import BadInputError
from cardsuite.workers.qt import call_soon

T = TypeVar("T")
_CLOSING_SECONDS = 5


def _raise(error: Exception) -> None:
    raise error


class NetworkThread:
    """An event loop. Results come back on the interface thread, until it is closed."""

    def __init__(self) -> None:
        self.on_close: list[Callable[[], Awaitable[object]]] = []
        """Awaited on the loop as it closes, the latest first."""
        self._loop, self._closed = asyncio.new_event_loop(), False
        self._jobs: set[asyncio.Task[None]] = set()
        threading.Thread(target=self._run_loop, name="network", daemon=True).start()

    def run(
        self,
        work: Coroutine[Any, Any, T],
        then: Callable[[T], object] = lambda _: None,
        refused: Callable[[BadInputError], object] = _raise,
    ) -> None:
        async def attempt() -> None:
            try:
                self.deliver(partial(then, await work))
            except BadInputError as error:
                self.deliver(partial(refused, error))
            except Exception as error:
                self.deliver(partial(_raise, error))

        def start() -> None:
            self._jobs.add(job := self._loop.create_task(attempt()))
            job.add_done_callback(self._jobs.discard)

        self.call(start)

    def call(self, function: Callable[[], object]) -> None:
        if not self._closed:
            self._loop.call_soon_threadsafe(function)

    def deliver(self, callback: Callable[[], object]) -> None:
        """From the loop, have `callback` called on the interface thread."""
        call_soon(lambda: self._closed or callback())

    def close(self) -> None:
        """It waits until a hosted table is saved and has stopped listening."""

        async def finish() -> None:
            for job in self._jobs:
                job.cancel()
            await asyncio.gather(*self._jobs, return_exceptions=True)
            while self.on_close:
                await self.on_close.pop()()

        if not self._closed:
            self._closed = True
            wait([asyncio.run_coroutine_threadsafe(finish(), self._loop)], _CLOSING_SECONDS)
            self._loop.call_soon_threadsafe(self._loop.stop)

    def _run_loop(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop):  # It ends whatever is left.
            self._loop.run_forever()
