"""The search for FreeCell and its like, held to the Python rules."""

import random
from functools import reduce
from itertools import count

import pytest

from cardsuite.core.cards import PACK, card_of, parse_cards
from cardsuite.patience import Base, FaceUp, Gap, Lift, Patience, Suits
from cardsuite.patience.rules.auto_moves import safe_move
from cardsuite.patience.rules.moves import after, legal_moves, play
from cardsuite.patience.rules.piles import cell, column, foundations, reserve
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.solver import family_of
from cardsuite.patience.solver.freecell import plays
from cardsuite.patience.solver.freecell.search import grow, search
from cardsuite.patience.solver.freecell.states import CELL, HOME, compile_rules, encode, line_of
from cardsuite.patience.solver.freecell.steps import MOST_STEPS, new_game, seatings_of
from cardsuite.patience.solver.freecell.weights import QUICK
from cardsuite.patience.solver.solving import solve_within
from cardsuite.patience.solver.tree import ROOT, Plan, explore
from cardsuite.patience.variants.bakers_game import BAKERS_GAME
from cardsuite.patience.variants.freecell import FREECELL
from tests.patience.solver.unpruned import finished, hold_to_unpruned, unpruned_verdict
from tests.patience.support import arranged

LIKE_FREECELL = {
    "columns": [7, 7, 7, 7, 6, 6, 6, 6],
    "face_up": FaceUp.ALL,
    "cells": 4,
    "build": Suits.OTHER_COLOUR,
    "lift": Lift.BY_ROOM,
    "gap": Gap.ANY,
    "take_back": False,
}
LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def rules_with(**changes):
    return Patience(id="plugin", name="Plugin", **LIKE_FREECELL | changes).rules()


def random_rules(chance, columns, cells, **fixed):
    width = chance.choice(columns)
    choices = {
        "columns": [len(range(n, 52, width)) for n in range(width)],
        "cells": chance.choice(cells),
        "build": chance.choice(list(Suits)),
        "gap": chance.choice([Gap.ANY, Gap.ANY, Gap.KING]),
        "lift": chance.choice([Lift.BY_ROOM, Lift.BY_ROOM, Lift.RUN]),
    }
    return rules_with(**choices | fixed)


def ending(chance, rules, cards):
    """So many cards at random, often in runs, with the others home on any base rank."""
    base, home = chance.randrange(13), [13] * 4
    for _ in range(cards):
        home[chance.choice([suit for suit in range(4) if home[suit]])] -= 1
    piles, left = [[] for _ in rules.piles], []
    for suit, pile in enumerate(rules.foundations):
        ranks = [card_of(base + height, suit) for height in range(13)]
        piles[pile], left = ranks[: home[suit]], left + ranks[home[suit] :]
    chance.shuffle(left)
    for pile in rules.cells:
        piles[pile] += [left.pop()] if chance.random() < 0.3 else []
    while left:
        pile = piles[chance.choice(rules.columns)]
        fitting = [card for card in left if pile and card in rules.built(pile[-1], base)]
        pile.append(fitting[0] if fitting and chance.random() < 0.3 else left[0])
        left.remove(pile[-1])
    return Position(rules, base, tuple(map(tuple, piles)), (0,) * len(piles))


def decide(position):
    return finished(search(position))


def test_it_plays_both_games_and_plugins_like_them():
    assert family_of(FREECELL.rules()) == family_of(BAKERS_GAME.rules()) == "freecell"
    assert plays(rules_with(cells=0, columns=[13] * 4, build=Suits.ANY, gap=Gap.KING))


@pytest.mark.parametrize(
    "changes",
    [
        {"take_back": True},
        {"face_up": FaceUp.TOP},
        {"run": Suits.SAME_SUIT},
        {"lift": Lift.ANY_CARD},
        {"columns": [6] * 8},
        {"columns": [6] * 8, "reserve": 4},
        {"columns": [13] * 8, "packs": 2},
    ],
    ids=str,
)
def test_it_refuses_other_rules(changes):
    assert not plays(rules_with(**changes))


def test_it_refuses_unlike_columns_and_games_without_any():
    def piles_and(*others, **arguments):
        piles = [*foundations(0, 0, take_back=False), cell(4, 0), *others]
        return Patience(id="plugin", name="Plugin", piles=piles, **arguments).rules()

    def half(x, cards=26, build=Suits.ANY, **others):
        return column(x, 1, cards=cards, build=build, face_up=FaceUp.ALL, **others)

    assert plays(piles_and(half(0), half(1, cards=25), base=Base.NEXT_CARD))
    assert not plays(piles_and(half(0), half(1, build=Suits.SAME_SUIT)))
    assert not plays(piles_and(half(0, covered_by=[6]), half(1)))
    assert not plays(piles_and(reserve(0, 1, cards=52)))


@pytest.mark.parametrize("build", Suits)
def test_endings_have_the_verdicts_of_an_unpruned_search(build):
    chance = random.Random(build.value)

    def endings():
        for _ in range(2000):
            rules = random_rules(chance, (2, 3, 3, 4), (0, 1, 1, 2), build=build)
            yield ending(chance, rules, chance.randint(9, 20))

    hold_to_unpruned(decide, endings(), 40)


@pytest.mark.parametrize(
    ("cells", "columns"),
    [
        (0, ["Jc Jd Qd", "Ks Qh Jh 9h", "7h 8h Js Th", "Kh Qc Kd Qs Kc"]),
        (1, ["Ts Kc Qh", "Qs Jh", "9s Ks Qd Js Kh Kd Qc 8s"]),
    ],
)
def test_a_card_stays_for_one_that_is_due_home_but_needed_itself(cells, columns):
    rules = rules_with(cells=cells, columns=[52] + [0] * (len(columns) - 1))
    piles = dict(zip(rules.columns, map(parse_cards, columns), strict=True))
    out = parse_cards(" ".join(columns))
    for suit, pile in enumerate(rules.foundations):
        piles[pile] = tuple(card for card in PACK if card.suit == suit and card not in out)
    every = range(len(rules.piles))
    position = Position(rules, 0, tuple(piles.get(n, ()) for n in every), (0,) * len(every))
    assert decide(position).verdict == unpruned_verdict(position) == "winnable"


def states_searched(position, size):
    """The steps that lead to each state of one search, and that state."""
    rules, root, trees = compile_rules(position), encode(position), []

    def watched(game, tree):
        trees.append(tree)
        tree.parent[:] = 0
        return grow(game, tree)

    seatings_of(rules, root, [])
    finished(explore(watched, new_game(rules, QUICK), root, Plan(size, MOST_STEPS, pause=10**6)))
    steps, tree = {ROOT: []}, trees[0]
    for number in count(ROOT + 1):
        if not tree.parent[number]:
            return
        steps[number] = [*steps[tree.parent[number]], tree.step[number]]
        yield steps[number], tree.states[number]


def test_compiled_steps_are_legal_moves_that_reach_the_same_state():
    chance, compared = random.Random(1), 0
    for number in range(1, 60):
        start = deal_numbered(random_rules(chance, range(4, 11), range(7)), number)
        for steps, state in states_searched(start, 100):
            line = line_of(start, seatings_of(compile_rules(start), encode(start), steps))
            assert encode(reduce(after, line, start)).tolist() == state.tolist()
            compared += 1
    assert compared > 2000


def seats_after_one_move(position):
    """After any moves to cells and one other move, which sends a safe card home if one is free."""
    rules, waiting, met = position.rules, [position], set()
    while waiting:
        position = waiting.pop()
        safe = line_of(position, seatings_of(compile_rules(position), encode(position), []))
        for move in safe[:1] or legal_moves(position):
            reached = after(position, move)
            if (seats := bytes(encode(reached)[:52])) not in met:
                met.add(seats)
                if move.target in rules.cells:
                    waiting.append(reached)
                else:
                    yield seats


def test_no_move_reaches_what_a_step_and_moves_to_cells_cannot():
    chance, compared = random.Random(3), 0
    for _ in range(300):
        position = ending(chance, random_rules(chance, range(3, 8), range(4)), 26)
        if seatings_of(compile_rules(position), encode(position), []):
            continue
        ours = [bytes(state[:52]) for steps, state in states_searched(position, 1)]
        ours.append(bytes(encode(position)[:52]))
        for seats in seats_after_one_move(position):
            assert any(
                all(a in (b, HOME) or b == CELL for a, b in zip(each, seats, strict=True))
                for each in ours
            ), position
            compared += 1
    assert compared > 2000


@pytest.mark.parametrize("game", [FREECELL, BAKERS_GAME], ids=lambda game: game.id)
def test_it_wins_from_the_middle_of_a_game_without_leaving_a_safe_card(game):
    chance, wins = random.Random(2), 0
    for number in range(1, 30):
        position = deal_numbered(game.rules(), number)
        for _ in range(3):
            position = after(position, chance.choice(legal_moves(position)))
        verdict, line = decide(position)
        for move in line:
            assert move.target in position.rules.foundations or not safe_move(position)
            position = play(position, move)
        assert position.won == (verdict == "winnable")
        wins += position.won
    assert wins > 5


def test_a_position_that_needs_no_search_is_won():
    position = arranged("freecell", "Ks Qh", "Kh", cells="Qs", home=(13, 13, 11, 11))
    verdict, line = decide(position)
    assert (verdict, len(line)) == ("winnable", 4)
    assert reduce(play, line, position).won


def test_lines_are_short_and_move_whole_runs():
    lines = [decide(deal_numbered(FREECELL.rules(), number)).moves for number in range(1, 41)]
    assert 52 < sum(map(len, lines)) / len(lines) < 95
    assert sum(any(move.count > 2 for move in line) for line in lines) > 20


@pytest.mark.parametrize("number", LOST_DEALS)
def test_the_known_lost_deals_are_proved(number):
    assert decide(deal_numbered(FREECELL.rules(), number)).verdict == "unwinnable"


def test_a_seed_fixes_the_order_and_another_varies_it():
    start = deal_numbered(FREECELL.rules(), 1)
    outcomes = [solve_within(start, 10**6, seed=seed) for seed in (0, 1, 2, 3, 3)]
    assert {solution.verdict for solution, _ in outcomes} == {"winnable"}
    assert len({tried for _, tried in outcomes}) == 4
    assert outcomes[3] == outcomes[4]
