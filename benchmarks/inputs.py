"""Clicks, drags and keys, sent in where the window system's would be."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

Key = Qt.Key
Modifier = Qt.KeyboardModifier
LEFT, PLAIN = Qt.MouseButton.LeftButton, Modifier.NoModifier


def catch_up() -> None:
    """One turn of the event loop."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def press(widget: QWidget, key: Key, modifiers: Modifier = PLAIN) -> None:
    """`QTest.keyClick` crashes on letting go of a modifier, if the key has ended the window."""
    window, letter = widget.window(), chr(key).lower() if key < 128 else ""
    for down in (True, False):
        if isValid(window):
            QTest.simulateEvent(window.windowHandle(), down, key, modifiers, letter, False)


def in_window(widget: QWidget, point: QPoint | QPointF) -> QPoint:
    return widget.mapTo(widget.window(), QPointF(point)).toPoint()


def click(widget: QWidget, point: QPoint | QPointF | None = None) -> None:
    spot = in_window(widget, widget.rect().center() if point is None else point)
    QTest.mouseClick(widget.window().windowHandle(), LEFT, PLAIN, spot)


def drag(window: QWidget, start: QPoint, end: QPoint, *, let_go: bool = True) -> None:
    handle = window.windowHandle()
    QTest.mousePress(handle, LEFT, PLAIN, start)
    if isValid(window):
        QTest.mouseMove(handle, end)
    if let_go and isValid(window):
        QTest.mouseRelease(handle, LEFT, PLAIN, end)


def parts_of(widget: QWidget) -> list[QWidget]:
    """Those on show. What `findChildren` returns, PySide keeps for as long as `widget` lives."""
    shown = filter(QWidget.isVisible, QApplication.allWidgets())
    return sorted(
        filter(widget.isAncestorOf, shown),
        key=lambda part: (part.mapTo(widget, QPoint()).toTuple(), part.width(), part.height()),
    )


def buttons_in(widget: QWidget) -> list[QAbstractButton]:
    return [p for p in parts_of(widget) if isinstance(p, QAbstractButton) and p.isEnabled()]
