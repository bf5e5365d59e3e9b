"""The file of a game of draw poker, or of a table in the poker room."""

import time

from cardsuite.core.documents import Document, Format, count_field, field
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.documents import parse_record, play_document, restore_play, stored_seats
from cardsuite.poker.draw_game import DrawGame
from cardsuite.poker.players import CHOICES, HUMAN, LONGEST_NAME, Player
from cardsuite.poker.room_game import SCALES, TABLES, RoomGame, RoomRules
from cardsuite.poker.rules.draw_rules import DrawRules

FORMAT = Format("cardsuite.poker-save", 2, "saved game")
"""Version 1 held only draw poker, and lacks `record`, `brought`, `habits` and `variant`."""
_LATEST_DATE = 2**35

Saved = DrawGame | RoomGame


def document(evening: Saved) -> Document:
    head = {"game": evening.game, "saved": int(time.time()), "rules": evening.rules._asdict()}
    return head | {"record": evening.record} | play_document(evening)


def saved_at(stored: Document) -> int:
    return count_field(stored, "saved", _LATEST_DATE)


def parse(stored: Document) -> Saved:
    game, seed = field(stored, "game", str), count_field(stored, "seed")
    saved_at(stored)
    rules = field(stored, "rules", dict)
    if game == DrawGame.game:
        evening: Saved = DrawGame(_draw_rules(rules), _opponents(stored, DrawGame.ring), seed)
    elif game in TABLES:
        count_field(rules, "scale", SCALES[-1], SCALES[0])
        opponents = _opponents(stored, RoomGame.ring)
        evening = RoomGame(game, parse_record(RoomRules(), rules), opponents, seed)
    else:
        raise BadInputError(tr("it is a game of {other}, not of poker", other=quoted(game)))
    evening.record = count_field(stored, "record") if "record" in stored else seed
    restore_play(evening, stored)
    return evening


def _draw_rules(stored: Document) -> DrawRules:
    rules = parse_record(DrawRules(), stored)
    if fault := rules.fault():
        raise BadInputError(fault[1][0].lower() + fault[1][1:])
    return rules


def _opponents(stored: Document, ring: int) -> dict[int, Player]:
    seats = stored_seats(stored, ring)
    return {number: _player(seat) for number, seat in seats.items() if number != HUMAN}


def _player(seat: Document) -> Player:
    player = parse_record(Player(), field(seat, "opponent", dict))
    for key, choices in CHOICES.items():
        if getattr(player, key) not in choices:
            raise BadInputError(
                tr(
                    "an opponent cannot have {value} as {key}",
                    value=quoted(getattr(player, key)),
                    key=quoted(key),
                )
            )
    return player._replace(name=" ".join(player.name.split())[:LONGEST_NAME])
