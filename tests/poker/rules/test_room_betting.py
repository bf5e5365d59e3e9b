import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.rules.actions import IllegalActionError, discard
from cardsuite.poker.rules.events import Drew, Returned, Shared, Tabled, Unopened
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.variant import FixedLimit
from tests.poker.rules.support import call_down, gains, legal, play, sit, told


def test_of_two_the_dealer_acts_first_before_the_flop_and_last_after_it():
    hand = sit("holdem", stacks=[1000, 1000])
    assert hand.put_in == [10, 5]
    assert play(hand, "call 5, check, check, check") == [1, 0, 0, 1]
    assert hand.street == 2


def test_the_big_blind_may_raise_an_unraised_pot():
    hand = sit("holdem")
    assert play(hand, "call 10, call 5") == [2, 0]
    assert legal(hand) == ["check", "raise 10"]


@pytest.mark.parametrize(
    ("game", "script"),
    [
        ("holdem", "raise 10, raise 10, raise 10"),
        ("holdem", "call 10, call 5, check, bet 10, raise 10, raise 10, raise 10"),
        ("seven-stud", "bring-in 3, bet 10, raise 10, raise 10, raise 10"),
        ("five-draw", "bet 10, raise 10, raise 10, raise 10"),
    ],
)
def test_a_round_is_capped_at_four_bets(game, script):
    play(hand := sit(game), script)
    assert legal(hand) == ["fold", "call 20"]


@pytest.mark.parametrize(
    ("game", "sizes"),
    [
        ("five-draw", [10, 20]),
        ("five-stud", [10, 10, 20, 20]),
        ("chicago-low", [10, 10, 20, 20, 20]),
        ("omaha", [10, 10, 20, 20]),
        ("holdem-100-200", [100, 100, 200, 200]),
    ],
)
def test_the_bet_of_each_round(game, sizes):
    hand, offered = sit(game, stacks=[10_000] * 2), {}
    for action in call_down(hand.again()).actions:
        if view := hand.view().allowed.actions():
            offered[hand.street] = view[-1].amount
        hand.act(action)
    assert list(offered.values()) == sizes


@pytest.mark.parametrize(
    ("stacks", "script", "offered"),
    [
        ([1000, 1000, 23], "call 10, call 5, check, bet 10, call 10, raise 3", ["fold", "call 3"]),
        ([13, 1000, 1000], "call 10, raise 3, call 3", ["fold", "call 3"]),
        ([1000, 1000, 13], "raise 3", ["fold", "call 8", "raise 10"]),
        ([20, 1000, 1000], "call 10, raise 10, call 10", ["fold", "call 10", "raise 10"]),
    ],
)
def test_only_a_full_raise_lets_a_player_who_has_acted_raise_again(stacks, script, offered):
    play(hand := sit("holdem", stacks=stacks), script)
    assert legal(hand) == offered


SHORT_RAISES = {
    "the raiser": ([25, 1000, 1000], "raise 10, raise 5, call 15", False),
    "a player yet to act": ([25, 1000, 1000], "raise 10, raise 5", True),
    "after a full all-in": ([30, 1000, 1000], "raise 10, raise 10, call 20", True),
    "raised in full since": ([1000, 33, 1000], "raise 10, raise 10, raise 3", True),
    "two that stay short": ([27, 1000, 1000, 23], "raise 10, raise 3, raise 4, call 17", False),
    "two that add up": ([30, 1000, 1000, 27], "raise 10, raise 7, raise 3, call 20", True),
    "a caller between those two": (
        [1000, 32, 1000, 27],
        "raise 10, raise 7, call 22, raise 5, call 12",
        False,
    ),
    "a third after those two": (
        [32, 35, 1000, 1000, 27],
        "raise 10, call 20, raise 7, raise 5, raise 3",
        False,
    ),
}


@pytest.mark.parametrize("recorded", [False, True])
@pytest.mark.parametrize(("stacks", "script", "may_raise"), SHORT_RAISES.values(), ids=SHORT_RAISES)
def test_who_may_raise_after_a_short_all_in(stacks, script, may_raise, recorded):
    play(hand := sit("holdem", stacks=stacks, recorded=recorded, structure=FixedLimit(9)), script)
    assert ("raise 10" in legal(hand)) == may_raise


def test_nobody_raises_when_all_the_others_are_all_in():
    play(hand := sit("holdem", stacks=[1000, 20]), "raise 10")
    assert legal(hand) == ["fold", "call 10"]
    play(hand, "call 10")
    assert hand.over
    assert (len(told(hand, Tabled)), len(hand.board)) == (2, 5)


def test_a_bet_that_nobody_matches_is_returned():
    play(hand := sit("holdem", stacks=[14, 1000]), "raise 10, call 4")
    assert told(hand, Returned) == [Returned(1, 6)]


@pytest.mark.parametrize(
    ("doors", "seat"),
    [("3s Ac 4d", 0), ("2s 2c 2d", 1), ("2s 2h 2d", 2), ("9s 9h Kc", 1)],
)
def test_the_lowest_card_showing_brings_it_in_and_suits_break_the_tie(doors, seat):
    holes = ["Qc", "Qd", "Qh"]
    hand = sit("five-stud", *map(" ".join, zip(holes, doors.split(), strict=True)))
    assert (hand.seat, legal(hand)) == (seat, ["bring-in 3", "bet 10"])


def test_completing_is_the_first_bet():
    hand = sit("five-stud", "Qc 2c", "Qd 5c", "Qh 6c")
    play(hand, "bring-in 3")
    assert legal(hand) == ["fold", "call 3", "bet 10"]
    play(hand, "call 3, bet 10")
    assert legal(hand) == ["fold", "call 7", "raise 10"]


def test_a_bring_in_that_is_only_called_ends_the_round_and_the_best_showing_starts():
    hand = sit("five-stud", "Qc 2c Ad", "Qd 5c 5d", "Qh Kc Ah")
    play(hand, "bring-in 3, call 3, call 3")
    assert (hand.street, hand.seat) == (1, 1)


@pytest.mark.parametrize(("players", "own", "shared"), [(7, 7, 0), (8, 6, 1)])
def test_the_last_card_is_shared_if_too_few_are_left(players, own, shared):
    hand = call_down(Hand(variant_of("seven-stud"), [1000] * players, 0, PACK))
    assert {len(cards) for cards in hand.cards.values()} == {own}
    assert len(told(hand, Shared)) == len(hand.board) == shared


def test_discards_are_reshuffled_but_never_come_back_to_their_owner():
    hand = Hand(variant_of("five-draw"), [1000] * 8, 0, PACK)
    play(hand, ",".join(["check"] * 8))
    for _ in range(8):
        hand.act(discard(hand.view().cards))
    draws = told(hand, Drew)
    assert [drew.reshuffled for drew in draws[:3]] == [False, False, True]
    assert not any(set(drew.thrown) & set(drew.taken) for drew in draws)
    assert len({card for cards in hand.cards.values() for card in cards}) == 40


TENS, JACKS, RUNT = "Tc Td 2c 3c 4d", "Jc Jd 2d 3d 4h", "Ac Kd 2h 3h 7s"


def test_opening_takes_jacks_but_raising_does_not():
    hand = sit("jacks-or-better", TENS, JACKS, RUNT)
    assert legal(hand) == ["check"]
    with pytest.raises(IllegalActionError):
        play(hand, "bet 10")
    play(hand, "check, bet 10")
    assert legal(hand) == ["fold", "call 10", "raise 10"]
    play(hand, "call 10, call 10, discard, discard, discard")
    assert legal(hand) == ["check", "bet 20"]


def test_if_nobody_opens_the_antes_stay_for_the_next_deal():
    hand = call_down(sit("jacks-or-better", TENS, JACKS, RUNT))
    assert (hand.events[-1], gains(hand)) == (Unopened(6), [-2, -2, -2])
    again = sit("jacks-or-better", TENS, JACKS, RUNT, carried=hand.pot)
    play(again, "check, bet 10, fold, fold")
    assert gains(again) == [-2, 10, -2]


def test_five_card_draw_is_played_out_if_all_check():
    hand = call_down(sit("five-draw", TENS, JACKS, RUNT))
    assert (gains(hand), hand.cards[1]) == ([-2, 4, -2], parse_cards(JACKS))
