"""What the pages of the options share."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtWidgets import QComboBox, QWidget

_Widget = TypeVar("_Widget", bound=QWidget)
Fault = tuple[QWidget, str] | None
"""Why a page cannot be confirmed, and where."""


def named(name: str, widget: _Widget) -> _Widget:
    """For a screen reader."""
    widget.setAccessibleName(name)
    return widget


def picker(name: str, choices: Mapping[str, str], chosen: str) -> QComboBox:
    """`choices` gives the text for each value; `currentData()` is the value."""
    box = named(name, QComboBox())
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box
