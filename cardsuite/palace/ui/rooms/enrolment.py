"""The page of the cashier's book that a newcomer signs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit

from cardsuite.core.language import tr
from cardsuite.palace.ui.rooms.books import LEFT_EDGE, WIDTH
from cardsuite.palace.ui.widgets import painting as painting
from cardsuite.palace.ui.widgets.controls import Button, Option, group, heading
from cardsuite.palace.ui.widgets.overlay import Overlay
from cardsuite.palace.ui.widgets.painting import INK, METAL, WARNING
from cardsuite.poker.api import PICTURES
from cardsuite.table.scaled_scene import blend, inset

_ACROSS, _SIDE = 6, 124
_PAPER = """
QLineEdit { background: #fbf0d4; color: %(ink)s; placeholder-text-color: #7a6845;
    selection-background-color: #7a2430; selection-color: white; font-size: %(size)dpx;
    border: %(edge)dpx solid #9a6a1e; border-radius: %(round)dpx; padding: 0 %(round)dpx; }
QLineEdit:focus { border-color: #ffd97a; }
"""


class Enrolment:
    """The form for a new player's name and picture."""

    def __init__(self, page: Overlay, enrol: Callable[[str, str], None]) -> None:
        self._page, self._enrol = page, enrol
        self._picture = PICTURES[0]
        heading(page, QRectF(LEFT_EDGE, 132, WIDTH, 62), tr("Sign the Register"))
        self.name = QLineEdit(placeholderText=tr("Your name"))
        self.name.setAccessibleName(tr("Your name"))
        self.name.returnPressed.connect(self._sign)
        page.place(self.name, QRectF(LEFT_EDGE + 110, 206, WIDTH - 220, 68))
        page.on_resize.append(self._fit)
        options = []
        for n, picture in enumerate(PICTURES):
            row, place = divmod(n, _ACROSS)
            left = LEFT_EDGE + 18 + (place + (row == 2) / 2) * _SIDE
            rect = QRectF(left, 292 + row * _SIDE, _SIDE, _SIDE)
            name, choose = tr("Picture {number}", number=n + 1), partial(self._choose, picture)
            options.append(Option(page, rect, name, choose, partial(self._paint, picture)))
        group(options, 0, self._sign)
        self.refusal = page.label(QRectF(LEFT_EDGE, 670, WIDTH, 40), "", 26, WARNING)
        self.name.textEdited.connect(lambda: self.refusal.setText(""))
        Button(page, QRectF(855, 710, 340, 76), tr("Register"), self._sign, gold=True)

    def _fit(self) -> None:
        scale = self._page.scenery.scale
        sizes = {"size": 32 * scale, "edge": max(4 * scale, 2), "round": 12 * scale}
        self.name.setStyleSheet(_PAPER % {"ink": INK, **sizes})

    def _choose(self, picture: str) -> None:
        self._picture = picture

    def _sign(self) -> None:
        self._enrol(self.name.text(), self._picture)

    def _paint(self, picture: str, painter: QPainter, body: QRectF) -> None:
        if chosen := picture == self._picture:
            painter.setBrush(blend(body, *METAL[:3]))
            painter.drawRoundedRect(body, 12, 12)
        painting.paint_portrait(painter, inset(body, 2 if chosen else 9), picture)
