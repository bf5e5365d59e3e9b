from itertools import pairwise

import pytest

from cardsuite.core.cards import spell
from cardsuite.patience.rules.moves import DRAW, after, legal_moves, moved, room
from cardsuite.patience.rules.notation import read_move
from cardsuite.patience.rules.stages import stages
from tests.patience.support import arranged, dealt

SPADES = [rank + "s" for rank in "KQJT98765432A"]


def carried(start, positions):
    """The one card that changes its pile from each position to the next."""
    cards = [card for pile in start.piles for card in pile]
    return [
        card
        for one, other in pairwise([start, *positions])
        for (card,) in [[card for card in cards if one.pile_of(card) != other.pile_of(card)]]
    ]


@pytest.mark.parametrize("gaps", range(5))
@pytest.mark.parametrize("cells", range(5))
def test_a_run_by_room_goes_by_legal_moves_of_one_card(cells, gaps):
    full = ["Kh", "Kd", "Kc", "Jh", "Jd", "Jc"][gaps:]
    for count in range(2, min((1 + cells) << gaps, 13) + 1):
        run, held = spell(SPADES[:count]), spell(["5h", "5d", "5c", "7h"][cells:])
        position = start = arranged("bakers-game", run, "", *full, cells=held)
        move = read_move(start, "Ks-2")
        assert room(start, move.target) == (1 + cells) << gaps
        (shown,) = stages(start, move)
        for each in shown:
            singles = [after(position, m) for m in legal_moves(position) if m.count == 1]
            assert each in singles
            position = each
        assert position == after(start, move)
        assert len(shown) == 2 * count - 1 or count > 1 + cells + gaps


def test_a_row_is_dealt_from_left_to_right_and_then_a_suit_is_swept_from_its_ace():
    position = arranged("spider", "5s | " + spell(SPADES[:-1]), *["7s"] * 5, stock="As 9s 8s")
    row, sweep = stages(position, DRAW)
    assert spell(carried(position, row)) == "As 9s 8s"
    assert row[-1] == moved(position, DRAW)
    assert spell(carried(row[-1], sweep)) == spell(SPADES[::-1])
    assert sweep[-1] == after(position, DRAW)
    assert [sum(each.hidden) for each in sweep] == [1] * 12 + [0]


def test_the_reserve_fills_a_gap_after_the_move_that_made_it():
    deals = (dealt("canfield", number) for number in range(1, 20))
    position, move = next(
        (each, m) for each in deals for m in legal_moves(each) if m.source in each.rules.columns
    )
    (made,), (filled,) = stages(position, move)
    assert made.piles[move.source] == ()
    assert filled.piles[move.source] == (position.top(position.rules.reserves[0]),)


def test_a_run_that_lifts_as_one_goes_as_one():
    position = arranged("simple-simon", "9s 8s 7s", "Th")
    move = read_move(position, "9s-2")
    assert stages(position, move) == [[after(position, move)]]
