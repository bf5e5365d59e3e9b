"""The cashier's window: the account, its statistics, the players, and registering."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cardsuite.core.language import figure, tr, trn
from cardsuite.palace.career.career import Career, Record
from cardsuite.palace.career.floors import ADVANCE, FLOORS, PRIZES
from cardsuite.palace.career.register import Account
from cardsuite.palace.career.tables import RECORDED_GAMES
from cardsuite.palace.cast.characters import CASHIER
from cardsuite.palace.texts import dollars, floor_name, listed_name, room_names
from cardsuite.palace.ui.rooms.room import Footer, Room, Visit
from cardsuite.palace.ui.widgets.overlay import Button, Option, Overlay, Painted, group
from cardsuite.palace.ui.widgets.painting import (
    GOLD,
    INK,
    IVORY,
    METAL,
    MUTED,
    VELVETS,
    WARNING,
    paint_portrait,
    paint_sign,
)
from cardsuite.palace.ui.widgets.scenery import Scenery
from cardsuite.palace.ui.widgets.speech import Speech
from cardsuite.poker.api import PICTURES
from cardsuite.table.accessibility import announce
from cardsuite.table.drawing import LEFT, RIGHT, blend, inset, write

_PLAYERS_TO_A_PAGE = 5
_LEFT, _WIDTH = 635, 780
_COLUMNS = (250, 100, 100, 170, 160)
_ACROSS, _SIDE = 6, 124
_PAPER = """
QLineEdit { background: #fbf0d4; color: %(ink)s; placeholder-text-color: #7a6845;
    selection-background-color: #7a2430; selection-color: white; font-size: %(size)dpx;
    border: %(edge)dpx solid #9a6a1e; border-radius: %(round)dpx; padding: 0 %(round)dpx; }
QLineEdit:focus { border-color: #ffd97a; }
"""


class Cashier(Room):
    """The cashier's face, and beside it a panel that shows one page at a time."""

    def __init__(self, visit: Visit, *, changing_player: bool) -> None:
        name = room_names()["cashier"]
        super().__init__(visit, "cashier", name)
        Painted(self.overlay, self.spots["sign"], partial(paint_sign, text=name))
        face = self.add_face(self.spots["face"], CASHIER)
        face.actor.look(0.5, 0)
        bubble = QRectF(140, 590, 450, 200)
        self.speech = Speech(self.overlay, bubble, QPointF(360, 592), face, visit.voices)
        self.overlay.panel(QRectF(596, 106, 858, 706), VELVETS[1])
        self.page: Overlay | None = None
        if visit.register.current and not changing_player:
            self._show_account()
        else:
            self._show_players_or_enrolment()

    def announcement(self) -> str:
        assert self.page
        return f"{self.accessibleName()}\n{self.page.spoken_text()}"

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.speech.say("greeting", "glad")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._back()
        else:
            event.ignore()

    def _open(self, page: Overlay, focus: QWidget, back: Callable[[], None] | None = None) -> None:
        """Show a page in place of the last."""
        old, account = self.page, self.visit.register.current
        self.page, self.first, self._back = page, focus, back or self._leave
        Footer(page, account.career if account else None, tr("Back"), self._back)
        page.fit()
        page.show()
        self.first.setFocus()
        if old:
            old.hide()
            old.deleteLater()
            announce(page, page.spoken_text())

    def _leave(self) -> None:
        self.visit.go("hall" if self.visit.register.current else "facade")

    def _tabs(self, page: Overlay, chosen: int) -> QWidget:
        tabs: dict[str, Callable[[], None]] = {}
        if self.visit.register.current:
            tabs = {tr("Account"): self._show_account, tr("Statistics"): self._show_statistics}
        tabs[tr("Players")] = self._show_players
        width = (_WIDTH + 10) / len(tabs)
        buttons = [
            Button(page, QRectF(_LEFT - 5 + n * width, 132, width, 64), text, show)
            for n, (text, show) in enumerate(tabs.items())
        ]
        buttons[chosen].setCheckable(True)
        buttons[chosen].setChecked(True)
        return buttons[chosen]

    def _show_account(self) -> None:
        page, career = Overlay(self), self.visit.career
        tab, total = self._tabs(page, 0), career.total()
        page.portrait(QRectF(_LEFT, 212, 130, 130), career.face.picture)
        page.heading(QRectF(_LEFT + 152, 222, _WIDTH - 152, 66), career.face.name, 46, LEFT)
        rank = tr("The World’s Best") if career.titles else floor_name(career.highest.number)
        page.label(QRectF(_LEFT + 152, 288, _WIDTH - 152, 40), rank, 26, MUTED, LEFT)
        page.rule(_LEFT, 356, _WIDTH)
        entries = {tr("Bankroll"): dollars(career.bankroll)}
        if career.chips:
            entries[tr("On the table")] = dollars(career.chips)
        won = tr("{has} of {needs}", has=total.victories, needs=total.tournaments)
        entries |= {
            tr("Reputation"): figure(career.reputation),
            tr("Hands played"): figure(total.hands),
            tr("Tournaments won"): won if total.tournaments else figure(0),
            tr("Prizes"): tr("{has} of {needs}", has=len(career.prizes), needs=len(PRIZES)),
            tr("Advances taken"): figure(career.advances),
        }
        step = 300 / len(entries)
        for n, (name, value) in enumerate(entries.items()):
            page.entry(QRectF(_LEFT, 368 + n * step, _WIDTH, step), name, value, 30)
        self.refusal = page.label(QRectF(_LEFT, 672, _WIDTH, 38), "", 25, WARNING)
        ask, rect = tr("Take a ${amount:,} Advance", amount=ADVANCE), QRectF(785, 710, 480, 76)
        advance = Button(page, rect, ask, self._take_advance, gold=career.broke)
        self._open(page, advance if career.broke else tab)

    def _take_advance(self) -> None:
        if self.attempt(self.visit.career.advance):
            self.visit.account.save()
            self.visit.host.speaker.play("Cashier")
            self._show_account()
            self.speech.say("advance", "sly")
        else:
            self.speech.say("refusal", "glum")

    def _show_statistics(self) -> None:
        page = Overlay(self)
        tab = self._tabs(page, 1)
        Ledger(page, self.visit.career)
        self._open(page, tab)

    def _show_players(self, start: int | None = None) -> None:
        """A few players from `start`; by default, those around the present one."""
        page, register = Overlay(self), self.visit.register
        tab, accounts = self._tabs(page, -1), register.accounts()
        place = accounts.index(register.current) if register.current else 0
        first = place - place % _PLAYERS_TO_A_PAGE if start is None else start
        for n, account in enumerate(accounts[first : first + _PLAYERS_TO_A_PAGE]):
            self._list_player(page, account, 206 + n * 99)
        for left, text, to in (
            (_LEFT - 5, tr("Previous"), first - _PLAYERS_TO_A_PAGE),
            (_LEFT + 605, tr("More"), first + _PLAYERS_TO_A_PAGE),
        ):
            if 0 <= to < len(accounts):
                Button(page, QRectF(left, 715, 180, 66), text, partial(self._show_players, to))
        rect = QRectF(855, 710, 340, 76)
        new = Button(page, rect, tr("New Player"), self._show_enrolment, gold=True)
        self._open(page, tab if start is None else new)

    def _list_player(self, page: Overlay, account: Account, top: float) -> None:
        career, name = account.career, account.career.face.name
        money, reputation = career.bankroll + career.chips, career.reputation
        standing = tr("${money:,} · reputation {count:,}", money=money, count=reputation)

        def paint(painter: QPainter, body: QRectF) -> None:
            circle = QRectF(body.left() + 12, body.top() + 6, 77, 77)
            paint_portrait(painter, circle, career.face.picture)
            words = QRectF(body.left() + 104, body.top() + 8, body.width() - 120, 40)
            write(painter, words, name, 30, IVORY, LEFT)
            write(painter, words.adjusted(0, 40, 0, 32), standing, 23, MUTED, LEFT, bold=False)

        rect = QRectF(_LEFT - 5, top, 630, 99)
        button = Button(page, rect, name, partial(self._switch_to, account))
        button.face = paint
        button.setAccessibleDescription(standing)
        button.setCheckable(account is self.visit.register.current)
        button.setChecked(button.isCheckable())
        rect = QRectF(_LEFT + 630, top + 16, 155, 67)
        retire = Button(page, rect, tr("Retire"), partial(self._ask_to_retire, account))
        retire.setAccessibleName(tr("Retire {name}", name=name))

    def _show_players_or_enrolment(self) -> None:
        if self.visit.register.accounts():
            self._show_players()
        else:
            self._show_enrolment()

    def _switch_to(self, account: Account) -> None:
        self.visit.register.switch_to(account)
        self._show_account()

    def _ask_to_retire(self, account: Account) -> None:
        def retire() -> None:
            self.visit.register.retire(account)
            self._show_players_or_enrolment()

        page, face = Overlay(self), account.career.face
        page.portrait(QRectF(925, 170, 200, 200), face.picture)
        page.heading(QRectF(_LEFT, 390, _WIDTH, 110), tr("Retire {name}?", name=face.name))
        warning = tr("This career, with its money and its prizes, will be gone for good.")
        page.label(QRectF(_LEFT + 60, 510, _WIDTH - 120, 100), warning, 29, IVORY)
        keep = Button(page, QRectF(685, 690, 330, 76), tr("Keep"), self._show_players, gold=True)
        Button(page, QRectF(1035, 690, 330, 76), tr("Retire"), retire)
        self._open(page, keep, self._show_players)

    def _show_enrolment(self) -> None:
        form = Enrolment(self, self._enrol)
        self.refusal = form.refusal
        self._open(form, form.name, self._show_players if self.visit.register.accounts() else None)

    def _enrol(self, name: str, picture: str) -> None:
        if self.attempt(partial(self.visit.register.enrol, name, picture, self.visit.seed)):
            self.visit.host.speaker.play("Cashier")
            self._show_welcome()
            self.speech.say("registered", "glad")
        else:
            self.first.setFocus()

    def _show_welcome(self) -> None:
        page, career = Overlay(self), self.visit.career
        page.portrait(QRectF(940, 144, 170, 170), career.face.picture)
        welcome = tr("Welcome, {name}!", name=career.face.name)
        page.heading(QRectF(_LEFT, 322, _WIDTH, 70), welcome)
        advice = (
            tr("Here is ${amount:,} to start you off.", amount=career.bankroll),
            tr("Tournaments earn reputation, and reputation takes you upstairs."),
            tr("At the top, the World’s Best is waiting."),
        )
        for n, line in enumerate(advice):
            page.label(QRectF(_LEFT + 40, 410 + n * 92, _WIDTH - 80, 88), line, 30, IVORY)
        rect = QRectF(835, 710, 380, 76)
        self._open(page, Button(page, rect, tr("To the Saloon"), self._leave, gold=True))


class Ledger:
    """A career's statistics, as a table with a choice of floors."""

    def __init__(self, page: Overlay, career: Career) -> None:
        self._page, self._career = page, career
        self._headings = (tr("Game"), tr("Hands"), tr("Won"), tr("Tournaments"), tr("Net"))
        floors = [tr("All Floors"), *(tr("Floor {number}", number=n) for n in FLOORS)]
        width = (_WIDTH + 10) / len(floors)
        options = [
            Option(page, QRectF(_LEFT - 5 + n * width, 198, width, 56), text)
            for n, text in enumerate(floors)
        ]
        for option in options:
            option.size_of_text = 24
        group(options, 0, lambda floor: self._show(floor or None))
        self._lines: list[QWidget] = []
        self._show(None)

    def _show(self, floor: int | None) -> None:
        page, rows = self._page, self._figures(floor)
        for line in self._lines:
            page.remove(line)
        if rows:
            self._lines = [self._add_line(n, rows) for n in range(len(rows))]
        else:
            nothing = tr("Nothing played yet.")
            self._lines = [page.label(QRectF(_LEFT, 262, _WIDTH, 440), nothing, 29, MUTED)]
        for line in self._lines:
            line.show()

    def _figures(self, floor: int | None) -> list[Sequence[str]]:
        """The headings, a row for each game that was played, and the total; or else nothing."""
        career = self._career
        records = {game: career.total(floor, game) for game in RECORDED_GAMES}
        rows = [_cells(listed_name(game), each) for game, each in records.items() if any(each)]
        total = career.total(floor)
        if career.spins and floor in (None, 1):
            spins = trn("Slots, {count} spin", "Slots, {count:,} spins", career.spins)
            rows.append((spins, "", "", "", dollars(career.slots_net)))
            total = total.plus(Record(net=career.slots_net))
        return [self._headings, *rows, _cells(tr("Total"), total)] if rows else []

    def _add_line(self, number: int, rows: Sequence[Sequence[str]]) -> QWidget:
        row, last, height = rows[number], number == len(rows) - 1, min(40, 530 / len(rows))
        ink, size = GOLD if last else IVORY if number else MUTED, 24 if number else 22

        def paint(painter: QPainter, rect: QRectF) -> None:
            if number % 2 or last:
                painter.fillRect(rect, QColor(255, 225, 160, 44 if last else 16))
            left = rect.left()
            for n, (cell, width) in enumerate(zip(row, _COLUMNS, strict=True)):
                box = QRectF(left + 8, rect.center().y() - 14, width - 16, 28)
                write(painter, box, cell, size, ink, RIGHT if n else LEFT, bold=last)
                left += width

        named = zip(self._headings, row, strict=True)
        spoken = ", ".join(f"{name}: {cell}" for name, cell in named if cell and number)
        return Painted(
            self._page, QRectF(_LEFT, 258 + number * height, _WIDTH, height), paint, spoken
        )


def _cells(name: str, record: Record) -> Sequence[str]:
    won = tr("won {won:,} of {count:,}", won=record.victories, count=record.tournaments)
    tournaments = won if record.tournaments else "–"
    return name, figure(record.hands), figure(record.pots), tournaments, dollars(record.net)


class Enrolment(Overlay):
    """The form for a new player's name and picture."""

    def __init__(self, room: Scenery, enrol: Callable[[str, str], None]) -> None:
        super().__init__(room)
        self._enrol = enrol
        self._picture = PICTURES[0]
        self.heading(QRectF(_LEFT, 132, _WIDTH, 62), tr("Sign the Register"))
        self.name = QLineEdit(placeholderText=tr("Your name"))
        self.name.setAccessibleName(tr("Your name"))
        self.name.returnPressed.connect(self._sign)
        self.place(self.name, QRectF(_LEFT + 110, 206, _WIDTH - 220, 68))
        self.resized.connect(self._scale_style)
        options = []
        for n, picture in enumerate(PICTURES):
            row, place = divmod(n, _ACROSS)
            left = _LEFT + 18 + (place + 0.5 if row == 2 else place) * _SIDE
            rect = QRectF(left, 292 + row * _SIDE, _SIDE, _SIDE)
            options.append(Option(self, rect, tr("Picture {number}", number=n + 1)))
            options[-1].face = partial(self._paint, picture)
        group(options, 0, self._choose, self._sign)
        self.refusal = self.label(QRectF(_LEFT, 670, _WIDTH, 40), "", 26, WARNING)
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
        paint_portrait(painter, inset(body, 2 if chosen else 9), picture)
