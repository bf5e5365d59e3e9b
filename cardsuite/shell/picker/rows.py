"""The parts of a page of the picker, each under its heading, and how they are laid out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QAbstractButton, QMenu, QPushButton, QWidget

from cardsuite.core.language import tr
from cardsuite.shell.picker.buttons import pill
from cardsuite.shell.picker.tile import RIM, Shape, Tile
from cardsuite.table.widgets import literal, styled_label

_HEADING = 34
_GAP = 6
_MOST_ACROSS = 6


class Offer(NamedTuple):
    """The text of a button or of a menu's entry, and what it does."""

    text: str
    do: Callable[[], object]


class Section:
    """A heading, and what stands under it. Its widgets are children of the page."""

    def __init__(self, page: QWidget, heading: str, tiles: Sequence[Tile] = ()) -> None:
        self.heading, self.tiles = styled_label(heading, "section"), tiles
        self.heading.setParent(page)

    @property
    def buttons(self) -> list[QAbstractButton]:
        """In the order in which they are read, with any that have no room."""
        return [each for tile in self.tiles for each in (tile, *tile.buttons)]

    def place(self, x: int, y: int, width: int) -> int:
        """Lay the section out, and give the height at which the next begins."""
        self.heading.setGeometry(x + RIM, y + _GAP, width - 2 * RIM, _HEADING - _GAP)
        return y + _HEADING

    def _place_row(self, tiles: Sequence[Tile], shape: Shape, x: int, y: int) -> int:
        height = max(tile.take_shape(shape) for tile in tiles)
        for column, tile in enumerate(tiles):
            tile.place(x + column * shape.width, y, height)
        return y + height


class Grid(Section):
    """Tiles in rows of even length that fill the width. One or two lie on their side."""

    def place(self, x: int, y: int, width: int) -> int:
        y = super().place(x, y, width)
        shape = self._shape(width)
        across = width // shape.width
        for start in range(0, len(self.tiles), across):
            y = self._place_row(self.tiles[start : start + across], shape, x, y)
        return y + _GAP

    def _shape(self, width: int) -> Shape:
        most = _most_across(width)
        usual = _upright(width // most)
        if len(self.tiles) <= most // 2 or len(self.tiles) <= 2:
            return Shape(width // max(len(self.tiles), 2), usual.picture, usual.text, beside=True)
        rows = -(-len(self.tiles) // most)
        return usual._replace(width=width // -(-len(self.tiles) // rows))


class Matches(Grid):
    """What a search found. Its tiles keep their size as their number changes."""

    def _shape(self, width: int) -> Shape:
        return _upright(width // _most_across(width))


class Variants(Grid):
    """The games of one family, under the way back. Its tiles are large, for their buttons."""

    def __init__(self, page: QWidget, heading: str, tiles: Sequence[Tile], back: Offer) -> None:
        super().__init__(page, heading, tiles)
        self.heading.setObjectName("title")
        self.back = pill(page, *back)

    @property
    def buttons(self) -> list[QAbstractButton]:
        return [self.back, *super().buttons]

    def place(self, x: int, y: int, width: int) -> int:
        bottom = super().place(x, y + 2 * _GAP, width)
        left = _put(self.back, x + RIM, y + _GAP) + _GAP
        self.heading.setGeometry(left, y + _GAP, x + width - left, _HEADING)
        return bottom

    def _shape(self, width: int) -> Shape:
        buttons = (sum(b.sizeHint().width() + _GAP for b in tile.buttons) for tile in self.tiles)
        across = min(max(width // max(max(buttons) + 32, 280), 1), 3)
        shape = _upright(width // across)
        if across == 1 or len(self.tiles) <= 3:
            return Shape(width, round(width * 0.17), min(max(width // 70, 12), 20), beside=True)
        return shape._replace(picture=round(shape.width * 0.46))


class _OneRow(Section):
    """One row of buttons. Those for which there is no room are in the menu of its last."""

    def __init__(self, page: QWidget, heading: str, offers: Sequence[Offer]) -> None:
        super().__init__(page, heading)
        self.more = pill(page, tr("More…"), self._open_menu)
        self._offers, self._shown = offers, 0

    def _show_only(self, buttons: Sequence[QAbstractButton], count: int) -> None:
        self._shown = count
        for place, button in enumerate(buttons):
            button.setVisible(place < count)
        self.more.setVisible(count < len(self._offers))

    def _open_menu(self) -> None:
        menu = QMenu(self.more)
        menu.aboutToHide.connect(lambda: menu.deleteLater())
        for text, do in self._offers[self._shown :]:
            menu.addAction(literal(text)).triggered.connect(lambda _=False, do=do: do())
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))


class UnderWay(_OneRow):
    """The games that wait to be resumed."""

    def __init__(self, page: QWidget, tiles: Sequence[Tile]) -> None:
        offers = [
            Offer(f"{t.entry.name}\t{t.standing.text}", partial(Tile.click, t)) for t in tiles
        ]
        super().__init__(page, tr("Under way"), offers)
        self.tiles = tiles

    @property
    def buttons(self) -> list[QAbstractButton]:
        return [*self.tiles, self.more]

    def place(self, x: int, y: int, width: int) -> int:
        y = super().place(x, y, width)
        across, more = min(max(width // 280, 1), 4), self.more.sizeHint()
        if len(self.tiles) > across:
            width -= more.width() + 2 * RIM
            across = min(max(width // 250, 1), across)
        self._show_only(self.tiles, across)
        shape = Shape(width // across, min(max(width // across // 4, 58), 90), 12, beside=True)
        bottom = self._place_row(self.tiles[:across], shape, x, y)
        _put(self.more, x + width + RIM, (y + bottom - _HEADING) // 2)
        return bottom + _GAP


class Today(_OneRow):
    """Today's deals, in one line with their heading."""

    def __init__(self, page: QWidget, heading: str, offers: Sequence[Offer]) -> None:
        super().__init__(page, heading, offers)
        self._page = page
        self.pills: list[QPushButton] = []
        """Made as there is room for them."""

    @property
    def buttons(self) -> list[QAbstractButton]:
        return [*self.pills, self.more]

    def place(self, x: int, y: int, width: int) -> int:
        y += _GAP
        end = x + width - RIM - self.more.sizeHint().width()
        x, count = _put(self.heading, x + RIM, y) + _GAP, 0
        for offer in self._offers[:_MOST_ACROSS]:
            if count == len(self.pills):
                self.pills.append(pill(self._page, *offer))
                self.pills[-1].setAccessibleDescription(self.heading.text())
            if (after := _put(self.pills[count], x, y)) > end:
                break
            x, count = after, count + 1
        self._show_only(self.pills, count)
        _put(self.more, x, y)
        return y + _HEADING + _GAP


def _most_across(width: int) -> int:
    return min(max(width // 160, 1), _MOST_ACROSS)


def _upright(width: int) -> Shape:
    return Shape(width, round(width * 0.55), min(max(round(width / 19), 12), 15))


def _put(widget: QWidget, x: int, y: int) -> int:
    """Put a widget in a heading's line, and give the place of the next."""
    size = widget.sizeHint()
    widget.setGeometry(x, y + (_HEADING - size.height()) // 2, size.width(), size.height())
    return x + size.width() + _GAP
