"""Where winnings are shown: the podium after a tournament, and the prize room."""

from functools import partial

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.language import figure, tr
from cardsuite.palace.career.career import Result
from cardsuite.palace.career.floors import PRIZES
from cardsuite.palace.career.tables import Contest
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.palace.texts import (
    dollars,
    finish_in_words,
    floor_name,
    listed_name,
    room_names,
    signed,
)
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.effects import Confetti
from cardsuite.palace.ui.widgets.overlay import Painted
from cardsuite.palace.ui.widgets.painting import GOLD, IVORY, MUTED, VELVETS
from cardsuite.poker.api import game_name, place_name
from cardsuite.table.drawing import LEFT, RIGHT, inset

_DULL = QColor("#a8977c")


class Podium(Room):
    """The page that follows a tournament."""

    def __init__(self, visit: Visit, table: Contest, result: Result) -> None:
        title = finish_in_words(result.place)
        super().__init__(visit, f"room-{table.floor.number}", title)
        overlay, velvet, won = self.overlay, VELVETS[table.floor.number], result.place == 1
        left = 276 if won else 490
        overlay.panel(QRectF(left - 40, 106, 700, 706), velvet)
        overlay.heading(QRectF(left, 132, 620, 60), title)
        overlay.label(QRectF(left, 190, 620, 32), listed_name(table.listed_as), 24, MUTED)
        self._list_places(table, left)
        overlay.rule(left, 578, 620)
        overlay.entry(QRectF(left, 586, 620, 40), tr("Prize money"), dollars(result.money))
        overlay.entry(QRectF(left, 626, 620, 40), tr("Reputation"), signed(result.renown))
        news = ""
        if result.opened:
            news = tr("{floor} is open to you!", floor=floor_name(result.opened))
        elif not visit.career.final_refusal() and not visit.career.titles:
            news = tr("The World’s Best will see you now.")
        overlay.label(QRectF(left, 668, 620, 42), news, 28, GOLD, bold=True)
        onward = "hall" if news else "tournament"
        self.add_exit(QRectF(left + 140, 710, 340, 76), tr("Continue"), onward)
        if won:
            self._present(result.prize, velvet)
        prize = PRIZES[result.prize].name if result.prize else ""
        self.first.setAccessibleDescription(" ".join(filter(None, (news, prize))))
        self.add_footer()
        if won and visit.animates:
            Confetti(overlay, 140, 2)

    def announcement(self) -> str:
        return self.overlay.spoken_text()

    def _list_places(self, table: Contest, left: float) -> None:
        """Those who were still playing when the player went out are listed by their chips."""
        overlay, playing = self.overlay, table.next_players()
        places = table.places | {
            seat: 1 + sum(table.cash[other] > table.cash[seat] for other in playing)
            for seat in playing
        }
        step = 344 / len(places)
        side = step - 6
        for n, seat in enumerate(sorted(places, key=places.__getitem__)):
            top, own = 230 + n * step, seat == table.player_seat
            face = self.visit.career.face if own else table.opponents[seat].face
            circle, ink = QRectF(left + 90, top, side, side), GOLD if own else IVORY
            overlay.heading(QRectF(left, top, 84, side), place_name(places[seat]), 32, LEFT)
            if who := CHARACTERS.get(face.picture):
                self.add_face(circle, who).feel("glad" if places[seat] == 1 else "glum")
            else:
                overlay.portrait(circle, face.picture)
            overlay.label(QRectF(left + 186, top, 290, side), face.name, 29, ink, LEFT, bold=own)
            chips = figure(table.cash[seat])
            overlay.label(QRectF(left + 480, top, 138, side), chips, 29, ink, RIGHT, bold=own)

    def _present(self, prize: str, velvet: str) -> None:
        overlay = self.overlay
        self._trophy = prize or "cup"
        self._lifted = 1.0
        overlay.panel(QRectF(936, 186, 428, 546), velvet)
        above = tr("The secret prize") if prize else tr("First place")
        overlay.label(QRectF(970, 218, 360, 40), above, 27, MUTED)
        self._shown = Painted(overlay, QRectF(960, 250, 380, 380), self._paint_prize)
        name = PRIZES[prize].name if prize else tr("Well played!")
        overlay.heading(QRectF(966, 620, 368, 84), name, 36)
        if prize and self.visit.animates:
            self._lifted = 0.0
            veil = QVariantAnimation(self, startValue=-1.0, endValue=1.0, duration=1800)
            veil.valueChanged.connect(self._lift)
            veil.start()

    def _lift(self, share: float) -> None:
        self._lifted = max(share, 0)
        self._shown.update()

    def _paint_prize(self, painter: QPainter, rect: QRectF) -> None:
        square = inset(rect, 40)
        painter.setOpacity(self._lifted)
        painting.paint_glow(painter, rect)
        painting.paint_prize(painter, square, self._trophy)
        if self._lifted < 1:
            painter.setOpacity(1 - self._lifted)
            painting.paint_prize(painter, square.translated(0, -50 * self._lifted), "veiled")


class PrizeRoom(Room):
    """A niche for each prize. Those not yet won are veiled."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "prizes", room_names()["prizes"])
        overlay, spots, won = self.overlay, self.spots, visit.career.prizes
        whole = len(won) == len(PRIZES)
        count = tr("{count} of {all} prizes", count=len(won), all=len(PRIZES))
        self._sign = tr("Every prize is yours!") if whole else count
        Painted(overlay, spots["sign"], partial(painting.paint_sign, text=self._sign), self._sign)
        for n, prize in enumerate(PRIZES.values()):
            niche, plaque = spots[f"niche-{n}"], spots[f"plaque-{n}"]
            if prize.id in won:
                about = tr("{prize}, won at {game}", prize=prize.name, game=game_name(prize.game))
                Painted(overlay, niche, painting.paint_glow)
                Painted(overlay, niche, partial(painting.paint_prize, prize=prize.id), about)
                Painted(overlay, plaque, partial(painting.paint_sign, text=prize.name))
            else:
                about = tr("A veiled prize from {floor}", floor=floor_name(prize.floor))
                floor = tr("Floor {number}", number=prize.floor)
                Painted(overlay, niche, partial(painting.paint_prize, prize="veiled"), about)
                Painted(overlay, plaque, partial(painting.paint_sign, text=floor, colour=_DULL))
        self.first = self.add_footer().back
        if whole and visit.animates:
            Confetti(overlay, 160, 3)

    def announcement(self) -> str:
        won = (PRIZES[prize].name for prize in self.visit.career.prizes)
        return "\n".join((self.accessibleName(), self._sign, *won))
