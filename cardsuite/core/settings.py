"""The settings file: one section for each part of the program."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from cardsuite.core.documents import Document, Format, check_range, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.folders import Folders
from cardsuite.core.language import tr
from cardsuite.core.storage import Store

FORMAT = Format("cardsuite.settings", 1, "settings file")

Values = TypeVar("Values", bound=NamedTuple)


def settings_path(folders: Folders) -> Path:
    return folders.config / "settings.json"


class _SettingsFile(msgspec.Struct):
    sections: dict[Any, Any]


def stored_sections(document: Document) -> Document:
    return decode_record(document, _SettingsFile).sections


class Section(Generic[Values]):
    """A named tuple of settings. Each is of its default's type, and a tuple holds text."""

    def __init__(
        self,
        name: str,
        defaults: Values,
        choices: Mapping[str, Sequence[object]] | None = None,
        fault: Callable[[Values], tuple[str, str] | None] = lambda _: None,
    ) -> None:
        """`fault` names a value that cannot stand with the others, and says why."""
        self._fault = fault
        self.name = name
        self.defaults = defaults
        self._choices = choices or {}

    def read(self, stored: object) -> tuple[Values, list[str]]:
        """The stored values over the defaults, and what was wrong with those left out."""
        if not isinstance(stored, dict):
            return self.defaults, [tr("{key} should be an object", key=quoted(self.name))]
        values, faults = {}, []
        for key in self.defaults._fields:
            if key in stored:
                try:
                    values[key] = self._value(stored, key)
                except BadInputError as error:
                    faults.append(str(error))
        read = self.defaults._replace(**values)
        while fault := self._fault(read):
            faults.append(fault[1])
            mended = read._replace(**{fault[0]: getattr(self.defaults, fault[0])})
            read = self.defaults if mended == read else mended
        return read, faults

    def _value(self, stored: Document, key: str) -> object:
        kind = type(getattr(self.defaults, key))
        value: Any = decode_record(stored[key], tuple[str, ...] if kind is tuple else kind, key)
        choices = self._choices.get(key)
        if isinstance(choices, range):
            return check_range(key, value, choices[0], choices[-1])
        if choices and value not in choices:
            listed = ", ".join(map(repr, choices))
            raise BadInputError(
                tr(
                    "{key} should be one of {listed}, not {value}",
                    key=quoted(key),
                    listed=listed,
                    value=quoted(value),
                )
            )
        return value


class Settings:
    """The values in force. Sections and keys that this release does not know are kept."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = settings_path(store.folders)
        self._stored = store.load(self._path, FORMAT, stored_sections) or {}
        self._in_force: dict[str, Any] = {}

    def get(self, section: Section[Values]) -> Values:
        if section.name not in self._in_force:
            values, faults = section.read(self._stored.get(section.name, {}))
            self._in_force[section.name] = values
            if faults:
                self._store.flush()
                self._store.set_aside(self._path, FORMAT, "; ".join(faults))
                self.keep(section, values)
        in_force: Values = self._in_force[section.name]
        return in_force

    def apply(self, section: Section[Values], values: Values) -> None:
        """Use these values until the program closes."""
        self._in_force[section.name] = values

    def keep(self, section: Section[Values], values: Values) -> None:
        """Use these values from now on."""
        self.apply(section, values)
        self._write(section, values._asdict())

    def change(self, section: Section[Values], **changes: object) -> None:
        """Keep some of a section's values. Others that were only applied stay so."""
        values = self.get(section)._replace(**changes)
        kept, _ = section.read(self._stored.get(section.name, {}))
        self.apply(section, values)
        if kept._replace(**changes) != kept:
            self._write(section, changes)

    def _write(self, section: Section[Values], values: Mapping[str, object]) -> None:
        old = self._stored.get(section.name)
        new = {key: list(each) if isinstance(each, tuple) else each for key, each in values.items()}
        self._stored = self._stored | {section.name: (old if isinstance(old, dict) else {}) | new}
        self._store.save(self._path, FORMAT, {"sections": self._stored})
