from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.rules.actions import IllegalActionError, discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.draws import lone_ace
from cardsuite.poker.rules.events import Drew
from cardsuite.poker.rules.hand import Hand
from tests.poker.rules.support import deal, play, to_the_draw, told

ACE_HIGH, OTHER = "As Jd 8c 5h 3d", "Kc Kd 9h 6s 2c"


def throw_the_most(hand):
    while most := hand.view().most_discards:
        cards = hand.view().cards
        hand.act(discard(tuple(card for card in cards if card not in lone_ace(cards))[:most]))


def test_each_player_draws_once_from_the_top_of_the_stock():
    hand = to_the_draw(deal(ACE_HIGH, OTHER, stock="Ah Ad Ac Ks 7c"))
    play(hand, "discard Jd 8c 5h 3d, discard 2c")
    assert hand.cards == {0: parse_cards("As Ah Ad Ac Ks"), 1: parse_cards("Kc Kd 9h 6s 7c")}
    assert hand.view().drew == (4, 1)
    with pytest.raises(IllegalActionError):
        play(hand, "discard Ks")


@pytest.mark.parametrize(
    ("cards", "four_to_an_ace", "action", "reason"),
    [
        (ACE_HIGH, False, "discard Jd 8c 5h 3d", "at most three cards may be discarded$"),
        (ACE_HIGH, True, "discard As 8c 5h 3d", "or four when keeping the Ace"),
        (ACE_HIGH, True, f"discard {ACE_HIGH}", "at most three"),
        ("As Jd Jc 5h 3d", True, "discard Jd Jc 5h 3d", "Ace-high runt"),
        ("Qs Jd 8c 5h 3d", True, "discard Jd 8c 5h 3d", "Ace-high runt"),
        (ACE_HIGH, True, "discard Kc", "Kc is not in the hand"),
        (ACE_HIGH, True, "check", "time to discard"),
    ],
)
def test_a_discard_is_refused_with_the_reason(cards, four_to_an_ace, action, reason):
    hand = to_the_draw(deal(cards, OTHER, four_to_an_ace=four_to_an_ace))
    with pytest.raises(IllegalActionError, match=reason):
        play(hand, action)
    assert (hand.seat, hand.cards[0]) == (0, parse_cards(cards))


def test_six_players_all_draw_the_most_that_they_may():
    aces = [f"A{suit} J{suit} 8{suit} 5{suit} 3{other}" for suit, other in ("cd", "dh", "hs", "sc")]
    hand = to_the_draw(deal(*aces, OTHER, "Qc Qd 9s 6h 2d"))
    throw_the_most(hand)
    draws = told(hand, Drew)
    assert hand.drew == [4, 4, 4, 4, 3, 3]
    assert not any(draw.reshuffled for draw in draws)
    assert {card for draw in draws for card in draw.taken} == set(hand.pack[30:])


@pytest.mark.parametrize("seed", range(40))
def test_a_reshuffle_never_gives_back_ones_own_discards(seed):
    pack = Random(seed).sample(PACK, 52)
    hand, twin = (to_the_draw(Hand(DrawRules().variant(), [100] * 8, 7, pack)) for _ in range(2))
    throw_the_most(hand)
    draws = told(hand, Drew)
    assert any(draw.reshuffled for draw in draws)
    assert all(set(draw.thrown).isdisjoint(draw.taken) for draw in draws)
    assert len({card for cards in hand.cards.values() for card in cards}) == 40
    throw_the_most(twin)
    assert twin.events == hand.events
