"""Lines as a good player would play them."""

from itertools import count

import pytest

from cardsuite.patience.rules.moves import DRAW, after, goes_home, legal_moves, winning_line
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.solver.polishing import polished, shortened
from cardsuite.patience.solver.solving import quick_win, solve
from tests.patience.solver.listed import listed_win
from tests.patience.support import ALL_VARIANTS, dealt, laid_out, written


def wins(position, line):
    return winning_line(position, line) == line


def along(position, line):
    for move in line:
        yield position, move
        position = after(position, move)


def test_a_line_that_went_round_and_round_the_stock_plays_on_the_table_first():
    start = dealt("klondike", 302385127)
    line = polished(start, found := solve(start, 60).moves)
    assert wins(start, line)
    assert line.count(DRAW) <= 2 * len(start.stock) < found.count(DRAW)
    waiting = [
        other
        for position, move in along(start, line)
        for other in legal_moves(position)
        if move == DRAW != other
        and (goes_home(position, other) or after(position, other).hidden != position.hidden)
        and quick_win(after(position, other))
    ]
    assert waiting == []


@pytest.mark.parametrize(("id", "house_rules"), ALL_VARIANTS)
def test_a_polished_line_wins_and_meets_no_position_twice(id, house_rules):
    start, found = listed_win(id, house_rules)
    line = polished(start, found)
    assert wins(start, line)
    assert len({position.canonical_key() for position, _ in along(start, line)}) == len(line)


@pytest.mark.parametrize("id", ["freecell", "spider", "simple-simon", "forty-thieves", "yukon"])
def test_moves_there_and_back_are_dropped(id):
    start, found = listed_win(id)
    line, padded = shortened(start, found), []
    for position, move in along(start, line):
        detours = (
            (there, back)
            for there in legal_moves(position)
            for back in legal_moves(after(position, there))
            if there.card and after(after(position, there), back) == position
        )
        padded += [*next(detours, ()), move]
    assert len(padded) > len(line) >= len(shortened(start, tuple(padded)))


def test_a_card_is_turned_up_before_the_stock_though_the_line_could_do_without():
    position = laid_out("westcliff", "Ks | Qh", "Kc", stock="Jh Kh")
    line = polished(position, read_line(position, "draw Jh-f Qh-f draw Kh-f Ks-f Kc-f"))
    assert written(position, line[0]) == "Qh-2"


def test_a_plain_move_that_would_lose_the_game_waits():
    start = next(
        position
        for number in count(1)
        if quick_win(position := dealt("westcliff", number))
        and any(
            solve(after(position, move), 60).verdict == "unwinnable"
            for move in legal_moves(position)
            if after(position, move).hidden != position.hidden
        )
    )
    assert wins(start, polished(start, quick_win(start)))


def test_polishing_that_is_stopped_still_gives_a_win():
    start = dealt("klondike", 302385127)
    assert wins(start, polished(start, solve(start, 60).moves, lambda: True))
