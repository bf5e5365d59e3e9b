"""The halving that finds the losing move, with a solver whose answers are scripted."""

import pytest

from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.client import SECONDS, SolverClient
from cardsuite.patience.solver.turning_point import TurningPointSearch
from tests.patience.solver.listed import listed_win
from tests.patience.support import dealt

_VERDICTS = {"w": "winnable", "l": "unwinnable"}


def search(verdicts):
    """The point, and the seconds allowed in all. A capital's verdict needs a full search."""
    history, client = History(dealt("forty-thieves", 1)), SolverClient(post=None, failed=None)
    for _ in verdicts[1:]:
        history.play([DRAW])
    found, allowed = [], []

    def solve(position, then, seconds):
        allowed.append(seconds)
        letter = verdicts[history.positions.index(position)]
        then(Solution(_VERDICTS.get(letter.lower() if seconds == SECONDS else letter, "unknown")))

    client.solve = solve
    TurningPointSearch(client, history, lambda _: None, found.append).start()
    (point,) = found
    return point, sum(allowed)


@pytest.mark.parametrize(
    ("verdicts", "point", "certain"),
    [
        ("w", (0, None), False),
        ("wwww", (3, None), False),
        ("??ww", (3, None), False),
        ("wwwll", (2, 3), True),
        ("wllllllll", (0, 1), True),
        ("lll", (None, 0), True),
        ("ww?l", (1, 3), False),
        ("wwWLl", (2, 3), True),
        ("??", (None, None), False),
        ("??l", (None, 2), False),
    ],
)
def test_the_turning_point(verdicts, point, certain):
    found, _ = search(verdicts)
    assert (found, found.certain) == (point, certain)


@pytest.mark.parametrize("middle", "?WL")
@pytest.mark.parametrize("won", [0, 7, 30])
def test_a_long_game_that_is_hard_to_decide_gets_a_bounded_time(won, middle):
    point, seconds = search(verdicts := ("w" * won + middle * 25).ljust(64, "l"))
    assert seconds <= 3.5 * SECONDS
    for step, letter in enumerate(verdicts):
        assert point.verdict_at(step) in ("unknown", _VERDICTS.get(letter.lower()))


def test_a_known_win_is_carried_along_the_moves_that_kept_to_it():
    start, line = listed_win("spider")
    history, client, found = History(start), SolverClient(post=None, failed=None), []
    for move in line[:3]:
        history.play([move])
    client.cache.note(start, Solution("winnable", line), short=False)
    TurningPointSearch(client, history, pytest.fail, found.append).start()
    assert found == [(3, None)]
