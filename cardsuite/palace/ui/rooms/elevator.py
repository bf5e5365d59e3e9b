"""The elevator, which says what each floor still asks for."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter

from cardsuite.core.language import tr
from cardsuite.palace.career.floors import FLOORS, Floor
from cardsuite.palace.names import floor_name, room_names
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.widgets import painting as painting
from cardsuite.palace.ui.widgets.controls import Button, panel
from cardsuite.palace.ui.widgets.painting import GOLD, INK, IVORY, METAL, MUTED, VELVETS, WARNING
from cardsuite.palace.ui.widgets.scenery import SCENES
from cardsuite.table.scaled_scene import LEFT, blend, write


class Elevator(Room):
    """A button for each floor, with its stakes or the reputation that it needs."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "elevator", room_names()["elevator"])
        overlay, career = self.overlay, visit.career
        panel(overlay, QRectF(490, 236, 620, 576), "#33200c")
        self.buttons = {}
        for n, floor in enumerate(reversed(FLOORS.values())):
            rect, name = QRectF(520, 264 + n * 158, 560, 154), floor_name(floor.number)
            ride, face = partial(self._ride, floor), partial(self._paint_floor, floor)
            button = self.buttons[floor.number] = Button(overlay, rect, name, ride, face=face)
            button.setAccessibleDescription(self._note(floor))
        self.refusal = overlay.label(QRectF(524, 738, 552, 48), "", 25, WARNING)
        self.add_footer()
        self.first = self.buttons[career.highest.number if career.floor.number == 1 else 1]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if floor := FLOORS.get(event.key() - Qt.Key.Key_0):
            self._ride(floor)
        else:
            event.ignore()

    def _ride(self, floor: Floor) -> None:
        if self.attempt(partial(self.visit.career.ride_to, floor), self.refusal):
            self.visit.go("hall")

    def _note(self, floor: Floor) -> str:
        career, stakes = self.visit.career, floor.stakes
        if missing := career.missing_for(floor):
            return tr("{count:,} more reputation", count=missing)
        if floor == career.floor:
            return tr("You are here")
        return tr("Bets ${small:,} / ${big:,}", small=stakes.small_bet, big=stakes.big_bet)

    def _paint_floor(self, floor: Floor, painter: QPainter, body: QRectF) -> None:
        career = self.visit.career
        locked, here = bool(career.missing_for(floor)), floor == career.floor
        knob = QRectF(body.left() + 22, body.center().y() - 46, 92, 92)
        velvet = QColor(VELVETS[floor.number])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(blend(knob, *(METAL[:2] if here else (velvet.lighter(190), velvet))))
        painter.drawEllipse(knob)
        painting.paint_ring(painter, knob)
        write(painter, knob, str(floor.number), 50, INK if here else IVORY)
        words = QRectF(knob.right() + 24, body.top() + (14 if locked else 28), 394, 48)
        painting.paint_heading(painter, words, floor_name(floor.number), 33, LEFT)
        under = words.adjusted(0, 46, 0, 36)
        write(painter, under, self._note(floor), 26, GOLD if here else MUTED, LEFT, bold=False)
        if locked:
            groove = QRectF(words.left(), under.bottom() + 8, words.width(), 18)
            painting.paint_meter(painter, groove, career.reputation / floor.opens_at)
            padlock = QRectF(knob.right() - 44, knob.bottom() - 44, 60, 60)
            painting.paint_drawing(painter, padlock, SCENES / "padlock.svg")
