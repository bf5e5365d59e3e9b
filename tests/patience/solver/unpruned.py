"""A search of every legal move with the Python rules, to hold the solver's pruning to."""

from collections import Counter
from functools import reduce

from cardsuite.patience.rules.moves import after, legal_moves, play


def unpruned_verdict(start, most_positions=1500):
    """None if there are too many positions to try them all."""
    waiting, met = [start], {start.canonical_key()}
    while waiting and len(met) < most_positions:
        position = waiting.pop()
        if position.won:
            return "winnable"
        fresh = []
        for move in legal_moves(position):
            reached = after(position, move)
            if (key := reached.canonical_key()) not in met:
                met.add(key)
                fresh.append(reached)
        waiting += sorted(fresh, key=lambda each: each.cards_home)
    return None if waiting else "unwinnable"


def finished(search):
    """What a generator returns."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value


def hold_to_unpruned(decide, endings, each):
    """Compare `decide(position)`, a `Solution`, until there have been `each` of both verdicts."""
    compared = Counter()
    for position in endings:
        if position.won:
            continue
        verdict, line = decide(position)
        assert reduce(play, line, position).won == (verdict == "winnable"), position
        wanted = verdict != "unknown" and compared[verdict] < each
        if wanted and (expected := unpruned_verdict(position)):
            assert verdict == expected, position
            compared[verdict] += 1
        if compared["winnable"] == compared["unwinnable"] == each:
            return
    raise AssertionError(f"too few endings could be compared: {compared}")
