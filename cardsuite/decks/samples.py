"""Thumbnails of decks."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImage

from cardsuite.core.cards import parse_card
from cardsuite.decks.deck import Deck
from cardsuite.decks.readers.finding import stamp
from cardsuite.decks.survey import read
from cardsuite.workers.jobs import Progress

_SHOWN_FACE = parse_card("Qd")


class Sample(NamedTuple):
    stamp: tuple[int, ...]
    width: int
    name: str
    back: QImage | None = None
    face: QImage | None = None
    problem: str = ""


def sample(path: Path, width: int, known: Sample | None, progress: Progress) -> Sample:
    """Slow, unless the known sample still holds."""
    if known and (known.stamp, known.width) == (stamp(path), width):
        return known
    now, source, problem = read(path, {}, progress)
    if not source:
        return Sample(now, width, path.name, problem=problem)
    deck = Deck(source, source)
    back = deck.draw(None, width) if source.back else None
    return Sample(
        now, width, source.name, back, deck.draw(_SHOWN_FACE, width) if source.faces else None
    )
