from itertools import pairwise

import pytest

from cardsuite.core.cards import PACK, spell
from cardsuite.patience.layout import READABLE, Layout
from tests.patience.support import GAMES, dealt, laid_out

TABLES = [(640, 390), (1920, 990), (3840, 2070), (640, 1400), (2560, 390)]


@pytest.mark.parametrize(("width", "height"), TABLES)
@pytest.mark.parametrize("length", [1, 13, 19, 30, 52])
def test_a_long_column_stays_on_the_table_and_readable(width, height, length):
    position = laid_out("six-by-six", spell(PACK[:length]), home=(0,) * 4)
    layout = Layout(position, width, height)
    tops = [y for _, y in layout.spots(position.column_piles[0])]
    assert tops[-1] + layout.card_height <= height
    for upper, lower in pairwise(tops):
        assert lower - upper >= int(READABLE * layout.card_height)


@pytest.mark.parametrize(("width", "height"), TABLES)
@pytest.mark.parametrize("id", GAMES)
def test_piles_lie_apart_and_on_the_table(id, width, height):
    layout = Layout(position := dealt(id, 1), width, height)
    for row in (position.upper_piles, position.column_piles):
        lefts = [layout.origin(pile)[0] for pile in row]
        assert lefts[-1] + layout.card_width <= width
        assert all(b - a > layout.card_width for a, b in pairwise(lefts))
    assert min(min(spot) for pile in position.piles for spot in layout.spots(pile)) >= 0
    assert layout.card_width >= 64
