"""Work that the player waits for: it runs on a thread, shows its progress and can be cancelled."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.table.banner import Banner
from cardsuite.workers.jobs import Job, Progress
from cardsuite.workers.qt import QtWorker

T = TypeVar("T")

_REFRESH_MS = 250
"""Also how long a job runs before its banner appears, so that a quick one shows none."""
_STEPS = 1000
_BAR_STYLE = """
QProgressBar { background: rgba(255, 255, 255, 40); border: 0; border-radius: 4px; }
QProgressBar::chunk { background: #f2c75c; border-radius: 4px; }
"""


class LongJobs(QObject):
    """Each job has a banner over `stage`, and goes on when the player turns to another game."""

    def __init__(self, stage: QWidget, warn: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._stage = stage
        self._warn = warn
        self._worker = QtWorker("long jobs", threads=4)
        self._running: dict[Progress, str] = {}
        self._banners: dict[Progress, ProgressBanner] = {}
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)

    def run(
        self,
        text: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        refused: Callable[[BadInputError], object] | None = None,
    ) -> Job:
        """`then` takes the result, and `refused` a BadInputError, which by default is shown."""

        def finish(result: T) -> None:
            self._remove(job)
            then(result)

        def fail(error: Exception) -> None:
            self._remove(job)
            if not isinstance(error, BadInputError):
                raise error
            if refused:
                refused(error)
            else:
                self._warn(f"{error}.")

        job = self._worker.run_with_progress(work, finish, fail)
        self._running[job] = text
        self._timer.start()
        return job

    def cancel(self, job: Progress) -> None:
        job.cancel()
        self._remove(job)

    def close(self) -> None:
        """Cancel every job, and wait until each has cleaned up."""
        for job in list(self._running):
            self.cancel(job)
        self._worker.close()
        self._worker.wait()

    def _remove(self, job: Progress) -> None:
        self._running.pop(job, None)
        if banner := self._banners.pop(job, None):
            banner.dismiss()
        if not self._running:
            self._timer.stop()

    def _refresh(self) -> None:
        for job, text in self._running.items():
            if job not in self._banners:
                self._banners[job] = ProgressBanner(self._stage, text, partial(self.cancel, job))
            self._banners[job].show_share(job.share)


class ProgressBanner(Banner):
    """A banner with a bar and a button to cancel. Until it is given a share, the bar only moves."""

    def __init__(self, stage: QWidget, text: str, cancel: Callable[[], object]) -> None:
        super().__init__(stage, text, {tr("Cancel"): cancel})
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName(text)
        self._bar.setStyleSheet(_BAR_STYLE)
        self._bar.setFixedSize(min(stage.width() // 5, 160), 8)
        self.row.insertWidget(0, self._bar)
        self.row.insertSpacing(1, 8)
        self._bar.show()
        self.fit(stage)

    def show_share(self, share: float | None) -> None:
        self._bar.setMaximum(0 if share is None else _STEPS)
        self._bar.setValue(round((share or 0) * _STEPS))
