"""Makes the table behind `equity.strength`."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations
from math import comb, lcm

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.chances import outcomes
from cardsuite.poker.equity.strength import GRADES, grade_of, holding_of
from cardsuite.poker.rules.draws import usual_discard
from cardsuite.poker.rules.ranking import Cards, value

_DRAWS = lcm(*(comb(47, thrown) for thrown in range(5)))
"""The weight of one hand, which any number of its draws share without a remainder."""
_WHOLE = comb(52, 5) * _DRAWS


def _distinct_hands() -> Iterator[tuple[Cards, int]]:
    """One of each set of hands that differ only in the names of their suits, and how many."""
    suit = (1 << 13) - 1
    hands = map(sum, combinations([1 << card.index for card in PACK], 5))
    shapes = Counter(
        tuple(sorted((bits & suit, bits >> 13 & suit, bits >> 26 & suit, bits >> 39)))
        for bits in hands
    )
    for shape, count in shapes.items():
        yield tuple(card for card in PACK if shape[card.suit] >> card.rank & 1), count


def _draw_key(cards: Cards, thrown: Cards) -> Hashable:
    """Draws that agree in this have the same outcomes."""
    kept = [card for card in cards if card not in thrown]
    suits = {card.suit for card in kept}
    return (
        value(cards),
        tuple(sorted(card.rank for card in kept)),
        len(suits) == 1 and tuple(sorted(card.rank for card in thrown if card.suit in suits)),
    )


def draw_strength_table() -> dict[str, object]:
    """Counts every draw to every hand, with the usual discard and four to an Ace allowed."""
    samples: dict[Hashable, tuple[Cards, Cards]] = {}
    hands: Counter[Hashable] = Counter()
    for cards, count in _distinct_hands():
        thrown = usual_discard(cards, True)
        key = holding_of(cards), _draw_key(cards, thrown)
        samples[key] = cards, thrown
        hands[key] += count

    finals: Counter[int] = Counter()
    grades: dict[str, list[int]] = defaultdict(lambda: [0] * len(GRADES))
    draws: dict[str, Counter[int]] = defaultdict(Counter)
    for alike, (cards, thrown) in samples.items():
        holding, weight = holding_of(cards), hands[alike] * _DRAWS // comb(47, len(thrown))
        draws[holding][len(thrown)] += hands[alike]
        for hand_value, count in outcomes(cards, thrown).items():
            finals[hand_value] += count * weight
            grades[holding][grade_of(hand_value)] += count * weight

    beaten, below = [], 0
    for hand_value in sorted(finals):
        beaten.append(round(below / _WHOLE, 7))
        below += finals[hand_value]
    holdings = {
        name: {
            "share": round(sum(counts) / _WHOLE, 7),
            "draws": draws[name].most_common(1)[0][0],
            "grades": [round(count / sum(counts), 5) for count in counts],
        }
        for name, counts in sorted(grades.items())
    }
    return {"values": sorted(finals), "beaten": beaten, "holdings": holdings}
