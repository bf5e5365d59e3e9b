"""Choosing a move for the player: hints, and where a clicked card goes."""

from collections.abc import Iterable

from cardsuite.core.cards import Card
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.lookahead import Lookahead
from cardsuite.patience.rules.moves import (
    DRAW,
    HOME,
    Move,
    after,
    destination,
    legal_moves,
    liftable,
    run_from,
    source,
)
from cardsuite.patience.rules.position import STOCK, WASTE, Pile, Position
from cardsuite.patience.rules.rulebook import followers


def best_of(position: Position, moves: Iterable[Move]) -> Move | None:
    """Home; else onto a card, keeping the run whole if it can; else into a gap."""
    return next(iter(_best_first(position, moves)), None)


def table_hint(history: History, lookahead: Lookahead) -> Move | None:
    """The move to make next, given a finished lookahead from the current position."""
    position = history.position
    if lookahead.line or lookahead.stuck:
        return next(iter(lookahead.line), None)
    builds = [move for move in legal_moves(position) if _builds(position, move)]
    return _first_onward(history, builds) or (DRAW if position.stock_unseen else None)


def pile_hint(history: History, lookahead: Lookahead, pile: Pile, card: Card | None) -> Move | None:
    """A move of the card if it lifts; otherwise any from its pile, or into it if it is empty."""
    position = history.position

    def concerns(move: Move) -> bool:
        if pile == STOCK:
            return move == DRAW
        if card and run_from(position, card):
            return move.card is card
        if position.cards(pile):
            return move.card in liftable(position, pile)
        return move != DRAW and destination(position, move) == pile

    if lookahead.line and concerns(lookahead.line[0]):
        return lookahead.line[0]
    if pile == STOCK and lookahead.stuck:
        return None
    return _first_onward(history, [move for move in legal_moves(position) if concerns(move)])


def turned_card_plays(history: History) -> bool:
    """Whether the top of the waste can play or, where there is none, the card just turned."""
    position = history.position
    top = position.cards(position.landing)[-1:]
    if position.landing != WASTE:
        drew = history.done > 0 and DRAW in history.steps[history.done - 1]
        if not drew or top != history.dealt.stock[len(position.stock) :][:1]:
            return False
    return bool(best_of(position, (move for move in legal_moves(position) if move.card in top)))


def _first_onward(history: History, moves: Iterable[Move]) -> Move | None:
    """The best of these moves that leads somewhere new, and so not round in a circle."""
    position, visited = history.position, history.visited()
    ranked = _best_first(position, moves)
    return next((move for move in ranked if after(position, move).likeness() not in visited), None)


def _builds(position: Position, move: Move) -> bool:
    """Whether a move takes a run from where it does not belong onto a card where it does."""
    if move.card is None or move.to == HOME or not position.columns[move.to]:
        return False
    pile = source(position, move)
    if pile.kind != "column":
        return False
    column = position.columns[pile.number]
    start = column.index(move.card)
    follow = followers(position.rules.build, position.base)
    return start == 0 or move.card not in follow[column[start - 1]]


def _best_first(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Sort moves by merit, leaving out those that only shift a whole column into a gap."""
    follow = followers(position.rules.run, position.base)

    def merit(move: Move) -> tuple[int, int]:
        if move.card is None or move.to == HOME:
            return 0, 0
        pile, column = source(position, move), position.columns[move.to]
        place = 3 if not column else 1 if move.card in follow[column[-1]] else 2
        # Among equals go rightwards, so that repeated clicks visit each place in turn.
        start = pile.number if pile.kind == "column" else 0
        return place + 3 * (pile.kind == "foundation"), (move.to - start) % len(position.columns)

    here = position.likeness()
    return sorted((move for move in moves if after(position, move).likeness() != here), key=merit)
