"""A hand of poker: it says who is to act, takes one action at a time, and emits events."""

from collections.abc import Generator, Sequence
from hashlib import sha256

from cardsuite.core.cards import Card, spell
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action, IllegalActionError
from cardsuite.poker.rules.betting import BettingRound
from cardsuite.poker.rules.discards import discard_fault, most_discards
from cardsuite.poker.rules.events import Acted, Event
from cardsuite.poker.rules.ranking import Cards, value
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import FirstToBet, Street, Variant

_Play = Generator[int, Action, None]
"""Yields the seat that is to act, and is sent its action."""


class Hand:
    """The same pack and actions always give the same hand, which is how one is saved.

    A seat whose stack is None is not dealt in. A stack may go into debt, so there is one pot.
    """

    def __init__(
        self,
        variant: Variant,
        stacks: Sequence[int | None],
        dealer: int,
        pack: Sequence[Card],
        carried: int = 0,
    ) -> None:
        self.variant = variant
        self.began = events.Began(dealer, tuple(stacks), carried)
        self.pack = tuple(pack)
        self.stacks = list(stacks)
        self.pot = carried
        self.street = 0
        clockwise = [*range(dealer + 1, len(stacks)), *range(dealer + 1)]
        self.live: list[int] = [seat for seat in clockwise if stacks[seat] is not None]
        """The seats that have not folded, from the dealer's left."""
        self.cards: dict[int, Cards] = dict.fromkeys(self.live, ())
        self.drew: list[int | None] = [None] * len(stacks)
        self.events: list[Event] = [self.began]
        self.actions: list[Action] = []
        self._stock = list(reversed(pack))
        self._thrown: list[Card] = []
        self._history: tuple[Acted, ...] = ()
        self._betting: BettingRound | None = None
        self._play = self._streets()
        self.seat: int | None = next(self._play)
        """Who is to act; None once the hand is over."""

    @property
    def over(self) -> bool:
        return self.seat is None

    def view(self) -> SeatView:
        """What the seat that is to act can see."""
        assert self.seat is not None
        cards, betting, variant = self.cards[self.seat], self._betting, self.variant
        limit = variant.streets[self.street].discards
        return SeatView(
            variant,
            self.seat,
            self.began.dealer,
            self.street,
            cards,
            self.pot,
            betting.to_call if betting else 0,
            tuple(self.stacks),
            tuple(self.live),
            tuple(self.drew),
            self._history,
            betting.legal() if betting else (),
            0 if betting else most_discards(cards, limit, variant.four_to_an_ace),
        )

    def act(self, action: Action) -> list[Event]:
        """Take the action of the seat that is to act, and return what follows from it."""
        if fault := self._fault(action):
            raise IllegalActionError(fault)
        self.actions.append(action)
        told = len(self.events)
        try:
            self.seat = self._play.send(action)
        except StopIteration:
            self.seat = None
        return self.events[told:]

    def _fault(self, action: Action) -> str | None:
        if self.seat is None:
            return f"the hand is over, so nobody can {action.verb}"
        if self._betting:
            legal = self._betting.legal()
            return (
                None if action in legal else f"{action} is not one of {', '.join(map(str, legal))}"
            )
        if action.verb != "discard":
            return f"it is time to discard, not to {action.verb}"
        limit, variant = self.variant.streets[self.street].discards, self.variant
        return discard_fault(self.cards[self.seat], action.cards, limit, variant.four_to_an_ace)

    def _streets(self) -> _Play:
        for seat in self.live:
            self._pay(seat, self.variant.ante)
            self.events.append(events.Anted(seat, self.variant.ante))
        first, last_round = self.live[0], None
        for number, street in enumerate(self.variant.streets):
            self.street = number
            self._deal(street.down)
            if street.discards:
                yield from self._draw()
            first = self._first_to_bet(street, last_round)
            self._betting = last_round = self._new_round(street, first)
            yield from self._bet(last_round)
            self._betting = None
            if len(self.live) == 1:
                self._award(self.live, None)
                return
            if self.street == 0 and last_round.opener is None and self._ends_unopened():
                return
        raiser = last_round.last_raiser if last_round else None
        self._show_down(first if raiser is None else raiser)

    def _deal(self, count: int) -> None:
        for _ in range(count):
            for seat in self.live:
                self.cards[seat] += (card := self._stock.pop(),)
                self.events.append(events.Dealt(seat, card))

    def _draw(self) -> _Play:
        for seat in self.live:
            thrown = (yield seat).cards
            if reshuffled := len(thrown) > len(self._stock):
                # This player's own discards are not among these yet, so none can come back.
                salt = spell(self.pack)
                self._thrown.sort(key=lambda card: sha256(f"{salt}:{card}".encode()).digest())
                self._stock, self._thrown = self._thrown + self._stock, []
            taken = tuple([self._stock.pop() for _ in thrown])
            self._thrown += thrown
            self.cards[seat] = (*[card for card in self.cards[seat] if card not in thrown], *taken)
            self.drew[seat] = len(thrown)
            self.events.append(events.Drew(seat, thrown, taken, reshuffled))

    def _first_to_bet(self, street: Street, last_round: BettingRound | None) -> int:
        if last_round is None or street.first is FirstToBet.DEALERS_LEFT:
            return self.live[0]
        named = last_round.opener if street.first is FirstToBet.OPENER else last_round.last_raiser
        return self.live[0] if named is None else named

    def _clockwise_from(self, first: int) -> list[int]:
        return sorted(self.live, key=lambda seat: (seat - first) % len(self.stacks))

    def _new_round(self, street: Street, first: int) -> BettingRound:
        order, variant = self._clockwise_from(first), self.variant
        return BettingRound(order, street.bets, variant.raises, variant.check_raise)

    def _bet(self, betting: BettingRound) -> _Play:
        self.events.append(events.BettingBegan(self.street))
        while (seat := betting.seat) is not None:
            action = yield seat
            self._pay(seat, paid := betting.act(action))
            if action.verb == "fold":
                self.live.remove(seat)
            self._history += (acted := Acted(seat, self.street, action, paid),)
            self.events.append(acted)
        self.events.append(events.BettingEnded(self.street))

    def _ends_unopened(self) -> bool:
        """If nobody at all could ante again, there can be no redeal, and the hand is played out."""
        able = [seat for seat in self.live if (self.stacks[seat] or 0) >= self.variant.ante]
        if not self.variant.redeal_unopened or not able:
            return False
        if len(able) == 1:
            self._award(able, None)
        else:
            self.events.append(events.Unopened(self.pot))
        return True

    def _show_down(self, first: int) -> None:
        values = {seat: value(self.cards[seat]) for seat in self.live}
        for seat in self._clockwise_from(first):
            self.events.append(events.Shown(seat, self.cards[seat], values[seat]))
        best = max(values.values())
        self._award([seat for seat in self.live if values[seat] == best], best)

    def _award(self, winners: Sequence[int], worth: int | None) -> None:
        share, odd = divmod(self.pot, len(winners))
        shares = tuple((seat, share + odd * (seat == winners[0])) for seat in winners)
        for seat, amount in shares:
            self._pay(seat, -amount)
        self.events.append(events.Won(shares, worth))

    def _pay(self, seat: int, amount: int) -> None:
        self.stacks[seat] = (self.stacks[seat] or 0) - amount
        self.pot += amount
