"""All-in luck, against the engine's own results over every card that could have come."""

from itertools import permutations
from statistics import mean

import pytest

from cardsuite.core.cards import PACK, parse_cards, spell
from cardsuite.poker.statistics.luck import all_in_luck
from cardsuite.poker.statistics.tally import tally_of
from tests.poker.rules.support import call_down, gains, play, sit


def unseen(*named):
    seen = set(parse_cards(" ".join(named)))
    return [card for card in PACK if card not in seen]


def assert_luck_is_the_result_less_the_mean(hands):
    """`hands` are all the ways that one could have gone. An odd chip is not expected."""
    for seat in hands[0].live:
        expected = mean(gains(hand)[seat] for hand in hands)
        for hand in hands[:: len(hands) // 4]:
            assert all_in_luck(hand, seat) == pytest.approx(gains(hand)[seat] - expected, abs=0.01)
    assert len({tuple(gains(hand)) for hand in hands}) > 2


def test_each_side_pot_has_its_own_odds():
    cards, board = ("Ah Kh", "9s 9d", "Qc Jc"), "Th 9h 2c 3c"
    hands = []
    for river in unseen(*cards, board):
        hand = sit("no-limit-holdem", *cards, board=f"{board} {river}", stacks=[400, 100, 900])
        play(hand, "call 10, call 5, check, check, check, check, bet 390, call 90, call 390")
        hands.append(hand)
    assert_luck_is_the_result_less_the_mean(hands)


def test_split_pots_count_each_half():
    cards, board = ("Ac 2c Kh Qh", "Ad 2d Jh Js", "9c 9d Ts 8s"), "3c 7d Jc Kd"
    hands = []
    for river in unseen(*cards, board):
        hand = sit("omaha-hi-lo", *cards, board=f"{board} {river}", stacks=[24, 16, 24])
        play(hand, "call 10, call 5, check, check, check, check, bet 14, call 6, call 14")
        hands.append(hand)
    assert_luck_is_the_result_less_the_mean(hands)


def test_in_stud_the_cards_that_folded_players_showed_cannot_come():
    cards = "Ac 2d 3h 9s Kc 7d", "Ad 2h 4c 9d Qs 7c", "Ks Kd 5h"
    hands = []
    for first, second in permutations(unseen(*cards[:2], "5h"), 2):
        down = spell(unseen(*cards[:2], f"5h {first} {second}")[:2])
        dealt = f"{cards[0]} {first}", f"{cards[1]} {second}", f"{down} 5h"
        hand = sit("razz", *dealt, stacks=[26, 26, 100], bring_in=4)
        play(hand, "bring-in 4, bet 10, call 10, fold, check, check, check, check, bet 14, call 14")
        hands.append(hand)
    assert_luck_is_the_result_less_the_mean(hands)


def aces_cracked(script, **table):
    play(hand := sit("no-limit-holdem", "As Ah", "Kd Kc", board="Ks 7d 2c 3h 9s", **table), script)
    return hand


def test_aces_that_lose_to_kings_were_unlucky():
    hand = aces_cracked("raise 990, call 990")
    share = (1_388_072 + 6_538 / 2) / (1_388_072 + 6_538 + 317_694)
    aces, kings = tally_of(hand, 0), tally_of(hand, 1)
    assert (aces.net, aces.all_ins) == (-100, 1)
    assert aces.luck == pytest.approx(-200 * share, abs=2)
    assert kings.luck == pytest.approx(-aces.luck)


def test_an_all_in_on_the_river_has_no_luck():
    hand = aces_cracked("call 5, check, check, check, check, check, bet 990, call 990")
    assert (tally_of(hand, 0).all_ins, tally_of(hand, 0).luck) == (0, 0)


def test_there_is_none_while_others_can_still_bet_or_draw():
    play(hand := sit("no-limit-holdem", stacks=[50, 1000, 1000]), "raise 40, call 45, call 40")
    assert all_in_luck(call_down(hand), 0) is None
    assert all_in_luck(call_down(sit("five-draw", stacks=[2, 2])), 0) is None


@pytest.mark.parametrize("known", [True, False])
def test_a_hand_that_is_thrown_in_counts_only_if_its_cards_are_known(known):
    shown = aces_cracked("raise 990, call 990")
    unknown = frozenset(() if known else shown.cards[0])
    hand = shown.again(shown.transcript._replace(mucks=(0,), unknown=unknown))
    play(hand, "raise 990, call 990")
    assert all_in_luck(hand, 1) == (all_in_luck(shown, 1) if known else None)
    assert tally_of(hand, 0).showdowns == 1


def aces_cracked_online(**fixed):
    hand = aces_cracked("raise 990, call 990", online=True)
    play(again := hand.again(hand.transcript._replace(**fixed)), "raise 990, call 990")
    return again


def test_the_rake_is_no_bad_luck():
    unraked, raked = aces_cracked_online(), aces_cracked_online(rake=100)
    assert tally_of(raked, 1).net == 90
    assert all_in_luck(raked, 0) == pytest.approx(0.95 * all_in_luck(unraked, 0))


def test_a_board_that_is_run_twice_changes_the_result_and_not_the_expectation():
    once = tally_of(aces_cracked_online(), 0)
    twice = tally_of(aces_cracked_online(reruns=(parse_cards("4d 4h 8c Js Qd"),)), 0)
    assert (twice.net, twice.showdowns_won) == (0, 1)
    assert twice.net - twice.luck == pytest.approx(once.net - once.luck)


def test_a_player_who_cashes_out_leaves_nothing_to_luck():
    tally = tally_of(aces_cracked_online(cash_outs={0: 1600}), 0)
    assert (tally.net, tally.all_ins) == (60, 0)
