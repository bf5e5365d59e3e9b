"""A floor of the Palace, whose painted doors are buttons."""

from collections.abc import Mapping
from functools import partial
from html import escape
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton

from cardsuite.palace.ui.widgets.scenery import LETTERING, SCENES, Scenery, paint_sign, picture
from cardsuite.table.widgets import literal

_MARGIN = 18
_PADLOCK = 150
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Door(QAbstractButton):
    """A button over a painted door and its plaque. It adds the sign, a glow and a padlock."""

    def __init__(self, hall: Scenery, name: str, sign: str) -> None:
        super().__init__(hall)
        self._hall, self._name, self._sign = hall, name, sign
        self.locked = False
        self.setObjectName(name)
        self.setText(literal(sign))
        self.setAccessibleName(sign)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.lock(None)

    def lock(self, reason: str | None) -> None:
        self.locked = reason is not None
        self.setAccessibleDescription(reason or "")
        tip = reason or ""
        self.setToolTip(f"<p>{escape(tip)}</p>" if "<" in tip else tip)
        self.update()

    def fit(self) -> None:
        margin = _MARGIN * self._hall.scale
        area = self._hall.place(self._name) | self._hall.place(f"sign-{self._name}")
        self.setGeometry(area.adjusted(-margin, -margin, margin, 0).toRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        elif event.key() in _STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        doorway, plaque = self._hall.place(self._name), self._hall.place(f"sign-{self._name}")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.pos())
            if self.underMouse() or self.hasFocus():
                self._paint_glow(
                    painter, 190 if self.isDown() else 140 if self.underMouse() else 70
                )
            if self.locked:
                self._paint_padlock(painter, doorway)
            if self.hasFocus():
                self._paint_focus(painter, plaque)
            paint_sign(
                painter, plaque, self._sign, QColor("white") if self.underMouse() else LETTERING
            )

    def _paint_glow(self, painter: QPainter, strength: int) -> None:
        """Colour dodge brightens the door and keeps its contrast; screen warms its dark parts."""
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

    def _paint_padlock(self, painter: QPainter, doorway: QRectF) -> None:
        side = _PADLOCK * self._hall.scale
        target = QRectF(0, 0, side, side)
        target.moveCenter(doorway.center() + QPointF(0, doorway.height() * 0.14))
        pixels = round(side * self.devicePixelRatioF())
        painter.drawImage(target, picture(SCENES / "padlock.svg", pixels))

    def _paint_focus(self, painter: QPainter, plaque: QRectF) -> None:
        """A bright frame round the plaque, with an arrowhead that points into the door."""
        unit = self._hall.scale
        frame = plaque.adjusted(-12 * unit, -8 * unit, 12 * unit, 8 * unit)
        foot = QPointF(frame.center().x(), frame.bottom())
        arrow = [foot + QPointF(x, y) * unit for x, y in ((-13, 1), (13, 1), (0, 16))]
        for colour, width in ((QColor(20, 8, 0, 200), 9), (QColor("#fffbe8"), 4.5)):
            pen = QPen(colour, width * unit)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(frame, 9 * unit, 9 * unit)
            painter.setBrush(colour)
            painter.drawPolygon(arrow)


class Hall(Scenery):
    """A floor's hall. `signs` names its doors. A locked door still emits `entered`."""

    entered = Signal(str)

    def __init__(self, floor: int, signs: Mapping[str, str]) -> None:
        super().__init__(f"floor-{floor}")
        self.doors = {name: Door(self, name, signs[name]) for name in self.plan.doors}
        for name, door in self.doors.items():
            door.clicked.connect(partial(self._enter, name))
        for left, right in pairwise(self.doors.values()):
            self.setTabOrder(left, right)

    def lock(self, door: str, reason: str | None) -> None:
        """Hang a padlock on a door, with the reason as its tip, or take it off with None."""
        self.doors[door].lock(reason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            doors = list(self.doors.values())
            held = [index for index, door in enumerate(doors) if door.hasFocus()]
            doors[(held[0] + step) % len(doors) if held else 0].setFocus()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for door in self.doors.values():
            door.fit()

    def _enter(self, door: str, _checked: bool = False) -> None:
        self.entered.emit(door)
