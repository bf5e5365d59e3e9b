"""Opponents against each other, with the same cards dealt to each of them in turn."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple, Protocol, runtime_checkable

from cardsuite.core.cards import PACK
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import never_learns
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.seat_view import UNKNOWN, Outcome
from cardsuite.poker.rules.variant import Variant


@runtime_checkable
class Listener(Protocol):
    """An opponent that is told how each hand ended."""

    def hear(self, outcome: Outcome, seat: int) -> None: ...


class Result(NamedTuple):
    bets_per_hand: float
    """In small bets."""
    standard_error: float | None
    """None when a single hand was played."""


def play_hands(
    variant: Variant, stack: int, players: Sequence[Opponent], count: int, seed: int | None = None
) -> Iterator[Hand]:
    """Finished hands, in which each player keeps a seat number and starts with the same stack.

    A rotation is one pack, dealt once by each player, so everyone gets every hand and position.
    """
    shuffler, chance = (
        Random(None if seed is None else f"{use} {seed}") for use in ("pack", "act")
    )
    pack, stacks = list(PACK), [stack] * len(players)
    listeners = {seat: each for seat, each in enumerate(players) if isinstance(each, Listener)}
    # Keeping the record would take half the time of a match among those who ignore it.
    habits, watched = UNKNOWN, not all(map(never_learns, players))
    for number in range(count):
        dealer = number % len(players)
        if dealer == 0:
            shuffler.shuffle(pack)
        hand = Hand(variant, stacks, dealer, pack, number=number + 1)
        while hand.seat is not None:
            hand.act(players[hand.seat].choose(hand.view(habits), chance))
        if watched:
            habits = observe(habits, outcome := hand.outcome())
            for seat, listener in listeners.items():
                listener.hear(outcome, seat)
        yield hand


def winnings(hand: Hand) -> list[float]:
    """Each seat's gain in small bets. The antes of a hand that nobody opened are handed back."""
    back = hand.pot / len(hand.stacks)
    return [
        ((after or 0) + back - (before or 0)) / hand.variant.small_bet
        for before, after in zip(hand.began.stacks, hand.stacks, strict=True)
    ]


def results(gains: Iterable[Sequence[float]], rotation: int, count: int) -> list[Result]:
    """Each column's mean over `count` hands, one to a row.

    The hands of a rotation share their cards, so errors come from the spread between rotations.
    With too few hands for two rotations, they come from the spread between hands.
    """
    size = rotation if count >= 2 * rotation else 1
    tallies: list[_Tally] = []
    for number, row in enumerate(gains, 1):
        tallies = tallies or [_Tally() for _ in row]
        for tally, gain in zip(tallies, row, strict=True):
            tally.add(gain, ends_group=number % size == 0 or number == count)
    return [tally.result() for tally in tallies]


class _Tally:
    """Running sums for a mean and its cluster-robust error; the last group may be short."""

    def __init__(self) -> None:
        self._gain = self._total = self._gain_squares = self._products = 0.0
        self._size = self._hands = self._size_squares = self._groups = 0

    def add(self, gain: float, ends_group: bool) -> None:
        self._gain += gain
        self._size += 1
        if ends_group:
            self._groups += 1
            self._total += self._gain
            self._hands += self._size
            self._gain_squares += self._gain**2
            self._products += self._gain * self._size
            self._size_squares += self._size**2
            self._gain, self._size = 0.0, 0

    def result(self) -> Result:
        mean = self._total / self._hands
        if self._groups < 2:
            return Result(mean, None)
        spread = self._gain_squares - 2 * mean * self._products + mean**2 * self._size_squares
        return Result(mean, sqrt(max(spread, 0) * self._groups / (self._groups - 1)) / self._hands)
