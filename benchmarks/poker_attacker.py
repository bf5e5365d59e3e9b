"""How much a response that is fitted to the live Expert wins from it, at two-player limit.

The attacker starts from the trained strategy. It logs the Expert's chances in matches against
itself, models them, and moves towards the choices that gain most against the model; then again,
with the new logs. A full best response does worse, for it is so lopsided that the Expert learns it.
The attacker reads the table's record, and has one response for when the Expert trusts that record
and one for when it does not. With `--lesson` it first plays so many hands as `caller`. With
`--control` the Expert trusts every record, which shows what the attacker can do.

The responses that did best then play fresh matches. Luck is taken out of their result: a hand
counts as what the response wins from the model on average, plus what each of the Expert's
departures from the model was worth. That is unbiased, except that the draw games' hands are valued
by their classes.
"""

import argparse
import sys
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.evaluation import values
from cardsuite.poker.equity.masks import Floats, Ints, indices, masks
from cardsuite.poker.opponents.expert import buckets, trained
from cardsuite.poker.opponents.expert.player import weigh
from cardsuite.poker.opponents.expert.player_model import PlayerModel
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.rules.actions import Action, discard
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import value
from cardsuite.poker.rules.seat_view import Habits, SeatView
from cardsuite.poker.session.match import winnings
from tools.training.deals import Deals, drawn_from
from tools.training.responses import advantages, in_both_seats, worths
from tools.training.strategies import dealt, tree_of
from tools.training.tree import DRAW, FOLDED

EXPERT, ATTACKER = 0, 1
TEACHING, DOUBTED, TRUSTED = PHASES = range(3)
MATCH, STACK, MOST_WON = 500, 1_000, 0.05
_TRUSTED_FROM = 0.25
_OLDER_LOGS = 0.6
"""What the logs of one round of fitting count for beside those of the next."""
_PRIOR_DECISIONS, _NEVER = 0.7, 0.003
_FEWEST_LOGS, _PRIOR_TRIES = 500, 25
_NEW_CHANCE, _LEAST_CHANCE = 0.01, 0.04
"""What a choice that is never taken starts from, and what it must reach."""
_SAMPLES = 8


class Decision(NamedTuple):
    """One of the Expert's, with all the cards."""

    match: int
    phase: int
    node: int
    row: int
    chances: Floats
    attacker: int
    """0 if it is on the dealer's left."""
    drew: tuple[int, int]
    deals: Ints
    """Packed, with samples of the cards to come."""


class Attacker:
    """A model of the Expert and a response to it for each phase, as (rows, choices)."""

    def __init__(self, game: str, lesson: int, seed: int) -> None:
        self.variant, self._lesson = trained.GAMES[game], lesson
        self.tree = tree_of(self.variant, trained.holdings())
        self._rng = np.random.default_rng(seed)
        deciding = np.flatnonzero(self.tree.kind < FOLDED)
        firsts, at = np.unique(self.tree.row[deciding], return_index=True)
        self._nodes = deciding[at].repeat(np.diff([*firsts, self.tree.rows]))
        legal = self.tree.child[self._nodes] >= 0
        stored, calls = trained.stored_strategy(game).chances / 100, self._calls()
        stored = np.where(stored.any(1, keepdims=True), stored, calls)
        self._trained, self._prior = _scaled(stored), _scaled((stored + _NEVER) * legal)
        teaching = np.where((self.tree.kind[self._nodes] == DRAW)[:, None], stored, calls)
        self._groups = self._grouped()
        self._logs = np.zeros((len(PHASES), *self._trained.shape))
        self.models = [self._trained] * len(PHASES)
        self.responses = [_scaled(teaching), self._trained, self._trained]

    def phase(self, number: int, habits: Habits) -> int:
        if number < self._lesson:
            return TEACHING
        trust = PlayerModel(self.variant, habits.get(ATTACKER, {})).trust
        return TRUSTED if trust > _TRUSTED_FROM else DOUBTED

    def choose(self, view: SeatView, phase: int, chance: Random) -> Action:
        actions: Sequence[Action] = view.allowed.actions()
        if view.discarding:
            actions = list(map(discard, buckets.throws(view.cards)[: view.most_discards + 1]))
        weights = self.responses[phase][self.place(view)[1], : len(actions)]
        return chance.choices(actions, weights.tolist() if weights.any() else None)[0]

    def place(self, view: SeatView) -> tuple[int, int]:
        """The node and the row."""
        place = trained.place_of(view)
        assert place
        return place.node, self.tree.row[place.node] + place.bucket

    def refit(self, decisions: Sequence[Decision], deals: int, step: float) -> None:
        """A choice's odds are multiplied by exp(`step` times its gain in big bets)."""
        self._logs *= _OLDER_LOGS
        for each in decisions:
            self._logs[each.phase, each.row] += each.chances
        for phase in PHASES:
            prior = self.models[DOUBTED] if phase == TRUSTED else self._prior
            self.models[phase] = self._fitted(self._logs[phase], prior)
        hands = dealt(self.variant, trained.holdings(), deals, self._rng)
        for phase in (DOUBTED, TRUSTED):
            if self._logs[phase].sum() > _FEWEST_LOGS:
                own = self.responses[phase]
                gains, tries = advantages(self.tree, hands, own, self.models[phase]).T
                gains = (gains / (tries + _PRIOR_TRIES) / self.variant.big_bet).T
                own = _scaled(
                    (own + _NEW_CHANCE * (tries.T > 0)) * np.exp((step * gains).clip(-9, 9))
                )
                self.responses[phase] = _scaled(own * (own > _LEAST_CHANCE))

    def usual_wins(self, deals: int, used: Floats) -> list[Floats]:
        """For each phase, what its response wins from its model in each of some batches."""
        found: list[list[float]] = [[] for _ in PHASES]
        for _ in range(20):
            hands = dealt(self.variant, trained.holdings(), deals // 20, self._rng)
            for phase in PHASES:
                found[phase].append(
                    self._worths(phase, *in_both_seats(hands)).mean() if used[phase] else 0
                )
        return list(map(np.array, found))

    def departures(self, decisions: Sequence[Decision], phase: int) -> Floats:
        """What the attacker gains by the Expert's chances being what they were, not the model's."""
        nodes, rows = np.array([(each.node, each.row) for each in decisions]).T
        shift = np.array([each.chances for each in decisions]) - self.models[phase][rows]
        hands = np.concatenate([each.deals for each in decisions])
        gains = np.zeros(len(decisions))
        for choice, children in enumerate(self.tree.child[nodes].T):
            starts = np.array([(each.attacker, 0, *each.drew) for each in decisions])
            starts[:, 1] = np.where(children < 0, nodes, children)
            drawing = np.flatnonzero(self.tree.kind[nodes] == DRAW)
            starts[drawing, 3 - starts[drawing, 0]] = choice
            worth = self._worths(phase, hands, starts.repeat(_SAMPLES, 0))
            gains += shift[:, choice] * worth.reshape(-1, _SAMPLES).mean(1)
        return gains

    def decision(self, hand: Hand, match: int, phase: int, chances: list[float]) -> Decision:
        seats, (node, row) = hand.live, self.place(hand.view())
        first, second = (hand.drew[seat] or 0 for seat in seats)
        padded = np.pad(chances, (0, self.tree.child.shape[1] - len(chances)))
        facts = seats.index(ATTACKER), (first, second), self._deals(hand)
        return Decision(match, phase, node, row, padded, *facts)

    def _deals(self, hand: Hand) -> Ints:
        size = self.variant.hand_size
        dealt_cards = [hand.pack[place : 2 * size : 2] for place in range(2)]
        if not self.variant.discards:
            own, board = np.array(list(map(indices, dealt_cards))), indices(hand.pack[4:9])
            found = np.stack([buckets.holdem_buckets(own, board[:n]) for n in (0, 3, 4, 5)], 1)
            finals, unused = values(masks(own) | masks(board))[None], np.zeros((1, 2), int)
            return Deals(found[None], finals, unused, unused).packed().repeat(_SAMPLES, 0)
        held = np.tile(list(map(trained.holding_number, dealt_cards)), (_SAMPLES, 1))
        deals = drawn_from(self.variant, trained.holdings(), held, self._rng)
        for place, seat in enumerate(hand.live):
            if hand.drew[seat] is not None:
                deals.finals[:, place] = buckets.grade(value(hand.cards[seat]))
        return deals.packed()

    def _worths(self, phase: int, hands: Ints, starts: Ints) -> Floats:
        chips = worths(self.tree, hands, starts, self.responses[phase], self.models[phase])
        return chips / self.variant.small_bet

    def _fitted(self, log: Floats, prior: Floats) -> Floats:
        """Like decisions are corrected together first, so that a few logs teach about many."""
        model, counts = prior.astype(float), log.sum(1, keepdims=True)
        seen = np.flatnonzero(counts)
        for groups in self._groups * 3:
            taken, expected = np.full((2, groups.max() + 1, log.shape[1]), _PRIOR_DECISIONS)
            np.add.at(taken, groups[seen], log[seen])
            np.add.at(expected, groups[seen], model[seen] * counts[seen])
            model *= (taken / expected)[groups]
            model /= model.sum(1, keepdims=True)
        return _scaled(log + _PRIOR_DECISIONS * model)

    def _grouped(self) -> list[Ints]:
        """Ways to number the rows so that like decisions share a number, from the broadest."""
        tree, nodes = self.tree, self._nodes
        street, bucket = tree.street[nodes], np.arange(tree.rows) - tree.row[nodes]
        drawing = tree.kind[nodes] == DRAW
        if self.variant.discards:
            band = bucket // np.where(drawing, buckets.SEEN_THROWS, np.where(street, 48, 3))
        else:
            made = buckets.HOLDEM_BUCKETS[-1]
            band = np.where(street, bucket % made // 6 * 2 + (bucket >= 2 * made), bucket)
        owes = tree.kind[tree.child[nodes, 0]] == FOLDED
        turn = ((street * 2 + drawing) * 2 + owes) * 8 + (tree.child[nodes] >= 0).sum(1)
        ways = (turn, band), (turn * 2 + tree.actor[nodes], bucket), (nodes, 0), (nodes, band)
        return [np.unique(kind * 1024 + hands, return_inverse=True)[1] for kind, hands in ways]

    def _calls(self) -> Floats:
        """The chances of one who always checks or calls."""
        tree, first = self.tree, self.tree.child[self._nodes, 0]
        owes = (tree.kind[first] == FOLDED) & (tree.stake[first] != 0)
        return np.asarray(np.eye(tree.child.shape[1])[owes.astype(int)])


def _scaled(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(1, keepdims=True), np.float32)


class Played(NamedTuple):
    """Some matches."""

    decisions: list[Decision]
    phases: Floats
    """(matches, phases): the share of the hands in each."""
    won: list[float]
    """The attacker's small bets a hand in each."""


def play(attacker: Attacker, matches: int, chance: Random) -> Played:
    """Every hand has a new pack, for duplicate deals would hide luck from the Expert's ledger."""
    played = Played([], np.zeros((matches, len(PHASES))), [0.0] * matches)
    for match in range(matches):
        habits: Habits = {}
        for number in range(MATCH):
            hand = Hand(attacker.variant, [STACK] * 2, number % 2, chance.sample(PACK, len(PACK)))
            phase = attacker.phase(number, habits)
            while not hand.over:
                if hand.seat == ATTACKER:
                    hand.act(attacker.choose(hand.view(), phase, chance))
                    continue
                choices = weigh(hand.view(habits))
                chances = [choice.chance for choice in choices]
                played.decisions.append(attacker.decision(hand, match, phase, chances))
                hand.act(chance.choices(choices, chances)[0].action)
            habits = observe(habits, hand.outcome())
            played.phases[match, phase] += 1 / MATCH
            played.won[match] += winnings(hand)[ATTACKER] / MATCH
    return played


def report(attacker: Attacker, played: Played, name: str, deals: int) -> tuple[float, float]:
    """Prints what the attacker has won, and returns it with the luck taken out, and the error."""
    usual, matches = np.array(attacker.usual_wins(deals, played.phases.sum(0))), len(played.won)
    wins = played.phases @ usual.mean(1)
    for phase in PHASES:
        if decisions := [each for each in played.decisions if each.phase == phase]:
            gains = attacker.departures(decisions, phase)
            wins += np.bincount([each.match for each in decisions], gains, matches) / MATCH
    batches = played.phases.mean(0) @ usual
    error = (wins.var(ddof=1) / matches + batches.var(ddof=1) / len(batches)) ** 0.5
    print(
        f"  {attacker.variant.id:8}{name:10}{matches * MATCH:7,} hands {wins.mean():+.3f}"
        f" +/- {error:.3f}; with luck {fmean(played.won):+.3f}"
        f" +/- {stdev(played.won) / matches**0.5:.3f};"
        f" trusted in {played.phases[:, TRUSTED].mean():.1%}",
        flush=True,
    )
    return float(wins.mean()), error


def fit(attacker: Attacker, asked: argparse.Namespace, chance: Random) -> None:
    """A step that makes things worse is taken back, and tried again at half the length."""
    most, best, step = -np.inf, attacker.responses.copy(), asked.step
    for done in range(asked.rounds + 1):
        played = play(attacker, asked.logged, chance)
        won, error = report(attacker, played, f"{done} fits", asked.deals // 6)
        if done and won > most:
            most, best = won, attacker.responses.copy()
        if won + error < most:
            attacker.responses, step = best.copy(), step / 2
            played.decisions.clear()
        if done < asked.rounds:
            attacker.refit(played.decisions, asked.deals, step)
    attacker.responses = best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=trained.GAMES, default=["holdem", "draw"])
    parser.add_argument("--lesson", type=int, default=0, help="hands of each match")
    parser.add_argument("--control", action="store_true")
    parser.add_argument("--rounds", type=int, default=6, help="of fitting")
    parser.add_argument("--step", type=float, default=4, help="how far a round moves it")
    parser.add_argument("--logged", type=int, default=5, help="matches to a round")
    parser.add_argument("--deals", type=int, default=800_000, help="to fit a response on")
    parser.add_argument("--matches", type=int, default=20, help="to measure on")
    parser.add_argument("--seed", type=int, default=1_326)
    asked, met = parser.parse_args(), []
    if asked.control:
        patch.object(PlayerModel, "trust", 1.0).start()
    for game in asked.games:
        attacker, chance = Attacker(game, asked.lesson, asked.seed), Random(asked.seed)
        fit(attacker, asked, chance)
        played = play(attacker, asked.matches, chance)
        met.append(report(attacker, played, "fresh", asked.deals)[0] < MOST_WON)
    print("Every target is met:", "yes" if all(met) else "NO")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
