"""Whatever the player does, whenever: every card is drawn where the position says."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

from cardsuite.patience.rules.moves import legal_moves
from cardsuite.table import table
from tests.patience.support import GAMES
from tests.patience.ui.hands import RIGHT
from tests.support import control

KEYS = [
    *"1234670CDFHRSW ",
    *map(Qt.Key, range(Qt.Key.Key_Left, Qt.Key.Key_Down + 1)),
    Qt.Key.Key_Escape,
]
DEEDS = ["move"] * 4 + ["lift", "lift", "drop", "click", "double", "right", "key", "key"]
DEEDS += ["undo", "redo", "resize", "deal", "restart", "tick", "tick", "rest"]


@pytest.mark.parametrize("id", GAMES)
@settings(max_examples=2)
@given(
    options=st.fixed_dictionaries(
        {"drag": st.sampled_from(["full", "outline"]), "hints": st.integers(0, 2)}
        | {switch: st.booleans() for switch in ("click_to_move", "turn_up", "send_home")}
    ),
    chance=st.randoms(use_true_random=True),
)
def test_anything_goes(open_game, monkeypatch, id, options, chance):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(table, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(
        "cardsuite.patience.ui.dealer.random_deal_number", lambda: chance.randint(1, 999)
    )
    rules = tuple(f"{id}/{rule}" for rule in chance.choice(GAMES[id].choices()))
    hands = open_game(id, chance.randint(1, 10**6), animate=True, house_rules=rules, **options)
    board, pointer = hands.board, None

    def let_go():
        nonlocal pointer
        if pointer is not None:
            hands.up(pointer)
        pointer = None

    def tick(seconds):
        clock.now += seconds
        board.advance()
        QApplication.processEvents()

    def rest():
        let_go()
        while board.moving:
            tick(1)
        hands.assert_drawn_true()

    for deed in chance.choices(DEEDS, k=70):
        if deed in ("move", "lift", "drop", "click", "double", "right"):
            let_go()
        moves, somewhere = legal_moves(hands.position), hands.on(chance.choice(hands.rules.cards))
        if deed == "move" and moves:
            hands.drag_move(chance.choice(moves))
        elif deed == "lift" and (lifts := [move for move in moves if move.card]):
            hands.down(hands.on((move := chance.choice(lifts)).card))
            aim = hands.over(move.target)
            hands.slide(pointer := aim + QPointF(chance.uniform(-60, 60), chance.uniform(0, 60)))
        elif deed in ("click", "right"):
            hands.click(somewhere, *[RIGHT] * (deed == "right"))
        elif deed == "double":
            hands.double_click(somewhere)
        elif deed == "key":
            hands.keys(chance.choice(KEYS))
        elif deed in ("undo", "redo", "deal", "restart"):
            letter = {"undo": "Z", "redo": "Y", "deal": "N", "restart": "R"}[deed]
            control(hands.window, Qt.Key(ord(letter)))
        elif deed == "resize":
            hands.window.resize(chance.randint(640, 1100), chance.randint(480, 800))
            QApplication.processEvents()
        elif deed == "tick":
            tick(chance.uniform(0.01, 0.2))
        elif deed == "rest":
            rest()
        assert board.position == hands.position
        assert sum(map(len, hands.position.piles)) == len(hands.rules.cards)
    rest()
