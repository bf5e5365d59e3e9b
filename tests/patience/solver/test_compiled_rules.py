"""The compiled rules against those in plain Python, move by move."""

import numba
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsuite.patience.rules.moves import DRAW, after, goes_home, legal_moves
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.solver.card_bits import number_of
from cardsuite.patience.solver.klondike.compiled_rules import compile_rules
from cardsuite.patience.solver.klondike.fair_player import MOST_MOVES, move_of, rank_moves, view_of
from cardsuite.patience.solver.klondike.states import card_sets, encode, moves_for_step
from cardsuite.patience.solver.klondike.steps import MOST_STEPS, list_steps, take_step
from tests.patience.support import random_rules


@numba.njit
def single_moves(rules, view, moves):
    return rank_moves(rules, view, moves)


@numba.njit
def next_states(rules, state, room, steps, states):
    sets = card_sets(rules, state)
    count = list_steps(rules, state, sets, room, steps)
    for index in range(count):
        take_step(rules, states[index], sets, steps[index])
    return count


@st.composite
def games(draw):
    """The positions of a random game under random rules, with moves home favoured."""
    chance = draw(st.randoms(use_true_random=True))
    count = chance.randint(1, 10)
    rules = random_rules(chance, [chance.randint(0, min(48 // count, 4)) for _ in range(count)])
    positions = [deal_numbered(rules, chance.randint(1, 10**6))]
    while len(positions) < 80 and (moves := legal_moves(position := positions[-1])):
        weights = [20 if move == DRAW or goes_home(position, move) else 1 for move in moves]
        positions.append(after(position, chance.choices(moves, weights)[0]))
    return positions


def as_listed(position):
    """The legal moves, less those that `rank_moves` says it leaves out."""
    rules = position.rules
    gaps = [pile for pile in rules.columns if not position.piles[pile]]
    return sorted(
        move
        for move in legal_moves(position)
        if move.card and move.target not in gaps[:-1]
        if number_of(move.card, position.base) >= 8 or move.source not in rules.foundations
    )


@settings(max_examples=150)
@given(games())
def test_the_fair_player_sees_just_the_legal_moves(positions):
    rules, moves = compile_rules(positions[0].rules), np.zeros(MOST_MOVES, np.int64)
    for position in positions:
        count = single_moves(rules, view_of(position)[0], moves)
        listed = [move_of(position, ranked) for ranked in moves[:count].tolist()]
        assert sorted(listed) == as_listed(position)


@settings(max_examples=60)
@given(games())
def test_each_step_of_the_search_is_legal_and_puts_every_card_where_the_rules_do(positions):
    room, steps = np.zeros(64, np.uint8), np.zeros(MOST_STEPS, np.int64)
    for position in positions[::8]:
        rules, state = encode(position)
        states = np.tile(state, (MOST_STEPS, 1))
        for index in range(next_states(rules, state, room, steps, states)):
            seat, card = divmod(int(steps[index]) & 0xFFFF, 256)
            reached = position
            for move in moves_for_step(position, card, seat):
                assert move in legal_moves(reached)
                reached = after(reached, move)
            reached_rules, reached_state = encode(reached)
            # A search goes on as it began, though its cards come loose once the stock is out.
            if reached_rules.loosens == rules.loosens:
                assert reached_state[:52].tolist() == states[index, :52].tolist()
