"""Choosing a move for the player: hints, and where a clicked card goes."""

from collections.abc import Iterable

from cardsuite.core.cards import Card
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.lookahead import Lookahead
from cardsuite.patience.rules.moves import DRAW, Move, after, goes_home, legal_moves, run_from
from cardsuite.patience.rules.position import Position


def best_of(position: Position, moves: Iterable[Move]) -> Move | None:
    """Home; else onto a card, keeping the run whole if it can; else into a gap, or a cell."""
    return next(iter(_best_first(position, moves)), None)


def table_hint(history: History, lookahead: Lookahead) -> Move | None:
    """The move to make next, given a finished lookahead from the current position."""
    position = history.position
    if lookahead.line or lookahead.stuck:
        return next(iter(lookahead.line), None)
    builds = [move for move in legal_moves(position) if _builds(position, move)]
    return _first_onward(history, builds) or (DRAW if position.stock_unseen else None)


def pile_hint(history: History, lookahead: Lookahead, pile: int, card: Card | None) -> Move | None:
    """A move of the card if it lifts; otherwise any from its pile, or into it if it is empty."""
    position = history.position

    def concerns(move: Move) -> bool:
        if pile == position.rules.stock:
            return move == DRAW
        if card and run_from(position, card):
            return move.card is card
        return pile == (move.source if position.piles[pile] else move.target)

    if lookahead.line and concerns(lookahead.line[0]):
        return lookahead.line[0]
    if pile == position.rules.stock and lookahead.stuck:
        return None
    return _first_onward(history, filter(concerns, legal_moves(position)))


def turned_card_plays(history: History) -> bool:
    """Whether the top of the waste can play or, where there is none, the card just turned."""
    position, landing = history.position, history.position.rules.landing
    top = () if landing is None else position.piles[landing][-1:]
    if landing != position.rules.waste:
        drew = history.done > 0 and DRAW in history.steps[history.done - 1]
        if not drew or top != history.dealt.stock[len(position.stock) :][:1]:
            return False
    moves = [move for move in legal_moves(position) if move.target not in position.rules.cells]
    return bool(best_of(position, (move for move in moves if move.card in top)))


def _first_onward(history: History, moves: Iterable[Move]) -> Move | None:
    """The best of these moves that leads somewhere new, and so not round in a circle."""
    position, visited = history.position, history.visited()
    ranked = _best_first(position, moves)
    return next((m for m in ranked if after(position, m).canonical_key() not in visited), None)


def _builds(position: Position, move: Move) -> bool:
    """Whether a move takes a run from where it does not belong onto a card where it does."""
    rules = position.rules
    if not move.card or move.target not in rules.columns or not position.piles[move.target]:
        return False
    if move.source == rules.waste or move.source in rules.foundations:
        return False
    under = position.piles[move.source][: -move.count]
    return not under or move.card.face not in rules.accepted(move.source, under[-1], position.base)


def _best_first(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Sort moves by merit, leaving out those that only shift a whole column into a gap."""
    rules = position.rules

    def merit(move: Move) -> tuple[int, ...]:
        if move.card is None or goes_home(position, move):
            return ()
        if top := position.top(move.target):
            place = 0 if move.card.face in rules.carried(move.target, top, position.base) else 1
        else:
            place = 2 if move.target in rules.columns else 3
        # Among equals go rightwards, so that repeated clicks visit each column in turn.
        start = rules.number(move.source) if move.source in rules.columns else 1
        distance = rules.number(move.target) - start
        if move.target in rules.columns:
            distance %= len(rules.columns)
        return move.source in rules.foundations, place, distance

    here = position.canonical_key()
    return sorted((m for m in moves if after(position, m).canonical_key() != here), key=merit)
