"""The toolbar, and the smallest window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from cardsuite.patience.ui.board.markings import counts
from tests.patience.support import dealt, played
from tests.support import click, dialog, press

SMALLEST = (480, 360)


def buttons(window):
    toolbar = window.menus.toolbar
    widgets = map(toolbar.widgetForAction, toolbar.actions())
    return {b.text().replace("&", ""): b for b in widgets if isinstance(b, QToolButton)}


def labelled(window):
    bare = Qt.ToolButtonStyle.ToolButtonIconOnly
    return [text for text, button in buttons(window).items() if button.toolButtonStyle() != bare]


def test_labels_go_by_importance_and_no_button_does(open_game, qtbot):
    window = open_game(size=(1000, 640)).window
    assert labelled(window) == [
        "All Games",
        "New Game",
        "Restart",
        "Undo",
        "Redo",
        "Hint",
        "Solver",
    ]
    for width in range(1000, 479, -20):
        window.resize(width, 360)
        QApplication.processEvents()
        # The toolbar is rebuilt once the sound device is known, and shows a moment later.
        qtbot.waitUntil(lambda: all(button.isVisible() for button in buttons(window).values()))
    assert (window.size().toTuple(), labelled(window)) == (SMALLEST, ["Undo", "Hint"])


def test_the_solvers_commands_are_under_one_button(open_game):
    hands = open_game()
    click(buttons(hands.window)["Solver"])
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    assert "Ask the Solver" in hands.board.panel.buttons


def test_the_arrows_and_enter_choose_a_kind_of_deal_starting_from_the_last(open_game, qtbot):
    hands = open_game(deals="easy", size=SMALLEST)
    click(buttons(hands.window)["New Game"])
    qtbot.waitUntil(dialog().isActiveWindow)
    assert dialog().width() <= SMALLEST[0]
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        press(dialog(), key)
    assert hands.session.attempt.grade == hands.session.options.deals == "medium"


def test_a_banner_in_the_smallest_window_cuts_no_button_and_leaves_the_table(open_game):
    board = open_game(size=SMALLEST).board
    offers = dict.fromkeys(("Rückgängig", "Analyse", "Neustart", "Nächste Partie"), print)
    board.show_banner("Kein Zug deckt mehr eine Karte auf oder bringt eine ins Ziel.", offers)
    QApplication.processEvents()
    assert all(each.width() >= each.sizeHint().width() for each in board.panel.buttons.values())
    assert board.panel.height() < board.height() / 4


@pytest.mark.parametrize(
    ("id", "draws", "words"),
    [
        ("klondike", 0, ["24 left"]),
        ("klondike", 24, None),
        ("blind-alley", 0, ["34 left", "Pass 1 of 2"]),
        ("blind-alley", 34, ["1 more pass"]),
        ("blind-alley", 36, ["33 left", "Last pass"]),
        ("blind-alley", 69, ["No more passes"]),
        ("golf", 1, ["15 left"]),
    ],
)
def test_the_stock_says_what_is_left(id, draws, words):
    position = played(dealt(id, 1), " ".join(["draw"] * draws))
    assert counts(position).get(position.rules.stock) == words
