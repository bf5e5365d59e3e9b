"""The action bar's buttons, whose size never depends on their text."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QPushButton, QWidget

GUARD_TIME = 400
"""Milliseconds for which a button that has just come to cost chips cannot be pressed."""

INK, GOLD = "#f5f1e6", "#f2c75c"
_COLOURS = {
    "": ("#343a42", "#4a525d", INK),
    "obvious": (GOLD, "#ffdc85", "#261d05"),
    "bold": ("#21436f", "#3574c9", INK),
    "amount": ("#21436f", "#3574c9", INK),
    "early": ("#1e2227", "#2c3138", "#cfcabc"),
}
"""For each role: the face, the face under the pointer or when chosen, and the text."""
_TEXT = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextShowMnemonic


class Choice(NamedTuple):
    """What a button says and does."""

    text: str
    """With `&` before its key."""
    do: Callable[[], object] | None
    """None for Bet or Raise, which leads to the amounts."""
    topic: str
    """Its heading in the help."""
    tip: str = ""
    role: str = ""
    """`obvious` for what Enter does, `bold` for a bet or raise, `amount`, or `early` for a box."""
    place: int | None = None
    """Among the places for playing a hand, from Fold's; None for anything else, such as Deal."""
    cost: int = 0
    """The least that it puts into the pot."""
    chosen: bool | None = None
    """Whether it is ticked or lit, if it can be."""
    also: str = ""
    """Another text, to whose key it answers too."""

    def answers_to(self, key: int) -> bool:
        return key < 128 and f"&{key:c}" in f"{self.text} {self.also}".upper()


class BarButton(QPushButton):
    """It shows one `Choice` after another, and takes no press that was meant for an earlier one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.choice: Choice | None = None
        self.guard = QTimer(self, singleShot=True)
        self.guard.timeout.connect(lambda: self.update())
        self._pressed_for: int | None = None
        """The cost when the mouse button went down."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.hide()

    def offer(self, choice: Choice | None, tooltips: bool) -> None:
        before, self.choice = self.choice, choice
        self.setVisible(choice is not None)
        if not choice:
            return
        if not choice.cost:
            self.guard.stop()
        elif GUARD_TIME and not (before and before.cost == choice.cost):
            self.guard.start(GUARD_TIME)
        self.setText(choice.text)
        self.setShortcut(QKeySequence())  # The bare letter is the key; Alt is for the menus.
        self.setObjectName(choice.role)
        self.setToolTip(choice.tip if tooltips else "")
        self.setCheckable(choice.chosen is not None)
        self.setChecked(bool(choice.chosen))
        if not before or before.role != choice.role:
            self.update()

    def nextCheckState(self) -> None:
        """Only its `Choice` ticks it."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_for = self.choice.cost if self.choice and not self.guard.isActive() else None
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self.choice or self.choice.cost != self._pressed_for:
            self.setDown(False)
        super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: the first click may have changed what the button does."""

    def paintEvent(self, event: QPaintEvent) -> None:
        role, size = self.objectName(), self.font().pixelSize()
        face, lit_face, ink = _COLOURS[role]
        lit = self.isChecked() or (self.underMouse() and self.isEnabled())
        edge = "white" if self.hasFocus() else GOLD if self.isChecked() else None
        room = self.rect().adjusted(size // 3, 1, -(size // 3), -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.3 if not self.isEnabled() else 0.7 if self.guard.isActive() else 1)
            painter.setPen(QPen(QColor(edge), 2) if edge else Qt.PenStyle.NoPen)
            painter.setBrush(
                QColor(lit_face if lit else face).darker(120 if self.isDown() else 100)
            )
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), size / 2, size / 2)
            if role == "early":
                self._paint_box(painter, QRectF(size * 0.7, (self.height() - size) / 2, size, size))
                room.setLeft(round(size * 1.9))
            painter.setPen(QColor(ink))
            self._paint_text(painter, room)

    def _paint_box(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(GOLD if self.isChecked() else "#8d939b"), 1.5))
        painter.setBrush(QColor(GOLD) if self.isChecked() else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 3, 3)
        if self.isChecked():
            painter.setPen(QPen(QColor("#261d05"), box.width() / 7))
            tick = (0.22, 0.52), (0.43, 0.73), (0.79, 0.28)
            painter.drawPolyline([box.topLeft() + QPointF(*each) * box.width() for each in tick])

    def _paint_text(self, painter: QPainter, room: QRect) -> None:
        """On two lines, and then smaller, if it needs that to fit."""
        font = self.font()
        for size in range(font.pixelSize(), 7, -1):
            font.setPixelSize(size)
            if room.contains(QFontMetrics(font).boundingRect(room, _TEXT, self.text())):
                break
        painter.setFont(font)
        painter.drawText(room, _TEXT, self.text())
