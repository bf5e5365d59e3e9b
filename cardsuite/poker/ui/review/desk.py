"""The commands for finished hands: review them, export them, and open someone else's."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr, trn
from cardsuite.poker.journal import Recorded
from cardsuite.poker.place import Place
from cardsuite.poker.scene import Scene
from cardsuite.poker.ui.poker_table import PokerTable
from cardsuite.table.dialog import ask_for_file, ask_where_to_save
from cardsuite.table.host import Host

if TYPE_CHECKING:
    from cardsuite.poker.ui.review.hands import Hands
    from cardsuite.poker.ui.review.window import ReviewWindow

T = TypeVar("T")


class ReviewDesk:
    def __init__(
        self,
        parent: QWidget,
        host: Host,
        place: Place[Any],
        make_table: Callable[[Scene], PokerTable],
    ) -> None:
        self.window: ReviewWindow | None = None
        self._parent = parent
        self._host = host
        self._place = place
        self._make_table = make_table
        self._open = True

    @property
    def has_hands(self) -> bool:
        return self._place.journal.latest > 0

    def close(self) -> None:
        self._open = False
        if self.window:
            self.window.close()

    def review(self) -> None:
        from cardsuite.poker.ui.review.hands import OwnHands

        self._show(OwnHands(self._place.journal))

    def choose_history(self) -> None:
        kinds = tr("Hand histories") + " (*.phh *.phhs)"
        ask_for_file(self._parent, tr("Open Hand History"), self.open_history, kinds)

    def open_history(self, path: Path) -> None:
        from cardsuite.poker.ui.review.hands import HistoryFile

        self._meanwhile(lambda: HistoryFile(path), self._show)

    def export_all(self) -> None:
        from cardsuite.poker.exporting import export_hands

        journal = self._place.journal
        latest = journal.latest

        def done(result: tuple[Path, int]) -> None:
            folder, count = result
            self._host.notify(
                trn(
                    "{count} hand is exported to {path}",
                    "{count:,} hands are exported to {path}",
                    count,
                    path=folder,
                )
            )

        def export(parent: Path) -> None:
            self._meanwhile(lambda: export_hands(journal.all(latest), parent), done)

        ask_where_to_save(self._parent, tr("Export Hands"), export)

    def _export(self, recorded: Recorded) -> None:
        from cardsuite.poker.exporting import export_hand, file_name

        def export(path: Path) -> None:
            said = tr("The hand is exported to {path}", path=path)
            self._meanwhile(lambda: export_hand(recorded, path), lambda _: self._host.notify(said))

        ask_where_to_save(
            self.window or self._parent, tr("Export Hand"), export, file_name(recorded)
        )

    def _show(self, hands: "Hands") -> None:
        from cardsuite.poker.ui.review.window import ReviewWindow

        try:
            first = hands.get(hands.first)
        except BadInputError as error:
            self._host.warn(sentence(str(error)))
            return
        if self.window:
            self.window.close()
        self.window = ReviewWindow(
            self._parent, self._host, hands, first, self._make_table, self._export
        )
        self.window.finished.connect(lambda: setattr(self, "window", None))
        self.window.show()

    def _meanwhile(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do something with files off the interface thread, and say why if it fails."""

        def attempt() -> T | BadInputError:
            try:
                return work()
            except BadInputError as error:
                return error

        def take(result: T | BadInputError) -> None:
            if isinstance(result, BadInputError):
                self._host.warn(f"{result}.")
            elif self._open:
                then(result)

        self._host.shelf.background.run(attempt, take)
