"""The cashier's books: statistics by game and floor, and the register that a newcomer signs."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLineEdit

from cardsuite.core.language import figure, tr, trn
from cardsuite.palace.career.career import Career, Record
from cardsuite.palace.career.floors import FLOORS
from cardsuite.palace.career.tables import GAMES
from cardsuite.palace.names import dollars, room_names
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.controls import Button, Option, group
from cardsuite.palace.ui.widgets.overlay import Overlay, Painted
from cardsuite.palace.ui.widgets.painting import GOLD, INK, IVORY, METAL, MUTED, WARNING
from cardsuite.palace.ui.widgets.scenery import Scenery
from cardsuite.poker.api import PICTURES, game_name
from cardsuite.table.scaled_scene import LEFT, RIGHT, blend, inset, write

LEFT_EDGE, WIDTH = 635, 780
_COLUMNS = (250, 100, 100, 170, 160)
_ROW = 40
_ACROSS, _SIDE = 6, 124
_PAPER = """
QLineEdit { background: #fbf0d4; color: %(ink)s; placeholder-text-color: #7a6845;
    selection-background-color: #7a2430; selection-color: white; font-size: %(size)dpx;
    border: %(edge)dpx solid #9a6a1e; border-radius: %(round)dpx; padding: 0 %(round)dpx; }
QLineEdit:focus { border-color: #ffd97a; }
"""


class Ledger:
    """A career's statistics, as a table with a choice of floors."""

    def __init__(self, page: Overlay, career: Career) -> None:
        self._career = career
        self._headings = (tr("Game"), tr("Hands"), tr("Won"), tr("Tournaments"), tr("Net"))
        floors = [tr("All Floors"), *(tr("Floor {number}", number=n) for n in FLOORS)]
        width = (WIDTH + 10) / len(floors)
        options = [
            Option(page, QRectF(LEFT_EDGE - 5 + n * width, 198, width, 56), text)
            for n, text in enumerate(floors)
        ]
        for option in options:
            option.size_of_text = 24
        group(options, 0, lambda floor: self._show(floor or None))
        self.rows = self._figures(None)
        self._lines = [
            Painted(page, QRectF(LEFT_EDGE, 262 + n * _ROW, WIDTH, _ROW), partial(self._paint, n))
            for n in range(len(self.rows))
        ]
        self._show(None)

    def _show(self, floor: int | None) -> None:
        self.rows = self._figures(floor)
        for line, row in zip(self._lines[1:], self.rows[1:], strict=True):
            named = zip(self._headings, row, strict=True)
            line.setAccessibleName(", ".join(f"{name}: {cell}" for name, cell in named if cell))
            line.update()

    def _figures(self, floor: int | None) -> list[Sequence[str]]:
        career, rooms = self._career, room_names()
        games = {game: game_name(game) for game in GAMES} | {"final": rooms["final"]}
        spins, slots_net = (career.spins, career.slots_net) if floor in (None, 1) else (0, 0)
        played = trn("Slots, {count} spin", "Slots, {count:,} spins", spins)
        return [
            self._headings,
            *(_cells(name, career.total(floor, game)) for game, name in games.items()),
            (played, "", "", "", dollars(slots_net) if spins else "–"),
            _cells(tr("Total"), career.total(floor).plus(Record(net=slots_net))),
        ]

    def _paint(self, number: int, painter: QPainter, rect: QRectF) -> None:
        last = number == len(self.rows) - 1
        if number % 2 or last:
            painter.fillRect(rect, QColor(255, 225, 160, 44 if last else 16))
        ink, left = GOLD if last else IVORY if number else MUTED, rect.left()
        for n, (cell, width) in enumerate(zip(self.rows[number], _COLUMNS, strict=True)):
            box, size = QRectF(left + 8, rect.top() + 4, width - 16, _ROW - 8), 24 if number else 22
            write(painter, box, cell, size, ink, RIGHT if n else LEFT, bold=last)
            left += width


def _cells(name: str, record: Record) -> Sequence[str]:
    if record == Record():
        return name, "–", "–", "–", "–"
    won = tr("won {won:,} of {count:,}", won=record.victories, count=record.tournaments)
    tournaments = won if record.tournaments else "–"
    return name, figure(record.hands), figure(record.pots), tournaments, dollars(record.net)


class Enrolment(Overlay):
    """The form for a new player's name and picture."""

    def __init__(self, room: Scenery, enrol: Callable[[str, str], None]) -> None:
        super().__init__(room)
        self._enrol = enrol
        self._picture = PICTURES[0]
        self.heading(QRectF(LEFT_EDGE, 132, WIDTH, 62), tr("Sign the Register"))
        self.name = QLineEdit(placeholderText=tr("Your name"))
        self.name.setAccessibleName(tr("Your name"))
        self.name.returnPressed.connect(self._sign)
        self.place(self.name, QRectF(LEFT_EDGE + 110, 206, WIDTH - 220, 68))
        self.resized.connect(self._scale_style)
        options = []
        for n, picture in enumerate(PICTURES):
            row, place = divmod(n, _ACROSS)
            left = LEFT_EDGE + 18 + (place + 0.5 if row == 2 else place) * _SIDE
            rect = QRectF(left, 292 + row * _SIDE, _SIDE, _SIDE)
            options.append(Option(self, rect, tr("Picture {number}", number=n + 1)))
            options[-1].face = partial(self._paint, picture)
        group(options, 0, self._choose, self._sign)
        self.refusal = self.label(QRectF(LEFT_EDGE, 670, WIDTH, 40), "", 26, WARNING)
        self.name.textEdited.connect(lambda: self.refusal.setText(""))
        Button(self, QRectF(855, 710, 340, 76), tr("Register"), self._sign, gold=True)

    def _scale_style(self) -> None:
        scale = self.scenery.scale
        sizes = {"size": 32 * scale, "edge": max(4 * scale, 2), "round": 12 * scale}
        self.name.setStyleSheet(_PAPER % {"ink": INK, **sizes})

    def _choose(self, number: int) -> None:
        self._picture = PICTURES[number]

    def _sign(self) -> None:
        self._enrol(self.name.text(), self._picture)

    def _paint(self, picture: str, painter: QPainter, body: QRectF) -> None:
        if chosen := picture == self._picture:
            painter.setBrush(blend(body, *METAL[:3]))
            painter.drawRoundedRect(body, 12, 12)
        painting.paint_portrait(painter, inset(body, 2 if chosen else 9), picture)
