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
        if self.cancelled:
            raise CancelledError
        self.share = done / total if total else None
