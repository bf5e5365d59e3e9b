"""Ways to play a career, for the tests. None of them sets money or reputation."""

import json

from cardsuite.palace.career.career import Career
from cardsuite.palace.career.documents import career_document, parse_career
from cardsuite.palace.career.floors import FLOORS
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.session.players import Face
from tests.poker.games import (
    ME,
    advance,
)


def newcomer(seed=1):
    return Career(Face("Ada", "woman-1"), seed)


def reloaded(career):
    return parse_career(json.loads(json.dumps(career_document(career))))


def first_of(view, *verbs):
    legal = {action.verb: action for action in view.allowed.actions()}
    if view.discarding:
        return discard(())
    return next((legal[verb] for verb in verbs if verb in legal), view.allowed.check_or_fold)


def calling(table):
    return first_of(table.hand.view(), "check", "call")


def folding(table):
    return first_of(table.hand.view(), "check", "fold")


def would_win(hand):
    """Peek: play the same pack with everyone calling. In hold'em that changes no card."""
    trial = hand.again()
    while not trial.over:
        trial.act(first_of(trial.view(), "check", "call"))
    return trial.outcome().won[ME] > 0


def peeking(table):
    verbs = ("raise", "bet", "call", "check") if would_win(table.hand) else ("check", "fold")
    return first_of(table.hand.view(), *verbs)


def squandering(table):
    verbs = ("check", "fold") if would_win(table.hand) else ("raise", "bet", "call", "check")
    return first_of(table.hand.view(), *verbs)


def step(career, player=calling):
    """Deal, or take one action."""
    advance(career.table, player, career.settle)


def play_hand(career, player=calling):
    step(career, player)
    while career.table.in_hand:
        step(career, player)


def play_out(career, player):
    while not career.table.finished:
        step(career, player)
    return career.result


def tournament(career, player, game="holdem"):
    career.enter_tournament(game)
    result = play_out(career, player)
    career.leave_table()
    return result


def climb_to_the_final(career):
    while career.final_refusal():
        able = [f for f in FLOORS.values() if f <= career.highest and f.fee <= career.bankroll]
        career.ride_to(max(able))
        if career.final_refusal():
            tournament(career, peeking)


def give_up(career, game="holdem"):
    career.enter_tournament(game)
    play_hand(career, folding)
    career.leave_table()


def go_broke(career):
    while not career.broke:
        give_up(career)
