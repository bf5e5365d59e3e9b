"""Telling what kind of deck a path holds, and reading it."""

import os
from pathlib import Path

from cardsuite.core.files import read_file
from cardsuite.decks.readers.archive import is_zip, open_zip
from cardsuite.decks.readers.card_images import read_cards
from cardsuite.decks.readers.cardsets import read_kde, read_pysol
from cardsuite.decks.readers.deck_files import MOST_BYTES, DeckFiles, open_folder
from cardsuite.decks.readers.finding import KDE_INDEX, PYSOL_INDEX, deck_path
from cardsuite.decks.readers.single_image import read_single_image
from cardsuite.decks.readers.source import DeckSource
from cardsuite.workers.jobs import Progress


def read_deck(path: Path, progress: Progress | None = None) -> DeckSource:
    """The deck, on any thread. A `BadInputError` completes "NAME cannot be used: ..."."""
    path, progress = deck_path(path), progress or Progress()
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises where access is denied.
        return _read_files(open_folder(path), progress)
    if is_zip(path):
        with open_zip(path) as deck:
            return _read_files(deck, progress)
    return read_single_image(path, read_file(path, MOST_BYTES), progress)


def _read_files(deck: DeckFiles, progress: Progress) -> DeckSource:
    for name, read in ((KDE_INDEX, read_kde), (PYSOL_INDEX, read_pysol)):
        if index := deck.topmost(name):
            return read(deck, index, progress)
    return read_cards(deck, progress)
