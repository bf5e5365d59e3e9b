"""How PHH writes amounts, and the entries of `actions`: `d dh p1 AsKd`, `p2 cbr 20 # a comment`.

Amounts may be fractional, although the engine counts whole chips.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from cardsuite.core.cards import Card, parse_card
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.histories.history import Amount

_MOST = 10**15
_PLACES = 6
_UNITS: list[Amount] = [1, *(Decimal(10) ** -places for places in range(2, _PLACES + 1))]
DEALS = ("dh", "db")
_AMOUNT = re.compile(r"[0-9]{1,3}(,[0-9]{3})+(\.[0-9]*)?|[0-9]+\.?[0-9]*|\.[0-9]+")


def checked(key: str, value: object, signed: bool = False) -> Amount:
    """A field's number, without the noise that binary fractions leave in the last places."""
    if isinstance(value, Decimal) and value.is_finite() and -_MOST <= value <= _MOST:
        value = round(value, _PLACES)
    elif type(value) is not int or abs(value) > _MOST:
        shown = quoted(float(value) if isinstance(value, Decimal) else value)
        raise BadInputError(tr("{key} should be an amount, not {value}", key=key, value=shown))
    if value < 0 and not signed:
        raise BadInputError(tr("{key} cannot be negative", key=key))
    return value


def is_unknown(value: object) -> bool:
    """PHH writes a stack that is not known as `inf`."""
    return isinstance(value, Decimal) and value.is_infinite() and value > 0


def unit_of(amounts: Iterable[Amount]) -> Amount:
    """What a chip must be worth: 1, or else a cent, or less where a cent is too coarse."""
    fractions = [amount for amount in amounts if amount % 1]
    return next(unit for unit in _UNITS if not any(amount % unit for amount in fractions))


def chips(amount: Amount, unit: Amount) -> int:
    return int(amount // unit)


class Entry(NamedTuple):
    """One action of a history."""

    number: int
    """Its place in the list, from 1."""
    text: str
    verb: str
    """`dh`, `db`, `pb`, `f`, `cc`, `cbr`, `sd` or `sm`; or `muck`, for `sm` with no cards."""
    player: int | None = None
    """From 0; None for the board."""
    cards: tuple[Card | None, ...] = ()
    """None for `??`."""
    amount: Amount = 0

    def illegal(self, reason: object) -> BadInputError:
        fault = tr("action {number}, {action}, is illegal: {reason}")
        action = quoted(self.text)
        return BadInputError(fault.format(number=self.number, action=action, reason=reason))


def entries_in(actions: Sequence[str], players: int) -> Iterator[Entry]:
    """All but those that are empty or only commentary."""
    labels = [label(player) for player in range(players)]
    for number, text in enumerate(actions, 1):
        if words := text.partition("#")[0].split():
            entry = Entry(number, " ".join(words), "")
            try:
                yield _parsed(entry, words, labels)
            except BadInputError as error:
                raise entry.illegal(error) from None


def _parsed(entry: Entry, words: list[str], labels: list[str]) -> Entry:
    match words:
        case ["d", "db", *cards] if cards:
            return entry._replace(verb="db", cards=_cards(cards))
        case ["d", "dh", who, *cards] if cards:
            entry = entry._replace(verb="dh", cards=_cards(cards))
        case [who, "pb" | "f" | "cc" as verb]:
            entry = entry._replace(verb=verb)
        case [who, "cbr", amount] if _AMOUNT.fullmatch(amount):
            total = checked("cbr", Decimal(amount.replace(",", "")))
            entry = entry._replace(verb="cbr", amount=total)
        case [who, "sm"]:
            entry = entry._replace(verb="muck")
        case [who, "sm", "-"]:
            entry = entry._replace(verb="sm")
        case [who, "sm" | "sd" as verb, *cards]:
            entry = entry._replace(verb=verb, cards=_cards(cards))
        case _:
            raise BadInputError(tr("PHH has no such action"))
    if who not in labels:
        raise BadInputError(tr("the players are p1 to {last}", last=labels[-1]))
    return entry._replace(player=labels.index(who))


def _cards(words: list[str]) -> tuple[Card | None, ...]:
    texts = re.findall("..?", "".join(words).replace("10", "T"))
    return tuple(None if "?" in text and len(text) == 2 else parse_card(text) for text in texts)


def label(player: int) -> str:
    """`p1` for player 0."""
    return f"p{player + 1}"
