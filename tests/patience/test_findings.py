import json

import pytest

from cardsuite.core.cards import spell
from cardsuite.patience.findings import Findings, turning_point
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import DRAW, after, parse_moves
from cardsuite.patience.solver.messages import position_to_send, received_position
from cardsuite.patience.solver.solution import Solution
from tests.patience.support import VARIANTS, dealt, laid_out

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
    search = turning_point(list(verdicts))
    asked = next(search)
    with pytest.raises(StopIteration) as end:
        while True:
            asked = search.send(Solution(_VERDICTS[asked]))
    assert end.value.value == point


def test_a_line_is_carried_past_cards_that_went_home_by_themselves():
    findings, history = Findings(), History(start := laid_out("westcliff", "Ks Qs", "Kh Qh"))
    findings.note(start, Solution("winnable", parse_moves("Qs-f Qh-f Kh-f Ks-f")), short=True)
    history.play(step := parse_moves("Qs-f Ks-f"))
    findings.follow(start, step, history.position)
    assert spell(findings.known(history.position, short=True).moves) == "Qh-f Kh-f"
    history.undo()
    history.play(step := parse_moves("Qh-f"))
    findings.follow(start, step, history.position)
    assert findings.known(history.position) is None


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_a_position_reaches_the_worker_unchanged(id, house_rules):
    position = after(dealt(id, 3, house_rules), DRAW)
    assert received_position(json.loads(json.dumps(position_to_send(position)))) == position


def test_running_out_of_time_does_not_undo_a_known_win():
    findings, start = Findings(), laid_out("westcliff", "Ks")
    findings.note(start, win := Solution("winnable", parse_moves("Ks-f")), short=False)
    findings.note(start, Solution("unknown"), short=True)
    assert findings.known(start, short=True) == win
