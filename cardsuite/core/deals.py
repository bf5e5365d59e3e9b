"""Numbered deals: the same on every machine and in every release."""

import random
from hashlib import sha256

from cardsuite.core.cards import PACK, Card, packs, parse_cards
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr

LAST_DEAL = 2**63 - 1


def numbered_deal(number: int, pack_count: int = 1) -> tuple[Card, ...]:
    """The cards, sorted by the SHA-256 digest of `number:card`, or `number:card:2` for a copy."""

    def digest(card: Card) -> bytes:
        name = f"{number}:{card}:{card.copy + 1}" if card.copy else f"{number}:{card}"
        return sha256(name.encode()).digest()

    return tuple(sorted(packs(pack_count), key=digest))


def classic_deal(number: int) -> tuple[Card, ...]:
    """The deal that FreeCell players know by a number below 2^31."""
    left, dealt, state = sorted(PACK, key=lambda card: card.rank), [], number
    while left:
        state = (214013 * state + 2531011) % 2**31
        place = (state >> 16) % len(left)
        left[place], left[-1] = left[-1], left[place]
        dealt.append(left.pop())
    return tuple(dealt)


def random_deal_number() -> int:
    """A number short enough to read out to a friend."""
    return random.randrange(1, 1_000_000_000)


def parse_deal_number(text: str) -> int:
    """Read a deal's number, with or without a `#` before it or commas or spaces in thousands."""
    first, *groups = text.strip().removeprefix("#").replace(",", " ").split() or [""]
    digits = first + "".join(groups)
    grouped = not groups or (len(first) <= 3 and all(len(group) == 3 for group in groups))
    if not (grouped and digits.isdecimal() and len(digits) < 40 and 1 <= int(digits) <= LAST_DEAL):
        raise BadInputError(
            tr(
                "{text} is not a deal number: it must be a whole number from 1 to {most}",
                text=quoted(text),
                most=LAST_DEAL,
            )
        )
    return int(digits)


def parse_deal(text: str) -> tuple[Card, ...]:
    """Read a whole pack in the order of dealing."""
    cards = parse_cards(text)
    if len(cards) != len(PACK):
        missing = [card for card in PACK if card not in cards]
        lack = tr("a deal is 52 cards, not {count}: it lacks {card}")
        if len(missing) > 1:
            lack = tr("a deal is 52 cards, not {count}: it lacks {card} and {more} more")
        raise BadInputError(lack.format(count=len(cards), card=missing[0], more=len(missing) - 1))
    return cards
