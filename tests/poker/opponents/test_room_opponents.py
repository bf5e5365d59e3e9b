import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.starting_hands import starting_share
from cardsuite.poker.opponents.character import RANDOM_SKILLS, STYLES
from cardsuite.poker.opponents.heuristic.playouts import chance_with_tells, chance_without_tells
from cardsuite.poker.opponents.roster import BASELINES, opponent
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import GAMES, VARIANTS, seats_for, variant_of
from tests.poker.rules.support import play

SKILLED = [opponent(*each) for each in product(RANDOM_SKILLS, STYLES)]


def deal(game, seats=2):
    return Hand(variant_of(game), [1000] * seats, 0, PACK)


def holding(hand, cards, board="", **changes):
    return hand.view()._replace(cards=parse_cards(cards), board=parse_cards(board), **changes)


def verbs(player, view, times=300):
    chance = Random(1)
    return Counter(player.choose(view, chance).verb for _ in range(times))


def on_the_river(seats=2):
    hand = deal("holdem", seats)
    while hand.street < 3:
        hand.act(opponent("caller").choose(hand.view(), Random(1)))
    return hand


@pytest.mark.parametrize("game", GAMES)
def test_everyone_acts_legally_with_short_stacks(game):
    chance, variant = Random(game), variant_of(game)
    for seats in [*seats_for(variant_of(game))] * 6:
        stacks = [chance.randint(1, chance.choice([1, 4, 30]) * variant.small_bet) for _ in PACK]
        hand = Hand(variant, [*stacks[:seats], None], 0, chance.sample(PACK, 52))
        players = chance.choices([*SKILLED, *BASELINES.values()], k=seats)
        while not hand.over:
            hand.act(players[hand.seat].choose(hand.view(), chance))
        assert sum(hand.stacks[:seats]) + hand.pot == sum(stacks[:seats])


@pytest.mark.parametrize("game", ["seven-stud", "chicago-high", "omaha"])
def test_a_full_table_may_use_up_the_pack(game):
    hand, chance = deal(game, 8), Random(1)
    while not hand.over:
        view = hand.view()
        assert all(
            opponent(skill).choose(view, chance) in view.allowed.actions()
            for skill in RANDOM_SKILLS
        )
        hand.act(opponent("caller").choose(view, chance))
    assert hand.board


def with_other_hidden_cards(hand, chance):
    view = hand.view()
    seen = {card for cards in (view.cards, view.thrown, view.board, *view.up) for card in cards}
    hidden = [card for card in PACK if card not in seen]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    dealer, stacks, _ = hand.began
    # A rival who opened must still be allowed to, whatever it now holds.
    twin = Hand(
        hand.variant._replace(openers=0), stacks, dealer, map(swap.get, hand.pack, hand.pack)
    )
    for action in hand.actions:
        twin.act(discard(tuple(swap.get(c, c) for c in action.cards)) if action.cards else action)
    return twin.view()._replace(variant=view.variant, allowed=view.allowed)


@pytest.mark.parametrize("game", VARIANTS)
def test_no_choice_depends_on_a_hidden_card_or_an_earlier_choice(game):
    chance = Random(game)
    for seats in (2, 3, 4, 4):
        hand = Hand(variant_of(game), [1000] * seats, 0, chance.sample(PACK, 52))
        while not hand.over:
            view, twin, seed = hand.view(), with_other_hidden_cards(hand, chance), chance.random()
            for player in map(opponent, RANDOM_SKILLS):
                assert player.choose(view, Random(seed)) == player.choose(twin, Random(seed))
            hand.act(opponent(chance.choice(["caller", "raiser"])).choose(view, chance))


@pytest.mark.parametrize(("skill", "seats"), list(product(["fair", "good"], [2, 6])))
def test_ace_ten_and_two_three(skill, seats):
    hand = deal("holdem-100-200", seats)
    strong, weak = (
        verbs(opponent(skill), holding(hand, cards), 1000) for cards in ("Ah Td", "2h 3d")
    )
    assert [verb for verb, _ in strong.most_common()] == ["raise", "call"]
    assert weak["fold"] > 667
    assert weak["call"] > weak["raise"] > 0


def test_a_bonehead_folds_good_hands_and_plays_poor_ones():
    hand = deal("holdem", 6)
    strong, weak = (holding(hand, cards) for cards in ("Ah Td", "Jh 6h"))
    bonehead, good = opponent("bonehead"), opponent("good")
    assert verbs(bonehead, strong)["fold"] > verbs(good, strong)["fold"] + 30
    assert verbs(bonehead, weak)["fold"] < verbs(good, weak)["fold"] - 15


@pytest.mark.parametrize("skill", RANDOM_SKILLS)
def test_loose_folds_least_and_tight_most(skill):
    view = holding(deal("holdem", 6), "Jh 8d")
    loose, normal, tight = (verbs(opponent(skill, style), view)["fold"] for style in STYLES)
    assert loose < normal < tight


def test_nobody_folds_the_best_hand_there_is():
    hand = on_the_river(6)
    play(hand, "bet 20, raise 20, raise 20, raise 20")
    view = holding(hand, "As Ks", "Qs Js Ts 2d 2c")
    assert all(verbs(player, view, 30).keys() == {"call"} for player in SKILLED)


def test_a_board_that_plays_for_everyone_is_worth_an_even_share():
    view = holding(on_the_river(4), "2d 3c", "As Ks Qs Js Ts")
    assert chance_with_tells(view, Random(1)) == pytest.approx(1 / 4, abs=0.01)
    assert chance_without_tells(view, 3, Random(1)) == pytest.approx(1 / 4, abs=0.01)


@pytest.mark.parametrize(("skill", "reads"), [("fair", False), ("good", True)])
def test_only_good_reads_the_cards_showing(skill, reads):
    hand = deal("five-stud")
    play(hand, "bring-in 3, call 3, bet 10")
    own, folds = parse_cards("9h 9d 4c"), []
    for showing in ("2s 7d", "Ks Kd"):
        up = tuple(own[1:] if seat == hand.seat else parse_cards(showing) for seat in (0, 1))
        folds.append(verbs(opponent(skill), hand.view()._replace(cards=own, up=up), 50)["fold"])
    assert folds[1] > folds[0] + 25 if reads else folds[1] == folds[0]


def test_good_thinks_less_of_its_hand_as_a_rival_shows_more_strength():
    chances = []
    for script in ("check", "bet 20", "check, bet 20, raise 20"):
        play(hand := on_the_river(), script)
        chances.append(chance_with_tells(holding(hand, "9h 8d", "Ks 9d 6c 4h 2s"), Random(1)))
    assert chances[0] > chances[1] + 0.1 > chances[2] + 0.2


@pytest.mark.parametrize(
    ("cards", "rivals", "share"),
    [("As Ah", 1, 0.852), ("As Ah", 5, 0.492), ("3s 2h", 1, 0.323), ("As Ah Ks Kh", 1, 0.71)],
)
def test_starting_hands_win_about_as_often_as_is_known(cards, rivals, share):
    variant = variant_of("holdem" if len(cards.split()) == 2 else "omaha")
    found = starting_share(variant, parse_cards(cards), [1.0] * rivals)
    assert found == pytest.approx(share, abs=0.07)


def test_draw_poker_is_played_without_numpy():
    script = """
import random, sys
from cardsuite.core.cards import PACK
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
hand, chance = Hand(DrawRules().variant(), [1000] * 3, 0, PACK), random.Random(1)
while not hand.over:
    hand.act(opponent(("bonehead", "fair", "good")[hand.seat]).choose(hand.view(), chance))
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
