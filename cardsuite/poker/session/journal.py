"""The record of every hand of an evening, a few dozen to a file."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.documents import Document, Format, check_format, field, read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.poker.documents import hand_document, parse_hand
from cardsuite.poker.evening import Evening
from cardsuite.poker.players import HUMAN, Face
from cardsuite.poker.rules.hand import Hand

FORMAT = Format("cardsuite.poker-hands", 1, "record of hands")
_TO_A_FILE = 50


class Recorded(NamedTuple):
    hand: Hand
    faces: dict[int, Face]
    table: tuple[int, ...] = ()
    """The seats that the table has, in this hand or out of it."""


def _shelf(store: Store) -> Path:
    return store.folders.data / "hands"


def _first_in_file(number: int) -> int:
    return (number - 1) // _TO_A_FILE * _TO_A_FILE + 1


def erase_journals(store: Store, numbers: Iterable[int]) -> None:
    """Delete the records of the evenings whose `record` is one of `numbers`."""
    store.flush()
    store.forget_written(_shelf(store))
    endings = set(map(str, numbers))
    with suppress(OSError):
        for folder in list(_shelf(store).iterdir()):
            if folder.name.rpartition("-")[2] in endings:
                shutil.rmtree(folder, ignore_errors=True)


class Journal:
    """Entries are keyed by the hand's number, so one that is written twice does no harm."""

    def __init__(self, store: Store, evening: Evening) -> None:
        self.evening = evening
        self._store = store
        game = evening.variants[0] if len(evening.variants) == 1 else "mixed"
        self._folder = _shelf(store) / f"{game}-{evening.record}"
        self._open: tuple[Path, Document] | None = None

    @property
    def latest(self) -> int:
        """The number of the last hand that was played to its end."""
        return self.evening.hands - self.evening.in_hand

    @property
    def has_latest(self) -> bool:
        """A save may come from another computer, or from before hands were recorded."""
        return self.latest > 0 and str(self.latest) in self._hands(self._path(self.latest))

    def earliest(self) -> int:
        """The first hand from which the record runs on to the latest."""
        number = self.latest
        while number > _TO_A_FILE and self._store.has(self._path(number - _TO_A_FILE)):
            number -= _TO_A_FILE
        first, hands = _first_in_file(number), self._hands(self._path(number))
        return next((n for n in range(first, first + _TO_A_FILE) if str(n) in hands), self.latest)

    def record(self, player: Face) -> None:
        """Write down the hand that has just ended."""
        hand, opponents = self.evening.hand, self.evening.opponents
        assert hand
        faces = {seat: player if seat == HUMAN else opponents[seat].face for seat in hand.cards}
        entry = hand_document(hand) | {"faces": {str(s): f._asdict() for s, f in faces.items()}}
        path = self._path(hand.number)
        hands = self._hands(path) | {str(hand.number): entry}
        self._store.forget_written(_shelf(self._store))
        self._open = path, hands
        self._store.save(path, FORMAT, {"hands": hands})

    def recall(self, number: int) -> Recorded:
        return self._parse(self._hands(self._path(number)), number)

    def all(self, latest: int) -> Iterator[Recorded]:
        """Every hand that can be read. This waits for the disk, and touches no file."""
        self._store.flush()
        for first in range(1, latest + 1, _TO_A_FILE):
            with suppress(BadInputError):
                check_format(stored := read_document(self._path(first)), FORMAT)
                for number in range(first, min(first + _TO_A_FILE, latest + 1)):
                    with suppress(BadInputError):
                        yield self._parse(field(stored, "hands", dict), number)

    def _path(self, number: int) -> Path:
        return self._folder / f"{_first_in_file(number)}.json"

    def _hands(self, path: Path) -> Document:
        if not self._open or self._open[0] != path:
            hands = self._store.load(path, FORMAT, lambda stored: field(stored, "hands", dict))
            self._open = path, hands or {}
        return self._open[1]

    def _parse(self, hands: Document, number: int) -> Recorded:
        if str(number) not in hands:
            raise BadInputError(tr("there is no record of hand {number:,}", number=number))
        entry = field(hands, str(number), dict)
        hand, faces = parse_hand(self.evening, entry, number), field(entry, "faces", dict)
        if not hand.over:
            raise BadInputError(tr("the record of hand {number:,} is cut short", number=number))
        named = {seat: field(faces, str(seat), dict) for seat in hand.cards}
        return Recorded(
            hand,
            {s: Face(field(f, "name", str), field(f, "picture", str)) for s, f in named.items()},
            tuple(self.evening.cash),
        )
