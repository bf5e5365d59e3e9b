"""What every reader makes of a deck."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from cardsuite.core.cards import Card
from cardsuite.core.text import legible


class Art(Protocol):
    """The picture of one card. It outlasts its file, and any thread may draw it."""

    size: QSize

    def scaled(self, size: QSize) -> QImage:
        """The picture at exactly this size, perhaps with clear parts. This never raises."""


class DeckSource(NamedTuple):
    name: str
    back: Art | None
    faces: Mapping[Card, Art]
    """All 52, or none."""
    files: Mapping[Card | None, Path]
    """The file that an editor should open for each card, None being the back. A zip has none."""


def source_of(
    name: str, art: Mapping[Card | None, Art], files: Mapping[Card | None, Path]
) -> DeckSource:
    faces = {card: picture for card, picture in art.items() if card}
    return DeckSource(name, art.get(None), faces, files)


def tidy_name(name: str) -> str:
    """The name that a deck gives itself, made fit for one line of a list."""
    return legible(" ".join(name[:80].split()))


def title_of(stem: str) -> str:
    """A name for a deck that has only a file's, such as `anglo_modern` or `swiss-xvii`."""
    words = [
        word.upper() if re.fullmatch("[ivx]{2,}", word) else word[0].upper() + word[1:]
        for word in re.findall(r"[^-_\s]+", stem)
    ]
    return " ".join(words) or stem
