"""A game that the interface has never heard of, with two packs, cells and a covered pile."""

import json
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAccessible

from cardsuite.cli.main import main
from cardsuite.core import catalogue
from cardsuite.core.cards import spell
from cardsuite.patience import FaceUp, Gap, Patience, Suits, cell, column, foundations
from cardsuite.patience.rules import hints
from cardsuite.patience.rules.hints import table_hint
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.position import deal_numbered
from tests.patience.toy import KEEP
from tests.patience.ui.hands import RIGHT
from tests.patience.ui.test_narration import names
from tests.support import choose_from_menu, click_button, control, dialog, press

Key = Qt.Key
DEAL = 3
"""The reserves are Kd 2s 8c, under 8d and Ks. The columns show 5d Jd 7c Ac Js 2h."""
CELLS = KEEP.rules().cells
OPEN = Patience(
    id="open",
    name="Open",
    piles=[
        *(
            column(x, 1, cards=13, build=Suits.ANY, gap=Gap.ANY, face_up=FaceUp.ALL)
            for x in range(4)
        ),
        cell(0, 0),
        *foundations(1, 0),
    ],
)
FIRST, *OTHERS = KEEP.rules().piles
SEALED = Patience(
    id="sealed",
    name="Sealed",
    packs=2,
    piles=[FIRST._replace(covered_by=(KEEP.rules().stock,)), *OTHERS],
)
"""The solver does not play a game whose stock covers a pile."""


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    toys = {game.id: game for game in (KEEP, OPEN, SEALED)}
    monkeypatch.setitem(sys.modules, "toys", SimpleNamespace(**toys))
    monkeypatch.setattr(catalogue, "entry_points", lambda: {id: f"toys:{id}" for id in toys})
    monkeypatch.setattr(hints, "NEAR", 60)
    monkeypatch.setattr(hints, "FAR", 1500)


@pytest.fixture
def win():
    """The game that following the hints gives."""
    history = History(deal_numbered(KEEP.rules(), DEAL))
    history.play((), send_home=True)
    while not history.position.won:
        (search := hints.Lookahead(history)).advance()
        history.play([table_hint(history, search)], send_home=True)
    assert all(part in spell(history.written) for part in ("-c ", " c2:", " r1:", " w:"))
    return history


@pytest.mark.parametrize("way", ["drag_move", "key_move"])
def test_it_is_won_by_mouse_and_by_keyboard_with_a_break_half_way(open_game, win, way):
    for steps in (win.steps[1:150], win.steps[150:]):
        hands = open_game("keep", DEAL, send_home=True)
        hands.assert_drawn_true()
        for step in steps:
            getattr(hands, way)(step[0])
            assert hands.session.history.steps[-1] == step
        hands.assert_drawn_true()
    assert hands.position.won
    assert hands.session.history.written == win.written
    assert hands.session.totals()[:2] == (1, 1)


def test_a_card_stays_in_the_cell_that_it_was_dropped_in_after_resuming_too(open_game):
    hands = open_game("keep", DEAL)
    hands.drag(hands.over(1), hands.over(CELLS[1]))
    assert hands.moves == "r2:8d-c2"
    left = hands.position
    hands = open_game("keep", None)
    assert hands.position == left
    assert hands.session.game.standing(hands.window.host.store).text.startswith("0 of 104 home")
    control(hands.window, Key.Key_Z)
    assert hands.position == deal_numbered(KEEP.rules(), DEAL)
    hands.assert_drawn_true()


def test_the_covered_pile_comes_into_play_and_is_told_of(open_game, heard):
    hands = open_game("keep", DEAL)
    table = QAccessible.queryAccessibleInterface(hands.board)
    assert {"Reserve 1, 3 face down, covered", "Cell 1, empty"} <= set(names(table))
    hands.drag(hands.on(hands.position.top(0)), hands.over(CELLS[0]))
    assert hands.moves == ""
    for pile in (1, 2):
        hands.walk_to(pile)
        hands.keys("C")
    assert heard[-1] == (
        "The King of Spades goes to cell 2. Reserve 1, 2 face down, Eight of Clubs. "
        "Reserve 3, empty."
    )
    hands.keys("1", "C")
    assert hands.remark == "A cell holds only one card."
    hands.drag(hands.over(0) + QPointF(0, 60), hands.over(CELLS[0]) + QPointF(0, 60))
    assert (hands.remark, hands.moves) == ("A cell holds only one card.", "r2:8d-c r3:Ks-c")
    control(hands.window, Key.Key_Z)
    assert "Reserve 1, 3 face down, covered." in heard[-1]
    hands.assert_drawn_true()


def test_a_reserve_may_wait_for_a_click_to_turn_up(open_game):
    hands = open_game("keep", DEAL, turn_up=False)
    for move in ("r2:8d-c", "r3:Ks-c"):
        hands.drag_move(move)
    hands.keys("H")
    assert hands.remark == "Reserve 1: turn up the card."
    hands.click(hands.over(0))
    assert hands.board.sprites[hands.position.top(0)].pose.face == 1


def test_hints_know_the_cells(open_game, qtbot):
    hands = open_game("keep", DEAL)
    hands.keys("H")
    qtbot.waitUntil(lambda: hands.remark == "Send the Ace of Clubs home.")
    hands.click(hands.over(2), RIGHT)
    assert hands.remark == "Put the King of Spades in a cell."
    assert hands.board.highlight.lit == {2: 1, CELLS[0]: 1}


def test_f1_opens_its_rules(open_game):
    window = open_game("sealed", DEAL).window
    press(window, Key.Key_F1)
    page = window.help.manual.page_view.toPlainText()
    for words in ("104 cards", "2 cells", "Reserve 1 is out of play", "C puts a card in a cell"):
        assert words in page
    assert "solver" not in page


def test_it_plays_without_the_solver(open_game):
    hands = open_game("sealed", DEAL, verdict=True, deals="hard")
    hands.keys("D")
    disabled = {each.action.text() for each in hands.view.commands if not each.action.isEnabled()}
    assert {"Solver", "Re&view This Game", "&Show Me", "Winning &Move"} <= disabled
    hands.keys(Key.Key_F2)
    assert (hands.moves, hands.view.status.verdict.text()) == ("", "")
    choose_from_menu(hands.window, "Game", "New Game")
    assert list(dialog().kinds) == ["any", "day"]
    click_button(dialog(), "Random")
    assert hands.session.options.deals == "hard"
    assert hands.view.solver().client.child is None


def test_a_game_without_a_stock_is_dealt_played_and_found_to_be_stuck(open_game, qtbot):
    hands = open_game("open", 1, animate=True, hints=2)
    hands.keys("D", "W", Key.Key_F2)
    hands = open_game("open", 2)
    hands.keys("D", "W", "1", "C")
    assert hands.moves.endswith("-c")
    hands.assert_drawn_true()
    while not hands.view.board.panel:
        qtbot.waitUntil(lambda: hands.view.hints.lookahead.done)
        if line := hands.view.hints.lookahead.line:
            hands.drag_move(line[0])
    assert list(hands.view.board.panel.buttons) == ["Undo", "Review", "Restart", "Next Deal"]


def test_the_commands_replay_it_and_solve_it_if_they_can(capsys, win):
    assert main(["replay", "keep", "--deal", str(DEAL), "--json"]) == 0
    cards = json.loads(capsys.readouterr().out)["deal"]
    assert main(["replay", "keep", "--cards", cards, "--moves", spell(win.written)]) == 0
    assert "Won:       yes" in capsys.readouterr().out
    assert main(["replay", "keep", "--cards", cards[3:]]) == 2
    assert f"with 2 of {cards[:2]}; these 103 have 1" in capsys.readouterr().err
    assert main(["solve", "keep", "--deal", str(DEAL), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["verdict"] == "winnable"
    assert main(["solve", "sealed", "--deal", "1"]) == 2
    assert "the solver cannot play sealed" in capsys.readouterr().err
