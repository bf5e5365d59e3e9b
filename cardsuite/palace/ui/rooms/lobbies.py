"""Choosing a table in the poker room, or a tournament."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.palace.career.floors import TOURNAMENT_HANDS, prize_for
from cardsuite.palace.career.tables import GAMES, VARIANTS, rivals
from cardsuite.palace.cast.characters import Character, on_floor
from cardsuite.palace.texts import dollars, floor_name, room_names, signed
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.overlay import Button, Option, Painted, group
from cardsuite.palace.ui.widgets.painting import GOLD, IVORY, MUTED, VELVETS, WARNING
from cardsuite.poker.api import game_name, place_name, trait_name
from cardsuite.table.drawing import LEFT, RIGHT, write

_LEFT, _WIDTH = 730, 590
"""Of what is written on the right-hand panel."""


class Lobby(Room):
    """The games on one panel; the company, the terms and the way in on the other."""

    def __init__(self, visit: Visit, room: str, games: Sequence[str]) -> None:
        self.floor = floor = visit.career.floor
        super().__init__(visit, f"room-{floor.number}", room_names()[room])
        self._room, self._games = room, games
        overlay = self.overlay
        overlay.panel(QRectF(236, 106, 456, 706), VELVETS[floor.number])
        overlay.panel(QRectF(692, 106, 666, 706), VELVETS[floor.number])
        overlay.heading(QRectF(266, 130, 396, 54), room_names()[room], 42)
        overlay.label(QRectF(266, 182, 396, 32), floor_name(floor.number), 24, MUTED)
        step = 564 / len(games)
        self.options = [
            Option(overlay, QRectF(264, 222 + n * step, 400, step), game_name(game))
            for n, game in enumerate(games)
        ]
        chosen = visit.choices.setdefault(room, games.index("holdem"))
        group(self.options, chosen, self.choose_game, self.enter)
        self.first = self.options[chosen]
        self._company: list[QWidget] = []

    @property
    def game(self) -> str:
        return self._games[self.visit.choices[self._room]]

    def take_seat(self) -> None:
        raise NotImplementedError

    def add_way_in(self, text: str) -> None:
        self.refusal = self.overlay.label(QRectF(_LEFT, 676, _WIDTH, 34), "", 25, WARNING)
        way_in = QRectF(_LEFT + 65, 710, _WIDTH - 130, 76)
        Button(self.overlay, way_in, text, self.enter, gold=True)
        self.add_footer()

    def introduce(self, company: Sequence[Character], top: float) -> list[QWidget]:
        label, left, width = self.overlay.label, _LEFT + 113, _WIDTH - 113
        parts: list[QWidget] = []
        for who in company:
            traits = f"{trait_name(who.skill)} · {trait_name(who.style)}"
            line = QRectF(left, top + 4, width, 36)
            parts += [
                self.add_face(QRectF(_LEFT, top, 99, 99), who),
                label(line.adjusted(0, 0, -width * 0.48, 0), who.name, 28, IVORY, LEFT, bold=True),
                label(line.adjusted(width * 0.52, 0, -2, 0), traits, 22, GOLD, RIGHT),
                label(QRectF(left, top + 40, width, 55), who.about, 22, MUTED, LEFT),
            ]
            top += 103
        return parts

    def show_company(self, parts: list[QWidget]) -> None:
        """Show these parts in place of the last that were given."""
        for part in self._company:
            self.overlay.remove(part)
        for part in parts:
            part.show()
        self._company = parts

    def choose_game(self, number: int) -> None:
        self.visit.choices[self._room] = number
        self.refusal.setText("")

    def enter(self) -> None:
        if self.attempt(self.take_seat):
            self.visit.go(self._room)


class PokerLobby(Lobby):
    """The choice of a cash table."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "poker", GAMES)
        overlay, stakes = self.overlay, self.floor.stakes
        tables = [
            Option(overlay, QRectF(_LEFT - 5, 132, 300, 64), tr("The Regulars")),
            Option(overlay, QRectF(_LEFT + 295, 132, 300, 64), tr("Table of Eight")),
        ]
        chosen = visit.choices.setdefault("table", 0)
        group(tables, chosen, self._choose_table, self.enter)
        overlay.rule(_LEFT, 626, _WIDTH)
        bets = f"{dollars(stakes.small_bet)} / {dollars(stakes.big_bet)}"
        overlay.entry(QRectF(_LEFT, 634, _WIDTH, 40), tr("Bets"), bets)
        self.add_way_in(tr("Buy In for ${price:,}", price=stakes.stack))
        self._choose_table(chosen)

    def take_seat(self) -> None:
        self.visit.career.sit_down(self.game, with_characters=not self.visit.choices["table"])

    def _choose_table(self, number: int) -> None:
        self.visit.choices["table"] = number
        self.refusal.setText("")
        if number == 0:
            self.show_company(self.introduce(on_floor(self.floor.number), 206))
            return
        about = tr("Seven strangers, who play as well as the regulars and keep their own counsel.")
        faces = Painted(self.overlay, QRectF(_LEFT, 230, _WIDTH, 260), _paint_strangers)
        label = self.overlay.label(QRectF(_LEFT + 20, 500, _WIDTH - 40, 100), about, 26, MUTED)
        self.show_company([faces, label])


class TournamentLobby(Lobby):
    """The choice of a tournament."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "tournament", VARIANTS)
        overlay, floor = self.overlay, self.floor
        for option, game in zip(self.options, VARIANTS, strict=True):
            option.face = partial(self._paint_option, option, game)
            option.setAccessibleDescription(self._prize_note(game))
        self._note = overlay.label(QRectF(_LEFT, 134, _WIDTH, 42), "", 27, GOLD, bold=True)
        overlay.rule(_LEFT, 500, _WIDTH)
        self._row(506, MUTED, tr("Place"), tr("Prize money"), tr("Reputation"))
        for n, (purse, renown) in enumerate(zip(floor.purses, floor.renown, strict=True)):
            cells = place_name(n + 1), dollars(purse) if purse else "–", signed(renown)
            self._row(540 + n * 34, IVORY if n else GOLD, *cells)
        self.add_way_in(tr("Enter for ${price:,}", price=floor.fee))
        self.choose_game(visit.choices["tournament"])

    def take_seat(self) -> None:
        self.visit.career.enter_tournament(self.game)

    def choose_game(self, number: int) -> None:
        super().choose_game(number)
        usual = tr("{count} hands. The most chips win.", count=TOURNAMENT_HANDS)
        self._note.setText(self._prize_note(self.game) or usual)
        self.show_company(self.introduce(rivals(self.floor, self.game), 184))

    def _row(self, top: float, ink: str, place: str, purse: str, renown: str) -> None:
        def paint(painter: QPainter, rect: QRectF) -> None:
            size, bold = (22, False) if ink == MUTED else (26, True)
            write(painter, rect.adjusted(0, 0, -440, 0), place, size, ink, LEFT, bold)
            write(painter, rect.adjusted(150, 0, -220, 0), purse, size, ink, RIGHT, bold)
            write(painter, rect.adjusted(380, 0, -2, 0), renown, size, ink, RIGHT, bold)

        Painted(self.overlay, QRectF(_LEFT, top, _WIDTH, 34), paint, f"{place}, {purse}, {renown}")

    def _prize_note(self, game: str) -> str:
        if not (prize := prize_for(self.floor.number, game)):
            return ""
        if prize.id in self.visit.career.prizes:
            return tr("Won here: {prize}", prize=prize.name)
        return tr("The winner takes a secret prize.")

    def _paint_option(self, option: Option, game: str, painter: QPainter, body: QRectF) -> None:
        chosen, side = option.isChecked(), body.height() - 4
        words = body.adjusted(20, 0, -side - 10, 0)
        write(painter, words, option.label, 27, GOLD if chosen else IVORY, LEFT, chosen)
        if prize := prize_for(self.floor.number, game):
            shown = prize.id if prize.id in self.visit.career.prizes else "veiled"
            square = QRectF(body.right() - side - 8, body.top() + 2, side, side)
            for _ in range(2):
                painting.paint_glow(painter, square.adjusted(-6, -6, 6, 6))
            painting.paint_prize(painter, square, shown)


def _paint_strangers(painter: QPainter, rect: QRectF) -> None:
    for n in range(7):
        row, place = divmod(n, 4)
        corner = rect.left() + 25 + place * 140 + row * 70, rect.top() + row * 130
        picture = f"{('man', 'woman')[n % 2]}-{n + 1}"
        painting.paint_portrait(painter, QRectF(*corner, 120, 120), picture)
