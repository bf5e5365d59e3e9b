"""The commands for finished hands: review them, export them, and open someone else's."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr, trn
from cardsuite.poker.session.journal import RecordedHand, export_hands
from cardsuite.poker.session.state import GameState
from cardsuite.poker.session.store import SessionStore
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.dialog import ask_for_file, ask_where_to_save
from cardsuite.table.host import Host
from cardsuite.workers.jobs import Progress

if TYPE_CHECKING:
    from cardsuite.poker.ui.review.hands import HandSource
    from cardsuite.poker.ui.review.window import ReviewWindow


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
        self._opening: Progress | None = None

    @property
    def has_hands(self) -> bool:
        return self._store.journal.has(self.latest)

    def close(self) -> None:
        self._stop_opening()
        if self.window:
            self.window.close()

    def review(self) -> None:
        from cardsuite.poker.ui.review.hands import own_hands

        self._show(own_hands(self._store.journal, self.latest))

    def choose_history(self) -> None:
        kinds = tr("Hand histories") + " (*.phh *.phhs)"
        ask_for_file(self._parent, tr("Open Hand History"), self.open_history, kinds)

    def open_history(self, path: Path) -> None:
        from cardsuite.poker.ui.review.hands import file_hands

        self._stop_opening()
        text = tr("Opening {file}…", file=path.name)
        self._opening = self._host.long_jobs.run(text, partial(file_hands, path), self._show)

    def export_all(self) -> None:
        journal, latest, notify = self._store.journal, self.latest, self._host.notify

        def hands(progress: Progress) -> Iterator[RecordedHand]:
            for recorded in journal.all(latest):
                progress.report(recorded.hand.number, latest)
                yield recorded

        def done(result: tuple[Path, int]) -> None:
            folder, count = result
            said = trn(
                "{count} hand is exported to {path}",
                "{count:,} hands are exported to {path}",
                count,
                path=folder,
            )
            if lost := latest - count:
                note = trn("{count} hand has no record.", "{count:,} hands have no record.", lost)
                said = f"{note} {said}"
            notify(said)

        def export(parent: Path) -> None:
            self._host.long_jobs.run(
                tr("Exporting hands…"), lambda progress: export_hands(hands(progress), parent), done
            )

        ask_where_to_save(self._parent, tr("Export Hands"), export)

    def _stop_opening(self) -> None:
        if self._opening:
            self._host.long_jobs.cancel(self._opening)

    def _show(self, hands: "HandSource") -> None:
        from cardsuite.poker.ui.review.window import ReviewWindow

        try:
            first = hands.get(hands.first)
        except BadInputError as error:
            self._host.warn(sentence(str(error)))
            return
        if self.window:
            self.window.close()
        self.window = ReviewWindow(self._parent, self._host, hands, first, self._make_table)
        self.window.finished.connect(lambda: setattr(self, "window", None))
        self.window.show()
