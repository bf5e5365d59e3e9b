"""How PHH writes amounts, and the entries of `actions`: `d dh p1 AsKd`, `p2 cbr 20 # a comment`."""

import re
from collections.abc import Sequence
from decimal import Decimal

from cardsuite.core.cards import Card, parse_card
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.histories.entries import Entry, EntryError
from cardsuite.poker.histories.history import MOST_MONEY, PLACES, Amount

_AMOUNT = re.compile(r"[0-9]{1,3}(,[0-9]{3})+(\.[0-9]*)?|[0-9]+\.?[0-9]*|\.[0-9]+")
_Meaning = tuple[str, str | None, tuple[Card | None, ...], Amount | None]
"""An entry's verb, the player's label, its cards and its amount."""


def checked(key: str, value: object, signed: bool = False) -> Amount:
    """A field's number, without the noise that binary fractions leave in the last places."""
    if type(value) is int and 0 <= value <= MOST_MONEY:
        return value
    if isinstance(value, Decimal) and value.is_finite() and -MOST_MONEY <= value <= MOST_MONEY:
        value = round(value, PLACES)
    elif type(value) is not int or abs(value) > MOST_MONEY:
        shown = quoted(float(value) if isinstance(value, Decimal) else value)
        raise BadInputError(tr("{key} should be an amount, not {value}", key=key, value=shown))
    if value < 0 and not signed:
        raise BadInputError(tr("{key} cannot be negative", key=key))
    return value


def is_unknown(value: object) -> bool:
    """PHH writes a stack that is not known as `inf`."""
    return isinstance(value, Decimal) and value.is_infinite() and value > 0


def entries_in(actions: Sequence[str], seats: Sequence[int]) -> list[Entry]:
    """All but those that are empty or only commentary. `seats` are those of p1, p2 and so on."""
    seat_of: dict[str | None, int | None] = {label(n): seat for n, seat in enumerate(seats)}
    seat_of[None] = None
    entries = []
    for number, action in enumerate(actions, 1):
        if text := action.partition("#")[0].strip():
            try:
                verb, who, cards, amount = _meaning(text)
                if who not in seat_of:
                    last = label(len(seats) - 1)
                    raise BadInputError(tr("the players are p1 to {last}", last=last))
            except BadInputError as error:
                raise EntryError(Entry(number, text, ""), error) from None
            entries.append(Entry(number, text, verb, seat_of[who], cards, amount))
    return entries


@memo(4096)
def _meaning(text: str) -> _Meaning:
    match text.split():
        case ["d", "dh", who, *cards] if cards:
            return "dh", who, _cards(cards), None
        case ["d", "db", *cards] if cards:
            return "db", None, _cards(cards), None
        case [who, "pb" | "f" | "cc" as verb]:
            return verb, who, (), None
        case [who, "cbr", amount] if _AMOUNT.fullmatch(amount):
            return "cbr", who, (), checked("cbr", Decimal(amount.replace(",", "")))
        case [who, "sm"]:
            return "muck", who, (), None
        case [who, "sm", "-"]:
            return "sm", who, (), None
        case [who, "sm" | "sd" as verb, *cards]:
            return verb, who, _cards(cards), None
    raise BadInputError(tr("PHH has no such action"))


def _cards(words: list[str]) -> tuple[Card | None, ...]:
    return tuple(map(_card, re.findall("..?", "".join(words).replace("10", "T"))))


@memo(256)
def _card(text: str) -> Card | None:
    return None if "?" in text and len(text) == 2 else parse_card(text)


def label(player: int) -> str:
    """`p1` for player 0."""
    return f"p{player + 1}"
