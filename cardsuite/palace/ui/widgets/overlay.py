"""The transparent layer over a room's scenery, and the panels, buttons and labels on it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.painting import GOLD, INK, IVORY, METAL, MUTED
from cardsuite.palace.ui.widgets.scenery import SCENE_SIZE, Scenery
from cardsuite.table.drawing import CENTRE, LEFT, RIGHT, Align, blend, inset, paint_focus, write
from cardsuite.table.scaled_scene import (
    Action,
    Painting,
    ScaledScene,
    SceneButton,
    SceneLabel,
    ScenePart,
)

_DIRECTIONS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class Button(SceneButton):
    """A room's button: solid gold for its main action, and otherwise glass with a gold edge."""

    def __init__(
        self, scene: ScaledScene, rect: QRectF, text: str, do: Action, *, gold: bool = False
    ) -> None:
        super().__init__(scene, rect, text, do)
        self.gold = gold
        self.face: Painting | None = None
        """Paints something other than the words."""
        self.size_of_text = 32 if gold else 27

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        body, lit = inset(rect, 5), 112 if self.underMouse() else 100
        if self.gold:
            shades = [QColor(each).lighter(lit) for each in ("#fff0b8", "#f0c35e", "#cf9630")]
            painter.setPen(QPen(QColor("#5a3808"), 2))
            painter.setBrush(blend(body, *(shades[::-1] if self.isDown() else shades)))
        elif self.isChecked():
            painter.setPen(QPen(blend(body, *METAL), 4))
            painter.setBrush(blend(body, QColor(255, 205, 110, 105), QColor(255, 180, 70, 45)))
        else:
            shine = 14 if self.isDown() else 62 if self.underMouse() else 30
            painter.setPen(QPen(QColor(255, 217, 122, 220 if self.underMouse() else 110), 1.5))
            painter.setBrush(blend(body, QColor(255, 240, 215, shine), QColor(0, 0, 0, 60)))
        painter.drawRoundedRect(body, 12, 12)
        if self.face:
            self.face(painter, body)
        else:
            ink = INK if self.gold else GOLD if self.isChecked() else IVORY
            bold, words = self.gold or self.isChecked(), body.adjusted(10, 2, -10, -2)
            write(painter, words, self.label, self.size_of_text, ink, bold=bold)
        if self.hasFocus():
            paint_focus(painter, rect, 16)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: the first click may have been on a button of the room before."""


class Option(Button):
    """A radio button, chosen by a click, by Space, or by arriving with the arrows."""

    chosen = Signal()

    def __init__(self, scene: ScaledScene, rect: QRectF, text: str) -> None:
        super().__init__(scene, rect, text, self._choose)
        self.setCheckable(True)
        self.siblings: Sequence[Option] = (self,)

    def nextCheckState(self) -> None:
        """Does nothing: `mark` checks and unchecks the whole group."""

    def mark(self) -> None:
        # Tab stops only at the chosen one; the others can still be reached with the arrows.
        policies = Qt.FocusPolicy
        for each in self.siblings:
            each.setChecked(each is self)
            each.setFocusPolicy(policies.StrongFocus if each is self else policies.ClickFocus)

    def arrive_from(self, other: QWidget) -> None:
        """An arrow chooses within the group, and enters it at whichever is chosen."""
        if other in self.siblings:
            self.setFocus()
            self._choose()
        else:
            next(each for each in self.siblings if each.isChecked()).setFocus()

    def _choose(self) -> None:
        self.mark()
        self.chosen.emit()


def group(
    options: Sequence[Option],
    chosen: int,
    choose: Callable[[int], object],
    confirm: Action | None = None,
) -> None:
    """Make options exclusive. `choose` is given the number of one; Enter on any calls `confirm`."""
    for number, option in enumerate(options):
        option.siblings, option.on_enter = options, confirm
        option.chosen.connect(partial(choose, number))
    options[chosen].mark()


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
        nearest = min((part for part in parts if distance(part) > 0), key=distance, default=None)
        if isinstance(nearest, Option):
            nearest.arrive_from(focused)
        elif nearest:
            nearest.setFocus()
        else:
            event.ignore()
