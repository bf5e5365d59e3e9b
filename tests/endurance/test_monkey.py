"""Whatever the player does, whenever: no error, and each card drawn where the game says."""

import gc
import re
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QAbstractItemModel, QBuffer, QObject, Qt
from PySide6.QtGui import QPixmap, QPixmapCache, QTextDocument
from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QWidget
from shiboken6 import getAllValidWrappers, isValid, ownedByPython

from benchmarks.inputs import catch_up
from cardsuite.core.own_games import HOST, JOIN
from cardsuite.palace.ui.widgets import scenery
from cardsuite.poker.rules.ranking import value_of_ranks
from cardsuite.poker.ui.play.game_choice import GameChoice
from cardsuite.poker.ui.table.portraits import portrait
from tests.poker.ui.seat import Seat, play_hand
from tests.support import ROOT, choose_from_menu, dialog, press


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark is for Linux")
def test_a_short_run_through_every_kind_of_game():
    games = ["klondike", "spider", "pyramid", "draw", "dealers-choice", "palace", "pocket"]
    games += [HOST, JOIN]
    command = [sys.executable, "-m", "benchmarks.monkey", "--deeds=900", "--stay=100", *games]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=170)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in run.stderr
    assert "patience moves" in run.stdout
    for game in ("draw", HOST, JOIN):
        assert re.search(f"^{game} .* poker hands", run.stdout, re.MULTILINE), run.stdout


def test_changing_games_leaves_nothing_behind(launch):
    window, counts = launch(size=(640, 480)), []
    window.host.decks.watch()
    for _ in range(2):
        for game in ("klondike", "holdem", "palace", "pocket"):
            window.open_game(game)
        catch_up()
        counts.append(len(window.findChildren(QObject)))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("game", "menu"),
    [
        ("klondike", ("Help", "Manual")),
        ("klondike", ("Help", "About")),
        ("klondike", ("File", "Decks")),
        ("klondike", ("Game", "Options")),
        ("klondike", ("Game", "Statistics")),
        ("holdem", ("Game", "Options")),
    ],
)
def test_a_closed_window_leaves_none_of_its_parts_behind(launch, qtbot, game, menu):
    window, counts = launch(game, size=(640, 480)), []
    qtbot.waitUntil(lambda: not window.windowIcon().isNull())  # Start-up has finished.
    for _ in range(3):
        choose_from_menu(window, *menu)
        (window.help.manual or dialog()).close()
        window.host.decks.file_worker.wait(30)
        for _ in range(2):  # One deletion may ask for another.
            catch_up()
            gc.collect()
        kinds = Counter(type(each) for each in gc.get_objects() if isinstance(each, QObject))
        del kinds[QBuffer]  # A card that is being drawn holds one for a moment.
        counts.append(kinds)
    assert not counts[2] - counts[1]


def owned_by_python():
    """The collector may delete these on any thread, and in the middle of any call."""
    return {
        each for each in getAllValidWrappers() if isinstance(each, QObject) and ownedByPython(each)
    }


@pytest.mark.parametrize(
    ("game", "command"), [("klondike", "Options"), ("holdem", "Options"), ("holdem", "Review")]
)
def test_no_widget_or_model_of_a_dialog_is_left_to_the_collector(launch, qtbot, game, command):
    window = launch(game, deal=1, size=(640, 480))
    if command == "Review":
        play_hand(Seat(window, qtbot))
    before = owned_by_python()
    choose_from_menu(window, "Game", command)
    assert window.findChildren(QDialog)
    parts = [each for each in owned_by_python() - before if not each.parent()]
    assert not [each for each in parts if isinstance(each, QWidget | QAbstractItemModel)]


def test_changing_games_keeps_no_layout_of_the_status_bar(launch):
    window, counts = launch(size=(640, 480)), []
    for _ in range(2):
        for game in ("holdem", "klondike"):
            window.open_game(game)
        catch_up()
        gc.collect()
        counts.append(sum(isinstance(each, QLayout) for each in gc.get_objects()))
    assert counts[1] <= counts[0]


def test_changing_games_drops_the_pictures_that_qt_kept(launch):
    window = launch(size=(640, 480))
    QPixmapCache.insert("an icon", QPixmap(8, 8))
    window.open_game("klondike")
    assert not QPixmapCache.find("an icon", QPixmap())


def test_a_scene_that_is_finished_after_the_player_has_left_is_not_kept(launch):
    window = launch(size=(640, 480))
    window.open_game("palace")
    window.grab()
    window.open_picker()
    scenery._worker().wait(30)
    assert not scenery._pixmaps


def test_what_was_worked_out_for_a_game_goes_with_it(launch):
    window = launch("holdem", size=(640, 480))
    window.grab()
    value_of_ranks((0, 1, 2, 3, 4), False)
    assert portrait.cache_info().currsize
    window.open_picker()
    assert not portrait.cache_info().currsize
    assert not value_of_ranks.cache_info().currsize


def test_a_closed_manual_is_freed_and_opens_again_at_its_size(launch, qtbot):
    window = launch(size=(640, 480))
    press(window, Qt.Key.Key_F1)
    manual = window.help.manual
    manual.resize(600, 410)
    qtbot.waitUntil(manual.isActiveWindow)
    press(manual, Qt.Key.Key_Escape)
    catch_up()
    assert not isValid(manual)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    press(window, Qt.Key.Key_F1)
    assert window.help.manual.isVisible()
    assert window.help.manual.size().toTuple() == (600, 410)


def test_the_manual_keeps_no_page_that_it_has_left(launch):
    window, counts = launch(size=(640, 480)), []
    for page in ("sounds.md", "slots.md", "sounds.md"):
        window.help.show(page)
        catch_up()
        counts.append(sum(isinstance(each, QTextDocument) for each in getAllValidWrappers()))
    assert counts[2] <= counts[0]


def test_a_dialog_takes_only_the_first_of_two_quick_answers(launch):
    """A button's key clicks it a moment later, by when another may have closed the dialog."""
    answers = []
    choice = GameChoice(launch(), ("holdem", "omaha"), "holdem", answers.append)
    choice.open()
    first, second = (each for each in choice.findChildren(QPushButton) if "   " in each.text())
    first.click()
    second.click()
    assert len(answers) == 1


def test_no_source_of_an_imported_module_is_kept():
    code = (
        "from cardsuite.shell.memory import stop_reading_sources; stop_reading_sources();"
        "import linecache, cardsuite.shell.window; print(list(linecache.cache))"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout == "[]\n", run.stderr
