import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import IllegalActionError, parse_action
from cardsuite.poker.rules.events import Shown, Won
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Kind, kind_of
from tests.poker.rules.support import any_hands, deal, play, show_down, stand_pat, to_the_draw, told


def test_a_three_way_tie_gives_the_odd_chips_to_the_first_from_the_dealers_left():
    tied = "9c 8d 7c 6c 5c", "9d 8h 7d 6d 5d", "9h 8s 7h 6h 5h"
    hand = show_down(deal("Ac Ad Kc Qc Jd", *tied, dealer=0))
    assert hand.events[-1].shares == ((2, 28), (3, 26), (0, 26))
    assert hand.stacks == [1006, 980, 1008, 1006]


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("As Js 8s 5s 2h", "Ac Jc 8c 5c 3d"),
        ("Ks Kh 9s 6s 2h", "Kc Kd 9c 6c 3d"),
        ("Ks Kh 9s 9h 2h", "Kc Kd 9c 9d 3d"),
        ("As Js 8s 5s 2s", "Ac Jc 8c 5c 3c"),
    ],
)
def test_the_fifth_card_decides(worse, better):
    assert show_down(deal(worse, better)).stacks == [980, 1020]


@pytest.mark.parametrize(("rival", "winner"), [("Qc Qd Qh 9s 8c", 0), ("2c 3d 4d 5d 6c", 1)])
def test_the_wheel_made_on_the_draw(rival, winner):
    hand = to_the_draw(deal("2d 3c 4h 5s Kc", rival, stock="As"))
    play(hand, "discard Kc, discard, check, check")
    assert kind_of(told(hand, Shown)[0].value) is Kind.STRAIGHT
    assert hand.events[-1].shares == ((winner, 40),)


def test_a_four_card_hand_wins_nothing():
    assert show_down(deal("Th Jh Qh Kh 3c", "2c 2d 7s 5c 4d")).stacks == [980, 1020]


@pytest.mark.parametrize(
    ("closing", "order"),
    [
        ("check, check, check", [1, 2, 0]),
        ("check, bet 10, call 10, call 10", [2, 0, 1]),
        ("bet 10, fold, raise 10, call 10", [0, 1]),
    ],
)
def test_hands_are_shown_from_the_last_raiser_or_in_betting_order(closing, order):
    hand = deal()
    play(hand, "check, bet 10, call 10, call 10")
    stand_pat(hand)
    play(hand, closing)
    assert [shown.seat for shown in told(hand, Shown)] == order


@pytest.mark.parametrize("before", ["", "bet 10, call 10, discard, discard, "])
def test_an_uncontested_pot_is_won_unseen(before):
    hand = deal(seats=2)
    play(hand, before + "bet 50, fold")
    assert not told(hand, Shown)
    assert told(hand, Won)[0].value is None
    with pytest.raises(IllegalActionError, match="the hand is over"):
        play(hand, "check")


@given(any_hands(), st.randoms(use_true_random=True))
def test_money_is_conserved_after_every_action_and_the_hand_replays(hand, chance):
    dealer, stacks, carried = hand.began
    twin = Hand(hand.variant, stacks, dealer, hand.pack, carried)
    while not hand.over:
        action = opponent("random").choose(hand.view(), chance)
        assert hand.act(action) == twin.act(parse_action(str(action)))
        assert sum(filter(None, hand.stacks)) + hand.pot == sum(filter(None, stacks)) + carried
    assert (hand.pot == 0) == bool(told(hand, Won))
