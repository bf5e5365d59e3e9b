"""Opening Review, for a game's hands or for files, and exporting a game's hands."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr, trn
from cardsuite.poker.session.journal import RecordedHand
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.state import GameState
from cardsuite.poker.session.store import SessionStore
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.poker.variants import HOLDEM
from cardsuite.table.dialog import ask_where_to_save
from cardsuite.table.host import Host
from cardsuite.workers.jobs import Progress

if TYPE_CHECKING:
    from cardsuite.poker.histories.files import FileHand
    from cardsuite.poker.ui.review.window import ReviewWindow


def review_files(
    window: QWidget, host: Host, paths: Sequence[Path], dropped_on: "ReviewWindow | None" = None
) -> None:
    """Open files and folders of hands over whatever the window shows, in place of any others."""
    from cardsuite.poker.histories.files import first_readable
    from cardsuite.poker.ui.review.sources import FileSource, OpenedHand
    from cardsuite.poker.ui.review.window import ReviewWindow

    source = FileSource(tuple(paths))

    def make_table(scene: Scene) -> PokerTable:
        table = PokerTable(host, HOLDEM.felt, scene)
        table.use_back(host.settings.get(GENERAL).back)
        return table

    def show(first: "FileHand") -> None:
        for earlier in window.findChildren(ReviewWindow):
            earlier.close()
        review = ReviewWindow(window, make_table, source, first.place, OpenedHand(first.history()))
        _show(review, window, host)

    def refuse(error: BadInputError) -> None:
        if dropped_on is not None and dropped_on in window.findChildren(ReviewWindow):
            dropped_on.show_refusal(error)  # It covers the main window's notices.
        else:
            host.warn(f"{error}.")

    text = tr("Opening {file}…", file=source.title)
    host.long_jobs.run(text, partial(first_readable, paths), show, refuse)


def _show(review: "ReviewWindow", main_window: QWidget, host: Host) -> None:
    review.dropped.connect(lambda paths: review_files(main_window, host, paths, review))
    review.show()


class ReviewCommands:
    """They read the game's journal, which holds every card, but only of finished hands."""

    def __init__(
        self,
        parent: QWidget,
        host: Host,
        store: SessionStore[GameState],
        make_table: Callable[[Scene], PokerTable],
    ) -> None:
        self.window: ReviewWindow | None = None
        self.latest = 0
        """The last hand whose end the player has seen."""
        self._parent = parent
        self._host = host
        self._store = store
        self._make_table = make_table

    @property
    def has_hands(self) -> bool:
        return self._store.journal.has(self.latest)

    def close(self) -> None:
        if self.window:
            self.window.close()

    def review(self) -> None:
        from cardsuite.poker.ui.review.sources import JournalSource
        from cardsuite.poker.ui.review.window import ReviewWindow

        source = JournalSource(self._store.journal.reader(), self.latest)
        try:
            first = source.open(number := source.reader.last_own(self.latest))
        except BadInputError as error:
            self._host.warn(sentence(str(error)))
            return
        self.close()
        self.window = ReviewWindow(self._parent, self._make_table, source, number, first)
        self.window.finished.connect(lambda: setattr(self, "window", None))
        _show(self.window, self._parent.window(), self._host)

    def export_all(self) -> None:
        from cardsuite.poker.session.export import export_hands

        journal, latest, host = self._store.journal, self.latest, self._host

        def hands(progress: Progress) -> Iterator[RecordedHand]:
            for recorded in journal.all(latest):
                progress.report(recorded.hand.number, latest)
                yield recorded

        def done(path: Path, count: int) -> None:
            said = trn(
                "Exported {count} hand to {path}",
                "Exported {count:,} hands to {path}",
                count,
                path=path,
            )
            if lost := latest - count:
                note = trn("{count} hand has no record.", "{count:,} hands have no record.", lost)
                said = f"{note} {said}"
            host.notify(said)

        def export(path: Path) -> None:
            text = tr("Exporting hands…")
            host.long_jobs.run(
                text, lambda job: export_hands(hands(job), path), partial(done, path)
            )

        name = f"{journal.name.rpartition('-')[0]}-{date.today()}.phhs"
        ask_where_to_save(self._parent, tr("Export Hands"), export, name)
