"""The rules: scoring five digits, and a run of hands whose digits follow from a seed. No Qt."""

import re
import secrets
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from enum import Enum
from hashlib import sha256
from itertools import combinations
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import plain_figure, tr

DIGITS = range(1, 10)
KEYS = "ABCDE"


class Score(Enum):
    """The kinds of hand, best first. `times` is the gain on a bet of $1."""

    FIVE_OF_A_KIND = tr("Five of a kind"), 11
    FOUR_OF_A_KIND = tr("Four of a kind"), 7
    FIVE_IN_A_ROW = tr("Five in a row"), 7
    FULL_HOUSE = tr("Full house"), 5
    THREE_OF_A_KIND = tr("Three of a kind"), 4
    TWO_PAIR = tr("Two pair"), 3
    ONE_PAIR = tr("One pair"), 2
    NOTHING = tr("Nothing"), -2

    def __init__(self, title: str, times: int) -> None:
        self.title, self.times = title, times


_BY_PAIRS = {
    1: Score.ONE_PAIR,
    2: Score.TWO_PAIR,
    3: Score.THREE_OF_A_KIND,
    4: Score.FULL_HOUSE,
    6: Score.FOUR_OF_A_KIND,
    10: Score.FIVE_OF_A_KIND,
}


def score(digits: Sequence[int]) -> Score:
    if pairs := sum(a == b for a, b in combinations(digits, 2)):
        return _BY_PAIRS[pairs]
    return Score.FIVE_IN_A_ROW if max(digits) - min(digits) == len(KEYS) - 1 else Score.NOTHING


MOST_BET = 1_000_000_000


class Hand(NamedTuple):
    """One bet and its digits. `replaced` holds the positions of the keys pressed."""

    bet: int
    dealt: tuple[int, ...]
    spares: tuple[int, ...]
    """The digit that each key would put in. Never shown, and not used for advice."""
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
    """The whole game: its seed, the latest hand and the tally. Each step returns a new run."""

    seed: str
    seed_chosen: bool = False
    hands: int = 0
    """The number of hands dealt since the seed was set."""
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
        digits = _derive_digits(self.seed, self.hands)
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
            wins=self.wins + int(hand.gain > 0),
            losses=self.losses + int(hand.gain < 0),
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
        """The hand under way, or a refusal if there is none."""
        if not self.hand or self.hand.scored:
            raise BadInputError(tr("type a bet and press Deal first"))
        return self.hand

    def check_between_hands(self) -> None:
        """Refuse while a hand is under way, so that a bad one cannot be escaped."""
        if self.in_hand:
            raise BadInputError(tr("score this hand first"))


def fresh_run() -> Run:
    return Run(str(secrets.randbits(128) + 1))


def parse_bet(text: str) -> int:
    plain = plain_figure(text)
    if not re.fullmatch(r"-?([0-9]{1,99}|[0-9]{1,3}(,[0-9]{3}){1,30})", plain):
        raise BadInputError(tr("bet whole dollars, not {text}", text=quoted(text)))
    return _check_bet(int(plain.replace(",", "")))


def check_seed(text: str) -> str:
    """Refuse all but a number above 0. Decimal takes any length; `int` stops at 4,300 digits."""
    try:
        number = Decimal(text)
    except InvalidOperation:
        number = Decimal(0)
    if not number.is_finite() or number <= 0:
        raise BadInputError(tr("the seed must be a number above 0, not {text}", text=quoted(text)))
    return text.strip()


def _check_bet(bet: int) -> int:
    if bet < 1:
        raise BadInputError(tr("the smallest bet is $1"))
    if bet > MOST_BET:
        raise BadInputError(tr("the largest bet is ${most:,}", most=MOST_BET))
    return bet


def _derive_digits(seed: str, hand: int) -> tuple[int, ...]:
    """A hand's digits and spares, alike on every system. 7, 07 and 7.0 are one seed."""
    number = Decimal(seed)
    figures = "".join(map(str, number.as_tuple().digits)).rstrip("0")
    drawn = int.from_bytes(sha256(f"{figures} {number.adjusted()} {hand}".encode()).digest())
    return tuple(DIGITS[drawn // len(DIGITS) ** n % len(DIGITS)] for n in range(2 * len(KEYS)))
