"""Where each card lies on a sheet, and the TOML file that may say so."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardsuite.core.cards import Card, card_of, words
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.toml import parse_toml
from cardsuite.decks.readers.names import RANK_WORDS, SUIT_WORDS
from cardsuite.decks.readers.source import tidy_name

COLUMNS = 13
_FACE_ROWS = 4


class Layout(NamedTuple):
    name: str = ""
    ranks: tuple[int, ...] = tuple(range(COLUMNS))
    suits: tuple[int, ...] = tuple(range(_FACE_ROWS))
    rows: tuple[int, ...] = (4, 5)
    """The numbers of rows that the sheet may have."""
    back: int = 3
    """The back's column in the fifth row, from 1. With 0 there is none."""

    def cells(self, rows: int) -> dict[Card | None, tuple[int, int]]:
        """The column and row of each card, from 0."""
        cells: dict[Card | None, tuple[int, int]] = {
            card_of(rank, suit): (column, row)
            for row, suit in enumerate(self.suits)
            for column, rank in enumerate(self.ranks)
        }
        if rows > _FACE_ROWS and self.back:
            cells[None] = (self.back - 1, _FACE_ROWS)
        return cells


USUAL = Layout()


def parse_layout(text: str) -> Layout:
    layout = USUAL
    for key, value in parse_toml(text).items():
        match key.lower():
            case "name":
                layout = layout._replace(name=tidy_name(str(value)))
            case "ranks":
                layout = layout._replace(ranks=_order(key, value, RANK_WORDS, "A23456789TJQK"))
            case "suits":
                layout = layout._replace(suits=_order(key, value, SUIT_WORDS, "cdhs"))
            case "rows":
                layout = layout._replace(rows=(_number(key, value, range(4, 6)),))
            case "back":
                layout = layout._replace(back=_number(key, value, range(COLUMNS + 1)))
            case _:
                raise BadInputError(
                    tr(
                        "the key {key} is none of name, ranks, suits, rows and back",
                        key=quoted(key),
                    )
                )
    return layout


def _order(key: str, value: object, meanings: Mapping[str, int], usual: str) -> tuple[int, ...]:
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    items = words(text.lower().replace("\ufe0f", ""))
    if len(items) == 1:
        items = re.findall("10|.", items[0])
    order = tuple(meanings.get(item, -1) for item in items)
    if sorted(order) != list(range(len(usual))):
        raise BadInputError(
            tr(
                '{key} must name each once, as "{usual}" does, not {value}',
                key=key,
                usual=usual,
                value=quoted(value),
            )
        )
    return order


def _number(key: str, value: object, allowed: range) -> int:
    if str(value) not in map(str, allowed):
        least, most = allowed[0], allowed[-1]
        raise BadInputError(
            tr(
                "{key} must be a number from {least} to {most}, not {value}",
                key=key,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
    return int(str(value))
