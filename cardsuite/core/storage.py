"""The player's files: versioned JSON that is never lost to a crash or overwritten when damaged."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from cardsuite.core.documents import (
    Document,
    Format,
    NewerFormatError,
    check_format,
    encoded,
    parse_document,
)
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.core.language import tr
from cardsuite.core.writer import Writer, retry_while_held

T = TypeVar("T")


class Store:
    """Reads and writes documents, and tells `report`, perhaps from another thread, what failed.

    What was saved is remembered, so a game that the disk refused still resumes in this run.
    The files of a `private` store can be read by this user alone.
    """

    def __init__(
        self, folders: Folders, report: Callable[[str], None], *, private: bool = False
    ) -> None:
        self.folders = folders
        self._report = report
        self._writer = Writer(self._cannot_write, private)
        self._saved: dict[Path, Document] = {}
        self._left_alone: set[Path] = set()

    def has(self, path: Path) -> bool:
        """Whether there may be something to load."""
        return path in self._saved or os.path.lexists(path)

    def saved_at(self, path: Path) -> float:
        """When a file was last written, in seconds since 1970; 0 if it is not on the disk."""
        try:
            return path.stat().st_mtime
        except OSError:
            return 0

    def listing(self, folder: Path) -> list[Path]:
        """A folder's documents, with those that are not yet written."""
        found = {path for path in self._saved if path.parent == folder}
        with suppress(OSError):
            found.update(folder.glob("*.json"))
        return sorted(found)

    def load(self, path: Path, form: Format, parse: Callable[[Document], T]) -> T | None:
        """What `parse` makes of a file, or None if there is none that can be used."""
        try:
            document = self._saved.get(path) or self._read(path, form)
            return None if document is None else parse(document)
        except BadInputError as error:
            self.set_aside(path, form, str(error))
            return None

    def save(self, path: Path, form: Format, body: Document) -> None:
        """Write a file soon. The caller must not change `body` afterwards."""
        document = form.document(body)
        self._saved[path] = document
        if path not in self._left_alone:
            self._writer.write(path, lambda: encoded(document))

    def remove(self, path: Path) -> None:
        """Delete a file soon, after whatever is on its way there."""
        self._saved.pop(path, None)
        self._writer.write(path, None)

    def forget_written(self, folder: Path) -> None:
        """Free the memory of the files anywhere under a folder that have reached the disk."""
        for path in [path for path in self._saved if path.is_relative_to(folder)]:
            if path not in self._left_alone and not self._writer.is_pending(path):
                del self._saved[path]

    def flush(self) -> None:
        self._writer.flush()

    def set_aside(self, path: Path, form: Format, reason: str) -> None:
        """Rename a damaged file, so that nothing overwrites it, and say so."""
        self._saved.pop(path, None)
        damage = tr(
            "The {kind} {name} is damaged: {reason}.",
            kind=tr(form.called),
            name=path.name,
            reason=reason,
        )
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            aside = next(name for name in names if not name.exists())
            retry_while_held(lambda: path.rename(aside))
        except OSError as error:
            stuck = tr("It cannot be set aside ({cause}).", cause=error.strerror)
            self._leave_alone(path, f"{damage} {stuck}")
        else:
            kept = tr("It was set aside as {path}, and everything else is kept.", path=aside)
            self._report(f"{damage} {kept}")

    def _read(self, path: Path, form: Format) -> Document | None:
        if path in self._left_alone:
            return None
        try:
            document = parse_document(path.read_bytes())
            check_format(document, form)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            why = tr("The {kind} {path} cannot be read ({cause}).")
            self._leave_alone(
                path, why.format(kind=tr(form.called), path=path, cause=error.strerror)
            )
            return None
        except NewerFormatError:
            why = tr("The {kind} {path} is from a newer Cardsuite.")
            self._leave_alone(path, why.format(kind=tr(form.called), path=path))
            return None
        return document

    def _leave_alone(self, path: Path, why: str) -> None:
        self._left_alone.add(path)
        left = tr("It is left as it is, and changes to it will not be saved.")
        self._report(f"{why} {left}")

    def _cannot_write(self, path: Path, error: OSError) -> None:
        self._report(
            tr(
                "Cardsuite cannot save in {folder} ({cause}). "
                "You can play on, but your progress may not be there next time.",
                folder=path.parent,
                cause=error.strerror,
            )
        )
