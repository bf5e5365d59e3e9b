from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.outs import draws_of
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.lowball import low_value
from cardsuite.poker.rules.ranking import Kind, kind_of, value
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.showdown import best_hand
from cardsuite.poker.rules.wording import name_in_sentence, short_name
from cardsuite.poker.ui.scene.hand_name import hand_name
from cardsuite.poker.ui.scene.scene import Scene, SceneSeat


def scene_with(game, cards, board="", seen=""):
    variant = DrawRules().variant() if game == "draw" else variant_of(game)
    own = SceneSeat(100, dealt_in=True, cards=parse_cards(cards))
    other = SceneSeat(100, dealt_in=True, up=parse_cards(seen))
    return Scene({0: own, 1: other}, variant, 0, board=parse_cards(board), over=False)


@pytest.mark.parametrize(
    ("game", "cards", "board", "name"),
    [
        ("holdem", "Kh Ah", "", "Ace-King suited"),
        ("holdem", "7c 2d", "", "Seven-Two offsuit"),
        ("holdem", "9c 9d", "", "Pair of Nines"),
        ("holdem", "Jh Th", "9h 8c 2h", "Jack high, flush draw, straight draw (15 outs)"),
        ("holdem", "Jh Th", "9h 8c 2h 3d 4s", "Jack high"),
        ("holdem", "Ah 2c", "9h 8h 3h", "Ace high, nut flush draw (9 outs)"),
        ("holdem", "Kh 2c", "Ah 8h 2h", "Pair of Twos, nut flush draw (9 outs)"),
        ("holdem", "Ac 2d", "3h 4s Kd", "Ace high, gutshot (4 outs)"),
        ("holdem", "Jc 9d", "Th 7s Kd", "King high, straight draw (8 outs)"),
        ("holdem", "Kc 2d", "5h 6h 7h 8h", "King high"),
        ("holdem", "Tc 2d", "5h 6h 7s 8c", "Ten high, gutshot (4 outs)"),
        ("holdem", "9h Th", "6h 7h 8c", "Straight, Ten high, flush draw (9 outs)"),
        ("omaha", "Ah Ad Kh Qd", "", "Pair of Aces, double-suited"),
        ("omaha", "Ah Kc Qd 2s", "9h 5h 8h", "Ace high"),
        ("omaha", "Ah Kh Qh 2h", "9h 7c 7d", "Pair of Sevens"),
        ("omaha", "Jc Td 7h 6s", "9h 8c 2d", "Jack high, straight draw (20 outs)"),
        ("omaha", "Tc 2d 2h 2s", "9h 8c 7d", "Pair of Twos"),
        ("omaha-hi-lo", "Ah 2h Kc 9d", "", "Ace high, single-suited, A-2 for low"),
        ("omaha-hi-lo", "Ah 2c Kc Qd", "7h 8s Kd", "Pair of Kings, 8-7-2-A low draw (16 outs)"),
        ("omaha-hi-lo", "Ah 2c Kc Qd", "7h 8s 3d", "Ace high, 8-7-3-2-A low"),
        ("omaha-hi-lo", "Ah 2c Kc Qd", "7h As 9d", "Pair of Aces"),
        ("omaha-hi-lo", "Ah 9c Kc Kd", "7h 2s 3d", "Pair of Kings"),
        ("seven-stud", "9h 8h 7h", "", "Nine high, three to a flush, three to a straight"),
        ("seven-stud", "Kh 9h 6h 3h 2c Jd Qd", "", "King high"),
        ("stud-hi-lo", "7c 5d 2h", "", "Seven high, 7-5-2 low draw"),
        ("stud-hi-lo", "7c 5d 2h Kc Qd Jh", "", "King high"),
        ("stud-hi-lo", "7c 5d 2h Ac Kd", "", "Ace high, 7-5-2-A low draw (16 outs)"),
        ("razz", "7c 5d 4h", "", "7-5-4 low draw"),
        ("razz", "7c 5d 4h Kc", "", "7-5-4 low draw"),
        ("razz", "7c 7d 4h", "", "Pair of Sevens, 7-4 low draw"),
        ("razz", "7c 5d 4h Kc 2d", "", "K-7-5-4-2 low, 7-5-4-2 low draw (16 outs)"),
        ("razz", "5c 4c 3c 2c Ac", "", "5-4-3-2-A low"),
        ("razz", "7c 5d 4h Kc 2d Qd Qs", "", "Q-7-5-4-2 low"),
        ("chicago-high", "Ks Kd 2h", "", "Pair of Kings, with K♠ down"),
        ("five-draw", "Kh 9h 6h 3h Jc", "", "King high, flush draw (9 outs)"),
        ("draw", "Kh 9h 6h 3h Jc", "", "Baby Flush"),
        ("draw", "Kh 9h 6d 3h Jc", "", "Runt, King high"),
    ],
)
def test_a_hand_is_named_with_its_draws(game, cards, board, name):
    assert hand_name(scene_with(game, cards, board)) == name


def test_cards_showing_are_no_outs():
    def name(seen):
        return hand_name(scene_with("seven-stud", "9h 8h 7c 5d", seen=seen))

    assert name("6c 6d 6h") == "Nine high, gutshot (1 out)"
    assert name("6c 6d 6h 6s") == "Nine high"


def test_nothing_is_a_draw_once_the_hand_is_over():
    scene = scene_with("holdem", "Jh Th", "9h 8c 2h")
    scene.over = True
    assert hand_name(scene) == "Jack high"


@pytest.mark.parametrize("game", ["holdem", "omaha-hi-lo", "stud-hi-lo"])
def test_the_outs_are_the_cards_that_the_rules_say_complete_a_hand(game):
    variant, rng = variant_of(game), Random(game)
    for _ in range(60):
        pack = rng.sample(PACK, 52)
        size = variant.hand_size if variant.board_size else 5
        own, board = tuple(pack[:size]), tuple(pack[size : size + 3 * bool(variant.board_size)])
        draws = draws_of(variant, own, board)
        kind, low = kind_of(best_hand(variant, own, board).value), variant.rankings[-1]
        high_outs, low_outs = set(), set()
        for card in pack[len(own + board) :]:
            mine, shared = (own, (*board, card)) if board else ((*own, card), ())
            made = kind_of(best_hand(variant, mine, shared).value)
            if made > kind and made not in (Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND):
                high_outs |= {card} if made >= Kind.STRAIGHT else set()
            if low.claim(variant, mine, (), shared) and not low.claim(variant, own, (), board):
                low_outs.add(card)
        if kind <= Kind.PAIR:
            assert {card for draw in draws if not draw.low for card in draw.outs} == high_outs
        assert {card for draw in draws if draw.low for card in draw.outs} == low_outs


@pytest.mark.parametrize(
    ("cards", "beaten", "words"),
    [
        ("Ah Ad 3c 3d 9s", "Kh Kd 3h 3s 9c", "Aces and Threes"),
        ("Ah Ad 3c 3d 9s", "Ac As 3h 3s 8c", "Aces and Threes, Nine kicker"),
        ("9h 9d Ac Qd 2s", "9c 9s Ah Jd 8c", "a pair of Nines, Queen kicker"),
        ("Kh Kd Kc 2d 2s", "Qh Qd Qc Ad As", "a full house, Kings over Twos"),
        ("Ah 2d 3c 4d 5s", "Qh Qd Qc Ad Ks", "a straight, Five high"),
        ("Jh 9d 7c 4d 2s", "Th 9c 7d 4c 2c", "Jack high"),
    ],
)
def test_a_winning_hand_is_named_with_the_kicker_that_decided(cards, beaten, words):
    won, lost = (value(parse_cards(each)) for each in (cards, beaten))
    assert name_in_sentence(variant_of("holdem"), won, beaten=lost) == words


def test_lows_and_high_cards_are_named_by_their_game():
    cards = parse_cards("8c 6d 4h 2s Ac")
    assert name_in_sentence(variant_of("stud-hi-lo"), low_value(cards), 1) == "an 8-6-4-2-A low"
    assert short_name(variant_of("razz"), low_value(cards)) == "8-6-4-2-A low"
    assert short_name(variant_of("five-draw"), value(cards)) == "High Card"
    assert short_name(DrawRules().variant(), value(cards)) == "Runt"
