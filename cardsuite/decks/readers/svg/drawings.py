"""A deck's SVG files, as the program sees them."""

import itertools
import time
import weakref
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.images import Picture
from cardsuite.decks.paper import is_blank
from cardsuite.decks.readers.deck_files import (
    MOST_SVG_IN_ALL,
    check_bytes_in_all,
    check_pixels_in_all,
    naming_file,
)
from cardsuite.decks.readers.svg.helpers import (
    SAMPLE,
    Helper,
    HelperLostError,
    Part,
    Summary,
    helper_for,
    release,
)
from cardsuite.workers.jobs import Progress

_numbers = itertools.count()
_MOST_CRASHES = 2
_READING_TIMEOUT = 60
"""Seconds for loading a deck and drawing all its cards once."""


class Drawings:
    """Keeps the files' contents, so that a new helper can take over at any time."""

    def __init__(self, contents: Mapping[str, bytes], progress: Progress) -> None:
        self.summaries: dict[str, Summary] = {}
        self._contents = contents
        self._number = next(_numbers)
        self._crashes = 0
        self._deadline = time.monotonic() + _READING_TIMEOUT
        if contents:
            weakref.finalize(self, release, self._number).atexit = False
            with helper_for(self._number) as helper:
                self._load(helper, progress)

    def card(self, part: Part, progress: Progress) -> "Drawing":
        """It is drawn now, so that one that cannot be drawn, or comes out blank, is refused."""
        if time.monotonic() > self._deadline:
            raise BadInputError(tr("it is too complex to draw"))
        size, pixels = self._ask(progress, "sample", part)
        if is_blank(sample := _image(pixels, SAMPLE)):
            raise BadInputError(tr("it shows nothing"))
        return Drawing(self, part, QSize(*size), Picture(sample))

    def draw(self, part: Part, size: QSize, progress: Progress) -> QImage:
        return _image(self._ask(progress, "draw", part, size.width(), size.height())[1], size)

    def _ask(self, progress: Progress, *request: object) -> tuple[Any, bytes]:
        with helper_for(self._number) as helper:
            if self._crashes >= _MOST_CRASHES:
                raise BadInputError(tr("it is too complex to draw"))
            try:
                if helper.loaded != self._number:
                    self._load(helper, Progress())
                return helper.ask(request, progress)
            except HelperLostError:
                self._crashes += 1
                raise

    def _load(self, helper: Helper, progress: Progress) -> None:
        """Qt decodes the bitmaps in a drawing as it loads it, so all are counted first."""
        helper.loaded, costs = None, []
        helper.ask(["clear"], progress)
        for done, (file, content) in enumerate(self._contents.items()):
            progress.report(done, len(self._contents))
            with naming_file(file):
                costs.append(helper.ask(["parse", file], progress, content)[0])
            check_bytes_in_all(sum(size for size, _ in costs), MOST_SVG_IN_ALL)
            check_pixels_in_all(sum(pixels for _, pixels in costs))
        for file in self._contents:
            with naming_file(file):
                self.summaries[file] = Summary(*helper.ask(["load", file], progress)[0])
        helper.loaded = self._number


class Drawing:
    """One card's picture. Should its helper fail, the small sample of it stands in."""

    def __init__(self, drawings: Drawings, part: Part, size: QSize, sample: Picture) -> None:
        self._drawings, self._part, self.size, self._sample = drawings, part, size, sample

    def scaled(self, size: QSize) -> QImage:
        try:
            return self._drawings.draw(self._part, size, Progress())
        except BadInputError:
            return self._sample.scaled(size)


def _image(pixels: bytes, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    if not image.isNull():
        memoryview(image.bits())[:] = pixels
    return image
