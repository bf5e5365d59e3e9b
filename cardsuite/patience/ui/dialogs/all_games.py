"""What the dialogs that show every game's statistics share."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import Statistics
from cardsuite.table.dialog import Button, Dialog
from cardsuite.workers.qt import QtWorker


class AllGamesDialog(Dialog):
    """It opens with the statistics of the open game, and reads the others' in the background."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        store: Store,
        games: Sequence[Declaration],
        session: Session,
    ) -> None:
        super().__init__(parent, title, Button.Close)
        self.games = games
        self.statistics = {session.game: session.statistics()}
        others = [game for game in games if game is not session.game]
        self.reader = reader = QtWorker("statistics")
        reader.run(lambda: {game: Statistics.load(store, game) for game in others}, self._take)
        self.finished.connect(lambda: reader.close())
        room = parent.window().size()
        self.resize(min(max(room.width() - 80, 630), 860), min(max(room.height() - 80, 450), 640))

    @property
    def has_read_all(self) -> bool:
        return len(self.statistics) == len(self.games)

    def refresh(self) -> None:
        """Show `statistics` afresh."""
        raise NotImplementedError

    def _take(self, others: dict[Declaration, Statistics]) -> None:
        self.statistics |= others
        self.refresh()
