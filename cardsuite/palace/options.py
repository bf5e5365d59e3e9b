"""The Palace's own options. The rest are poker's."""

from typing import NamedTuple

from cardsuite.core.settings import Section


class Options(NamedTuple):
    """What the Palace remembers for all its players."""

    talk: bool = True
    machine: str = ""
    """The slot machine that was played last."""


OPTIONS = Section("palace", Options())
