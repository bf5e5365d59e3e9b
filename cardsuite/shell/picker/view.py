"""The picker's page, and the grid in which it lays out its tiles."""

import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from cardsuite.core.cards import Card
from cardsuite.core.catalogue import by_kind
from cardsuite.core.games import Game, Standing
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.decks.pictures import CardPictures
from cardsuite.shell.picker.header import Header
from cardsuite.shell.picker.tile import RIM, Tile, card_width, tile_height
from cardsuite.table.host import SUITE, Host
from cardsuite.table.widgets import styled_label

Key = Qt.Key
_TOP, _SIDE, _BOTTOM = 58, 14, 6
_GAP = 4
_HEADING = 30
"""The height of a section's heading."""
_NARROWEST, _WIDEST = 148, 420


class _Cell(NamedTuple):
    row: int
    column: int


class _Grid(NamedTuple):
    columns: int
    width: int
    """The width of a tile."""
    sections: list[list[_Cell]]
    tops: list[int]
    """Where the tiles of each row begin, and last where the grid ends."""


class Picker(QScrollArea):
    """Tiles as large as the window allows, by kind, under a header that does not scroll."""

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
        self.pictures = CardPictures(host.decks.drawing_worker, self._card_drawn)
        self.sections: dict[QLabel, list[Tile]] = {}
        self.tiles: list[Tile] = []
        """Games under way come first, led by the one played last."""
        self._cells: dict[Tile, _Cell] = {}
        self.header: Header
        self.broken = styled_label("", "error", wrap=True)
        self.broken.setParent(self._page)
        self.setWidget(self._page)
        self.list_games()
        host.decks.changed.connect(self._arrange)

    def list_games(self) -> None:
        """Show the games that are known so far. When plugins are added, the other tiles stay."""
        catalogue, suite = self._host.catalogue, self._host.settings.get(SUITE)
        known = {tile.game.id: tile for tile in self.tiles}
        focus_is_default = bool(known) and self.focusWidget() is self.focusProxy()
        for old in (*self.sections, self.header) if known else ():
            old.hide()
            old.deleteLater()
        self.sections = {
            styled_label(heading, "section"): [known.get(g.id) or self._new_tile(g) for g in games]
            for heading, games in by_kind(catalogue.games(search=False)).items()
        }
        self._cells = {tile: _Cell(0, 0) for tiles in self.sections.values() for tile in tiles}
        self.tiles = sorted(
            self._cells,
            key=lambda t: (not t.under_way, t.under_way and t.game.id != suite.last_game),
        )
        under_way = [tile.game for tile in self.tiles if tile.under_way]
        self.header = Header(self, under_way, self._host.open_game)
        broken = (
            tr("{game} failed to load: {cause}", game=id, cause=error)
            for id, error in catalogue.broken(search=False)
        )
        self.broken.setText("\n".join(broken))
        for heading in self.sections:
            heading.setParent(self._page)
        for pair in pairwise(
            (*self.header.buttons, self.header.more, *self.header.friends, *self._cells)
        ):
            QWidget.setTabOrder(*pair)
        default = [t for t in self.tiles if t.game.id == suite.default_game and not under_way]
        if self.tiles:
            self.setFocusProxy((default or self.tiles)[0])
        if known:
            self._arrange()
            for widget in (*self.sections, *self.tiles, self.header):
                widget.show()
        if focus_is_default:
            self.setFocus()
            self._reveal(self.focused() or self.tiles[0])

    def leave(self) -> None:
        self._host.decks.changed.disconnect(self._arrange)
        self.pictures.close()

    def focused(self) -> Tile | None:
        """The tile of the focused game, even if the focus is on its button in the header."""
        focus = self.focusWidget()
        resumes = dict(zip(self.header.buttons, self.tiles, strict=False))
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

    def _new_tile(self, game: Game) -> Tile:
        host = self._host
        tile = Tile(game, _standing(game, host.store), self.pictures, host.decks.drawing_worker)
        tile.setParent(self._page)
        tile.clicked.connect(lambda: host.open_game(game.id))
        return tile

    def _card_drawn(self, _: Card | None) -> None:
        if self.pictures.complete:
            self._page.update()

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
        self.ensureVisible(0, tile.geometry().center().y(), 0, tile.height() // 2 + _HEADING + 4)

    def _arrange(self) -> None:
        across, down = self.width() - 2 * _SIDE, self.height() - _TOP - _BOTTOM
        foot = self.broken.heightForWidth(across - 2 * RIM) + 8 if self.broken.text() else 0
        counts = [len(tiles) for tiles in self.sections.values()]
        grid = _best_grid(counts, across, down - foot, tile_height)
        width, pitch, high = grid.width, grid.width + _GAP, grid.tops[-1] + foot
        wide = grid.columns * pitch - _GAP
        left, top = (self.width() - wide) // 2, min(max(down - high, 0) // 3, _HEADING)
        self.header.setGeometry(left + RIM, 10, wide - 2 * RIM, 0)
        for (heading, tiles), cells in zip(self.sections.items(), grid.sections, strict=True):
            for tile, cell in zip(tiles, cells, strict=True):
                x, y = left + cell.column * pitch, top + grid.tops[cell.row]
                tile.setGeometry(x, y, width, tile_height(width))
                self._cells[tile], tile.cards_are_stale = cell, True
            span = min(len(tiles), grid.columns) * pitch - _GAP - 2 * RIM
            heading.setGeometry(tiles[0].x() + RIM, tiles[0].y() - _HEADING + 2, span, _HEADING - 5)
        self.broken.setGeometry(_SIDE + RIM, top + high - foot, across - 2 * RIM, foot)
        self._page.resize(self.width(), max(top + high + _BOTTOM, self.height() - _TOP))
        self.pictures.fit(self._host.decks.deck, card_width(width), self.devicePixelRatioF())
        self._page.update()


def _standing(game: Game, store: Store) -> Standing:
    """A game's standing. An error in one game is reported, and leaves the others playable."""
    try:
        return game.standing(store)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return Standing()


def _best_grid(
    counts: Sequence[int], across: int, down: int, height: Callable[[int], int]
) -> _Grid:
    """The grid of the largest tiles that all fit, or else of small ones that scroll."""
    most = max((across + _GAP) // (_NARROWEST + _GAP), 1)
    for columns in range(1, most + 1):
        widest = min((across + _GAP) // columns - _GAP, _WIDEST)
        narrowest = min((across + _GAP) // (columns + 1) - _GAP, _WIDEST - 1)
        for width in range(widest, max(narrowest, _NARROWEST - 1), -2):
            grid = _grid(counts, columns, width, height(width))
            if grid.tops[-1] <= down:
                return grid
    width = (across + _GAP) // most - _GAP
    return _grid(counts, most, width, height(width))


def _grid(counts: Sequence[int], columns: int, width: int, height: int) -> _Grid:
    """A section starts a row, unless all of it fits beside the one before."""
    sections, place = [], 0
    for count in counts:
        if count > (spare := -place % columns):
            place += spare
        sections.append([_Cell(*divmod(place + n, columns)) for n in range(count)])
        place += count
    headed, tops, y = {cells[0].row for cells in sections}, [], 0
    for row in range(-(-place // columns)):
        y += _HEADING if row in headed else 0
        tops.append(y)
        y += height + _GAP
    used = max((cell.column + 1 for cells in sections for cell in cells), default=1)
    return _Grid(used, width, sections, [*tops, y])
