"""What the table shows. It follows one viewer's events, a step at a time, behind the session."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card, HiddenCard
from cardsuite.core.language import figure
from cardsuite.poker.rules import events
from cardsuite.poker.rules.ranking import Cards, arranged
from cardsuite.poker.rules.showdown import pots
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.events import (
    CardDealt,
    CardsDrawn,
    Joined,
    Left,
    SessionEvent,
    Status,
    ToAct,
)

SceneCard = Card | HiddenCard


class Sorted(NamedTuple):
    """A seat sorts the cards that it has drawn into its hand."""

    seat: int


AnimationStep = SessionEvent | Sorted


def animation_steps(event: SessionEvent) -> Iterator[AnimationStep]:
    """A draw is shown as its parts: the discards, each new card, and sorting them in."""
    yield event
    if isinstance(event, CardsDrawn) and event.taken:
        yield from (CardDealt(event.seat, card) for card in event.taken)
        yield Sorted(event.seat)


@dataclass
class SceneSeat:
    """One seat, as far as the viewer knows it."""

    cash: int
    out: bool = False
    dealt_in: bool = False
    cards: Cards = ()
    """Those whose faces are known."""
    as_dealt: tuple[SceneCard, ...] = ()
    """All of them, never sorted: how they lie face down, where order would be a tell."""
    up: Cards = ()
    sorted: bool = False
    verb: str = ""
    """What it last did: an action's verb, `blind`, `discard`, `show` or `muck`."""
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
    """The seats, cards and chips on the table."""

    seats: dict[int, SceneSeat]
    variant: Variant
    """Whoever starts a hand of another variant sets this first."""
    player: int
    """The seat from which the table is seen."""
    pot: int = 0
    pots: tuple[int, ...] = ()
    """The main pot and the side pots at the end of the last round, if there are any side pots."""
    dealer: int | None = None
    to_act: int | None = None
    board: Cards = ()
    muck: list[SceneCard] = field(default_factory=list)
    dealt: list[SceneCard] = field(default_factory=list)
    """Every card that has left the stock, in order. A hidden card's number is its place here."""
    winning: set[Card] = field(default_factory=set)
    """The cards that won the pot that was paid last, which in the end is the main pot."""
    betting: bool = False
    """Whether a round of betting is open."""
    over: bool = True
    unknown_stacks: Collection[int] = ()
    """The seats whose cash a history does not give."""
    money: Callable[[int], str] = figure
    """Writes an amount of chips; for a history, in its own money."""

    @classmethod
    def empty(cls, status: Status, player: int) -> "Scene":
        """Everyone in their seats, with no cards out."""
        seats = {n: SceneSeat(each.cash, out=not each.seated) for n, each in status.seats.items()}
        return cls(seats, status.variant, player, pot=status.carried)

    @property
    def before_draw(self) -> bool:
        """Whether the player holds a whole hand and has still to draw."""
        seat = self.seats[self.player]
        whole = len(seat.cards) == 5 and self.variant.discards > 0
        return whole and seat.drew is None and not self.over

    def held(self, number: int, sort_as_dealt: bool) -> Cards:
        """A seat's known cards as its player lays them out. A stud hand stays as it was dealt."""
        seat, stud = self.seats[number], self.variant.streets[0].up
        return arranged(seat.cards) if (seat.sorted or sort_as_dealt) and not stud else seat.cards

    def all_in(self, number: int) -> bool:
        seat = self.seats[number]
        return self.variant.table_stakes and seat.live and not seat.cash and not self.over

    def follow(self, step: AnimationStep) -> None:
        self.to_act = step.seat if isinstance(step, ToAct) else None
        match step:
            case events.Began():
                self._begin(step)
            case events.Anted(number, amount):
                self._pay(number, amount)
            case events.Posted(number, amount):
                self._note(number, "blind", amount, paid=amount)
            case events.Returned(number, amount):
                self._pay(number, -amount)
            case CardDealt(number, card, up):
                seat = self.seats[number]
                seat.as_dealt += (self._take_from_stock(card),)
                if card:
                    seat.cards += (card,)
                    seat.up += (card,) if up else ()
            case events.Shared(cards):
                for card in cards:
                    self._take_from_stock(card)
                self.board += cards
                self._clear_verbs()
            case events.BettingBegan(street):
                self.betting = True
                for seat in self.seats.values():
                    seat.sorted = True
                if street:
                    self._clear_verbs()
            case events.Acted(number, _, action, paid):
                to = action.verb == "raise" and self.variant.table_stakes
                amount = self.seats[number].bet + paid if to else action.amount
                self._note(number, action.verb, amount, paid=paid)
                if action.verb == "fold":
                    self._throw(number, self.seats[number].as_dealt)
            case events.BettingEnded():
                self.betting = False
                self._gather_bets()
            case CardsDrawn(number, thrown):
                seat = self.seats[number]
                seat.drew = len(thrown)
                self._note(number, "discard", len(thrown))
                known = [card for card in thrown if card]
                self._throw(number, known or seat.as_dealt[: len(thrown)])
            case Sorted(number):
                self.seats[number].sorted = True
            case events.Tabled(number, cards):
                self.seats[number].tabled = True
                self._reveal(number, cards)
            case events.Shown(number, cards, value):
                self.seats[number].shown = value
                self._reveal(number, cards)
                for seat in self.seats.values():
                    seat.chance = None
                self._note(number, "show")
            case events.Mucked(number):
                self._note(number, "muck")
                self._throw(number, self.seats[number].as_dealt)
            case events.Won():
                self._award(step)
            case events.Unopened():
                self.over = True
            case Left(number):
                self.seats[number].out = True
            case Joined(number, cash):
                self._throw(number, self.seats[number].as_dealt)
                self.seats[number] = SceneSeat(cash)

    def _begin(self, began: events.Began) -> None:
        self.dealer, self.pot, self.over = began.dealer, began.carried, False
        self.board, self.pots = (), ()
        self.muck, self.dealt, self.winning = [], [], set()
        for number, seat in self.seats.items():
            stack = began.stacks[number]
            dealt_in = stack is not None
            self.seats[number] = SceneSeat(stack or seat.cash, seat.out and not dealt_in, dealt_in)

    def _take_from_stock(self, card: Card | None) -> SceneCard:
        """Once the stock has run out, cards come from the muck."""
        if card and card in self.dealt:
            self.muck = [each for each in self.muck if each is not card]
            return card
        if len(self.dealt) < len(PACK):
            place = len(self.dealt)
            self.dealt.append(HiddenCard(place))
        else:
            place = self.dealt.index(self.muck.pop(0))
        self.dealt[place] = card or HiddenCard(place)
        return self.dealt[place]

    def _reveal(self, number: int, cards: Cards) -> None:
        """Give the seat's hidden cards their faces."""
        seat = self.seats[number]
        places = [each.number for each in seat.as_dealt if isinstance(each, HiddenCard)]
        if not places:
            return
        faces = [card for card in cards if card not in seat.cards]
        for place, card in zip(places, faces, strict=True):
            if card in self.muck:  # One of the viewer's own discards was dealt again.
                unknown = HiddenCard(self.dealt.index(card))
                self.dealt[unknown.number] = self.muck[self.muck.index(card)] = unknown
            self.dealt[place] = card
        seat.cards = seat.as_dealt = cards

    def _note(self, number: int, verb: str, amount: int = 0, paid: int = 0) -> None:
        seat = self.seats[number]
        seat.verb, seat.amount = verb, amount
        seat.bet += paid
        self._pay(number, paid)

    def _clear_verbs(self) -> None:
        for seat in self.seats.values():
            if seat.live:
                seat.verb = ""

    def _gather_bets(self) -> None:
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
        self.winning = {*won.cards, *self.winning} if by_a_spade else set(won.cards)
        for number, amount in won.shares:
            seat = self.seats[number]
            by_nothing_else = seat.won_with or seat.won is None
            seat.won_with = won.cards if by_a_spade and by_nothing_else else ()
            seat.won = (seat.won or 0) + amount
            self._pay(number, -amount)
        self.over = not self.pot

    def _pay(self, number: int, amount: int) -> None:
        self.seats[number].cash -= amount
        self.seats[number].put_in += amount
        self.pot += amount

    def _throw(self, number: int, cards: Iterable[SceneCard]) -> None:
        if thrown := list(cards):
            seat = self.seats[number]
            seat.cards = tuple(card for card in self.held(number, True) if card not in thrown)
            seat.as_dealt = tuple(card for card in seat.as_dealt if card not in thrown)
            seat.sorted = False
            self.muck += thrown
