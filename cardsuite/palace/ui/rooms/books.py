"""The cashier's books: statistics by game and floor, and the list of players."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.language import figure, tr, trn
from cardsuite.palace.career.career import Career, Record
from cardsuite.palace.career.documents import GAMES
from cardsuite.palace.career.floors import FLOORS
from cardsuite.palace.career.register import Account, Register
from cardsuite.palace.names import dollars, room_names
from cardsuite.palace.ui.widgets import painting as painting
from cardsuite.palace.ui.widgets.controls import Button, Option, group
from cardsuite.palace.ui.widgets.overlay import Overlay, Painted
from cardsuite.palace.ui.widgets.painting import GOLD, IVORY, MUTED
from cardsuite.poker.api import game_name
from cardsuite.table.scaled_scene import LEFT, RIGHT, write

LEFT_EDGE, WIDTH = 635, 780
_COLUMNS = (250, 100, 100, 170, 160)
_ROW = 40
_TO_A_PAGE = 5


class Ledger:
    """A career's statistics, as a table with a choice of floors."""

    def __init__(self, page: Overlay, career: Career) -> None:
        self._career = career
        self._headings = (tr("Game"), tr("Hands"), tr("Won"), tr("Tournaments"), tr("Net"))
        floors = {None: tr("All Floors")} | {n: tr("Floor {number}", number=n) for n in FLOORS}
        width = (WIDTH + 10) / len(floors)
        options = [
            Option(
                page,
                QRectF(LEFT_EDGE - 5 + n * width, 198, width, 56),
                text,
                partial(self._show, floor),
            )
            for n, (floor, text) in enumerate(floors.items())
        ]
        for option in options:
            option.size_of_text = 24
        group(options, 0, None)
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


class PlayerList:
    """A few players from `first`; by default, those around the present one."""

    def __init__(self, page: Overlay, register: Register, first: int | None) -> None:
        self._page, self._current, self._accounts = page, register.current, register.accounts()
        place = self._accounts.index(register.current) if register.current else 0
        self._first = place - place % _TO_A_PAGE if first is None else first

    def set_out(
        self,
        choose: Callable[[Account], None],
        retire: Callable[[Account], None],
        leaf_to: Callable[[int], None],
    ) -> None:
        page, first = self._page, self._first
        for n, account in enumerate(self._accounts[first : first + _TO_A_PAGE]):
            top, name = 206 + n * 99, account.career.face.name
            rect, face = QRectF(LEFT_EDGE - 5, top, 630, 99), partial(_paint_player, account.career)
            button = Button(page, rect, name, partial(choose, account), face=face)
            button.setAccessibleDescription(_standing(account.career))
            button.setCheckable(account is self._current)
            button.setChecked(account is self._current)
            rect = QRectF(LEFT_EDGE + 630, top + 16, 155, 67)
            leave = Button(page, rect, tr("Retire"), partial(retire, account))
            leave.setAccessibleName(tr("Retire {name}", name=name))
        for left, text, to in (
            (LEFT_EDGE - 5, tr("Previous"), first - _TO_A_PAGE),
            (LEFT_EDGE + 605, tr("More"), first + _TO_A_PAGE),
        ):
            if 0 <= to < len(self._accounts):
                Button(page, QRectF(left, 715, 180, 66), text, partial(leaf_to, to))


def _standing(career: Career) -> str:
    money, reputation = career.bankroll + career.chips, career.reputation
    return tr("${money:,} · reputation {count:,}", money=money, count=reputation)


def _paint_player(career: Career, painter: QPainter, body: QRectF) -> None:
    painting.paint_portrait(
        painter, QRectF(body.left() + 12, body.top() + 6, 77, 77), career.face.picture
    )
    words = QRectF(body.left() + 104, body.top() + 8, body.width() - 120, 40)
    write(painter, words, career.face.name, 30, IVORY, LEFT)
    write(painter, words.adjusted(0, 40, 0, 32), _standing(career), 23, MUTED, LEFT, bold=False)
