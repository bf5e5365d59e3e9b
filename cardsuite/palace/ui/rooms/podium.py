"""How a tournament came out: the places, the winnings, and any prize."""

from PySide6.QtCore import QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from cardsuite.core.language import figure, tr
from cardsuite.palace.career.career import Result
from cardsuite.palace.career.prizes import PRIZES
from cardsuite.palace.career.tables import Contest
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.palace.names import dollars, finish_in_words, floor_name, place_name, signed
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.widgets import painting as painting
from cardsuite.palace.ui.widgets import scenery
from cardsuite.palace.ui.widgets.controls import (
    AnimatedFace,
    Button,
    entry,
    heading,
    panel,
    portrait,
    rule,
)
from cardsuite.palace.ui.widgets.effects import Confetti
from cardsuite.palace.ui.widgets.overlay import Painted
from cardsuite.palace.ui.widgets.painting import GOLD, IVORY, MUTED, VELVETS
from cardsuite.poker.api import game_name
from cardsuite.table.scaled_scene import LEFT, RIGHT


class Podium(Room):
    """The page that follows a tournament."""

    def __init__(self, visit: Visit, table: Contest, result: Result) -> None:
        title = finish_in_words(result.place)
        super().__init__(visit, f"room-{table.floor.number}", title)
        overlay, velvet, won = self.overlay, VELVETS[table.floor.number], result.place == 1
        left = 276 if won else 490
        panel(overlay, QRectF(left - 40, 106, 700, 706), velvet)
        heading(overlay, QRectF(left, 132, 620, 60), title)
        overlay.label(QRectF(left, 190, 620, 32), game_name(table.game), 24, MUTED)
        self._list_places(table, left)
        rule(overlay, left, 578, 620)
        entry(overlay, QRectF(left, 586, 620, 40), tr("Prize money"), dollars(result.money))
        entry(overlay, QRectF(left, 626, 620, 40), tr("Reputation"), signed(result.renown))
        news = ""
        if result.opened:
            news = tr("{floor} is open to you!", floor=floor_name(result.opened))
        elif not visit.career.final_refusal() and not visit.career.titles:
            news = tr("The World’s Best will see you now.")
        overlay.label(QRectF(left, 668, 620, 42), news, 28, GOLD, bold=True)
        onward, way_on = "hall" if news else "tournament", QRectF(left + 140, 710, 340, 76)
        self.first = Button(overlay, way_on, tr("Continue"), lambda: visit.go(onward), gold=True)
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
        for n, seat in enumerate(sorted(places, key=places.__getitem__)):
            top, own = 230 + n * 86, seat == table.player_seat
            face = self.visit.career.face if own else table.opponents[seat].face
            circle, ink = QRectF(left + 90, top, 80, 80), GOLD if own else IVORY
            heading(overlay, QRectF(left, top, 84, 80), place_name(places[seat]), 32, LEFT)
            if who := CHARACTERS.get(face.picture):
                living = AnimatedFace(overlay, circle, who, self.visit.animates)
                living.feel("glad" if places[seat] == 1 else "glum")
            else:
                portrait(overlay, circle, face.picture)
            overlay.label(QRectF(left + 186, top, 290, 80), face.name, 29, ink, LEFT, bold=own)
            chips = figure(table.cash[seat])
            overlay.label(QRectF(left + 480, top, 138, 80), chips, 29, ink, RIGHT, bold=own)

    def _present(self, prize: str, velvet: str) -> None:
        overlay = self.overlay
        self._trophy = scenery.PRIZES / f"{prize or 'cup'}.svg"
        self._lifted = 1.0
        panel(overlay, QRectF(936, 186, 428, 546), velvet)
        above = tr("The secret prize") if prize else tr("First place")
        overlay.label(QRectF(970, 218, 360, 40), above, 27, MUTED)
        self._shown = Painted(overlay, QRectF(960, 250, 380, 380), self._paint_prize)
        name = PRIZES[prize].name if prize else tr("Well played!")
        heading(overlay, QRectF(966, 620, 368, 84), name, 36)
        if prize and self.visit.animates:
            self._lifted = 0.0
            veil = QVariantAnimation(self, startValue=-1.0, endValue=1.0, duration=1800)
            veil.valueChanged.connect(self._lift)
            veil.start()

    def _lift(self, share: float) -> None:
        self._lifted = max(share, 0)
        self._shown.update()

    def _paint_prize(self, painter: QPainter, rect: QRectF) -> None:
        square = rect.adjusted(40, 40, -40, -40)
        painter.setOpacity(self._lifted)
        painting.paint_glow(painter, rect)
        painting.paint_drawing(painter, square, self._trophy)
        if self._lifted < 1:
            painter.setOpacity(1 - self._lifted)
            raised = square.translated(QPointF(0, -50 * self._lifted))
            painting.paint_drawing(painter, raised, scenery.PRIZES / "veiled.svg")
