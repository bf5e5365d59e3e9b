import pytest

from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import after, legal_moves, winning_line
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.server import ENCODER, REQUESTS, Request, Solve
from cardsuite.patience.solver.solutions import SolutionCache
from tests.patience.solver.listed import listed_win
from tests.patience.support import ALL_VARIANTS, dealt, laid_out, written


def test_a_line_is_carried_past_cards_that_went_home_by_themselves():
    cache, history = SolutionCache(), History(start := laid_out("westcliff", "Ks Qs", "Kh Qh"))
    cache.note(start, Solution("winnable", read_line(start, "Qs-f Qh-f Kh-f Ks-f")), short=True)
    history.play(step := read_line(start, "Qs-f Ks-f"))
    cache.follow(start, step, history.position)
    assert (
        written(history.position, *cache.known(history.position, short=True).moves) == "Qh-f Kh-f"
    )


@pytest.mark.parametrize(("id", "house_rules"), ALL_VARIANTS)
def test_a_line_is_kept_to_its_end_while_cards_go_home_by_themselves(id, house_rules):
    start, line = listed_win(id, house_rules)
    cache, history = SolutionCache(), History(start)
    cache.note(start, Solution("winnable", line), short=True)
    while not (before := history.position).won:
        history.play(cache.known(before, short=True).moves[:1], send_home=True)
        cache.follow(before, history.steps[-1], history.position)
        assert history.done <= len(line)


@pytest.mark.parametrize("id", ["klondike", "freecell", "spider", "forty-thieves", "canfield"])
def test_a_win_is_carried_across_other_moves_only_if_it_still_wins(id):
    (position, line), carried = listed_win(id), []
    for played, own in enumerate(line[:40]):
        for move in set(legal_moves(position)[:4]) - {own}:
            cache, reached = SolutionCache(), after(position, move)
            cache.note(position, Solution("winnable", line[played:]), short=True)
            cache.follow(position, (move,), reached)
            carried.append(known := cache.known(reached))
            assert cache.known(reached, short=True) is None
            assert known is None or winning_line(reached, known.moves) == known.moves
        position = after(position, own)
    assert any(carried)


@pytest.mark.parametrize(("id", "house_rules"), ALL_VARIANTS)
def test_a_position_reaches_the_solvers_process_unchanged(id, house_rules):
    position = after(start := dealt(id, 3, house_rules), legal_moves(start)[-1])
    sent = ENCODER.encode(Request(1, Solve(position, 1, False)))
    assert REQUESTS.decode(sent).question.position == position


def test_running_out_of_time_does_not_undo_a_known_win():
    cache, start = SolutionCache(), laid_out("westcliff", "Ks")
    cache.note(start, win := Solution("winnable", read_line(start, "Ks-f")), short=False)
    cache.note(start, Solution("unknown"), short=True)
    assert cache.known(start) == win
