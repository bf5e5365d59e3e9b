"""The games that clear: one click plays a card."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAccessible

from cardsuite.core.cards import PACK, card_name, parse_cards, spell
from cardsuite.patience.rules.position import deal
from tests.patience.support import GAMES, WINS
from tests.patience.ui.hands import RIGHT
from tests.patience.ui.test_narration import names
from tests.patience.ui.test_playing import colour_at
from tests.support import control

Key = Qt.Key
CLEARING = [id for id, game in GAMES.items() if game.rules().clears]
_DEALS = {
    # The number of other cards that are dealt first, and then the cards that matter.
    "pyramid": (20, "Qd  Kd 4c 9h 9s 6d 7d Jc  3s 3h Ts 4d 8c"),
    "tripeaks": (17, "9d  2c 2d 2h Jc Jd Jh Kc Ah 8s 7s  6s 4h"),
    "golf": (21, "8d 2c 2d 2h Jc Jd Jh  7s 4c 4d Qc Qd Qh Ks  6s 4h"),
}


@pytest.fixture
def table(open_game):
    def table(id, **options):
        before, named = _DEALS[id][0], parse_cards(_DEALS[id][1])
        others = [card for card in PACK if card not in named]
        hands = open_game(id, **options)
        hands.lay(deal(hands.rules, [*others[:before], *named, *others[before:]]))
        return hands

    return table


@pytest.mark.parametrize("id", CLEARING)
def test_a_whole_deal_is_won_by_clicks_and_celebrated(open_game, qtbot, id):
    number, moves = WINS[id]
    hands = open_game(id, number, animate=True)
    for move in moves:
        hands.click_move(move)
        assert hands.session.history.steps[-1] == (move,)
    qtbot.waitUntil(lambda: any(sprite.pose.angle for sprite in hands.board.sprites.values()))
    hands.keys(Key.Key_Escape)
    qtbot.waitUntil(lambda: not hands.board.moving)
    hands.assert_drawn_true()


def test_a_double_click_plays_one_card_though_the_next_would_go(table):
    hands = table("golf")
    hands.double_click(hands.on("7s"))
    assert (hands.moves, hands.remark) == ("7s-f", "")
    hands.click(hands.on("8d"))
    assert hands.moves == "7s-f 8d-f"


def test_a_click_that_slips_still_plays_and_one_that_cannot_play_says_why(table):
    hands = table("golf")
    hands.click(hands.on("Ks"))
    assert hands.remark == "The King of Spades does not go on the Six of Spades."
    hands.click(hands.on("8d"))
    assert hands.remark == "That card is still covered."
    hands.drag(start := hands.on("7s"), start + QPointF(9, 9))
    assert hands.moves == "7s-f"
    hands.assert_drawn_true()


def test_a_digit_plays_its_column(table):
    hands = table("golf")
    hands.keys("1", "1", "D")
    assert hands.moves == "7s-f 8d-f draw"


def test_a_king_or_an_only_pair_goes_at_once(table):
    hands = table("pyramid")
    for card in ("Kd", "6d", "9s", "9h"):
        hands.click(hands.on(card))
    assert hands.moves == "Kd-f 7d+6d 9s+4c"
    assert hands.remark == "The Nine of Hearts goes only in a pair with a free Four."


def test_a_card_with_several_partners_waits_for_one(table, heard):
    hands = table("pyramid")
    hands.double_click(hands.on("4c"))
    assert (hands.moves, spell(hands.board.in_hand)) == ("", "4c")
    assert heard[-2:] == [f"It pairs with the Nine of {suit}." for suit in ("Hearts", "Spades")]
    hands.click(hands.on("Jc"))
    assert hands.remark == "The Jack of Clubs and the Four of Clubs do not add up to 13."
    for nothing in (hands.on("4c"), QPointF(3, 300)):
        hands.click(hands.on("4c"))
        hands.click(nothing)
        assert not hands.board.in_hand
    hands.click(hands.on("4c"))
    hands.click(hands.on("9s"))
    assert hands.moves == "9s+4c"
    assert heard[-1] == "The Four of Clubs and the Nine of Spades are removed."


def test_a_pair_is_dragged_either_way(table):
    hands = table("pyramid")
    hands.drag(hands.on("4c"), hands.on("9s"))
    hands.drag(hands.on("7d"), hands.on("6d"))
    assert hands.moves == "9s+4c 7d+6d"


def test_a_face_up_stock_is_turned_until_its_card_has_a_partner(table):
    hands = table("pyramid")
    stock, waste = (hands.over(pile) for pile in (hands.rules.stock, hands.rules.waste))
    hands.double_click(stock)
    assert hands.moves == "draw draw"
    hands.double_click(stock)
    assert hands.moves == "draw draw Ts+3h"
    hands.drag(stock, waste)
    control(hands.window, Key.Key_Z)
    hands.click(hands.board.draw_button().center())
    assert (hands.moves, spell(hands.position.waste)) == ("draw draw Ts+3h draw", "3s 4d")


def test_the_keys_pair_the_stock_with_the_waste(table, heard):
    hands = table("pyramid")
    hands.keys("D", "D")
    assert heard[-1] == (
        "The Three of Hearts is on the waste. Stock, 21 face down, Pass 1 of 3, Ten of Spades."
    )
    hands.keys("W", "T")
    assert (hands.moves, spell(hands.board.in_hand)) == ("draw draw Ts+3h", "4d")


def test_a_hint_lights_both_of_a_pair_and_only_the_button_for_a_draw(table):
    hands = table("pyramid", animate=True)
    hands.click(hands.on("7d"), RIGHT)
    assert spell(map(hands.position.top, hands.board.highlight.lit)) == "7d 6d"
    hands.click(hands.on("3s"), RIGHT)
    assert (hands.board.highlight.lit, hands.board.highlight.button_lit) == ({}, True)
    hands.keys("D")
    assert not hands.board.highlight.button_lit


def test_the_arrows_go_round_the_free_cards_whatever_their_rows(table, heard):
    hands = table("tripeaks")
    hands.keys(Key.Key_Left, Key.Key_Left, " ", " ")
    assert hands.moves == "7s-f 8s-f"
    assert "The Eight of Spades is on the foundation. The Nine of Diamonds is free." in heard
    assert heard[-1] == "Row 3, place 9, Nine of Diamonds"
    hands.keys(Key.Key_Right, Key.Key_Left, Key.Key_Left, Key.Key_Down)
    assert heard[-4:] == [
        "Row 4, place 1, Two of Clubs",
        "Row 3, place 9, Nine of Diamonds",
        "Row 4, place 8, Ace of Hearts",
        "Foundation, Eight of Spades",
    ]


def test_the_arrows_reach_every_card_of_the_pyramid(table):
    hands = table("pyramid")
    for pile in hands.board.piles():
        hands.walk_to(pile)


def test_no_covered_card_of_the_peaks_is_named(table, heard):
    hands = table("tripeaks")
    hands.click(hands.on("9d"))
    hands.drag(hands.on("7s"), hands.over(0))
    assert heard[-2:] == ["That card is still covered."] * 2
    words = " ".join(names(QAccessible.queryAccessibleInterface(hands.board)))
    assert sum(card_name(card) in words for card in PACK) == 11


def test_a_chain_is_counted_on_the_felt_until_a_draw(table, heard):
    hands = table("tripeaks")
    beside = hands.board.place_rect(hands.rules.foundations[0]).translated(120, 0).toRect()
    bare = hands.board.grab(beside).toImage()
    for card in ("7s", "8s", "9d"):
        hands.click(hands.on(card))
    assert "Chain of 3" in heard
    assert hands.board.grab(beside).toImage() != bare
    hands.keys("D")
    assert hands.board.grab(beside).toImage() == bare


def test_a_covered_card_is_shaded_until_it_is_free(table, qtbot):
    hands = table("pyramid")
    qtbot.waitUntil(lambda: hands.board.pictures.complete)
    paper = hands.on("Qd") + QPointF(hands.board.card_width * 0.4, 4)
    covered = colour_at(hands, paper).lightness()
    for card in ("Kd", "7d", "9s"):
        hands.click(hands.on(card))
    assert colour_at(hands, paper).lightness() == covered
    hands.click(hands.on("Jc"))
    assert colour_at(hands, paper).lightness() > covered + 20
    hands.click(hands.over(hands.rules.foundations[0]))
    assert hands.remark == "A card that has gone home stays there."
