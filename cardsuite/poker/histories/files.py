"""A `.phh` or `.phhs` file. Each hand is parsed by itself, so a broken one spoils no other."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.language import tr
from cardsuite.core.text import decode
from cardsuite.poker.histories.reading import History, parse_history
from cardsuite.workers.jobs import Progress

_MOST_BYTES = 32 * MEGABYTE
_MOST_HANDS = 100_000
_MOST_BYTES_CHECKED = MEGABYTE
_MOST_HANDS_CHECKED = 1000
_HEADING = re.compile(
    r"""
    # A string of several lines is passed over, unless what seems to close it opens another.
    =[ \t]* ("{3}|'{3}) (?>(?s:.*?)\1) (?<!=[ ]...)(?<!=...)
    # [1] or ["Day 2"], but not a table of the user's own, such as [_notes], or the end of an array.
    | ^[^\S\n]*+ \[ [ \t]*+ (?P<title> "[^"\n]*" | '[^'\n]*' | [^\W_][\w -]*+ ) [^\S\n]*+ \]?
      [^\S\n]*+ (?:\#.*+)? $ (?!\s*+[],])
    """,
    re.MULTILINE | re.VERBOSE,
)
_NO_COMMENT = re.compile(r"^[^\S\n]*+[^\s#]", re.MULTILINE)


class _Part(NamedTuple):
    """Where a hand lies in the text."""

    title: str | None
    start: int
    end: int
    line: int


class HistoryFile:
    """The hands of a file, counted from 0. Each is replayed only when it is asked for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._text = decode(read_file(path, _MOST_BYTES))
            self._parts = _parts(self._text)
        except BadInputError as error:
            raise _refusal(path, error) from None

    def __len__(self) -> int:
        return len(self._parts)

    def title(self, index: int) -> str | None:
        """What stands in brackets above a hand."""
        return self._parts[index].title

    def history(self, index: int) -> History:
        _, start, end, line = self._parts[index]
        try:
            return parse_history(self._text[start:end], line)
        except BadInputError as error:
            raise _refusal(self.name(index), error) from None

    def name(self, index: int) -> str:
        """For messages: the file, and which of its hands."""
        if (title := self.title(index)) is not None:
            return tr("{file} (hand {title})", title=quoted(title), file=self.path)
        return tr("{file} (its start)", file=self.path) if len(self) > 1 else str(self.path)

    def first_readable(self, progress: Progress) -> int:
        """If no hand can be read, the fault of the first is raised."""
        fault = None
        for index in range(len(self)):
            progress.report(index, len(self))
            try:
                self.history(index)
            except BadInputError as error:
                fault = fault or error
            else:
                return index
        assert fault
        raise fault


def check_histories(path: Path) -> None:
    """Refuse a file in which no hand can be read. A long one is left for Review to find out."""
    with suppress(OSError):
        if path.stat().st_size > _MOST_BYTES_CHECKED:
            return
    if len(file := HistoryFile(path)) <= _MOST_HANDS_CHECKED:
        file.first_readable(Progress())


def _parts(text: str) -> list[_Part]:
    found = (each for each in _HEADING.finditer(text) if each["title"])
    headings = list(islice(found, _MOST_HANDS + 1))
    if len(headings) > _MOST_HANDS:
        raise BadInputError(tr("it has more than {count:,} hands", count=_MOST_HANDS))
    if not headings or text.find("variant", headings[0].end()) < 0:
        return [_Part(None, 0, len(text), 1)]
    parts, line, counted = [], 1, 0
    if _NO_COMMENT.search(text, 0, headings[0].start()):
        parts.append(_Part(None, 0, headings[0].start(), 1))
    ends = [*(each.start() for each in headings[1:]), len(text)]
    for heading, end in zip(headings, ends, strict=True):
        line, counted = line + text.count("\n", counted, heading.end()), heading.end()
        parts.append(_Part(heading["title"].strip("\"' "), heading.end(), end, line))
    return parts


def _refusal(name: object, reason: BadInputError) -> BadInputError:
    return BadInputError(tr("{file} cannot be replayed: {reason}", file=name, reason=reason))
