"""How hands stand after the usual draw, from the table that `tabulate` makes."""

import json
from bisect import bisect_left
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

TABLE = Path(__file__).with_name("strength.json")


class Prospects(NamedTuple):
    """What is known of one holding before the draw."""

    share: float
    """Of all the hands that are dealt."""
    draws: int
    """How many cards it usually draws."""
    grades: list[float]
    """Its chance of ending in each grade."""


@cache
def _table() -> Any:
    return json.loads(TABLE.read_bytes())


def share_beaten(value: int) -> float:
    """The share of hands, after the usual draw, that a final value beats."""
    table = _table()
    place = bisect_left(table["values"], value)
    return float(table["beaten"][place]) if place < len(table["values"]) else 1.0


@cache
def prospects() -> dict[str, Prospects]:
    return {name: Prospects(**known) for name, known in _table()["holdings"].items()}
