"""Reading a history. Its result is always the engine's, never the file's `finishing_stacks`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card
from cardsuite.core.documents import Document, count_field, field, list_field
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.files import MEGABYTE, check_bytes, read_file
from cardsuite.core.language import tr
from cardsuite.core.text import decode
from cardsuite.core.toml import NotTomlError, parse_toml
from cardsuite.poker.histories.amounts import Amount, checked, chips, unit_of
from cardsuite.poker.histories.codes import game_of, money_in, variant_in
from cardsuite.poker.histories.dealing import dealing_of
from cardsuite.poker.histories.entries import DEALS, Entry, entries_in
from cardsuite.poker.histories.replaying import Replay
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import SEATS
from cardsuite.poker.rules.variant import Variant

PLAYERS = range(2, 11)
_MOST_BYTES = MEGABYTE
_MOST_ACTIONS = 5000
_LONGEST_NAME = 40


class History(NamedTuple):
    hand: Hand
    """Played to its end."""
    names: dict[int, str]
    """By seat, in the file's order."""
    unknown: frozenset[Card]
    """The cards of the hand that stand in for those that the file does not name."""
    unit: Amount
    """What one chip of the engine is worth in the file."""

    @property
    def finishing_stacks(self) -> list[Amount]:
        """In the file's order and money."""
        return [(self.hand.stacks[seat] or 0) * self.unit for seat in self.names]


def read_history(path: Path) -> History:
    with _naming(path):
        return parse_history(decode(read_file(path, _MOST_BYTES)))


def read_histories(path: Path) -> list[History]:
    """The hand of a `.phh` file, or all those of a `.phhs` file."""
    with _naming(path):
        fields = _fields(decode(read_file(path, _MOST_BYTES)))
        return [_titled(*each) for each in _hands(fields).items()] or [_history(fields)]


def parse_history(text: str) -> History:
    check_bytes(len(text), _MOST_BYTES)
    fields = _fields(text.lstrip("\ufeff"))
    hands = list(_hands(fields).values()) or [fields]
    if len(hands) > 1:
        raise BadInputError(tr("it holds several hands, and only one can be opened"))
    return _history(hands[0])


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(
            tr("{file} cannot be replayed: {reason}", file=path, reason=error)
        ) from None


def _fields(text: str) -> Document:
    try:
        fields = parse_toml(text, Decimal)
    except NotTomlError as error:
        if not error.line:
            raise BadInputError(tr("it is cut short, or is not PHH text")) from None
        raise BadInputError(
            tr("it is cut short, or is not PHH text, at line {line}", line=error.line)
        ) from None
    if not fields:
        raise BadInputError(tr("it is empty"))
    return fields


def _hands(fields: Document) -> dict[str, Document]:
    """The tables of a file that holds several hands."""
    return fields if all(isinstance(each, dict) for each in fields.values()) else {}


def _titled(title: str, fields: Document) -> History:
    try:
        return _history(fields)
    except BadInputError as error:
        raise BadInputError(
            tr("in hand {title}, {reason}", title=quoted(title), reason=error)
        ) from None


def _history(fields: Document) -> History:
    game_of(fields)  # Another variant lacks our fields, and is to be refused by its name.
    for key in ("starting_stacks", "actions"):
        if key not in fields:
            raise BadInputError(tr("it is cut short: {key} is missing", key=quoted(key)))
    starting, actions = field(fields, "starting_stacks", list), list_field(fields, "actions", str)
    if (players := len(starting)) not in PLAYERS:
        raise BadInputError(tr("a hand takes 2 to 10 players, not {count}", count=players))
    if len(actions) > _MOST_ACTIONS:
        raise BadInputError(tr("it has more than {count:,} actions", count=_MOST_ACTIONS))
    entries = list(entries_in(actions, players))
    unit = unit_of([*money_in(fields), *(entry.amount for entry in entries)])
    variant = _as_dealt(variant_in(fields, players, unit), players, entries)
    seats, size, dealer = _seating(fields, players)
    stacks: list[int | None] = [None] * size
    for seat, given in zip(seats, starting, strict=True):
        stacks[seat] = stack = chips(checked("starting_stacks", given, signed=True), unit)
        if stack <= 0 and variant.table_stakes:
            raise BadInputError(tr("starting_stacks must all be more than 0"))
    dealing = dealing_of(entries)
    stacked = {None if to is None else seats[to]: cards for to, cards in dealing.cards.items()}
    used = {card for cards in stacked.values() for card in cards}
    number = fields.get("hand")
    hand = Hand(
        *(variant, stacks, dealer, [card for card in PACK if card not in used]),
        chips(checked("_carried_pot", fields.get("_carried_pot", 0)), unit),
        number=number if type(number) is int and 0 < number < 2**63 else 1,
        stacked=stacked,
        unknown=dealing.unnamed,
        unseen=[seats[player] for player in dealing.unseen],
    )
    hand = Replay(hand, dealing, unit).play(entries)
    used.update(hand.board, *hand.cards.values())
    return History(hand, _names(fields, seats), dealing.unnamed & used, unit)


def _as_dealt(variant: Variant, players: int, entries: list[Entry]) -> Variant:
    """Over eight at stud may share the sixth card, and then be dealt a last from folded hands."""
    deals = [entry.verb for entry in entries if entry.verb in DEALS]
    if variant.hand_size == 7 and players not in SEATS and "db" in deals and deals[-1] == "dh":
        *early, sixth, last = variant.streets
        return variant._replace(streets=(*early, sixth._replace(up=0, shared=1), last))
    return variant


def _seating(fields: Document, players: int) -> tuple[list[int], int, int]:
    """Each player's seat, the number of seats and the dealer's.

    Seats do not change the result, so any that do not fit our table are closed up.
    """
    with suppress(BadInputError):
        seats = [number - 1 for number in list_field(fields, "seats", int)]
        size = count_field(fields, "seat_count", SEATS[-1])
        if len(seats) == players:
            left = count_field({"_dealer": seats[-1] + 1} | fields, "_dealer", size, 1)
            if seats == [seat for seat in (*range(left, size), *range(left)) if seat in seats]:
                return seats, size, left - 1
    return list(range(players)), players, players - 1


def _names(fields: Document, seats: list[int]) -> dict[int, str]:
    given = fields.get("players")
    given = given if isinstance(given, list) and len(given) == len(seats) else [""] * len(seats)
    names = {}
    for number, (seat, name) in enumerate(zip(seats, given, strict=True), 1):
        plain = " ".join(name.split()) if isinstance(name, str) else ""
        plain = "".join(filter(str.isprintable, plain))[:_LONGEST_NAME].strip()
        names[seat] = plain or tr("Player {number}", number=number)
    return names
