"""A game's older entries, in numbered files that play does not read."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from msgspec import to_builtins

from cardsuite.core.documents import encoded
from cardsuite.core.storage import Store
from cardsuite.core.writer import write_whole
from cardsuite.patience.session.entries import FORMAT, Entry, load_entries, log_path


class Archive:
    """The files are numbered from 0. The statistics file says how many of them count."""

    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._folder = log_path(store, game_id).parent / "archive" / game_id

    def salvage(self) -> Iterator[list[Entry]]:
        """Each file's entries, up to any that is left over from before some were taken back."""
        seen: set[str] = set()
        for number in takewhile(lambda number: self._store.has(self._path(number)), count()):
            entries = self.read(number)
            if not seen.isdisjoint(ids := [entry.id for entry in entries]):
                return
            seen.update(ids)
            yield entries

    def read(self, number: int) -> list[Entry]:
        """Nothing, if the file is missing or damaged."""
        stored = load_entries(self._store, self._path(number))
        return stored[1] if stored else []

    def mentioning(self, value: object, files: int) -> Iterator[tuple[int, Entry]]:
        """The entries that may hold a value, with their file's number. Others are not decoded."""
        text = encoded({"": to_builtins(value)}).partition(b":")[2].strip(b" \n}")
        for number in reversed(range(files)):
            with suppress(OSError):
                if text in self._path(number).read_bytes():
                    yield from ((number, entry) for entry in self.read(number))

    def write(self, number: int, entries: Sequence[Entry]) -> None:
        """At once, as the entries may leave the statistics file only when they are on the disk."""
        document = FORMAT.document({"attempts": to_builtins(entries)})
        write_whole(self._path(number), encoded(document))

    def erase(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, number: int) -> Path:
        return self._folder / f"{number}.json"
