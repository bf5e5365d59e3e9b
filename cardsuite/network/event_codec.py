"""A session's events as JSON, for guests in Cardsuite. A list starts with the name of its type."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args

import msgspec

from cardsuite.core.cards import Card, parse_card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.rules.actions import Action, LegalActions
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.room import Stakes
from cardsuite.poker.rules.seat_view import Outcome, SeatView
from cardsuite.poker.rules.showdown import HighHand, SpadeDown
from cardsuite.poker.rules.variant import FirstToBet, FixedLimit, NoLimit, PotLimit, Street, Variant
from cardsuite.poker.session.events import SeatStatus, SessionEvent
from cardsuite.poker.session.players import Face, Player
from cardsuite.poker.session.schedule import Level, Schedule
from cardsuite.poker.session.state import SeatStats

RemoteEvent = SessionEvent | Outcome
"""The `Outcome` follows each hand, for opponents that learn."""

RECORDS = (
    *get_args(RemoteEvent),
    *(Action, LegalActions, SeatView, SeatStatus, SeatStats, Face, Player),
    *(Variant, Street, FixedLimit, HighHand, SpadeDown, AceToFive, Schedule, Level, Stakes),
)
"""The named tuples that can be sent. Nothing but these and the makers below is ever made."""
_NAMES = {kind: kind.__name__ for kind in RECORDS} | {tuple: "", list: ""}
_MAKERS: dict[str, Callable[..., object]] = {
    **{kind.__name__: kind for kind in (*RECORDS, NoLimit, PotLimit, FirstToBet, range)},
    "": lambda *items: items,
    "Card": parse_card,
    "Mapping": lambda *pairs: dict(pairs),
}


def encode_events(events: Iterable[RemoteEvent]) -> bytes:
    return msgspec.json.encode([_plain(event) for event in events])


def decode_events(content: bytes | msgspec.Raw) -> list[RemoteEvent]:
    try:
        return [_made(event) for event in msgspec.json.decode(content)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadInputError(tr("the host has sent something that cannot be read")) from None


def _plain(value: Any) -> object:
    if value is None or type(value) in (int, str, bool, float):
        return value
    if (name := _NAMES.get(type(value))) is not None:
        return [name, *map(_plain, value)]
    match value:
        case Card():
            return ["Card", str(value)]
        case range():
            return ["range", value.start, value.stop]
        case FirstToBet():
            return ["FirstToBet", value.value]
        case NoLimit() | PotLimit():
            return [type(value).__name__]
        case Mapping():
            return ["Mapping", *map(_plain, value.items())]
    raise TypeError(f"{type(value).__name__} cannot be sent")


def _made(plain: Any) -> Any:
    return _MAKERS[plain[0]](*map(_made, plain[1:])) if isinstance(plain, list) else plain
