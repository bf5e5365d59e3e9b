"""The picker: its pages, and moving about them."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from cardsuite.core.games import DAILY, Game, Standing, resolve
from cardsuite.core.language import tr, trn
from cardsuite.core.own_games import TODAYS_DEALS
from cardsuite.shell.picker.buttons import pill
from cardsuite.shell.picker.header import Header
from cardsuite.shell.picker.picture import TileCards
from cardsuite.shell.picker.rows import Grid, Matches, Offer, Section, Today, UnderWay, Variants
from cardsuite.shell.picker.sections import Entry, search, sections
from cardsuite.shell.picker.tile import RIM, Tile
from cardsuite.table.host import SUITE, Host
from cardsuite.table.widgets import styled_label

Key = Qt.Key
_TOP, _SIDE, _WIDEST = 56, 16, 1560


class Picker(QScrollArea):
    """All games, one family, or what a search finds, under a header that does not scroll."""

    def __init__(self, host: Host, start: Callable[[str, str], None]) -> None:
        """`start` opens a game with a choice for its view, such as today's deal."""
        super().__init__()
        self.setObjectName("picker")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewportMargins(0, _TOP, 0, 0)
        self.setAccessibleName(tr("All games"))
        self._host, self._start = host, start
        self.pictures = TileCards(host.decks, self._repaint)
        self.header = Header(self, host.open_game)
        self.header.search.textChanged.connect(self._show_matches)
        self.sections: list[Section] = []
        self.note: QLabel
        """Under the sections: the plugins that failed to load, or that a search found nothing."""
        self._family: Entry | None = None
        self._listed: dict[str, list[Entry]] = {}
        self._standings: dict[str, Standing] = {}
        self.list_games()
        host.decks.changed.connect(self._repaint)

    @property
    def tiles(self) -> list[Tile]:
        """Those of the page on show. Games under way come first, led by the one played last."""
        return [tile for section in self.sections for tile in section.tiles]

    def list_games(self) -> None:
        """Show the games that are known so far. When plugins are added, the focus stays."""
        games = self._host.catalogue.games(search=False)
        self._listed = sections(games)
        for game in games:
            if game.id not in self._standings:
                self._standings[game.id] = self._standing(game)
        if not self._family and not self.header.search.text():
            moved = self.sections and self.focusWidget() is not self.focusProxy()
            self._show_all(self.focused() if moved else None)

    def prepare(self) -> None:
        """Wait a moment for the pictures in view, to spare a first frame without them."""
        for tile in self.tiles:
            if not tile.visibleRegion().isEmpty():
                tile.order_picture()
        self._host.decks.drawing_worker.wait(0.06)

    def leave(self) -> None:
        self._host.decks.changed.disconnect(self._repaint)
        self.pictures.close()

    def focused(self) -> Tile | None:
        """The tile that has the focus, or whose button has; otherwise the first."""
        focus, tiles = self.focusWidget(), self.tiles
        holding = (tile for tile in tiles if focus in (tile, *tile.buttons))
        return next(holding, tiles[0] if tiles else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        field, key = self.header.search, event.key()
        if key == Key.Key_Escape or (key == Key.Key_Backspace and self._family):
            self._go_back()
        elif event.matches(QKeySequence.StandardKey.Find):
            field.setFocus()
            field.selectAll()
        elif field.hasFocus():
            if self.tiles and key in (Key.Key_Return, Key.Key_Enter) and field.text().strip():
                self.tiles[0].click()
            elif self.tiles and key == Key.Key_Down:
                self._focus(self.tiles[0])
        elif wanted := self._neighbour(key):
            self._focus(wanted)
        elif key == Key.Key_Backspace or (event.text().strip() and event.text().isprintable()):
            field.setFocus()
            field.keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
        self._reveal(self.focusWidget() or self.focusProxy())

    def _show_all(self, focused: Tile | None = None) -> None:
        page, suite = self._new_page(), self._host.settings.get(SUITE)
        games = [game for entry in self._entries for game in entry.games]
        standings, shown = self._standings, list[Section]()
        under_way = [game for game in games if standings[game.id].progress is not None]
        under_way.sort(key=lambda g: (g.id != suite.last_game, -standings[g.id].played_at))
        if under_way:
            tiles = [self._tile(page, Entry.of(game), brief=True) for game in under_way]
            shown.append(UnderWay(page, tiles))
        if daily := [game for game in games if game.has_daily_deals]:
            shown.append(self._todays_deals(page, daily))
        for heading, entries in self._listed.items():
            shown.append(Grid(page, heading, [self._tile(page, entry) for entry in entries]))
        broken = (
            tr("{game} failed to load: {cause}", game=id, cause=error)
            for id, error in self._host.catalogue.broken(search=False)
        )
        self._show(page, shown, styled_label("\n".join(broken), "error", wrap=True))
        wanted = focused.game.id if focused else "" if under_way else suite.default_game
        tile = next((t for t in reversed(self.tiles) if t.game.id == wanted), None)
        self._focus_first(tile or next(iter(self.tiles), self.header.search))

    def _show_family(self, family: Entry) -> None:
        page, self._family = self._new_page(), family
        tiles = [self._tile(page, Entry.of(game)) for game in family.games]
        for tile in tiles:
            game = tile.game
            ways = game.ways_to_start(self._host.settings).items()
            tile.buttons = [pill(tile, t, partial(self._start, game.id, way)) for way, t in ways]
            for button in tile.buttons:
                button.setAccessibleDescription(game.name)
        back = Offer("‹ " + tr("All Games"), self._go_back)
        self._show(page, [Variants(page, family.name, tiles, back)], QLabel())
        self._focus_first(tiles[0])

    def _show_matches(self, typed: str) -> None:
        self._family = None
        if not typed.strip():
            self._show_all()
            return
        page, found = self._new_page(), search(self._entries, typed)
        tiles = [self._tile(page, Entry.of(game)) for game in found]
        for best in tiles[:1]:
            best.is_default = True
        heading = trn("{count} game", "{count} games", len(found))
        none = "" if found else tr("No game has that name. Esc shows them all.")
        shown = [Matches(page, heading, tiles)] if found else []
        self._show(page, shown, styled_label(none, "muted", wrap=True))

    def _go_back(self) -> None:
        if self._family:
            focused, self._family = self.tiles[0], None
            self._show_all(focused)
        else:
            self.header.search.clear()

    @property
    def _entries(self) -> list[Entry]:
        return [entry for entries in self._listed.values() for entry in entries]

    def _todays_deals(self, page: QWidget, games: Sequence[Game]) -> Today:
        results, streak = resolve(TODAYS_DEALS)(self._host.store, [game.id for game in games])
        offers = [
            Offer("✓ " * results[game.id].is_win + game.name, partial(self._start, game.id, DAILY))
            for game in games
        ]
        run = trn("{count} day in a row", "{count} days in a row", streak)
        return Today(page, tr("Today’s deals") + f" · {run}" * (streak > 1), offers)

    def _standing(self, game: Game) -> Standing:
        """An error in one game is reported, and leaves the others playable."""
        try:
            return game.standing(self._host.store)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return Standing()

    def _tile(self, page: QWidget, entry: Entry, brief: bool = False) -> Tile:
        standing = self._standings[id := entry.games[0].id]
        do = partial(self._host.open_game, id)
        if entry.is_family:
            count = sum(self._standings[game.id].progress is not None for game in entry.games)
            text = trn("{count} game under way", "{count} games under way", count)
            standing = Standing(text, 0) if count else Standing()
            do = partial(self._show_family, entry)
        return Tile(page, entry, standing, self.pictures, do, brief)

    def _new_page(self) -> QWidget:
        page = QWidget(self)
        page.setObjectName("page")
        return page

    def _show(self, page: QWidget, shown: Sequence[Section], note: QLabel) -> None:
        if old := self.takeWidget():  # Not deleted at once: a button of its own may have asked.
            old.deleteLater()
        self.sections, self.note = list(shown), note
        note.setParent(page)
        self.setWidget(page)
        if self.isVisible():
            self._arrange()
            page.show()

    def _focus_first(self, widget: QWidget) -> None:
        self.setFocusProxy(widget)
        self._focus(widget)

    def _focus(self, widget: QWidget) -> None:
        widget.setFocus()
        self._reveal(widget)

    def _reveal(self, widget: QWidget | None) -> None:
        if widget and (page := self.widget()) and page.isAncestorOf(widget):
            middle = widget.mapTo(page, widget.rect().center()).y()
            self.ensureVisible(0, middle, 0, widget.height() // 2 + 44)

    def _repaint(self) -> None:
        if page := self.widget():
            page.update()

    def _buttons(self) -> list[QAbstractButton]:
        return [b for section in self.sections for b in section.buttons if not b.isHidden()]

    def _neighbour(self, key: int) -> QWidget | None:
        """The button to which an arrow or a paging key leads."""
        order, focus = self._buttons(), self.focusWidget()
        if not order:
            return None
        place = order.index(focus) if isinstance(focus, QAbstractButton) and focus in order else 0
        last = len(order) - 1
        along = {Key.Key_Left: place - 1, Key.Key_Right: place + 1, Key.Key_Home: 0}
        if (to := (along | {Key.Key_End: last}).get(Key(key))) is not None:
            return order[min(max(to, 0), last)]
        page = self.viewport().height()
        down = {Key.Key_Up: -1, Key.Key_Down: 1, Key.Key_PageUp: -page, Key.Key_PageDown: page}
        if not (step := down.get(Key(key))):
            return None
        middles = {each: each.mapTo(self, each.rect().center()) for each in order}
        here: QPoint = middles[order[place]]
        ahead = [each for each in order if (middles[each].y() - here.y()) / step > 4 / abs(step)]

        def distance(button: QAbstractButton) -> tuple[int, int]:
            way = middles[button] - here
            return abs(way.y() - step) // 4, abs(way.x())

        return min(ahead, key=distance, default=order[place])

    def _arrange(self) -> None:
        page, width = self.widget(), min(self.width() - 2 * _SIDE, _WIDEST)
        assert page
        left, y = (self.width() - width) // 2, 0
        self.header.setGeometry(left + RIM, 8, width - 2 * RIM, _TOP - 12)
        for section in self.sections:
            y = section.place(left, y, width)
        foot = self.note.heightForWidth(width - 2 * RIM) + 24 if self.note.text() else 0
        self.note.setGeometry(left + RIM, y, width - 2 * RIM, foot)
        page.resize(self.width(), max(y + foot + RIM, self.height() - _TOP))
        for pair in pairwise((self.header.search, *self.header.friends, *self._buttons())):
            QWidget.setTabOrder(*pair)
