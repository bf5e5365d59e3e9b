import pytest

from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import DRAW, after
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.client import SolutionCache, SolverClient
from cardsuite.patience.solver.server import ENCODER, REQUESTS, Request, Solve
from tests.patience.support import VARIANTS, dealt, laid_out, written

_VERDICTS = {"w": "winnable", "l": "unwinnable", "?": "unknown"}


@pytest.mark.parametrize(
    ("verdicts", "point"),
    [
        ("w", (0, True)),
        ("wwww", (3, True)),
        ("wwwll", (2, True)),
        ("wllllllll", (0, True)),
        ("lll", (None, True)),
        ("ww?l", (1, False)),
        ("??", (None, False)),
    ],
)
def test_the_turning_point(verdicts, point):
    client, found = SolverClient(post=None, failed=None), []
    client.solve = lambda asked, then: then(Solution(_VERDICTS[asked]))
    client.find_turning_point(verdicts, found.append)
    assert found == [point]


def test_a_line_is_carried_past_cards_that_went_home_by_themselves():
    cache, history = SolutionCache(), History(start := laid_out("westcliff", "Ks Qs", "Kh Qh"))
    cache.note(start, Solution("winnable", read_line(start, "Qs-f Qh-f Kh-f Ks-f")), short=True)
    history.play(step := read_line(start, "Qs-f Ks-f"))
    cache.follow(start, step, history.position)
    assert (
        written(history.position, *cache.known(history.position, short=True).moves) == "Qh-f Kh-f"
    )
    history.undo()
    history.play(step := read_line(start, "Qh-f"))
    cache.follow(start, step, history.position)
    assert cache.known(history.position) is None


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_a_position_reaches_the_solvers_process_unchanged(id, house_rules):
    position = after(dealt(id, 3, house_rules), DRAW)
    sent = ENCODER.encode(Request(1, Solve(position, 1, False)))
    assert REQUESTS.decode(sent).question.position == position


def test_running_out_of_time_does_not_undo_a_known_win():
    cache, start = SolutionCache(), laid_out("westcliff", "Ks")
    cache.note(start, win := Solution("winnable", read_line(start, "Ks-f")), short=False)
    cache.note(start, Solution("unknown"), short=True)
    assert cache.known(start, short=True) == win
