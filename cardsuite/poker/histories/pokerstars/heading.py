"""A hand's first line, and how the site writes money."""

import re
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.histories.history import MOST_MONEY, Amount

_MONEY = re.compile(
    r"""
    (?P<before> [A-Z]{0,2}[^\w\s.,'"+-] | [A-Z]{3} | Rs\.? | kr\.? )? \s?
    (?P<whole> [0-9]{1,3} (?:[,.'’\s][0-9]{2,3})* [,.'’\s][0-9]{3} | [0-9]+ )
    (?: [.,] (?P<cents>[0-9]{1,2}) )?
    \s? (?P<after> [^\w\s.,'"+-] | [A-Z]{3} | kr )?
    """,
    re.VERBOSE,
)
_NUMBERS = re.compile(
    r"#([0-9]{1,30}):\s*+(?:\{.*\})?(?:[^#]*Tournament #([0-9]{1,30}))?(.*)", re.IGNORECASE
)
_GAME = re.compile(
    r"""
    (?P<kind> 6\+ | [56][ ]Card | Split | Swap | Tempest | Deep[ ]Water )? [ ]?
    (?P<game> Hold.em | Omaha ) (?P<split> [ ]Hi?/Lo? )? [ ]
    (?P<limit> Pot[ ]Limit[ ]Pre-Flop,[ ]No | No | Pot | Fixed )? [ ]? Limit (?:[ ]Post-Flop)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_OTHER_GAME = re.compile(
    r"(7 Card Stud|Courchevel)( Hi/Lo)?|Razz|Badugi|Fusion|5 Card Draw|\w+ Draw \S+ Lowball",
    re.IGNORECASE,
)
_STAKES = re.compile(
    r"(?:\(|, )([^()/]+)/([^()/]+?)(?:/[^()]*?)?(?: - ([^()]+) Cap -\s*)?(?:\s+[A-Z]{3})?\)",
    re.IGNORECASE,
)
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?")
_LONGEST = 500


class Heading(NamedTuple):
    """What a hand's first line says."""

    id: str
    in_tournament: bool
    game: str
    """An id for `recorded_variant`."""
    stakes: tuple[Amount, Amount]
    """The blinds, or at a limit table the bets."""
    cap: Amount
    currency: str
    played: datetime | None


def parse_heading(line: str) -> Heading:
    if len(line) > _LONGEST or not (numbers := _NUMBERS.search(line)):
        raise BadInputError(tr("its heading is missing or damaged"))
    id, tournament, rest = numbers.groups()
    when = _TIME.search(rest)
    terms = _terms(rest[: when.start()] if when else rest)
    return Heading(id, bool(tournament), *terms, _played(when) if when else None)


@memo(64)
def _terms(text: str) -> tuple[str, tuple[Amount, Amount], Amount, str]:
    """The game, the stakes, the cap and the currency."""
    game = _GAME.search(text)
    kind = (game["kind"] or "").lower() if game else ""
    if not game or kind not in ("", "5 card"):
        if not (other := game or _OTHER_GAME.search(text)):
            raise BadInputError(tr("its heading is missing or damaged"))
        fault = tr("it is a hand of {game}, but from PokerStars only Hold’em and Omaha are read")
        raise BadInputError(fault.format(game=other[0].strip()))
    if not (stakes := _STAKES.search(text, game.end())):
        raise BadInputError(tr("its heading is missing or damaged"))
    name = "holdem"
    if game["game"].lower() == "omaha":
        name = ("five-card-" if kind else "") + "omaha" + ("-hi-lo" if game["split"] else "")
    limit = (game["limit"] or "").lower().split()[-1:]
    if limit in (["no"], ["pot"]):
        name = f"{limit[0]}-limit-{name}"
    small, big, cap = money(stakes[1]), money(stakes[2]), money(stakes[3] or "0")
    return name, (small, big), cap, _sign(stakes[1])


def _played(when: re.Match[str]) -> datetime | None:
    year, month, day, hour, minute, second = map(int, when.groups("0"))
    with suppress(ValueError):
        return datetime(year, month, day, hour, minute, second)
    return None


@memo(4096)
def money(text: str) -> Amount:
    """`$1,234.50`, `1.234,50 €` or `1500`. One or two digits after the last mark are cents."""
    if len(text) < 40 and (found := _MONEY.fullmatch(text.strip())):
        whole = int(re.sub("[^0-9]", "", found["whole"]))
        if whole < MOST_MONEY:
            return Decimal(f"{whole}.{found['cents']}") if found["cents"] else whole
    raise BadInputError(tr("{text} is not an amount", text=quoted(text)))


def _sign(text: str) -> str:
    found = _MONEY.fullmatch(text.strip())
    sign = (found["before"] or found["after"] or "") if found else ""
    return f"{sign} " if sign[-1:].isalpha() or sign.endswith(".") else sign
