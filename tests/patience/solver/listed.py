"""A deal of any game that is won soon, with its line."""

from functools import cache

from cardsuite.patience.solver.grades import supplied_list
from cardsuite.patience.solver.grading import MOST_STATES
from cardsuite.patience.solver.solving import solve_within
from tests.patience.support import GAMES, dealt


def easy_deal(id, house_rules=()):
    return supplied_list(GAMES[id].rules(house_rules))["easy"][0]


@cache
def listed_win(id, house_rules=()):
    start = dealt(id, easy_deal(id, house_rules), house_rules)
    verdict, line = solve_within(start, MOST_STATES)[0]
    assert verdict == "winnable"
    return start, line
