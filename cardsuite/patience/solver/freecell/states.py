"""Positions and rules as the compiled search reads them, and its steps as moves.

Cards are numbered as in `card_bits`. A state starts with a byte for each card, its seat: the card
that it lies on, `GROUND`, `CELL` or `HOME`. So the order of the columns and of the cells is no part
of it. Three words follow, with sets that the seats give.
"""

from collections.abc import Iterable
from functools import cache
from struct import pack
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import ACE, Card
from cardsuite.patience.rules.moves import Line, Move, play
from cardsuite.patience.rules.piles import HIGHEST, Gap, Lift, Suits, followers
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import MOST_COLUMNS
from cardsuite.patience.solver.card_bits import ALL_CARDS, card_numbered
from cardsuite.patience.solver.tree import Bytes, Numbers

GROUND, CELL, HOME = 52, 53, 54
ON_TOP, IN_CELLS, AT_HOME = 7, 8, 9
"""The words of a state that hold sets."""
STATE_SIZE = 80
ALL_GROUNDS = (1 << MOST_COLUMNS) - 1 << GROUND
"""In a set of places to put a card, each column's ground has a bit above those of the cards."""


class CompiledRules(NamedTuple):
    """What stays the same throughout a search."""

    parents: Numbers
    """For each card, the cards and grounds that it may be put on."""
    children: Numbers
    """For each card, those that may be put on it."""
    cells: int
    columns: int
    by_room: bool
    gaps_give_room: bool


def compile_rules(position: Position) -> CompiledRules:
    rules = position.rules
    first = rules.piles[rules.columns[0]]
    gap = first.accepts.gap
    sizes = len(rules.cells), len(rules.columns)
    by_room = first.lift is Lift.BY_ROOM
    return CompiledRules(*_building(first.accepts.build, gap), *sizes, by_room, gap is Gap.ANY)


@cache
def _building(build: Suits, gap: Gap) -> tuple[Numbers, Numbers]:
    parents, children = np.zeros((2, 52), np.int64)
    for card, number in _numbers(ACE).items():
        if gap is Gap.ANY or card.rank == HIGHEST:
            parents[number] |= ALL_GROUNDS
        for child in map(_numbers(ACE).__getitem__, followers(card, ACE, build)):
            parents[child] |= 1 << number
            children[number] |= 1 << child
    return parents, children


@cache
def _numbers(base: int) -> dict[Card, int]:
    return {card_numbered(number, base): number for number in range(52)}


def encode(position: Position) -> Bytes:
    numbers, seats = _numbers(position.base), bytearray([HOME]) * 52
    on_top, in_cells, at_home = 0, 0, ALL_CARDS
    for pile in position.rules.columns:
        number = GROUND
        for card in position.piles[pile]:
            seat, number = number, numbers[card]
            seats[number] = seat
            at_home ^= 1 << number
        on_top |= 1 << number & ALL_CARDS
    for pile in position.rules.cells:
        for card in position.piles[pile]:
            seats[numbers[card]] = CELL
            in_cells |= 1 << numbers[card]
    state = pack("=56s3q", seats, on_top, in_cells, at_home ^ in_cells)
    return np.frombuffer(bytearray(state), np.uint8)


def line_of(position: Position, seatings: Iterable[int]) -> Line:
    """The moves that give each `card | seat << 6`, checked by the rules."""
    rules, cards = position.rules, list(_numbers(position.base))
    pile_of = {card: pile for pile, held in enumerate(position.piles) for card in held}
    line = []
    for seating in seatings:
        card, seat, piles = cards[seating & 63], seating >> 6, position.piles
        if seat == HOME:
            target = rules.suit_foundations[card.suit][0]
        elif seat < GROUND:
            target = pile_of[cards[seat]]
        else:
            for target in rules.cells if seat == CELL else rules.columns:
                if not piles[target]:
                    break
        source = pile_of[card]
        run = piles[source][piles[source].index(card) :]
        for each in run:
            pile_of[each] = target
        move = Move(source, target, len(run), card)
        position = play(position, move)
        line.append(move)
    return tuple(line)
