from itertools import combinations, pairwise

import pytest

from cardsuite.core.cards import PACK, spell
from cardsuite.patience.layout import READABLE, SIDESTEP, Layout
from tests.patience.support import WINS, dealt, laid_out

TABLES = [(640, 390), (1920, 990), (3840, 2070), (640, 1400), (2560, 390)]


def column_of(id, length):
    return laid_out(id, spell(PACK[:length]), home=(0,) * 4)


@pytest.mark.parametrize(("width", "height"), TABLES)
@pytest.mark.parametrize(
    ("id", "longest", "bottom_margin"),
    [("six-by-six", 44, 0), ("six-by-six", 30, 90), ("whitehead", 19, 90), ("klondike", 15, 90)],
)
def test_a_long_column_stays_on_the_table_and_readable(width, height, id, longest, bottom_margin):
    for length in range(1, longest + 1):
        layout = Layout(
            position := column_of(id, length), width, height, bottom_margin=bottom_margin
        )
        spots = layout.corners(position.rules.columns[0])
        wide, high = 2 * SIDESTEP * layout.card_width - 1, READABLE * layout.card_height - 1
        assert spots[-1][1] + layout.card_height <= height
        assert spots[-1][1] + high <= height - bottom_margin
        assert min(x for x, _ in spots) >= 0
        for (x, y), (over_x, over_y) in combinations(spots, 2):
            assert over_y - y >= high or over_x - x >= wide


@pytest.mark.parametrize(("width", "height"), TABLES)
@pytest.mark.parametrize("id", WINS)
def test_no_pile_moves_or_changes_size_during_a_game(width, height, id):
    def places(position, bottom_margin=0):
        layout = Layout(position, width, height, bottom_margin=bottom_margin)
        return layout.card_width, *layout.origins

    seen = {
        places(column_of(id, length), bottom_margin)
        for length in range(53)
        for bottom_margin in (0, 120)
    }
    assert seen == {places(dealt(id, 1))}


@pytest.mark.parametrize(("width", "height"), TABLES)
def test_the_whole_stock_of_six_by_six_lies_straight_on_its_column(width, height):
    layout = Layout(position := column_of("six-by-six", 22), width, height)
    assert len({x for x, _ in layout.corners(position.rules.columns[0])}) == 1


@pytest.mark.parametrize(("width", "height"), TABLES)
@pytest.mark.parametrize("id", WINS)
def test_piles_lie_apart_and_on_the_table(id, width, height):
    layout = Layout(position := dealt(id, 1), width, height)
    piles, columns = range(len(position.piles)), position.rules.columns
    for row in (piles[: columns[0]], columns):
        lefts = [layout.origins[pile][0] for pile in row]
        assert lefts[-1] + layout.card_width <= width
        assert all(b - a > layout.card_width for a, b in pairwise(lefts))
    assert min(min(spot) for pile in piles for spot in layout.corners(pile)) >= 0
    assert layout.card_width >= (46 if id == "six-by-six" else 56)
