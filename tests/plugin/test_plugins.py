"""A separate package is really installed, and its games are played."""

import json
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

import cardsuite
import cardsuite.patience
from cardsuite.core.catalogue import GROUP, entry_points
from cardsuite.patience.options import OPTIONS
from cardsuite.patience.rules.hints import Lookahead, table_hint
from tests import support
from tests.patience.ui.hands import Hands
from tests.support import ROOT, click, notice, press


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    target, package = tmp_path_factory.mktemp("site"), Path(__file__).with_name("package")
    flags = ["--quiet", "--no-index", "--no-build-isolation", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", *flags, package], check=True)
    return target


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.syspath_prepend(site)


def tile(window, id):
    return next(each for each in window.picker.tiles if each.game.id == id)


def test_a_further_patience_game_is_picked_and_won(installed, launch):
    launch("four-square", 1)
    window = launch(sections=[(OPTIONS, {"send_home": True})])
    click(tile(window, "four-square"))
    hands = Hands(window)
    while not hands.position.won:
        history = hands.session.history
        (search := Lookahead(history)).advance()
        done = history.done
        hands.drag_move(table_hint(history, search))
        assert history.done == done + 1
    assert tile(launch(), "four-square").standing.text == "1 won of 1"


def test_a_game_of_another_kind_is_loaded_only_when_chosen(installed, launch):
    sys.modules.pop("guest_games.high_card", None)
    window = launch()
    assert "guest_games.high_card" not in sys.modules
    click(tile(window, "high-card"))
    assert (window.view.text(), window.view.isVisible()) == ("Cut", True)
    press(window, Qt.Key.Key_F1)
    assert "Cut the <higher> card." in window.help.manual.page_view.toPlainText()


def test_plugins_that_fail_are_shown_with_their_errors(installed, launch, qtbot):
    window = launch()
    assert "wont-load failed to load: ModuleNotFoundError" in window.picker.note.text()
    click(tile(window, "wont-open"))
    qtbot.waitUntil(lambda: "wont-open cannot be opened: AttributeError" in notice(window))
    click(tile(window, "klondike"))
    assert window.game.id == "klondike"


def test_the_commands_know_the_plugins(site):
    listed = support.cardsuite("games", "--json", PYTHONPATH=site)
    assert {"four-square", "high-card", "klondike"} <= {g["id"] for g in json.loads(listed.stdout)}
    assert "wont-load failed to load" in listed.stderr
    assert support.cardsuite("replay", "four-square", "--deal", 1, PYTHONPATH=site).returncode == 0
    refused = support.cardsuite("replay", "high-card", "--deal", 1, PYTHONPATH=site)
    assert "not a patience game" in refused.stderr


def test_our_reading_of_entry_points_agrees_with_the_standard_librarys(installed):
    assert entry_points() == {each.name: each.value for each in metadata.entry_points(group=GROUP)}


def test_the_manual_shows_its_games_as_they_are_and_every_public_name():
    manual = (ROOT / "docs/plugins.md").read_text(encoding="utf-8")
    ours = (ROOT / "cardsuite/patience/variants/klondike.py").read_text()
    untranslated = re.sub(r'tr\((".*?")\)|from cardsuite.core.language .*\n', r"\1", ours)
    assert untranslated in manual
    assert (ROOT / "tests/patience/toy.py").read_text().partition("\n\n")[2] in manual
    for name in (*cardsuite.__all__, *cardsuite.patience.__all__):
        assert f"`{name}" in manual
