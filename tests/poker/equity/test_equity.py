from collections import Counter
from itertools import combinations, permutations

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.core.errors import BadInputError
from cardsuite.poker.equity.all_in import holdem_equity, pot_shares
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.showdown import best_hand

HOLDEM = variant_of("holdem")


def hands(text):
    return [parse_cards(hand) for hand in text.split("/")]


def rest(*groups):
    return [card for card in PACK if not any(card in group for group in groups)]


def by_the_rules(variant, showdowns):
    """Each seat's mean share of showdowns, each of which is hands and a board."""
    totals = Counter()
    for held, board in showdowns:
        worth = [best_hand(variant, hand, board).value for hand in held]
        for seat, each in enumerate(worth):
            totals[seat] += (each == max(worth)) / worth.count(max(worth))
    return [total / totals.total() for total in totals.values()]


def test_aces_against_kings():
    assert holdem_equity(*hands("As Ah / Kd Kc")) == (1_388_072, 6_538, 317_694)


@pytest.mark.parametrize(
    "text",
    [
        "Ah Kh / Qs Qd /",
        "5c 4c / Ad 5h /",
        "Ah Kh / Qs Qd / Qh 7h 2c",
        "Ac 2d / Kc Kh / 3h 4s 5c Kd",
        "Ah Kd / 2h 3d / 5c 6d 7h 8s 9c",
    ],
)
def test_equity_is_what_playing_out_every_board_gives(text):
    first, second, board = hands(text)
    stock = rest(first, second, board)[:: 1 if board else 4]
    signs = Counter()
    for more in combinations(stock, 5 - len(board)):
        ours, theirs = (best_hand(HOLDEM, hand, board + more).value for hand in (first, second))
        signs[(ours > theirs) - (ours < theirs)] += 1
    dead = rest(first, second, board, stock)
    assert holdem_equity(first, second, board, dead) == (signs[1], signs[0], signs[-1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("As Ah / As Kc", "As is there twice"),
        ("As / Kd Kc", "two cards"),
        ("As Ah / Kd Kc / 2c 3c 4c 5c 6c 7c", "too many cards"),
    ],
)
def test_impossible_cards_are_refused(text, cause):
    with pytest.raises(BadInputError, match=cause):
        holdem_equity(*hands(text))


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("holdem", "Ah Kh / Qs Qd / 2c 7h Jh Td"),
        ("holdem", "Ah Kh / Qs Qd / Ad Kc / 2c 7h Jh"),
        ("omaha", "Ah Kh 3d 3s / Qs Qd 9h 8h / 2c 7h Jh Td"),
    ],
)
def test_shares_are_exact_from_the_flop_on(game, text):
    *held, board = hands(text)
    variant, dead = variant_of(game), parse_cards("4h 5h")
    boards = [board + more for more in combinations(rest(*held, board, dead), 5 - len(board))]
    expected = by_the_rules(variant, [(held, each) for each in boards])
    assert pot_shares(variant, held, board, dead) == pytest.approx(expected)


def test_stud_hands_each_get_a_card_of_their_own():
    variant, (first, second) = variant_of("five-stud"), hands("Ah Kh 9h 2h / 9s 9d 4c Qd")
    deals = [([(*first, a), (*second, b)], ()) for a, b in permutations(rest(first, second), 2)]
    assert pot_shares(variant, [first, second], ()) == pytest.approx(by_the_rules(variant, deals))


def test_a_sample_is_close_and_repeatable():
    held = hands("As Ah / Kd Kc / 7s 2d")
    sampled = pot_shares(HOLDEM, held, ())
    assert sampled == pot_shares(HOLDEM, held, ())
    assert sampled == pytest.approx([0.72, 0.175, 0.105], abs=0.02)


def test_only_a_spade_dealt_down_takes_half_in_chicago():
    four_kings = parse_cards("Kh Kd Kc Ks 2d 3d 4h")
    for text, share in [("As 7h 8d 9c Jh Qc 5c", 0.5), ("7h 8d As 9c Jh Qc 5c", 0)]:
        held = [parse_cards(text), four_kings]
        assert pot_shares(variant_of("chicago-high"), held, ()) == [share, 1 - share]


def test_eight_stud_hands_share_their_last_card():
    variant, held = variant_of("seven-stud"), [PACK[seat:48:8] for seat in range(8)]
    expected = by_the_rules(variant, [(held, (card,)) for card in PACK[48:]])
    assert pot_shares(variant, held, ()) == pytest.approx(expected)
