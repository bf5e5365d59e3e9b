"""How far the cards that came favoured a seat. On average that is nothing, so taking it out of a
match's results leaves their mean alone and narrows its error."""

from random import Random

import numpy as np

from cardsuite.poker.equity.evaluation import shares
from cardsuite.poker.equity.masks import joined, sample, unseen
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Cards

_RUNOUTS = 160
_LATER_BETS = 2.5
"""In big bets for each round to come at limit: what a better hand wins beyond the pot."""


def luck(hand: Hand, seat: int, chance: Random) -> float:
    """In small bets: for each street after the first, the change in the seat's share of the pot.

    It is 0 in a draw game, and where a stud game could run out of cards.
    """
    variant, again, found = hand.variant, hand.again(), 0.0
    if variant.discards or len(hand.cards) * variant.hand_size + variant.board_size > 52:
        return 0.0
    for action in hand.actions:
        street, cards, board = again.street, dict(again.cards), again.board
        pot = again.pot + (action.amount if action.verb == "call" else 0)
        again.act(action)
        if seat not in again.live:
            break
        if again.street > street:
            live = [seat, *[other for other in again.live if other != seat]]
            before = _share(hand, live, cards, board, chance)
            after = _share(hand, live, again.cards, again.board, chance)
            rounds = 0 if again.over else len(variant.streets) - again.street
            found += (after - before) * (pot + _LATER_BETS * variant.big_bet * rounds**0.5)
    return found / variant.small_bet


def _share(
    hand: Hand, live: list[int], cards: dict[int, Cards], board: Cards, chance: Random
) -> float:
    """The first live seat's, if all of them show down."""
    own, shared = hand.variant.hand_size - len(cards[live[0]]), hand.variant.board_size - len(board)
    count = own * len(live) + shared
    dealt = sample(unseen(board, *cards.values()), count, _RUNOUTS if count else 1, chance)
    hands = [joined(cards[seat], dealt[:, n * own : (n + 1) * own]) for n, seat in enumerate(live)]
    boards = joined(board, dealt[:, count - shared :])
    return float(shares(hand.variant, np.array(hands), boards)[0].mean())
