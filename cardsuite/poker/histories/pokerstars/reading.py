"""Reading one hand."""

import re

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.histories.history import History

FIRST_LINE = re.compile(
    r"^[\ufeff \t]*+Poker ?Stars(?:\.\w++)?(?: [A-Za-z]++){0,3} (?:Hand|Game) #\d++:", re.MULTILINE
)
"""How a hand begins."""


def parse_pokerstars(text: str, first_line: int = 1) -> History:
    """One hand, whose text begins at `first_line` of its file."""
    raise BadInputError(tr("it is empty"))
