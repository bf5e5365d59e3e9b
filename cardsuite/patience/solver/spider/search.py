"""Deciding a position: ever wider beams look for a win, in turns with a search of every state."""

from collections.abc import Generator

from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.spider.beam import Phase, beam_search
from cardsuite.patience.solver.spider.costs import Costs, Weights, costs_of
from cardsuite.patience.solver.spider.exhaustive import exhaustive_search
from cardsuite.patience.solver.spider.relaxed import relaxed_for
from cardsuite.patience.solver.spider.states import (
    DEAL_ROW,
    NO_STEP,
    Game,
    game_of,
    line_of,
    state_of,
)
from cardsuite.patience.solver.tree import Bytes, Outcome, most_states

_NARROWEST, _WIDEST = 8, 1024
_USUAL_BEAMS = 3
_VARIED = (
    Weights(filled=60, next_row=12),
    Weights(other_suit=20),
    Weights(),
    Weights(other_suit=14, misfit=36),
)
"""Later beams take these in turn, as what one misses is likelier found by another kind."""
_PROOF_SHARES = (512, 512, 128, 32)
"""By the rows left, the states that the exhaustive search may try for each of a beam's width."""
_LEAST_TURN = 4000
_PROOF_MEGABYTES, _FIRST_PROOF, _RELAXED_STATES = 140, 20_000, 40_000


def search(position: Position, seed: int = 0) -> Search:
    game, root, rules = game_of(position), state_of(position), position.rules
    rows = -(-len(position.stock) // game.columns)
    phases = _phases(rules, rows, attempt=0)
    # Both searches have to be compiled by the first yield, and this one may not get a turn.
    next(exhaustive_search(game, root, phases[-1].costs, relaxed_for(rules, 0), 0))
    proof = _proof(game, root, phases[-1].costs, rules)
    share, owed = _PROOF_SHARES[min(rows, len(_PROOF_SHARES) - 1)], 0
    # Other seeds grade a deal. A beam's states tell how hard it is only if narrower ones failed.
    width, attempt = 1 if seed else _NARROWEST, 0
    while not (steps := (yield from beam_search(game, root, phases, width, seed << 16 | attempt))):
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
        phases = _phases(rules, rows, attempt)
    return Solution("winnable", line_of(position, steps))


def _phases(rules: Rules, rows: int, attempt: int) -> list[Phase]:
    """Two for each row that is still to come, and one for the ending."""
    usual, patience = Weights(), 6
    if attempt >= _USUAL_BEAMS:
        usual, patience = _VARIED[(attempt - _USUAL_BEAMS) % len(_VARIED)], 12
    no_gaps = usual._replace(filled=0, gap=150, next_row=17)
    late = usual._replace(misfit=usual.misfit - 12, filled=usual.filled + 6)
    ordering = Phase(costs_of(rules, usual), DEAL_ROW, fills=False, patience=patience)
    filling = Phase(costs_of(rules, no_gaps), NO_STEP, fills=True, patience=1)
    ending = Phase(costs_of(rules, late), DEAL_ROW, fills=False, patience=3 * patience)
    first, *others = [ordering, filling] * rows + [ending]
    return [first._replace(opening=NO_STEP), *others]


def _proof(game: Game, root: Bytes, costs: Costs, rules: Rules) -> Generator[int, None, Outcome]:
    """A small exhaustive search, which is quick to set up, and then the largest."""
    relaxed = relaxed_for(rules, _RELAXED_STATES)
    for size in (_FIRST_PROOF, most_states(len(root), _PROOF_MEGABYTES)):
        outcome = yield from exhaustive_search(game, root, costs, relaxed, size)
        if outcome.verdict != "unknown":
            break
    return outcome
