from collections import Counter
from itertools import product
from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.opponents.character import RANDOM_SKILLS, STYLES
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.heuristic.sizing import round_amount
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.variant import UNLIMITED, NoLimit, PotLimit
from tests.poker.rules.support import play

NO_LIMIT = variant_of("no-limit-holdem")
EVERYONE = [opponent(*each) for each in product(RANDOM_SKILLS, STYLES)]
EVERY_SKILL = pytest.mark.parametrize("skill", RANDOM_SKILLS)
TO_THE_FLOP = "raise 20, call 20"


def facing(script, cards, board="", stacks=(1000, 1000), variant=NO_LIMIT):
    hand = Hand(variant, stacks, 0, PACK)
    if script:
        play(hand, script)
    return hand.view()._replace(cards=parse_cards(cards), board=parse_cards(board))


def actions(player, view, times=60):
    rng = Random(1)
    return [player.choose(view, rng) for _ in range(times)]


def verbs(player, view, times=60):
    return Counter(action.verb for action in actions(player, view, times))


def totals(player, view, times=60):
    bets = [each for each in actions(player, view, times) if each.verb in AGGRESSIVE]
    return {view.allowed.current_bet + bet.amount for bet in bets}


@EVERY_SKILL
def test_sizes_are_those_of_people(skill):
    player, six = opponent(skill), [1000] * 6
    assert set() < totals(player, facing("", "As Ah", stacks=six)) <= {20, 25, 30, 35}
    limped = totals(player, facing("call 10, call 10", "As Ah", stacks=six))
    assert set() < limped <= {40, 45, 50, 55}
    assert set() < totals(player, facing("raise 20", "As Ah", stacks=six)) <= {80, 90, 100}
    flop = facing(f"{TO_THE_FLOP}, check", "Ks Kh", "Kd 7c 2h")
    assert set() < totals(player, flop) <= {20, 30, 40, 45, 60}


@pytest.mark.parametrize(
    ("amount", "blind", "chips"), [(13.3, 10, 15), (137, 10, 140), (1163, 200, 1200), (3.4, 2, 3)]
)
def test_amounts_are_round(amount, blind, chips):
    assert round_amount(amount, blind) == chips


@pytest.mark.parametrize(
    ("script", "board", "weak"), [("", "", "8s 7s"), (f"{TO_THE_FLOP}, check", "Kd 7c 2h", "6s 5s")]
)
def test_the_size_of_goods_bet_says_nothing_of_its_cards(script, board, weak):
    good, both = opponent("good"), 0
    views = [facing(script, cards, board) for cards in ("Ks Kh", weak)]
    estimates = [good.estimate(view, Random(1)) for view in views]
    for seed in range(40):
        strong, poor = (
            good.decide(*each, Random(seed)) for each in zip(views, estimates, strict=True)
        )
        if strong.verb == poor.verb in AGGRESSIVE:
            both += 1
            assert strong == poor
    assert both > 15


@EVERY_SKILL
def test_a_short_stack_pushes_or_folds(skill):
    player, stacks = opponent(skill), [1000, 1000, 1000, 80, 1000, 1000]
    assert totals(player, facing("", "As Kh", stacks=stacks)) == {80}
    assert verbs(player, facing("", "7s 2h", stacks=stacks)).keys() == {"fold"}


def test_position_and_antes_widen_a_push():
    def pushes(script, ante=0):
        view = facing(script, "Ks 8h", stacks=[90] * 6, variant=NO_LIMIT._replace(ante=ante))
        return verbs(opponent("good"), view)["raise"]

    assert pushes("") == 0
    assert pushes("fold, fold, fold, fold") == 60
    assert pushes("fold") < pushes("fold", ante=5)


@EVERY_SKILL
def test_the_last_chips_go_in_with_a_fair_hand(skill):
    view = facing("", "Ks Qh", stacks=[1000, 1000, 1000, 8, 1000, 1000])
    assert verbs(opponent(skill), view).keys() == {"call"}


@EVERY_SKILL
def test_no_crumb_is_left_behind(skill):
    view = facing(f"{TO_THE_FLOP}, check", "Ks Kh", "Kd 7c 2h", stacks=[65, 1000])
    assert totals(opponent(skill), view) == {35}


@pytest.mark.parametrize(
    ("script", "cards", "board", "stack"),
    [
        ("raise 990", "Ks 8h", "", 1000),
        ("raise 80", "8s 4h", "", 90),
        (f"{TO_THE_FLOP}, bet 970", "Qs 2d", "Kd 7c 2h", 1000),
        (f"{TO_THE_FLOP}, bet 40, raise 100, raise 830", "As 9d", "Kd 7c 2h", 1000),
    ],
)
def test_nobody_calls_off_a_stack_with_little(script, cards, board, stack):
    view = facing(script, cards, board, [stack] * 2)
    assert all(verbs(player, view, 8).keys() == {"fold"} for player in EVERYONE)


@pytest.mark.parametrize(
    ("script", "cards", "board"),
    [
        ("raise 990", "Js Jh", ""),
        (f"{TO_THE_FLOP}, bet 970", "7s 7d", "Kd 7c 2h"),
        (f"{TO_THE_FLOP}{', check' * 4}, bet 970", "2d 3c", "As Ks Qs Js Ts"),
    ],
)
def test_nobody_is_bullied_off_a_strong_hand(script, cards, board):
    view = facing(script, cards, board)
    assert all(verbs(player, view, 8).keys() == {"call"} for player in EVERYONE)


def test_nobody_stakes_a_deep_stack_on_nothing():
    for script, board in (("raise 20, raise 60", ""), (f"{TO_THE_FLOP}, bet 60", "Kd Qc 8h")):
        view = facing(script, "4s 2d", board)
        assert all(max(totals(player, view, 20), default=0) < 350 for player in EVERYONE)


def test_good_respects_a_large_bet_more_than_a_small_one():
    views = [facing(f"{TO_THE_FLOP}, bet {bet}", "9s 7d", "Kd 7c 2h") for bet in (10, 60)]
    small, large = (opponent("good").estimate(view, Random(1)).winning for view in views)
    assert small > large + 0.1


@pytest.mark.parametrize("structure", [NoLimit(), PotLimit()])
@pytest.mark.parametrize("game", ["omaha-hi-lo", "razz", "chicago-low", "five-draw", "holdem"])
def test_any_cards_can_be_played_at_any_limit(game, structure):
    rng, variant = Random(game), variant_of(game)._replace(id="new", structure=structure)
    for _ in range(12):
        stacks = [rng.choice([3, 40, 300, 1000, UNLIMITED]) for _ in range(rng.randint(2, 6))]
        hand = Hand(variant._replace(ante=rng.randint(1, 2)), stacks, 0, rng.sample(PACK, 52))
        while not hand.over:
            hand.act(rng.choice([*EVERYONE, opponent("random")]).choose(hand.view(), rng))
        assert sum(hand.stacks) == sum(stacks)


def test_random_is_even_among_kinds_and_sizes_and_raiser_raises_the_least():
    view = facing("", "As Ah")
    chosen = actions(opponent("random"), view, 3000)
    assert all(900 < count < 1100 for count in Counter(each.verb for each in chosen).values())
    thirds = Counter((each.amount - 10) // 327 for each in chosen if each.verb == "raise")
    assert thirds.keys() == {0, 1, 2}
    assert min(thirds.values()) > 270
    assert totals(opponent("raiser"), view) == {20}


def after_watching(script, hands=30):
    """The table's record, once the same hand has been played so many times."""
    play(hand := Hand(NO_LIMIT, [1000] * 2, 0, PACK), script)
    habits = {}
    for _ in range(hands):
        habits = observe(habits, hand.outcome())
    return habits


@pytest.mark.parametrize(
    ("skill", "notices"), [("bonehead", False), ("fair", True), ("good", True)]
)
def test_a_player_who_is_all_in_every_hand_gets_called_more(skill, notices):
    view = facing("raise 990", "Ks Th")
    known = view._replace(habits=after_watching("raise 990, fold"))
    assert verbs(opponent(skill), view).keys() == {"fold"}
    assert verbs(opponent(skill), known).keys() == {"call" if notices else "fold"}


def test_good_stops_bluffing_a_player_who_never_folds():
    view = facing(f"{TO_THE_FLOP}, check", "6s 5s", "Kd Qc 2h")
    calls_down = TO_THE_FLOP + ", check, bet 20, call 20" * 3
    assert verbs(opponent("good"), view)["bet"] > 30
    assert verbs(opponent("good"), view._replace(habits=after_watching(calls_down)))["bet"] < 3


def test_good_doubts_a_player_who_always_bets():
    view = facing(f"{TO_THE_FLOP}, bet 40", "As 9d", "Kd 7c 2h")
    known = view._replace(habits=after_watching(f"{TO_THE_FLOP}, bet 40, fold"))
    stranger, bettor = (opponent("good").estimate(each, Random(1)) for each in (view, known))
    assert bettor.winning > stranger.winning + 0.1
