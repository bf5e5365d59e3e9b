"""Reading a hand. Its result is always the engine's, never the file's `finishing_stacks`."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time
from decimal import Decimal
from itertools import compress
from typing import Annotated

import msgspec

from cardsuite.core.documents import Document, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.text import legible
from cardsuite.core.toml import NotTomlError, parse_toml
from cardsuite.poker.histories.entries import DEALS, Entry, EntryError
from cardsuite.poker.histories.history import (
    MOST_MONEY,
    Amount,
    Amounts,
    History,
    chips,
    differences,
    unit_of,
)
from cardsuite.poker.histories.phh.notation import checked, entries_in, is_unknown, label
from cardsuite.poker.histories.phh.variants import game_of, money_in, variant_in
from cardsuite.poker.histories.replaying import Setup, replayed
from cardsuite.poker.rules.betting import seats_dealt_in
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.room import MOST_SEATS, seats_for
from cardsuite.poker.rules.variant import Variant

_MOST_PRIZES = 3
"""The work of valuing chips grows with each as a factorial."""
_MOST_ACTIONS = 5000
_LONGEST_NAME = 40
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}


class _SeatFields(msgspec.Struct):
    """Seats count from 1."""

    seats: list[int]
    seat_count: Annotated[int, msgspec.Meta(ge=0, le=MOST_SEATS)]
    dealer: int | None = msgspec.field(name="_dealer", default=None)


def parse_history(text: str, first_line: int = 1) -> History:
    """One hand, whose text begins at `first_line` of its file."""
    try:
        fields = parse_toml(text, Decimal)
    except NotTomlError as error:
        line = first_line - 1 + (error.line or text.rstrip().count("\n") + 1)
        fault = tr("it is cut short, or is not PHH text, at line {line}", line=line)
        raise BadInputError(fault) from None
    if not fields:
        raise BadInputError(tr("it is empty"))
    try:
        return _history(fields)
    except EntryError as error:
        fault = tr("action {number}, {action}, is illegal: {reason}")
        number, action = error.entry.number, quoted(error.entry.text)
        raise BadInputError(fault.format(number=number, action=action, reason=error)) from None


def _history(fields: Document) -> History:
    game_of(fields)  # Another variant lacks our fields, and is to be refused by its name.
    for key in ("starting_stacks", "actions"):
        if key not in fields:
            raise BadInputError(tr("it is cut short: {key} is missing", key=quoted(key)))
    starting = decode_record(fields["starting_stacks"], list[object], "starting_stacks")
    actions = decode_record(fields["actions"], list[str], "actions")
    if (players := len(starting)) not in range(2, MOST_SEATS + 1):
        raise BadInputError(tr("a hand takes 2 to 10 players, not {count}", count=players))
    if len(actions) > _MOST_ACTIONS:
        raise BadInputError(tr("it has more than {count:,} actions", count=_MOST_ACTIONS))
    seats, size, dealer = _seating(fields, players)
    entries = entries_in(actions, seats)
    money = money_in(fields) + [entry.amount for entry in entries if entry.amount]
    unit = unit_of(money)
    variant = _as_dealt(variant_in(fields, players, unit), players, entries)
    stacks: list[int | None] = [None] * size
    for seat, given in zip(seats, starting, strict=True):
        if is_unknown(given):
            stack = chips(max(*money, -min(money)), unit) * 2 * _MOST_ACTIONS
        else:
            stack = chips(checked("starting_stacks", given, signed=True), unit)
        if stack <= 0 and variant.table_stakes:
            raise BadInputError(tr("starting_stacks must all be more than 0"))
        stacks[seat] = stack
    number, player = fields.get("hand"), fields.get("_player")
    setup = Setup(
        variant,
        stacks,
        dealer,
        _names(fields, seats),
        {seat: label(place) for place, seat in enumerate(seats)},
        unit,
        id=_plain(str(number)) if type(number) in (int, str) else None,
        carried=chips(checked("_carried_pot", fields.get("_carried_pot", 0)), unit),
    )
    history = replayed(setup, entries)._replace(
        unknown_stacks=frozenset(compress(seats, map(is_unknown, starting))),
        recorded_stacks=_recorded(fields, "finishing_stacks", players),
        player=seats[player - 1] if type(player) is int and 0 < player <= players else None,
        played=_played(fields),
        currency=_currency(fields),
        in_tournament="level" in fields or fields.get("_tournament") is True,
        prizes=_prizes(fields),
        pictures=_pictures(fields, seats),
    )
    winnings = _recorded(fields, "winnings", players)
    if winnings or history.recorded_stacks != history.finishing_stacks:
        return history._replace(rake=_rake(history, winnings))
    return history


def _pictures(fields: Document, seats: Sequence[int]) -> tuple[tuple[int, str], ...]:
    """None, unless there is a name for each player."""
    given = fields.get("_pictures")
    if not isinstance(given, list) or [*map(type, given)] != [str] * len(seats):
        return ()
    return tuple(zip(seats, given, strict=True))


def _prizes(fields: Document) -> tuple[int, ...]:
    """None, unless they are a few whole amounts from the largest down."""
    given = fields.get("_prizes")
    if not isinstance(given, list) or len(given) > _MOST_PRIZES:
        return ()
    whole = all(type(each) is int and 0 < each <= MOST_MONEY for each in given)
    return tuple(given) if whole and given == sorted(given, reverse=True) else ()


def _played(fields: Document) -> datetime | None:
    if "year" in fields:
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            day = datetime(fields["year"], fields["month"], fields["day"])
            return datetime.combine(day, fields.get("time", time()))
    return None


def _currency(fields: Document) -> str:
    code = _plain(fields.get("currency"))
    return _plain(fields.get("currency_symbol"))[:4] or _SIGNS.get(code, code and f"{code[:3]} ")


def _rake(history: History, winnings: Amounts | None) -> Amount:
    """What the file's figures withhold from the winners, if they differ in nothing else."""
    won: dict[int, Amount] = dict.fromkeys(history.names, 0)
    for event in history.events:
        for seat, amount in event.shares if isinstance(event, Won) else ():
            won[seat] += amount * history.unit
    for gaps in (
        differences(history.finishing_stacks, history.recorded_stacks),
        differences(list(won.values()), winnings),
    ):
        if len(gaps) == len(won):
            pairs = zip(gaps, won.values(), strict=True)
            fits = all(not gap or -share < gap < share for gap, share in pairs)
            return max(sum(gaps), 0) if fits else 0
    return 0


def _recorded(fields: Document, key: str, players: int) -> Amounts | None:
    """An amount for each player. The replay needs none, so a faulty list is ignored."""
    if isinstance(given := fields.get(key), list) and len(given) == players:
        with suppress(BadInputError):
            return [None if is_unknown(each) else checked(key, each, signed=True) for each in given]
    return None


def _as_dealt(variant: Variant, players: int, entries: list[Entry]) -> Variant:
    """More than eight at stud may share the sixth card, and get the last from folded hands."""
    if variant.streets[0].up and variant.hand_size == 7 and players not in seats_for(variant):
        deals = [entry.verb for entry in entries if entry.verb in DEALS]
        if "db" in deals and deals[-1] == "dh":
            *early, sixth, last = variant.streets
            return variant._replace(streets=(*early, sixth._replace(up=0, shared=1), last))
    return variant


def _seating(fields: Document, players: int) -> tuple[list[int], int, int]:
    """Each player's seat, the number of seats and the dealer's.

    Seats do not change the result, so any that do not fit our table are closed up.
    """
    closed_up = list(range(players)), players, players - 1
    if "seat_count" not in fields:
        return closed_up
    with suppress(BadInputError):
        given = decode_record(fields, _SeatFields)
        seats, size = [number - 1 for number in given.seats], given.seat_count
        if len(seats) == players:
            dealer = seats[-1] if given.dealer is None else given.dealer - 1
            stacks = [0 if seat in seats else None for seat in range(size)]
            if dealer in range(size) and seats == seats_dealt_in(stacks, dealer):
                return seats, size, dealer
    return closed_up


def _names(fields: Document, seats: list[int]) -> dict[int, str]:
    given = fields.get("players")
    given = given if isinstance(given, list) and len(given) == len(seats) else [""] * len(seats)
    return {
        seat: _plain(name) or tr("Player {number}", number=number)
        for number, (seat, name) in enumerate(zip(seats, given, strict=True), 1)
    }


def _plain(text: object) -> str:
    """A field as one short line; empty if it is no text."""
    if not (text and isinstance(text, str)):
        return ""
    return legible(" ".join(text.split()))[:_LONGEST_NAME].strip()
