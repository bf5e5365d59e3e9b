"""Razz, and the games in which a low takes half."""

import pytest

from cardsuite.core.cards import parse_cards
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.lowball import AceToFive, low_value
from tests.poker.rules.support import call_down, gains, play, sit, told


@pytest.mark.parametrize(
    ("board", "won", "rankings"),
    [("3c 4d 8h Kd Ks", [5, -5], [0, 1]), ("3c 4d 9h Kd Ks", [10, -10], [0])],
)
def test_the_low_takes_half_if_anyone_qualifies(board, won, rankings):
    hand = call_down(sit("omaha-hi-lo", "Ac 2c Kh Qh", "Ad 2d Jh Js", board=board))
    assert gains(hand) == won
    assert [each.ranking for each in told(hand, Won)] == rankings


def test_two_low_cards_on_the_board_make_no_low():
    hand = call_down(sit("omaha-hi-lo", "Ac 4c 5h 6h", "Ad 4d 7h 8s", board="2c 3d 9h Td Js"))
    assert [each.ranking for each in told(hand, Won)] == [0]


def test_each_half_of_omaha_hi_lo_takes_exactly_two_own_cards():
    hands = "Ac 2c Kh Kc", "3d Qd Jh Js", "Ad 2d 9h Th"
    hand = call_down(sit("omaha-hi-lo", *hands, board="4c 5d 8h Kd 7s"))
    high, low = told(hand, Won)
    assert set(high.cards) >= set(parse_cards("Kh Kc Kd"))
    assert ([seat for seat, _ in high.shares], [seat for seat, _ in low.shares]) == ([0], [0, 2])
    assert AceToFive().described(low.value) == "7-5-4-2-A low"


def test_lows_from_the_best_down():
    hands = {
        "5h 4h 3h 2h Ah": "5-4-3-2-A low",
        "6c 4h 3h 2h Ah": "6-4-3-2-A low",
        "Kc Qh Jh Th 9h": "K-Q-J-10-9 low",
        "Ac Ah 2h 3h 4h": "Pair of Aces",
        "2c 2h Ah 3h 4h": "Pair of Twos",
        "2c 2h Ah Ac 4h": "Two Pair",
    }
    values = [low_value(parse_cards(hand)) for hand in hands]
    assert values == sorted(set(values), reverse=True)
    assert list(map(AceToFive().described, values)) == list(hands.values())


def test_in_razz_the_highest_card_brings_it_in_and_the_lowest_hand_starts_later():
    hand = sit("razz", "2c 3c As Ad", "2d 3d Kh 4h", "2h 3h Ks 5c")
    assert play(hand, "bring-in 3, call 3, call 3") == [2, 0, 1]
    assert hand.seat == 1


def test_razz_is_won_by_the_lowest_five_of_seven():
    hand = call_down(sit("razz", "5h 4h 3h 2h Ah Kc Kd", "6c 4c 3c 2c Ac Qd Qh"))
    assert gains(hand) == [5, -5]
