"""Deciding a position: ever wider beams look for a win, in turns with a search of every state."""

from collections.abc import Generator

from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.spider.beam import Phase, beam_search
from cardsuite.patience.solver.spider.costs import Weights, costs_of
from cardsuite.patience.solver.spider.exhaustive import exhaustive_search
from cardsuite.patience.solver.spider.relaxed import relaxed_for
from cardsuite.patience.solver.spider.states import DEAL_ROW, NO_STEP, game_of, line_of, state_of
from cardsuite.patience.solver.tree import Outcome, most_states

_ORDERING = Weights()
_FILLING = _ORDERING._replace(filled=0, gap=150, next_row=17)
_ENDING = _ORDERING._replace(misfit=14, filled=30)
_NARROWEST, _WIDEST = 8, 1024
_PROOF_SHARES = (2048, 512, 128, 32)
"""By the rows left, the states that the exhaustive search may try for each of a beam's width."""
_LEAST_TURN = 4000
_PROOF_MEGABYTES, _FIRST_PROOF, _RELAXED_STATES = 140, 20_000, 40_000


def search(position: Position, seed: int = 0) -> Search:
    game, root, phases = game_of(position), state_of(position), _phases_of(position)
    # Both searches have to be compiled by the first yield, and this one may not get a turn.
    next(exhaustive_search(game, root, phases[-1].costs, relaxed_for(position.rules, 0), 0))
    proof, owed = _proof(position), 0
    share = _PROOF_SHARES[min(len(phases) // 2, len(_PROOF_SHARES) - 1)]
    width, attempt = _NARROWEST, seed << 16
    while not (steps := (yield from beam_search(game, root, phases, width, attempt))):
        owed += width * share
        try:
            while owed > _LEAST_TURN:
                owed -= (tried := next(proof))
                yield tried
        except StopIteration as end:
            verdict, steps, _ = end.value
            if verdict != "unknown":
                return Solution(verdict, line_of(position, steps) if steps else ())
            owed = share = 0
        width, attempt = min(2 * width, _WIDEST), attempt + 1
    return Solution("winnable", line_of(position, steps))


def _phases_of(position: Position) -> list[Phase]:
    """Two for each row that is still to come, and one for the ending."""
    rules = position.rules
    ordering = Phase(costs_of(rules, _ORDERING), DEAL_ROW, fills=False, patience=6)
    filling = Phase(costs_of(rules, _FILLING), NO_STEP, fills=True, patience=1)
    ending = ordering._replace(costs=costs_of(rules, _ENDING), patience=20)
    first, *others = [ordering, filling] * -(-len(position.stock) // len(rules.columns)) + [ending]
    return [first._replace(opening=NO_STEP), *others]


def _proof(position: Position) -> Generator[int, None, Outcome]:
    """A small exhaustive search, which is quick to set up, and then the largest."""
    game, root, rules = game_of(position), state_of(position), position.rules
    costs, relaxed = costs_of(rules, _ENDING), relaxed_for(rules, _RELAXED_STATES)
    for size in (_FIRST_PROOF, most_states(len(root), _PROOF_MEGABYTES)):
        outcome = yield from exhaustive_search(game, root, costs, relaxed, size)
        if outcome.verdict != "unknown":
            break
    return outcome
