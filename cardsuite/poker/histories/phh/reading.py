"""Reading a history. Its result is always the engine's, never the file's `finishing_stacks`."""

from contextlib import suppress
from decimal import Decimal
from itertools import compress
from typing import Annotated

import msgspec

from cardsuite.core.cards import PACK
from cardsuite.core.documents import Document, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.text import legible
from cardsuite.core.toml import NotTomlError, parse_toml
from cardsuite.poker.histories.dealing import dealing_of
from cardsuite.poker.histories.entries import (
    DEALS,
    Entry,
    checked,
    chips,
    entries_in,
    is_unknown,
    unit_of,
)
from cardsuite.poker.histories.history import Amount, Amounts, History, differences
from cardsuite.poker.histories.phh.variants import game_of, money_in, variant_in
from cardsuite.poker.histories.replaying import Replay, events_so_far
from cardsuite.poker.rules.betting import seats_dealt_in
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.hand import Hand, Transcript
from cardsuite.poker.rules.room import MOST_SEATS, seats_for
from cardsuite.poker.rules.variant import Variant

PLAYERS = range(2, 11)
_MOST_ACTIONS = 5000
_LONGEST_NAME = 40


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
    return _history(fields)


def _history(fields: Document) -> History:
    game_of(fields)  # Another variant lacks our fields, and is to be refused by its name.
    for key in ("starting_stacks", "actions"):
        if key not in fields:
            raise BadInputError(tr("it is cut short: {key} is missing", key=quoted(key)))
    starting = decode_record(fields["starting_stacks"], list[object], "starting_stacks")
    actions = decode_record(fields["actions"], list[str], "actions")
    if (players := len(starting)) not in PLAYERS:
        raise BadInputError(tr("a hand takes 2 to 10 players, not {count}", count=players))
    if len(actions) > _MOST_ACTIONS:
        raise BadInputError(tr("it has more than {count:,} actions", count=_MOST_ACTIONS))
    entries = list(entries_in(actions, players))
    money = money_in(fields)
    unit = unit_of([*money, *(entry.amount for entry in entries)])
    variant = _as_dealt(variant_in(fields, players, unit), players, entries)
    seats, size, dealer = _seating(fields, players)
    stacks: list[int | None] = [None] * size
    for seat, given in zip(seats, starting, strict=True):
        if is_unknown(given):
            stack = max(abs(chips(each, unit)) for each in money) * 2 * _MOST_ACTIONS
        else:
            stack = chips(checked("starting_stacks", given, signed=True), unit)
        if stack <= 0 and variant.table_stakes:
            raise BadInputError(tr("starting_stacks must all be more than 0"))
        stacks[seat] = stack
    dealing = dealing_of(entries)
    stacked = {None if to is None else seats[to]: cards for to, cards in dealing.cards.items()}
    used = {card for cards in stacked.values() for card in cards}
    unseen = tuple(seats[player] for player in dealing.unseen)
    number = fields.get("hand")
    hand = Hand(
        variant,
        stacks,
        dealer,
        pack=[card for card in PACK if card not in used],
        carried=chips(checked("_carried_pot", fields.get("_carried_pot", 0)), unit),
        number=number if type(number) is int and 0 < number < 2**63 else 1,
        transcript=Transcript(stacked, unknown=dealing.unnamed, unseen=unseen),
    )
    settled = Replay(hand, dealing, unit).play(entries)
    used.update(hand.board, *hand.cards.values())
    history = History(
        hand=settled or hand,
        names=_names(fields, seats),
        unknown=dealing.unnamed & used,
        unit=unit,
        events=settled.events if settled else events_so_far(hand),
        finished=settled is not None,
        unknown_stacks=frozenset(compress(seats, map(is_unknown, starting))),
        recorded_stacks=_recorded(fields, "finishing_stacks", players),
    )
    return history._replace(rake=_rake(history, _recorded(fields, "winnings", players)))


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
    with suppress(BadInputError):
        if len(given := decode_record(fields.get(key), list[object])) == players:
            return [None if is_unknown(each) else checked(key, each, signed=True) for each in given]
    return None


def _as_dealt(variant: Variant, players: int, entries: list[Entry]) -> Variant:
    """More than eight at stud may share the sixth card, and get the last from folded hands."""
    deals = [entry.verb for entry in entries if entry.verb in DEALS]
    if (
        variant.hand_size == 7
        and players not in seats_for(variant)
        and "db" in deals
        and deals[-1] == "dh"
    ):
        *early, sixth, last = variant.streets
        return variant._replace(streets=(*early, sixth._replace(up=0, shared=1), last))
    return variant


def _seating(fields: Document, players: int) -> tuple[list[int], int, int]:
    """Each player's seat, the number of seats and the dealer's.

    Seats do not change the result, so any that do not fit our table are closed up.
    """
    with suppress(BadInputError):
        given = decode_record(fields, _SeatFields)
        seats, size = [number - 1 for number in given.seats], given.seat_count
        if len(seats) == players:
            dealer = seats[-1] if given.dealer is None else given.dealer - 1
            stacks = [0 if seat in seats else None for seat in range(size)]
            if dealer in range(size) and seats == seats_dealt_in(stacks, dealer):
                return seats, size, dealer
    return list(range(players)), players, players - 1


def _names(fields: Document, seats: list[int]) -> dict[int, str]:
    given = fields.get("players")
    given = given if isinstance(given, list) and len(given) == len(seats) else [""] * len(seats)
    names = {}
    for number, (seat, name) in enumerate(zip(seats, given, strict=True), 1):
        plain = " ".join(name.split()) if isinstance(name, str) else ""
        plain = legible(plain)[:_LONGEST_NAME].strip()
        names[seat] = plain or tr("Player {number}", number=number)
    return names
