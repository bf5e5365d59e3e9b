"""The search for games in which whole suits go home, held to the rules in Python."""

import random
from collections import Counter
from functools import reduce
from itertools import accumulate, islice, pairwise

import pytest

from cardsuite.patience import Gap, Home, Lift, Suits, Turned
from cardsuite.patience.rules.moves import DRAW, after, legal_moves, play
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import family_of, spider
from cardsuite.patience.solver.solving import solve_within
from cardsuite.patience.solver.spider import exhaustive
from cardsuite.patience.solver.spider.costs import Weights, costs_of
from cardsuite.patience.solver.spider.relaxed import relaxed_for
from cardsuite.patience.solver.spider.states import game_of, state_of
from cardsuite.patience.solver.tree import ROOT
from tests.patience.solver.unpruned import finished, hold_to_unpruned, unpruned_verdict
from tests.patience.support import ALL_VARIANTS, GAMES, arranged, dealt, rules_of

SUPPLIED = [variant for variant in ALL_VARIANTS if variant[0] in ("spider", "simple-simon")]
LIKE_SPIDER = {"build": Suits.ANY, "run": Suits.SAME_SUIT, "gap": Gap.ANY, "home": Home.WHOLE_SUITS}
SHIFTING = (
    "5c 9s 8s 3h 7h | 2h 9c 8c 7d 6d Ts 5s",
    "7d Kd 5s | 7s 6c Jc Th 3s",
    "6s Qd 4d | 6h 5h 4h Td",
    "4c Tc Qs 7c 4s | Tc 9c 8d Ks",
    "9s Js | 8c Qs Jh Th 9h 4s 2d As 2d",
    "8d 5d 2s | 6d 5d 9h 8h 7c 6c 9d 8h Jc",
    "Ts 7h 4h 3s | 3d 2c Ad Qh Jd 9d Ks 2c Ac 6h",
    "Ah Kh",
    "Kd Qd Jh Ac | Kc Qc Jd Td 2s As 5c 4c 3c 4d 3d 2h Ah 3h",
    "3c 5h | Kh Qh Kc Qc Js 8s 7s 6s Ad",
)


def plugin_rules(chance, most_columns):
    lift = chance.choice([Lift.RUN, *Lift])
    plain = lift is Lift.ANY_CARD
    return rules_of(
        packs=1 if plain else chance.randint(1, 2),
        suits=4 if plain else chance.choice((1, 2, 4)),
        columns=[1] * chance.randint(1, most_columns),
        build=chance.choice([Suits.ANY] * 4 + list(Suits)),
        run=chance.choice([Suits.SAME_SUIT] * 4 + list(Suits)),
        lift=lift,
        gap=chance.choice((Gap.ANY, Gap.ANY, Gap.KING)),
        home=Home.WHOLE_SUITS,
        turned=Turned.EVERY_COLUMN,
    )


def ending(chance, rules, suits_left, cuts):
    """Whole suits, cut into runs and scattered over the columns and the stock."""
    suits = [rules.cards[start : start + 13][::-1] for start in range(0, len(rules.cards), 13)]
    chance.shuffle(suits)
    piles = dict(zip(rules.foundations, suits[suits_left:], strict=False))
    cards = sum(suits[:suits_left], ())
    ends = sorted({*chance.sample(range(len(cards)), cuts), *range(0, len(cards) + 1, 13)})
    runs = [cards[start:end] for start, end in pairwise(ends)]
    chance.shuffle(runs)
    places = [*rules.columns, *[rules.stock] * chance.randint(0, 1)]
    for run in runs:
        pile = chance.choice(places)
        piles[pile] = piles.get(pile, ()) + run
    piles = tuple(piles.get(pile, ()) for pile in range(len(rules.piles)))
    hidden = tuple(
        chance.choice((0, chance.randrange(len(cards)))) if cards and pile in rules.columns else 0
        for pile, cards in enumerate(piles)
    )
    return Position(rules, 0, piles, hidden)


def played_at_random(chance, position):
    while not position.won and (moves := legal_moves(position)):
        yield position
        position = after(position, chance.choice(moves))


def unpadded(state):
    return state.tobytes().rstrip(b"\0")


def exhausted(position, size, relaxed_states):
    """What the search of every state finds by itself."""
    costs, relaxed = (
        costs_of(position.rules, Weights()),
        relaxed_for(position.rules, relaxed_states),
    )
    search = exhaustive.exhaustive_search(
        game_of(position), state_of(position), costs, relaxed, size
    )
    return finished(search).verdict


@pytest.fixture
def compiled_children(monkeypatch):
    """Gives the states that the search of every state finds one step from a position."""
    grow, found = exhaustive.grow, []

    def watched(tables, tree):
        tree.parent[:] = 0
        result = grow(tables, tree)
        found.append(set(map(unpadded, tree.states[tree.parent == ROOT])))
        return result

    monkeypatch.setattr(exhaustive, "grow", watched)
    return lambda position: exhausted(position, 0, 0) and found.pop()


def decide(position):
    return solve_within(position, 3_000_000)[0]


def test_it_is_chosen_for_spider_and_simple_simon():
    chosen = [(id, rules) for id, rules in ALL_VARIANTS if spider.plays(GAMES[id].rules(rules))]
    assert chosen == SUPPLIED
    assert {family_of(GAMES[id].rules(rules)) for id, rules in chosen} == {"spider"}


@pytest.mark.parametrize(
    "change", [{"cells": 1}, {"reserve": 3}, {"turned": Turned.WASTE}, {"home": Home.IN_SUIT}]
)
def test_it_refuses_piles_and_ways_home_that_it_does_not_know(change):
    usual = LIKE_SPIDER | {"columns": [4] * 7, "turned": Turned.EVERY_COLUMN}
    assert spider.plays(rules_of(**usual))
    assert not spider.plays(rules_of(**usual | change))


def test_the_compiled_steps_are_the_legal_moves(compiled_children):
    chance = random.Random(1)
    starts = [dealt(id, 10_001, rules) for id, rules in SUPPLIED]
    starts += [
        ending(chance, plugin_rules(chance, 10), chance.randint(1, 3), 6) for _ in range(150)
    ]
    sweeps = short_rows = 0
    for start in starts:
        for position in islice(played_at_random(chance, start), 12 if start.cards_home else 100):
            reached = [after(position, move) for move in legal_moves(position)]
            # The search stops at a win, before it has kept the other states.
            if not any(each.won for each in reached):
                expected = {unpadded(state_of(each)) for each in reached}
                assert compiled_children(position) == expected
                sweeps += any(each.cards_home > position.cards_home for each in reached)
                short_rows += 0 < len(position.stock) < len(position.rules.columns)
    assert min(sweeps, short_rows) > 20


def test_verdicts_agree_with_an_unpruned_search_under_any_rules():
    chance = random.Random(2)
    endings = (ending(chance, plugin_rules(chance, 3), chance.randint(1, 2), 4) for _ in range(900))
    hold_to_unpruned(decide, endings, each=25)


def test_the_relaxed_game_is_lost_only_where_the_real_one_is():
    chance, compared = random.Random(4), Counter()
    choices = [plugin_rules(chance, 5) for _ in range(60)]
    for rules in choices:
        for _ in range(40):
            position = ending(chance, rules, chance.randint(1, 3), chance.randint(3, 12))
            if (real := exhausted(position, 2000, 0)) != "unknown":
                assert exhausted(position, 2000, 500) == real, position
                # With no room for a second state, only the relaxed game can prove anything.
                proved = exhausted(position, 0, 500) != exhausted(position, 0, 0)
                compared[real, proved] += 1
    assert min(compared["winnable", False], compared["unwinnable", True]) > 50


@pytest.mark.parametrize(("id", "rules"), SUPPLIED)
def test_no_position_on_the_way_to_a_win_is_lost_in_the_relaxed_game(id, rules):
    for number in range(10_001, 10_006):
        start = dealt(id, number, rules)
        for position in accumulate(decide(start).moves[:-1], after, initial=start):
            assert position.stock or exhausted(position, 0, 2000) != "unwinnable"


def test_a_lost_ending_with_countless_ways_to_shift_runs_is_proved_lost():
    position = arranged("spider", *SHIFTING, house_rules=["four-suits"])
    assert exhausted(position, 100_000, 0) == "unknown"
    assert solve_within(position, 20_000)[0].verdict == "unwinnable"


@pytest.mark.parametrize(("id", "rules"), SUPPLIED)
def test_a_game_played_at_random_to_its_end_is_proved_lost(id, rules):
    chance = random.Random(3)
    for number in range(10_001, 10_004):
        *_, end = islice(played_at_random(chance, dealt(id, number, rules)), 300)
        assert decide(end).verdict == unpruned_verdict(end) == "unwinnable"


@pytest.mark.parametrize(("id", "rules"), SUPPLIED)
def test_deals_are_won_by_short_lines(id, rules):
    starts = [dealt(id, number, rules) for number in range(10_001, 10_011)]
    lines = {start: decide(start).moves for start in starts}
    assert sum(reduce(play, line, start).won for start, line in lines.items()) >= 8
    assert max(map(len, lines.values())) < 320


def test_a_run_is_split_to_fill_the_gaps_before_a_row():
    run = "Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s"
    start = arranged("spider", run, stock="As")
    home = [start.rules.cards[n : n + 13] for n in range(13, 104, 13)]
    piles = dict(zip(start.rules.foundations, home, strict=False))
    start = start._replace(piles=tuple(piles.get(n, cards) for n, cards in enumerate(start.piles)))
    line = decide(start).moves
    assert reduce(play, line, start).won
    assert line.index(DRAW) >= 9


def test_a_seed_gives_its_own_search_every_time():
    start = dealt("spider", 10_001, ["two-suits"])
    first, second, again = (solve_within(start, 3_000_000, seed=seed) for seed in (0, 1, 0))
    assert first == again != second
