"""A scene that is laid out in its own units and scales to any size, with real widgets on it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from cardsuite.table.accessibility import announce
from cardsuite.table.drawing import CENTRE, Align, inset, write
from cardsuite.table.widgets import literal

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

Action = Callable[[], object]
Painting = Callable[[QPainter, QRectF], object]


class ScaledScene(QWidget):
    """Keeps its area whole and centred. Its backdrop is painted once for each size."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self._size_in_units = QSizeF(width, height)
        self._places: dict[QWidget, QRectF] = {}
        self._backdrop: QPixmap | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paint_backdrop(self, painter: QPainter, visible: QRectF) -> None:
        """Fill all that is `visible`, which holds the scene's area and is in its units."""
        raise NotImplementedError

    def redraw(self) -> None:
        self._backdrop = None
        self.update()

    def place(self, part: QWidget, rect: QRectF) -> None:
        if part.parent() is not self:
            part.setParent(self)
        self._places[part] = rect
        part.setGeometry(self._to_pixels().mapRect(rect).toAlignedRect())

    def paint_part(self, part: QWidget, paint: Painting) -> None:
        """Call `paint` with a painter on the part, and the part's place, in the scene's units."""
        with QPainter(part) as painter:
            painter.setRenderHints(_SMOOTH)
            painter.translate(-part.pos())
            painter.setTransform(self._to_pixels(), combine=True)
            paint(painter, QRectF(self._places[part]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for part, rect in self._places.items():
            self.place(part, rect)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.size() != self.size() * ratio:
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            with QPainter(self._backdrop) as painter:
                painter.setRenderHints(_SMOOTH)
                painter.setFont(self.font())
                painter.setTransform(self._to_pixels())
                visible = self._to_pixels().inverted()[0].mapRect(inset(QRectF(self.rect()), -1))
                self.paint_backdrop(painter, visible)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def _to_pixels(self) -> QTransform:
        units = self._size_in_units
        scale = max(min(self.width() / units.width(), self.height() / units.height()), 0.01)
        spare = QSizeF(self.size()) - units * scale
        return QTransform(scale, 0, 0, scale, spare.width() / 2, spare.height() / 2)


class ScenePart(QWidget):
    """A widget on a scene that only paints. `name` is what a screen reader calls it."""

    def __init__(self, scene: ScaledScene, rect: QRectF, name: str = "") -> None:
        super().__init__()
        self._scene = scene
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        scene.place(self, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        self._scene.paint_part(self, self.paint)


class PaintedButton(QAbstractButton):
    """A button for Space and Enter; other keys go to its parent. A subclass paints it."""

    on_enter: Action | None = None
    """What Enter does, if not the same as a click."""

    def __init__(self, parent: QWidget, text: str, do: Action) -> None:
        super().__init__(parent)
        self.set_label(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: do())

    def set_label(self, text: str) -> None:
        self.label = text
        self.setText(literal(text))
        self.setAccessibleName(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif not event.isAutoRepeat():
            (self.on_enter or self.click)()


class SceneButton(PaintedButton):
    """A button on a scene. A click takes no focus."""

    def __init__(self, scene: ScaledScene, rect: QRectF, text: str, do: Action) -> None:
        super().__init__(scene, text, do)
        self._scene = scene
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scene.place(self, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        self._scene.paint_part(self, self.paint)


class SceneLabel(QLabel):
    """A label whose text shrinks to fit its place on the scene."""

    def __init__(
        self, scene: ScaledScene, rect: QRectF, size: int, ink: str, align: Align = CENTRE
    ) -> None:
        super().__init__()
        self.ink, self.bold = ink, True
        self._scene, self._size, self._align = scene, size, align
        self.setTextFormat(Qt.TextFormat.PlainText)
        scene.place(self, rect)

    def announce(self, text: str) -> None:
        """Show a text, and have a screen reader say it."""
        self.setText(text)
        self.update()
        announce(self, text)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._scene.paint_part(self, self._paint)

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        write(painter, rect, self.text(), self._size, self.ink, self._align, self.bold)
