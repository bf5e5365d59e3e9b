"""The game picker."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from cardsuite.core.folders import RESOURCES
from cardsuite.decks.pictures import CardPictures
from cardsuite.shell.tile import Tile, card_width, tile_height
from cardsuite.table.host import SUITE, Host
from cardsuite.table.labels import styled_label

_NARROWEST = 262
_GAP = 10


class Picker(QScrollArea):
    """Tiles as large as the window allows, with the games that are under way first."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setObjectName("picker")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._host = host
        self._page = QWidget()
        self._page.setObjectName("page")
        self._columns = 1
        self.pictures = CardPictures(host.shelf.background, lambda _: self._page.update())
        suite = host.settings.get(SUITE)
        games = host.catalogue.games()
        self.tiles = [Tile(game, game.standing(host.store), self.pictures) for game in games]
        self.tiles.sort(
            key=lambda t: (not t.under_way, t.under_way and t.game.id != suite.last_game)
        )
        for tile in self.tiles:
            tile.setParent(self._page)
            tile.clicked.connect(lambda _=False, id=tile.game.id: host.open_game(id))
        self._header = self._make_header()
        broken = "\n".join(f"{id} failed to load: {error}" for id, error in host.catalogue.broken())
        self.broken = styled_label(broken, "error", wrap=True)
        self.broken.setParent(self._page)
        self.setWidget(self._page)
        if self.tiles:
            resume = self.tiles[0].under_way
            usual = [t for t in self.tiles if t.game.id == suite.default_game and not resume]
            self.setFocusProxy((usual or self.tiles)[0])
        host.shelf.changed.connect(self._arrange)

    def leave(self) -> None:
        self._host.shelf.changed.disconnect(self._arrange)
        self.pictures.close()

    def focused(self) -> Tile | None:
        focus = self.focusWidget()
        return focus if isinstance(focus, Tile) else next(iter(self.tiles), None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self._columns,
            Qt.Key.Key_Down: self._columns,
        }
        tile, step = self.focused(), steps.get(Qt.Key(event.key()))
        if not tile or not step:
            super().keyPressEvent(event)
            return
        place = min(self.tiles.index(tile) + step, len(self.tiles) - 1)
        if place >= 0:
            self.tiles[place].setFocus()
            self.ensureWidgetVisible(self.tiles[place], 0, 12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
        if tile := self.focused():
            self.ensureWidgetVisible(tile, 0, 12)

    def _make_header(self) -> QWidget:
        header, logo = QWidget(self._page), QLabel()
        emblem = QIcon(str(RESOURCES / "icon.svg"))
        logo.setPixmap(emblem.pixmap(QSize(54, 54), self.devicePixelRatioF()))
        waiting = sum(tile.under_way for tile in self.tiles)
        greeting = {0: "Choose a game.", 1: "One game is waiting for you, just as you left it."}
        several = f"{waiting} games are waiting for you, just as you left them."
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(styled_label("Cardsuite", "title"))
        words.addWidget(styled_label(greeting.get(waiting, several), "muted"))
        row = QHBoxLayout(header)
        row.setContentsMargins(5, 0, 0, 12)
        row.setSpacing(12)
        row.addWidget(logo)
        row.addLayout(words, 1)
        return header

    def _arrange(self) -> None:
        across, down = self.width() - 36, self.height() - 28
        head = self._header.sizeHint().height()
        foot = self.broken.heightForWidth(across) + 8 if self.broken.text() else 0
        count = max(len(self.tiles), 1)
        columns, width = _grid(count, across, down - head - foot)
        height, rows = tile_height(width), math.ceil(count / columns)
        wide, high = columns * (width + _GAP) - _GAP, head + rows * (height + _GAP) - _GAP + foot
        left, top = (self.width() - wide) // 2, 14 + max(down - high, 0) * 2 // 5
        self._header.setGeometry(left, top, wide, head)
        for place, tile in enumerate(self.tiles):
            row, column = divmod(place, columns)
            short = max(columns * (row + 1) - count, 0) * (width + _GAP) // 2
            x, y = left + short + column * (width + _GAP), top + head + row * (height + _GAP)
            tile.setGeometry(x, y, width, height)
        self.broken.setGeometry(left + 5, top + high - foot, wide - 10, foot)
        self._columns = columns
        self._page.resize(self.width(), max(top + high + 14, self.height()))
        self.pictures.fit(self._host.shelf.deck, card_width(width), self.devicePixelRatioF())
        self._page.update()


def _grid(count: int, across: int, down: int) -> tuple[int, int]:
    """The columns and the tile width: the largest tiles that all fit, or else small ones."""
    for width in range(760, _NARROWEST, -4):
        columns = min((across + _GAP) // (width + _GAP), count)
        if columns and math.ceil(count / columns) * (tile_height(width) + _GAP) - _GAP <= down:
            return math.ceil(count / math.ceil(count / columns)), width
    columns = max((across + _GAP) // (_NARROWEST + _GAP), 1)
    return columns, (across + _GAP) // columns - _GAP
