"""What the characters make of a hand."""

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.palace.cast.reactions import to_ending
from cardsuite.poker.api import seat_results
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from tests.palace.careers import first_of

NOTHING, KINGS, ACES = "2c 4d 7h 9s Jc", "Kc Kd 3h 5s 8c", "Ac Ad 3d 5h 8d"


def reactions(first, second, *verbs):
    """Five-card draw in which seat 1 holds `first` and acts first, and nobody draws."""
    top = [
        card for pair in zip(parse_cards(first), parse_cards(second), strict=True) for card in pair
    ]
    hand = Hand(variant_of("five-draw"), [100, 100], 0, [*top, *(c for c in PACK if c not in top)])
    verbs = list(verbs)
    while not hand.over:
        hand.act(first_of(hand.view(), verbs.pop(0) if verbs else "check"))
    return {each.seat: (each.mood, each.occasion) for each in to_ending(seat_results(hand))}


def test_only_a_bet_with_nothing_is_a_bluff():
    assert reactions(NOTHING, KINGS, "bet", "fold") == {1: ("sly", "bluffed")}
    assert reactions(ACES, KINGS, "bet", "fold") == {1: ("glad", "win")}


def test_a_showdown_has_a_winner_and_a_loser_who_may_have_been_caught():
    assert reactions(NOTHING, KINGS, "bet", "call") == {
        0: ("glad", "win"),
        1: ("shocked", "caught"),
    }
    assert reactions(KINGS, ACES, "bet", "call") == {0: ("glad", "win"), 1: ("glum", "loss")}
