"""What the table shows. It follows the happenings one beat at a time, behind the true game."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.evening import Evening, Happening, Joined, Left
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules import events
from cardsuite.poker.rules.ranking import Cards, arranged
from cardsuite.poker.rules.showdown import pots
from cardsuite.poker.rules.variant import Variant


class Sorted(NamedTuple):
    seat: int


Beat = Happening | Sorted


def beats(happenings: Iterable[Happening]) -> Iterator[Beat]:
    """A draw is shown as its parts: the discards, each new card, and sorting them in."""
    for happening in happenings:
        yield happening
        if isinstance(happening, events.Drew) and happening.taken:
            yield from (events.Dealt(happening.seat, card) for card in happening.taken)
            yield Sorted(happening.seat)


@dataclass
class Seat:
    cash: int
    out: bool = False
    dealt_in: bool = False
    cards: Cards = ()
    as_dealt: Cards = ()
    """The same cards, never sorted: how they lie face down, where order would be a tell."""
    up: Cards = ()
    sorted: bool = False
    verb: str = ""
    """What it last did: an action's verb, `blind`, `discard` or `show`."""
    amount: int = 0
    """The figure that goes with the verb. At table stakes, a raise is to this amount."""
    bet: int = 0
    """What it has put in during this round."""
    put_in: int = 0
    drew: int | None = None
    tabled: bool = False
    shown: int | None = None
    won: int | None = None
    won_with: Cards = ()
    """The spade, if that was all that it won by."""
    chance: float | None = None
    """Its share of the pot, while all hands lie open and cards are to come."""

    @property
    def live(self) -> bool:
        return self.dealt_in and self.verb not in ("fold", "muck")


@dataclass
class Scene:
    seats: dict[int, Seat]
    variant: Variant
    """Whoever starts a hand of another variant sets this first."""
    player: int = HUMAN
    """The seat from which the table is seen."""
    pot: int = 0
    pots: tuple[int, ...] = ()
    """The main pot and the side pots at the end of the last round, if there are any side pots."""
    dealer: int | None = None
    to_act: int | None = None
    board: Cards = ()
    muck: list[Card] = field(default_factory=list)
    winning: set[Card] = field(default_factory=set)
    """The cards that won the pot that was paid last, which in the end is the main pot."""
    over: bool = True
    unknown_stacks: Collection[int] = ()
    """The seats whose cash a history does not give."""

    @property
    def before_draw(self) -> bool:
        """Whether the player holds a whole hand and has still to draw."""
        seat = self.seats[self.player]
        whole = len(seat.cards) == 5 and self.variant.discards > 0
        return whole and seat.drew is None and not self.over

    def held(self, number: int, sort_as_dealt: bool) -> Cards:
        """A seat's cards as its player lays them out. A stud hand stays as it was dealt."""
        seat, stud = self.seats[number], self.variant.streets[0].up
        return arranged(seat.cards) if (seat.sorted or sort_as_dealt) and not stud else seat.cards

    def all_in(self, number: int) -> bool:
        seat = self.seats[number]
        return self.variant.table_stakes and seat.live and not seat.cash and not self.over

    def follow(self, beat: Beat) -> None:
        match beat:
            case events.Began():
                self._begin(beat)
            case events.Anted(number, amount):
                self._pay(number, amount)
            case events.Posted(number, amount):
                self._say(number, "blind", amount, paid=amount)
            case events.Returned(number, amount):
                self._pay(number, -amount)
            case events.Dealt(number, card, up):
                seat = self.seats[number]
                seat.cards += (card,)
                seat.as_dealt += (card,)
                seat.up += (card,) * up
                self.muck = [each for each in self.muck if each is not card]
            case events.Shared(cards):
                self.board += cards
                self._clear_words()
            case events.BettingBegan(street):
                for seat in self.seats.values():
                    seat.sorted = True
                if street:
                    self._clear_words()
            case events.Acted(number, _, action, paid):
                to = action.verb == "raise" and self.variant.table_stakes
                amount = self.seats[number].bet + paid if to else action.amount
                self._say(number, action.verb, amount, paid=paid)
                self._throw(number, self.seats[number].cards if action.verb == "fold" else ())
            case events.BettingEnded():
                self._gather()
            case events.Drew(number, thrown):
                self.seats[number].drew = len(thrown)
                self._say(number, "discard", len(thrown))
                self._throw(number, thrown)
            case Sorted(number):
                self.seats[number].sorted = True
            case events.Tabled(number):
                self.seats[number].tabled = True
            case events.Shown(number, _, worth):
                self.seats[number].shown = worth
                for seat in self.seats.values():
                    seat.chance = None
                self._say(number, "show")
            case events.Mucked(number):
                self._say(number, "muck")
                self._throw(number, self.seats[number].cards)
            case events.Won():
                self._award(beat)
            case events.Unopened():
                self.over = True
            case Left(number):
                self.seats[number].out = True
            case Joined(number, cash):
                self._throw(number, self.seats[number].cards)
                self.seats[number] = Seat(cash)

    def _begin(self, began: events.Began) -> None:
        self.dealer, self.pot, self.over = began.dealer, began.carried, False
        self.board, self.muck, self.winning, self.pots = (), [], set(), ()
        for number, seat in self.seats.items():
            stack = began.stacks[number]
            dealt_in = stack is not None
            self.seats[number] = Seat(stack or seat.cash, seat.out and not dealt_in, dealt_in)

    def _say(self, number: int, verb: str, amount: int = 0, paid: int = 0) -> None:
        seat = self.seats[number]
        seat.verb, seat.amount = verb, amount
        seat.bet += paid
        self._pay(number, paid)

    def _clear_words(self) -> None:
        for seat in self.seats.values():
            seat.verb = "" if seat.live else seat.verb

    def _gather(self) -> None:
        put_in = [0] * (max(self.seats) + 1)
        for number, seat in self.seats.items():
            seat.bet, put_in[number] = 0, seat.put_in
        live = [number for number, seat in self.seats.items() if seat.live]
        found = pots(put_in, live, self.pot - sum(put_in))
        side = len(found) > 1 and any(map(self.all_in, live))
        self.pots = tuple(pot.amount for pot in found) if side else ()

    def _award(self, won: events.Won) -> None:
        self.pots = ()
        by_a_spade = won.value is None
        self.winning = {*won.cards, *(self.winning if by_a_spade else ())}
        for number, amount in won.shares:
            seat = self.seats[number]
            seat.won_with = won.cards * (by_a_spade and bool(seat.won_with or seat.won is None))
            seat.won = (seat.won or 0) + amount
            self._pay(number, -amount)
        self.over = not self.pot

    def _pay(self, number: int, amount: int) -> None:
        self.seats[number].cash -= amount
        self.seats[number].put_in += amount
        self.pot += amount

    def _throw(self, number: int, cards: Cards) -> None:
        if cards:
            seat = self.seats[number]
            seat.cards = tuple(card for card in self.held(number, True) if card not in cards)
            seat.as_dealt = tuple(card for card in seat.as_dealt if card not in cards)
            seat.sorted = False
            self.muck += cards


def empty_table(evening: Evening) -> Scene:
    """Everyone in their seats, with no cards out."""
    seated = evening.seated
    seats = {seat: Seat(cash, seat not in seated) for seat, cash in evening.cash.items()}
    return Scene(seats, evening.latest_variant, pot=evening.carried)


def story_so_far(evening: Evening) -> list[Happening]:
    """All that has happened in the latest hand."""
    if not evening.hand:
        return []
    gone = [Left(seat) for seat in evening.hand.cards if seat not in evening.seated]
    return [*evening.hand.events, *gone]
