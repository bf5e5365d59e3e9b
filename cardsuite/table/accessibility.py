"""What a screen reader is told of a painted table, which has no widgets for it to find."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_Path = tuple[int, ...]
"""Which part of the widget, then which part of that, and so on."""


class Part(NamedTuple):
    """Something painted, such as a pile or a seat. `rect` is in the widget's coordinates."""

    name: str
    rect: QRectF
    parts: Sequence["Part"] = ()
    focused: bool = False
    """The keyboard's cursor is on it."""


def listening() -> bool:
    """Whether a screen reader is running, and words for it are worth putting together."""
    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    """Have the screen reader, if there is one, say something."""
    if text and listening():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def report_focus(widget: QWidget) -> None:
    """Tell the screen reader that the keyboard's cursor has moved to another part."""
    if listening() and (part := QAccessible.queryAccessibleInterface(widget).focusChild()):
        QAccessible.updateAccessibility(QAccessibleEvent(part, QAccessible.Event.Focus))


def expose(widget: QWidget, parts: Callable[[], Sequence[Part]]) -> None:
    """Give a widget its painted parts as accessible children, for life."""
    _Registration(widget, parts)


class _Registration(QObject):
    """Keeps our interface as the one that Qt finds for a widget.

    `QAccessible.installFactory` would pass every object of the program through Python, half made
    and half destroyed ones too. But Qt files an interface under its widget's meta-object, which
    PySide replaces when a method is first used as a slot, so it may need registering again.
    """

    _CHECKS = (QEvent.Type.Show, QEvent.Type.FocusIn, QEvent.Type.Paint)

    def __init__(self, widget: QWidget, parts: Callable[[], Sequence[Part]]) -> None:
        super().__init__(widget)
        self._parts = parts
        self._widget = widget
        self._name = name = object()
        self._register()
        widget.installEventFilter(self)
        widget.destroyed.connect(lambda: _exposed.pop(name).forget())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in self._CHECKS:
            found = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(watched))
            if found != self._key:
                _exposed[self._name].forget()
                QAccessible.deleteAccessibleInterface(found)
                QAccessible.deleteAccessibleInterface(self._key)
                self._register()
        return False

    def _register(self) -> None:
        # Qt deletes the interface with its widget, and Python must not do so sooner.
        _exposed[self._name] = whole = _Whole(self._widget, self._parts)
        self._key: int = QAccessible.registerAccessibleInterface(whole)


class _Whole(QAccessibleWidget):
    """The painted parts, followed by the real child widgets. Parts are asked for afresh."""

    def __init__(self, widget: QWidget, parts: Callable[[], Sequence[Part]]) -> None:
        super().__init__(widget, QAccessible.Role.Pane)
        self.painted = widget
        self._parts = parts
        self._made: dict[_Path, tuple[int, _Piece]] = {}

    def forget(self) -> None:
        self._parts = tuple
        for key, _ in self._made.values():
            QAccessible.deleteAccessibleInterface(key)
        self._made.clear()

    def part(self, path: _Path) -> Part | None:
        part = Part("", QRectF(), self._parts())
        for index in path:
            if not 0 <= index < len(part.parts):
                return None
            part = part.parts[index]
        return part

    def piece(self, path: _Path) -> "_Piece":
        if path not in self._made:
            made = _Piece(self, path)
            self._made[path] = QAccessible.registerAccessibleInterface(made), made
        return self._made[path][1]

    def piece_at(self, path: _Path, x: int, y: int) -> "_Piece | None":
        """The uppermost of a part's own parts at a point of the screen."""
        part, point = self.part(path), self.painted.mapFromGlobal(QPoint(x, y))
        hits = [n for n, each in enumerate(part.parts if part else ()) if each.rect.contains(point)]
        return self.piece((*path, hits[-1])) if hits else None

    def childCount(self) -> int:
        return len(self._parts()) + super().childCount()

    def child(self, index: int) -> QAccessibleInterface:
        painted = len(self._parts())
        return self.piece((index,)) if 0 <= index < painted else super().child(index - painted)

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        if isinstance(child, _Piece):
            return child.path[0] if len(child.path) == 1 else -1
        index = super().indexOfChild(child)
        return index if index < 0 else index + len(self._parts())

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        for index in reversed(range(super().childCount())):
            if (widget := super().child(index)) and widget.rect().contains(x, y):
                return widget
        return self.piece_at((), x, y)

    def focusChild(self) -> QAccessibleInterface:
        path = next(_focused(self._parts()), None) if self.painted.hasFocus() else None
        return self.piece(path) if path else super().focusChild()


class _Piece(QAccessibleInterface):
    """Whichever part now lies at a path."""

    def __init__(self, whole: _Whole, path: _Path) -> None:
        super().__init__()
        self._whole = whole
        self.path = path

    def _part(self) -> Part:
        return self._whole.part(self.path) or Part("", QRectF())

    def isValid(self) -> bool:
        return self._whole.part(self.path) is not None

    def object(self) -> QObject | None:  # type: ignore[override]
        return None

    def parent(self) -> QAccessibleInterface:
        return self._whole.piece(self.path[:-1]) if self.path[1:] else self._whole

    def childCount(self) -> int:
        return len(self._part().parts)

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return self._whole.piece((*self.path, index)) if 0 <= index < self.childCount() else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return child.path[-1] if isinstance(child, _Piece) and child.path[:-1] == self.path else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return self._whole.piece_at(self.path, x, y)

    def text(self, kind: QAccessible.Text) -> str:
        return self._part().name if kind == QAccessible.Text.Name else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """A reader cannot rename a card."""

    def rect(self) -> QRect:
        return self._part().rect.toRect().translated(self._whole.painted.mapToGlobal(QPoint()))

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Grouping if self._part().parts else QAccessible.Role.Graphic

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = True
        state.focused = self._part().focused and self._whole.painted.hasFocus()
        return state


def _focused(parts: Sequence[Part], within: _Path = ()) -> Iterator[_Path]:
    for index, part in enumerate(parts):
        yield from _focused(part.parts, (*within, index))
        if part.focused:
            yield (*within, index)


_exposed: dict[object, _Whole] = {}
