"""The transparent layer that holds a room's panels, buttons and labels."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from cardsuite.palace.ui.widgets.scenery import SCENE_SIZE, Scenery
from cardsuite.table.scaled_scene import Align, ScaledScene, SceneLabel, ScenePart

_DIRECTIONS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}

Painting = Callable[[QPainter, QRectF], object]


@runtime_checkable
class Grouped(Protocol):
    """A widget that decides where the focus goes when an arrow key leads to it."""

    def arrive_from(self, other: QWidget) -> None:
        """An arrow key has led here from `other`."""


class Overlay(ScaledScene):
    """A transparent layer over a `Scenery`, in its units. The arrows move the focus across it."""

    def __init__(self, scenery: Scenery) -> None:
        super().__init__(SCENE_SIZE.width(), SCENE_SIZE.height())
        self.scenery = scenery
        self.on_resize: list[Callable[[], None]] = []
        """Called whenever the size has changed."""
        self.setParent(scenery)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        scenery.installEventFilter(self)

    @property
    def visible_area(self) -> QRectF:
        """The part that is not cropped."""
        size = self.scenery.size().toSizeF() / self.scenery.scale
        area = QRectF(0, 0, size.width(), size.height())
        area.moveCenter(QRectF(0, 0, SCENE_SIZE.width(), SCENE_SIZE.height()).center())
        return area

    def spoken_text(self) -> str:
        """All that is written on it, buttons aside, for a screen reader."""
        parts = self.findChildren(QWidget)
        texts = (
            part.text() if isinstance(part, QLabel) else part.accessibleName()
            for part in parts
            if isinstance(part, QLabel) or type(part) is Painted
        )
        return "\n".join(filter(None, texts))

    def label(
        self,
        rect: QRectF,
        text: str,
        size: int,
        ink: str,
        align: Align = Align.AlignCenter,
        *,
        bold: bool = False,
    ) -> SceneLabel:
        label = SceneLabel(self, rect, size, ink, align)
        label.bold = bold
        label.setText(text)
        return label

    def remove(self, part: QWidget) -> None:
        del self._places[part]
        part.hide()
        part.deleteLater()

    def fit(self) -> None:
        whole = self.rect()
        whole.setSize((SCENE_SIZE * self.scenery.scale).toSize())
        spare = self.scenery.size() - whole.size()
        self.setGeometry(whole.translated(spare.width() // 2, spare.height() // 2))
        for callback in self.on_resize:
            callback()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.fit()
        return False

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
            if isinstance(nearest, Grouped):
                nearest.arrive_from(focused)
            else:
                nearest.setFocus()
        else:
            event.ignore()


class Painted(ScenePart):
    """A part that a function paints."""

    def __init__(self, overlay: Overlay, rect: QRectF, paint: Painting, name: str = "") -> None:
        super().__init__(overlay, rect, name)
        self._paint = paint

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self._paint(painter, rect)
