"""The search for games that clear a layout, against the rules in plain Python."""

import random
from collections import Counter
from functools import reduce
from itertools import count

import numba
import numpy as np
import pytest

from cardsuite.patience import FaceUp, Home, Turned, column, foundation, reserve, stock, waste
from cardsuite.patience.rules.moves import DRAW, after, can_draw, is_pair, legal_moves, play
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.solver.clearing import MOST_CARDS, plays, steps
from cardsuite.patience.solver.clearing import search as clearing
from cardsuite.patience.solver.clearing.tables import KING, encode, is_left_out
from cardsuite.patience.solver.solving import solve_within
from tests.patience.solver.unpruned import finished, hold_to_unpruned, unpruned_verdict
from tests.patience.support import ALL_VARIANTS, GAMES, arranged, rules_of

SUPPLIED = {
    " ".join((id, *chosen)): rules
    for id, chosen in ALL_VARIANTS
    if (rules := GAMES[id].rules(chosen)).clears
}
supplied = pytest.mark.parametrize("rules", SUPPLIED.values(), ids=SUPPLIED)


def decided(position, seed=0):
    return finished(clearing.search(position, seed))


def layout_of(chance, sizes):
    """Columns and reserves, some of which cover others."""
    piles = []
    for index, size in enumerate(sizes):
        later = range(index + 1, len(sizes))
        uppers = chance.sample(later, min(chance.choice((0, 0, 1, 2)), len(later)))
        kind = chance.choice((column, reserve)) if index < 10 else reserve
        face_up = chance.choice(list(FaceUp))
        piles.append(kind(index, 1, cards=size, face_up=face_up, covered_by=uppers))
    return piles


def next_rank_rules(chance, sizes=None, packs=None):
    sizes = sizes or [1, *chance.choices(range(5), k=chance.randint(1, 12))]
    return rules_of(
        piles=[*layout_of(chance, sizes), stock(0, 0), foundation(1, 0)],
        home=chance.choice((Home.NEXT_RANK, Home.NEXT_RANK_WRAPPING)),
        turned=Turned.FOUNDATION,
        packs=packs or chance.choice((1, 2)),
        suits=chance.choice((1, 4)),
    )


def pairs_rules(chance):
    if chance.random() < 0.1:
        return rules_of(piles=[*layout_of(chance, [4] * 13), foundation(0, 0)], home=Home.PAIRS)
    layout = layout_of(chance, [1, *chance.choices(range(5), k=chance.randint(1, 12))])
    return rules_of(
        piles=[*layout, stock(0, 0, face_up=chance.random() < 0.5), waste(1, 0), foundation(2, 0)],
        home=Home.PAIRS,
        turn=chance.choice((1, 1, 2, 3)),
        passes=chance.choice((1, 1, 2, 3, 10**30, None)),
    )


def after_random_moves(position, chance, most):
    for _ in range(chance.randint(0, most)):
        if moves := legal_moves(position):
            position = after(position, chance.choice([*moves, moves[-1], moves[-1]]))
    return position


def ending(rules, chance):
    """A deal with all but some cards gone. They are of few ranks, so that there are choices."""
    position = deal_numbered(rules, chance.randrange(1, 10**9))
    if rules.home is Home.PAIRS:
        kept = {card for card in rules.cards if card.rank == KING and chance.random() < 0.5}
        for low in chance.sample(range(6), chance.choice((1, 2, 2, 2, 3))):
            size = chance.randint(2, 4)
            for rank in (low, KING - 1 - low):
                kept.update(chance.sample([c for c in rules.cards if c.rank == rank], size))
    else:
        first, span = chance.randrange(13), chance.randint(3, 7)
        near = [card for card in rules.cards if (card.rank - first) % 13 < span]
        kept = set(chance.sample(near, min(chance.randint(6, 14), len(near))))
    piles = tuple(
        cards if pile in rules.foundations else tuple(card for card in cards if card in kept)
        for pile, cards in enumerate(position.piles)
    )
    position = position._replace(piles=piles, hidden=(0,) * len(piles))
    if rules.home is Home.PAIRS and rules.passes in (2, 3):
        position = position._replace(turnovers=chance.randrange(rules.passes))
    return after_random_moves(position, chance, chance.choice((0, 3, 8)))


def endings(rules_from, seed):
    chance = random.Random(seed)
    return (ending(rules_from(chance), chance) for _ in range(5000))


@supplied
def test_every_game_agrees_with_unpruned_search(rules):
    hold_to_unpruned(decided, endings(lambda _: rules, 1), 25)


@pytest.mark.parametrize("rules_from", [next_rank_rules, pairs_rules])
def test_random_rules_agree_with_unpruned_search(rules_from):
    seeds = count()
    hold_to_unpruned(lambda start: decided(start, next(seeds)), endings(rules_from, 2), 150)


@numba.njit
def list_steps(tables, left, free, top, time, found, talon):
    if tables.pairs:
        return steps.list_pairs(tables, left, free, time, found, talon)
    return steps.list_plays(tables, free, top, time, found)


def steps_by_the_rules(position):
    """The cards of each move that drawing leads to, with the draws and where the move leads."""
    rules, found = position.rules, {}
    talon, pairs, draws = (rules.stock, rules.waste), rules.home is Home.PAIRS, 0
    last_pass = position.turnovers + 1
    while position.turnovers <= last_pass:
        moves = [move for move in legal_moves(position) if move.card]
        kings = [m for m in moves if m.source in talon and is_left_out(position, m.card)]
        if kings:
            position = after(position, kings[0])
            continue
        for move in moves:
            other = position.top(move.target) if is_pair(position, move) else move.card
            found.setdefault(frozenset((move.card, other)), (draws, after(position, move)))
        if not can_draw(position):
            break
        left_out = pairs and position.stock and is_left_out(position, position.stock[-1])
        position, draws = after(position, DRAW), draws + (not left_out)
    return found


@pytest.mark.parametrize("rules_from", [next_rank_rules, pairs_rules])
def test_steps_are_the_legal_moves_after_the_fewest_draws(rules_from):
    chance, compared = random.Random(3), 0
    found, talon = np.empty((steps.MOST_STEPS, 3), np.int64), np.empty(52, np.int64)
    while compared < 600:
        deal = deal_numbered(rules_from(chance), chance.randrange(1, 10**9))
        position = after_random_moves(deal, chance, 40)
        tables, (cards, left, free, top, time) = encode(position)
        size = list_steps(tables, left, free, top, time, found, talon)
        listed = {
            frozenset(card for n, card in cards.items() if taken >> n & 1): (then, draws)
            for taken, then, draws in found[:size].tolist()
        }
        expected = steps_by_the_rules(position)
        if tables.pairs and free & tables.of_rank[KING]:
            assert size == 1
            assert listed.keys() <= expected.keys()
            continue
        assert size == len(listed)
        assert listed.keys() == expected.keys()
        for taken, (then, draws) in listed.items():
            expected_draws, reached = expected[taken]
            assert draws == expected_draws
            if tables.pairs:
                turnovers = (reached.turnovers - position.turnovers) * (tables.turnovers > 0)
                assert then == turnovers * steps.PASS + encode(reached)[1].time
            else:
                assert then == draws
            compared += 1


@numba.njit
def key_of(tables, left, top, time):
    return steps.key_of(tables, left, top, time)


def times_after(tables, left, free, top, time):
    """The time after each step, by the key that the step leads to."""
    found, talon = np.empty((steps.MOST_STEPS, 3), np.int64), np.empty(52, np.int64)
    size = list_steps(tables, left, free, top, time, found, talon)
    return {
        key_of(tables, left ^ taken, tables.rank[taken.bit_length() - 1], then): then
        for taken, then, _ in found[:size].tolist()
    }


@pytest.mark.parametrize("rules_from", [next_rank_rules, pairs_rules])
def test_of_two_states_with_one_key_the_earlier_has_every_step_as_soon(rules_from):
    chance, compared = random.Random(6), 0
    while compared < 300:
        tables, (_, left, free, top, _) = encode(deal_numbered(rules_from(chance), compared + 1))
        passes = 1 + max(tables.turnovers, 0)
        times = [n * steps.PASS + k for n in range(passes) for k in range(len(tables.talon) + 1)]
        early, late = sorted(chance.choices(times, k=2))
        if key_of(tables, left, top, early) == key_of(tables, left, top, late):
            soonest = times_after(tables, left, free, top, early)
            for key, then in times_after(tables, left, free, top, late).items():
                assert soonest[key] <= then
                compared += 1


@pytest.mark.parametrize("number", [45, 162])
def test_a_lost_state_is_tried_again_when_it_is_reached_with_more_of_the_stock(number):
    position = deal_numbered(SUPPLIED["golf"], number)
    assert reduce(play, decided(position).moves, position).won


@supplied
def test_a_line_draws_only_where_every_play_would_lose(rules):
    passed_over = 0
    for position in endings(lambda _: rules, 4):
        for move in () if position.won else decided(position).moves:
            for other in legal_moves(position) if move == DRAW else ():
                if other != DRAW:
                    assert unpruned_verdict(after(position, other)) != "winnable"
                    passed_over += 1
            position = after(position, move)
        if passed_over >= 10:
            return
    pytest.fail("too few plays were passed over")


def test_a_line_takes_the_longest_chain():
    line = decided(arranged("golf", "4c", "7c 6c", "4d", stock="3c 5d", top="5c")).moves
    assert [str(move.card) for move in line[:3]] == ["6c", "7c", "None"]


@supplied
def test_seeds_vary_the_line_but_not_the_verdict(rules):
    lines = Counter()
    for number in range(1, 9):
        position = deal_numbered(rules, number)
        solutions = [decided(position, seed) for seed in range(4)]
        assert solutions[3] == decided(position, 3)
        assert {reduce(play, line, position).won for _, line in solutions} == {
            solutions[0].verdict == "winnable"
        }
        lines[len(set(solutions)) > 1] += solutions[0].verdict == "winnable"
    assert lines[True] > lines[False]


def test_forgetting_states_costs_work_but_changes_no_answer(monkeypatch):
    positions = [deal_numbered(rules, n) for rules in SUPPLIED.values() for n in range(1, 9)]
    positions = [position for position in positions if solve_within(position, 30_000)[1] < 30_000]
    usual = [solve_within(position, 10**9) for position in positions]
    monkeypatch.setattr(clearing, "_MOST_SLOTS", 0)
    cramped = [solve_within(position, 10**9) for position in positions]
    assert [solution for solution, _ in cramped] == [solution for solution, _ in usual]
    assert sum(tried for _, tried in cramped) > sum(tried for _, tried in usual)


def test_the_largest_layout_is_won_and_a_larger_one_is_not_played():
    chance = random.Random(5)
    assert not plays(next_rank_rules(chance, [1] * (MOST_CARDS + 1), packs=2))
    rules = next_rank_rules(chance, [1] * MOST_CARDS, packs=2)
    assert plays(rules)
    for number in range(1, 4):
        position = deal_numbered(rules, number)
        assert reduce(play, decided(position).moves, position).won
