"""Scores. Each follows from a game's history, so undo and saves need nothing more."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from cardsuite.core.language import tr
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import DRAW, Line, Move
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules, Score

BUY_IN = {Score.VEGAS: 52, Score.CASINO: 50}
"""The scores that are money, and so add up to a bank, with what a deal costs."""


def score(history: History, done: int | None = None) -> int | None:
    """The score now, or after so many steps. None if the game keeps no score."""
    positions = history.positions[: None if done is None else done + 1]
    steps, position = history.steps[: len(positions) - 1], positions[-1]
    rules, home = position.rules, position.cards_home
    match rules.score:
        case None:
            return None
        case Score.STANDARD:
            return _standard(positions, steps)
        case Score.VEGAS | Score.CASINO:
            return 5 * home - BUY_IN[rules.score]
        case Score.SUITS_LESS_MOVES:
            return 500 - history.moves_in(len(steps)) + 100 * (home // 13)
        case Score.CARDS_LEFT:
            return position.cards_left or -len(position.stock)
        case Score.CHAINS:
            return _chains(rules, _moves(steps))


def chain(history: History) -> int:
    """How many cards have been played since the last draw."""
    latest_first = reversed(_moves(history.steps[: history.done]))
    return len(list(takewhile(lambda move: move != DRAW, latest_first)))


def best(kind: Score | None, scores: Iterable[int]) -> int | None:
    return (min if kind is Score.CARDS_LEFT else max)(scores, default=None)


def only_wins_set_records(kind: Score | None) -> bool:
    """True of a score that starts high, where giving up at once would beat most games."""
    return kind is Score.SUITS_LESS_MOVES


def in_words(kind: Score) -> str:
    """A paragraph for the rules page."""
    match kind:
        case Score.STANDARD:
            return tr(
                "A card scores 10 for going home, 5 for going from the waste to a column, and 5 "
                "for being turned up in a column. Taking one back from a foundation costs 15. "
                "Turning the waste over costs 100; when several cards are turned at a time it "
                "costs 20, from the fourth pass on. The score never falls below 0."
            )
        case Score.VEGAS | Score.CASINO:
            return tr(
                "A deal costs {cost}, and each card that is home pays 5. What you win and lose "
                "adds up in your bank, from one game to the next.",
                cost=BUY_IN[kind],
            )
        case Score.SUITS_LESS_MOVES:
            return tr(
                "The score starts at 500. Each move or draw costs 1, and each suit that goes home "
                "scores 100."
            )
        case Score.CARDS_LEFT:
            return tr(
                "The score is the number of cards left in the layout, so lower is better. Once "
                "the layout is clear, each card left in the stock counts one below 0."
            )
        case Score.CHAINS:
            return tr(
                "Cards played one after another make a chain: the first scores 1, the second 2, "
                "and so on. A draw ends the chain and costs 5. Clearing a peak scores 15 more, "
                "and the last peak 30."
            )


def _moves(steps: Sequence[Line]) -> list[Move]:
    return [move for step in steps for move in step]


def _standard(positions: Sequence[Position], steps: Sequence[Line]) -> int:
    rules, total = positions[0].rules, 0
    free_turnovers, turnover_cost = (0, 100) if rules.turn == 1 else (2, 20)
    for before, step, after in zip(positions, steps, positions[1:], strict=False):
        charged = after.turnovers - max(before.turnovers, free_turnovers)
        total = max(total - turnover_cost * max(charged, 0), 0)
        total += 5 * (sum(before.hidden) - sum(after.hidden))
        for source, target, _, _ in step:
            if source in rules.foundations:
                total = max(total - 15, 0)
            elif target in rules.foundations:
                total += 10
            elif source == rules.waste and target in rules.columns:
                total += 5
    return total


def _chains(rules: Rules, moves: Sequence[Move]) -> int:
    covering = {upper for pile in rules.piles for upper in pile.covered_by}
    peaks = set(rules.coverable) - covering
    total = length = 0
    for move in moves:
        length = 0 if move == DRAW else length + 1
        total += length or -5
        if move.source in peaks:
            peaks.remove(move.source)
            total += 15 if peaks else 30
    return total
