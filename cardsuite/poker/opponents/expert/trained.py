"""What `tools.training` has stored: two-player strategies, and the holdings of draw poker."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import memo
from cardsuite.poker.equity.masks import Floats, Ints, indices
from cardsuite.poker.opponents.expert import buckets
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.ranking import Cards, value
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant

FOLDER = RESOURCES / "strategies"
GAMES = {game: variant_of(game) for game in ("holdem", "five-draw", "jacks-or-better")}
GAMES["draw"] = DrawRules().variant()
GAMES["draw-redealt"] = DrawRules(ante=2 * DrawRules().ante).variant()
"""A pot that is carried from an unopened hand plays as a larger ante."""
_MOST_CARRIED = 4
"""In antes."""


class Strategy(NamedTuple):
    """A game's tree of two-player betting, and how often to take each branch."""

    child: Ints
    """(nodes, choices): where each legal action, or each number of cards thrown, leads."""
    row: Ints
    """Where each node's buckets begin in `chances`."""
    chances: Ints
    """(rows, choices), in per cent."""


class Holdings(NamedTuple):
    """The classes of hand before a draw, weakest first."""

    names: NDArray[np.str_]
    share: Floats
    """Of all hands dealt."""
    grades: Floats
    """(holdings, throws, grades): the chance of ending in each."""
    usual: Floats
    """(holdings, seen throws): how an ordinary player draws."""
    least: Ints
    """The least value as dealt."""
    aces: NDArray[np.bool_]
    """Whether it is an Ace-high runt."""


def stored(name: str) -> dict[str, Any]:
    with np.load(FOLDER / f"{name}.npz", allow_pickle=False) as arrays:
        return dict(arrays)


@cache
def holdings() -> Holdings:
    return Holdings(**stored("holdings"))


@memo(64)
def holding_number(cards: Cards) -> int:
    return int(np.flatnonzero(holdings().names == buckets.holding(cards))[0])


class Place(NamedTuple):
    """Where a decision is in a trained game."""

    game: str
    node: int
    bucket: int


def trained_chances(view: SeatView) -> Floats | None:
    """For each legal action, or each number of cards to throw; None where training has not been."""
    if (place := place_of(view)) is None:
        return None
    strategy = stored_strategy(place.game)
    chances = strategy.chances[strategy.row[place.node] + place.bucket].astype(float)
    choices = len(chances) if view.discarding else len(view.allowed.actions())
    if chances[choices:].any() or not chances.any():
        return None
    return np.asarray(chances[:choices] / chances.sum())


def place_of(view: SeatView) -> Place | None:
    """None with other rules, more players, a large carried pot or a short stack."""
    variant, carried = view.variant, view.pot - sum(view.put_in)
    if carried > variant.small_bet:
        if carried > _MOST_CARRIED * variant.ante:
            return None
        variant = variant._replace(ante=2 * variant.ante)
    if (name := _game_of(variant)) is None or view.dealt_in != 2:
        return None
    least = min(view.stacks[seat] or 0 for seat in view.live)
    if view.variant.table_stakes and least < 2 * view.variant.big_bet:
        return None
    child, node, drawn = stored_strategy(name).child, 0, False
    for _, street, (verb, amount, _), paid in view.history:
        sizes = view.variant.streets[street].bets
        if view.variant.discards and street and not drawn:
            node, drawn = child[child[node, 0], 0], True
        if verb in AGGRESSIVE and amount not in sizes:
            return None
        # The choices are a fold if anything is owed, the check or call, and then each size.
        choice = 1 if verb == "call" or (verb == "raise" and paid > amount) else 0
        if verb in AGGRESSIVE:
            choice += 1 + sizes.index(amount)
        node = child[node, choice]
    if view.street and view.variant.discards and not drawn:
        for _ in range(len(view.drew) - view.drew.count(None)):
            node = child[node, 0]
    return Place(name, int(node), _bucket(view))


def _bucket(view: SeatView) -> int:
    if not view.variant.discards:
        return _holdem_bucket(view.cards, view.board)
    if not view.street:
        return holding_number(view.cards)
    (rival,) = [view.drew[seat] for seat in view.rivals]
    if (own := view.drew[view.seat]) is None:
        return buckets.with_draw(holding_number(view.cards), rival)
    return buckets.with_draw(buckets.with_draw(buckets.grade(value(view.cards)), own), rival)


@memo(8)
def _holdem_bucket(cards: Cards, board: Cards) -> int:
    return int(buckets.holdem_buckets(indices(cards)[None], indices(board))[0])


@cache
def stored_strategy(name: str) -> Strategy:
    return Strategy(**stored(name))


@memo(32)
def _game_of(variant: Variant) -> str | None:
    """The trained game that has the same rules, at stakes in the same proportions."""
    rules = _rules_and_ratios(variant)
    return next((name for name, game in GAMES.items() if _rules_and_ratios(game) == rules), None)


def _rules_and_ratios(variant: Variant) -> tuple[object, ...]:
    amounts = [variant.ante, *variant.blinds]
    amounts += [bet for street in variant.streets for bet in street.bets]
    streets = tuple([street._replace(bets=()) for street in variant.streets])
    rules = variant._replace(id="", ante=0, blinds=(), streets=streets, suits_break_ties=False)
    return rules, [round(amount / variant.small_bet, 1) for amount in amounts]
