"""Rows and columns of widgets, and a dialog's buttons."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

STRETCH = None
"""Empty room, which takes up what is spare."""

Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, perhaps paired with its share of the spare room; or `STRETCH`."""


def button(text: str, do: Callable[[], object]) -> QPushButton:
    """One that Enter does not press."""
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: do())
    return made


def row(*items: Item, spacing: int = -1) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, spacing)


def column(*items: Item, spacing: int = -1) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, spacing)


def _fill(box: QBoxLayout, items: tuple[Item, ...], spacing: int) -> QBoxLayout:
    box.setSpacing(spacing)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is STRETCH:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)
    return box
