"""A hand of poker: it says who is to act, takes one action at a time, and emits events."""

from collections.abc import Collection, Generator, Mapping, Sequence

from cardsuite.core.cards import Card
from cardsuite.core.language import tr
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import CHECK, FOLD, Action, IllegalActionError
from cardsuite.poker.rules.betting import BOTTOMLESS, BettingRound, by_position, unmatched
from cardsuite.poker.rules.discards import discard_fault, most_discards
from cardsuite.poker.rules.events import Acted, Event
from cardsuite.poker.rules.ranking import Cards, power, showing_value, value
from cardsuite.poker.rules.seat_view import UNKNOWN, Habits, Outcome, SeatView
from cardsuite.poker.rules.showdown import claim, payouts, split
from cardsuite.poker.rules.stock import Stacked, Stock
from cardsuite.poker.rules.variant import FirstToBet, Street, Variant

_Play = Generator[int, Action, None]
"""Yields the seat that is to act, and is sent its action."""


class Hand:
    """The same pack and actions always give the same hand, which is how one is saved.

    A seat whose stack is None is not dealt in. The arguments after `number` come from a history:
    `mucks` are the seats that give up at the showdown; a `withheld` card is not shown there, and
    wins nothing; nor does an `unknown` card, which stands in for one that was not recorded; and an
    `unseen` seat, dealt such a card, is taken at its word that it may open or draw four.
    """

    def __init__(
        self,
        variant: Variant,
        stacks: Sequence[int | None],
        dealer: int,
        pack: Sequence[Card],
        carried: int = 0,
        *,
        number: int = 1,
        stacked: Stacked | None = None,
        mucks: Collection[int] = (),
        withheld: frozenset[Card] = frozenset(),
        unknown: frozenset[Card] = frozenset(),
        unseen: Collection[int] = (),
    ) -> None:
        self.variant = variant
        self.began = events.Began(dealer, tuple(stacks), carried)
        self.pack = tuple(pack)
        self.number = number
        self.stacked = stacked or {}
        self.mucks = mucks
        self.withheld = withheld
        self.unknown = unknown
        self.unseen = unseen
        self.stacks = list(stacks)
        self.put_in = [0] * len(stacks)
        self.pot = carried
        self.street = 0
        clockwise = [*range(dealer + 1, len(stacks)), *range(dealer + 1)]
        self.live: list[int] = [seat for seat in clockwise if stacks[seat] is not None]
        """The seats that have not folded, from the dealer's left."""
        self.cards: dict[int, Cards] = dict.fromkeys(self.live, ())
        self.up: list[Cards] = [()] * len(stacks)
        self.board: Cards = ()
        self.drew: list[int | None] = [None] * len(stacks)
        self.events: list[Event] = [self.began]
        self.actions: list[Action] = []
        self._stock = Stock(self.pack, self.stacked)
        self._thrown: dict[int, Cards] = {}
        self._dead = [0] * len(stacks)
        self._history: tuple[Acted, ...] = ()
        self._betting: BettingRound | None = None
        self._legal: tuple[Action, ...] = ()
        self._play = self._streets()
        self.seat: int | None = next(self._play, None)
        """Who is to act; None once the hand is over, which with short stacks may be at once."""

    @property
    def over(self) -> bool:
        return self.seat is None

    def wagered(self, seat: int) -> int:
        """What a seat has put in during the present round of betting."""
        return self._betting.put_in.get(seat, 0) if self._betting else 0

    def again(
        self, *, mucks: Collection[int] | None = None, withheld: frozenset[Card] | None = None
    ) -> "Hand":
        """The same hand, before its first action; with another showdown, if that is given."""
        dealer, stacks, carried = self.began
        return Hand(
            *(self.variant, stacks, dealer, self.pack, carried),
            number=self.number,
            stacked=self.stacked,
            mucks=self.mucks if mucks is None else mucks,
            withheld=self.withheld if withheld is None else withheld,
            unknown=self.unknown,
            unseen=self.unseen,
        )

    def view(self, habits: Habits = UNKNOWN) -> SeatView:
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
            self._legal if betting else (),
            0 if betting else most_discards(cards, limit, variant.four_to_an_ace),
            self.board,
            tuple(self.up),
            tuple(self.put_in),
            self._thrown.get(self.seat, ()),
            self.number,
            habits,
        )

    def outcome(self) -> Outcome:
        """What everyone has seen, once the hand is over."""
        shown = {each.seat: each.cards for each in self.events if isinstance(each, events.Shown)}
        before, seats = self.began.stacks, range(len(self.stacks))
        return Outcome(
            *(self.variant, self.number, self.began.dealer, before, self._history),
            *(self.board, tuple(self.up), tuple(self.drew)),
            shown=tuple(map(shown.get, seats)),
            won=tuple((self.stacks[seat] or 0) - (before[seat] or 0) for seat in seats),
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
            return tr("the hand is over, so nobody can {verb}", verb=action.verb)
        legal, variant = self._legal, self.variant
        if self._betting:
            if action in legal or (action == FOLD and variant.recorded and CHECK in legal):
                return None
            return tr(
                "{action} is not one of {legal}", action=action, legal=", ".join(map(str, legal))
            )
        if action.verb != "discard":
            return tr("it is time to discard, not to {verb}", verb=action.verb)
        limit = variant.streets[self.street].discards
        if variant.four_to_an_ace and self.seat in self.unseen:
            limit = max(limit, 4)
        return discard_fault(self.cards[self.seat], action.cards, limit, variant.four_to_an_ace)

    def _streets(self) -> _Play:
        posted = self._post_blinds(self._ante())
        first, last_round, tabled = self.live[0], None, False
        for number, street in enumerate(self.variant.streets):
            self.street = number
            self._deal(street)
            if street.discards:
                yield from self._draw()
            starts = self._first_to_bet(street, last_round, posted)
            stacks = {seat: self._behind(seat) for seat in self._clockwise_from(starts)}
            last_round, posted = BettingRound(self.variant, self.street, stacks, posted), {}
            if last_round.seat is not None:
                yield from self._bet(last_round)
                first = starts if last_round.last_raiser is None else last_round.last_raiser
            else:
                self._return_unmatched(last_round.put_in)
            if len(self.live) == 1:
                self._award([events.Won(split(self.pot, self.live), None)])
                return
            if self.street == 0 and last_round.opener is None and self._ends_unopened():
                return
            tabled = tabled or self._table_hands(first)
        self._show_down(first)

    def _ante(self) -> dict[int, int]:
        """Returns what each seat has left for a blind, which a returned ante does not add to."""
        variant = self.variant
        antes = by_position(variant.antes or [variant.ante] * len(self.live), self.live)
        for seat in self.live:
            if amount := min(antes.get(seat, 0), self._behind(seat)):
                self._pay(seat, amount)
                self.events.append(events.Anted(seat, amount))
        left = {seat: self._behind(seat) for seat in self.live}
        if variant.dead_antes:
            self._dead = list(self.put_in)
        else:
            self._return_unmatched({seat: self.put_in[seat] for seat in self.live})
        return left

    def _post_blinds(self, left: Mapping[int, int]) -> dict[int, int]:
        posted = {}
        for place, (seat, blind) in enumerate(by_position(self.variant.blinds, self.live).items()):
            if amount := min(abs(blind), left[seat]):
                self._pay(seat, amount)
                self.events.append(events.Posted(seat, amount, small=not place))
                posted[seat] = amount
        return posted

    def _deal(self, street: Street) -> None:
        faces, shared = [False] * street.down + [True] * street.up, street.shared
        if len(faces) * len(self.live) > len(self._stock):
            faces, shared = [], len(faces)
        for up in faces:
            for seat in self.live:
                self.cards[seat] += (card := self._stock.take(seat),)
                self.up[seat] += (card,) * up
                self.events.append(events.Dealt(seat, card, up))
        if shared:
            self.board += (cards := tuple([self._stock.take(None) for _ in range(shared)]))
            self.events.append(events.Shared(cards))

    def _draw(self) -> _Play:
        for seat in self.live:
            self._thrown[seat] = thrown = (yield seat).cards
            taken, reshuffled = self._stock.replace(seat, thrown)
            self.cards[seat] = (*[card for card in self.cards[seat] if card not in thrown], *taken)
            self.drew[seat] = len(thrown)
            self.events.append(events.Drew(seat, thrown, taken, reshuffled))

    def _first_to_bet(
        self, street: Street, last_round: BettingRound | None, posted: Mapping[int, int]
    ) -> int:
        live, up, named = self.live, self.up, None
        match street.first:
            case FirstToBet.AFTER_THE_BLINDS:
                blinds = by_position(self.variant.blinds, live)
                in_turn = {seat: paid for seat, paid in posted.items() if blinds[seat] > 0}
                largest = max(reversed(live), key=lambda seat: in_turn.get(seat, 0))
                named = live[(live.index(largest) + 1) % len(live)]
            case FirstToBet.LOWEST_SHOWING:
                named = min(live, key=lambda seat: (power(up[seat][0]), up[seat][0].suit))
            case FirstToBet.BEST_SHOWING:
                named = max(live, key=lambda seat: showing_value(up[seat]))
            case FirstToBet.OPENER if last_round:
                named = last_round.opener
            case FirstToBet.LAST_RAISER if last_round:
                named = last_round.last_raiser
        return live[0] if named is None else named

    def _clockwise_from(self, first: int) -> list[int]:
        return sorted(self.live, key=lambda seat: (seat - first) % len(self.stacks))

    def _bet(self, betting: BettingRound) -> _Play:
        self._betting, openers = betting, self.variant.openers
        self.events.append(events.BettingBegan(self.street))
        while (seat := betting.seat) is not None:
            self._legal = betting.legal()
            opening = openers and not self.street and betting.opener is None
            if opening and value(self.cards[seat]) < openers and seat not in self.unseen:
                self._legal = (CHECK,)
            action = yield seat
            self._pay(seat, paid := betting.act(action))
            if action.verb == "fold":
                self.live.remove(seat)
            self._history += (acted := Acted(seat, self.street, action, paid),)
            self.events.append(acted)
        self._return_unmatched(betting.put_in)
        self.events.append(events.BettingEnded(self.street))
        self._betting = None

    def _return_unmatched(self, put_in: Mapping[int, int]) -> None:
        seat, amount = unmatched(put_in)
        if amount and self.variant.table_stakes:
            self._pay(seat, -amount)
            self.events.append(events.Returned(seat, amount))

    def _ends_unopened(self) -> bool:
        """A hand is played out if nobody could ante again, or if a player is all in."""
        variant = self.variant
        least = 1 if variant.table_stakes else variant.ante
        able = [seat for seat in self.live if (self.stacks[seat] or 0) >= least]
        if not (variant.redeal_unopened and able) or (variant.table_stakes and able != self.live):
            return False
        if len(able) == 1:
            self._award([events.Won(split(self.pot, able), None)])
        else:
            self.events.append(events.Unopened(self.pot))
        return True

    def _table_hands(self, first: int) -> bool:
        """Turn the hands up if cards are to come, but neither a bet nor a draw."""
        to_come = self.variant.streets[self.street + 1 :]
        if sum(self._behind(seat) > 0 for seat in self.live) > 1:
            return False
        if not to_come or any(street.discards for street in to_come):
            return False
        for seat in self._clockwise_from(first):
            if seat not in self.mucks and self._open(self.cards[seat]) == self.cards[seat]:
                self.events.append(events.Tabled(seat, self.cards[seat]))
        return True

    def _open(self, cards: Cards) -> Cards:
        """Those that count at the showdown."""
        return tuple([c for c in cards if c not in self.unknown and c not in self.withheld])

    def _show_down(self, first: int) -> None:
        claims, board = {}, self._open(self.board)
        for seat in [seat for seat in self.live if seat not in self.mucks] or self.live[-1:]:
            claims[seat] = claim(self.variant, self._open(self.cards[seat]), self.up[seat], board)
        for seat in self._clockwise_from(first):
            if seat not in claims:
                self.events.append(events.Mucked(seat))
            elif (worth := claims[seat].best.value) and self._open(self.cards[seat]):
                self.events.append(events.Shown(seat, self.cards[seat], worth))
            else:
                self.events.append(events.NotShown(seat))
        staked = [paid - dead for paid, dead in zip(self.put_in, self._dead, strict=True)]
        self._award(payouts(claims, staked, self.pot - sum(staked)))

    def _award(self, paid: Sequence[events.Won]) -> None:
        for won in paid:
            for seat, amount in won.shares:
                self.stacks[seat] = (self.stacks[seat] or 0) + amount
                self.pot -= amount
            self.events.append(won)

    def _behind(self, seat: int) -> int:
        return (self.stacks[seat] or 0) if self.variant.table_stakes else BOTTOMLESS

    def _pay(self, seat: int, amount: int) -> None:
        self.stacks[seat] = (self.stacks[seat] or 0) - amount
        self.put_in[seat] += amount
        self.pot += amount
