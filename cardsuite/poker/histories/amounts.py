"""Sums of money in a history, which may be fractional although the engine counts whole chips."""

from collections.abc import Iterable
from decimal import Decimal

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr

Amount = int | Decimal
_MOST = 10**15
_PLACES = 6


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
    """What a chip must be worth: 1, or else a cent, or less where that is too coarse."""
    fractions = [amount for amount in amounts if amount % 1]
    if not fractions:
        return 1
    units = (Decimal(10) ** -places for places in range(2, _PLACES + 1))
    return next(unit for unit in units if not any(amount % unit for amount in fractions))


def chips(amount: Amount, unit: Amount) -> int:
    return int(amount // unit)
