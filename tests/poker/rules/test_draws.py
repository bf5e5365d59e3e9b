import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.rules.draws import discard_fault, name_before_draw, usual_discard


@pytest.mark.parametrize(
    ("cards", "name", "thrown"),
    [
        ("5h 6h 7h 8h Kc", "Baby Straight Flush", "Kc"),
        ("5h 6h 7h 8h 8c", "Baby Straight Flush", "8c"),
        ("Ah 2h 3h 4h 9c", "Baby Straight Flush", "9c"),
        ("5h 6h 7h 9h Kc", "Baby Flush", "Kc"),
        ("2h 5h 9h Kh Kc", "Baby Flush", "Kc"),
        ("5h 6h 7h 8c Kh", "Baby Flush", "8c"),
        ("Qh Kh Ah 2h 7c", "Baby Flush", "7c"),
        ("3c 4d 4h 5s 6c", "Outside Straight", "4h"),
        ("2c 3d 4h 5s Kc", "Outside Straight", "Kc"),
        ("Tc Jd Qh Ks 2c", "Outside Straight", "2c"),
        ("3c 4d 4h 5s 7c", "Pair", "3c 5s 7c"),
        ("Ac 2d 3h 4s 9c", "Inside Straight", "9c"),
        ("Jc Qd Kh As 6c", "Inside Straight", "6c"),
        ("5c 6d 8h 9s Kc", "Inside Straight", "Kc"),
        ("Qc Kd Ah 2s 7c", "Runt", "Qc Kd 2s 7c"),
        ("Kc Jd 8h 5s 2c", "Runt", "8h 5s 2c"),
        ("Kc Kd 8h 8s Ac", "Two Pair", "Ac"),
        ("8c 8d 8h Ks 2c", "Three of a Kind", "Ks 2c"),
        ("5h 6h 7h 8h 9c", "Straight", ""),
        ("5h 6h 7h 8h Kh", "Flush", ""),
        ("8c 8d 8h 2s 2c", "Full House", ""),
    ],
)
def test_names_before_the_draw_and_the_usual_discard(cards, name, thrown):
    assert name_before_draw(parse_cards(cards)).label == name
    assert set(usual_discard(parse_cards(cards), True)) == set(parse_cards(thrown))


def test_without_four_to_an_ace_the_ace_keeps_company():
    assert usual_discard(parse_cards("Qc Kd Ah 2s 7c"), False) == parse_cards("Qc 7c 2s")


@given(st.lists(st.sampled_from(PACK), min_size=5, max_size=5, unique=True), st.booleans())
def test_the_usual_discard_is_allowed(cards, four_to_an_ace):
    thrown = usual_discard(tuple(cards), four_to_an_ace)
    assert discard_fault(tuple(cards), thrown, 3, four_to_an_ace) is None
