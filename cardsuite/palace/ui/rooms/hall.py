"""The ways about the Palace: the street, each floor's hall with its doors, and the elevator."""

from functools import partial
from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.palace.career.floors import FLOORS, Floor
from cardsuite.palace.cast.characters import Character, on_floor
from cardsuite.palace.texts import floor_name, room_names
from cardsuite.palace.ui.rooms.room import Footer, Room, Visit
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.overlay import Button
from cardsuite.palace.ui.widgets.painting import GOLD, INK, IVORY, METAL, MUTED, VELVETS, WARNING
from cardsuite.palace.ui.widgets.scenery import SCENES
from cardsuite.table.drawing import LEFT, blend, square, write
from cardsuite.table.scaled_scene import PaintedButton

_MARGIN = 18
_PADLOCK = SCENES / "padlock.svg"
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Facade(Room):
    """The street outside, where every visit starts."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "facade", tr("Poker Palace"))
        overlay, account = self.overlay, visit.register.current
        overlay.panel(QRectF(440, 680, 720, 212), VELVETS[1])
        if account:
            career = account.career
            overlay.portrait(QRectF(478, 706, 80, 80), career.face.picture)
            welcome = tr("Welcome back, {name}.", name=career.face.name)
            overlay.label(QRectF(574, 706, 550, 80), welcome, 32, IVORY, LEFT, bold=True)
            self.add_exit(QRectF(472, 792, 340, 76), tr("Continue"), career.room)
            players = QRectF(820, 792, 308, 76)
            Button(overlay, players, tr("Change Player"), lambda: visit.go("players"))
        else:
            lure = tr("Three floors. Twelve rivals.\nOne match for $2,500,000.")
            overlay.label(QRectF(500, 704, 600, 84), lure, 30, IVORY)
            self.add_exit(QRectF(630, 792, 340, 76), tr("Walk In"), "cashier")


class Door(PaintedButton):
    """A button over a painted door and its plaque. It adds the sign, a glow and a padlock."""

    def __init__(self, hall: Room, name: str) -> None:
        super().__init__(hall, room_names()[name], partial(hall.visit.go, name))
        self._hall, self._name = hall, name
        self.locked = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        hall.overlay.resized.connect(self._fit)

    def lock(self, reason: str) -> None:
        """Hang a padlock on it, with the reason as its tip. It still leads to its room."""
        self.locked = True
        self.setAccessibleDescription(reason)
        self.setToolTip(f"<p>{escape(reason)}</p>" if "<" in reason else reason)

    def _fit(self) -> None:
        margin = _MARGIN * self._hall.scale
        area = self._hall.place(self._name) | self._hall.place(f"sign-{self._name}")
        self.setGeometry(area.adjusted(-margin, -margin, margin, 0).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        doorway, plaque = self._hall.place(self._name), self._hall.place(f"sign-{self._name}")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.pos())
            if self.underMouse() or self.hasFocus():
                self._paint_glow(painter)
            if self.locked:
                middle = doorway.center() + QPointF(0, doorway.height() * 0.14)
                painting.paint_drawing(painter, square(middle, 150 * self._hall.scale), _PADLOCK)
            if self.hasFocus():
                self._paint_focus(painter, plaque)
            ink = QColor("white") if self.underMouse() else painting.LETTERING
            painting.paint_sign(painter, plaque, self.label, ink)

    def _paint_glow(self, painter: QPainter) -> None:
        """Colour dodge brightens the door and keeps its contrast; screen warms its dark parts."""
        strength = 190 if self.isDown() else 140 if self.underMouse() else 70
        light = QRadialGradient(0.5, 0.5, 0.5)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        for position, share in ((0, 1), (0.6, 0.9), (0.85, 0.35), (1, 0)):
            light.setColorAt(position, QColor(255, 176, 70, round(strength * share)))
        modes = QPainter.CompositionMode
        painter.save()
        for mode, opacity in (
            (modes.CompositionMode_ColorDodge, 0.5),
            (modes.CompositionMode_Screen, 0.3),
        ):
            painter.setCompositionMode(mode)
            painter.setOpacity(opacity)
            painter.fillRect(self.geometry(), light)
        painter.restore()

    def _paint_focus(self, painter: QPainter, plaque: QRectF) -> None:
        """A bright frame round the plaque, with an arrowhead that points into the door."""
        unit = self._hall.scale
        frame = plaque.adjusted(-12 * unit, -8 * unit, 12 * unit, 8 * unit)
        foot = QPointF(frame.center().x(), frame.bottom())
        arrow = [foot + QPointF(x, y) * unit for x, y in ((-13, 1), (13, 1), (0, 16))]
        for colour, width in ((QColor(20, 8, 0, 200), 9), (QColor("#fffbe8"), 4.5)):
            painter.setPen(QPen(colour, width * unit, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(frame, 9 * unit, 9 * unit)
            painter.setBrush(colour)
            painter.drawPolygon(arrow)


class Regular(QWidget):
    """Over one of the painted people, to say who they are to the pointer and the screen reader."""

    def __init__(self, hall: Room, who: Character) -> None:
        super().__init__(hall)
        self.setAccessibleName(who.name)
        self.setAccessibleDescription(who.about)
        self.setToolTip(f"<b>{escape(who.name)}</b><br>{escape(who.about)}")
        spot = f"person-{who.id}"
        hall.overlay.resized.connect(lambda: self.setGeometry(hall.place(spot).toRect()))


class Hall(Room):
    """The hall of the player's floor. The door named `came_from` has the focus."""

    def __init__(self, visit: Visit, came_from: str) -> None:
        career, floor = visit.career, visit.career.floor.number
        super().__init__(visit, f"floor-{floor}", floor_name(floor))
        names = [name for name in self.spots if f"sign-{name}" in self.spots]
        names.sort(key=lambda name: self.spots[name].x())
        self.doors = {name: Door(self, name) for name in names}
        if "final" in self.doors and (refusal := career.final_refusal()):
            self.doors["final"].lock(sentence(refusal))
        for who in on_floor(floor):
            Regular(self, who)
        Footer(self.overlay, career, tr("Exit"), lambda: visit.go("facade"))
        self.first = self.doors.get(came_from, self.doors["tournament"])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            doors = list(self.doors.values())
            held = [index for index, door in enumerate(doors) if door.hasFocus()]
            doors[(held[0] + step) % len(doors) if held else 0].setFocus()
        else:
            super().keyPressEvent(event)


class Elevator(Room):
    """A button for each floor, with its stakes or the reputation that it needs."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "elevator", room_names()["elevator"])
        overlay, career = self.overlay, visit.career
        overlay.panel(QRectF(490, 236, 620, 576), "#33200c")
        buttons = {}
        for n, floor in enumerate(reversed(FLOORS.values())):
            rect = QRectF(520, 264 + n * 158, 560, 154)
            button = Button(overlay, rect, floor_name(floor.number), partial(self._ride, floor))
            button.face = partial(self._paint_floor, floor)
            button.setAccessibleDescription(self._note(floor))
            buttons[floor.number] = button
        self.refusal = overlay.label(QRectF(524, 738, 552, 48), "", 25, WARNING)
        self.add_footer()
        self.first = buttons[career.highest.number if career.floor.number == 1 else 1]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if floor := FLOORS.get(event.key() - Qt.Key.Key_0):
            self._ride(floor)
        else:
            event.ignore()

    def _ride(self, floor: Floor) -> None:
        if self.attempt(partial(self.visit.career.ride_to, floor)):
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
            painting.paint_drawing(painter, padlock, _PADLOCK)
