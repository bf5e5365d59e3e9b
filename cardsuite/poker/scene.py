"""What the table shows. It follows the happenings one beat at a time, behind the true game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.evening import Evening, Happening, Left
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules import events
from cardsuite.poker.rules.draws import name_before_draw
from cardsuite.poker.rules.ranking import Cards, Kind, arranged, described, kind_of, value


class Sorted(NamedTuple):
    seat: int


Beat = Happening | Sorted

_DONE = {"fold": "Folded", "check": "Checked", "call": "Called", "bet": "Bet", "raise": "Raised"}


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
    sorted: bool = False
    verb: str = ""
    says: str = ""
    """The last action, or the hand that was shown."""
    drew: int | None = None
    shown: int | None = None
    won: int | None = None

    @property
    def live(self) -> bool:
        return self.dealt_in and self.verb != "fold"

    def held(self, sort_as_dealt: bool) -> Cards:
        return arranged(self.cards) if self.sorted or sort_as_dealt else self.cards


@dataclass
class Scene:
    seats: dict[int, Seat]
    pot: int = 0
    dealer: int | None = None
    to_act: int | None = None
    muck: list[Card] = field(default_factory=list)
    over: bool = True

    @property
    def before_draw(self) -> bool:
        """Whether the player holds a whole hand and has still to draw."""
        seat = self.seats[HUMAN]
        return len(seat.cards) == 5 and seat.drew is None and not self.over

    @property
    def hand_name(self) -> str:
        """What the player holds."""
        cards = self.seats[HUMAN].cards
        if len(cards) < 5:
            return ""
        name = name_before_draw(cards) if self.before_draw else None
        return described(value(cards)) if isinstance(name, Kind | None) else name.label

    def follow(self, beat: Beat) -> None:
        match beat:
            case events.Began(dealer, stacks, carried):
                self.dealer, self.pot, self.muck, self.over = dealer, carried, [], False
                for number, seat in self.seats.items():
                    stack = stacks[number]
                    dealt_in = stack is not None
                    self.seats[number] = Seat(
                        stack or seat.cash, seat.out and not dealt_in, dealt_in
                    )
            case events.Anted(number, amount):
                self._pay(number, amount)
            case events.Dealt(number, card):
                self.seats[number].cards += (card,)
                self.seats[number].as_dealt += (card,)
                self.muck = [each for each in self.muck if each is not card]
            case events.BettingBegan():
                for seat in self.seats.values():
                    seat.sorted = True
                    seat.verb, seat.says = ("", "") if seat.live else (seat.verb, seat.says)
            case events.Acted(number, _, action, paid):
                seat = self.seats[number]
                seat.verb = action.verb
                seat.says = _DONE[action.verb] + (f" {action.amount:,}" if action.amount else "")
                self._pay(number, paid)
                self._throw(seat, seat.cards if action.verb == "fold" else ())
            case events.Drew(number, thrown):
                seat = self.seats[number]
                seat.drew, seat.verb = len(thrown), "discard"
                seat.says = f"Drew {len(thrown)}" if thrown else "Stood pat"
                self._throw(seat, thrown)
            case Sorted(number):
                self.seats[number].sorted = True
            case events.Shown(number, _, worth):
                seat = self.seats[number]
                seat.shown, seat.verb, seat.says = worth, "show", kind_of(worth).label
            case events.Won(shares):
                self.over = True
                for number, amount in shares:
                    self.seats[number].won = amount
                    self._pay(number, -amount)
            case events.Unopened():
                self.over = True
            case Left(number):
                self.seats[number].out = True

    def _pay(self, number: int, amount: int) -> None:
        self.seats[number].cash -= amount
        self.pot += amount

    def _throw(self, seat: Seat, cards: Cards) -> None:
        if cards:
            seat.cards = tuple(card for card in arranged(seat.cards) if card not in cards)
            seat.as_dealt = tuple(card for card in seat.as_dealt if card not in cards)
            seat.sorted = False
            self.muck += cards


def empty_table(evening: Evening) -> Scene:
    """Everyone in their seats, with no cards out."""
    seated = evening.seated
    seats = {seat: Seat(cash, seat not in seated) for seat, cash in evening.cash.items()}
    return Scene(seats, evening.carried)


def story_so_far(evening: Evening) -> list[Happening]:
    """All that has happened in the latest hand."""
    if not evening.hand:
        return []
    gone = [Left(seat) for seat in evening.hand.cards if seat not in evening.seated]
    return [*evening.hand.events, *gone]
