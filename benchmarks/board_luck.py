"""Results of Hold'em and Omaha hands, less the luck of the board. The mean is left as it is.

Each time that cards are shared, a seat's luck is the pot times the change in its share against the
hands that are still in. No player can steer that, and on average it is nothing.
"""

from collections.abc import Iterable
from random import Random

import numpy as np

from cardsuite.poker.equity.evaluation import shares
from cardsuite.poker.equity.masks import indices, joined, sample, unseen
from cardsuite.poker.rules.events import Acted, Posted, Returned, Shared
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.session.match import MatchResult, results, winnings

_BOARDS = 300


def steady_result(hands: Iterable[Hand], rotation: int, count: int) -> MatchResult:
    """That of seat 0. All stacks must be equal, so that there is one pot."""
    rng = Random(0)
    gains = ([winnings(hand)[0] - _luck(hand, rng) / hand.variant.small_bet] for hand in hands)
    return results(gains, rotation, count)[0]


def _luck(hand: Hand, rng: Random) -> float:
    live, board, pot, luck = sorted(hand.cards), Cards(), 0, 0.0
    for event in hand.events:
        if isinstance(event, Posted | Returned):
            pot += event.amount if isinstance(event, Posted) else -event.amount
        elif isinstance(event, Acted):
            pot += event.paid
            if event.action.verb == "fold":
                live.remove(event.seat)
        elif isinstance(event, Shared) and 0 in live:
            before, board = _share(hand, live, board, rng), board + event.cards
            luck += pot * (_share(hand, live, board, rng) - before)
    return luck


def _share(hand: Hand, live: list[int], board: Cards, rng: Random) -> float:
    to_come, stock = hand.variant.board_size - len(board), unseen(board, *hand.cards.values())
    more = (
        stock[:, None] if to_come == 1 else sample(stock, to_come, _BOARDS if to_come else 1, rng)
    )
    held = np.array([indices(hand.cards[seat]) for seat in live])[:, None]
    return float(shares(hand.variant, held, joined(board, more))[0].mean())
