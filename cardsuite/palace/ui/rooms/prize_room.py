"""The prizes that have been won, and veils over the rest."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.language import tr
from cardsuite.palace.career.prizes import PRIZES, Prize
from cardsuite.palace.names import floor_name, room_names
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.widgets import painting as painting
from cardsuite.palace.ui.widgets import scenery
from cardsuite.palace.ui.widgets.effects import Confetti
from cardsuite.palace.ui.widgets.overlay import Painted
from cardsuite.poker.api import game_name


class PrizeRoom(Room):
    """A niche for each prize."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "prizes", room_names()["prizes"])
        overlay, spots, won = self.overlay, self.plan.spots, visit.career.prizes
        whole = len(won) == len(PRIZES)
        count = tr("{count} of {all} prizes", count=len(won), all=len(PRIZES))
        self._sign = sign = tr("Every prize is yours!") if whole else count
        Painted(overlay, spots["sign"], partial(scenery.paint_sign, text=sign), sign)
        for n, prize in enumerate(PRIZES.values()):
            shown = prize.id in won
            niche = partial(_paint_niche, prize if shown else None)
            Painted(overlay, spots[f"niche-{n}"], niche, _in_words(prize, shown))
            text = prize.name if shown else tr("Floor {number}", number=prize.floor)
            ink = scenery.LETTERING if shown else QColor("#a8977c")
            Painted(
                overlay, spots[f"plaque-{n}"], partial(scenery.paint_sign, text=text, colour=ink)
            )
        self.first = self.add_footer().back
        if whole and visit.animates:
            Confetti(overlay, 160, 3)

    def announcement(self) -> str:
        won = (PRIZES[prize].name for prize in self.visit.career.prizes)
        return "\n".join((self.accessibleName(), self._sign, *won))


def _paint_niche(prize: Prize | None, painter: QPainter, rect: QRectF) -> None:
    if prize:
        painting.paint_glow(painter, rect)
    painting.paint_drawing(painter, rect, scenery.PRIZES / f"{prize.id if prize else 'veiled'}.svg")


def _in_words(prize: Prize, won: bool) -> str:
    floor = floor_name(prize.floor)
    if won:
        return tr("{prize}, won at {game}", prize=prize.name, game=game_name(prize.game))
    return tr("A veiled prize from {floor}", floor=floor)
