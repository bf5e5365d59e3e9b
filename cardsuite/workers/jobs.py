"""Running slow work on a thread, with progress and cancellation."""

import sys
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")
Callback = Callable[[], object]
_IDLE_SECONDS = 0.05
"""How long a thread waits for another job, since starting one costs more than many jobs do."""


class CancelledError(Exception):
    """Raised in work that was cancelled, so that it unwinds and removes what it half made."""


class Progress:
    """What slow work reports to. A report is also where cancelled work stops."""

    def __init__(self) -> None:
        self.share: float | None = None
        """From 0 to 1, or None until the work knows its size."""
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def report(self, done: int, total: int) -> None:
        self.stop_if_cancelled()
        self.share = done / total if total else None

    def stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise CancelledError

    def stage(self, number: int, stages: int) -> "Progress":
        """For one of several steps, counted from 0, that each report as if they were the whole."""
        return _Stage(self, number, stages)


class _Stage(Progress):
    def __init__(self, whole: Progress, number: int, stages: int) -> None:
        super().__init__()
        self._whole, self._number, self._stages = whole, number, stages

    def report(self, done: int, total: int) -> None:
        total = total or 1
        self._whole.report(self._number * total + done, self._stages * total)

    def stop_if_cancelled(self) -> None:
        self._whole.stop_if_cancelled()


class Job(Progress):
    """Work that was given to a `Worker`. Once cancelled, it neither starts nor delivers."""


def _raise(error: Exception) -> None:
    raise error


class Worker:
    """Runs jobs in order, on up to `threads` threads that end soon after the work does.

    `post` takes a callback from any thread, and has it called on the thread that wants the
    results. Without it, results are delivered on the job's own thread. A `daemon` worker does
    not hold up the end of the process.
    """

    def __init__(
        self,
        name: str,
        threads: int = 1,
        post: Callable[[Callback], object] = lambda callback: callback(),
        daemon: bool = False,
    ) -> None:
        self._name, self._most_threads, self._post, self._daemon = name, threads, post, daemon
        self._changed = threading.Condition()
        self._jobs: set[Job] = set()
        self._queue: deque[tuple[Job, Callable[[], Callback]]] = deque()
        self._results: deque[tuple[Job, Callback]] = deque()
        self._threads = self._unfinished = 0
        self._closed = False

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], object] = _raise,
    ) -> Job:
        """Queue `work`. Its result is delivered to `then`, or its exception to `failed`."""
        return self.run_with_progress(lambda _: work(), then, failed)

    def run_with_progress(
        self,
        work: Callable[[Progress], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], object] = _raise,
    ) -> Job:
        """As `run`, for work that reports how far it has got and can stop half way."""
        job = Job()

        def attempt() -> Callback:
            try:
                return partial(then, work(job))
            except Exception as error:
                return partial(failed, error)

        with self._changed:
            if self._closed:
                job.cancel()
                return job
            self._jobs.add(job)
            self._queue.append((job, attempt))
            self._unfinished += 1
            self._changed.notify_all()
            if self._threads < min(self._unfinished, self._most_threads):
                self._threads += 1
                threading.Thread(target=self._work, name=self._name, daemon=self._daemon).start()
        return job

    @property
    def busy(self) -> bool:
        """Whether any job has yet to be delivered."""
        return bool(self._jobs)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the jobs finish within this time. Their results are delivered here and now."""
        with self._changed:
            finished = self._changed.wait_for(lambda: not self._unfinished, seconds)
        self._deliver()
        return finished

    def cancel_all(self) -> None:
        with self._changed:
            for job in self._jobs:
                job.cancel()

    def close(self) -> None:
        """Cancel every job and take no more. Follow with `wait` to see the running ones end."""
        with self._changed:
            self._closed = True
            self.cancel_all()

    def _work(self) -> None:
        while self._run_next():
            try:
                self._post(self._deliver)
            except Exception as error:  # The other jobs must still run.
                sys.excepthook(type(error), error, error.__traceback__)
            with self._changed:
                self._unfinished -= 1
                self._changed.notify_all()

    def _run_next(self) -> bool:
        """False if no job comes. It keeps no reference, lest a widget be freed on this thread."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._queue, _IDLE_SECONDS):
                self._threads -= 1
                return False
            job, attempt = self._queue.popleft()
        self._results.append((job, attempt if job.cancelled else attempt()))
        return True

    def _deliver(self) -> None:
        while True:
            with self._changed:
                if not self._results:
                    return
                job, callback = self._results.popleft()
                self._jobs.discard(job)
            if not job.cancelled:
                callback()
