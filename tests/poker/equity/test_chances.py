from collections import Counter
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.chances import by_kind, outcomes
from cardsuite.poker.rules.ranking import Kind, value


def card_by_card(cards, thrown):
    kept = tuple(card for card in cards if card not in thrown)
    unseen = [card for card in PACK if card not in cards]
    return Counter(value(kept + drawn) for drawn in combinations(unseen, len(thrown)))


@given(st.lists(st.sampled_from(PACK), min_size=5, max_size=5, unique=True), st.integers(0, 3))
def test_odds_agree_with_dealing_every_draw(cards, count):
    cards, thrown = tuple(cards), tuple(cards[:count])
    assert outcomes(cards, thrown) == card_by_card(cards, thrown)


@pytest.mark.parametrize(
    ("cards", "count"),
    [("Js 8s 5h 3d As", 4), ("7c 7d 7h 7s 2c", 3), ("2h 9h Jh Qh Kh", 2), ("2h 9h Jh Qh Kh", 0)],
)
def test_awkward_draws(cards, count):
    cards = parse_cards(cards)
    assert outcomes(cards, cards[:count]) == card_by_card(cards, cards[:count])


def test_a_whole_new_hand_may_be_of_any_suit():
    cards = parse_cards("Js 8s 5h 3d 2s")
    counts = by_kind(outcomes(cards, cards))
    assert sum(counts.values()) == comb(47, 5)
    assert counts[Kind.ROYAL_FLUSH] == 3


def test_a_baby_flush_fills_9_times_in_47():
    cards = parse_cards("2h 5h 9h Kh 7c")
    assert by_kind(outcomes(cards, cards[4:])) == {Kind.FLUSH: 9, Kind.PAIR: 12, Kind.RUNT: 26}
