"""Finding the texts in the source, and judging a translation of one."""

import ast
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from cardsuite.core.language import NUMBER_STYLE, OWN_NAME

PACKAGE = Path(__file__).parents[2] / "cardsuite"

_ARGUMENTS = {
    "tr": {"one": 0},
    "trn": {"one": 0, "many": 1},
    "Format": {"one": 2},
}
"""Where each call has its text. A `Format` says what messages call a kind of stored file."""


class Text(NamedTuple):
    """An English text, with its plural if it has one."""

    one: str
    many: str = ""

    @property
    def key(self) -> str:
        """A short name that lasts as long as the English does."""
        return sha256("\0".join(self).encode()).hexdigest()[:8]


NOTES = {
    Text(OWN_NAME): "Not a translation: the name of your language, in your language.",
    Text(NUMBER_STYLE): "This number with your separators. All others are written like it.",
}


def find_texts(package: Path = PACKAGE) -> dict[Text, list[str]]:
    """Each text with the files that use it, in the order of the source."""
    found = {text: ["core/language.py"] for text in NOTES}
    for path in sorted(package.rglob("*.py")):
        if "core.language" in (source := path.read_text("utf-8")) or "Format(" in source:
            for text in dict.fromkeys(_texts_in(source)):
                found.setdefault(text, []).append(path.relative_to(package).as_posix())
    return found


def _texts_in(source: str) -> Iterator[Text]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and (places := _ARGUMENTS.get(call.func.id)):
            literals = {n: a.value for n, a in enumerate(call.args) if isinstance(a, ast.Constant)}
            if all(place in literals for place in places.values()):
                yield Text(**{part: str(literals[place]) for part, place in places.items()})


def fault(text: Text, forms: Sequence[str]) -> str | None:
    """What is wrong with a translation, which has one form or each of a plural's."""
    if not all(forms):
        return "it is not translated"
    english = _fields(text.one) | _fields(text.many)
    # A form that stands for a single number may spell that number out.
    needed = {field for field in english if not text.many or field[0] != "count"}
    for form in forms:
        try:
            if not needed <= _fields(form) <= english:
                return "its fields differ from the English"
        except ValueError:
            return "its braces do not pair"
        if form.count("&") != text.one.count("&"):
            return "it must have an & if the English has, and not otherwise"
    return None


def _fields(text: str) -> set[tuple[str, str | None]]:
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}
