"""The entries of a history's `actions`: `d dh p1 AsKd`, `p2 cbr 20 # a comment`."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from cardsuite.core.cards import Card, parse_card
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.histories.amounts import Amount, checked

DEALS = ("dh", "db")
_AMOUNT = re.compile(r"[0-9]{1,3}(,[0-9]{3})+(\.[0-9]*)?|[0-9]+\.?[0-9]*|\.[0-9]+")


class Entry(NamedTuple):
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
        return BadInputError(
            tr(
                "action {number}, {action}, is illegal: {reason}",
                number=self.number,
                action=quoted(self.text),
                reason=reason,
            )
        )


def entries_in(actions: Sequence[str], players: int) -> Iterator[Entry]:
    """All but those that are empty or only commentary."""
    for number, text in enumerate(actions, 1):
        if words := text.partition("#")[0].split():
            entry = Entry(number, " ".join(words), "")
            try:
                yield _parsed(entry, words, players)
            except BadInputError as error:
                raise entry.illegal(error) from None


def _parsed(entry: Entry, words: list[str], players: int) -> Entry:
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
    labels = [label(player) for player in range(players)]
    if who not in labels:
        raise BadInputError(tr("the players are p1 to {last}", last=labels[-1]))
    return entry._replace(player=labels.index(who))


def _cards(words: list[str]) -> tuple[Card | None, ...]:
    texts = re.findall("..?", "".join(words).replace("10", "T"))
    return tuple(None if "?" in text and len(text) == 2 else parse_card(text) for text in texts)


def label(player: int) -> str:
    return f"p{player + 1}"
