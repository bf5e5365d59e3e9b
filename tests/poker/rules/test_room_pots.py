import pytest

from cardsuite.core.cards import parse_cards
from cardsuite.core.errors import BadInputError
from cardsuite.poker.rules.events import Shown, Won
from cardsuite.poker.rules.ranking import kind_of, value
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.showdown import HighHand, value_so_far
from cardsuite.poker.rules.stock import Stock
from tests.poker.rules.support import call_down, gains, play, sit, told


def test_a_wheel_beats_three_kings_and_its_five_cards_are_named():
    hand = call_down(sit("holdem", "Ac 2d", "Kc Kh", board="3h 4s 5c Kd 9h"))
    assert gains(hand) == [10, -10]
    assert set(told(hand, Won)[0].cards) == set(parse_cards("Ac 2d 3h 4s 5c"))


def test_a_straight_on_the_board_splits():
    assert gains(call_down(sit("holdem", "Ah Kd", "2h 3d", board="5c 6d 7h 8s 9c"))) == [0, 0]


def test_a_suited_wheel_is_a_straight_flush():
    assert kind_of(value(parse_cards("Ah 2h 3h 4h 5h"))).label == "Straight Flush"


def test_aces_all_in_win_the_main_pot_and_equal_hands_split_the_side_pot():
    hand = sit("holdem", "Kc Qd", "Kd Qc", "As Ah", board="2c 7d 9h 3s 4h", stacks=[20, 20, 10])
    play(hand, "call 10, raise 10, call 10")
    assert hand.stacks == [10, 10, 30]
    assert [won.pot for won in told(hand, Won)] == [1, 0]


def test_the_odd_chip_goes_to_the_first_from_the_dealers_left():
    hand = sit("holdem", "2d 2s", "Ah Kd", "2h 3d", board="5c 6d 7h 8s 9c")
    play(hand, "call 10, fold")
    assert gains(call_down(hand)) == [-5, 3, 2]


@pytest.mark.parametrize(
    ("own", "board", "kind"),
    [
        ("Ah Kc Qd 2s", "3h 5h 9h Jh 7c", "Runt"),
        ("Ah Kh Qh Jh", "Th 9h 2c 2d 5s", "Pair"),
        ("9c 9d 9h 9s", "2c 4d 6h Js Kc", "Pair"),
        ("Ac 2d 7h 8s", "Kc Kd Kh Ks 3c", "Three of a Kind"),
        ("Ah 2h 7c 8s", "3h 5h 9h Js Kc", "Flush"),
    ],
)
def test_omaha_counts_exactly_two_own_cards(own, board, kind):
    hand = call_down(sit("omaha", own, board=board, stacks=[1000, 1000]))
    assert [kind_of(each.value).label for each in told(hand, Shown) if each.seat == 0] == [kind]


QUADS = "Kc Kd Kh Ks 2c 3c 4d"
"""Its spade is face up."""
ACE_DOWN, TWO_LAST = "As 5c 6d 8h 9c Jd Qh", "5d 6h 8c 9d Jh Qc 2s"


@pytest.mark.parametrize(
    ("game", "others", "won"),
    [
        ("chicago-high", [ACE_DOWN, TWO_LAST], [3, 2, -5]),
        ("chicago-low", [ACE_DOWN, TWO_LAST], [3, 2, -5]),
        ("chicago-low", [ACE_DOWN.replace("As", "3s"), TWO_LAST], [3, -5, 2]),
        ("chicago-high", ["5c 6d As 8h 9c Jd Qh", TWO_LAST], [3, -5, 2]),
        ("chicago-high", ["5c 6d As 8h 9c Jd Qh", "5d 6h 8c 9d Jh 2s Qc"], [10, -5, -5]),
    ],
)
def test_chicago_gives_half_to_a_spade_dealt_down(game, others, won):
    assert gains(call_down(sit(game, QUADS, *others))) == won


@pytest.mark.parametrize(
    ("third", "stacks"), [(TWO_LAST, [1002, 6, 996]), ("5d 6h 8c 9d Jh Qc 2h", [1010, 6, 988])]
)
def test_each_chicago_pot_has_its_own_spade(third, stacks):
    hand = sit("chicago-high", QUADS, ACE_DOWN, third, stacks=[1000, 4, 1000])
    play(hand, "bring-in 2, bet 10, call 10")
    call_down(hand)
    # The main pot is 12, and the side pot 16.
    assert hand.stacks == stacks


def test_a_folded_spade_wins_nothing():
    hand = sit("chicago-high", QUADS, ACE_DOWN, TWO_LAST)
    play(hand, "bring-in 3, bet 10, call 10, fold")
    assert gains(call_down(hand)) == [3, -5, 2]


@pytest.mark.parametrize(
    ("hands", "board", "won"),
    [
        (("Ah Kd", "As Kc"), "2c 7d 9h Js 4h", [-10, 10]),
        (("Ah 2d", "As 2c"), "Kc Kd Qh Qs 5h", [-10, 10]),
        (("Ah Kd", "2h 3d"), "5c 6d 7h 8s 9c", [0, 0]),
    ],
)
def test_suits_break_ties_only_by_the_house_rule(hands, board, won):
    assert gains(call_down(sit("holdem", *hands, board=board))) == [0, 0]
    assert gains(call_down(sit("holdem", *hands, board=board, suits_break_ties=True))) == won


def test_a_short_stack_can_win_only_what_it_matches():
    play(hand := sit("holdem", stacks=[12, 1000, 1000]), "raise 10")
    view = hand.view()
    assert (view.pot, view.to_call) == (35, 7)
    assert (view.winnable(0), view.winnable(7)) == (15, 27)


def test_the_board_counts_towards_a_hand_before_the_river():
    own, holdem = parse_cards("Kc Kh"), variant_of("holdem")
    assert kind_of(value_so_far(holdem, own, ())).label == "Pair"
    assert kind_of(value_so_far(holdem, own, parse_cards("Kd 4s 4c"))).label == "Full House"


def test_in_omaha_four_cards_and_a_board_of_two_make_no_hand():
    own, board = parse_cards("Ac Ad Kc Kd"), parse_cards("Ah As")
    assert HighHand().claim(variant_of("omaha"), own, (), board).value == 0


def test_an_empty_pack_refuses_to_deal():
    with pytest.raises(BadInputError, match="more cards"):
        Stock((), {}).take(0)
