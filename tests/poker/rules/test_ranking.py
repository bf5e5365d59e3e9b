from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from pokerkit import StandardHighHand

from cardsuite.core.cards import PACK, parse_cards, spell
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.ranking import Kind, arranged, described, kind_of, value
from tests.poker.rules.support import deal, show_down, told


def worth(text):
    return value(parse_cards(text))


def by_pokerkit(cards):
    return StandardHighHand("".join(map(str, cards)))


@pytest.fixture(scope="module")
def census():
    return Counter(map(value, combinations(PACK, 5)))


def test_every_hand_falls_into_the_known_count_of_its_kind(census):
    kinds = Counter()
    for each, count in census.items():
        kinds[kind_of(each)] += count
    known = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]
    assert [kinds[kind] for kind in Kind] == known
    assert census.total() == 2_598_960
    assert len(census) == 7_462


def test_all_values_are_in_pokerkits_order(census):
    """A rank pattern in mixed suits, and in one suit where it can be, covers every value."""
    clubs = [card for card in PACK if card.suit == 0]
    samples = {value(cards): cards for cards in combinations(clubs, 5)}
    for each in census.keys() - samples.keys():
        ranks = [((each >> shift & 15) - 1) % 13 for shift in range(0, 20, 4)]
        samples[each] = [PACK[place % 4 * 13 + rank] for place, rank in enumerate(ranks)]
        assert value(samples[each]) == each
    theirs = [by_pokerkit(samples[each]) for each in sorted(census)]
    assert all(lower < higher for lower, higher in pairwise(theirs))


@pytest.mark.parametrize("ranks", [range(13), (0, 1, 2, 3, 4, 9, 10, 12)])
def test_showdowns_agree_with_pokerkit(ranks):
    chance, pack = Random(1), [card for card in PACK if card.rank in ranks]
    for _ in range(200):
        cards = chance.sample(pack, 30)
        hands = [cards[seat::6] for seat in range(chance.randint(2, 6))]
        theirs = list(map(by_pokerkit, hands))
        (won,) = told(show_down(deal(*map(spell, hands))), Won)
        best = [seat for seat, each in enumerate(theirs) if each == max(theirs)]
        assert [seat for seat, _ in won.shares] == best


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Qs Kd Ac 2h 3s", "Ace high"),
        ("6s 6d Ac 2h 3s", "Pair of Sixes"),
        ("4s Kd 4c Kh 3s", "Two Pair, Kings and Fours"),
        ("9s 9d 9c Kh 3s", "Three of a Kind, Nines"),
        ("As 2d 3c 4h 5s", "Straight, Five high"),
        ("As Kd Qc Jh Ts", "Straight, Ace high"),
        ("2h 5h 9h Jh Qh", "Flush, Queen high"),
        ("2s 2d 2c Ah As", "Full House, Twos over Aces"),
        ("7s 7d 7c 7h As", "Four of a Kind, Sevens"),
        ("Ah 2h 3h 4h 5h", "Straight Flush, Five high"),
        ("Ah Kh Qh Jh Th", "Royal Flush"),
    ],
)
def test_hands_in_words(cards, words):
    assert described(worth(cards)) == words


def test_the_wheel_is_the_lowest_straight():
    assert worth("As Ad Ac Kh Qs") < worth("As 2d 3c 4h 5s") < worth("6s 2d 3c 4h 5s")


@pytest.mark.parametrize("held", ["As 2d 3c 4h 5s", "3s 3d 3c Ah Ad", "Ks Kd 4h 4c As"])
def test_cards_are_held_with_sets_first_and_the_wheel_ace_first(held):
    assert spell(arranged(parse_cards(held)[::-1])) == held
