"""The rest of a hand as a game for two: the Expert is player 0, and its rivals are player 1.

This round is followed bet by bet. In each later one there is just one size of bet and one raise.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.big_bet.solver import Matchups, Round, Tree
from cardsuite.poker.opponents.expert.prizes import Worth
from cardsuite.poker.opponents.heuristic.sizing import round_amount
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action, LegalActions
from cardsuite.poker.rules.betting import BettingState
from cardsuite.poker.rules.variant import NoLimit, Variant

PUSH_OR_FOLD = 11
"""With at most so many big blinds, the first to enter a no-limit pot goes all in."""
_BETS: tuple[tuple[float, ...], ...] = ((), (0.33, 0.75), (0.5, 1.0), (0.35, 0.75, 1.5))
"""By street. Sizes are parts of the pot after the call."""
_OVER_CALLERS, _FIRST_ROUND_RAISES = 1.25, (1.3, 0.7)
_OPENING = 1.5
"""What the first raise adds, in big blinds."""
_RAISE, _MOST_RAISES = 0.8, 3
_LARGEST_ALL_IN, _LARGEST_FIRST_ROUND_ALL_IN = 2, 8
_COMMITTED = 0.55
"""A bet of more than this part of the chips that are left is made all in."""
_ALIKE = 1.45
"""A size that was really bet takes the place of those within this factor of it."""
_LATER_BETS = (0.7, 1.25)
"""For one later round, and for two that are taken as one."""

_LATER_CHILDREN = (1, 2), (3, 4), (5, 6, 7), (), (8, 9, 10), (), (), (11, 12), (), (), (13, 14)
_LATER_TREES = [
    Tree([first ^ turn for turn in (0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1)], _LATER_CHILDREN + ((),) * 4)
    for first in (0, 1)
]
"""Check or bet, and then fold, call or raise. By who is first."""
_LATER_STAKES = np.array([0, 0, 1, 0, 1, 1, 2, 1, 2])
"""For each end, whether nothing, the bet or the raise has been matched."""
_LATER_FOLDS = np.array([0, 1, 0, -1, 0, -1, 0, 1, 0])
"""1 where the second player has folded, and -1 for the first."""


class Situation(NamedTuple):
    """The chips and the turn at which a subgame starts. Pairs are by player."""

    variant: Variant
    street: int
    waiting: tuple[int, ...]
    """Who has yet to act, in turn."""
    bets: tuple[int, int]
    """In this round."""
    earlier: tuple[int, int]
    """What each had put in before it."""
    stacks: tuple[int, int]
    dead: int
    """What others have put in."""
    raises: int
    """How many bets and raises the round has had, blinds apart."""
    first_later: int
    """Who starts the later rounds."""
    entered: bool = False
    """Whether anyone has put in chips by choice."""
    worths: tuple[Worth, Worth] = np.asarray, np.asarray
    kept: float = 0
    """The part of `dead` that other players, who stay in, would win back at a showdown."""
    overcallers: float = 0
    """How many more rivals pay a bet that one of them pays."""
    main_pot: int = 0
    """What a rival who is all in contests, even if all others fold."""
    may_raise: bool = True
    """Whether the first to act may."""

    @property
    def pot(self) -> int:
        return sum(self.bets) + sum(self.earlier) + self.dead


class Subgame:
    """`taken` is what the first to act really did, or might do: it is in the tree as it is."""

    def __init__(self, situation: Situation, taken: Action | None = None) -> None:
        self.situation = each = situation
        stacks = {player: each.stacks[player] for player in (each.waiting[0], 1 - each.waiting[0])}
        root = BettingState(each.variant, each.street, stacks, dict(enumerate(each.bets)), each.pot)
        root.waiting = each.waiting
        if not each.street and all(each.stacks):
            root.level, root.bets = max(root.level, each.variant.small_bet), 1
        self.states, self.actions = [root], list[list[Action]]()
        """By node."""
        children: list[range] = []
        for betting in self.states:
            seat, first = betting.seat, len(self.states)
            actions = [] if seat is None else self._choices(betting, None if children else taken)
            for verb, amount, _ in actions:
                assert seat is not None
                self.states.append(betting.after(seat, verb, betting.cost(seat, verb, amount)))
            self.actions.append(actions)
            children.append(range(first, len(self.states)))
        self.tree = Tree([betting.seat or 0 for betting in self.states], children)

    def nearest(self, node: int, action: Action) -> int:
        """The place, among a node's actions, of the one that is most like this."""

        def distance(place: int) -> tuple[bool, bool, float]:
            other = self.actions[node][place]
            folds = (other == FOLD) != (action == FOLD)
            raises = (other.verb in AGGRESSIVE) != (action.verb in AGGRESSIVE)
            return folds, raises, _ratio(other.amount, action.amount)

        return min(range(len(self.actions[node])), key=distance)

    def rounds(self, matchups: Sequence[Matchups]) -> list[Round]:
        """For the solver: this round, and a later one for each further set of matchups."""
        each, ends = self.situation, [self.states[end] for end in self.tree.ends]
        # What both have matched in this round, and after a fold what the loser has put in.
        stakes = np.array([[min(end.put_in.values())] for end in ends], float)
        folds = np.array([(0 in end.stacks) - (1 in end.stacks) for end in ends])
        most = min(each.bets[player] + each.stacks[player] for player in (0, 1))
        goes_on = np.flatnonzero((folds == 0) & (stakes[:, 0] < most) & (len(matchups) > 1))
        rounds = [Round(self.tree, matchups[0], *self._pays(stakes, folds), goes_on)]
        streets = len(each.variant.streets) - each.street
        for number, later in enumerate(matchups[1:] if len(goes_on) else (), 2):
            staked = stakes[goes_on].ravel()
            pot = each.dead + sum(each.earlier) + 2 * staked
            bet = pot * _LATER_BETS[number == len(matchups) < streets]
            amounts = staked + np.array([0 * bet, bet, bet + _RAISE * (pot + 2 * bet)])
            stakes = np.minimum(amounts, most)[_LATER_STAKES]
            goes_on = np.flatnonzero((_LATER_FOLDS == 0) & (number < len(matchups)))
            pays = self._pays(stakes, _LATER_FOLDS * (1 - 2 * each.first_later))
            rounds.append(Round(_LATER_TREES[each.first_later], later, *pays, goes_on))
        return rounds

    def _pays(self, stakes: Floats, folds: Floats) -> tuple[Floats, Floats]:
        """Each player's result of the whole hand with the better cards, and with the worse.

        `folds` is 1 at an end where player 1 has folded, and -1 for player 0.
        """
        each, winning, losing = self.situation, [], []
        for player, worth in enumerate(each.worths):
            alone = (folds * (1 - 2 * player))[:, None]
            lost, won = (
                -stakes - each.earlier[player],
                stakes + each.earlier[1 - player] + each.dead,
            )
            unopposed = won if player else np.maximum(won - each.main_pot, lost)
            overcalls = each.overcallers * (stakes - each.bets[1]).clip(0, each.pot) * (1 - player)
            shown = won - each.kept + overcalls
            winning.append(worth(np.select([alone > 0, alone < 0], [won, lost], shown)))
            losing.append(worth(np.where(alone > 0, unopposed, lost)))
        return np.array(winning), np.array(losing)

    def _choices(self, betting: BettingState, taken: Action | None) -> list[Action]:
        allowed, is_root = betting.legal_actions(), not self.actions
        may_raise = allowed.raise_to and (self.situation.may_raise or not is_root)
        totals = self._totals(betting, allowed) if may_raise else []
        if may_raise and taken and taken.verb in AGGRESSIVE:
            total, level = allowed.nearest(allowed.current_bet + taken.amount), allowed.current_bet
            far = [each for each in totals if _ratio(each - level, total - level) > _ALIKE]
            totals = sorted([*far, total])
        passive = [FOLD] * allowed.can_fold + [allowed.check_or_call]
        opens = is_root and not (betting.street or self.situation.entered)
        is_blind = betting.put_in[betting.waiting[0]] > 0
        limps = (is_blind and not self._pushes(betting)) or (taken and taken.verb == "call")
        if opens and totals and allowed.can_fold and not limps:
            passive.pop()
        return passive + [allowed.bet_or_raise(total) for total in totals]

    def _pushes(self, betting: BettingState) -> bool:
        variant = betting.variant
        unopened = not (betting.street or self.situation.raises or betting.raisers)
        is_short = _most(betting) <= PUSH_OR_FOLD * variant.small_bet
        return unopened and is_short and isinstance(variant.structure, NoLimit)

    def _totals(self, betting: BettingState, allowed: LegalActions) -> list[int]:
        """The sizes that are weighed, as totals for the round."""
        level, pot = allowed.current_bet, betting.pot + allowed.call
        all_in, raises = (
            allowed.nearest(_most(betting)),
            self.situation.raises + len(betting.raisers),
        )
        if self._pushes(betting) or raises > _MOST_RAISES:
            return [all_in] if len(betting.raisers) <= _MOST_RAISES else []
        if betting.street:
            sizes = (_RAISE,) if raises else _BETS[betting.street]
        elif raises:
            sizes = _FIRST_ROUND_RAISES[raises - 1 : raises]
        else:
            is_first = not (self.situation.entered or betting.entered)
            sizes = (_OPENING * level / pot if is_first else _OVER_CALLERS,)
        totals = set()
        for size in sizes:
            total = allowed.nearest(round_amount(level + size * pot, betting.variant.small_bet))
            totals.add(all_in if total - level > _COMMITTED * (_most(betting) - level) else total)
        largest = _LARGEST_ALL_IN if betting.street else _LARGEST_FIRST_ROUND_ALL_IN
        if not totals or (all_in - level <= largest * pot and all_in >= _most(betting)):
            totals.add(all_in)
        return sorted(totals)


def _most(betting: BettingState) -> int:
    """The total for the round that puts one of the two all in."""
    return min(betting.put_in[player] + stack for player, stack in betting.stacks.items())


def _ratio(one: int, other: int) -> float:
    return max(one, other, 1) / max(min(one, other), 1)
