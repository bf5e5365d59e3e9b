from itertools import combinations, pairwise

import pytest

from cardsuite.core.cards import PACK, spell
from cardsuite.patience.layout import READABLE, SIDESTEP, Layout
from tests.patience.support import GAMES, arranged, dealt, laid_out, played

TABLES = [(480, 272), (640, 390), (1920, 990), (3840, 2070), (640, 1400), (2560, 390)]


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
@pytest.mark.parametrize("id", GAMES)
def test_no_pile_moves_or_changes_size_during_a_game(width, height, id):
    def places(position, bottom_margin=0):
        layout = Layout(position, width, height, bottom_margin=bottom_margin)
        return layout.card_width, *layout.origins

    start = dealt(id, 1)
    heaps = (start._replace(piles=(PACK[:count],) * len(start.piles)) for count in (0, 13, 52))
    margins = (0, min(height // 6 - 10, 64) if start.rules.clears else 120)
    assert {places(heap, margin) for heap in heaps for margin in margins} == {places(start)}


@pytest.mark.parametrize(("hidden", "length"), [(0, 30), (5, 33)])
def test_a_spider_column_of_thirty_lies_straight_and_readable_in_1024_by_768(hidden, length):
    cards = [str(PACK[-1 - n % 13]) for n in range(length)]
    position = arranged("spider", spell([*cards[:hidden], "|", *cards[hidden:]]))
    layout = Layout(position, 1024, 680)
    xs, ys = zip(*layout.corners(position.rules.columns[0])[hidden:], strict=True)
    assert len(set(xs)) == 1
    assert min(b - a for a, b in pairwise(ys)) >= max(READABLE * layout.card_height - 1, 18)
    assert ys[-1] + layout.card_height <= 680


@pytest.mark.parametrize(("width", "height"), TABLES)
def test_the_whole_stock_of_six_by_six_lies_straight_on_its_column(width, height):
    layout = Layout(position := column_of("six-by-six", 22), width, height)
    assert len({x for x, _ in layout.corners(position.rules.columns[0])}) == 1


@pytest.mark.parametrize(("width", "height"), TABLES)
@pytest.mark.parametrize("id", GAMES)
def test_piles_lie_on_the_table_and_apart_unless_one_covers_another(id, width, height):
    layout = Layout(position := dealt(id, 1), width, height)
    rules, wide, high = position.rules, layout.card_width, layout.card_height
    spots = [
        (n, x, y)
        for n, origin in enumerate(layout.origins)
        for x, y in {origin, *layout.corners(n)}
    ]
    assert all(0 <= x <= width - wide and 0 <= y <= height - high for _, x, y in spots)
    for (pile, x, y), (other, other_x, other_y) in combinations(spots, 2):
        if pile != other and abs(x - other_x) <= wide and abs(y - other_y) < high:
            assert {pile, other} <= {*rules.reserves} or {pile, other} <= {*rules.foundations}
            assert other_y - y >= 0.22 * high
    least = 46 if id == "six-by-six" else 50 if len(rules.columns) == 10 else 54
    assert wide >= least * min(height / 390, 1) - 1


@pytest.mark.parametrize(("width", "height"), TABLES)
@pytest.mark.parametrize("id", [id for id, game in GAMES.items() if game.rules().clears])
def test_a_layout_that_never_grows_fills_the_width_or_the_height(id, width, height):
    layout = Layout(position := dealt(id, 1), width, height)
    xs, ys = zip(*layout.origins, layout.under(position.rules.stock), strict=True)
    across = max(xs) + layout.card_width - min(xs)
    down = max(max(ys), max(y for _, y in layout.origins) + layout.card_height) - min(ys)
    assert max(across / width, down / height) > 0.9
    reviewed = Layout(position, width, height, bottom_margin=105)
    assert max(y for _, y in reviewed.origins) + READABLE * layout.card_height < height - 105


@pytest.mark.parametrize("id", ["klondike", "spider", "westcliff", "canfield"])
def test_face_down_cards_spread_into_free_room(id):
    layout = Layout(position := dealt(id, 1), 1200, 730)
    for pile in (*position.rules.columns, *position.rules.reserves):
        ys = [y for _, y in layout.corners(pile)[: position.hidden[pile] + 1]]
        assert all(b - a >= 0.14 * layout.card_height for a, b in pairwise(ys))


def test_face_down_cards_give_up_their_room_before_face_up_ones():
    steps = []
    for length in (8, 11):
        position = arranged("klondike", spell([*PACK[:6], "|", *PACK[6:length]]))
        ys = [y for _, y in Layout(position, 1200, 730).corners(position.rules.columns[0])]
        steps.append((ys[1] - ys[0], ys[7] - ys[6]))
    (down, up), (down_later, up_later) = steps
    assert down_later < down
    assert up_later == pytest.approx(up, abs=1)


def test_a_stock_of_rows_shows_one_card_for_each():
    position = dealt("spider", 1)
    for rows in range(5, 0, -1):
        layout, stock = Layout(position, 1024, 680), position.rules.stock
        assert len(set(corners := layout.corners(stock))) == rows
        assert corners[-1] == layout.origins[stock]
        position = played(position, "draw")
