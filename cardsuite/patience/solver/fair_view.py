"""What a fair player sees of the table, as one row of bytes, and the moves that it can see.

The row starts with each card's seat. Nothing in it tells a face-down card or a card in the stock.
"""

import numpy as np

from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import MOST_COLUMNS
from cardsuite.patience.solver.compiled_rules import (
    FACE_DOWN,
    FOUNDATION,
    GROUND,
    ONE_SUIT,
    Bytes,
    CompiledRules,
    Numbers,
    builds_on,
    due_home,
    fills_gap,
    foundation_tops,
    lifts_with,
    lowest,
    number_of,
    passes_left,
    read,
)
from cardsuite.patience.solver.compiling import compiled

WASTE = MOST_COLUMNS
"""The piles are the columns from 0, this, and `FOUNDATION`."""

# Where the row holds each pile's top card, each column's face-down count, the foundations'
# heights, the stock's count and the passes left.
TOP = 52
HIDDEN = TOP + WASTE + 1
HOME = HIDDEN + MOST_COLUMNS
STOCK = HOME + 4
PASSES = STOCK + 1
VIEW_SIZE = 80

MOST_MOVES = 52 * 6


def view_of(position: Position) -> Bytes:
    rules, view = position.rules, np.zeros(VIEW_SIZE, np.uint8)
    hidden = [position.hidden[pile] for pile in rules.columns]
    piles = (*enumerate(position.columns), (WASTE, position.waste))
    for (pile, cards), face_down in zip(piles, (*hidden, 0), strict=True):
        top = FACE_DOWN if face_down else GROUND
        for card in cards[face_down:]:
            number = number_of(card, position.base)
            view[number], top = top, number
        view[TOP + pile] = top
    view[HIDDEN : HIDDEN + len(hidden)] = hidden
    view[HOME:STOCK] = [len(position.piles[pile]) for (pile,) in rules.suit_foundations]
    view[STOCK], view[PASSES] = len(position.stock), passes_left(position)
    return view


@compiled
def landing(rules: CompiledRules) -> int:
    """The pile that the stock turns onto."""
    return WASTE if rules.has_waste else 0


@compiled
def copy_view(view: Bytes, copy: Bytes) -> None:
    words, copied = view.view(np.int64), copy.view(np.int64)
    for place in range(VIEW_SIZE // 8):
        copied[place] = words[place]


@compiled
def shift(view: Bytes, card: int, source: int, target: int) -> None:
    """Move a card with all that lies on it. A card that this uncovers stays face down."""
    top = card
    if source == FOUNDATION:
        view[HOME + (card & 3)] -= 1
    else:
        top = view[TOP + source]
        view[TOP + source] = view[card]
    if target == FOUNDATION:
        view[HOME + (card & 3)] += 1
    else:
        view[card] = view[TOP + target]
        view[TOP + target] = top


@compiled
def list_moves(rules: CompiledRules, view: Bytes, moves: Numbers) -> int:
    """Fill in the card, source and target of each move but a draw, and count them.

    Only the last gap is tried, and the lowest two cards of a suit are never taken back.
    """
    home = count = 0
    for suit in range(4):
        home |= ONE_SUIT << suit & (1 << 4 * read(view, HOME + suit)) - 1
    for place in range(rules.columns + 5):
        suit = place - rules.columns - 1
        source = place if place < rules.columns else WASTE if suit < 0 else FOUNDATION
        if source == FOUNDATION:
            may_return = foundation_tops(home) & ONE_SUIT << suit + 8
            card = lowest(may_return) if may_return else GROUND
        else:
            card = read(view, TOP + source)
            if card < GROUND and due_home(home) >> card & 1:
                moves[count, 0], moves[count, 1], moves[count, 2] = card, source, FOUNDATION
                count += 1
        while card < GROUND:
            wants_gap = fills_gap(rules, card)
            for target in range(rules.columns - 1, -1, -1):
                top = read(view, TOP + target)
                if builds_on(rules, card, top) or (wants_gap and top == GROUND):
                    wants_gap &= top != GROUND
                    moves[count, 0], moves[count, 1], moves[count, 2] = card, source, target
                    count += 1
            seat = read(view, card)
            card = seat if source < WASTE and lifts_with(rules, card, seat) else GROUND
    return count
