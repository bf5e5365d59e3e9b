"""How large a deck may be."""

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE
from cardsuite.core.language import tr

MOST_BYTES = 32 * MEGABYTE
MOST_UNPACKED = 256 * MEGABYTE
MOST_PIXELS = 64_000_000
MOST_ENTRIES = 1000
MOST_TEXT = MEGABYTE


def check_entries(count: int) -> None:
    if count > MOST_ENTRIES:
        raise BadInputError(tr("it has more than {most:,} entries", most=MOST_ENTRIES))
