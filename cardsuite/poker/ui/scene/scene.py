"""What the table shows. It follows one viewer's events, a step at a time, behind the session."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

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
    StakesRaised,
    Status,
    ToAct,
)
from cardsuite.poker.session.schedule import Level

SceneCard = Card | HiddenCard
Absence = Literal["free", "away", "sitting-out"]


class Sorted(NamedTuple):
    """A seat sorts the cards that it has drawn into its hand."""

    seat: int


AnimationStep = SessionEvent | Sorted
_AFTER_THE_BETS = (
    events.BettingEnded | events.Tabled | events.Shared | events.Shown | events.Raked | events.Won
)
"""The first ends a round. The others follow the blinds at once if those leave nobody to act."""


def animation_steps(event: SessionEvent) -> Iterator[AnimationStep]:
    """A draw is shown as its parts: the discards, each new card, and sorting them in."""
    yield event
    if isinstance(event, CardsDrawn) and event.taken:
        yield from (CardDealt(event.seat, card) for card in event.taken)
        yield Sorted(event.seat)


class Spot(NamedTuple):
    """Where chips lie: in a seat's stack, in front of it as its bet, or in a pot."""

    kind: Literal["stack", "bet", "pot"]
    number: int = 0
    """Of the seat, or of the pot."""


class ChipMove(NamedTuple):
    """Chips go from one spot to another."""

    amount: int
    source: Spot
    target: Spot


@dataclass
class SceneSeat:
    """One seat, as far as the viewer knows it."""

    cash: int
    out: bool = False
    place: int | None = None
    """Where it finished in a tournament."""
    dealt_in: bool = False
    blind: Literal["small", "big"] | None = None
    cards: Cards = ()
    """Those whose faces are known."""
    as_dealt: tuple[SceneCard, ...] = ()
    """All of them, never sorted: how they lie face down, where order would be a tell."""
    up: Cards = ()
    folded: Cards = ()
    """The known cards that it gave up."""
    sorted: bool = False
    verb: str = ""
    """What it last did: an action's verb, `show` or `muck`."""
    bet: int = 0
    """What it has put in during this round."""
    put_in: int = 0
    dead: int = 0
    """The part of that which goes to the main pot, however short the seat is."""
    drew: int | None = None
    tabled: bool = False
    shown: int | None = None
    won: int | None = None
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
    player: int
    """The seat from which the table is seen."""
    pot: int = 0
    """All that is at stake, with the bets of this round."""
    pots: tuple[int, ...] = ()
    """The main pot and the side pots at the end of the last round, if there are any side pots."""
    dealer: int | None = None
    to_act: int | None = None
    board: Cards = ()
    second_board: Cards = ()
    """The whole of it, where a history runs the board twice."""
    muck: list[SceneCard] = field(default_factory=list)
    dealt: list[SceneCard] = field(default_factory=list)
    """Every card that has left the stock, in order. A hidden card's number is its place here."""
    awards: list[events.Won] = field(default_factory=list)
    chips_moved: list[ChipMove] = field(default_factory=list)
    """By the latest step."""
    dealers_choice: bool = False
    level: Level | None = None
    """That of a tournament."""
    stakes_raised: bool = False
    """Whether this hand is the first of a tournament's level."""
    opening: bool = False
    """Whether the hand's first round has yet to end."""
    betting: bool = False
    """Whether a round of betting is open."""
    over: bool = True
    unknown: Collection[Card] = ()
    """Cards that stand in for those that a history does not name."""
    unknown_stacks: Collection[int] = ()
    """The seats whose cash a history does not give."""
    money: Callable[[int], str] = figure
    """Writes an amount of chips; for a history, in its own money."""
    spectating: bool = False
    """Whether the viewer only looks on from the `player`'s place."""
    absent: Mapping[int, Absence] = field(default_factory=dict)
    """At a table of several people, the seats with nobody there to play."""
    stay_when_broke: bool = False
    """Whether everyone buys in again, as the player does."""
    _next_variant: Variant | None = None

    @classmethod
    def empty(cls, status: Status, player: int | None) -> "Scene":
        """Everyone in their seats, with no cards out. A spectator has None for a seat."""
        seats = {n: SceneSeat(s.cash, not s.seated, s.place) for n, s in status.seats.items()}
        scene = cls(seats, status.variant, min(seats) if player is None else player, status.carried)
        scene.dealers_choice, scene.spectating = len(status.variants) > 1, player is None
        return scene

    @property
    def own_seat(self) -> int | None:
        return None if self.spectating else self.player

    @property
    def clockwise(self) -> list[int]:
        """The seats, from the player's."""
        return sorted(self.seats, key=lambda seat: (seat < self.player, seat))

    @property
    def at_full_stakes(self) -> Variant:
        """The game with both blinds, even in a hand whose small blind is dead."""
        return self.level.variant(self.variant.id) if self.level else self.variant

    @property
    def gathered(self) -> tuple[int, ...]:
        """The pots in the middle of the table, without the bets of this round."""
        amount = self.pot - sum(seat.bet for seat in self.seats.values())
        return self.pots or ((amount,) if amount else ())

    @property
    def winning(self) -> set[Card]:
        """The cards that win the pot that was paid last, which in the end is the main pot."""
        return {card for won in self.awards if won.pot == self.awards[-1].pot for card in won.cards}

    @property
    def before_draw(self) -> bool:
        """Whether the player holds a whole hand and has still to draw."""
        seat = self.seats[self.player]
        whole = len(seat.cards) == 5 and self.variant.discards > 0
        return whole and seat.drew is None and not self.over and not self.spectating

    def held(self, number: int, sort_as_dealt: bool) -> Cards:
        """A seat's known cards as its player lays them out. A stud hand stays as it was dealt."""
        seat, stud = self.seats[number], self.variant.streets[0].up
        return arranged(seat.cards) if (seat.sorted or sort_as_dealt) and not stud else seat.cards

    def is_free(self, number: int) -> bool:
        """Whether nobody has the seat. One who has left stays on show to the end of the hand."""
        return self.absent.get(number) == "free" and not self.seats[number].dealt_in

    def is_out_of_play(self, number: int) -> bool:
        """Of the game, or of a hand that has been dealt."""
        seat = self.seats[number]
        return seat.out or not (seat.live or self.dealer is None)

    def all_in(self, number: int) -> bool:
        seat = self.seats[number]
        return self.variant.table_stakes and seat.live and not seat.cash and not self.over

    def won_by(self, number: int) -> list[events.Won]:
        return [won for won in self.awards if number in dict(won.shares)]

    def best_loser(self, won: events.Won) -> int | None:
        """The seat with the best hand shown that this award's beats."""
        if won.ranking or won.run or not won.value:
            return None
        lost = [(s.shown, n) for n, s in self.seats.items() if s.shown and s.shown < won.value]
        return max(lost)[1] if lost else None

    def follow_status(self, status: Status) -> None:
        """What a hand that is about to begin needs to know. It leaves one in play as it is."""
        self.level = status.tournament.level_of(status.hands) if status.tournament else None
        self._next_variant = status.variant
        for number, seat in self.seats.items() if self.stay_when_broke else ():
            if not seat.dealt_in:  # A newcomer may have taken it.
                seat.cash, seat.out = status.seats[number].cash, not status.seats[number].seated

    def follow(self, step: AnimationStep) -> None:
        self.to_act = step.seat if isinstance(step, ToAct) else None
        self.chips_moved = []
        if isinstance(step, _AFTER_THE_BETS):
            self._gather_bets()
        self._follow_chips(step)
        self._follow_cards(step)
        match step:
            case events.Began():
                self._begin(step)
            case events.BettingBegan(street):
                self.betting = True
                for seat in self.seats.values():
                    seat.sorted = True
                if street:
                    self._clear_verbs()
            case ToAct(number):
                self.seats[number].verb = ""
            case events.Unopened():
                self.over = True
            case StakesRaised():
                self.stakes_raised = True
            case Left(number, place):
                self.seats[number].out, self.seats[number].place = True, place
            case Joined(number, cash):
                self._throw(number, self.seats[number].as_dealt)
                self.seats[number] = SceneSeat(cash)

    def _follow_chips(self, step: AnimationStep) -> None:
        match step:
            case events.Anted(number, amount, blind):
                self._pay(number, amount, Spot("pot"))
                self.seats[number].dead += amount if blind or self.variant.dead_antes else 0
            case events.Posted(number, amount, small):
                if small or all(seat.blind != "big" for seat in self.seats.values()):
                    self.seats[number].blind = "small" if small else "big"
                self._pay(number, amount, Spot("bet", number))
            case events.Acted(number, _, action, paid):
                self.seats[number].verb = action.verb
                self._pay(number, paid, Spot("bet", number))
            case events.Returned(number, amount):
                in_front = self.seats[number].bet >= amount
                self._pay(number, -amount, Spot("bet", number) if in_front else Spot("pot"))
            case events.Raked(amount):
                self.pot -= amount
                self._take_from_pots(amount, last_first=False)
            case events.Won():
                self._award(step)
            case events.CashedOut(number, amount, forfeited):
                self.seats[number].cash += amount - forfeited

    def _follow_cards(self, step: AnimationStep) -> None:
        match step:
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
            case events.RunAgain(board):
                for card in board:
                    self._take_from_stock(card)
                self.second_board = board
            case events.Acted(number, _, action) if action.verb == "fold":
                self._give_up(number)
            case CardsDrawn(number, thrown):
                seat = self.seats[number]
                seat.drew, seat.verb = len(thrown), ""
                known = [card for card in thrown if card]
                self._throw(number, known or seat.as_dealt[: len(thrown)])
            case Sorted(number):
                self.seats[number].sorted = True
            case events.Tabled(number, cards):
                self.seats[number].tabled = True
                self._reveal(number, cards)
            case events.Shown(number, cards, value):
                self.seats[number].shown, self.seats[number].verb = value, "show"
                self._reveal(number, cards)
                for seat in self.seats.values():
                    seat.chance = None
            case events.Mucked(number):
                self.seats[number].verb = "muck"
                self._give_up(number)

    def _begin(self, began: events.Began) -> None:
        self.variant = self._next_variant or self.variant
        self.dealer, self.pot, self.over, self.opening = began.dealer, began.carried, False, True
        self.board, self.second_board, self.pots = (), (), ()
        self.muck, self.dealt, self.awards = [], [], []
        for number, seat in self.seats.items():
            stack = began.stacks[number]
            out = seat.out and stack is None
            place = seat.place if out else None
            self.seats[number] = SceneSeat(stack or seat.cash, out, place, stack is not None)

    def _take_from_stock(self, card: Card | None) -> SceneCard:
        """Once the stock has run out, cards come from the muck."""
        if card and card in self.dealt:
            self.muck = [each for each in self.muck if each is not card]
            return card
        if len(self.dealt) < len(PACK):
            place = len(self.dealt)
            self.dealt.append(HiddenCard(place))
        else:
            folded = {each for seat in self.seats.values() for each in seat.folded}
            self.muck.remove(again := min(self.muck, key=folded.__contains__))
            place = self.dealt.index(again)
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

    def _clear_verbs(self) -> None:
        for seat in self.seats.values():
            if seat.live:
                seat.verb = ""

    def _gather_bets(self) -> None:
        """Sweep the bets in, and divide the pot if anyone is all in for less."""
        self.betting = self.opening = self.stakes_raised = False
        if self.awards or (self.pots and self.pot == sum(self.pots)):
            return
        staked = [0] * (max(self.seats) + 1)
        for number, seat in self.seats.items():
            if seat.bet:
                self.chips_moved.append(ChipMove(seat.bet, Spot("bet", number), Spot("pot")))
            seat.bet, staked[number] = 0, seat.put_in - seat.dead
        live = [number for number, seat in self.seats.items() if seat.live]
        if any(map(self.all_in, live)):
            found = pots(staked, live, self.pot - sum(staked))
            self.pots = tuple(pot.amount for pot in found) if len(found) > 1 else ()

    def _award(self, won: events.Won) -> None:
        self.awards.append(won)
        for number, amount in won.shares:
            self.seats[number].won = (self.seats[number].won or 0) + amount
            for pot, part in self._take_from_pots(amount, last_first=True):
                self._pay(number, -part, Spot("pot", pot))
        self.over = not self.pot
        self.pots = self.pots if self.pot else ()

    def _take_from_pots(self, amount: int, *, last_first: bool) -> list[tuple[int, int]]:
        """Returns how much comes from which pot."""
        if not self.pots:
            return [(0, amount)]
        left, taken = list(self.pots), []
        for pot in sorted(range(len(left)), reverse=last_first):
            if part := min(amount, left[pot]):
                taken.append((pot, part))
                left[pot], amount = left[pot] - part, amount - part
        self.pots = tuple(left)
        return taken

    def _pay(self, number: int, amount: int, spot: Spot) -> None:
        """From a seat's stack to a spot, or back if the amount is negative."""
        seat, stack = self.seats[number], Spot("stack", number)
        seat.cash -= amount
        seat.put_in += amount
        seat.bet += amount if spot.kind == "bet" else 0
        self.pot += amount
        if amount:
            ends = (stack, spot) if amount > 0 else (spot, stack)
            self.chips_moved.append(ChipMove(abs(amount), *ends))

    def _give_up(self, number: int) -> None:
        self.seats[number].folded = self.held(number, False)
        self._throw(number, self.seats[number].as_dealt)

    def _throw(self, number: int, cards: Iterable[SceneCard]) -> None:
        if thrown := list(cards):
            seat = self.seats[number]
            seat.cards = tuple(card for card in self.held(number, True) if card not in thrown)
            seat.as_dealt = tuple(card for card in seat.as_dealt if card not in thrown)
            seat.sorted = False
            self.muck += thrown
