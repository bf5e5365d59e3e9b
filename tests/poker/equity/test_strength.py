from collections import Counter
from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.strength import GRADES, holding_of, holding_stats, share_beaten
from cardsuite.poker.rules.draws import usual_discard
from cardsuite.poker.rules.ranking import value


def test_the_worst_hand_beats_nothing_and_the_best_nearly_all():
    assert share_beaten(value(parse_cards("2c 3d 4h 5s 7c"))) == 0
    assert 0.9999 < share_beaten(value(parse_cards("As Ks Qs Js Ts"))) < 1


def test_the_stored_table_agrees_with_hands_dealt_and_drawn_to():
    chance, count, finals, holdings = Random(1), 10_000, [], Counter()
    for _ in range(count):
        cards = tuple(chance.sample(PACK, 9))
        thrown = usual_discard(cards[:5], True)
        finals.append(value([card for card in cards if card not in thrown][:5]))
        holdings[holding_of(cards[:5])] += 1
    for worth in GRADES:
        beaten = sum(final < worth for final in finals) / count
        assert share_beaten(worth) == pytest.approx(beaten, abs=0.015)
    assert holdings.keys() <= holding_stats().keys()
    for name, holding in holding_stats().items():
        assert holding.share == pytest.approx(holdings[name] / count, abs=0.015)
        assert len(holding.grades) == len(GRADES)
        assert sum(holding.grades) == pytest.approx(1, abs=0.001)
