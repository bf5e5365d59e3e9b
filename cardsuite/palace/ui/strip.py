"""The strip along the foot of a room: the way back, and how the player stands."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.language import figure, tr, trn
from cardsuite.palace.career import floors
from cardsuite.palace.career.career import Career
from cardsuite.palace.career.prizes import PRIZES
from cardsuite.palace.names import dollars
from cardsuite.palace.ui import gilding
from cardsuite.palace.ui.fittings import Button
from cardsuite.palace.ui.gilding import GOLD, IVORY, METAL, MUTED
from cardsuite.palace.ui.overlay import Overlay, Painted
from cardsuite.palace.ui.scenery import WHOLE
from cardsuite.table.drawn import LEFT, blend, write

_HEIGHT = 84


def next_goal(career: Career) -> tuple[str, float]:
    """What to work for, and how much of it is done."""
    if career.broke:
        return tr("Broke: see the cashier on floor 1"), 0
    if above := floors.FLOORS.get(career.highest.number + 1):
        missing = career.missing_for(above)
        text = tr("{count:,} reputation to floor {floor}", count=missing, floor=above.number)
        return text, career.reputation / above.opens_at
    if career.titles:
        won = len(career.prizes)
        return tr("Champion · {count} of {all} prizes", count=won, all=len(PRIZES)), won / len(
            PRIZES
        )
    if (missing := floors.FINAL_REPUTATION - career.reputation) > 0:
        text = tr("{count:,} reputation to the final", count=missing)
        return text, career.reputation / floors.FINAL_REPUTATION
    if (missing := floors.FINAL_BANKROLL - career.bankroll) > 0:
        text = tr("${amount:,} more for the final", amount=missing)
        return text, career.bankroll / floors.FINAL_BANKROLL
    if career.wait:
        text = trn(
            "{count} tournament to the final", "{count} tournaments to the final", career.wait
        )
        return text, 1 - career.wait / floors.FINAL_WAIT
    return tr("The final awaits"), 1


class Strip:
    def __init__(
        self, overlay: Overlay, career: Career | None, way_back: str, back: Callable[[], object]
    ) -> None:
        self._overlay, self._career = overlay, career
        self._band = Painted(overlay, QRectF(), self._paint)
        self.back = Button(overlay, QRectF(), way_back, back)
        if career:
            self._band.setAccessibleName(
                tr(
                    "{name}. Bankroll ${bankroll:,}. Reputation {reputation:,}. {goal}.",
                    name=career.face.name,
                    bankroll=career.bankroll,
                    reputation=career.reputation,
                    goal=next_goal(career)[0],
                )
            )
        overlay.fitted.append(self._fit)

    def _fit(self) -> None:
        top = min(self._overlay.seen.bottom(), WHOLE.height()) - _HEIGHT
        self._overlay.place(self._band, QRectF(-4, top, WHOLE.width() + 8, _HEIGHT + 4))
        self._overlay.place(self.back, QRectF(142, top + 12, 150, 64))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, blend(rect, QColor(26, 14, 16, 236), QColor(6, 3, 6, 246)))
        edge = QRectF(rect.left(), rect.top(), rect.width(), 4)
        painter.fillRect(edge, blend(edge, *METAL[:3]))
        if not (career := self._career):
            return
        top = rect.top() + 10
        gilding.paint_portrait(painter, QRectF(308, top, 68, 68), career.face.picture)
        write(painter, QRectF(386, top, 246, 68), career.face.name, 28, IVORY, LEFT)
        for left, width, name, shown in (
            (648, 200, tr("Bankroll"), dollars(career.bankroll)),
            (862, 160, tr("Reputation"), figure(career.reputation)),
        ):
            write(painter, QRectF(left, top, width, 28), name, 22, MUTED, LEFT, bold=False)
            write(painter, QRectF(left, top + 28, width, 38), shown, 31, GOLD, LEFT)
        goal, share = next_goal(career)
        write(painter, QRectF(1040, top, 412, 34), goal, 23, IVORY, LEFT, bold=False)
        gilding.paint_meter(painter, QRectF(1040, top + 42, 412, 18), share)
