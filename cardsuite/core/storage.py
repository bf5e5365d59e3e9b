"""The player's files: versioned JSON that is never lost to a crash or overwritten when damaged."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.folders import Folders
from cardsuite.core.writer import Writer

T = TypeVar("T")
Document = dict[str, Any]

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


class Format(NamedTuple):
    """A kind of stored file."""

    name: str
    version: int
    called: str
    """What a message calls such a file."""


def field(document: object, key: str, kind: type[T]) -> T:
    """A stored value, checked for its type."""
    if not isinstance(document, dict) or key not in document:
        raise BadInputError(f"{quoted(key)} is missing")
    value = document[key]
    if type(value) is not kind:
        raise BadInputError(f"{quoted(key)} should be {_KINDS[kind]}, not {quoted(value)}")
    return value


def list_field(document: object, key: str, kind: type[T]) -> list[T]:
    """A stored list, each item checked for its type."""
    return [field({key: item}, key, kind) for item in field(document, key, list)]


def count_field(document: object, key: str, most: int = 2**63 - 1, least: int = 0) -> int:
    """A stored whole number, checked for its range."""
    value = field(document, key, int)
    if not least <= value <= most:
        raise BadInputError(f"{quoted(key)} should be {least} to {most}, not {quoted(value)}")
    return value


class Store:
    """Reads and writes documents, and tells `report`, perhaps from another thread, what failed.

    What was saved is remembered, so a game that the disk refused still resumes in this run.
    """

    def __init__(self, folders: Folders, report: Callable[[str], None]) -> None:
        self.folders = folders
        self._report = report
        self._writer = Writer(self._cannot_write)
        self._saved: dict[Path, Document] = {}
        self._left_alone: set[Path] = set()
        self._said_cannot_write = False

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
        document = {"format": form.name, "version": form.version, **body}
        self._saved[path] = document
        if path not in self._left_alone:
            self._writer.write(path, lambda: json.dumps(document, indent=1).encode() + b"\n")

    def flush(self) -> None:
        self._writer.flush()

    def set_aside(self, path: Path, form: Format, reason: str) -> None:
        """Rename a damaged file, so that nothing overwrites it, and say so."""
        self._saved.pop(path, None)
        damage = f"The {form.called} {path.name} is damaged: {reason}."
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            aside = path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            self._leave_alone(path, f"{damage} It cannot be set aside ({error.strerror}).")
        else:
            self._report(f"{damage} It was set aside as {aside}, and everything else is kept.")

    def _read(self, path: Path, form: Format) -> Document | None:
        if path in self._left_alone:
            return None
        try:
            document: Document = json.loads(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self._leave_alone(path, f"The {form.called} {path} cannot be read ({error.strerror}).")
            return None
        except json.JSONDecodeError as error:
            raise BadInputError(f"it is cut short or is not JSON at line {error.lineno}") from None
        except (ValueError, RecursionError):
            raise BadInputError("it is not JSON text in Unicode") from None
        if field(document, "format", str) != form.name:
            raise BadInputError(f"its format is {quoted(document['format'])}, not {form.name}")
        if count_field(document, "version", least=1) > form.version:
            self._leave_alone(path, f"The {form.called} {path} is from a newer Cardsuite.")
            return None
        return document

    def _leave_alone(self, path: Path, why: str) -> None:
        self._left_alone.add(path)
        self._report(f"{why} It is left as it is, and changes to it will not be saved.")

    def _cannot_write(self, path: Path, error: OSError) -> None:
        if not self._said_cannot_write:
            self._said_cannot_write = True
            self._report(
                f"Cardsuite cannot save in {path.parent} ({error.strerror}). "
                "You can play on, but your progress may not be there next time."
            )
