"""Hand after hand at one table. A kind of game says what is played, and who stays."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple

from cardsuite.core.deals import LAST_DEAL, numbered_deal
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.players import HUMAN, Player
from cardsuite.poker.rules.actions import Action, IllegalActionError
from cardsuite.poker.rules.events import Event
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.seat_view import Habits, SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.tally import Tally, count_hand

GRAPHED_HANDS = 100


class Left(NamedTuple):
    """A player cannot pay for the next hand."""

    seat: int


class Joined(NamedTuple):
    """A seat that was broke has chips again."""

    seat: int
    cash: int


Happening = Event | Left | Joined


class Evening(ABC):
    """All luck follows from `seed`, so a game that is resumed goes on as it would have.

    `cash`, `carried` and the statistics change only between hands.
    """

    ring = 8
    """How many seats the table has, taken or not."""
    least = 1
    """The cash that it takes to be dealt in."""

    def __init__(
        self, variants: Sequence[str], stack: int, opponents: Mapping[int, Player], seed: int
    ) -> None:
        self.variants = variants
        """The ids of the games from which a dealer chooses; mostly one."""
        self.stack = stack
        self.opponents = dict(opponents)
        self.seed = seed
        self.record = seed
        """Names its record of hands, which two games of one seed must not share."""
        self.cash = dict.fromkeys(sorted([HUMAN, *opponents]), stack)
        self.brought = dict(self.cash)
        """All that has been bought for each seat."""
        self.carried = 0
        self.hands = 0
        """How many have been dealt."""
        self.hand: Hand | None = None
        self.tallies = dict.fromkeys(self.cash, Tally())
        self.habits: Habits = {}
        self.graph = deque([tuple(self.cash.values())], maxlen=GRAPHED_HANDS + 1)
        """Everyone's cash, by seat, before the latest hands and after each of them."""

    @abstractmethod
    def variant(self, id: str, number: int) -> Variant:
        """One of `variants`, at the stakes of the hand of that number."""

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether the game is over for the player."""

    @property
    def latest_variant(self) -> Variant:
        return self.hand.variant if self.hand else self.variant(self.variants[0], 1)

    @property
    def seated(self) -> list[int]:
        return [seat for seat, cash in self.cash.items() if cash >= self.least]

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and not self.hand.over

    @property
    def can_deal(self) -> bool:
        return not self.in_hand and not self.finished

    @property
    def can_watch(self) -> bool:
        """Whether the opponents may play on without the player."""
        return False

    @property
    def to_act(self) -> int | None:
        return self.hand.seat if self.hand else None

    @property
    def player_chooses(self) -> bool:
        """Whether the player deals next, and has a choice of games."""
        choice = len(self.variants) > 1 and not self.carried
        return choice and self._next_dealer(self.next_players()) == HUMAN

    def next_players(self) -> list[int]:
        """The seats that the next hand is dealt to."""
        return self.seated

    def deal(self, variant: str | None = None, *, watching: bool = False) -> list[Happening]:
        """Start the next hand, without the player if they are only watching.

        `variant` is the player's choice, where they have one.
        """
        if self.in_hand or not (self.can_watch if watching else self.can_deal):
            raise IllegalActionError("no hand can be dealt now")
        if variant and not (self.player_chooses and variant in self.variants):
            raise IllegalActionError(f"{variant} cannot be chosen now")
        playing = [seat for seat in self.next_players() if seat != HUMAN or not watching]
        dealer, happenings = self._next_dealer(playing), self._fill_seats()
        self.hands += 1
        if self.hand and self.carried:
            variant = self.hand.variant.id
        variant = variant or self.variants[self.luck("variant") % len(self.variants)]
        self.hand = Hand(
            self.variant(variant, self.hands),
            [self.cash[seat] if seat in playing else None for seat in range(self.ring)],
            dealer,
            numbered_deal(self.luck("pack") % LAST_DEAL + 1),
            self.carried,
            number=self.hands,
        )
        return [*happenings, *self.hand.events, *self._settle(self.hand)]

    def act(self, action: Action) -> list[Happening]:
        """Take the action of whoever is to act."""
        if not self.hand:
            raise IllegalActionError("no hand has been dealt")
        return [*self.hand.act(action), *self._settle(self.hand)]

    def view(self) -> SeatView:
        """All that whoever is to act can see, and has seen in earlier hands."""
        assert self.hand
        return self.hand.view(self.habits)

    def chance(self) -> Random:
        """The luck for the next action."""
        assert self.hand
        return Random(self.luck(f"action {len(self.hand.actions)}"))

    def opponents_choice(self) -> Action:
        """What the opponent who is to act does. It is handed only its own seat's view."""
        view = self.view()
        return self.opponents[view.seat].mind().choose(view, self.chance())

    def luck(self, purpose: str, hand: int | None = None) -> int:
        """A large number that depends only on the seed, the purpose and the hand."""
        named = f"{self.seed}:{self.hands if hand is None else hand}:{purpose}"
        return int.from_bytes(sha256(named.encode()).digest()[:12])

    def _fill_seats(self) -> list[Happening]:
        """Before a deal, give chips to those of `next_players` who have none."""
        return []

    def _next_dealer(self, playing: Sequence[int]) -> int:
        if not self.hand:
            return playing[self.luck("dealer", self.hands + 1) % len(playing)]
        last = self.hand.began.dealer
        return min(playing, key=lambda seat: (seat - last - 1) % self.ring)

    def _settle(self, hand: Hand) -> list[Happening]:
        if not hand.over:
            return []
        before = self.seated
        self.cash |= {seat: stack for seat, stack in enumerate(hand.stacks) if stack is not None}
        self.carried = hand.pot
        self.graph.append(tuple(self.cash.values()))
        count_hand(self.tallies, hand.events)
        self.habits = observe(self.habits, hand.outcome())
        return [Left(seat) for seat in before if seat not in self.seated]
