"""What the program and a helper say to each other: a line of JSON, then some bytes."""

import json
from typing import NamedTuple

from PySide6.QtCore import QSize

SAMPLE = QSize(71, 96)
"""The size of the picture that is made of every card when its deck is read."""


class Part(NamedTuple):
    """What to draw of an SVG."""

    file: str
    element: str = ""
    """An id, or nothing for the whole drawing."""
    cell: tuple[int, int, int] | None = None
    """A column and row of a sheet, and its number of rows."""


class Outline(NamedTuple):
    """What an SVG holds."""

    width: int
    height: int
    elements: dict[str, str]
    """The id of each card that has one, by `str(card)`, the back's card being None."""


def pack_message(message: object, content: bytes) -> bytes:
    return json.dumps([message, len(content)]).encode() + b"\n" + content
