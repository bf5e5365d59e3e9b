"""Cells, runs by room, groups, rows, whole suits and the reserve."""

import re
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from cardsuite.core.cards import card_name, parse_card
from cardsuite.patience.controls import keys_in_words
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.moves import legal_moves
from cardsuite.table import table as table_module
from tests.patience.support import GAMES, arranged, dealt
from tests.patience.ui.hands import RIGHT
from tests.support import control, press

Key = Qt.Key
_FULL = ("Kc", "Kd", "Kh", "Ks", "Qc")
_SUIT = "Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s"


def whole(position):
    """The position, with the cards that it lacks face down under its last column."""
    named, last = {card for pile in position.piles for card in pile}, position.rules.columns[-1]
    rest = tuple(card for card in position.rules.cards if card not in named)
    piles, hidden = list(position.piles), list(position.hidden)
    piles[last], hidden[last] = rest + piles[last], len(rest)
    return position._replace(piles=tuple(piles), hidden=tuple(hidden))


@pytest.fixture
def table(open_game):
    def table(id, *columns, animate=False, click_to_move=False, **piles):
        hands = open_game(id, animate=animate, click_to_move=click_to_move)
        hands.lay(whole(arranged(id, *columns, **piles)))
        return hands

    return table


@pytest.fixture
def frames(monkeypatch):
    """Runs the table's animation on a clock of the test's own, a frame at a time."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(table_module, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def frames(board):
        while board.moving:
            clock.now += 0.016
            board.advance()
            yield

    return frames


def spider(table, **options):
    columns = (f"7s | {_SUIT}", "9s | As", *["Ks"] * 4, *["Qs"] * 4)
    return table("spider", *columns, stock="2s 3s 4s 5s 6s 2s 3s 4s 5s 6s", **options)


def test_a_double_click_sends_home_else_to_a_cell_else_to_a_column(table):
    hands = table("freecell", "9h 8s", "Tc", "5d Ah", *_FULL, cells="2c 3c 4c")
    for card in ("Ah", "5d", "9h"):
        hands.double_click(hands.on(card))
    assert hands.moves == "Ah-f 5d-c 9h-2"
    hands.double_click(hands.on("4c"))
    assert hands.moves.endswith("4c-1")


@pytest.mark.parametrize("way", ["drag", "click", "keys"])
def test_a_run_that_is_too_long_says_how_much_room_there_is(table, way):
    columns = ("Jd 9h 8s 7h", "Tc", "5d", *_FULL)
    hands = table("freecell", *columns, cells="2c 3c 4c", click_to_move=True)
    if way == "keys":
        hands.keys("1", "2")
    else:
        hands.drag(hands.on("9h"), hands.on("Tc" if way == "drag" else "9h"))
    assert hands.moves == ""
    assert hands.remark == "There is room to move only 2 cards, and the run has 3."


def test_a_run_travels_through_the_cells(table, frames):
    hands = table("freecell", "Jd 9h 8s 7h", "Tc", "5d", *_FULL, animate=True)
    seven, cell = hands.board.sprites[parse_card("7h")], hands.rules.cells[0]
    hands.keys("1", "2")
    place = hands.board.place_rect(cell)
    assert any([place.contains(seven.pose.rect.center()) for _ in frames(hands.board)])  # noqa: C419
    assert hands.moves == "9h-2"
    hands.assert_drawn_true()


def test_a_group_lifts_by_any_face_up_card(table):
    hands = table("yukon", "2c | 9h 3d Ks", "Tc", "Kd", "Qs", "Kh", "Kc", "4s")
    hands.drag_move("9h-2")
    hands.keys("2", "7")
    assert hands.moves == "9h-2 3d-7"


def test_a_row_flies_out_card_by_card(table, frames, heard):
    hands = spider(table, animate=True)
    row, set_out = hands.position.stock[::-1], {}
    hands.click(hands.over(hands.rules.stock))
    for frame, _ in enumerate(frames(hands.board)):
        set_out = {card: frame for card in row if hands.board.sprites[card].pose.face} | set_out
    assert [set_out[card] for card in row] == sorted(set(set_out.values()))
    assert heard[-1].startswith("A row is dealt: Two of Spades, Three of Spades, Four of")
    hands.assert_drawn_true()


def test_a_gap_refuses_a_row_and_a_hint_lights_the_stock_alone(table):
    hands = spider(table)
    hands.click(hands.over(hands.rules.stock), RIGHT)
    assert hands.board.highlight.lit == {hands.rules.stock: 1}
    hands.keys("7", "3", "D")
    assert hands.remark == "Every gap must be filled before a row is dealt."
    hands.keys("0", "7", "D")
    assert hands.moves == "7:Qs-3 10:Qs-7 draw"


def test_a_double_click_finishes_a_suit_which_is_told(table, heard):
    hands = spider(table)
    hands.double_click(hands.over(hands.rules.columns[1]))
    assert heard[-1] == (
        "A whole suit of Spades goes home. Column 1, Seven of Spades. Column 2, Nine of Spades."
    )


@pytest.mark.parametrize("keys", ["D", "21"])
def test_undo_at_any_moment_of_a_row_or_a_sweep_leaves_the_right_table(table, frames, keys):
    hands = spider(table, animate=True)
    start = hands.position
    for moment in (1, 15, 30, 45):
        hands.keys(*keys)
        assert hands.position != start
        assert len(list(zip(range(moment), frames(hands.board), strict=False))) == moment
        control(hands.window, Key.Key_Z)
        list(frames(hands.board))
        assert hands.position == start
        hands.assert_drawn_true()


def test_the_reserve_is_played_by_its_key_and_fills_a_gap(open_game, heard):
    rules = GAMES["canfield"].rules()
    for piles in (rules.reserves, rules.columns):
        number, move = next(
            (number, move)
            for number in range(1, 50)
            for move in legal_moves(dealt("canfield", number))
            if move.source in piles and move.target in rules.columns
        )
        hands = open_game("canfield", number)
        top = hands.position.top(rules.reserves[0])
        first = "R" if piles == rules.reserves else str(rules.number(move.source))
        hands.keys(first, str(rules.number(move.target)))
        assert hands.session.history.steps == [(move,)]
    assert f"The {card_name(top)} fills column {first} from the reserve." in heard[-1]
    assert "Reserve, 11 face down" in heard[-1]


@pytest.mark.parametrize("id", ["freecell", "spider", "yukon", "canfield"])
def test_the_arrows_reach_every_pile(open_game, id):
    hands = open_game(id)
    for pile in hands.board.piles():
        hands.walk_to(pile)


@pytest.mark.parametrize("animate", [False, True])
def test_other_suits_bring_other_cards_and_reopening_brings_back_the_old(
    open_game, frames, animate
):
    hands = open_game("spider", animate=animate)
    hands.keys("D")
    hands.window.host.settings.apply(OPTIONS, Options(house_rules=("spider/four-suits",)))
    shift = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    for keys, suits in (((Key.Key_F2,), 4), ((Key.Key_T, shift), 1)):
        press(hands.window, *keys)
        list(frames(hands.board))
        assert len({card.suit for card in hands.board.sprites}) == suits
        hands.assert_drawn_true()


@pytest.mark.parametrize("id", ["klondike", "freecell", "spider", "canfield", "pyramid"])
def test_no_menu_takes_a_key_of_the_table(open_game, id):
    """A command that is off here, as Sound is without a device, would take its key elsewhere."""
    hands = open_game(id)
    named = set(re.findall(r"\b[B-Z0-9]\b", keys_in_words(hands.rules)[1]))
    actions = hands.window.findChildren(QAction)
    taken = {key.toString() for action in actions for key in action.shortcuts()}
    assert "S" in taken and named & taken == {"H"}


def test_a_dead_end_with_every_card_in_view_speaks_of_no_card_to_turn(open_game, qtbot):
    hands = open_game("freecell", deal=1)
    hands.keys(*"1C2C3C4C")
    qtbot.waitUntil(lambda: hands.board.panel is not None)
    assert hands.board.panel.label.text() == "No move is left that sends a card home."
