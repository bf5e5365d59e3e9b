import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.poker.rules.actions import IllegalActionError, parse_action
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.events import Anted, Dealt, Unopened, Won
from tests.poker.rules.support import check_round, deal, legal, play, stand_pat, told

RAISES = ["raise 10", "raise 25", "raise 50"]


def test_those_in_the_game_ante_and_get_five_cards_from_the_dealers_left():
    hand = deal(stacks=[100, None, 100, 100], dealer=2)
    assert told(hand, Anted) == [Anted(3, 10), Anted(0, 10), Anted(2, 10)]
    assert [event.seat for event in told(hand, Dealt)] == [3, 0, 2] * 5
    assert (hand.stacks, hand.pot) == ([90, None, 90, 90], 30)
    assert check_round(hand) == [3, 0, 2]


def test_any_hand_may_open_for_one_of_three_amounts():
    hand = deal("2c 3d 4h 5s 7c", "Ac Ad Ah As Kc")
    assert legal(hand) == ["check", "bet 10", "bet 25", "bet 50"]
    play(hand, "bet 25")
    assert legal(hand) == ["fold", "call 25", *RAISES]


@pytest.mark.parametrize("action", ["bet 11", "fold", "call 10", "raise 10", "discard"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    hand = deal()
    before = hand.view()
    with pytest.raises(IllegalActionError, match="is not one of check, bet 10"):
        play(hand, action)
    assert (hand.view(), hand.actions) == (before, [])


@pytest.mark.parametrize("raises", [1, 3, 10])
def test_the_first_bet_does_not_use_up_a_raise_in_either_round(raises):
    hand = deal(seats=2, raises=raises)
    play(hand, "bet 10" + ", raise 10" * raises)
    assert legal(hand) == ["fold", "call 10"]
    play(hand, "call 10, discard, discard, bet 25" + ", raise 25" * raises)
    assert legal(hand) == ["fold", "call 25"]


def test_a_raise_comes_round_to_everyone_again():
    hand = deal()
    assert play(hand, "bet 10, call 10, raise 50, call 50, call 50") == [0, 1, 2, 0, 1]
    assert (hand.stacks, hand.pot, legal(hand)) == ([930] * 3, 210, [])


@pytest.mark.parametrize("allowed", [True, False])
def test_check_raise(allowed):
    hand = deal(check_raise=allowed)
    play(hand, "check, bet 10, call 10")
    assert legal(hand) == ["fold", "call 10", *RAISES * allowed]


def test_raising_after_a_call_is_always_allowed():
    hand = deal(check_raise=False)
    play(hand, "check, bet 10, raise 10, call 20, raise 10, call 10")
    assert legal(hand) == ["fold", "call 10", *RAISES]


def test_if_nobody_opens_the_antes_stay_for_the_next_hand():
    hand = deal()
    check_round(hand)
    assert hand.over
    assert hand.events[-1] == Unopened(30)
    again = deal(stacks=hand.stacks, dealer=0, carried=hand.pot)
    play(again, "bet 10, fold, fold")
    assert again.stacks == [980, 1040, 980]


def test_the_only_one_who_can_ante_again_takes_an_unopened_pot():
    hand = deal(stacks=[19, 20, 10])
    check_round(hand)
    assert hand.events[-1] == Won(((1, 30),), None)


def test_an_unopened_hand_is_played_out_if_nobody_could_ante_again():
    hand = deal(stacks=[10, 15])
    check_round(hand)
    assert stand_pat(hand) == [0, 1]


def test_without_the_redeal_closing_bets_start_at_the_dealers_left():
    hand = deal(redeal=False, dealer=0)
    check_round(hand)
    assert stand_pat(hand) == check_round(hand) == [1, 2, 0]
    assert told(hand, Won)


@pytest.mark.parametrize(
    ("last_raiser_starts", "opening", "order"),
    [
        (False, "check, bet 10, call 10, raise 10, call 20, call 10, call 10", [1, 2, 3, 0]),
        (True, "check, bet 10, call 10, raise 10, call 20, call 10, call 10", [3, 0, 1, 2]),
        (True, "check, bet 10, call 10, call 10, call 10", [1, 2, 3, 0]),
        (False, "check, bet 10, call 10, raise 10, call 20, fold, call 10", [2, 3, 0]),
    ],
)
def test_who_starts_the_closing_bets(last_raiser_starts, opening, order):
    hand = deal(seats=4, last_raiser_starts=last_raiser_starts)
    play(hand, opening)
    assert stand_pat(hand) == sorted(order)
    assert check_round(hand) == order


def test_a_player_may_go_into_debt_and_still_win_the_whole_pot():
    hand = deal("Ac Ad Ah As Kc", "2c 3d 4h 5s 7c", stacks=[10, 500])
    play(hand, "bet 50, raise 50, call 50")
    assert hand.stacks == [-100, 390]
    play(hand, "discard, discard, check, check")
    assert hand.stacks == [120, 390]


def test_a_raise_smaller_than_the_bet_can_be_raised_again():
    hand = deal(seats=2)
    play(hand, "bet 50, raise 10, raise 10")
    assert hand.pot == 20 + 50 + 60 + 20


@pytest.mark.parametrize("text", ["bet ten", "bet -5", "bet " + "9" * 20, "shove"])
def test_what_is_no_action_is_refused(text):
    with pytest.raises(BadInputError, match="not an action"):
        parse_action(text)


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"raises": 11}, "raises"),
        ({"ante": 0}, "ante"),
        ({"cash": 199, "ante": 200}, "cash"),
        ({"small_bet": 25}, "medium_bet"),
        ({"large_bet": 25}, "medium_bet"),
    ],
)
def test_rules_that_make_no_game_name_the_field_at_fault(rules, field):
    assert DrawRules(**rules).fault()[0] == field


def test_the_cash_may_be_just_one_ante():
    assert DrawRules(cash=200, ante=200).fault() is None
