"""A deck's SVG files, as the program sees them."""

import itertools
import weakref
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.readers.bundle import blaming
from cardsuite.decks.readers.svg.helpers import Helper, HelperLostError, helper_for, release
from cardsuite.decks.readers.svg.messages import Outline, Part

_numbers = itertools.count()
_MOST_LOSSES = 2
_TRIAL = (15, 21)


class Drawings:
    """Keeps the files' contents, so that a new helper can take over at any time."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.outlines: dict[str, Outline] = {}
        self._contents = contents
        self._number = next(_numbers)
        self._losses = 0
        if contents:
            weakref.finalize(self, release, self._number).atexit = False
            with helper_for(self._number) as helper:
                self._load(helper)

    def whole(self, file: str) -> "Drawing":
        """The file as one picture. It is drawn once, so that one that cannot be is refused."""
        self._ask("draw", Part(file), *_TRIAL)
        return Drawing(self, Part(file), QSize(*self.outlines[file][:2]))

    def measure(self, part: Part) -> QSize:
        return QSize(*self._ask("measure", part)[0])

    def draw(self, part: Part, size: QSize) -> QImage:
        """The part, or plain paper if it cannot be drawn."""
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        if not image.isNull():
            try:
                pixels = self._ask("draw", part, size.width(), size.height())[1]
                memoryview(image.bits())[:] = pixels
            except BadInputError:
                image.fill(Qt.GlobalColor.white)
        return image

    def _ask(self, *request: object) -> tuple[Any, bytes]:
        with helper_for(self._number) as helper:
            if self._losses >= _MOST_LOSSES:
                raise BadInputError(tr("it is too complex to draw"))
            try:
                if helper.loaded != self._number:
                    self._load(helper)
                return helper.ask(request)
            except HelperLostError:
                self._losses += 1
                raise

    def _load(self, helper: Helper) -> None:
        helper.loaded = None
        helper.ask(["clear"])
        for file, content in self._contents.items():
            with blaming(file):
                self.outlines[file] = Outline(*helper.ask(["load", file], content)[0])
        helper.loaded = self._number


class Drawing:
    """One card's picture."""

    def __init__(self, drawings: Drawings, part: Part, size: QSize) -> None:
        self._drawings, self._part, self.size = drawings, part, size

    def scaled(self, size: QSize) -> QImage:
        return self._drawings.draw(self._part, size)
