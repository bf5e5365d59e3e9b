"""A career as one document, table and all. Reading one checks that its money adds up."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, fields

from cardsuite.core.documents import Count, Document, Format, check_range, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.palace.career.career import ROOMS, Amount, Career, Gain, Record, Result, checked_face
from cardsuite.palace.career.floors import FLOORS, PRIZES, TOP
from cardsuite.palace.career.tables import (
    GAMES,
    VARIANTS,
    CashTable,
    Contest,
    Final,
    PalaceTable,
    Tournament,
)
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.poker.api import PICTURES, StoredPlay, play_document, restore_play

FORMAT = Format("cardsuite.palace-career", 1, "career")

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


class _StoredTable(StoredPlay, kw_only=True):
    kind: str
    game: str
    places: dict[str, int]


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
        game = _one_of(each.game, (*GAMES, Final.kind), tr("{value} is not a game"))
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
    return {
        "kind": table.kind,
        "game": table.game,
        "places": {str(seat): place for seat, place in sorted(places.items())},
        **play_document(table),
    }


def _restore_table(career: Career, stored: _StoredTable) -> PalaceTable:
    kind, game, seed, seats = stored.kind, stored.game, stored.seed, stored.seats
    opponents = stored.opponents(pictures=(*PICTURES, *CHARACTERS))
    table: PalaceTable
    if kind == CashTable.kind and game in GAMES:
        table = CashTable(career.floor, game, opponents, seed, career.buy_in)
    elif kind == Tournament.kind and game in VARIANTS and len(seats) == 4:
        table = Tournament(career.floor, game, opponents, seed)
    elif kind == Final.kind and career.floor == TOP and len(seats) == 2:
        table = Final(seed, opponents)
    else:
        why = tr("the Palace has no {kind} table of {game}", kind=quoted(kind), game=quoted(game))
        raise BadInputError(why)
    restore_play(table, stored)
    table.journal_id = career.journal_id(career.tables_joined - 1)
    if table.hand and table.player_seat not in table.hand.cards:
        raise BadInputError(tr("the player was not dealt in"))
    if isinstance(table, Contest):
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
