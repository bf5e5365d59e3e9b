import subprocess
import sys
from collections import defaultdict
from functools import reduce
from itertools import count

import pytest

from cardsuite.patience.rules.moves import DRAW, play
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.klondike import search
from cardsuite.patience.solver.polishing import shortened
from cardsuite.patience.solver.solving import solve, solve_within, warm_up
from tests.patience.support import VARIANTS, WINS, dealt, laid_out
from tests.support import ROOT, needs_shared_data, shared_lines

HARD = dealt("six-by-six", 10197)


def after_polls(most):
    """Stops a search after the same work on every machine."""
    polls = count()
    return lambda: next(polls) >= most


@needs_shared_data
def test_no_verdict_contradicts_the_shared_deals():
    sample = shared_lines("patience/deals.jsonl")[::7]
    decided = 0
    for line in sample:
        position = dealt(line["game"], line["number"])
        verdict, moves = solve(position, 60, after_polls(400))
        assert {verdict, line["verdict"]} != {"winnable", "unwinnable"}, line
        assert reduce(play, moves, position).won == (verdict == "winnable")
        decided += verdict != "unknown"
    assert decided > 0.85 * len(sample)


@needs_shared_data
def test_no_verdict_contradicts_the_shared_deals_of_the_other_families():
    by_game = defaultdict(list)
    for line in shared_lines("patience/family-deals.jsonl"):
        by_game[line["game"], line["house_rule"]].append(line)
    for (id, house_rule), lines in by_game.items():
        sample, decided = lines[:: max(len(lines) // 40, 1)], 0
        for line in sample:
            position = dealt(id, line["number"], [house_rule] if house_rule else [])
            verdict, moves = solve_within(position, 300_000)[0]
            assert {verdict, line["verdict"]} != {"winnable", "unwinnable"}, line
            assert reduce(play, moves, position).won == (verdict == "winnable")
            decided += verdict != "unknown"
        assert decided > len(sample) / 2, id


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_positions_along_a_shortened_line_are_winnable(id, house_rules):
    for number in count(1):
        position = dealt(id, number, house_rules)
        if found := solve(position, 60, after_polls(400)).moves:
            break
    line = shortened(position, found)
    assert len(line) <= len(found)
    for played, move in enumerate(line):
        if played % 20 == 0:
            assert solve(position, 60, after_polls(400)).verdict != "unwinnable"
        position = play(position, move)
    assert solve(position, 60) == Solution("winnable", ())


def test_out_of_time_or_stopped_is_unknown():
    assert solve(HARD, 0) == Solution("unknown")
    assert solve(HARD, 60, after_polls(20)) == Solution("unknown")


def test_out_of_room_is_unknown(monkeypatch):
    monkeypatch.setattr(search, "_FIXED_ATTEMPTS", ((False, 1),) * 5)
    assert solve(HARD, 60, after_polls(20)) == Solution("unknown")


def test_out_of_memory_is_unknown(monkeypatch):
    def refuse(*_):
        raise MemoryError

    warm_up(HARD.rules)
    monkeypatch.setattr(search, "explore", refuse)
    assert solve(HARD, 60) == Solution("unknown")


def test_shortening_drops_detours_and_idle_passes():
    position = laid_out("klondike", "Kc Qh", "Ks", stock="Kh")
    line = read_line(position, "Qh-2 Qh-1 draw draw draw Qh-f Kh-3 Kh-f Kc-f Ks-f")
    assert len(shortened(position, line)) == 5


@pytest.mark.parametrize("id", WINS)
def test_shortening_keeps_a_win(id):
    number, moves = WINS[id]
    line = shortened(dealt(id, number), moves)
    assert len(line) <= len(moves)
    assert reduce(play, line, dealt(id, number)).won


def test_shortening_refuses_a_line_that_does_not_win():
    with pytest.raises(ValueError, match="does not win"):
        shortened(dealt("klondike", 1), (DRAW,))


def test_a_second_process_loads_the_search_from_the_cache():
    warm_up(HARD.rules)
    script = (
        "from cardsuite.patience.solver.klondike.search import grow;"
        "from cardsuite.patience.solver.solving import solve;"
        "from tests.patience.support import dealt;"
        "solve(dealt('klondike', 1), 0); assert grow.stats.cache_hits"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
