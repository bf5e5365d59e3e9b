"""Whole deals, won through the window."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QLabel, QPushButton

from cardsuite.core.cards import PACK, spell
from cardsuite.patience.rules.moves import DRAW
from tests.patience.support import GAMES, WINS, laid_out
from tests.patience.ui.hands import Hands
from tests.support import click, click_button, control


def panel_text(hands):
    return [label.text() for label in hands.view.panel.findChildren(QLabel)]


@pytest.mark.parametrize("drag", ["full", "outline"])
@pytest.mark.parametrize("id", GAMES)
def test_a_whole_deal_is_won_with_the_mouse(sit, id, drag):
    number, moves = WINS[id]
    hands = sit(id, number, drag=drag, name="<b>Ann</b>")
    for move in moves:
        hands.drag_move(move)
        assert hands.sitting.history.steps[-1] == (move,)
    hands.assert_drawn_true()
    assert hands.position.won
    assert {"Well played, <b>Ann</b>!", str(len(moves)), "Streak", "1"} <= set(panel_text(hands))


@pytest.mark.parametrize("id", GAMES)
def test_a_whole_deal_is_won_with_the_arrows_and_space(sit, id):
    number, moves = WINS[id]
    hands = sit(id, number)
    for move in moves:
        hands.key_move(move)
        assert hands.sitting.history.steps[-1] == (move,)
    assert hands.sitting.tally().won == 1


def test_a_whole_deal_is_won_with_the_keys_that_name_piles(sit):
    number, moves = WINS["westcliff"]
    hands = sit("westcliff", number)
    for move in moves:
        hands.type_move(move)
    assert hands.position.won


def test_from_the_picker_with_the_default_options_to_a_win(launch, qtbot):
    number, moves = WINS["thumb-and-pouch"]
    launch("thumb-and-pouch", number)
    window = launch(animate=True)
    click(next(tile for tile in window.picker.tiles if tile.game.id == "thumb-and-pouch"))
    hands = Hands(window)
    for move in moves:
        if not hands.position.won and (move == DRAW or not hands.position.is_home(move.card)):
            hands.drag_move(move)
    assert hands.position.won
    qtbot.waitUntil(lambda: hands.board.celebration is not None)


def test_one_click_finishes_and_one_undo_takes_that_back(sit):
    hands = sit("westcliff")
    hands.lay(start := laid_out("westcliff", "Kh Qs", "Ks Qh", stock="Kd"))
    click_button(hands.view.panel, "Finish")
    assert hands.position.won
    control(hands.window, Qt.Key.Key_Z)
    assert hands.position == start


@pytest.mark.parametrize("by_key", [False, True])
def test_any_key_or_click_stops_the_celebration(sit, qtbot, by_key):
    hands = sit(animate=True)
    hands.lay(laid_out("klondike", "Kh"))
    hands.double_click(hands.on("Kh"))
    qtbot.waitUntil(lambda: any(sprite.pose.angle for sprite in hands.board.sprites.values()))
    hands.keys("X") if by_key else hands.click(QPointF(5, 300))
    assert not hands.board.celebration
    qtbot.waitUntil(lambda: not hands.board.moving)
    hands.assert_drawn_true()
    click_button(hands.view.panel, "New Deal")
    assert (hands.position.won, hands.view.panel) == (False, None)


def test_the_end_game_display_can_be_turned_off(sit, qtbot):
    hands = sit(animate=True, celebrate=False)
    hands.lay(laid_out("klondike", "Kh"))
    hands.double_click(hands.on("Kh"))
    qtbot.waitUntil(lambda: hands.view.panel is not None)
    assert (panel_text(hands), hands.board.celebration) == (["You won."], None)


def test_a_dead_end_is_announced_with_ways_out(sit, qtbot):
    hands = sit("westcliff")
    rest = spell(card for card in PACK if str(card) not in ("9h", "4c"))
    hands.lay(laid_out("westcliff", f"{rest} | 9h", stock="4c"))
    qtbot.wait(20)
    assert hands.view.panel is None
    hands.drag_move("draw")
    qtbot.waitUntil(lambda: hands.view.panel is not None)
    assert panel_text(hands) == ["No move can turn a card or bring another home."]
    offers = [button.text() for button in hands.view.panel.findChildren(QPushButton)]
    assert offers == ["Undo", "Restart", "New Deal"]
    click_button(hands.view.panel, "Undo")
    assert (len(hands.position.stock), hands.view.panel) == (1, None)
