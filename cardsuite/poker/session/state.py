"""The state of a game of many hands: who sits where, with what money, and the hand in play."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.core.deals import LAST_DEAL, numbered_deal
from cardsuite.core.documents import Count
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.rules.actions import IllegalActionError
from cardsuite.poker.rules.events import Shown, Won
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import seats_for
from cardsuite.poker.rules.seat_view import Habits
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.players import SOLO, Player
from cardsuite.poker.statistics.game import GameStatistics

GRAPHED_HANDS = 100


class SeatStats(NamedTuple):
    """One player's statistics in one game."""

    played: Count = 0
    won: Count = 0
    folded: Count = 0
    showdowns: Count = 0
    largest_pot: Count = 0
    best_hand: Count = 0
    """The best value shown down; 0 before the first showdown."""


class GameState(ABC):
    """All that a `Session` plays on and a save holds. A subclass is a format, such as a cash game.

    Every random choice follows from `seed`, so a game that is resumed goes on as it would have.
    `cash`, `carried` and the statistics change only between hands.
    """

    least_cash = 1
    """What it takes to be dealt in."""
    prizes: tuple[int, ...] = ()
    """A tournament's, from first place down."""

    def __init__(
        self,
        variants: Sequence[str],
        stack: int,
        opponents: Mapping[int, Player],
        seed: int,
        people: Sequence[int] = SOLO,
    ) -> None:
        self.variants = variants
        """The ids of the games from which a dealer chooses; mostly one."""
        self.stack = stack
        self.opponents = dict(opponents)
        self.people = tuple(people)
        """The seats that are not the opponents'."""
        self.seed = seed
        self.journal_id = seed
        """Names its record of hands, which two games of one seed must not share."""
        self.shuffle: Callable[[], Sequence[Card]] | None = None
        """Gives each pack, at a table where that must follow from no seed."""
        self.cash = dict.fromkeys(sorted([*people, *opponents]), stack)
        self.bought_in = dict(self.cash)
        self.carried = 0
        """What is in the pot from hands that nobody opened."""
        self.hands = 0
        """How many have been dealt."""
        self.hand: Hand | None = None
        self.stats = dict.fromkeys(self.cash, SeatStats())
        self.statistics = GameStatistics()
        self.habits: Habits = {}
        self.graph = deque([tuple(self.cash.values())], maxlen=GRAPHED_HANDS + 1)
        """Everyone's cash, by seat, before the latest hands and after each of them."""

    @abstractmethod
    def variant(self, id: str, number: int) -> Variant:
        """One of `variants`, at the stakes of the hand of that number."""

    @cached_property
    def seat_count(self) -> int:
        """How many seats the table has, taken or not."""
        return min(seats_for(self.variant(id, 1))[-1] for id in self.variants)

    @property
    def finished(self) -> bool:
        """Whether the game is over for all the people in it."""
        return False

    @property
    def player_seat(self) -> int:
        """The seat of the only person, in a solo game."""
        (seat,) = self.people
        return seat

    @property
    def latest_variant(self) -> Variant:
        return self.hand.variant if self.hand else self.variant(self.variants[0], 1)

    @property
    def seated(self) -> list[int]:
        return [seat for seat, cash in self.cash.items() if cash >= self.least_cash]

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and not self.hand.over

    @property
    def to_act(self) -> int | None:
        return self.hand.seat if self.hand else None

    def next_players(self) -> list[int]:
        """The seats that the next hand is dealt to, unless they sit out."""
        return self.seated

    def dealt_in(self, sitting_out: Collection[int]) -> list[int]:
        return [seat for seat in self.next_players() if seat not in sitting_out]

    def left_of(self, seat: int, playing: Sequence[int]) -> int:
        """The first of `playing` clockwise from a seat, which need not be among them."""
        return min(playing, key=lambda other: (other - seat - 1) % self.seat_count)

    def next_dealer(self, playing: Sequence[int]) -> int:
        if not self.hand:
            return playing[self.derive_seed("dealer", self.hands + 1) % len(playing)]
        return self.left_of(self.hand.began.dealer, playing)

    def next_variant(self, id: str) -> Variant:
        """The rules of the hand that is being dealt."""
        return self.variant(id, self.hands)

    def chooser(self, sitting_out: Collection[int] = ()) -> int | None:
        """The person who deals next and has a choice of games, if there is one."""
        playing = self.dealt_in(sitting_out)
        if len(self.variants) == 1 or self.carried or not playing:
            return None
        dealer = self.next_dealer(playing)
        return dealer if dealer in self.people else None

    def start_hand(self, variant: str | None, sitting_out: Collection[int]) -> Hand:
        """Deal. `variant` is the `chooser`'s. Once the game is finished, the people only watch."""
        playing = self.dealt_in(sitting_out)
        if self.in_hand or len(playing) < 2 or (self.finished and not sitting_out):
            raise IllegalActionError("no hand can be dealt now")
        if variant and (self.chooser(sitting_out) is None or variant not in self.variants):
            raise IllegalActionError(f"{variant} cannot be chosen now")
        dealer = self.next_dealer(playing)
        for seat in playing:
            if self.cash[seat] < self.least_cash:
                self.buy_in(seat)
        self.hands += 1
        if self.hand and self.carried:
            variant = self.hand.variant.id
        variant = variant or self.variants[self.derive_seed("variant") % len(self.variants)]
        self.hand = Hand(
            self.next_variant(variant),
            stacks=[self.cash[s] if s in playing else None for s in range(self.seat_count)],
            dealer=dealer,
            pack=self.shuffle() if self.shuffle else self._seeded_pack(),
            carried=self.carried,
            number=self.hands,
        )
        return self.hand

    def buy_in(self, seat: int) -> None:
        """Give a stack to one of `next_players` who cannot pay to be dealt in."""
        self.cash[seat] += self.stack
        self.bought_in[seat] += self.stack

    def clear_seat(self, seat: int) -> None:
        """For a newcomer, who gets a whole stack. What the last player took away is not brought."""
        self.bought_in[seat] += self.stack - self.cash[seat]
        self.cash[seat], self.stats[seat] = self.stack, SeatStats()
        self.habits = {other: each for other, each in self.habits.items() if other != seat}

    def finish_hand(self, hand: Hand) -> None:
        """Take the money and the statistics from a hand that has just ended."""
        self.cash |= {seat: stack for seat, stack in enumerate(hand.stacks) if stack is not None}
        self.carried = hand.pot
        self.graph.append(tuple(self.cash.values()))
        self._count_stats(hand)
        self.habits = observe(self.habits, hand.outcome())

    def action_rng(self, hand: Hand) -> Random:
        """The random numbers for whoever is to act."""
        return Random(self.derive_seed(f"action {len(hand.actions)}"))

    def derive_seed(self, purpose: str, hand: int | None = None) -> int:
        """A large number that depends only on the seed, the purpose and the hand's number."""
        named = f"{self.seed}:{self.hands if hand is None else hand}:{purpose}"
        return int.from_bytes(sha256(named.encode()).digest()[:12])

    def _seeded_pack(self) -> Sequence[Card]:
        return numbered_deal(self.derive_seed("pack") % LAST_DEAL + 1)

    def _count_stats(self, hand: Hand) -> None:
        shown = {each.seat: each.value for each in hand.events if isinstance(each, Shown)}
        high_hands = shown if isinstance(hand.variant.rankings[0], HighHand) else {}
        takings: Counter[int] = Counter()
        for event in hand.events:
            if isinstance(event, Won):
                takings.update(dict(event.shares))
        for seat in hand.cards:
            before = self.stats[seat]
            self.stats[seat] = SeatStats(
                played=before.played + 1,
                won=before.won + (seat in takings),
                folded=before.folded + (seat not in hand.live),
                showdowns=before.showdowns + (seat in shown),
                largest_pot=max(before.largest_pot, takings[seat]),
                best_hand=max(before.best_hand, high_hands.get(seat, 0)),
            )
