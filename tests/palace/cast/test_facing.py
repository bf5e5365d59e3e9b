"""The layout of the table at which the characters sit."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from cardsuite.palace.ui.table.facing import fit_facing
from cardsuite.poker.ui.api import Needs
from cardsuite.table.drawing import inset

SIZES = [
    (416, 300),
    (640, 300),
    (416, 340),
    (640, 340),
    (657, 500),
    (900, 500),
    (640, 900),
    (1440, 930),
    (1920, 930),
]
GAMES = {
    "holdem": Needs(2, 1, draws=False),
    "omaha": Needs(4, 1, draws=False),
    "draw": Needs(5, 0, draws=True),
    "five-stud": Needs(5, 0, draws=False),
    "seven-stud": Needs(7, 0, draws=False),
}


def overlaps(parts):
    pairs = combinations([each for each in parts.items() if not each[1].isEmpty()], 2)
    return [(a, b) for (a, one), (b, other) in pairs if inset(one, 1).intersects(other)]


@pytest.mark.parametrize("size", [*SIZES, (2560, 700)])
@pytest.mark.parametrize("game", GAMES)
def test_what_is_on_show_together_is_in_view_and_apart(size, game):
    needs, whole = GAMES[game], QRectF(0, 0, *size)
    for rivals in (1, 3, 4):
        seating = fit_facing(whole.size(), range(rivals + 1), needs)
        always = {"log": seating.log, "stakes": seating.stakes, "pots": seating.pots}
        always |= {"result": seating.result} | ({"board": seating.board} if needs.boards else {})
        bets, hands = {}, {}
        for n, seat in seating.seats.items():
            always |= {f"{part} {n}": getattr(seat, part) for part in ("plate", "stack", "figure")}
            always |= (
                {f"marker {n}": seat.marker} if not seat.marker.intersects(seat.figure) else {}
            )
            bets[f"bet {n}"] = seat.bet
            (hands if n and "stud" not in game else always)[f"hand {n}"] = seat.hand
            assert whole.contains(seat.marker)
        assert overlaps(always | bets) == overlaps(always | hands) == []
        assert not any(seating.middle.intersects(at.hand) for at in seating.seats.values())
        parts = (always | bets | hands).items()
        assert [name for name, at in parts if at and not inset(whole, -1).contains(at)] == []


@pytest.mark.parametrize("size", SIZES)
def test_the_characters_stay_put_when_the_dealer_changes_the_game(size):
    seatings = [fit_facing(QSizeF(*size), range(5), needs) for needs in GAMES.values()]
    first, *others = ([seat.figure for seat in each.seats.values()] for each in seatings)
    assert all(other == first for other in others)


@pytest.mark.parametrize("size", SIZES)
def test_seven_cards_at_a_showdown_each_show_their_corner(size):
    for seat in fit_facing(QSizeF(*size), range(5), GAMES["seven-stud"]).seats.values():
        first, second, *_ = seat.cards([True] * 7)
        assert second.x() - first.x() >= 0.33 * seat.card_width
