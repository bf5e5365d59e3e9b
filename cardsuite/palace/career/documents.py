"""A career as one document, table and all. Reading one checks that its money adds up."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, fields

from cardsuite.core.documents import Count, Document, Format, check_range, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.palace.career.career import ROOMS, Amount, Career, Gain, Record, Result, checked_face
from cardsuite.palace.career.floors import FLOORS, PRIZES, TOP, Payouts
from cardsuite.palace.career.tables import (
    RECORDED_GAMES,
    CashTable,
    Contest,
    Final,
    KnockoutTournament,
    PalaceTable,
    new_tournament,
)
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.poker.api import PICTURES, StoredPlay, play_document, restore_knockout, restore_play

FORMAT = Format("cardsuite.palace-career", 2, "career")
"""Version 1 lacks a table's `payouts` and `big_blind`."""
_PAYOUTS_OF_VERSION_1 = {
    1: Payouts((700, 300, 100, 0), (10, 6, 2, -2)),
    2: Payouts((3_500, 1_500, 500, 0), (20, 12, 4, -10)),
    3: Payouts((10_000, 4_500, 1_500, 0), (40, 24, 8, -12)),
}

_FloorNumber = Annotated[int, Meta(ge=1, le=len(FLOORS))]


class _StoredFigures(Struct):
    """Those that are stored just as a `Career` holds them."""

    bankroll: Amount
    granted: Amount
    advances: Amount
    reputation: Amount
    tables_joined: Amount = field(name="sittings")
    spins: Amount
    finals: Amount
    titles: Amount
    wait: Amount
    slots_net: Gain


_FIGURES = fields(_StoredFigures)


class _StoredRecord(Struct):
    floor: _FloorNumber
    game: str
    hands: Amount
    pots: Amount
    tournaments: Amount
    victories: Amount
    net: Gain


class _StoredPayouts(Struct):
    purses: tuple[Amount, ...]
    renown: tuple[Gain, ...]


class _StoredTable(StoredPlay, kw_only=True):
    kind: str
    game: str
    places: dict[str, int]
    payouts: _StoredPayouts | None = None
    """What a tournament promised at entry."""
    big_blind: int | None = None


class _StoredCareer(_StoredFigures):
    name: str
    picture: str
    seed: Count
    floor: _FloorNumber
    highest: _FloorNumber
    room: str
    prizes: list[str]
    records: list[_StoredRecord]
    table: _StoredTable | None = None
    result: Result | None = None


def career_document(career: Career) -> Document:
    return {
        **career.face._asdict(),
        "seed": career.seed,
        **{each.encode_name: getattr(career, each.name) for each in _FIGURES},
        "floor": career.floor.number,
        "highest": career.highest.number,
        "room": career.room,
        "prizes": list(career.prizes),
        "records": [
            {"floor": floor, "game": game, **record._asdict()}
            for (floor, game), record in career.records.items()
        ],
        "table": career.table and _table_document(career.table),
        "result": career.result and asdict(career.result),
    }


def parse_career(document: Document) -> Career:
    stored = decode_record(document, _StoredCareer)
    career = Career(checked_face(stored.name, stored.picture), stored.seed)
    for figure in _FIGURES:
        setattr(career, figure.name, getattr(stored, figure.name))
    if stored.floor > stored.highest:
        raise BadInputError(tr("the player is on a floor that is not open"))
    earned = [floor for floor in FLOORS.values() if floor.opens_at <= career.reputation]
    career.floor, career.highest = FLOORS[stored.floor], max(FLOORS[stored.highest], *earned)
    career.room = _one_of(stored.room, ROOMS, tr("{value} is not a room"))
    prizes = dict.fromkeys(stored.prizes)
    career.prizes = [_one_of(prize, PRIZES, tr("{value} is not a prize")) for prize in prizes]
    for each in stored.records:
        game = _one_of(each.game, RECORDED_GAMES, tr("{value} is not a game"))
        figures = (getattr(each, key) for key in Record._fields)
        career.records[each.floor, game] = Record._make(figures)
    if stored.table:
        career.table = table = _restore_table(career, stored.table)
        career.counted = table.hands - 1 if table.in_hand else table.hands
        if table.finished:
            if not stored.result:
                raise BadInputError(tr("{key} is missing", key=quoted("result")))
            _one_of(stored.result.prize, ("", *PRIZES), tr("{value} is not a prize"))
            career.result = stored.result
    if career.bankroll + career.chips != career.granted + career.slots_net + career.total().net:
        raise BadInputError(tr("the money in it does not add up"))
    return career


def _table_document(table: PalaceTable) -> Document:
    places = table.places if isinstance(table, Contest) else {}
    payouts = table.payouts._asdict() if isinstance(table, Contest) else None
    return {
        "kind": table.kind,
        "game": table.listed_as,
        "places": {str(seat): place for seat, place in sorted(places.items())},
        "payouts": payouts and {key: list(figures) for key, figures in payouts.items()},
        "big_blind": table.big_blind if isinstance(table, KnockoutTournament) else None,
        **play_document(table),
    }


def _restore_table(career: Career, stored: _StoredTable) -> PalaceTable:
    kind, game, seed, seats = stored.kind, stored.game, stored.seed, stored.seats
    opponents = stored.opponents(pictures=(*PICTURES, *CHARACTERS))
    floor, payouts = career.floor, _PAYOUTS_OF_VERSION_1[career.floor.number]
    if stored.payouts:
        payouts = Payouts(stored.payouts.purses, stored.payouts.renown)
    all_are_paid = len(payouts.purses) == len(payouts.renown) == len(seats)
    table: PalaceTable
    if kind == CashTable.kind and game in floor.cash_games:
        table = CashTable(floor, game, opponents, seed, career.buy_in)
    elif kind == Contest.kind and game in floor.tournaments and all_are_paid:
        table = new_tournament(floor, game, seed, payouts, opponents)
    elif kind == Final.kind and floor == TOP and len(seats) == 2:
        table = Final(seed, opponents)
    else:
        why = tr("the Palace has no {kind} table of {game}", kind=quoted(kind), game=quoted(game))
        raise BadInputError(why)
    restore_play(table, stored)
    table.journal_id = career.journal_id(career.tables_joined - 1)
    if table.hand and table.player_seat not in table.hand.cards:
        raise BadInputError(tr("the player was not dealt in"))
    if isinstance(table, KnockoutTournament):
        restore_knockout(table, stored.places, stored.big_blind)
    elif isinstance(table, Contest):
        table.places = {
            seat: check_range("places", stored.places[str(seat)], 1, len(seats))
            for seat in table.cash
            if str(seat) in stored.places
        }
        playing = set(table.next_players())
        goes_on = len(playing) > 1 and playing <= set(table.seated)
        if table.in_hand if table.finished else not goes_on:
            raise BadInputError(tr("the places in it do not fit the chips"))
    return table


def _one_of(value: str, choices: Collection[str], refusal: str) -> str:
    if value not in choices:
        raise BadInputError(refusal.format(value=quoted(value)))
    return value
