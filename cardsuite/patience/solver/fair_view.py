"""What a fair player sees of the table, as one row of bytes.

A card is `13 * suit + height`, with its height counted from the base rank. The row starts with
what each card lies on. Nothing in it tells a face-down card or a card in the stock.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.core.cards import PACK, Card, card_of
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import MOST_COLUMNS, Gap, Rules, Turned, followers, height
from cardsuite.patience.solver.compiling import compiled

Bytes = NDArray[np.uint8]

# What a card may lie on, other than a card that can be seen.
FELT = 52
FACE_DOWN = 53

# The piles are the columns from 0, and then these.
WASTE = MOST_COLUMNS
FOUNDATION = WASTE + 1

# Where the row holds each pile's top card, each column's face-down count, the foundations'
# heights, the stock's count and how often the waste was turned over.
TOP = 52
HIDDEN = TOP + WASTE + 1
HOME = HIDDEN + MOST_COLUMNS
STOCK = HOME + 4
TURNOVERS = STOCK + 1
WIDTH = 80

# Bits of `Ways.fits`.
BUILDS = 1
LIFTS = 2


class Ways(NamedTuple):
    """The rules in a form that compiled code can read."""

    fits: Bytes
    """For a card and what it lies on: whether it may be put there, and lifts with it."""
    columns: int
    turn: int
    landing: int
    passes: int
    """0 for any number."""


def ways_of(rules: Rules) -> Ways:
    fits = np.zeros((52, FACE_DOWN + 1), np.uint8)
    for bit, suits in ((BUILDS, rules.build), (LIFTS, rules.run)):
        for lower, uppers in followers(suits, 0).items():
            fits[[upper.index for upper in uppers], lower.index] |= bit
    fits[[card.index for card in PACK if rules.gap is Gap.ANY or card.rank == 12], FELT] = BUILDS
    landing = WASTE if rules.turned is Turned.WASTE else 0
    return Ways(fits, len(rules.columns), rules.turn, landing, min(rules.passes or 0, 255))


def code_of(card: Card, base: int) -> int:
    return 13 * card.suit + height(card, base)


def card_from(code: int, base: int) -> Card:
    return card_of(base + code % 13, code // 13)


def view_of(position: Position) -> Bytes:
    view = np.zeros(WIDTH, np.uint8)
    for pile, cards in (*enumerate(position.columns), (WASTE, position.waste)):
        hidden = 0 if pile == WASTE else position.hidden[pile]
        top = FACE_DOWN if hidden else FELT
        for card in cards[hidden:]:
            code = code_of(card, position.base)
            view[code], top = top, code
        view[TOP + pile] = top
    view[HIDDEN : HIDDEN + len(position.hidden)] = position.hidden
    view[HOME:STOCK] = position.home
    view[STOCK], view[TURNOVERS] = len(position.stock), min(position.turnovers, 255)
    return view


@compiled
def copy_view(view: Bytes, copy: Bytes) -> None:
    words, copied = view.view(np.int64), copy.view(np.int64)
    for place in range(WIDTH // 8):
        copied[place] = words[place]


@compiled
def shift(view: Bytes, card: int, source: int, target: int) -> None:
    """Move a card with all that lies on it. A card that this uncovers stays face down."""
    top = card
    if source == FOUNDATION:
        view[HOME + card // 13] -= 1
    else:
        top = view[TOP + source]
        view[TOP + source] = view[card]
    if target == FOUNDATION:
        view[HOME + card // 13] += 1
    else:
        view[card] = view[TOP + target]
        view[TOP + target] = top


@compiled
def last_pass(view: Bytes, ways: Ways) -> bool:
    return bool(0 < ways.passes <= view[TURNOVERS] + 1)
