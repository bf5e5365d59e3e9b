"""Choosing the language of the window, before any game is loaded."""

import os
import re
import sys
from contextlib import suppress
from typing import NamedTuple

from cardsuite.core.documents import field, read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import player_folders
from cardsuite.core.language import ENGLISH, has_catalogue, speak
from cardsuite.core.settings import Section, settings_path


class Language(NamedTuple):
    code: str = ""
    """Such as `de`; empty for the system's."""


LANGUAGE = Section("language", Language())


def choose_language() -> None:
    """Declarations translate their text as they are imported, so this comes before them."""
    speak(_first_known([_kept()]) or _first_known(_system_wishes()) or ENGLISH)


def _kept() -> str:
    """The file is only read here. If it is damaged, the window deals with that and says so."""
    try:
        sections = field(read_document(settings_path(player_folders())), "sections", dict)
    except BadInputError:
        return ""
    return LANGUAGE.read(sections.get(LANGUAGE.name))[0].code


def _system_wishes() -> list[str]:
    """The languages that the player prefers, the best first, as in `de_AT.UTF-8` or `de-AT`."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    if locale := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), ""):
        return [*listed, locale]
    if sys.platform in ("win32", "darwin"):
        with suppress(ImportError):  # Opening the window explains that.
            from PySide6.QtCore import QLocale

            listed += QLocale.system().uiLanguages()
    return listed


def _first_known(wishes: list[str]) -> str | None:
    for wish in wishes:
        regional = re.split("[.@]", wish)[0].replace("-", "_")
        for code in (regional, regional.partition("_")[0]):
            if code == ENGLISH or has_catalogue(code):
                return code
    return None
