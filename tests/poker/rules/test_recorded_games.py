"""The games that are only replayed."""

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.names import game_name
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.events import Drew
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.recorded_games import recorded_variant
from tests.poker.rules.support import told

FROM_THE_BEST_DOWN = {
    "short-deck": {
        "Ah 9h 8h 7h 6h": "Straight Flush, Nine high",
        "6c 6d 6h 6s 7c": "Four of a Kind, Sixes",
        "Jh 9h 8h 7h 6h": "Flush, Jack high",
        "Ac Ad Ah Kc Kd": "Full House, Aces over Kings",
        "Tc 9h 8h 7h 6h": "Straight, Ten high",
        "Ac 9h 8h 7h 6h": "Straight, Nine high",
        "Ac Ad Ah Kc Qd": "Three of a Kind, Aces",
    },
    "triple-draw": {
        "7c 5h 4h 3h 2h": "7-5-4-3-2 low",
        "Kc Qh Jh Th 8h": "K-Q-J-10-8 low",
        "Ac 5h 4h 3h 2h": "A-5-4-3-2 low",
        "2c 2h 3h 4h 5h": "Pair of Twos",
        "6c 5h 4h 3h 2h": "Straight, Six high",
        "7h 5h 4h 3h 2h": "Flush, Seven high",
        "Ah 5h 4h 3h 2h": "Flush, Ace high",
    },
    "badugi": {
        "4c 3d 2h As": "4-3-2-A badugi",
        "Kc Qd Jh Ts": "K-Q-J-10 badugi",
        "3c 3d 2h As": "3-2-A, three cards",
        "Kc 5c 4d 2h": "5-4-2, three cards",
        "Ac 2c Ad 3d": "2-A, two cards",
        "9c 7c 4c 2c": "2, one card",
    },
}


@pytest.mark.parametrize("game", FROM_THE_BEST_DOWN)
def test_hands_from_the_best_down(game):
    variant, hands = recorded_variant(game, 10, 20), FROM_THE_BEST_DOWN[game]
    (ranking,) = variant.rankings
    claims = [ranking.claim(variant, parse_cards(hand), (), ()) for hand in hands]
    strengths = [claim.strength for claim in claims]
    assert strengths == sorted(set(strengths), reverse=True)
    assert [ranking.described(claim.value) for claim in claims] == list(hands.values())


def test_three_draws_reshuffle_the_discards_and_never_deal_a_card_that_is_held():
    hand = Hand(recorded_variant("triple-draw", 10, 20), [100] * 6, 5, PACK)
    while not hand.over:
        hand.act(discard(hand.view().cards) if hand.discarding else hand.allowed.check_or_call)
        assert len({card for cards in hand.cards.values() for card in cards}) == 30
    assert len(draws := told(hand, Drew)) == 18
    assert any(draw.reshuffled for draw in draws)


def test_any_game_at_any_limit_is_one_more_id():
    variant = recorded_variant("pot-limit-omaha-hi-lo", 10, 20)
    assert Hand(variant._replace(blinds=(5, 10)), [99] * 3, 2, PACK).allowed.raise_to[-1] == 35
    assert (len(variant.rankings), game_name(variant.id)) == (2, "Pot-Limit Omaha Hi-Lo")
