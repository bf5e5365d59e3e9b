"""The transparent layer that holds a room's panels, buttons and labels."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.controls import Option
from cardsuite.palace.ui.widgets.painting import IVORY, MUTED
from cardsuite.palace.ui.widgets.scenery import SCENE_SIZE, Scenery
from cardsuite.table.drawing import CENTRE, LEFT, RIGHT, Align, write
from cardsuite.table.scaled_scene import Painting, ScaledScene, SceneLabel, ScenePart

_DIRECTIONS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class Painted(ScenePart):
    """A part that a function paints."""

    def __init__(self, scene: ScaledScene, rect: QRectF, paint: Painting, name: str = "") -> None:
        super().__init__(scene, rect, name)
        self._paint = paint

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self._paint(painter, rect)


class Overlay(ScaledScene):
    """A transparent layer over a `Scenery`, in its units. The arrows move the focus across it."""

    resized = Signal()

    def __init__(self, scenery: Scenery) -> None:
        super().__init__(SCENE_SIZE.width(), SCENE_SIZE.height())
        self.scenery = scenery
        self.setParent(scenery)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)

    def spoken_text(self) -> str:
        """All that is written on it, buttons aside, for a screen reader."""
        texts = (
            part.text() if isinstance(part, QLabel) else part.accessibleName()
            for part in self.findChildren(QWidget)
            if isinstance(part, QLabel) or type(part) is Painted
        )
        return "\n".join(filter(None, texts))

    def label(
        self,
        rect: QRectF,
        text: str,
        size: int,
        ink: str,
        align: Align = CENTRE,
        bold: bool = False,
    ) -> SceneLabel:
        label = SceneLabel(self, rect, size, ink, align)
        label.bold = bold
        label.setText(text)
        return label

    def heading(self, rect: QRectF, text: str, size: int = 44, align: Align = CENTRE) -> None:
        Painted(
            self, rect, partial(painting.paint_heading, text=text, size=size, align=align), text
        )

    def entry(self, rect: QRectF, name: str, value: str, size: int = 28) -> None:
        """A name on the left, and its value on the right."""
        left = rect.adjusted(0, 0, -rect.width() * 0.42, 0)
        right = rect.adjusted(rect.width() * 0.58, 0, -2, 0)

        def paint(painter: QPainter, _: QRectF) -> None:
            write(painter, left, name, size, MUTED, LEFT, bold=False)
            write(painter, right, value, size, IVORY, RIGHT)

        Painted(self, rect, paint, f"{name}: {value}")

    def panel(self, rect: QRectF, velvet: str) -> None:
        Painted(self, rect, partial(painting.paint_panel, velvet=velvet))

    def portrait(self, rect: QRectF, picture: str) -> None:
        Painted(self, rect, partial(painting.paint_portrait, name=picture))

    def rule(self, left: float, y: float, width: float) -> None:
        Painted(self, QRectF(left, y - 3, width, 6), painting.paint_rule)

    def remove(self, part: QWidget) -> None:
        del self._places[part]
        part.hide()
        part.deleteLater()

    def fit(self) -> None:
        """Call it whenever the scenery is resized."""
        size = (SCENE_SIZE * self.scenery.scale).toSize()
        spare = self.scenery.size() - size
        self.setGeometry(spare.width() // 2, spare.height() // 2, size.width(), size.height())
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints nothing, so that the scenery shows through."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction, focused = _DIRECTIONS.get(Qt.Key(event.key())), self.focusWidget()
        if direction is None or not focused:
            event.ignore()
            return

        def distance(part: QWidget) -> float:
            here, there = focused.geometry(), part.geometry()
            step = there.center() - here.center()
            ahead = QPoint.dotProduct(step, direction)
            if direction.x():
                aside = max(there.top() - here.bottom(), here.top() - there.bottom(), -8) + 8
                clear = ahead > (here.width() + there.width()) / 2 - 8
            else:
                aside = max(there.left() - here.right(), here.left() - there.right(), -8) + 8
                clear = ahead > (here.height() + there.height()) / 2 - 8
            return ahead + 8 * aside + step.manhattanLength() / 50 if clear else -1

        parts = [
            part
            for part in self.findChildren(QWidget)
            if part.isVisible() and part.focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        if ahead := [part for part in parts if distance(part) > 0]:
            nearest = min(ahead, key=distance)
            if isinstance(nearest, Option):
                nearest.arrive_from(focused)
            else:
                nearest.setFocus()
        else:
            event.ignore()
