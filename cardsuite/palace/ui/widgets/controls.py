"""The Palace's buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from cardsuite.palace.ui.widgets.painting import GOLD, INK, IVORY, METAL
from cardsuite.table.drawing import blend, inset, paint_focus, write
from cardsuite.table.scaled_scene import Action, Painting, ScaledScene, SceneButton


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
