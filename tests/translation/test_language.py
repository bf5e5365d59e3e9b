"""Choosing a language, and what `tr` does in one."""

from gettext import NullTranslations

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from cardsuite.core import language
from cardsuite.core.language import figure, plain_figure, speak, spoken, tr, trn
from cardsuite.shell.launch import translate_qt
from cardsuite.shell.startup.language import choose_language
from tests.support import cardsuite, choose_from_menu, notice

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


class Phrases(NullTranslations):
    def __init__(self, phrases):
        self.gettext = lambda text: phrases.get(text, text)
        self.ngettext = lambda one, many, count: self.gettext(many)


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name in VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_to


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE@euro", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "xx:de:en", "LANG": "en_US"}, "de"),
        ({"LANGUAGE": "en:de", "LANG": "de_DE"}, "en"),
        ({"LANG": "../translations/de"}, "en"),
    ],
)
def test_the_systems_language_is_the_default(system, variables, code):
    system(**variables)
    choose_language()
    assert spoken() == code


def test_the_menu_chooses_the_language_of_the_next_start(launch, system):
    system(LANG="en_GB")
    window = launch()
    for entry, code in (("Deutsch", "de"), ("As the System", "en")):
        choose_from_menu(window, "View", "Language", entry)
        assert "next start" in notice(window)
        assert spoken() == "en"
        window.host.store.flush()
        choose_language()
        assert spoken() == code
        speak("en")


@pytest.mark.parametrize("content", ["{", '{"sections": {"language": {"code": 7}}}', "[]"])
def test_damaged_settings_are_left_for_the_window(system, home, content):
    system(LANG="de_DE")
    home.mkdir()
    (path := home / "settings.json").write_text(content)
    choose_language()
    assert (spoken(), path.read_text()) == ("de", content)


def test_a_damaged_catalogue_means_english(tmp_path, monkeypatch):
    (tmp_path / "de.mo").write_bytes((language.TRANSLATIONS / "de.mo").read_bytes()[:999])
    monkeypatch.setattr(language, "TRANSLATIONS", tmp_path)
    speak("de")
    assert (spoken(), list(language.languages())) == ("en", ["en"])


def test_only_commands_that_open_the_window_are_translated():
    assert "Six by Six" in cardsuite("games", LANGUAGE="de").stdout
    assert "es gibt kein Spiel" in cardsuite("play", "skat", LANGUAGE="de").stderr


def test_qt_speaks_the_language_too(qapp):
    speak("de")
    before = QLocale()
    translate_qt(qapp)
    said = QCoreApplication.translate("QPlatformTheme", "Cancel")
    QLocale.setDefault(before)
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)
    assert said == "Abbrechen"


@pytest.mark.parametrize("broken", ["{topf}", "{", "{}", "{count:q}", "{count.x}", "{count[0]}"])
def test_a_broken_field_falls_back_to_english(broken):
    language.use("xx", Phrases({"{count} pots": broken}))
    assert tr("{count} pots", count=2) == "2 pots"
    assert tr("{count} pots").format(count=2) == "2 pots"
    assert trn("{count} pot", "{count} pots", 2) == "2 pots"


def test_numbers_take_the_separators_of_the_language():
    language.use("xx", Phrases({language.NUMBER_STYLE: "1.234,5 %"}))
    fields = {"name": "A, B.", "pot": 12345, "share": 0.125}
    text = "{name} {pot:,} {pot} {share:.1%}."
    assert tr(text, **fields) == tr(text).format(**fields) == "A, B. 12.345 12345 12,5 %."
    assert (figure(1234567), plain_figure("1.234,5")) == ("1.234.567", "1,234.5")
