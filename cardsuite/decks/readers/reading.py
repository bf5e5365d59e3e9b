"""Telling what kind of deck a path holds, and reading it."""

import os
from pathlib import Path

from cardsuite.core.files import read_file
from cardsuite.decks.readers.archive import is_zip, open_zip
from cardsuite.decks.readers.bundle import Bundle
from cardsuite.decks.readers.cards import read_cards
from cardsuite.decks.readers.finding import KDE_INDEX, PYSOL_INDEX, deck_path
from cardsuite.decks.readers.folder import open_folder
from cardsuite.decks.readers.kde import read_kde
from cardsuite.decks.readers.limits import MOST_BYTES
from cardsuite.decks.readers.pysol import read_pysol
from cardsuite.decks.readers.single import read_single
from cardsuite.decks.readers.source import Source
from cardsuite.workers.jobs import Progress


def read_deck(path: Path, progress: Progress | None = None) -> Source:
    """The deck, on any thread. A `BadInputError` completes "NAME cannot be used: ..."."""
    path, progress = deck_path(path), progress or Progress()
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises where access is denied.
        return _read_bundle(open_folder(path), progress)
    if is_zip(path):
        with open_zip(path) as bundle:
            return _read_bundle(bundle, progress)
    return read_single(path, read_file(path, MOST_BYTES), progress)


def _read_bundle(bundle: Bundle, progress: Progress) -> Source:
    for name, read in ((KDE_INDEX, read_kde), (PYSOL_INDEX, read_pysol)):
        if index := bundle.topmost(name):
            return read(bundle, index, progress)
    return read_cards(bundle, progress)
