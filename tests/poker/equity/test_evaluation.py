from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import numpy as np
import pytest
from pokerkit import OmahaHoldemHand, StandardHighHand

from cardsuite.core.cards import PACK, card_of, parse_cards
from cardsuite.poker.equity.evaluation import hand_values, low_values, shares, values
from cardsuite.poker.equity.masks import every, every_mask, indices, mask_of, masks, sample, unseen
from cardsuite.poker.rules.lowball import low_value
from cardsuite.poker.rules.ranking import showing_value, value
from cardsuite.poker.rules.room import VARIANTS, variant_of
from cardsuite.poker.rules.showdown import best_hand, claims_of, payouts

STOCKS = (
    PACK,
    [card for card in PACK if card.suit > 1],
    [card for card in PACK if card.rank < 6],
    [card for card in PACK if card.rank > 7 or not card.rank],
)
"""Short packs make the rare hands common."""


def deals(size, count):
    chance = Random(size)
    return [tuple(chance.sample(stock, size)) for stock in STOCKS for _ in range(count)]


def array(hands):
    return np.array([indices(hand) for hand in hands])


def test_every_different_five_has_the_value_that_the_rules_give():
    hands = [[card_of(rank, 2) for rank in ranks] for ranks in combinations(range(13), 5)]
    for ranks in combinations_with_replacement(range(13), 5):
        if ranks[0] != ranks[4]:
            hands.append([card_of(rank, place % 4) for place, rank in enumerate(ranks)])
    assert len(hands) == 7462
    assert values(masks(array(hands))).tolist() == list(map(value, hands))


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_fewer_than_five_have_their_showing_value(size):
    hands = deals(size, 100)
    assert values(masks(array(hands))).tolist() == list(map(showing_value, hands))


@pytest.mark.parametrize("shared", [3, 4, 5])
@pytest.mark.parametrize(("game", "own"), [("holdem", 2), ("omaha", 4)])
def test_the_best_five_are_those_of_the_showdown(game, own, shared):
    variant, hands = variant_of(game), deals(own + shared, 200)
    cards = array(hands)
    expected = [best_hand(variant, hand[:own], hand[own:]).value for hand in hands]
    assert hand_values(variant, cards[:, :own], cards[:, own:]).tolist() == expected
    assert hand_values(variant, cards[0, :own], cards[0, own:]).tolist() == expected[0]


@pytest.mark.parametrize(
    ("game", "own", "judge"), [("holdem", 2, StandardHighHand), ("omaha", 4, OmahaHoldemHand)]
)
def test_hands_stand_in_the_order_that_pokerkit_gives(game, own, judge):
    hands = deals(own + 5, 25)
    ours = hand_values(variant_of(game), array(hands)[:, :own], array(hands)[:, own:])
    texts = [("".join(map(str, hand[:own])), "".join(map(str, hand[own:]))) for hand in hands]
    theirs = np.array([judge.from_game(*text).entry.index for text in texts])
    assert (np.sign(ours[:, None] - ours) == np.sign(theirs[:, None] - theirs)).all()


@pytest.mark.parametrize(
    ("game", "own", "shared"),
    [(game, own, 0) for game in ("razz", "stud-hi-lo") for own in (5, 6, 7)]
    + [("razz", 6, 1), ("omaha-hi-lo", 4, 3), ("omaha-hi-lo", 4, 5)],
)
def test_lows_are_those_of_the_showdown(game, own, shared):
    variant, size = variant_of(game), own + shared
    three_ranks = [card for card in PACK if card.rank in (0, 5, 12)]
    hands = deals(size, 100) + [tuple(Random(n).sample(three_ranks, size)) for n in range(100)]
    low, cards = variant.rankings[-1], array(hands)
    claims = [low.claim(variant, hand[:own], (), hand[own:]) for hand in hands]
    expected = [claim.value if claim else 0 for claim in claims]
    assert low_values(variant, low, cards[:, :own], cards[:, own:]).tolist() == expected
    assert low_values(variant, low, cards[0, :own], cards[0, own:]).tolist() == expected[0]


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_fewer_than_five_have_their_low_value_in_razz(size):
    razz, hands = variant_of("razz"), deals(size, 50)
    found = low_values(razz, razz.rankings[0], array(hands), indices(()))
    assert found.tolist() == list(map(low_value, hands))


@pytest.mark.parametrize("game", VARIANTS)
def test_shares_are_what_the_showdown_pays(game):
    variant = variant_of(game)
    size = variant.hand_size
    for cards in deals(3 * size + variant.board_size, 20):
        hands, board = [cards[n * size :][:size] for n in range(3)], cards[3 * size :]
        claims = {seat: claims_of(variant, own, own[2:6], board) for seat, own in enumerate(hands)}
        paid = [0, 0, 0]
        for won in payouts(claims, [4, 4, 4], 0, apart=True):
            for seat, amount in won.shares:
                paid[seat] += amount
        assert shares(variant, array(hands), indices(board)) * 12 == pytest.approx(paid)


def test_samples_are_even_different_unseen_and_repeatable():
    seen = parse_cards("As Kd 2c")
    dealt = sample(unseen(seen), 5, 9800, Random(1))
    assert dealt.shape == (9800, 5)
    assert all(len(set(row)) == 5 for row in dealt.tolist())
    for column in dealt.T:
        counts = Counter(column.tolist())
        assert counts.keys() == {card.index for card in PACK if card not in seen}
        assert 140 < min(counts.values()) <= max(counts.values()) < 260
    assert (dealt == sample(unseen(seen), 5, 9800, Random(1))).all()
    assert (dealt != sample(unseen(seen), 5, 9800, Random(2))).any()


@pytest.mark.parametrize("count", range(6))
def test_every_combination_comes_once(count):
    stock = PACK[3::5]
    expected = sorted(map(mask_of, combinations(stock, count)))
    assert sorted(masks(every(indices(stock), count))) == expected
    assert sorted(np.concatenate(list(every_mask(indices(stock), count, batch=7)))) == expected
