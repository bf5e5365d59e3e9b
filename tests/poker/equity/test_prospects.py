from collections import Counter
from itertools import combinations
from math import comb

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.all_in import pot_shares
from cardsuite.poker.equity.chances import Low, chances
from cardsuite.poker.equity.prospects import prospects
from cardsuite.poker.rules.ranking import Kind, kind_of
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.showdown import best_hand


def of(game, cards, board="", rivals=("",), dead=()):
    ups = [parse_cards(up) for up in rivals]
    return prospects(variant_of(game), parse_cards(cards), parse_cards(board), ups, dead)


def played_out(game, cards, board, up, step):
    """The prospects, and every final hand and board, if only each `step`th card is left."""
    variant, own, shared = variant_of(game), parse_cards(cards), parse_cards(board)
    unseen = [card for card in PACK if card not in own + shared + parse_cards(up)]
    stock, to_come = unseen[::step], variant.hand_size + variant.board_size - len(own + shared)
    endings = [
        (own, shared + more) if variant.board_size else (own + more, ())
        for more in combinations(stock, to_come)
    ]
    dead = [card for card in unseen if card not in stock]
    return variant, of(game, cards, board, [up], dead), endings


@pytest.mark.parametrize(
    ("game", "cards", "board", "up", "step"),
    [
        ("holdem", "Ah Kh", "", "", 4),
        ("holdem", "Ah Kh", "Qh 7h 2c", "", 1),
        ("holdem", "Ah Kh", "Qh 7h 2c 2d 9s", "", 1),
        ("omaha", "Ah Kh 9c 9d", "", "", 4),
        ("omaha", "Ah Kh 9c 9d", "Qh Jh 2c", "", 2),
        ("five-stud", "9h 9c 4d", "", "9s Kd", 1),
        ("seven-stud", "9h 8h 7h 2c", "", "6h 6d", 2),
    ],
)
def test_the_ways_are_those_of_playing_out_every_card(game, cards, board, up, step):
    variant, found, endings = played_out(game, cards, board, up, step)
    expected = Counter(kind_of(best_hand(variant, *ending).value) for ending in endings)
    assert [row[:2] for row in found.rows] == sorted(expected.items(), reverse=True)
    for row in found.rows:
        assert row.at_least == sum(ways for kind, ways in expected.items() if kind >= row.kind)
        assert row.total == expected.total()


@pytest.mark.parametrize(
    ("game", "cards", "board", "up", "step"),
    [
        ("omaha-hi-lo", "Ah 2h 3c Kd", "", "", 4),
        ("omaha-hi-lo", "Ah 2h 9c 9d", "Ac 7h Kc", "", 2),
        ("omaha-hi-lo", "Ah 2h 9c 9d", "3c 7h Kc 8d 8s", "", 1),
        ("stud-hi-lo", "Ah 4h 7c 7d", "", "2c 2d", 2),
        ("razz", "Ah 4h Kc", "", "2c", 3),
        ("razz", "Ah Ad 4c 4d Qs", "", "2c 5d 6d", 1),
    ],
)
def test_the_ways_to_each_low_are_those_of_playing_out_every_card(game, cards, board, up, step):
    variant, found, endings = played_out(game, cards, board, up, step)
    expected = Counter()
    for mine, everyones in endings:
        low = variant.rankings[-1].claim(variant, mine, (), everyones)
        ranks = {card.rank + 1 for card in low.cards} if low else ()
        expected[Low(max(ranks)) if len(ranks) == 5 else Low.PAIRED if low else Low.NONE] += 1
    assert {row.kind: row.exactly for row in found.lows} == expected
    assert found.lows[-1].at_least == found.lows[-1].total == expected.total()


def test_a_wheel_in_razz_can_hardly_lose_and_has_no_high_rows():
    found = of("razz", "Ah 2h 3h 4h 5h", rivals=["Kc Qd Js"])
    assert (found.rows, found.winning) == ([], 1)
    assert of("razz", "Kh Kd Qh Qd Jc Jd", rivals=["2c 3d 4s 5s"]).winning < 0.05


def test_a_scoop_takes_both_halves():
    both = of("omaha-hi-lo", "Ah 2h Kc Kd", "3h 4h 5h Ks Qd")
    high_only = of("omaha-hi-lo", "Kh Kc Qc Qs", "3h 4c 8s Ks Kd")
    assert both.scooping > 0.8
    assert both.lows[0][:2] == (Low.FIVE, 1)
    assert 0.2 < high_only.scooping < 0.7
    assert high_only.winning == pytest.approx((1 + high_only.scooping) / 2)


@pytest.mark.parametrize(("rivals", "share"), [(0, 1), (1, 0.852), (5, 0.492)])
def test_aces_win_as_often_as_is_known(rivals, share):
    found = of("holdem", "As Ah", rivals=[""] * rivals)
    assert found.winning == pytest.approx(share, abs=0.015)
    assert (found.rows[0].kind, found.rows[0].total) == (Kind.ROYAL_FLUSH, comb(50, 5))


def test_the_cards_showing_count():
    assert of("five-stud", "9h 9c 4d 2s", rivals=["Ks Kd Kh"]).winning == 0
    assert of("five-stud", "9h 9c 4d 2s", rivals=["8s 7d 3h"]).winning > 0.9


def test_the_ace_of_spades_down_is_worth_half_in_chicago():
    down, up = (
        of("chicago-low", cards, rivals=["Kh Kd Kc Ks"])
        for cards in ("As 7h 8d 2c Jh Qc", "7h 8d As 2c Jh Qc")
    )
    assert down.winning == 0.5
    assert 0.03 < up.winning < 0.12
    assert not any(row.wins for row in down.rows)


def test_a_full_stud_table_runs_out_of_cards():
    ups = [PACK[seat:28:7] for seat in range(7)]
    before = prospects(variant_of("seven-stud"), PACK[46:], (), ups, ())
    after = prospects(variant_of("seven-stud"), PACK[46:], PACK[39:40], ups, ())
    assert before.rows[-1].total == 18
    assert after[:2] == ([(Kind.ROYAL_FLUSH, 1, 1, 1, 1)], 1)


def test_all_five_may_be_thrown():
    cards = parse_cards("9h 7c 5d 3s 2h")
    rows = chances(cards, cards, 2)
    assert rows[0][:2] == (Kind.ROYAL_FLUSH, 4)
    assert rows[-1].at_least == rows[-1].total == comb(47, 5)


def test_all_in_shares_count_the_low_and_its_quarters():
    hands = parse_cards("Ac 2c Kh Qh"), parse_cards("Ad 2d Jh Js")
    shares = pot_shares(variant_of("omaha-hi-lo"), hands, parse_cards("3c 4d 8h Kd Ks"))
    assert shares == [0.75, 0.25]
    hands = parse_cards("Ac 2c 3c"), parse_cards("Kd Kh Qs")
    assert pot_shares(variant_of("razz"), hands, ())[0] > 0.8


def test_a_game_that_we_do_not_deal_has_no_shares():
    five_card_omaha = (omaha := variant_of("omaha"))._replace(
        streets=(omaha.streets[0]._replace(down=5), *omaha.streets[1:])
    )
    assert pot_shares(five_card_omaha, (PACK[:5], PACK[5:10]), ()) == []
