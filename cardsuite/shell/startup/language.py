"""Choosing the language of the window, before any game is loaded."""

import os
import sys
from contextlib import suppress
from typing import NamedTuple

from cardsuite.core.documents import read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import player_folders
from cardsuite.core.language import ENGLISH, first_supported, speak
from cardsuite.core.settings import Section, settings_path, stored_sections


class LanguageSettings(NamedTuple):
    """The language chosen in the View menu."""

    code: str = ""
    """Such as `de`; empty for the system's."""


LANGUAGE = Section("language", LanguageSettings())


def choose_language() -> None:
    """Set the language. Call it before loading games, which translate their text on import."""
    speak(first_supported([_stored_language()]) or first_supported(_system_languages()) or ENGLISH)


def _stored_language() -> str:
    """The language in the settings file. If the file is damaged, the window reports that later."""
    try:
        sections = stored_sections(read_document(settings_path(player_folders())))
    except BadInputError:
        return ""
    return LANGUAGE.read(sections.get(LANGUAGE.name))[0].code


def _system_languages() -> list[str]:
    """The languages that the player prefers, the best first, as in `de_AT.UTF-8` or `de-AT`."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    if locale := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), ""):
        return [*listed, locale]
    if sys.platform in ("win32", "darwin"):
        with suppress(ImportError):  # Opening the window explains that.
            from PySide6.QtCore import QLocale

            listed += QLocale.system().uiLanguages()
    return listed
