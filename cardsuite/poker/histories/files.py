"""Files and folders of hands, in PHH or as PokerStars writes them. None is held in memory whole."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.files import MEGABYTE, check_bytes, opened
from cardsuite.core.language import tr
from cardsuite.core.text import BLOCK, decode, encoding_of, text_blocks
from cardsuite.core.toml import MOST_BYTES
from cardsuite.poker.histories.history import History
from cardsuite.poker.histories.phh.reading import parse_history
from cardsuite.poker.histories.pokerstars.reading import FIRST_LINE, parse_pokerstars
from cardsuite.poker.histories.sites import unreadable_kind
from cardsuite.poker.histories.splitting import HandText, phh_hands, pokerstars_hands
from cardsuite.workers.jobs import Progress

_PHH_SUFFIXES = (".phh", ".phhs")
_SITE_SUFFIXES = (".txt", ".xml", ".log")
_MOST_FILE_BYTES = 200 * MEGABYTE
_MOST_ENTRIES = 200_000
_MOST_HANDS_CHECKED = 10
_PHH_FIELD = re.compile(r"""^[^\S\n]*+["']?(variant|starting_stacks|actions)["']?\s*+=""", re.M)
_NO_COMMENT = re.compile(r"^[^\S\n]*+[^\s#]", re.MULTILINE)
_POKERSTARS_LINE = re.compile(r"^(Seat \d+: |\*\*\* [A-Z])", re.MULTILINE)


class _Block(NamedTuple):
    """A point from which a file's text can be read again."""

    path: Path
    encoding: str
    position: int
    is_phh: bool


class Place(NamedTuple):
    """Where a hand lies in a file, so that it need not be kept."""

    block: _Block
    skip: int
    length: int
    line: int

    def history(self) -> History:
        (path, encoding, position, is_phh), end = self.block, self.skip + self.length
        with opened(path) as file:
            blocks = islice(text_blocks(file, encoding, position), end // BLOCK + 1)
            text = "".join(block for _, block in blocks)
        return _parse(text[self.skip : end], self.line, is_phh)


class FileHand(NamedTuple):
    """A hand of a file, or why it cannot be read. A file that is refused whole counts as one."""

    path: Path
    outcome: History | BadInputError
    title: str | None = None
    """From its heading, which may give none; None if it is the whole file."""
    place: Place | None = None

    @property
    def name(self) -> str:
        """For messages: the file, and which of its hands."""
        if self.title is None or not self.place:
            return str(self.path)
        if self.title:
            return tr("{file} (hand {title})", title=quoted(self.title), file=self.path)
        return tr("{file} (from line {line})", file=self.path, line=self.place.line)

    def history(self) -> History:
        """Raises a BadInputError that names the hand, if it cannot be read."""
        if isinstance(self.outcome, History):
            return self.outcome
        fault = tr("{file} cannot be replayed: {reason}", file=self.name, reason=self.outcome)
        raise BadInputError(fault)


def read_hands(paths: Sequence[Path], progress: Progress | None = None) -> Iterator[FileHand]:
    """All the hands of some files and folders. Each of the paths gives one at least."""
    progress = progress or Progress()
    for number, path in enumerate(paths):
        read = _folder_hands if os.path.isdir(path) else _file_hands  # noqa: PTH112
        try:
            yield from read(path, progress.stage(number, len(paths)))
        except BadInputError as error:
            yield FileHand(path, error)


def first_readable(paths: Sequence[Path], progress: Progress | None = None) -> FileHand:
    """If no hand can be read, the fault of the first is raised."""
    hands = read_hands(paths, progress)
    first = next(hands)
    readable = (hand for hand in chain([first], hands) if isinstance(hand.outcome, History))
    (found := next(readable, first)).history()
    return found


def holds_histories(path: Path) -> bool:
    """Whether a file or folder is meant as hands. If so, and none can be read, it is refused.

    A long one is left for Review to find that out.
    """
    if path.is_dir():
        meant = any(map(_looks_like_hands, _files_under(path)))
    else:
        text = path.suffix.lower() == ".txt" and path.stem.lower() != "config"  # That is a deck's.
        meant = text or _looks_like_hands(path)
    if meant and next(islice(read_hands([path]), _MOST_HANDS_CHECKED, None), None) is None:
        first_readable([path])
    return meant


def _folder_hands(folder: Path, progress: Progress) -> Iterator[FileHand]:
    """Text files that are no histories, such as notes, are passed over."""
    files, found = list(_files_under(folder)), False
    for number, path in enumerate(files):
        if _looks_like_hands(path):
            found = True
            yield from read_hands([path], progress.stage(number, len(files)))
    if not found:
        raise BadInputError(tr("it holds no hand histories"))


def _files_under(folder: Path) -> Iterator[Path]:
    """Those that may be histories, with 2 before 10. What is hidden is left out."""

    def in_order(names: list[str]) -> list[str]:
        shown = (name for name in names if not name.startswith((".", "~$", "__MACOSX")))
        return sorted(
            shown, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(20), name.lower())
        )

    entries = 0
    for parent, folders, files in os.walk(folder):
        if (entries := entries + len(folders) + len(files)) > _MOST_ENTRIES:
            fault = tr("the folder holds more than {count:,} files", count=_MOST_ENTRIES)
            raise BadInputError(fault)
        folders[:] = in_order(folders)
        for name in in_order(files):
            if name.lower().endswith(_PHH_SUFFIXES + _SITE_SUFFIXES):
                yield Path(parent, name)


def _looks_like_hands(path: Path) -> bool:
    """Of any site. A deck's picture or notes may name a site too, so those do not count."""
    suffix = path.suffix.lower()
    if suffix in _PHH_SUFFIXES:
        return True
    with suppress(BadInputError), opened(path) as file:
        start = decode(file.read(8192))
        other = (
            suffix in _SITE_SUFFIXES and path.stem.lower() != "readme" and unreadable_kind(start)
        )
        return bool(other or _PHH_FIELD.search(start) or FIRST_LINE.search(start))
    return suffix == ".txt"  # Reading it will say why it cannot be read.


def _file_hands(path: Path, progress: Progress) -> Iterator[FileHand]:
    with opened(path) as file:
        check_bytes(size := path.stat().st_size, _MOST_FILE_BYTES)
        encoding = encoding_of(file)
        source = text_blocks(file, encoding)
        first = next(source, (0, ""))
        is_phh = _is_phh(path, first[1])
        blocks: list[_Block] = []

        def texts() -> Iterator[str]:
            for position, text in chain([first], source):
                blocks.append(_Block(path, encoding, position, is_phh))
                yield text

        for hand in _phh_texts(texts()) if is_phh else _pokerstars_texts(texts()):
            progress.report(size if file.closed else min(file.tell(), size), size)
            block = min(hand.start // BLOCK, len(blocks) - 1)
            place = Place(blocks[block], hand.start - block * BLOCK, len(hand.text), hand.line)
            try:
                outcome: History | BadInputError = _parse(hand.text, hand.line, is_phh)
            except BadInputError as error:
                outcome = error
            yield FileHand(path, outcome, hand.title, place)


def _is_phh(path: Path, start: str) -> bool:
    """Otherwise it is from PokerStars. Any other file is refused."""
    if (has_field := _PHH_FIELD.search(start)) or FIRST_LINE.search(start):
        return bool(has_field)
    if reason := unreadable_kind(start):
        raise BadInputError(reason)
    if path.suffix.lower() in _PHH_SUFFIXES or not start.strip():
        return True
    raise BadInputError(tr("it is neither PHH nor a hand history of PokerStars"))


def _phh_texts(blocks: Iterator[str]) -> Iterator[HandText]:
    start = list(islice(blocks, 2))
    hands = phh_hands(chain(start, blocks))
    first = next(hands)
    # A file of one hand has no heading, but may end with tables of the user's own.
    if len(start) == 1 and start[0].find("variant", len(first.text)) < 0:
        yield first._replace(text=start[0])
        return
    second = list(islice(hands, 1))
    if _NO_COMMENT.search(first.text) or not second:
        yield first._replace(title="" if second else None)
    yield from chain(second, hands)


def _pokerstars_texts(blocks: Iterator[str]) -> Iterator[HandText]:
    """What comes before the first hand, as in a mail from the site, counts if it is part of one."""
    hands = pokerstars_hands(blocks)
    first = next(hands)
    if _POKERSTARS_LINE.search(first.text) or unreadable_kind(first.text):
        yield first._replace(title="")
    yield from hands


def _parse(text: str, line: int, is_phh: bool) -> History:
    check_bytes(len(text), MOST_BYTES)
    text = text.rstrip("\x1a\0")  # DOS ends a file with these.
    if is_phh:
        return parse_history(text, line)
    if not FIRST_LINE.match(text) and (reason := unreadable_kind(text)):
        raise BadInputError(reason)
    return parse_pokerstars(text, line)
