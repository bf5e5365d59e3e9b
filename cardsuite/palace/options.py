"""The Palace's own options. The rest are poker's."""

from typing import NamedTuple

from cardsuite.core.settings import Section


class Options(NamedTuple):
    talk: bool = True
    machine: str = ""
    """The slot machine that was played last."""


OPTIONS = Section("palace", Options())
