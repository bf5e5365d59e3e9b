"""A career as one document, table and all. Reading one checks that its money adds up."""

from collections.abc import Collection

from cardsuite.core.documents import Document, Format, count_field, field, list_field
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.palace.career.career import ROOMS, Career, Record, Result, checked_face
from cardsuite.palace.career.floors import FLOORS, TOP, Floor
from cardsuite.palace.career.prizes import PRIZES
from cardsuite.palace.career.tables import CashTable, Contest, Final, PalaceTable, Tournament
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.poker.documents import parse_record, play_document, restore_play, stored_seats
from cardsuite.poker.opponents.character import SKILLS, STYLES
from cardsuite.poker.players import HUMAN, PICTURES, SEXES, Player
from cardsuite.poker.room_game import DEALERS_CHOICE
from cardsuite.poker.rules.room import VARIANTS

FORMAT = Format("cardsuite.palace-career", 1, "career")
GAMES = (*VARIANTS, DEALERS_CHOICE)
"""What the poker room offers."""

_MOST = 10**15
_COUNTS = (
    *("bankroll", "granted", "advances", "reputation"),
    *("sittings", "spins", "finals", "titles", "wait"),
)


def career_document(career: Career) -> Document:
    return {
        **career.face._asdict(),
        "seed": career.seed,
        **{key: getattr(career, key) for key in _COUNTS},
        "slots_net": career.slots_net,
        "floor": career.floor.number,
        "highest": career.highest.number,
        "room": career.room,
        "prizes": list(career.prizes),
        "records": [
            {"floor": floor, "game": game, **record._asdict()}
            for (floor, game), record in career.records.items()
        ],
        "table": career.table and _table_document(career.table),
        "result": career.result and career.result._asdict(),
    }


def parse_career(stored: Document) -> Career:
    face = checked_face(field(stored, "name", str), field(stored, "picture", str))
    career = Career(face, count_field(stored, "seed"))
    for key in _COUNTS:
        setattr(career, key, count_field(stored, key, _MOST))
    career.slots_net = count_field(stored, "slots_net", _MOST, -_MOST)
    career.floor, career.highest = _floor(stored, "floor"), _floor(stored, "highest")
    above = FLOORS.get(career.highest.number + 1)
    if career.floor > career.highest:
        raise BadInputError(tr("the player is on a floor that is not open"))
    if above and career.reputation >= above.opens_at:
        career.highest = max(f for f in FLOORS.values() if f.opens_at <= career.reputation)
    career.room = _one_of(field(stored, "room", str), ROOMS, tr("{value} is not a room"))
    prizes = dict.fromkeys(list_field(stored, "prizes", str))
    career.prizes = [_one_of(prize, PRIZES, tr("{value} is not a prize")) for prize in prizes]
    for each in list_field(stored, "records", dict):
        game = _one_of(field(each, "game", str), (*GAMES, Final.kind), tr("{value} is not a game"))
        figures = (count_field(each, key, _MOST, -_MOST * (key == "net")) for key in Record._fields)
        career.records[_floor(each, "floor").number, game] = Record(*figures)
    if stored.get("table") is not None:
        career.table = table = _parse_table(career, field(stored, "table", dict))
        career.counted = table.hands - table.in_hand
        if table.finished:
            career.result = _parse_result(field(stored, "result", dict))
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


def _parse_table(career: Career, stored: Document) -> PalaceTable:
    kind, game = field(stored, "kind", str), field(stored, "game", str)
    seed, seats = count_field(stored, "seed"), stored_seats(stored, CashTable.ring)
    opponents = {seat: _opponent(each) for seat, each in seats.items() if seat != HUMAN}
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
    table.record = career.journal_number(career.sittings - 1)
    if table.hand and HUMAN not in table.hand.cards:
        raise BadInputError(tr("the player was not dealt in"))
    if isinstance(table, Contest):
        places = field(stored, "places", dict)
        table.places = {
            seat: count_field(places, str(seat), len(seats), 1)
            for seat in seats
            if str(seat) in places
        }
        playing = set(table.next_players())
        goes_on = len(playing) > 1 and playing <= set(table.seated)
        if table.in_hand if table.finished else not goes_on:
            raise BadInputError(tr("the places in it do not fit the chips"))
    return table


def _opponent(seat: Document) -> Player:
    player = parse_record(Player(), field(seat, "opponent", dict))
    _one_of(player.picture, (*PICTURES, *CHARACTERS), tr("{value} is not a picture"))
    _one_of(player.sex, SEXES, tr("{value} is not a sex"))
    _one_of(player.skill, SKILLS, tr("{value} is not a skill"))
    _one_of(player.style, STYLES, tr("{value} is not a style"))
    return player


def _parse_result(stored: Document) -> Result:
    return Result(
        count_field(stored, "place", 4, 1),
        count_field(stored, "money", _MOST),
        count_field(stored, "renown", _MOST, -_MOST),
        _one_of(field(stored, "prize", str), ("", *PRIZES), tr("{value} is not a prize")),
        count_field(stored, "opened", len(FLOORS)),
    )


def _floor(stored: Document, key: str) -> Floor:
    return FLOORS[count_field(stored, key, len(FLOORS), 1)]


def _one_of(value: str, choices: Collection[str], refusal: str) -> str:
    if value not in choices:
        raise BadInputError(refusal.format(value=quoted(value)))
    return value
