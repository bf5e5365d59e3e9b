"""A scene that is drawn to a plan and scales to any size, with real buttons and labels on it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from cardsuite.table.spoken import announce

Align = Qt.AlignmentFlag
LEFT = Align.AlignLeft | Align.AlignVCenter
RIGHT = Align.AlignRight | Align.AlignVCenter
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_SMALLEST = 8


def blend(rect: QRectF, *colours: QColor | str) -> QLinearGradient:
    """Colours from the top of a rectangle to its bottom."""
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setStops([(n / (len(colours) - 1), QColor(c)) for n, c in enumerate(colours)])
    return gradient


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: QColor | str,
    align: Align = Align.AlignCenter,
    bold: bool = True,
) -> None:
    """Plain text, wrapped, and made smaller than `size` if it would not fit."""
    font, flags = painter.font(), int(align) | int(Qt.TextFlag.TextWordWrap)
    font.setBold(bold)
    font.setHintingPreference(font.HintingPreference.PreferNoHinting)
    for pixels in range(max(size, _SMALLEST), _SMALLEST - 1, -1):
        font.setPixelSize(pixels)
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        # A line's box is taller than its ink.
        if needed.width() <= rect.width() and needed.height() <= rect.height() + pixels / 4:
            break
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags | int(Qt.TextFlag.TextDontClip), text)


class Scene(QWidget):
    """Keeps its plan whole and in the middle. What never moves is painted once for each size."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self._plan = QSizeF(width, height)
        self._places: dict[QWidget, QRectF] = {}
        self._still: QPixmap | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paint_still(self, painter: QPainter, seen: QRectF) -> None:
        """Fill all that is `seen`, which holds the plan and is in its units."""
        raise NotImplementedError

    def redraw(self) -> None:
        self._still = None
        self.update()

    def place(self, part: QWidget, rect: QRectF) -> None:
        if part.parent() is not self:
            part.setParent(self)
        self._places[part] = rect
        part.setGeometry(self._to_pixels().mapRect(rect).toAlignedRect())

    def painter_for(self, part: QWidget) -> tuple[QPainter, QRectF]:
        """A painter on a part that works in the plan's units, and the part's place."""
        painter = QPainter(part)
        painter.setRenderHints(_SMOOTH)
        painter.translate(-part.pos())
        painter.setTransform(self._to_pixels(), combine=True)
        return painter, QRectF(self._places[part])

    def resizeEvent(self, event: QResizeEvent) -> None:
        for part, rect in self._places.items():
            self.place(part, rect)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._still is None or self._still.size() != self.size() * ratio:
            self._still = QPixmap(self.size() * ratio)
            self._still.setDevicePixelRatio(ratio)
            with QPainter(self._still) as painter:
                painter.setRenderHints(_SMOOTH)
                painter.setFont(self.font())
                painter.setTransform(self._to_pixels())
                seen = self._to_pixels().inverted()[0].mapRect(inset(QRectF(self.rect()), -1))
                self.paint_still(painter, seen)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)

    def _to_pixels(self) -> QTransform:
        plan = self._plan
        scale = max(min(self.width() / plan.width(), self.height() / plan.height()), 0.01)
        spare = QSizeF(self.size()) - plan * scale
        return QTransform(scale, 0, 0, scale, spare.width() / 2, spare.height() / 2)


class SceneButton(QAbstractButton):
    """Answers to Space and Enter, and leaves other keys to the scene. A click takes no focus."""

    def __init__(self, scene: Scene, rect: QRectF, text: str, do: Callable[[], object]) -> None:
        super().__init__()
        self._scene = scene
        self.setText(text)
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: do())
        scene.place(self, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, rect = self._scene.painter_for(self)
        with painter:
            self.paint(painter, rect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif event.key() not in ENTER:
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()


class SceneLabel(QLabel):
    def __init__(
        self, scene: Scene, rect: QRectF, size: int, ink: str, align: Align = Align.AlignCenter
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
        painter, rect = self._scene.painter_for(self)
        with painter:
            write(painter, rect, self.text(), self._size, self.ink, self._align, self.bold)
