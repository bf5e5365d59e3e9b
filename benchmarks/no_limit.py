"""The Expert at two-player No-Limit Hold'em, against scripts and against a local best response.

Each match is 500 hands from a blank record, with 100 big blinds. Results are the Expert's, in
big blinds a hand.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.masks import Floats, mask_of, masks
from cardsuite.poker.equity.outs import count_outs, draws_of
from cardsuite.poker.equity.starting_hands import share_above
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.expert.big_bet.hand_classes import Runouts, all_hands
from cardsuite.poker.opponents.expert.big_bet.reading import Reading
from cardsuite.poker.opponents.expert.big_bet.weighing import options_at
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.heuristic.skills import chance_against_unknown
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action
from cardsuite.poker.rules.bet_sizes import pot_bet
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.seat_view import Habits, SeatView
from cardsuite.poker.session.match import results

GAME, STACK, MATCH = variant_of("no-limit-holdem"), 1_000, 500
EXPERT = opponent("expert")
MOST_LOST = 0.5


def bet(view: SeatView, pots: float) -> Action:
    """Or a call, where no bet is allowed."""
    if not view.allowed.raise_to:
        return view.allowed.check_or_call
    return view.allowed.bet_or_raise(pot_bet(view, Fraction(pots)))


def tight_aggressive(view: SeatView, rng: Random) -> Action:
    """It raises or folds its starts, bets good hands and draws, and calls by the pot odds."""
    allowed = view.allowed
    bets = [each for each in view.history if each.action.verb in AGGRESSIVE]
    raises = sum(each.street == view.street for each in bets)
    if not view.street:
        above, cheap = share_above(view.variant, view.cards), view.to_call < 0.25 * view.behind()
        if above < ((0.65 if view.to_call else 0.3), 0.12, 0.04, 0.025)[min(raises, 3)]:
            return bet(view, 0.75 if cheap else 100)
        calls = above < ((0, 0.55, 0.22, 0.06)[min(raises, 3)] if cheap else 0.04)
        return allowed.check_or_call if calls else allowed.check_or_fold
    against = sum(each.seat != view.seat for each in bets if each.street)
    strength = chance_against_unknown(view, rng) ** (1.2 + against * (0.5 + 2 * view.price))
    drawing = count_outs(draws_of(view.variant, view.cards, view.board)) >= 8
    if not view.to_call:
        continues = view.street == 1 and bets and bets[-1].seat == view.seat and rng.random() < 0.6
        bluffs = strength < 0.2 and rng.random() < 0.2
        return (
            bet(view, 0.66)
            if strength > 0.62 or drawing or continues or bluffs
            else allowed.check_or_call
        )
    if strength > 0.8:
        return bet(view, 0.8)
    return allowed.check_or_call if strength + 0.1 * drawing > view.price + 0.03 else FOLD


class Script(NamedTuple):
    choose: Callable[[SeatView, Random], Action]


SCRIPTS: dict[str, Opponent] = {
    "good": opponent("good"),
    "tight-aggressive": Script(tight_aggressive),
    "all-in": Script(lambda view, _: bet(view, 1_000)),
    "overbet": Script(lambda view, _: bet(view, 3)),
    "least": Script(lambda view, _: bet(view, 0)),
    "call": Script(lambda view, _: view.allowed.check_or_call),
}


class WatchedHand:
    """A hand in which seat 0 meets the Expert, whose range is followed exactly.

    That gives the luck of seat 0: how much better each card and each of the Expert's choices came
    out than was to be expected. On average it is nothing, so it can be taken out of the result.
    """

    def __init__(self, hand: Hand, habits: Habits, rng: Random) -> None:
        self._hand, self._habits, self._rng = hand, habits, rng
        self._range, self._luck = np.ones(len(all_hands(2))), 0.0
        self._see(())

    def play(self, choose: Callable[["WatchedHand", SeatView], Action]) -> float:
        """What seat 0 wins by choosing so, without its luck, in big blinds."""
        hand = self._hand
        while not hand.over:
            view = hand.view(self._habits)
            action = self._watch(view) if view.seat else choose(self, view)
            paid = action.amount + view.to_call * (action.verb == "raise")
            pot = 2 * min(view.put_in[view.seat] + paid, view.put_in[1 - view.seat])
            hand.act(action)
            if hand.board != view.board:
                before = self._share(self._range)
                self._see(hand.board)
                self._luck += pot * (self._share(self._range) - before)
        won = (hand.stacks[0] or 0) - STACK
        result = pot * (self._share(self._range) - 0.5) if len(hand.live) == 2 else won
        return (result - self._luck) / GAME.small_bet

    def _see(self, board: Cards) -> None:
        own = self._hand.cards[0]
        self._runouts = Runouts(GAME, all_hands(2), board, own)
        self._range *= masks(all_hands(2)) & mask_of(own + board) == 0
        self._range /= self._range.sum()

    def _share(self, weights: Floats) -> float:
        return float(self._runouts.own_shares([weights / max(weights.sum(), 1e-300)])[0])

    def _watch(self, view: SeatView) -> Action:
        strategy, action = _strategy(view), EXPERT.choose(view, self._rng)
        staked, worth = view.put_in[0], {}
        for each, chances in strategy.items():
            lead = 2 * self._share(self._range * chances) - 1
            raised = staked + each.amount * (each.verb in AGGRESSIVE)
            worth[each] = view.put_in[1] if each == FOLD else max(lead * raised, -staked)
        expected = sum(self._range @ strategy[each] * worth[each] for each in strategy)
        self._luck += float(worth[action] - expected)
        self._range *= strategy[action] / (self._range @ strategy[action])
        return action

    def local_best_response(self, view: SeatView, first: int) -> Action:
        """Lisy and Bowling's attack. It tries out several bets on the Expert, and takes the action
        that pays best if the hand is then checked down. Before street `first` it only checks and
        calls, which hides its cards."""
        allowed = view.allowed
        if view.street < first:
            return allowed.check_or_call

        def showdown(weights: Floats, added: int) -> float:
            paid = view.to_call + added
            return self._share(weights) * (view.pot + paid + added) - paid

        worth = {allowed.check_or_fold: 0.0, allowed.check_or_call: showdown(self._range, 0)}
        sizes = [self._rng.uniform(*each) for each in ((0.1, 0.45), (0.45, 1.3), (1.3, 4))]
        for action in dict.fromkeys(bet(view, size) for size in (*sizes, 1_000)):
            if action.verb in AGGRESSIVE:
                tried = self._hand.again()
                for each in (*self._hand.actions, action):
                    tried.act(each)
                staying = self._range * (1 - _strategy(tried.view(self._habits))[FOLD])
                stays = staying.sum()
                worth[action] = (1 - stays) * view.pot + stays * showdown(staying, action.amount)
        return max(worth, key=worth.__getitem__)


def _strategy(view: SeatView) -> dict[Action, Floats]:
    """The chance of each action for every hand. It does not depend on the cards in `view`."""
    reading = Reading(view)
    return {each.action: each.by_class[reading.classes.of_hand] for each in options_at(reading)}


def match(rival: str | int, seed: int, count: int = MATCH) -> Iterator[list[float]]:
    """The Expert's results against a script, or the attack from a street. Each pack is dealt both
    ways."""
    rng, packs, pack = Random(seed), Random(f"packs {seed}"), list(PACK)
    habits: Habits = {}

    def choose(watched: WatchedHand, view: SeatView) -> Action:
        if isinstance(rival, int):
            return watched.local_best_response(view, rival)
        return SCRIPTS[rival].choose(view, rng)

    for number in range(count):
        if not number % 2:
            packs.shuffle(pack)
        hand = Hand(GAME, [STACK] * 2, number % 2, pack)
        yield [-WatchedHand(hand, habits, rng).play(choose)]
        habits = observe(habits, hand.outcome())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("scripts", "attack"))
    parser.add_argument("--scripts", nargs="+", choices=SCRIPTS, default=list(SCRIPTS))
    parser.add_argument("--from-streets", nargs="+", type=int, default=[0, 2])
    parser.add_argument("--matches", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1_326)
    asked = parser.parse_args()
    seeds, count, met = range(asked.seed, asked.seed + asked.matches), asked.matches * MATCH, True
    for rival in asked.scripts if asked.part == "scripts" else asked.from_streets:
        gains = (gain for seed in seeds for gain in match(rival, seed))
        ((mean, error),) = results(gains, 2, count)
        assert error
        met &= mean > 3 * error if asked.part == "scripts" else mean > -MOST_LOST
        title = rival if asked.part == "scripts" else f"the attack from street {rival}"
        print(f"  {title:26}{count:7,} hands {mean:+7.3f} +/- {error:.3f}", flush=True)
    print("Every target is met:", "yes" if met else "NO")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
