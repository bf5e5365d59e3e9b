"""How large a deck may be."""

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE
from cardsuite.core.language import tr

MOST_BYTES = 32 * MEGABYTE
MOST_PIXELS = 64_000_000
MOST_BYTES_IN_ALL = 512 * MEGABYTE
MOST_SVG_IN_ALL = 200 * MEGABYTE
MOST_PIXELS_IN_ALL = 500_000_000
"""The totals count only the pictures that a deck uses, whatever else lies beside them.

That of SVG is lower, because its text stays in memory.
"""
MOST_ENTRIES = 5000
MOST_TEXT = MEGABYTE


def too_many_entries() -> BadInputError:
    return BadInputError(tr("it has more than {most:,} entries", most=MOST_ENTRIES))


def check_bytes_in_all(size: int, most: int = MOST_BYTES_IN_ALL) -> None:
    if size > most:
        raise BadInputError(tr("its cards take more than {most} MB in all", most=most // MEGABYTE))


def check_pixels_in_all(pixels: int) -> None:
    if pixels > MOST_PIXELS_IN_ALL:
        most = MOST_PIXELS_IN_ALL // 10**6
        raise BadInputError(tr("its cards have more than {most} megapixels in all", most=most))
