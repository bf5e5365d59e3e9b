"""A game's rules as tables for compiled code.

A face is a card's number in `card_bits`. Piles are numbered as in `layout`, with the talon after
them.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import ACE, Card
from cardsuite.patience.rules.piles import Kind, Lift, Suits
from cardsuite.patience.rules.rulebook import Rules, Turned
from cardsuite.patience.solver.card_bits import card_numbered, inverse, number_of
from cardsuite.patience.solver.tree import Numbers

FACES = 52
NO_CARD = FACES
"""In place of the top card of an empty pile."""
NO_PILE = -1

KIND, GROUP_START, GROUP_END, COVERED_BY, BY_ROOM, REFILLED_FROM = range(6)
"""The columns of `Tables.piles`. A group is the piles that can swap their cards to no effect."""
COLUMN, CELL, RESERVE = range(3)
_KINDS = {Kind.COLUMN: COLUMN, Kind.CELL: CELL, Kind.RESERVE: RESERVE}


class Tables(NamedTuple):
    """All that the search knows of the rules."""

    piles: Numbers
    accepted: Numbers
    """By pile and top card, the faces that it takes."""
    carried: Numbers
    """By pile and face, the faces that lift with it if they lie on it."""
    carried_anywhere: Numbers
    parents: Numbers
    """By face, the faces that it goes on in some column."""
    dependants: Numbers
    """By face, the faces that could need it to stay in play."""
    talon: int
    """The number of the talon, which is the waste and then the stock in the order of turning."""
    landing: int
    """The column that the stock turns onto, or `NO_PILE`."""
    turn: int
    packs: int
    has_stock: bool
    takes_back: bool
    lifts_any_card: bool
    has_safe_cards: bool
    shifts_freely: bool
    """Whether it is all the same on which of two cards a run has been built."""


def layout(rules: Rules) -> list[tuple[int, ...]]:
    """The columns, cells and reserves, in that order and in groups of like ones."""
    groups = rules.interchangeable
    return [group for kind in _KINDS for group in groups if rules.piles[group[0]].kind is kind]


@lru_cache(maxsize=64)
def tables_of(rules: Rules) -> Tables:
    groups = layout(rules)
    order = [pile for group in groups for pile in group]
    cards = [card_numbered(face, ACE) for face in range(FACES)]
    accepted = _table([rules.accepted(n, top, ACE) for top in (*cards, None)] for n in order)
    carried = _table([rules.carried(n, card, ACE) for card in cards] for n in order)
    built = np.bitwise_or.reduce(accepted)[:FACES]
    carried_anywhere, faces = np.bitwise_or.reduce(carried), np.arange(FACES)
    columns = [rules.piles[pile] for pile in rules.columns]
    lands, refills = rules.turned is Turned.FIRST_COLUMN, any(pile.refilled for pile in columns)
    alike = sum(rules.piles[group[0]].kind is Kind.COLUMN for group in groups) == 1

    # A card may have to carry off one that was dealt or turned onto it, though not built there.
    dependants = built | (0 if rules.lifts_any_card else carried_anywhere)
    if rules.takes_back:  # At home it buries the one before it.
        dependants |= 1 << faces >> 4
    return Tables(
        piles=np.array(
            [
                _row(rules, pile, order, end - len(group), end)
                for group, end in zip(groups, accumulate(map(len, groups)), strict=True)
                for pile in group
            ],
            np.int64,
        ),
        accepted=accepted,
        carried=carried,
        carried_anywhere=carried_anywhere,
        parents=inverse(built),
        dependants=dependants,
        talon=len(order),
        landing=0 if lands else NO_PILE,
        turn=rules.turn,
        packs=rules.packs,
        has_stock=rules.stock is not None,
        takes_back=rules.takes_back,
        lifts_any_card=rules.lifts_any_card,
        # An early refill sends the reserve's cards to other columns, which matters if they differ
        # or the stock lands on one. Where anything lifts, any card may carry off what lands on it.
        has_safe_cards=not (refills and not alike)
        and not (lands and (refills or rules.lifts_any_card)),
        shifts_freely=alike
        and not (lands or rules.cells or rules.coverable)
        and columns[0].lift is Lift.RUN
        and columns[0].run is columns[0].accepts.build is not Suits.OTHER_SUIT,
    )


def _table(rows: Iterable[list[Iterable[Card]]]) -> Numbers:
    sets = [[sum(1 << number_of(card, ACE) for card in faces) for faces in row] for row in rows]
    return np.array(sets, np.int64)


def _row(rules: Rules, index: int, order: list[int], start: int, end: int) -> list[int]:
    pile = rules.piles[index]
    covered_by = sum(1 << order.index(upper) for upper in set(pile.covered_by))
    refilled_from = order.index(rules.reserves[0]) if pile.refilled else NO_PILE
    return [_KINDS[pile.kind], start, end, covered_by, pile.lift is Lift.BY_ROOM, refilled_from]
