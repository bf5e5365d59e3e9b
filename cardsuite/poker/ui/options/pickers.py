"""Lists to choose from, which several pages use."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox

from cardsuite.core.language import tr
from cardsuite.poker.players import PICTURES
from cardsuite.poker.ui.portraits import portrait

_FACE = 30


def picker(name: str, choices: Mapping[str, str], chosen: str) -> QComboBox:
    """`choices` gives the text for each value; `currentData()` is the value."""
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box


def picture_picker(chosen: str, *, or_random: bool) -> QComboBox:
    titles = {"stranger": tr("Stranger"), "man": tr("Man {number}"), "woman": tr("Woman {number}")}
    parts = {picture: picture.partition("-") for picture in PICTURES}
    choices = {picture: titles[who].format(number=n) for picture, (who, _, n) in parts.items()}
    box = picker(tr("Picture"), ({"": tr("Random face")} if or_random else {}) | choices, chosen)
    box.setIconSize(QSize(_FACE, _FACE))
    box.setFixedHeight(_FACE + 6)
    for picture in PICTURES:
        face = portrait(picture, round(_FACE * box.devicePixelRatioF()))
        box.setItemIcon(box.findData(picture), QIcon(QPixmap.fromImage(face)))
    return box
