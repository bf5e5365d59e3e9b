"""The largest words on the table: who has won what, and what is announced."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from cardsuite.poker.ui.scene.commentary import announcement
from cardsuite.poker.ui.scene.results import ResultLine, results_by_pot
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.lettering import PANEL, SKY, SMALLEST_TEXT, font_of
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.drawing import CENTRE, inset, rounded, square
from cardsuite.table.felt import GOLD

PAGE_TIME = 2500
"""Milliseconds for each page of a result that has several."""
_WRAPPED = int(CENTRE) | int(Qt.TextFlag.TextWordWrap) | int(Qt.TextFlag.TextDontClip)
_LARGEST, _ANNOUNCED, _LARGE_ENOUGH = 28, 22, 18


class Banner(NamedTuple):
    """Large words on a dark ground, which is no larger than they need."""

    rect: QRectF
    size: int
    lines: Sequence[tuple[ResultLine, float]]
    """Each with its height."""

    def paint(self, painter: QPainter) -> None:
        rounded(painter, inset(self.rect, 0.5), self.size / 2, PANEL, QPen(GOLD.darker(150), 1))
        painter.setFont(font_of(self.size))
        top = self.rect.center().y() - sum(height for _, height in self.lines) / 2
        left, width = self.rect.left() + self.size * 0.6, self.rect.width() - self.size * 1.2
        for line, height in self.lines:
            painter.setPen(SKY if line.ranking else GOLD)
            painter.drawText(QRectF(left - 1, top, width + 2, height), _WRAPPED, line.text)
            top += height


Page = Sequence[Banner]
"""What is on the table at one time: one banner, or one on either side of the board."""


class Banners:
    """A result that is too long for large letters is told a few pots at a time, over and over."""

    def __init__(self, table: QWidget) -> None:
        self.pages: Sequence[Page] = ()
        self._table = table
        self._laid_out: object = None
        self._place = 0
        self._timer = QTimer(table, interval=PAGE_TIME)
        self._timer.timeout.connect(self.turn_page)

    @property
    def on_show(self) -> Page:
        return self.pages[self._place] if self.pages else ()

    @property
    def pot(self) -> int | None:
        """The last that the page on show tells of."""
        return self.on_show[-1].lines[-1][0].pot if self.pages else None

    def follow(
        self, seating: Seating, scene: Scene, names: Mapping[int, str], *, may_spread: bool
    ) -> None:
        """`may_spread` is whether the room above the board is free once the pots are paid."""
        news, lines = announcement(scene, names), results_by_pot(scene, names)
        may_spread = may_spread and not scene.pot
        if (wanted := (seating, news, lines, may_spread, not scene.board)) == self._laid_out:
            return
        self._laid_out = wanted
        if news:
            size = seating.text_size(_ANNOUNCED)
            self.pages = [[_banner([ResultLine(news)], seating.news, size)]]
        else:
            taken = scene.board or (scene.pot and seating.middle.intersects(seating.pots))
            rooms = [seating.result] if taken else [seating.middle, seating.result]
            self.pages = _in_pages(lines, seating, rooms, may_spread)
        self._place = len(self.pages) - 1
        if self._place > 0 and not scene.pot:
            self._timer.start()
        else:
            self._timer.stop()

    def turn_page(self) -> None:
        self._place = (self._place + 1) % len(self.pages)
        self._table.update()

    def stop(self) -> None:
        self._timer.stop()

    def paint(self, painter: QPainter, area: QRect) -> None:
        """Dots on the lower edge count the pages."""
        for banner in self.on_show:
            if banner.rect.intersects(area):
                banner.paint(painter)
        if self._timer.isActive():
            last = self.on_show[-1]
            for place in range(count := len(self.pages)):
                across = last.rect.center().x() + (place - (count - 1) / 2) * last.size * 0.7
                dot = square(QPointF(across, last.rect.bottom()), last.size * 0.4)
                fill = GOLD if place == self._place else PANEL
                rounded(painter, dot, dot.width() / 2, fill, QPen(GOLD, 1))


def _in_pages(
    lines: Sequence[ResultLine], seating: Seating, rooms: Sequence[QRectF], may_spread: bool
) -> list[Page]:
    """As few as keep the letters large. A pot's halves stay together if they can."""
    largest, enough = seating.text_size(_LARGEST), seating.text_size(_LARGE_ENOUGH)

    def page_of(told: Sequence[ResultLine]) -> Page:
        ways = [[_banner(told, room, largest, enough)] for room in rooms]
        if may_spread and (half := len(told) // 2) and ways[0][0].size < enough:
            for room in rooms:
                parts = (told[:half], seating.ending), (told[half:], room)
                size = min(_banner(*part, largest, enough).size for part in parts)
                ways.append([_banner(*part, size, size) for part in parts])
        return max(ways, key=lambda way: min(way[0].size, enough))

    pages: list[Page] = []
    told: list[ResultLine] = []
    for _, of_a_pot in groupby(lines, key=lambda line: line.pot):
        halves = list(of_a_pot)
        together = page_of(halves)[0].size >= enough
        for more in [halves] if together else [[line] for line in halves]:
            if told and (longer := page_of(told + more))[0].size >= enough:
                pages[-1], told = longer, told + more
            else:
                pages.append(page_of(told := more))
    return pages


def _banner(lines: Sequence[ResultLine], room: QRectF, largest: int, enough: int = 0) -> Banner:
    """Lines stay whole, or break before the hand, unless wrapping allows much larger letters.

    Letters of the size that is `enough` come before either.
    """
    broken = [
        n._replace(text=n.text.replace(f" {n.hand}", f"\n{n.hand}", bool(n.hand))) for n in lines
    ]
    ways = ((lines, False, 1.2), (broken, False, 1.12), (lines, True, 1))
    fitting = [
        ((found.size >= enough, found.size * liking), found)
        for told, wraps, liking in ways
        if (found := _fitted(told, room, largest, wraps))
    ]
    cramped = Banner(room, SMALLEST_TEXT, [(line, room.height() / len(lines)) for line in lines])
    return max(fitting, key=lambda each: each[0])[1] if fitting else cramped


def _fitted(lines: Sequence[ResultLine], room: QRectF, largest: int, wraps: bool) -> Banner | None:
    flags = _WRAPPED if wraps else int(CENTRE)
    for size in range(largest, SMALLEST_TEXT - 1, -1):
        metrics, within = QFontMetricsF(font_of(size)), QRectF(0, 0, room.width() - 1.2 * size, 0)
        needed = [metrics.boundingRect(within, flags, line.text) for line in lines]
        heights, wide = [each.height() for each in needed], max(each.width() for each in needed)
        if sum(heights) + size * 0.25 <= room.height() and wide <= within.width():
            rect = QRectF(0, 0, wide + 1.2 * size, min(sum(heights) + size * 0.7, room.height()))
            rect.moveCenter(room.center())
            return Banner(rect, size, list(zip(lines, heights, strict=True)))
    return None
