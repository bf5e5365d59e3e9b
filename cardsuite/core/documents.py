"""Reading a stored document, and checking what is in it. Nothing here changes a file."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.files import MEGABYTE, can_name_file, read_file
from cardsuite.core.language import tr

_MOST_BYTES = 64 * MEGABYTE
T = TypeVar("T")
Document = dict[str, Any]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


class Format(NamedTuple):
    """A kind of stored file."""

    name: str
    version: int
    called: str
    """What a message calls such a file, in English. It is translated as it is shown."""

    def document(self, body: Document) -> Document:
        return {"format": self.name, "version": self.version, **body}


def decode_record(stored: object, kind: type[T], key: str = "") -> T:
    """Stored JSON as a typed record, usually a `msgspec.Struct`. Unknown keys are ignored.

    Raises BadInputError, which names the key at fault. `key` is what `stored` itself is called.
    A record's `__post_init__` may raise that too.
    """
    try:
        return msgspec.convert(stored, kind)
    except UnicodeError:
        raise BadInputError(tr("it is not JSON text in Unicode")) from None
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, BadInputError):
            raise error.__cause__ from None
        raise BadInputError(_explain(str(error), stored, key)) from None


def _explain(complaint: str, value: Any, key: str) -> str:
    """msgspec's complaint, such as "Expected `int` >= 0 - at `$.a[2]`", in the player's words."""
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        return tr("{key} is missing", key=quoted(missing[1]))
    place = re.search(r" - at (`key` in )?`\$([][\w.]*)`$", complaint)
    path = place[2] if place else ""
    key = (re.findall(r"\.(\w+)", path) or [key])[-1]
    if "[...]" in path or (place and place[1]):  # It does not say where in a dictionary.
        return tr("{key} has an entry that is not allowed", key=quoted(key))
    for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        value = value[name or int(index)]
    faults = {
        r"`bool[^`]*`,": tr("{key} should be true or false, not {value}"),
        r"`int[^`]*`,": tr("{key} should be a whole number, not {value}"),
        r"`str[^`]*`,": tr("{key} should be text, not {value}"),
        r"`array[^`]*`,": tr("{key} should be a list, not {value}"),
        r"`object[^`]*`,": tr("{key} should be an object, not {value}"),
        r"`\w+` >= (?P<limit>\S+)": tr("{key} should be at least {limit}, not {value}"),
        r"`\w+` <= (?P<limit>\S+)": tr("{key} should be at most {limit}, not {value}"),
    }
    for pattern, fault in faults.items():
        if found := re.match(f"Expected {pattern}", complaint):
            return fault.format(key=quoted(key), value=quoted(value), **found.groupdict())
    return tr("{key} cannot be {value}", key=quoted(key), value=quoted(value))


def check_range(key: str, value: int, least: int, most: int) -> int:
    """For a stored number whose limits depend on other values, and so are not in its type."""
    if not least <= value <= most:
        fault = tr("{key} should be {least} to {most}, not {value}")
        raise BadInputError(
            fault.format(key=quoted(key), least=least, most=most, value=quoted(value))
        )
    return value


def check_file_name(key: str, text: str) -> str:
    if not can_name_file(text):
        fault = tr("{key} should name a file, not {value}", key=quoted(key), value=quoted(text))
        raise BadInputError(fault)
    return text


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


def encoded(document: Document) -> bytes:
    """A document as the content of its file."""
    try:
        return msgspec.json.format(json.dumps(document).encode(), indent=1) + b"\n"
    except msgspec.DecodeError:  # Half a surrogate pair, as in a path. This is four times slower.
        return json.dumps(document, indent=1).encode() + b"\n"


def read_document(path: Path) -> Document:
    return parse_document(read_file(path, _MOST_BYTES))


class _Header(msgspec.Struct):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


def check_format(document: Document, form: Format) -> None:
    header = decode_record(document, _Header)
    if header.format != form.name:
        fault = tr("its format is {found}, not {wanted}")
        raise BadInputError(fault.format(found=quoted(header.format), wanted=form.name))
    if header.version > form.version:
        raise NewerFormatError(tr("it is from a newer Cardsuite"))
