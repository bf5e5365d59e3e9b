"""The game picker."""

import sys
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from cardsuite.core.cards import Card
from cardsuite.core.games import Game, Standing
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.decks.pictures import CardPictures
from cardsuite.shell.grid import GAP, HEADING, Cell, grid_for
from cardsuite.shell.kinds import by_kind
from cardsuite.shell.masthead import Masthead
from cardsuite.shell.tile import RIM, Tile, card_width, tile_height
from cardsuite.table.host import SUITE, Host
from cardsuite.table.labels import styled_label

Key = Qt.Key
_TOP, _SIDE, _FOOT = 58, 14, 6


class Picker(QScrollArea):
    """Tiles as large as the window allows, by kind, under a masthead that does not scroll."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setObjectName("picker")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewportMargins(0, _TOP, 0, 0)
        self.setAccessibleName(tr("All games"))
        self._host = host
        self._page = QWidget()
        self._page.setObjectName("page")
        # Cards arrive one by one, and painting every tile for each would hold the others up.
        self._repaint = QTimer(self, singleShot=True, interval=40)
        self._repaint.timeout.connect(lambda: self._page.update())
        self.pictures = CardPictures(host.shelf.background, self._card_drawn)
        self.sections = {
            styled_label(heading, "section"): [
                Tile(game, _standing(game, host.store), self.pictures, host.shelf.background)
                for game in games
            ]
            for heading, games in by_kind(host.catalogue.games()).items()
        }
        self._cells: dict[Tile, Cell] = {}
        for heading, tiles in self.sections.items():
            heading.setParent(self._page)
            for tile in tiles:
                tile.setParent(self._page)
                tile.clicked.connect(lambda _=False, id=tile.game.id: host.open_game(id))
                self._cells[tile] = Cell(0, 0)
        suite = host.settings.get(SUITE)
        self.tiles = sorted(
            self._cells,
            key=lambda t: (not t.under_way, t.under_way and t.game.id != suite.last_game),
        )
        """Those under way come first here, and the last one played before the others."""
        waiting = [tile.game for tile in self.tiles if tile.under_way]
        self.masthead = Masthead(self, waiting, host.open_game)
        broken = (
            tr("{game} failed to load: {cause}", game=id, cause=error)
            for id, error in host.catalogue.broken()
        )
        self.broken = styled_label("\n".join(broken), "error", wrap=True)
        self.broken.setParent(self._page)
        self.setWidget(self._page)
        for pair in pairwise((*self.masthead.buttons, self.masthead.more, *self._cells)):
            QWidget.setTabOrder(*pair)
        if self.tiles:
            usual = [t for t in self.tiles if t.game.id == suite.default_game and not waiting]
            self.setFocusProxy((usual or self.tiles)[0])
        host.shelf.changed.connect(self._arrange)

    def leave(self) -> None:
        self._host.shelf.changed.disconnect(self._arrange)
        self.pictures.close()

    def focused(self) -> Tile | None:
        """The tile of the game that has the focus, which may be on its button in the masthead."""
        focus = self.focusWidget()
        resumes = dict(zip(self.masthead.buttons, self.tiles, strict=False))
        tile = resumes.get(focus, focus)  # type: ignore[call-overload]
        return tile if isinstance(tile, Tile) else next(iter(self.tiles), None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile = self.focused()
        if tile and (wanted := self._neighbour(tile, event.key())):
            wanted.setFocus()
            self._reveal(wanted)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
        if tile := self.focused():
            self._reveal(tile)

    def _card_drawn(self, _: Card | None) -> None:
        if not self._repaint.isActive():
            self._repaint.start()

    def _neighbour(self, tile: Tile, key: int) -> Tile | None:
        order, (row, column) = list(self._cells), self._cells[tile]
        place, page = order.index(tile), max(self.viewport().height() // tile.height(), 1)
        along = {
            Key.Key_Left: place - 1,
            Key.Key_Right: place + 1,
            Key.Key_Home: 0,
            Key.Key_End: len(order),
        }
        down = {Key.Key_Up: -1, Key.Key_Down: 1, Key.Key_PageUp: -page, Key.Key_PageDown: page}
        if key in along:
            return order[min(max(along[Key(key)], 0), len(order) - 1)]
        if key in down:
            row += down[Key(key)]
            cells = self._cells
            return min(
                order, key=lambda t: (abs(cells[t].row - row), abs(cells[t].column - column))
            )
        return None

    def _reveal(self, tile: Tile) -> None:
        self.ensureVisible(0, tile.geometry().center().y(), 0, tile.height() // 2 + HEADING + 4)

    def _arrange(self) -> None:
        across, down = self.width() - 2 * _SIDE, self.height() - _TOP - _FOOT
        foot = self.broken.heightForWidth(across - 2 * RIM) + 8 if self.broken.text() else 0
        counts = [len(tiles) for tiles in self.sections.values()]
        grid = grid_for(counts, across, down - foot, tile_height)
        width, pitch, high = grid.width, grid.width + GAP, grid.tops[-1] + foot
        wide = grid.columns * pitch - GAP
        left, top = (self.width() - wide) // 2, min(max(down - high, 0) // 3, HEADING)
        self.masthead.setGeometry(left + RIM, 10, wide - 2 * RIM, 0)
        for (heading, tiles), cells in zip(self.sections.items(), grid.sections, strict=True):
            for tile, cell in zip(tiles, cells, strict=True):
                x, y = left + cell.column * pitch, top + grid.tops[cell.row]
                tile.setGeometry(x, y, width, tile_height(width))
                self._cells[tile] = cell
            span = min(len(tiles), grid.columns) * pitch - GAP - 2 * RIM
            heading.setGeometry(tiles[0].x() + RIM, tiles[0].y() - HEADING + 2, span, HEADING - 5)
        self.broken.setGeometry(_SIDE + RIM, top + high - foot, across - 2 * RIM, foot)
        self._page.resize(self.width(), max(top + high + _FOOT, self.height() - _TOP))
        self.pictures.fit(self._host.shelf.deck, card_width(width), self.devicePixelRatioF())
        self._page.update()


def _standing(game: Game, store: Store) -> Standing:
    """One game's fault is reported like any other, but must not keep the player from the rest."""
    try:
        return game.standing(store)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return Standing()
