"""What a session tells its seats, and what of that each one may see."""

from collections.abc import Mapping
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.rules import events
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.players import Face, Player
from cardsuite.poker.session.schedule import Schedule
from cardsuite.poker.session.state import SeatStats


class SeatStatus(NamedTuple):
    """One seat, as it was after the last whole hand."""

    face: Face
    opponent: Player | None
    """None for a person."""
    cash: int
    bought_in: int
    stats: SeatStats
    seated: bool
    """Whether it has the cash to be dealt in."""
    place: int | None = None
    """In a tournament, once that is known."""
    prize: int = 0


class Status(NamedTuple):
    """All that is public about the game, but for the hand. It starts and ends every hand."""

    seats: Mapping[int, SeatStatus]
    variant: Variant
    """That of the latest hand."""
    hands: int
    in_hand: bool
    carried: int
    stack: int
    least_cash: int
    graph: tuple[tuple[int, ...], ...]
    finished: bool
    can_watch: bool
    """Whether the opponents are enough for a hand among themselves."""
    variants: tuple[str, ...]
    chooser: int | None
    """The person who names the next game, from `variants`."""
    tournament: Schedule | None = None
    """That of a knockout tournament."""

    @property
    def finished_hands(self) -> int:
        return self.hands - 1 if self.in_hand else self.hands

    @property
    def players_left(self) -> int:
        return sum(each.seated for each in self.seats.values())


class Joined(NamedTuple):
    """A seat that was broke has chips again."""

    seat: int
    cash: int


class Left(NamedTuple):
    """A player cannot pay for the next hand."""

    seat: int
    place: int | None = None
    """In a tournament."""


class StakesRaised(NamedTuple):
    """A tournament's next level begins with the hand that is about to be dealt."""

    level: int
    variant: Variant


TurnId = tuple[int, int]
"""The hand's number, and how many actions it has had."""


class ToAct(NamedTuple):
    """It is a seat's turn."""

    seat: int
    turn: TurnId
    view: SeatView | None
    """What there is to choose from; None for all but that seat."""


class CardDealt(NamedTuple):
    """A seat is dealt a card, which is None for those who may not see it."""

    seat: int
    card: Card | None
    up: bool = False


class CardsDrawn(NamedTuple):
    """A seat replaces its discards. Each card is None for those who may not see it."""

    seat: int
    thrown: tuple[Card | None, ...]
    taken: tuple[Card | None, ...]
    reshuffled: bool


class ProgramFault(NamedTuple):
    """A program's answer was not taken. `reason` may quote it, and so is only for the host."""

    seat: int
    reason: str


_Table = Status | Joined | Left | StakesRaised | ToAct | ProgramFault
_Betting = events.Anted | events.Posted | events.Acted | events.Returned
_Rounds = events.Began | events.Shared | events.BettingBegan | events.BettingEnded
_Recorded = events.RunAgain | events.Raked | events.CashedOut
_Showdown = events.Tabled | events.Shown | events.Mucked | events.NotShown
_Payout = events.Won | events.Unopened | _Recorded

SessionEvent = _Table | _Betting | _Rounds | _Showdown | _Payout | CardDealt | CardsDrawn
"""What a client is sent. A new event of the rules fails the type check until it is listed here."""

UnfilteredEvent = events.Event | _Table


class Viewer(NamedTuple):
    """Whom a stream of events is for, and so what it may hold. The default is a spectator."""

    seat: int | None = None
    sees_all_hands: bool = False
    """For Review, and for the option to show all hands."""
    is_host: bool = False


def as_seen_by(viewer: Viewer, event: UnfilteredEvent) -> SessionEvent:
    """The event without what the viewer may not see."""
    match event:
        case events.Dealt(seat, card, up):
            visible = up or viewer.sees_all_hands or seat == viewer.seat
            return CardDealt(seat, card if visible else None, up)
        case events.Drew(seat, thrown, taken, reshuffled):
            if viewer.sees_all_hands or seat == viewer.seat:
                return CardsDrawn(seat, thrown, taken, reshuffled)
            hidden = (None,) * len(thrown)
            return CardsDrawn(seat, hidden, hidden, reshuffled)
        case ToAct(seat) if seat != viewer.seat:
            return event._replace(view=None)
        case ProgramFault() if not viewer.is_host:
            return event._replace(reason="")
    return event


class NumberedEvent(NamedTuple):
    """An event and its place in the stream. The numbers go up by one."""

    number: int
    event: SessionEvent
