"""Reading TOML that a player brings, within limits that keep it quick.

`tomllib` takes time and memory by the square of a key's parts, and sets no limit. Nor does another
library serve: tomli allows 1,000 parts to each of many keys, and rtoml and toml-rs overflow the
stack on nested tables. So the text is measured before it is parsed.
"""

import re
import tomllib
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, check_bytes
from cardsuite.core.language import tr

MOST_BYTES = MEGABYTE
_MOST_ITEMS = 30_000
_MOST_KEY_PARTS = 16
_DEEPEST = 16
_LONGEST_WORD = 200

_ESCAPE = re.compile(r'\\[\\"]')
# Each kind matches even where it is never closed, so nothing is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r"""("{3}|'{3}).*?(?:\1["']{0,2}|\Z) | "[^"\n]*"? | '[^'\n]*'? | \#[^\n]*""",
    re.DOTALL | re.VERBOSE,
)
_STRAIGHT_QUOTES = str.maketrans("“”„\u2018’", '"""\'\'')


class NotTomlError(BadInputError):
    """The text breaks TOML's grammar at `line`, which is None at its very end."""

    def __init__(self, cause: tomllib.TOMLDecodeError) -> None:
        super().__init__(tr("it is not TOML: {cause}", cause=str(cause)[-150:]))
        place = re.search(r"\(at line (\d+), column \d+\)$", str(cause))
        self.line = int(place[1]) if place else None


def parse_toml(text: str, parse_float: Callable[[str], object] = float) -> dict[str, Any]:
    """A word processor's no-break spaces and curly quotes are read as the plain ones."""
    check_bytes(len(text), MOST_BYTES)
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    try:
        return _parse(text, parse_float)
    except NotTomlError:
        if (straight := text.translate(_STRAIGHT_QUOTES)) == text:
            raise
        return _parse(straight, parse_float)


def _parse(text: str, parse_float: Callable[[str], object]) -> dict[str, Any]:
    _check_limits(_STRING_OR_COMMENT.sub(" ", _ESCAPE.sub(" ", text)))
    try:
        return tomllib.loads(text, parse_float=parse_float)
    except tomllib.TOMLDecodeError as error:
        raise NotTomlError(error) from None
    except ArithmeticError:
        raise BadInputError(tr("it has a number that is too large")) from None


def _check_limits(bare: str) -> None:
    """`bare` is the text with a space for each string and comment."""
    if re.search(rf"(?:\.[\w \t-]+){{{_MOST_KEY_PARTS}}}", bare):
        raise BadInputError(tr("it has a key of more than {most} parts", most=_MOST_KEY_PARTS))
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    if any(depth > _DEEPEST for depth in accumulate(steps)):
        raise BadInputError(tr("it has brackets more than {most} deep", most=_DEEPEST))
    if re.search(rf"\b\w{{{_LONGEST_WORD + 1}}}", bare):
        raise BadInputError(
            tr("it has a number or a key of more than {most} characters", most=_LONGEST_WORD)
        )
    if sum(map(bare.count, "=,.[")) > _MOST_ITEMS:
        raise BadInputError(tr("it has more than {most:,} keys and values", most=_MOST_ITEMS))
