"""The street, and the hall of each floor."""

from PySide6.QtCore import QRectF

from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.palace.names import floor_name, room_names
from cardsuite.palace.ui.rooms.hall import Hall
from cardsuite.palace.ui.rooms.room import Footer, Room, Visit
from cardsuite.palace.ui.widgets.controls import Button, panel, portrait
from cardsuite.palace.ui.widgets.overlay import Overlay
from cardsuite.palace.ui.widgets.painting import IVORY, VELVETS
from cardsuite.table.scaled_scene import LEFT


class Facade(Room):
    """The street outside, where every visit starts."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "facade", tr("Poker Palace"))
        overlay, account = self.overlay, visit.register.current
        panel(overlay, QRectF(440, 680, 720, 212), VELVETS[1])
        if account:
            career = account.career
            portrait(overlay, QRectF(478, 706, 80, 80), career.face.picture)
            welcome = tr("Welcome back, {name}.", name=career.face.name)
            overlay.label(QRectF(574, 706, 550, 80), welcome, 32, IVORY, LEFT, bold=True)
            way_in, players = QRectF(472, 792, 340, 76), QRectF(820, 792, 308, 76)
            enter = Button(
                overlay, way_in, tr("Continue"), lambda: visit.go(career.room), gold=True
            )
            Button(overlay, players, tr("Change Player"), lambda: visit.go("players"))
        else:
            lure = tr("Three floors. Twelve rivals.\nOne match for $2,500,000.")
            overlay.label(QRectF(500, 704, 600, 84), lure, 30, IVORY)
            way_in = QRectF(630, 792, 340, 76)
            enter = Button(overlay, way_in, tr("Walk In"), lambda: visit.go("cashier"), gold=True)
        self.first = enter


class FloorHall(Hall):
    """The hall of the player's floor. The door named `came_from` has the focus."""

    def __init__(self, visit: Visit, came_from: str) -> None:
        career = visit.career
        super().__init__(career.floor.number, room_names())
        self.setAccessibleName(floor_name(career.floor.number))
        self.overlay = Overlay(self)
        self.overlay.lower()
        Footer(self.overlay, career, tr("Exit"), lambda: visit.go("facade"))
        if "final" in self.doors and (refusal := career.final_refusal()):
            self.lock("final", sentence(refusal))
        self.entered.connect(visit.go)
        self.first = self.doors.get(came_from, self.doors["tournament"])
