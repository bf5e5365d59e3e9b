"""Reading a stored document, and checking what is in it. Nothing here changes a file."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.files import MEGABYTE, read_file

_MOST_BYTES = 64 * MEGABYTE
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


class NewerFormatError(BadInputError):
    """A file is sound, but of a version that this release does not know."""


def parse_document(content: bytes) -> Document:
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        raise BadInputError(f"it is cut short or is not JSON at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise BadInputError("it is not JSON text in Unicode") from None
    return document if isinstance(document, dict) else {}


def read_document(path: Path) -> Document:
    return parse_document(read_file(path, _MOST_BYTES))


def check_format(document: Document, form: Format) -> None:
    if field(document, "format", str) != form.name:
        raise BadInputError(f"its format is {quoted(document['format'])}, not {form.name}")
    if count_field(document, "version", least=1) > form.version:
        raise NewerFormatError("it is from a newer Cardsuite")
