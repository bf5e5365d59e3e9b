"""The record of every hand of a game, a few dozen to a file."""

import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from cardsuite.core.documents import Document, Format, check_format, decode_record, read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session.formats import TournamentGame
from cardsuite.poker.session.players import Face
from cardsuite.poker.session.saves import StoredHand, decode_tuple, hand_document, restore_hand
from cardsuite.poker.session.state import GameState

FORMAT = Format("cardsuite.poker-hands", 2, "record of hands")
"""Version 1 lacks `played`."""
_TO_A_FILE = 50


class RecordedHand(NamedTuple):
    """A finished hand with all its cards, and who played it."""

    hand: Hand
    faces: dict[int, Face]
    table: tuple[int, ...] = ()
    """The seats that the table has, in this hand or out of it."""
    player: int | None = None
    """The seat of the person whose hand it is, unless they sat out."""
    played: datetime | None = None
    """When it ended, by the clock of the place where it was played."""
    in_tournament: bool = False
    prizes: tuple[int, ...] = ()
    """The tournament's, from first place down."""


class _StoredFile(Struct):
    hands: Document
    """Each is decoded when it is wanted, so that one which is damaged costs no other."""


class _StoredEntry(StoredHand, kw_only=True):
    faces: dict[str, Document]
    played: datetime | None = None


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


class JournalReader(NamedTuple):
    """A game's hands as they stood. Any thread or process may read them; it changes no file."""

    folder: Path
    state: GameState
    """For the rules and the seats."""
    in_memory: tuple[Path, Document] | None
    """The hands of the file that was used last, which may not have reached the disk."""

    def recall(self, number: int) -> RecordedHand:
        return _parse(self.state, self._hands(_first_in_file(number)), number)

    def each(
        self, latest: int, first: int = 1
    ) -> Iterator[tuple[int, RecordedHand | BadInputError]]:
        """The hands that were recorded, by number. Of one that is damaged, the reason."""
        for start in self._files(range(_first_in_file(first), latest + 1)):
            numbers = range(max(start, first), min(start + _TO_A_FILE, latest + 1))
            try:
                hands = self._hands(start)
            except BadInputError as error:
                yield from ((number, error) for number in numbers)
                continue
            for number in (number for number in numbers if str(number) in hands):
                try:
                    yield number, _parse(self.state, hands, number)
                except BadInputError as error:
                    yield number, error

    def last_own(self, latest: int) -> int:
        """The last hand that a person was dealt into, or else `latest`."""
        people = set(map(str, self.state.people))
        for start in reversed(self._files(range(1, latest + 1)) if people else []):
            with suppress(BadInputError):
                hands = self._hands(start)
                for number in reversed(range(start, min(start + _TO_A_FILE, latest + 1))):
                    entry = hands.get(str(number))
                    if entry and people & decode_record(entry, _StoredEntry).faces.keys():
                        return number
        return latest

    def _files(self, wanted: range) -> list[int]:
        """The number of the first hand of each."""
        paths = [self.in_memory[0]] if self.in_memory else []
        with suppress(OSError):
            paths += self.folder.glob("*.json")
        starts = {int(path.stem) for path in paths if path.stem.isdecimal()}
        return sorted(each for each in starts if each in wanted and each == _first_in_file(each))

    def _hands(self, start: int) -> Document:
        path = _path(self.folder, start)
        if self.in_memory and self.in_memory[0] == path:
            return self.in_memory[1]
        check_format(stored := read_document(path), FORMAT)
        return decode_record(stored, _StoredFile).hands


class Journal:
    """A game's finished hands. They are keyed by number, so writing one twice does no harm."""

    def __init__(self, store: Store, state: GameState) -> None:
        self.state = state
        self._store = store
        game = state.variants[0] if len(state.variants) == 1 else "mixed"
        self.name = f"{game}-{state.journal_id}"
        self._folder = _journals_folder(store) / self.name
        self._open: tuple[Path, Document] | None = None

    @property
    def latest(self) -> int:
        """The number of the last hand that was played to its end."""
        return self.state.hands - 1 if self.state.in_hand else self.state.hands

    def has(self, number: int) -> bool:
        """A save may come from another computer, or from before hands were recorded."""
        return number > 0 and str(number) in self._hands(number)

    def record(self, people: Mapping[int, Face]) -> None:
        """Write down the hand that has just ended."""
        hand, opponents = self.state.hand, self.state.opponents
        assert hand
        entry, earlier = hand_document(hand), self._hands(hand.number).get(str(hand.number))
        if isinstance(earlier, dict) and earlier | entry == earlier:
            return  # It keeps its time.
        faces = {seat: people.get(seat) or opponents[seat].face for seat in hand.cards}
        entry |= {
            "faces": {str(seat): face._asdict() for seat, face in faces.items()},
            "played": datetime.now().astimezone().isoformat(timespec="seconds"),
        }
        path = _path(self._folder, hand.number)
        hands = self._hands(hand.number) | {str(hand.number): entry}
        self._store.forget_written(_journals_folder(self._store))
        self._open = path, hands
        self._store.save(path, FORMAT, {"hands": hands})

    def recall(self, number: int) -> RecordedHand:
        return _parse(self.state, self._hands(number), number)

    def all(self, latest: int, first: int = 1) -> Iterator[RecordedHand]:
        """Every hand that can be read. This waits for the disk, and is for any thread."""
        self._store.flush()
        for _, recorded in self.reader().each(latest, first):
            if isinstance(recorded, RecordedHand):
                yield recorded

    def reader(self) -> JournalReader:
        """It can be pickled, so its state has neither the hand in play nor any callback."""
        state = copy(self.state)
        for name, value in vars(state).items():
            if isinstance(value, Hand) or callable(value):
                setattr(state, name, None)
        return JournalReader(self._folder, state, self._open)

    def _hands(self, number: int) -> Document:
        """Those of the file that has this one."""
        path, last = _path(self._folder, number), self._open
        if not last or last[0] != path:
            stored = self._store.load(path, FORMAT, lambda each: decode_record(each, _StoredFile))
            self._open = last = path, stored.hands if stored else {}
        return last[1]


def _path(folder: Path, number: int) -> Path:
    return folder / f"{_first_in_file(number)}.json"


def _parse(state: GameState, hands: Document, number: int) -> RecordedHand:
    if str(number) not in hands:
        raise BadInputError(tr("there is no record of hand {number:,}", number=number))
    entry = decode_record(hands[str(number)], _StoredEntry, str(number))
    hand = restore_hand(state, entry, number)
    if not hand.over:
        raise BadInputError(tr("the record of hand {number:,} is cut short", number=number))
    faces = {seat: decode_tuple(entry.faces.get(str(seat), {}), Face) for seat in hand.cards}
    player = next((seat for seat in state.people if seat in hand.cards), None)
    played = entry.played and entry.played.replace(tzinfo=None)
    in_tournament = isinstance(state, TournamentGame)
    return RecordedHand(hand, faces, tuple(state.cash), player, played, in_tournament, state.prizes)
