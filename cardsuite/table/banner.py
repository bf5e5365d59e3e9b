"""Messages that float over the table. They take no keys from the game."""

from collections.abc import Callable, Mapping
from itertools import takewhile

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import plain_label

Offers = Mapping[str, Callable[[], object]]

_COMINGS_AND_GOINGS = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Resize)
_STYLE = """
QFrame#banner { background: rgba(18, 22, 26, 236); border: 1px solid rgba(242, 199, 92, 150);
    border-radius: 12px; }
QLabel { color: #f5f1e6; }
QPushButton { color: #f5f1e6; background: rgba(255, 255, 255, 30); border: 2px solid transparent;
    border-radius: 8px; padding: 5px 11px; min-width: 0; font-weight: 600; outline: 0; }
QPushButton:hover { background: rgba(255, 255, 255, 60); }
QPushButton#first { color: #261d05; background: #f2c75c; }
QPushButton#first:hover { background: #ffdc85; }
QPushButton:disabled { color: #77756e; background: rgba(255, 255, 255, 12); }
QPushButton:focus { border-color: white; }
"""
_SMALL_STYLE = "QLabel, QPushButton { font-size: 11px; } QPushButton { padding: 2px 7px; }"
_SMALL_WIDTH = 600
"""Over anything narrower, a banner is small."""
_WIDEST, _NARROWEST_TEXT = 860, 200


def offer_buttons(offers: Offers) -> list[QPushButton]:
    """A button for each offer, the first in gold."""
    buttons: list[QPushButton] = []
    for text, do in offers.items():
        button = QPushButton(text)
        button.setObjectName("" if buttons else "first")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.clicked.connect(lambda _=False, do=do: do())
        buttons.append(button)
    return buttons


class FloatingPanel(QFrame):
    """A dark plate that keeps its place over its parent."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("banner")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._over = parent
        self.restyle("")

    def restyle(self, more: str) -> None:
        self.setStyleSheet(_STYLE + more)
        self.ensurePolished()

    def appear(self) -> None:
        self._over.installEventFilter(self)
        self.fit(self._over)
        self.show()

    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self._over):
            self._over.setFocus()
        self._over.removeEventFilter(self)
        self.hide()
        self.deleteLater()

    def fit(self, parent: QWidget) -> None:
        """Take the right size and place."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.fit(self._over)
        return False


class Banner(FloatingPanel):
    """A line of text and some buttons, at the bottom edge, or above a banner that is there."""

    def __init__(
        self, parent: QWidget, text: str, offers: Offers, above: QWidget | None = None
    ) -> None:
        """With a widget `above` the text, it is as wide as a banner may be."""
        super().__init__(parent)
        self.label = plain_label(text, wrap=True)
        self.buttons = dict(zip(offers, offer_buttons(offers), strict=True))
        self._wide = above is not None
        self._rows = QVBoxLayout(self)
        self._line, self.row = QHBoxLayout(), QHBoxLayout()
        self._small = False
        self._rows.setSpacing(2)
        if above:
            self._rows.addWidget(above)
        self._rows.addLayout(self._line)
        self._line.addWidget(self.label, 1)
        self._line.addLayout(self.row)
        self.row.setSpacing(6)
        for button in self.buttons.values():
            self.row.addWidget(button)
        self.appear()
        announce(self, text)

    def say(self, text: str) -> None:
        """Change the text, for the eye and for a screen reader."""
        self.label.setText(text)
        announce(self, text)

    def fit(self, parent: QWidget) -> None:
        small = parent.width() < _SMALL_WIDTH
        if small != self._small:
            self._small = small
            self.restyle(_SMALL_STYLE if small else "")
        edge = 4 if small else 12
        self._rows.setContentsMargins(*((10, 5, 6, 5) if small else (16, 9, 10, 9)))
        width = self._arrange(min(parent.width() - 2 * edge, _WIDEST))
        height = max(self._rows.totalHeightForWidth(width), self._rows.minimumSize().height())
        others = [each for each in parent.findChildren(Banner) if each.isVisibleTo(parent)]
        inner = [each.height() + 8 for each in others if each.parent() is not parent]
        beside = (each for each in others if each.parent() is parent)
        older = sum(each.height() + 8 for each in takewhile(lambda b: b is not self, beside))
        left = (parent.width() - width) // 2
        top = parent.height() - height - edge - max(inner, default=0) - older
        if any(each.isVisibleTo(parent) for each in parent.findChildren(Footer)):
            top = edge + older
        self.setGeometry(left, top, width, height)

    def _arrange(self, room: int) -> int:
        """Put the buttons under the text if they would crowd it. Returns the width."""
        self.row.invalidate()
        margins = self._rows.contentsMargins()
        around = self.row.sizeHint().width() + margins.left() + margins.right() + 16
        text = self.label.fontMetrics().horizontalAdvance(self.label.text())
        crowded = room - around < min(text, _NARROWEST_TEXT)
        direction = QHBoxLayout.Direction
        self._line.setDirection(direction.TopToBottom if crowded else direction.LeftToRight)
        self._line.setSpacing(4 if crowded else 14)
        self._rows.invalidate()
        self._rows.activate()
        return room if self._wide else min(around + text + 12, room)

    def event(self, event: QEvent) -> bool:
        _make_way(self, event)
        return super().event(event)


class Footer(QFrame):
    """Buttons along the bottom edge. While they show, a banner stands at the top instead."""

    def event(self, event: QEvent) -> bool:
        _make_way(self, event)
        return super().event(event)


def _make_way(widget: QWidget, event: QEvent) -> None:
    """The banners beside it and further out find their places again."""
    if event.type() in _COMINGS_AND_GOINGS and (over := widget.parentWidget()):
        for other in widget.window().findChildren(Banner):
            outer = other.parentWidget()
            if other is not widget and outer and outer.isAncestorOf(over):
                other.fit(outer)
