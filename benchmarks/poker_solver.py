"""How near the no-limit solver comes to exact answers: in two small games whose values are known,
on rivers from real play, and at push or fold."""

import argparse
import sys
from collections.abc import Iterator
from itertools import islice
from statistics import fmean, stdev

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.evaluation import values
from cardsuite.poker.equity.masks import Floats, mask_of, masks
from cardsuite.poker.opponents.expert.big_bet.hand_classes import all_hands
from cardsuite.poker.opponents.expert.big_bet.reading import STEPS, Reading
from cardsuite.poker.opponents.expert.big_bet.solver import Matchups, Round, Solver, Tree
from cardsuite.poker.opponents.expert.big_bet.starts import classes_of, starts
from cardsuite.poker.opponents.expert.big_bet.subgame import Subgame
from cardsuite.poker.opponents.expert.player import weigh
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import FOLD, Action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.transcript import Transcript
from cardsuite.poker.session.match import play_hands

GAME = variant_of("no-limit-holdem")
KUHN, LEDUC = -1 / 18, -0.085606
"""What the first player wins, in antes."""


def _limit_round(matchups: Matchups, staked: Floats, bet: int, most_bets: int) -> Round:
    """`staked` is what each player has put in before it, in each case."""
    lines, children = [""], []
    for line in lines:
        facing = line.endswith("b")
        is_over = line.endswith(("f", "bc", "cc"))
        moves = "" if is_over else "f" * facing + "c" + "b" * (line.count("b") < most_bets)
        children.append(range(len(lines), len(lines) + len(moves)))
        lines += [line + move for move in moves]
    tree = Tree([len(line) % 2 for line in lines], children)
    ends = [lines[end] for end in tree.ends]
    folds = np.array([[end.endswith("f") * (1 - 2 * (len(end) % 2))] for end in ends])
    stakes = staked + bet * (np.array([[end.count("b")] for end in ends]) - np.abs(folds))
    sides = np.array([folds, -folds])
    winning, losing = (np.where(sides, sides, sign) * stakes for sign in (1, -1))
    goes_on = np.flatnonzero((folds == 0) & (matchups.becomes is not None))
    return Round(tree, matchups, winning, losing, goes_on)


def _value(rounds: list[Round], steps: int) -> float:
    cards = len(rounds[0].matchups.possible)
    solver = Solver(rounds, [np.full(cards, 1 / cards)] * 2)
    solver.improve(steps)
    solver.settle()
    return float((solver.strategy(0) * solver.values(0)).sum() / (cards - 1))


def kuhn_value(steps: int) -> float:
    """Three cards, and one bet."""
    margin = np.sign(np.subtract.outer(np.arange(3.0), np.arange(3.0)))
    return _value([_limit_round(Matchups(1 - np.eye(3), margin), np.ones(1), 1, 1)], steps)


def leduc_value(steps: int) -> float:
    """Three ranks in two suits, one shared card, and two bets in each of two rounds."""
    own, shared = np.array([(a, b) for a in range(6) for b in range(6) if a != b]).T
    becomes = np.equal.outer(np.arange(6), own) / 5
    possible = np.equal.outer(shared, shared) * np.not_equal.outer(own, own) * 25 / 4
    strength = own // 2 + 3 * (own // 2 == shared // 2)
    margin = possible * np.sign(np.subtract.outer(strength, strength))
    early = Matchups(1 - np.eye(6), becomes @ margin @ becomes.T, (becomes, becomes))
    first = _limit_round(early, np.ones(1), 2, 2)
    staked = first.winning[0, first.goes_on].ravel()
    return _value([first, _limit_round(Matchups(possible, margin), staked, 4, 2)], steps)


def rivers(seed: int) -> Iterator[SeatView]:
    """The Expert's view where it is first to act on the river, against Good."""
    for hand in play_hands(GAME, 1_000, [opponent("expert"), opponent("good")], 10**6, seed):
        replayed = hand.again()
        for action in hand.actions:
            if replayed.street == 3:
                yield from [] if replayed.seat else [replayed.view()]
                break
            replayed.act(action)


def river_exploitability(view: SeatView, steps: int = STEPS[-1]) -> float:
    """What a best response gains, on average over the two seats, as a part of the pot. It tells
    all 1,081 hands apart, with the cards that they block."""
    reading, (rival,) = Reading(view), view.rivals
    game, classes = Subgame(reading.ledger.situation(view.seat)), reading.classes
    shares = np.append(reading.shares(view.seat), 0), reading.shares(rival)
    solver = Solver(game.rounds(classes.matchups), shares)
    solver.improve(steps)
    solver.settle()
    held = masks(all_hands(2))
    apart = (held & held[:, None] == 0).astype(float)
    finals = values(held | mask_of(view.board))
    beats = apart * np.sign(finals[:, None] - finals)
    ranges = reading.range_of(view.seat), reading.range_of(rival)

    def best(player: int, node: int, reach: Floats) -> Floats:
        state, children = game.states[node], game.tree.children[node]
        if not children:
            stake = view.pot / 2 + min(state.put_in.values())
            won = (player in state.stacks) - (1 - player in state.stacks)
            return np.asarray(stake * (won * (apart @ reach) if won else beats @ reach))
        if game.tree.actors[node] == player:
            return np.asarray(np.max([best(player, child, reach) for child in children], 0))
        chances = solver.strategy(node)[:, classes.of_hand]
        branches = zip(children, chances, strict=True)
        return np.asarray(sum(best(player, child, reach * each) for child, each in branches))

    gains = [ranges[player] @ best(player, 0, ranges[1 - player]) for player in (0, 1)]
    return float(np.mean(gains) / (ranges[0] @ apart @ ranges[1]) / view.pot)


def exact_push_or_fold(depth: int, steps: int = 20_000) -> tuple[Floats, Floats]:
    """For each start, how often the dealer goes all in and is called. It is found by fictitious
    play, from the starts' results over every board."""
    table = starts(2)
    shares = np.bincount(classes_of(GAME, all_hands(2))) / len(all_hands(2))
    pushing, calling = np.ones((2, len(shares)))
    for step in range(1, steps + 1):
        unopposed = table.possible @ (shares * (1.5 - calling))
        pushing += ((unopposed + depth * table.margin @ (shares * calling) > 0) - pushing) / step
        gain = (depth * table.margin + table.possible) @ (shares * pushing)
        calling += ((gain > 0) - calling) / step
    return pushing, calling


def experts_push_or_fold(depth: int) -> tuple[Floats, Floats]:
    """The same, by asking the Expert at a table with each start."""
    hands, stack = all_hands(2), depth * GAME.small_bet
    examples = hands[np.unique(classes_of(GAME, hands), return_index=True)[1]]
    all_in, found = Action("raise", stack - GAME.small_bet), np.zeros((2, len(examples)))
    for number, example in enumerate(examples.tolist()):
        cards = tuple(PACK[index] for index in example)
        for seat in (0, 1):
            pack = [card for card in PACK if card not in cards]
            hand = Hand(GAME, [stack] * 2, 0, pack, transcript=Transcript({seat: cards}))
            if seat:
                hand.act(all_in)
            choices = weigh(hand.view())
            assert len(choices) == 2 and all_in in (choices[1].action, *hand.actions)
            found[seat, number] = sum(each.chance for each in choices if each.action != FOLD)
    return found[0], found[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivers", type=int, default=200)
    parser.add_argument("--seed", type=int, default=3_243)
    asked, met = parser.parse_args(), True
    for name, value, known in (
        ("Kuhn", kuhn_value(1000), KUHN),
        ("Leduc", leduc_value(1000), LEDUC),
    ):
        print(f"{name} poker is worth {value:.5f}; the known value is {known:.5f}")
        met &= abs(value - known) < 1e-4
    found = [100 * river_exploitability(each) for each in islice(rivers(asked.seed), asked.rivers)]
    error = stdev(found) / len(found) ** 0.5
    print(f"{len(found)} rivers can be exploited for, in per cent of the pot:")
    print(f"  {fmean(found):.2f} +/- {error:.2f}, and at worst {max(found):.2f}")
    met &= max(found) < 1
    classes = classes_of(GAME, all_hands(2))
    for name, own, exact in zip(
        ("pushes", "calls"), experts_push_or_fold(10), exact_push_or_fold(10), strict=True
    ):
        apart = np.abs(own - exact)[classes].mean()
        print(f"At 10 big blinds it {name} {own[classes].mean():.1%} of its hands")
        print(f"  Exact play has {exact[classes].mean():.1%}, and {apart:.1%} of hands differ")
        met &= apart < 0.02
    print("Every target is met:", "yes" if met else "NO")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
