"""The language of the window. Text passes through `tr`, which fills in its named fields.

It is English until `speak` is called, which only the commands that open the window do.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cardsuite.core.folders import RESOURCES

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
TRANSLATIONS = RESOURCES / "translations"
OWN_NAME = "English"
"""Each catalogue translates this as the name of its own language."""
NUMBER_STYLE = "1,234.5%"
"""Each catalogue writes this with its own separators."""


class _Language(NamedTuple):
    code: str
    catalogue: "NullTranslations | None"
    signs: Mapping[int, str]


_chosen = _Language(ENGLISH, None, {})
_override: ContextVar[_Language] = ContextVar("language")


def tr(text: str, /, **fields: object) -> str:
    """`tr("Pot {amount:,}", amount=pot)`. Only a literal text is found for translators.

    A text whose fields are left out here can be filled in later with `format`.
    """
    if (catalogue := _override.get(_chosen).catalogue) is None:
        return text.format(**fields) if fields else text
    translated = catalogue.gettext(text)
    if fields:
        return _filled(translated, text, fields)
    return _Unfilled(translated, text) if "{" in text else translated


def trn(one: str, many: str, count: int, /, **fields: object) -> str:
    """`trn("{count} hand", "{count:,} hands", hands)`."""
    text, fields = one if count == 1 else many, {"count": count, **fields}
    if (catalogue := _override.get(_chosen).catalogue) is None:
        return text.format(**fields)
    return _filled(catalogue.ngettext(one, many, count), text, fields)


def figure(number: float, form: str = ",") -> str:
    """A number that stands alone, written as `tr` writes one in a field such as `{pot:,}`."""
    return format(number, form).translate(_override.get(_chosen).signs)


def plain_figure(typed: str) -> str:
    """A number typed in the language's style, in the English one."""
    signs = _override.get(_chosen).signs
    english = {ord(sign): chr(code) for code, sign in signs.items() if chr(code) in ",."}
    return typed.translate(english)


def whole_number(typed: str) -> int:
    """One typed in the language's style, perhaps with its thousands parted; 0 if it is none."""
    whole = re.fullmatch(r"\d{1,18}|\d{1,3}([,\s]\d{3}){1,5}", plain_figure(typed).strip())
    return int(re.sub(r"\D", "", typed)) if whole else 0


def speak(code: str) -> None:
    """Use a language from now on. One with no readable catalogue is English."""
    use(code, None if code == ENGLISH else _read(code))


def use(code: str, catalogue: "NullTranslations | None") -> None:
    global _chosen
    _chosen = _language(code, catalogue)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a while, in this thread or task alone: a guest's."""
    before = _override.set(_supplied(code))
    try:
        yield
    finally:
        _override.reset(before)


def spoken() -> str:
    """The code of the language in use, such as `de`."""
    return _override.get(_chosen).code


def has_catalogue(code: str) -> bool:
    is_code = re.fullmatch(r"[a-z]{2,3}(_[A-Za-z]{2,4})?", code)
    return bool(is_code) and (TRANSLATIONS / f"{code}.mo").is_file()


def first_supported(preferred: Iterable[str]) -> str | None:
    """The code for the first of some names, such as `de_AT.UTF-8` or `de-AT`, that has one."""
    for name in preferred:
        regional = re.split("[.@;]", name.strip())[0].replace("-", "_")
        for code in (regional, regional.partition("_")[0]):
            if code == ENGLISH or has_catalogue(code):
                return code
    return None


def languages() -> dict[str, str]:
    """The name that each language has for itself, by its code."""
    found = {ENGLISH: OWN_NAME}
    for path in sorted(TRANSLATIONS.glob("*.mo")):
        if catalogue := _read(path.stem):
            found[path.stem] = catalogue.gettext(OWN_NAME)
    return found


def _language(code: str, catalogue: "NullTranslations | None") -> _Language:
    style = catalogue and re.fullmatch(r"1(\D)234(\D)5(\D+)", catalogue.gettext(NUMBER_STYLE))
    signs = dict(zip(map(ord, ",.%"), style.groups(), strict=True)) if style else {}
    return _Language(code if catalogue else ENGLISH, catalogue, signs)


@cache
def _supplied(code: str) -> _Language:
    return _language(code, _read(code))


def _read(code: str) -> "NullTranslations | None":
    import struct
    from gettext import GNUTranslations

    if has_catalogue(code):
        damage = suppress(OSError, ValueError, LookupError, struct.error)
        with damage, (TRANSLATIONS / f"{code}.mo").open("rb") as file:
            return GNUTranslations(file)
    return None


class _Unfilled(str):
    """A translation that keeps its English, in case its fields turn out to be broken."""

    _english: str

    def __new__(cls, translated: str, english: str = "") -> "_Unfilled":
        made = super().__new__(cls, translated)
        made._english = english
        return made

    def format(self, /, *_: object, **fields: object) -> str:
        return _filled(str(self), self._english, fields)


class _Number:
    def __init__(self, number: float) -> None:
        self._number = number

    def __format__(self, form: str) -> str:
        return figure(self._number, form)


def _filled(translated: str, english: str, fields: Mapping[str, object]) -> str:
    styled = {
        name: _Number(value) if isinstance(value, int | float) else value
        for name, value in fields.items()
    }
    try:
        return translated.format(**styled)
    except (LookupError, ValueError, TypeError, AttributeError):
        return english.format(**styled)
