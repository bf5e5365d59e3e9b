"""The record of every hand of a game, a few dozen to a file, and its export as PHH files."""

import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from cardsuite.core.documents import Document, Format, check_format, decode_record, read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.core.writer import retry_while_held, write_whole
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session.players import Face
from cardsuite.poker.session.saves import StoredHand, decode_tuple, hand_document, restore_hand
from cardsuite.poker.session.state import GameState

FORMAT = Format("cardsuite.poker-hands", 1, "record of hands")
_TO_A_FILE = 50


class RecordedHand(NamedTuple):
    """A finished hand with all its cards, and who played it."""

    hand: Hand
    faces: dict[int, Face]
    table: tuple[int, ...] = ()
    """The seats that the table has, in this hand or out of it."""


class _StoredFile(Struct):
    hands: Document
    """Each is decoded when it is wanted, so that one which is damaged costs no other."""


class _StoredEntry(StoredHand, kw_only=True):
    faces: dict[str, Document]


def _journals_folder(store: Store) -> Path:
    return store.folders.data / "hands"


def _first_in_file(number: int) -> int:
    return (number - 1) // _TO_A_FILE * _TO_A_FILE + 1


def erase_journals(store: Store, numbers: Iterable[int]) -> None:
    """Delete the records of the games whose `journal_id` is one of `numbers`."""
    store.flush()
    store.forget_written(_journals_folder(store))
    endings = set(map(str, numbers))
    with suppress(OSError):
        for folder in list(_journals_folder(store).iterdir()):
            if folder.name.rpartition("-")[2] in endings:
                shutil.rmtree(folder, ignore_errors=True)


class Journal:
    """A game's finished hands. They are keyed by number, so writing one twice does no harm."""

    def __init__(self, store: Store, state: GameState) -> None:
        self.state = state
        self._store = store
        game = state.variants[0] if len(state.variants) == 1 else "mixed"
        self._folder = _journals_folder(store) / f"{game}-{state.journal_id}"
        self._open: tuple[Path, Document] | None = None

    @property
    def latest(self) -> int:
        """The number of the last hand that was played to its end."""
        return self.state.hands - 1 if self.state.in_hand else self.state.hands

    def has(self, number: int) -> bool:
        """A save may come from another computer, or from before hands were recorded."""
        return number > 0 and str(number) in self._hands(self._path(number))

    def earliest(self, latest: int) -> int:
        """The first hand from which the record runs on to `latest`."""
        number = latest
        while number > _TO_A_FILE and self._store.has(self._path(number - _TO_A_FILE)):
            number -= _TO_A_FILE
        first, hands = _first_in_file(number), self._hands(self._path(number))
        return next((n for n in range(first, first + _TO_A_FILE) if str(n) in hands), latest)

    def record(self, people: Mapping[int, Face]) -> None:
        """Write down the hand that has just ended."""
        hand, opponents = self.state.hand, self.state.opponents
        assert hand
        faces = {seat: people.get(seat) or opponents[seat].face for seat in hand.cards}
        entry = hand_document(hand) | {"faces": {str(s): f._asdict() for s, f in faces.items()}}
        path = self._path(hand.number)
        hands = self._hands(path) | {str(hand.number): entry}
        self._store.forget_written(_journals_folder(self._store))
        self._open = path, hands
        self._store.save(path, FORMAT, {"hands": hands})

    def recall(self, number: int) -> RecordedHand:
        return self._parse(self._hands(self._path(number)), number)

    def all(self, latest: int) -> Iterator[RecordedHand]:
        """Every hand that can be read. This waits for the disk, and touches no file."""
        self._store.flush()
        for first in range(1, latest + 1, _TO_A_FILE):
            with suppress(BadInputError):
                check_format(stored := read_document(self._path(first)), FORMAT)
                for number in range(first, min(first + _TO_A_FILE, latest + 1)):
                    with suppress(BadInputError):
                        yield self._parse(decode_record(stored, _StoredFile).hands, number)

    def _path(self, number: int) -> Path:
        return self._folder / f"{_first_in_file(number)}.json"

    def _hands(self, path: Path) -> Document:
        if not self._open or self._open[0] != path:
            stored = self._store.load(path, FORMAT, lambda each: decode_record(each, _StoredFile))
            self._open = path, stored.hands if stored else {}
        return self._open[1]

    def _parse(self, hands: Document, number: int) -> RecordedHand:
        if str(number) not in hands:
            raise BadInputError(tr("there is no record of hand {number:,}", number=number))
        entry = decode_record(hands[str(number)], _StoredEntry, str(number))
        hand = restore_hand(self.state, entry, number)
        if not hand.over:
            raise BadInputError(tr("the record of hand {number:,} is cut short", number=number))
        faces = {seat: decode_tuple(entry.faces.get(str(seat), {}), Face) for seat in hand.cards}
        return RecordedHand(hand, faces, tuple(self.state.cash))


def file_name(recorded: RecordedHand) -> str:
    return f"{recorded.hand.variant.id}-{recorded.hand.number:04}.phh"


def export_hand(recorded: RecordedHand, path: Path) -> None:
    try:
        write_whole(path, _history(recorded))
    except OSError as error:
        raise _cannot_write(path, error) from None


def export_hands(hands: Iterable[RecordedHand], parent: Path) -> tuple[Path, int]:
    """Write a new folder of hands, whole or not at all. Returns it, and how many it holds."""
    from tempfile import TemporaryDirectory

    folders = (parent / f"poker-hands-{number}" for number in count(1))
    written = 0
    try:
        with TemporaryDirectory(prefix="unfinished-export-", dir=parent) as drafts:
            (draft := Path(drafts, "hands")).mkdir()
            for recorded in hands:
                (draft / file_name(recorded)).write_bytes(_history(recorded))
                written += 1
            folder = next(each for each in folders if not each.exists())
            retry_while_held(lambda: draft.rename(folder))
    except OSError as error:
        raise _cannot_write(parent, error) from None
    return folder, written


def _history(recorded: RecordedHand) -> bytes:
    from cardsuite.poker.histories.writing import history_of

    names = {seat: face.name for seat, face in recorded.faces.items()}
    return history_of(recorded.hand, names, recorded.table).encode()


def _cannot_write(path: Path, error: OSError) -> BadInputError:
    return BadInputError(tr("{path} cannot be written: {cause}", path=path, cause=error.strerror))
