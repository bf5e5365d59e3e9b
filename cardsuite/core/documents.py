"""Reading a stored document, and checking what is in it. Nothing here changes a file."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.files import MEGABYTE, can_name_file, read_file
from cardsuite.core.language import tr

_MOST_BYTES = 64 * MEGABYTE
T = TypeVar("T")
Document = dict[str, Any]


class Format(NamedTuple):
    """A kind of stored file."""

    name: str
    version: int
    called: str
    """What a message calls such a file, in English. It is translated as it is shown."""


def field(document: object, key: str, kind: type[T]) -> T:
    """A stored value, checked for its type."""
    if not isinstance(document, dict) or key not in document:
        raise BadInputError(tr("{key} is missing", key=quoted(key)))
    value = document[key]
    if type(value) is not kind:
        faults: dict[type, str] = {
            bool: tr("{key} should be true or false, not {value}"),
            int: tr("{key} should be a whole number, not {value}"),
            str: tr("{key} should be text, not {value}"),
            list: tr("{key} should be a list, not {value}"),
            dict: tr("{key} should be an object, not {value}"),
        }
        raise BadInputError(faults[kind].format(key=quoted(key), value=quoted(value)))
    return value


def list_field(document: object, key: str, kind: type[T]) -> list[T]:
    """A stored list, each item checked for its type."""
    return [field({key: item}, key, kind) for item in field(document, key, list)]


def path_field(document: object, key: str) -> str:
    """A stored name or path of a file, or nothing if the key is absent."""
    if isinstance(document, dict) and key not in document:
        return ""
    if not can_name_file(text := field(document, key, str)):
        fault = tr("{key} should name a file, not {value}", key=quoted(key), value=quoted(text))
        raise BadInputError(fault)
    return text


def count_field(document: object, key: str, most: int = 2**63 - 1, least: int = 0) -> int:
    """A stored whole number, checked for its range."""
    value = field(document, key, int)
    if not least <= value <= most:
        raise BadInputError(
            tr(
                "{key} should be {least} to {most}, not {value}",
                key=quoted(key),
                least=least,
                most=most,
                value=quoted(value),
            )
        )
    return value


class NewerFormatError(BadInputError):
    """A file is sound, but of a version that this release does not know."""


def parse_document(content: bytes) -> Document:
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        raise BadInputError(
            tr("it is cut short or is not JSON at line {line}", line=error.lineno)
        ) from None
    except (ValueError, RecursionError):
        raise BadInputError(tr("it is not JSON text in Unicode")) from None
    return document if isinstance(document, dict) else {}


def read_document(path: Path) -> Document:
    return parse_document(read_file(path, _MOST_BYTES))


def check_format(document: Document, form: Format) -> None:
    if field(document, "format", str) != form.name:
        raise BadInputError(
            tr(
                "its format is {found}, not {wanted}",
                found=quoted(document["format"]),
                wanted=form.name,
            )
        )
    if count_field(document, "version", least=1) > form.version:
        raise NewerFormatError(tr("it is from a newer Cardsuite"))
