"""Opponents against each other, with the same cards dealt to each of them in turn."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from math import sqrt
from random import Random
from secrets import randbits
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import never_learns
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.players import Player
from cardsuite.poker.session.session import Listener, Session
from cardsuite.poker.session.state import GameState


class MatchResult(NamedTuple):
    """What one player won in a match."""

    bets_per_hand: float
    """In small bets, which in no-limit and pot-limit are big blinds."""
    standard_error: float | None
    """None when a single hand was played."""


class _MatchGame(GameState):
    """Fresh stacks for every hand, dealt as `deals` says. It keeps no money and no statistics."""

    def __init__(
        self, variant: Variant, stack: int, players: Sequence[Opponent], seed: int
    ) -> None:
        seats = dict.fromkeys(range(len(players)), Player())
        super().__init__((variant.id,), stack, seats, seed, people=())
        self.deals: Iterator[tuple[int, list[Card]]] = iter(())
        self._variant = variant
        self._stacks = [stack] * len(players)
        self._rng = Random(f"act {seed}")
        # Keeping the habits would take half the time of a match among those who ignore them.
        self._keeps_habits = not (variant.is_limit and all(map(never_learns, players)))

    def variant(self, id: str, number: int) -> Variant:
        return self._variant

    def start_hand(self, variant: str | None, sitting_out: Collection[int]) -> Hand:
        self.hands += 1
        dealer, pack = next(self.deals)
        self.hand = Hand(self._variant, self._stacks, dealer, pack, number=self.hands)
        return self.hand

    def finish_hand(self, hand: Hand) -> None:
        if self._keeps_habits:
            self.habits = observe(self.habits, hand.outcome())

    def action_rng(self, hand: Hand) -> Random:
        return self._rng


def play_hands(
    variant: Variant, stack: int, players: Sequence[Opponent], count: int, seed: int | None = None
) -> Iterator[Hand]:
    """Finished hands, in which each player keeps a seat number and starts with the same stack.

    A rotation is one pack, dealt once by each player, so everyone gets every hand and position.
    Its hands follow each other, unless a listener plays. Then the match has a leg for each seat:
    a leg deals every pack once, and the listeners forget it before the next.
    """
    seed = randbits(128) if seed is None else seed
    state = _MatchGame(variant, stack, players, seed)
    session = Session(state, dict(enumerate(players)))
    for leg in _legs(players, count):
        for player in players:
            if leg.start and isinstance(player, Listener):
                player.forget()
        state.deals = _deals(leg, len(players), seed)
        for _ in leg:
            yield session.deal()


def _legs(players: Sequence[Opponent], count: int) -> list[range]:
    """The places that each leg's hands would have if one rotation followed another."""
    legs = len(players) if any(isinstance(each, Listener) for each in players) else 1
    return [range(first, count, legs) for first in range(min(legs, count))]


def _deals(leg: range, seats: int, seed: int) -> Iterator[tuple[int, list[Card]]]:
    """Each hand's dealer and pack. The deal passes to the left after every hand."""
    shuffler, pack = Random(f"pack {seed}"), list(PACK)
    for dealer, place in enumerate(leg, leg.start):
        if place % seats == leg.start:
            shuffler.shuffle(pack)
        yield dealer % seats, pack


def standings(played: Iterable[Hand], players: Sequence[Opponent], count: int) -> list[MatchResult]:
    """Each player's result over the `count` hands of `play_hands`."""
    gains: Iterator[Sequence[float]] = map(winnings, played)
    seats, legs = len(players), _legs(players, count)
    if len(legs) > 1:
        table = array("d", chain.from_iterable(gains))
        before = [0, *accumulate(map(len, legs))]
        rows = (before[place % seats] + place // seats for place in range(count))
        gains = (table[row * seats : (row + 1) * seats] for row in rows)
    return results(gains, seats, count)


def winnings(hand: Hand) -> list[float]:
    """Each seat's gain in small bets. The antes of a hand that nobody opened are handed back."""
    back = hand.pot / len(hand.stacks)
    return [
        ((after or 0) + back - (before or 0)) / hand.variant.small_bet
        for before, after in zip(hand.began.stacks, hand.stacks, strict=True)
    ]


def results(gains: Iterable[Sequence[float]], rotation: int, count: int) -> list[MatchResult]:
    """Each column's mean over `count` hands, one to a row.

    The hands of a rotation share their cards, so errors come from the spread between rotations.
    With too few hands for two rotations, they come from the spread between hands.
    """
    size = rotation if count >= 2 * rotation else 1
    means: defaultdict[int, _RunningMean] = defaultdict(_RunningMean)
    rows = iter(gains)
    while group := list(islice(rows, size)):
        for place, column in enumerate(zip(*group, strict=True)):
            means[place].add(sum(column), len(column))
    return [mean.result() for mean in means.values()]


class _RunningMean:
    """Running sums for a mean and its cluster-robust error; the last group may be short."""

    def __init__(self) -> None:
        self._total = self._gain_squares = self._products = 0.0
        self._hands = self._size_squares = self._groups = 0

    def add(self, gain: float, size: int) -> None:
        self._groups += 1
        self._total += gain
        self._hands += size
        self._gain_squares += gain**2
        self._products += gain * size
        self._size_squares += size**2

    def result(self) -> MatchResult:
        mean = self._total / self._hands
        if self._groups < 2:
            return MatchResult(mean, None)
        spread = self._gain_squares - 2 * mean * self._products + mean**2 * self._size_squares
        variance = max(spread, 0) * self._groups / (self._groups - 1)
        return MatchResult(mean, sqrt(variance) / self._hands)
