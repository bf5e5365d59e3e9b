"""How far a long job has got, and the way to cancel it."""


class CancelledError(Exception):
    """Raised in a job that was cancelled, so that it unwinds and removes what it half made."""


class Progress:
    """Shared by a job's thread, which reports, and the window, which reads and may cancel."""

    def __init__(self) -> None:
        self.share: float | None = None
        """From 0 to 1, or None until the job knows its size."""
        self.cancelled = False

    def report(self, done: int, total: int) -> None:
        """Call this often: it is where a cancelled job stops."""
        self.stop_if_cancelled()
        self.share = done / total if total else None

    def stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise CancelledError

    def stage(self, number: int, stages: int) -> "Progress":
        """For one of some steps, counted from 0, that each report as if they were the whole job."""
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
