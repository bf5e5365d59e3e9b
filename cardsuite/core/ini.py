"""Reading INI files as Windows and Linux desktops do, which is laxer than configparser."""

import re
from pathlib import Path

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.language import tr
from cardsuite.core.text import decode


def read_section(path: Path, name: str) -> dict[str, str]:
    """The section's values by their keys in small letters. Of a repeated key, the first counts.

    A comment may follow a number, but not text, where it could be part of a name.
    """
    values: dict[str, str] = {}
    inside = found = False
    for line in map(str.strip, decode(read_file(path, MEGABYTE)).split("\n")):
        if line.startswith("["):
            inside = line[1:].partition("]")[0].casefold().split() == name.casefold().split()
            found |= inside
        elif inside and "=" in line and not line.startswith((";", "#")):
            key, _, value = map(str.strip, line.partition("="))
            if number := re.match(r"\d+(?=\s*;|\s+#)", value):
                value = number[0]
            in_quotes = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
            values.setdefault(key.casefold(), value[1:-1] if in_quotes else value)
    if not found:
        raise BadInputError(tr("it has no section [{name}]", name=name))
    return values


def desktop_keys(text: str, heading: str) -> dict[str, str]:
    """A `.desktop` file's entries. Keys are in lower case, and those under `heading` win."""
    own: dict[str, str] = {}
    others: dict[str, str] = {}
    group = others
    for line in map(str.strip, text.split("\n")):
        key, equals, value = line.partition("=")
        if line.startswith("["):
            group = own if heading in line.lower() else others
        elif equals:
            group[key.strip().lower()] = value.strip().replace("\\s", " ")
    return others | own
