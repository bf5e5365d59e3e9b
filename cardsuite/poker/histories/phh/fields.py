"""A hand's text as its fields.

`tomllib` would take a third of the time of a replay. Nearly every value that programs write in PHH
is JSON but for its quotation marks, and that is read many times faster.
"""

import re
from contextlib import suppress
from decimal import Decimal

import msgspec

from cardsuite.core.documents import Document
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.toml import NotTomlError, parse_toml

_LONGEST_PLAIN = 10_000
_FIELD = re.compile(r"^([A-Za-z_]++) = (\[[^][{\\]*+\]|[^][{\\\n]++)$", re.MULTILINE)
_JSON = msgspec.json.Decoder(float_hook=Decimal)


def fields_in(text: str, first_line: int) -> Document:
    """`first_line` is the number in its file of the text's first line."""
    try:
        return _plain_fields(text) or parse_toml(text, Decimal)
    except NotTomlError as error:
        line = first_line - 1 + (error.line or text.rstrip().count("\n") + 1)
        fault = tr("it is cut short, or is not PHH text, at line {line}", line=line)
        raise BadInputError(fault) from None


def _plain_fields(text: str) -> Document | None:
    """None unless the text is short, and has nothing but fields with a value or a flat list."""
    if len(text) > _LONGEST_PLAIN or "null" in text:
        return None
    parts = _FIELD.split(text)
    between, keys, values = parts[::3], parts[1::3], parts[2::3]
    if not "".join(between).strip(" \n") and len(set(keys)) == len(keys):
        with suppress(ValueError, ArithmeticError):
            return dict(zip(keys, map(_value, values), strict=True))
    return None


def _value(text: str) -> object:
    try:
        quoted = text if '"' in text else text.replace("'", '"')
        return _JSON.decode(quoted.replace(",\n]", "]"))
    except msgspec.DecodeError:  # A time of day, say, or `inf`.
        return parse_toml(f"value = {text}", Decimal)["value"]
