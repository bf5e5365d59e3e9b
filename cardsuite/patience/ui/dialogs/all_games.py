"""What the dialogs that show every game's statistics share."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHeaderView, QWidget

from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import Statistics
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.text_views import FigureTable
from cardsuite.workers.qt import QtWorker

_USUAL, _LARGEST = QSize(630, 450), QSize(860, 640)
_FRAME = QSize(6, 30)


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
        room, screen = parent.window().size(), parent.screen().availableSize() - _FRAME
        self.is_compact = screen.boundedTo(_USUAL) != _USUAL
        """Whether the screen is too small for the usual layout."""
        self.resize((room - QSize(80, 80)).expandedTo(_USUAL).boundedTo(_LARGEST).boundedTo(screen))
        if self.is_compact and (column := self.layout()):
            column.setContentsMargins(6, 6, 6, 6)
            column.setSpacing(4)

    @property
    def has_read_all(self) -> bool:
        return len(self.statistics) == len(self.games)

    def refresh(self) -> None:
        """Show `statistics` afresh."""
        raise NotImplementedError

    def keep_names_whole(self, table: FigureTable) -> None:
        """On a small screen, a table of games scrolls sideways rather than squeeze their names."""
        if self.is_compact:
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            table.horizontalHeader().setStretchLastSection(True)

    def _take(self, others: dict[Declaration, Statistics]) -> None:
        self.statistics |= others
        self.refresh()
