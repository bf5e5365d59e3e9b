"""A run of hands: the bet, the digits, and the counters. All luck follows from the seed."""

import re
import secrets
from decimal import Decimal, InvalidOperation
from hashlib import sha256
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import plain_figure, tr
from cardsuite.pocket.scoring import DIGITS, KEYS, score

MOST_BET = 1_000_000_000


class Hand(NamedTuple):
    bet: int
    dealt: tuple[int, ...]
    spares: tuple[int, ...]
    """What each key would bring. Never shown, and no part of any advice."""
    replaced: frozenset[int] = frozenset()
    scored: bool = False

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(
            self.spares[key] if key in self.replaced else digit
            for key, digit in enumerate(self.dealt)
        )

    @property
    def gain(self) -> int:
        return score(self.digits).times * self.bet


class Run(NamedTuple):
    seed: str
    seed_chosen: bool = False
    hands: int = 0
    """Dealt since the seed was set."""
    hand: Hand | None = None
    """The one under way, or else the latest."""
    wins: int = 0
    losses: int = 0
    total: int = 0

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and not self.hand.scored

    def deal(self, bet: int) -> "Run":
        self.check_between_hands()
        digits = _luck(self.seed, self.hands)
        hand = Hand(_check_bet(bet), digits[: len(KEYS)], digits[len(KEYS) :])
        return self._replace(hands=self.hands + 1, hand=hand)

    def replace_digit(self, key: int) -> "Run":
        hand = self.open_hand()
        if key in hand.replaced:
            raise BadInputError(tr("digit {key} has been replaced once already", key=KEYS[key]))
        return self._replace(hand=hand._replace(replaced=hand.replaced | {key}))

    def settle(self) -> "Run":
        hand = self.open_hand()
        return self._replace(
            hand=hand._replace(scored=True),
            wins=self.wins + (hand.gain > 0),
            losses=self.losses + (hand.gain < 0),
            total=self.total + hand.gain,
        )

    def reset(self) -> "Run":
        self.check_between_hands()
        return self._replace(hand=None, wins=0, losses=0, total=0)

    def seeded(self, text: str) -> "Run":
        """Start a seed's digits from the beginning. With no text, leave them to chance."""
        self.check_between_hands()
        seed = check_seed(text) if text.strip() else fresh_run().seed
        return self._replace(seed=seed, seed_chosen=bool(text.strip()), hands=0, hand=None)

    def open_hand(self) -> Hand:
        if not self.hand or self.hand.scored:
            raise BadInputError(tr("type a bet and press Deal first"))
        return self.hand

    def check_between_hands(self) -> None:
        """Nothing may rid the player of a bad hand."""
        if self.in_hand:
            raise BadInputError(tr("score this hand first"))


def fresh_run() -> Run:
    return Run(str(secrets.randbits(128) + 1))


def parse_bet(text: str) -> int:
    plain = plain_figure(text)
    if not re.fullmatch(r"-?([0-9]{1,99}|[0-9]{1,3}(,[0-9]{3}){1,30})", plain):
        raise BadInputError(tr("a bet is whole dollars, and {text} is not", text=quoted(text)))
    return _check_bet(int(plain.replace(",", "")))


def check_seed(text: str) -> str:
    """A Decimal holds any number of digits, where `int` refuses more than 4,300."""
    try:
        number = Decimal(text)
    except InvalidOperation:
        number = Decimal(0)
    if not number.is_finite() or number <= 0:
        raise BadInputError(tr("a seed is a number above 0, and {text} is not", text=quoted(text)))
    return text.strip()


def _check_bet(bet: int) -> int:
    if bet < 1:
        raise BadInputError(tr("the least bet is $1"))
    if bet > MOST_BET:
        raise BadInputError(tr("the largest bet is ${most:,}", most=MOST_BET))
    return bet


def _luck(seed: str, hand: int) -> tuple[int, ...]:
    """A hand's digits and spares, alike on every system. 7, 07 and 7.0 are one seed."""
    number = Decimal(seed)
    figures = "".join(map(str, number.as_tuple().digits)).rstrip("0")
    drawn = int.from_bytes(sha256(f"{figures} {number.adjusted()} {hand}".encode()).digest())
    return tuple(DIGITS[drawn // len(DIGITS) ** n % len(DIGITS)] for n in range(2 * len(KEYS)))
