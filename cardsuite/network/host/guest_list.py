"""Who is at a hosted table: joining, seats, chat, and what each has won."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from cardsuite.core.errors import quoted
from cardsuite.core.language import tr
from cardsuite.network import messages
from cardsuite.network.host.record import Account, Guest, TableRecord, digest_of
from cardsuite.network.messages import (
    ChatKind,
    ChatLine,
    Join,
    Presence,
    RefusedError,
    Say,
    Standing,
)
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.players import PICTURES, STRANGER, Face, filled_in
from cardsuite.poker.session.schedule import BUY_IN
from cardsuite.poker.session.state import GameState

MOST_PRESENT = 60
MOST_JOINS = 500
"""In one evening."""
_CHAT_LINES = 50
_IDS_KEPT = 10


class GuestList:
    """It changes the table's record. A seat that passes to a newcomer is cleared in the game."""

    def __init__(self, record: TableRecord) -> None:
        self._record = record
        self.streams: Counter[int] = Counter()
        """How many each guest has open, by id."""

    def __iter__(self) -> Iterator[Guest]:
        """Those who have not gone."""
        return (guest for guest in self._record.guests if not guest.gone)

    def with_secret(self, secret: str) -> Guest | None:
        digest = digest_of(secret)
        return next((each for each in self._record.guests if each.secret_digest == digest), None)

    def at(self, seat: int | None) -> Guest | None:
        """One who has gone keeps the seat until the hand is over, or in a knockout for good."""
        seated = (each for each in self._record.guests if each.seat is not None)
        return next((each for each in seated if each.seat == seat), None)

    def free_seats(self, state: GameState) -> list[int]:
        taken = {each.seat for each in (self._record.guests if self._fixed else self)}
        return [seat for seat in state.people if seat not in taken]

    def next_players(self, state: GameState) -> set[int]:
        """The seats of the people who would be dealt into a cash game, with those who wait."""
        seated = {each.seat for each in self if each.wants_to_play and each.seat is not None}
        return seated | {*self.free_seats(state)[: len(self._waiting)]}

    def add(self, join: Join, state: GameState) -> Guest:
        record, name = self._record, messages.checked_name(join.name)
        if sum(1 for _ in self) >= MOST_PRESENT or len(record.guests) >= MOST_JOINS:
            raise RefusedError("full", tr("the table can take no more guests"))
        if any(each.name.casefold() == name.casefold() for each in self):
            raise RefusedError("name", tr("{name} is at the table already", name=quoted(name)))
        picture = join.picture if join.picture in PICTURES else STRANGER
        first_hand = state.hands + (not state.in_hand)
        guest = Guest(
            len(record.guests) + 1,
            digest_of(join.secret),
            name,
            picture,
            join.automatic,
            first_hand,
        )
        guest.out_from = 0 if join.watch else None
        record.guests.append(guest)
        self._recast_opponents(guest, state)
        self.note("joined", guest)
        return guest

    def reseat(self, state: GameState, *, dealing: bool) -> None:
        """Free the seats of those who have gone, and give them to those who wait.

        A seat that was in the latest hand changes hands only as the next is dealt: whoever has a
        seat is sent its cards of the latest hand.
        """
        in_use = state.hand.cards if state.hand and not dealing else {}
        for seat in [] if self._fixed else self.free_seats(state):
            if seat in in_use:
                continue
            if leaver := self.at(seat):
                leaver.seat = None
            for guest in self._waiting[:1]:
                guest.seat, guest.seated_from = seat, state.hands + 1
                state.clear_seat(seat)

    def say(self, guest: Guest, said: Say) -> None:
        text, most = messages.plain_text(said.text), messages.LONGEST_LINE
        if not 0 < len(text) <= most:
            raise RefusedError("malformed", tr("a line has 1 to {most} characters", most=most))
        if said.id in guest.said:
            raise RefusedError("repeated", tr("that line has been sent already"))
        guest.said = [*guest.said[-_IDS_KEPT:], said.id]
        self.note("said", guest, text)

    def note(self, kind: ChatKind, guest: Guest, text: str = "") -> None:
        """Add a line to the chat."""
        chat = self._record.chat
        line = ChatLine(chat[-1].number + 1 if chat else 1, kind, guest.name, text)
        chat[:] = [*chat[1 - _CHAT_LINES :], line]

    def presences(self) -> list[Presence]:
        return [
            Presence(
                each.id,
                each.name,
                each.picture,
                each.seat,
                each.is_host,
                away=bool(each.gone) or not self.streams[each.id],
                sitting_out=each.out_from is not None,
            )
            for each in self._record.guests
            if not each.gone or (self._fixed and each.seat is not None and not self._record.ended)
        ]

    def count(self, hand: Hand) -> None:
        """Enter a hand that is over in the accounts."""
        record, won = self._record, hand.outcome().won
        record.counted = hand.number
        for seat in hand.cards:
            guest = self.at(seat)
            account = guest.account if guest else record.opponents.setdefault(str(seat), Account())
            account.hands += 1
            account.won += won[seat]
            account.in_pot -= won[seat]
        if not hand.pot:
            for account in (*record.opponents.values(), *(each.account for each in record.guests)):
                account.in_pot = 0

    def standings(self, state: GameState) -> list[Standing]:
        """The best first. In a tournament `won` is the prize less the buy-in."""
        record = self._record
        players: list[tuple[int | None, Face, Account, int | None]] = [
            (each.seat, each.face, each.account, each.id)
            for each in record.guests
            if each.account.hands or each.seat is not None
        ]
        players += [
            (seat, each.face, record.opponents.get(str(seat), Account()), None)
            for seat, each in state.opponents.items()
        ]
        gains = [account.won + account.in_pot for _, _, account, _ in players]
        places = [1 + sum(other > gain for other in gains) for gain in gains]
        if isinstance(state, Knockout) and record.started:
            by_seat = _places(state)
            seats = [seat or 0 for seat, *_ in players]
            places = [by_seat[seat] for seat in seats]
            gains = [state.schedule.prize_of(seat, by_seat) - BUY_IN for seat in seats]
        standings = [
            Standing(place, face.name, face.picture, gain, account.hands, guest)
            for (_, face, account, guest), place, gain in zip(players, places, gains, strict=True)
        ]
        return sorted(standings, key=lambda each: each.place)

    @property
    def _fixed(self) -> bool:
        return self._record.terms.knockout and self._record.started

    @property
    def _waiting(self) -> list[Guest]:
        return [each for each in self if each.seat is None and each.wants_to_play]

    def _recast_opponents(self, guest: Guest, state: GameState) -> None:
        """An opponent gives up its name to a guest, and before the first hand its face too."""
        for seat, each in state.opponents.items():
            same_face = each.picture == guest.picture and not state.hands
            if same_face or each.name.casefold() == guest.name.casefold():
                others = [other.face for other in state.opponents.values()]
                others += [person.face for person in self]
                template = each._replace(name="", picture="", sex="")
                state.opponents[seat] = filled_in(template, others, Random())


def _places(state: Knockout) -> dict[int, int]:
    """If a tournament is ended early, those who are still in are placed by their chips."""
    chips = {seat: state.cash[seat] for seat in state.next_players()}
    ranked = {seat: 1 + sum(other > own for other in chips.values()) for seat, own in chips.items()}
    return state.places | ranked
