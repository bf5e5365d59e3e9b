"""A whole game of draw poker: hand after hand, until only one player is left seated."""

from collections import deque
from collections.abc import Mapping
from hashlib import sha256
from random import Random
from typing import NamedTuple

from cardsuite.core.deals import LAST_DEAL, numbered_deal
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.players import HUMAN, SEATS, Player
from cardsuite.poker.rules.actions import Action, IllegalActionError
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.events import Event
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.tally import Tally, count_hand

GRAPHED_HANDS = 100


class Left(NamedTuple):
    """A player cannot pay the next ante."""

    seat: int


Happening = Event | Left


class Evening:
    """All luck follows from `seed`, so a game that is resumed goes on as it would have.

    `cash`, `carried` and the statistics change only when a hand ends.
    """

    def __init__(self, rules: DrawRules, opponents: Mapping[int, Player], seed: int) -> None:
        self.rules = rules
        self.opponents = dict(opponents)
        self.seed = seed
        self.cash = dict.fromkeys(sorted([HUMAN, *opponents]), rules.cash)
        self.carried = 0
        self.hands = 0
        """How many have been dealt."""
        self.hand: Hand | None = None
        self.tallies = dict.fromkeys(self.cash, Tally())
        self.graph = deque([tuple(self.cash.values())], maxlen=GRAPHED_HANDS + 1)
        """Everyone's cash, by seat, before the latest hands and after each of them."""

    @property
    def seated(self) -> list[int]:
        return [seat for seat, cash in self.cash.items() if cash >= self.rules.ante]

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and not self.hand.over

    @property
    def can_deal(self) -> bool:
        return not self.in_hand and not self.finished

    @property
    def can_watch(self) -> bool:
        return sum(seat != HUMAN for seat in self.seated) > 1

    @property
    def finished(self) -> bool:
        """Whether the player has won or is broke."""
        return HUMAN not in self.seated or len(self.seated) == 1

    @property
    def to_act(self) -> int | None:
        return self.hand.seat if self.hand else None

    def deal(self, *, watching: bool = False) -> list[Happening]:
        """Start the next hand, without the player if they are only watching."""
        if self.in_hand or not (self.can_watch if watching else self.can_deal):
            raise IllegalActionError("no hand can be dealt now")
        playing = [seat for seat in self.seated if seat != HUMAN or not watching]
        self.hands += 1
        if self.hand:
            last = self.hand.began.dealer
            dealer = min(playing, key=lambda seat: (seat - last - 1) % SEATS)
        else:
            dealer = playing[self._luck("dealer") % len(playing)]
        stacks = [self.cash[seat] if seat in playing else None for seat in range(SEATS)]
        pack = numbered_deal(self._luck("pack") % LAST_DEAL + 1)
        self.hand = Hand(self.rules.variant(), stacks, dealer, pack, self.carried)
        return list(self.hand.events)

    def act(self, action: Action) -> list[Happening]:
        """Take the action of whoever is to act."""
        if not self.hand:
            raise IllegalActionError("no hand has been dealt")
        happenings: list[Happening] = [*self.hand.act(action)]
        return happenings + self._settle(self.hand) if self.hand.over else happenings

    def opponents_choice(self) -> Action:
        """What the opponent who is to act does. It is handed only its own seat's view."""
        assert self.hand and self.hand.seat
        player = self.opponents[self.hand.seat]
        chance = Random(self._luck(f"action {len(self.hand.actions)}"))
        return opponent(player.skill, player.style).choose(self.hand.view(), chance)

    def _luck(self, purpose: str) -> int:
        return int.from_bytes(sha256(f"{self.seed}:{self.hands}:{purpose}".encode()).digest()[:12])

    def _settle(self, hand: Hand) -> list[Happening]:
        before = self.seated
        self.cash |= {seat: stack for seat, stack in enumerate(hand.stacks) if stack is not None}
        self.carried = hand.pot
        self.graph.append(tuple(self.cash.values()))
        count_hand(self.tallies, hand.events)
        return [Left(seat) for seat in before if seat not in self.seated]
