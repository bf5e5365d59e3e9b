"""The solver against a search that tries every legal move, on small endings."""

import random
from collections import Counter
from functools import reduce
from itertools import accumulate

import pytest
from msgspec.structs import replace

from cardsuite.core.cards import card_of
from cardsuite.patience.rules.moves import after, legal_moves, play
from cardsuite.patience.rules.piles import FaceUp
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.rules.rulebook import Base
from cardsuite.patience.solver.klondike.fair_player import FairPlayer
from cardsuite.patience.solver.klondike.relaxed import relaxed_game
from cardsuite.patience.solver.klondike.search import Weights, attempt
from cardsuite.patience.solver.klondike.states import encode
from cardsuite.patience.solver.polishing import shortened
from cardsuite.patience.solver.solving import solve, solve_within
from tests.patience.solver.unpruned import finished, unpruned_verdict
from tests.patience.support import GAMES, VARIANTS, position_of, random_rules


def ending(rules, chance):
    """Some cards in few columns, the rest home, and then a few random moves."""
    kept = rules.columns[: chance.choice((1, 2, 2, 3, 3, 4, 10))]
    rules = replace(rules, piles=rules.piles[: kept[-1] + 1])
    face_up = rules.piles[kept[0]].face_up
    base = chance.randrange(13) if rules.base is Base.NEXT_CARD else 0
    most = chance.choice((3, 4, 5, 6))
    home = tuple(13 - chance.randint(1, most) for _ in range(4))
    if chance.random() < 0.1:  # The lowest cards have pruning rules of their own.
        home = tuple(chance.sample((0, 12, 12, 13), 4))
    cards = [card_of(base + n, suit) for suit in range(4) for n in range(home[suit], 13)]
    chance.shuffle(cards)
    stock = tuple(cards.pop() for _ in range(chance.randrange(len(cards) * 2 // 3)))
    columns = tuple(tuple(cards[n :: len(rules.columns)]) for n in range(len(rules.columns)))
    hidden = tuple(max(len(each) - 1, 0) * (face_up is FaceUp.TOP) for each in columns)
    position = position_of(rules, columns, hidden, stock, (), home, base)
    for _ in range(chance.choice((0, 0, 3, 10))):
        if moves := legal_moves(position):
            position = after(position, chance.choice(moves))
    return position


def plugin_rules(chance):
    return random_rules(chance, [1] * chance.randint(2, 10))


def unhurried_verdict(position, size=10_000):
    """From the exhaustive search alone, since a hasty win would hide unsound pruning."""
    rules, state = encode(position)
    relaxed, weights = relaxed_game(position.rules), Weights(*(1,) * len(Weights._fields))
    return finished(attempt(rules, relaxed, state, weights, size)).verdict


def compare(rules_from, chance, each):
    """Compare verdicts until there have been `each` of both kinds."""
    compared = Counter()
    while min(compared["winnable"], compared["unwinnable"]) < each:
        position = ending(rules_from(chance), chance)
        verdict = "winnable" if position.won else unhurried_verdict(position)
        if verdict == "unknown" or compared[verdict] >= each:
            continue
        if expected := unpruned_verdict(position):
            solution = solve(position, 60)
            assert verdict == solution.verdict == expected, position
            if solution.moves:
                assert reduce(play, shortened(position, solution.moves), position).won
            compared[verdict] += 1


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_every_game_agrees_with_plain_search(id, house_rules):
    compare(lambda _: GAMES[id].rules(house_rules), random.Random(f"{id} {house_rules}"), 16)


def test_random_rules_agree_with_plain_search():
    compare(plugin_rules, random.Random(1), 200)


@pytest.mark.parametrize("id", ["six-by-six", "klondike", "blind-alley", "westcliff"])
def test_no_position_of_a_game_that_the_fair_player_won_is_given_up(id):
    """Endings are too small for much of the relaxed game, and these lines owe it nothing."""
    won = 0
    for number in range(1, 16):
        player = FairPlayer(dealt := deal_numbered(GAMES[id].rules(), number))
        if player.wins(0):
            won += 1
            for position in accumulate(player.line(0)[:-1], play, initial=dealt):
                assert unhurried_verdict(position, 1) != "unwinnable", position
    assert won


@pytest.mark.parametrize(
    ("id", "house_rules", "number", "states"),
    [
        ("six-by-six", (), 10_175, 600_000),
        ("six-by-six", (), 13_706, 1000),
        ("klondike", (), 10_203, 1000),
        ("klondike", ("three-passes",), 10_024, 1_000_000),
    ],
)
def test_easier_games_prove_losses_that_have_too_many_states(id, house_rules, number, states):
    position = deal_numbered(GAMES[id].rules(house_rules), number)
    assert solve_within(position, states)[0].verdict == "unwinnable"
