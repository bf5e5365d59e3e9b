from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsuite.core.cards import PACK
from cardsuite.poker.opponents.character import RANDOM_SKILLS, STYLES
from cardsuite.poker.opponents.heuristic.tells import RivalTells, rival_tells
from cardsuite.poker.opponents.roster import BASELINES, opponent
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.events import Dealt, Drew
from cardsuite.poker.rules.hand import Hand
from tests.poker.rules.support import any_hands, deal, play, to_the_draw, told

EVERYONE = [*(opponent(*each) for each in product(RANDOM_SKILLS, STYLES)), *BASELINES.values()]
tables = st.lists(st.sampled_from(EVERYONE), min_size=6, max_size=6)
chances = st.randoms(use_true_random=True)


def with_other_hidden_cards(hand, chance):
    """The hand so far, with every card changed that the seat to act has not seen."""
    seen = {dealt.card for dealt in told(hand, Dealt) if dealt.seat == hand.seat}
    seen |= set(hand.cards[hand.seat])
    hidden = [card for card in PACK if card not in seen]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    dealer, stacks, carried = hand.began
    twin = Hand(hand.variant, stacks, dealer, [swap.get(c, c) for c in hand.pack], carried)
    for action in hand.actions:
        twin.act(discard(tuple(swap.get(c, c) for c in action.cards)) if action.cards else action)
    return twin


@settings(max_examples=300)
@given(any_hands(), tables, chances)
def test_everyone_acts_legally_under_any_rules(hand, players, chance):
    while not hand.over:
        hand.act(players[hand.seat].choose(hand.view(), chance))


@given(any_hands(), tables, chances)
def test_no_choice_depends_on_a_hidden_card_or_an_earlier_choice(hand, players, chance):
    # A draw of four shows an Ace, so the cards behind it could not be just any.
    while not hand.over and all(len(drew.thrown) < 4 for drew in told(hand, Drew)):
        twin, seed = with_other_hidden_cards(hand, chance), chance.random()
        assert twin.view() == hand.view()
        action = players[hand.seat].choose(hand.view(), Random(seed))
        assert players[hand.seat].choose(twin.view(), Random(seed)) == action
        hand.act(action)


def choices(player, hand, times=300):
    chance = Random(1)
    return Counter(str(player.choose(hand.view(), chance)) for _ in range(times))


@pytest.mark.parametrize(("skill", "style"), list(product(RANDOM_SKILLS, STYLES)))
def test_the_same_cards_are_played_in_every_way(skill, style):
    hand = deal("Qc Qd 9h 6s 2c", "As Jd 8c 5h 3d")
    assert choices(opponent(skill, style), hand).keys() == set(
        map(str, hand.view().allowed.actions())
    )


@pytest.mark.parametrize(("skill", "style"), list(product(RANDOM_SKILLS, STYLES)))
def test_nobody_folds_or_breaks_a_royal_flush(skill, style):
    hand = deal("2c 2d 9h 6s 3c", "As Ks Qs Js Ts", large_bet=9999)
    play(hand, "bet 9999")
    assert "fold" not in choices(opponent(skill, style), hand)
    play(hand, "call 9999, discard")
    assert choices(opponent(skill, style), hand).keys() == {"discard"}


@pytest.mark.parametrize(("skill", "reads"), [("fair", False), ("good", True)])
def test_only_good_reads_the_draw(skill, reads):
    answers = []
    for thrown in ("", "9h 6s 3c"):
        hand = to_the_draw(deal("2c 2d 9h 6s 3c", "Ks Kd 4s 4d Ts"))
        play(hand, f"discard {thrown}, discard, bet 25")
        answers.append(choices(opponent(skill), hand))
    assert (answers[0] != answers[1]) == reads


def test_a_story_holds_what_a_rival_was_seen_to_do():
    hand = deal()
    play(hand, "bet 10, raise 50, fold, call 50, discard, discard, check")
    opening = ("bet", 0, 0, 2), ("call", 2, 2, 1)
    assert rival_tells(hand.view()) == [RivalTells(opening, 0, (("check", 0, 1, 1),))]


def test_the_baselines():
    hand = deal("As Jd 8c 5h 3d", "Qc Qd 9h 6s 2c", raises=1)
    assert len(choices(opponent("random"), hand)) == 4
    steps = [("check", "bet 50"), ("call 50", "raise 50"), ("call 50", "call 50")]
    for callers, raisers in steps:
        assert choices(opponent("caller"), hand).keys() == {callers}
        assert choices(opponent("raiser"), hand).keys() == {raisers}
        play(hand, raisers)
    assert len(choices(opponent("random"), hand, 1000)) == 1 + 5 + 10 + 10 + 1
