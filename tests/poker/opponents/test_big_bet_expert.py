import subprocess
import sys
from functools import cache
from math import isfinite
from random import Random

import numpy as np
import pytest

from benchmarks.no_limit import SCRIPTS
from cardsuite.core.cards import PACK
from cardsuite.core.memos import forget_memos
from cardsuite.poker.opponents.expert.big_bet.reading import Reading
from cardsuite.poker.opponents.expert.big_bet.weighing import options_at
from cardsuite.poker.opponents.expert.player import rival_ranges, weigh
from cardsuite.poker.opponents.expert.prizes import expected_prize
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, parse_action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.recorded_games import recorded_variant
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.session.match import play_hands
from tests.poker.rules.support import play, sit

HOLDEM, OMAHA = "no-limit-holdem", "pot-limit-omaha"
EXPERT, CALLER, RANDOM, GOOD = map(opponent, ("expert", "caller", "random", "good"))
TO_THE_RIVER = "raise 15, call 15, check, bet 25, call 25, check, check"
BOARD = "Qs 9d 7h 5c 2s"
GAMES = {
    HOLDEM: variant_of(HOLDEM),
    OMAHA: variant_of(OMAHA),
    "antes, and no small blind": variant_of(HOLDEM)._replace(ante=1, blinds=(10,)),
    "a straddle": recorded_variant("pot-limit-holdem", 10, 10)._replace(
        blinds=(5, 10, 20), antes=(0, 9), dead_antes=True
    ),
    "hi-lo": recorded_variant("no-limit-omaha-hi-lo", 10, 10)._replace(blinds=(4, 10)),
}


def after(script, *args, habits=None, prizes=(), **kwargs):
    hand = sit(*args, **kwargs)
    if script:
        play(hand, script)
    return hand.view(habits or {}, prizes)


def chance_of(verbs, view):
    return sum(choice.chance for choice in weigh(view) if choice.action.verb in verbs)


@cache
def known(script):
    """The record of a script in either seat."""
    habits = {}
    for hand in play_hands(GAMES[HOLDEM], 1000, [GOOD, SCRIPTS[script]], 120, 1):
        habits = observe(habits, hand.outcome())
    return dict.fromkeys((0, 1), habits[1])


@pytest.mark.parametrize("game", GAMES)
def test_every_action_that_it_weighs_is_legal_at_any_table(game):
    chance, habits, streets = Random(game), {}, set()
    for seats in (2, 2, 2, 3, 3, 4, 6, 10):
        stacks = [chance.choice([3, 12, 45, 160, 1000, 1000, 50_000]) for _ in range(seats)]
        hand = Hand(GAMES[game], [*stacks, None], 0, chance.sample(PACK, 52))
        prizes = chance.choice([(), (50, 30, 20)])
        while not hand.over:
            view = hand.view(habits, prizes)
            if view.seat < 2:
                choices = weigh(view)
                assert all(view.allowed.allows(each.action) for each in choices)
                assert all(isfinite(each.ev) and 0 <= each.winning <= 1.001 for each in choices)
                assert sum(each.chance for each in choices) == pytest.approx(1)
                streets.add(view.street)
            hand.act(chance.choice([CALLER, CALLER, CALLER, GOOD, RANDOM]).choose(view, chance))
        habits = observe(habits, hand.outcome())
    assert len(streets) > 2


@pytest.mark.parametrize(
    ("game", "own", "rivals"),
    [(HOLDEM, "Ah 9h", ("Qh Qd", "4c 3d")), (OMAHA, "Ah 9h 8c 6c", ("Qh Qd 8s 6s", "4c 3d Jc Jd"))],
)
def test_neither_hidden_cards_nor_earlier_solutions_change_its_figures(game, own, rivals):
    first = weigh(after(TO_THE_RIVER + ", bet 77", game, rivals[0], own, board=BOARD))
    forget_memos()
    assert weigh(after(TO_THE_RIVER + ", bet 77", game, rivals[1], own, board=BOARD)) == first


def test_the_play_of_its_range_does_not_depend_on_the_hand_that_it_holds():
    one, other = (
        options_at(Reading(after(TO_THE_RIVER + ", bet 77", HOLDEM, "", own, board=BOARD)))
        for own in ("Ah 9h", "8c 6c")
    )
    for first, second in zip(one, other, strict=True):
        assert first.by_class[:-1] == pytest.approx(second.by_class[:-1], abs=1e-3)


def test_the_larger_the_very_bet_the_fewer_hands_call_it():
    folds = []
    for bet in (10, 33, 77, 260, 950):
        reading = Reading(after(f"{TO_THE_RIVER}, bet {bet}", HOLDEM, "", "Ah 9h", board=BOARD))
        folds.append(options_at(reading)[0].by_class[:-1] @ reading.shares(1))
        assert folds[-1] < bet / (bet + 100) + 0.12, "a bluff with any hand would pay"
    assert folds == sorted(folds)


def test_a_last_call_is_worth_its_share_of_the_pot():
    view = after(TO_THE_RIVER + ", bet 77", HOLDEM, "", "Ah 9h", board=BOARD)
    fold, call, *_ = weigh(view)
    assert (fold.action, fold.ev) == (FOLD, 0)
    assert call.ev == pytest.approx(call.winning * (view.pot + 77) - 77)


def test_it_raises_the_nuts_and_never_calls_with_nothing():
    nuts, nothing = (
        after(TO_THE_RIVER + ", bet 60", HOLDEM, "", own, board=BOARD) for own in ("8c 6c", "4c 3d")
    )
    assert chance_of(AGGRESSIVE, nuts) > 0.95
    assert chance_of(["call"], nothing) == 0


def test_a_size_that_it_would_not_bet_is_valued_and_not_chosen():
    view = after(TO_THE_RIVER + ", check", HOLDEM, "", "Qh Jh", board=BOARD)
    *usual, huge = weigh(view, also=[parse_action("bet 949")])
    assert usual == weigh(view)
    assert (huge.action.amount, huge.chance) == (949, 0)
    assert huge.ev < max(each.ev for each in usual) - 10


@pytest.mark.parametrize("seats", [3, 6, 10])
def test_first_in_it_raises_or_folds(seats):
    def first_in(cards):
        hands = [""] * seats
        hands[2] = cards
        return after("", HOLDEM, *hands)

    assert chance_of(AGGRESSIVE, first_in("Ks Qs")) == 1
    assert chance_of(["fold"], first_in("9s 4d")) == 1


def test_it_opens_more_hands_on_the_button():
    early, late = after("", HOLDEM, "", "", "Qd 9c", *[""] * 6), after("", HOLDEM, "", "", "Qd 9c")
    assert (chance_of(AGGRESSIVE, early), chance_of(AGGRESSIVE, late)) == (0, 1)


def test_it_calls_an_all_in_lightly_only_once_the_rival_is_known_to_make_it_with_anything():
    stranger, wild = (
        after("raise 990", HOLDEM, "Kd Td", "", habits=habits) for habits in ({}, known("all-in"))
    )
    assert (chance_of(["call"], stranger), chance_of(["call"], wild)) == (0, 1)


def test_it_does_not_bluff_who_always_calls():
    view = after(TO_THE_RIVER + ", check", HOLDEM, "", "4c 3d", board=BOARD)
    assert chance_of(AGGRESSIVE, view) > 0.3
    assert chance_of(AGGRESSIVE, view._replace(habits=known("call"))) == 0


def test_it_bets_a_good_hand_when_a_crowd_has_checked():
    script = "raise 15, call 20, call 15, check, check"
    choices = weigh(after(script, HOLDEM, "", "", "Kh Jh", board="2d 5c Jd"))
    assert max(choices, key=lambda each: each.ev).action.verb == "bet"


def test_a_raise_narrows_the_range_that_it_puts_a_rival_on():
    view = after("raise 20, raise 70", HOLDEM, "", "7c 2d", "", "", "", "")
    pairs = {
        seat: weights @ np.array([PACK[one].rank == PACK[other].rank for one, other in hands])
        for seat, (weights, hands, _) in rival_ranges(view).items()
    }
    assert pairs[3] > pairs[2] > 2 * pairs[5]


def test_the_chip_model_shares_out_the_prizes():
    stacks, prizes = (50, 30, 20, 0), (50, 30, 20)
    expected = [expected_prize(stacks, prizes, seat) for seat in range(4)]
    assert expected == pytest.approx([38.393, 32.75, 28.857, 0], abs=1e-3)


def test_on_the_bubble_it_folds_what_it_would_call_for_chips():
    cash, bubble = (
        after("fold, fold, raise 990", HOLDEM, "", "Ad 9c", "", "", stacks=stacks, prizes=prizes)
        for stacks in [[1000, 120, 25, 1000]]
        for prizes in ((), (50, 30, 20))
    )
    assert (chance_of(["call"], cash), chance_of(["call"], bubble)) == (1, 0)


def test_it_plays_without_a_compiler():
    code = (
        "import sys; from cardsuite.cli.poker_match import match;"
        "match('no-limit-holdem', ['expert', 'caller'], 2, 1, None);"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
