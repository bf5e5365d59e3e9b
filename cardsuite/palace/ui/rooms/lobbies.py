"""Choosing a table in the poker room, or a tournament."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.palace.career.floors import KNOCKOUT, TOURNAMENT_HANDS, Payouts, prize_for
from cardsuite.palace.career.tables import KNOCKOUT_GAME, rivals
from cardsuite.palace.cast.characters import Character, on_floor
from cardsuite.palace.texts import (
    dollars,
    floor_name,
    knockout_terms,
    listed_name,
    room_names,
    signed,
)
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.overlay import Button, Option, Painted, group
from cardsuite.palace.ui.widgets.painting import GOLD, IVORY, MUTED, VELVETS, WARNING
from cardsuite.poker.api import (
    DEALERS_CHOICE,
    game_name,
    place_name,
    stakes_in_words,
    trait_name,
    variant_of,
)
from cardsuite.table.drawing import LEFT, RIGHT, write

_WIDTH = 590
"""Of what is written on the right-hand panel."""
_MOST_IN_A_COLUMN = 9
_ROW = 34


class Lobby(Room):
    """The games on one panel; the company, the terms and the way in on the other."""

    def __init__(self, visit: Visit, room: str, games: Sequence[str]) -> None:
        self.floor = floor = visit.career.floor
        super().__init__(visit, f"room-{floor.number}", room_names()[room])
        self._room, self._games, self._choice = room, games, f"{room} {floor.number}"
        overlay, columns = self.overlay, ceil(len(games) / _MOST_IN_A_COLUMN)
        width = 400 if columns == 1 else 592
        left = 464 - width / 2
        self.left = left + width + 66
        """Where the writing on the right-hand panel starts."""
        overlay.panel(QRectF(left - 28, 106, width + 56, 706), VELVETS[floor.number])
        overlay.panel(QRectF(self.left - 38, 106, _WIDTH + 76, 706), VELVETS[floor.number])
        overlay.heading(QRectF(left, 130, width, 54), room_names()[room], 42)
        overlay.label(QRectF(left, 182, width, 32), floor_name(floor.number), 24, MUTED)
        rows = ceil(len(games) / columns)
        across, down = width / columns, 564 / rows
        self.options = [
            Option(
                overlay,
                QRectF(left + n // rows * across, 222 + n % rows * down, across, down),
                listed_name(game),
            )
            for n, game in enumerate(games)
        ]
        self.chosen = visit.choices.setdefault(self._choice, games.index("holdem"))
        group(self.options, self.chosen, self.choose_game, self.enter)
        self.first = self.options[self.chosen]
        self._details: list[QWidget] = []

    @property
    def game(self) -> str:
        return self._games[self.chosen]

    def take_seat(self) -> None:
        raise NotImplementedError

    def line(self, top: float, height: float) -> QRectF:
        """The whole width of the right-hand panel."""
        return QRectF(self.left, top, _WIDTH, height)

    def add_way_in(self, text: str) -> None:
        self.refusal = self.overlay.label(self.line(676, 34), "", 25, WARNING)
        Button(
            self.overlay, self.line(710, 76).adjusted(65, 0, -65, 0), text, self.enter, gold=True
        )
        self.add_footer()

    def introduce(self, company: Sequence[Character], top: float) -> list[QWidget]:
        label, left, width = self.overlay.label, self.left + 113, _WIDTH - 113
        parts: list[QWidget] = []
        for who in company:
            traits = f"{trait_name(who.skill)} · {trait_name(who.style)}"
            line = QRectF(left, top + 4, width, 36)
            parts += [
                self.add_face(QRectF(self.left, top, 99, 99), who),
                label(line.adjusted(0, 0, -width * 0.48, 0), who.name, 28, IVORY, LEFT, bold=True),
                label(line.adjusted(width * 0.52, 0, -2, 0), traits, 22, GOLD, RIGHT),
                label(QRectF(left, top + 40, width, 55), who.about, 22, MUTED, LEFT),
            ]
            top += 103
        return parts

    def show_details(self, parts: list[QWidget]) -> None:
        """Show these parts in place of the last that were given."""
        for part in self._details:
            self.overlay.remove(part)
        for part in parts:
            part.show()
        self._details = parts

    def choose_game(self, number: int) -> None:
        self.chosen = self.visit.choices[self._choice] = number
        self.refusal.setText("")

    def enter(self) -> None:
        if self.attempt(self.take_seat):
            self.visit.go(self._room)


class PokerLobby(Lobby):
    """The choice of a cash table."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "poker", visit.career.floor.cash_games)
        overlay = self.overlay
        tables = [
            Option(overlay, QRectF(self.left - 5, 132, 300, 64), tr("The Regulars")),
            Option(overlay, QRectF(self.left + 295, 132, 300, 64), tr("Table of Eight")),
        ]
        chosen = visit.choices.setdefault("table", 0)
        group(tables, chosen, self._choose_table, self.enter)
        overlay.rule(self.left, 626, _WIDTH)
        self._stakes = overlay.label(self.line(634, 40), "", 26, IVORY, bold=True)
        self.add_way_in(tr("Buy In for ${price:,}", price=self.floor.stakes.stack))
        self._choose_table(chosen)
        self.choose_game(self.chosen)

    def take_seat(self) -> None:
        self.visit.career.sit_down(self.game, with_characters=not self.visit.choices["table"])

    def choose_game(self, number: int) -> None:
        super().choose_game(number)
        if self.game == DEALERS_CHOICE:
            stakes = [tr("Whoever deals names the game.")]
        else:
            stakes = stakes_in_words(variant_of(self.game, self.floor.stakes), dollars)
        self._stakes.setText(" · ".join(stakes))

    def _choose_table(self, number: int) -> None:
        self.visit.choices["table"] = number
        self.refusal.setText("")
        if number == 0:
            self.show_details(self.introduce(on_floor(self.floor.number), 206))
            return
        about = tr("Seven strangers, who play as well as the regulars but do not talk.")
        faces = Painted(self.overlay, self.line(230, 260), _paint_strangers)
        self.show_details([faces, self.overlay.label(self.line(500, 100), about, 26, MUTED)])


class TournamentLobby(Lobby):
    """The choice of a tournament."""

    def __init__(self, visit: Visit) -> None:
        games = list(visit.career.floor.tournaments)
        super().__init__(visit, "tournament", games)
        for option, game in zip(self.options, games, strict=True):
            option.face = partial(self._paint_option, option, game)
            option.setAccessibleDescription(f"{self._terms(game)} {self._prize_note(game)}".strip())
        self.add_way_in(tr("Enter for ${price:,}", price=self.floor.fee))
        self.choose_game(self.chosen)

    def take_seat(self) -> None:
        self.visit.career.enter_tournament(self.game)

    def choose_game(self, number: int) -> None:
        super().choose_game(number)
        game, company = self.game, rivals(self.floor, self.game)
        label, note = self.overlay.label, self._prize_note(game)
        parts: list[QWidget]
        if game == KNOCKOUT:
            parts = [
                label(self.line(134, 42), game_name(KNOCKOUT_GAME), 27, GOLD, bold=True),
                label(self.line(178, 70), self._terms(game), 25, IVORY),
                *self._line_up(company),
            ]
        else:
            parts = [
                label(self.line(126, 34 if note else 64), self._terms(game), 26, GOLD, bold=True),
                label(self.line(158, 30), note, 24, IVORY),
                *self.introduce(company, 190),
            ]
        self.show_details([*parts, *self._list_payouts(self.floor.tournaments[game])])

    def _line_up(self, company: Sequence[Character]) -> list[QWidget]:
        """Side by side, to leave room for a longer list of places."""
        label, width = self.overlay.label, _WIDTH / len(company)
        parts: list[QWidget] = []
        for n, who in enumerate(company):
            left = self.left + n * width
            parts += [
                self.add_face(QRectF(left + width / 2 - 58, 256, 116, 116), who),
                label(QRectF(left + 4, 374, width - 8, 56), who.name, 23, IVORY, bold=True),
                label(QRectF(left + 4, 430, width - 8, 28), trait_name(who.skill), 22, GOLD),
            ]
        return parts

    def _list_payouts(self, payouts: Payouts) -> list[QWidget]:
        top = 676 - _ROW * (len(payouts.purses) + 1)
        parts = [
            Painted(self.overlay, self.line(top - 9, 6), painting.paint_rule),
            self._row(top, MUTED, tr("Place"), tr("Prize money"), tr("Reputation")),
        ]
        for place, (purse, renown) in enumerate(zip(*payouts, strict=True), 1):
            cells = place_name(place), dollars(purse) if purse else "–", signed(renown)
            parts.append(self._row(top + place * _ROW, GOLD if place == 1 else IVORY, *cells))
        return parts

    def _row(self, top: float, ink: str, place: str, purse: str, renown: str) -> QWidget:
        def paint(painter: QPainter, rect: QRectF) -> None:
            size, bold = (22, False) if ink == MUTED else (26, True)
            write(painter, rect.adjusted(0, 0, -440, 0), place, size, ink, LEFT, bold)
            write(painter, rect.adjusted(150, 0, -220, 0), purse, size, ink, RIGHT, bold)
            write(painter, rect.adjusted(380, 0, -2, 0), renown, size, ink, RIGHT, bold)

        return Painted(self.overlay, self.line(top, _ROW), paint, f"{place}, {purse}, {renown}")

    def _terms(self, game: str) -> str:
        usual = tr("{count} hands. The most chips win.", count=TOURNAMENT_HANDS)
        return knockout_terms() if game == KNOCKOUT else usual

    def _prize_note(self, game: str) -> str:
        if not (prize := prize_for(self.floor.number, game)):
            return ""
        if prize.id in self.visit.career.prizes:
            return tr("Won here: {prize}", prize=prize.name)
        return tr("The winner takes a secret prize.")

    def _paint_option(self, option: Option, game: str, painter: QPainter, body: QRectF) -> None:
        chosen, prize, side = option.isChecked(), prize_for(self.floor.number, game), 50
        words = QRectF(body.left() + 14, body.center().y() - 17, body.width() - 22, 34)
        words.adjust(0, 0, -side if prize else 0, 0)
        write(painter, words, option.label, 26, GOLD if chosen else IVORY, LEFT, chosen)
        if prize:
            shown = prize.id if prize.id in self.visit.career.prizes else "veiled"
            square = QRectF(body.right() - side - 4, body.center().y() - side / 2, side, side)
            for _ in range(2):
                painting.paint_glow(painter, square.adjusted(-6, -6, 6, 6))
            painting.paint_prize(painter, square, shown)


def _paint_strangers(painter: QPainter, rect: QRectF) -> None:
    for n in range(7):
        row, place = divmod(n, 4)
        corner = rect.left() + 25 + place * 140 + row * 70, rect.top() + row * 130
        picture = f"{('man', 'woman')[n % 2]}-{n + 1}"
        painting.paint_portrait(painter, QRectF(*corner, 120, 120), picture)
