"""Where things lie on the table, for every kind of game, number of seats and size."""

import math
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.poker.rules.room import seats_for, variant_of
from cardsuite.poker.ui.table.fitting import fit_seating
from cardsuite.poker.ui.table.seating import ANY_GAME, Needs

GAMES = [variant_of(game) for game in ("holdem", "omaha", "five-draw", "seven-stud")]
TABLES = [(Needs.of(game), seats) for game in GAMES for seats in seats_for(game)]
TABLES += [(ANY_GAME, 8), (Needs.of(GAMES[1], boards=2), 9), (Needs(5, 1, False), 6)]
SIZES = [(420, 300), (620, 560), (960, 560), (1280, 560), (1920, 900), (3840, 2000)]


def card_at(corner, width):
    return QRectF(corner, QSizeF(width, width * CARD_SHAPE))


@pytest.mark.parametrize("size", SIZES)
def test_nothing_covers_anything_else_or_leaves_the_table(size):
    whole = QRectF(QPointF(), QSizeF(*size))
    for needs, count in TABLES:
        seating = fit_seating(whole.size(), range(count), needs)
        places = seating.seats.values()
        fixed = [seating.log, seating.stakes, seating.board]
        fixed += [rect for at in places for rect in (at.face | at.plate | at.label, at.hand)]
        on_the_felt = [at.marker for at in places if not at.marker.intersects(at.face)]
        betting = [seating.pots, *(at.bet for at in places), *on_the_felt]
        assert all(map(whole.contains, fixed + betting)), (needs, count)
        for at in places:
            cards = [card_at(each, at.card_width) for each in at.cards([True] * needs.hand_size)]
            assert all(at.hand.adjusted(-1, -1, 1, 1).contains(card) for card in cards)
            assert all(b.left() - a.left() > 0.3 * at.card_width for a, b in pairwise(cards))
            assert not any(map(at.hand.intersects, (at.face, at.plate, at.label)))
        wholes = [at.whole for at in places] + fixed[:3]
        for together in (wholes, fixed[:3] + betting, [*wholes, seating.result, seating.ending]):
            assert not any(a.intersects(b) for a, b in combinations(together, 2)), (needs, count)
        parts = [rect for at in places for rect in (at.face, at.plate, at.label, at.hand)]
        assert not any(a.intersects(b) for a in betting for b in parts), (needs, count)


@pytest.mark.parametrize("count", range(2, 11))
def test_seats_go_clockwise_from_the_player_at_the_bottom(count):
    order = [(3 + step) % count for step in range(count)]
    seating = fit_seating(QSizeF(1280, 560), order, Needs.of(GAMES[0]))
    ways = [seating.seats[seat].whole.center() - seating.board.center() for seat in order]
    assert abs(ways[0].x()) < 2 and ways[0].y() > 0
    assert all(a.x() * b.y() - a.y() * b.x() >= -300 for a, b in pairwise(ways))


@pytest.mark.parametrize("width", [960, 1280])
def test_nine_seats_have_large_cards_and_words_in_a_small_window(width):
    seating = fit_seating(QSizeF(width, 560), range(9), Needs.of(GAMES[0]))
    assert seating.large_card >= 60 and seating.small_card >= 44 and seating.text_size(14) >= 12


@pytest.mark.parametrize("size", [(934, 560), (1280, 560)])
def test_a_marker_is_nearer_to_its_own_plate_than_to_any_other(size):
    def gap(point, rect):
        across = max(rect.left() - point.x(), point.x() - rect.right(), 0)
        return math.hypot(across, max(rect.top() - point.y(), point.y() - rect.bottom(), 0))

    for needs, count in TABLES:
        _, *others = fit_seating(QSizeF(*size), range(count), needs).seats.values()
        for at in others:
            assert min(others, key=lambda o: gap(at.marker.center(), o.face | o.plate)) is at
            assert size[0] < 1280 or not at.marker.intersects(at.face)


def test_the_players_omaha_cards_lie_side_by_side_at_nine_seats():
    place = fit_seating(QSizeF(1920, 880), range(9), Needs.of(GAMES[1])).seats[0]
    assert all(b.x() - a.x() >= place.card_width for a, b in pairwise(place.cards([True] * 4)))


def test_up_cards_in_stud_lie_side_by_side_where_there_is_room():
    place = fit_seating(QSizeF(1280, 560), range(8), Needs.of(GAMES[3])).seats[1]
    up = place.cards([False, False, True, True, True, True])[2:]
    assert all(b.x() - a.x() >= place.card_width for a, b in pairwise(up))
