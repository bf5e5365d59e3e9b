"""The cashier's window: the account, its statistics, the players, and registering."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import figure, tr
from cardsuite.palace.career.floors import ADVANCE
from cardsuite.palace.career.prizes import PRIZES
from cardsuite.palace.career.register import Account
from cardsuite.palace.cast.characters import CASHIER
from cardsuite.palace.names import dollars, floor_name, room_names
from cardsuite.palace.ui.rooms.books import LEFT_EDGE, WIDTH, Ledger, PlayerList
from cardsuite.palace.ui.rooms.enrolment import Enrolment
from cardsuite.palace.ui.rooms.room import Footer, Room, Visit
from cardsuite.palace.ui.widgets.controls import (
    AnimatedFace,
    Button,
    entry,
    heading,
    panel,
    portrait,
    rule,
)
from cardsuite.palace.ui.widgets.overlay import Overlay, Painted
from cardsuite.palace.ui.widgets.painting import IVORY, MUTED, VELVETS, WARNING
from cardsuite.palace.ui.widgets.scenery import paint_sign
from cardsuite.palace.ui.widgets.speech import Speech
from cardsuite.table.accessibility import announce
from cardsuite.table.scaled_scene import LEFT

_PageBuilder = Callable[[Overlay], QWidget]
"""Sets out a page of the panel, and returns what is to have the focus."""


class Cashier(Room):
    """The cashier's face, and beside it a panel that shows one page at a time."""

    def __init__(self, visit: Visit, *, changing_player: bool) -> None:
        name = room_names()["cashier"]
        super().__init__(visit, "cashier", name)
        spots = self.plan.spots
        Painted(self.overlay, spots["sign"], partial(paint_sign, text=name))
        face = AnimatedFace(self.overlay, spots["face"], CASHIER, visit.animates)
        face.actor.look(0.5, 0)
        bubble = QRectF(140, 590, 450, 200)
        self.speech = Speech(self.overlay, bubble, QPointF(360, 592), face, visit.voices)
        panel(self.overlay, QRectF(596, 106, 858, 706), VELVETS[1])
        self.page: Overlay | None = None
        self._back: Callable[[], object] = self._leave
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

    def _show_page(self, fill: _PageBuilder, back: Callable[[], object] | None = None) -> None:
        old, page, account = self.page, Overlay(self), self.visit.register.current
        self.page, self._back = page, back or self._leave
        self.first = fill(page)
        Footer(page, account.career if account else None, tr("Back"), self._back)
        page.fit()
        page.show()
        self.first.setFocus()
        if old:
            self.removeEventFilter(old)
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
        width = (WIDTH + 10) / len(tabs)
        buttons = [
            Button(page, QRectF(LEFT_EDGE - 5 + n * width, 132, width, 64), text, show)
            for n, (text, show) in enumerate(tabs.items())
        ]
        buttons[chosen].setCheckable(True)
        buttons[chosen].setChecked(True)
        return buttons[chosen]

    def _show_account(self) -> None:
        self._show_page(self._fill_account)

    def _fill_account(self, page: Overlay) -> QWidget:
        career, tab = self.visit.career, self._tabs(page, 0)
        total = career.total()
        portrait(page, QRectF(LEFT_EDGE, 212, 130, 130), career.face.picture)
        heading(page, QRectF(LEFT_EDGE + 152, 222, WIDTH - 152, 66), career.face.name, 46, LEFT)
        rank = tr("The World’s Best") if career.titles else floor_name(career.highest.number)
        page.label(QRectF(LEFT_EDGE + 152, 288, WIDTH - 152, 40), rank, 26, MUTED, LEFT)
        rule(page, LEFT_EDGE, 356, WIDTH)
        entries = {tr("Bankroll"): dollars(career.bankroll)}
        if career.chips:
            entries[tr("On the table")] = dollars(career.chips)
        won = tr("{has} of {needs}", has=total.victories, needs=total.tournaments)
        entries |= {
            tr("Reputation"): figure(career.reputation),
            tr("Hands played"): figure(total.hands),
            tr("Tournaments won"): won,
            tr("Prizes"): tr("{has} of {needs}", has=len(career.prizes), needs=len(PRIZES)),
            tr("Advances taken"): figure(career.advances),
        }
        step = 300 / len(entries)
        for n, (name, value) in enumerate(entries.items()):
            entry(page, QRectF(LEFT_EDGE, 368 + n * step, WIDTH, step), name, value, 30)
        self.refusal = page.label(QRectF(LEFT_EDGE, 672, WIDTH, 38), "", 25, WARNING)
        ask, rect = tr("Take a ${amount:,} Advance", amount=ADVANCE), QRectF(785, 710, 480, 76)
        advance = Button(page, rect, ask, self._take_advance, gold=career.broke)
        return advance if career.broke else tab

    def _take_advance(self) -> None:
        if self.attempt(self.visit.career.advance, self.refusal):
            self.visit.account.save()
            self.visit.host.speaker.play("Cashier")
            self._show_account()
            self.speech.say("advance", "sly")
        else:
            self.speech.say("refusal", "glum")

    def _show_statistics(self) -> None:
        def fill(page: Overlay) -> QWidget:
            tab = self._tabs(page, 1)
            self._ledger = Ledger(page, self.visit.career)
            return tab

        self._show_page(fill)

    def _show_players(self, first: int | None = None) -> None:
        def fill(page: Overlay) -> QWidget:
            tab = self._tabs(page, -1)
            listed = PlayerList(page, self.visit.register, first)
            listed.set_out(self._switch_to, self._ask_to_retire, self._show_players)
            new = Button(
                page, QRectF(855, 710, 340, 76), tr("New Player"), self._show_enrolment, gold=True
            )
            return tab if first is None else new

        self._show_page(fill)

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

        def fill(page: Overlay) -> QWidget:
            face = account.career.face
            portrait(page, QRectF(925, 170, 200, 200), face.picture)
            heading(page, QRectF(LEFT_EDGE, 390, WIDTH, 110), tr("Retire {name}?", name=face.name))
            warning = tr("This career, with its money and its prizes, will be gone for good.")
            page.label(QRectF(LEFT_EDGE + 60, 510, WIDTH - 120, 100), warning, 29, IVORY)
            keep = Button(
                page, QRectF(685, 690, 330, 76), tr("Keep"), self._show_players, gold=True
            )
            Button(page, QRectF(1035, 690, 330, 76), tr("Retire"), retire)
            return keep

        self._show_page(fill, self._show_players)

    def _show_enrolment(self) -> None:
        def fill(page: Overlay) -> QWidget:
            self._form = Enrolment(page, self._enrol)
            return self._form.name

        self._show_page(fill, self._show_players if self.visit.register.accounts() else None)

    def _enrol(self, name: str, picture: str) -> None:
        enrol = partial(self.visit.register.enrol, name, picture, self.visit.seed)
        if not self.attempt(enrol, self._form.refusal):
            self._form.name.setFocus()
            return
        self.visit.host.speaker.play("Cashier")
        self._show_page(self._fill_welcome)
        self.speech.say("registered", "glad")

    def _fill_welcome(self, page: Overlay) -> QWidget:
        career = self.visit.career
        portrait(page, QRectF(940, 144, 170, 170), career.face.picture)
        heading(
            page, QRectF(LEFT_EDGE, 322, WIDTH, 70), tr("Welcome, {name}!", name=career.face.name)
        )
        advice = (
            tr("Here is ${amount:,} to start you off.", amount=career.bankroll),
            tr("Tournaments earn reputation, and reputation takes you upstairs."),
            tr("At the top, the World’s Best is waiting."),
        )
        for n, line in enumerate(advice):
            page.label(QRectF(LEFT_EDGE + 40, 410 + n * 92, WIDTH - 80, 88), line, 30, IVORY)
        return Button(page, QRectF(835, 710, 380, 76), tr("To the Saloon"), self._leave, gold=True)
