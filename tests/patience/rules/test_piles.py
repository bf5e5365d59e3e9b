"""Games that are declared by their piles."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsuite.core.cards import PACK, packs, parse_cards, spell
from cardsuite.core.errors import BadInputError
from cardsuite.patience import (
    Base,
    FaceUp,
    Gap,
    HouseRule,
    Patience,
    Suits,
    Turned,
    cell,
    column,
    foundations,
    reserve,
    stock,
    waste,
)
from cardsuite.patience.help import rules_in_words
from cardsuite.patience.rules.auto_moves import safe_move
from cardsuite.patience.rules.moves import after, is_legal, legal_moves, move_onto
from cardsuite.patience.rules.notation import read_move, usual_target, write_move
from cardsuite.patience.rules.position import deal, deal_numbered
from cardsuite.patience.solver import family_of
from cardsuite.patience.solver.solving import solve
from tests.patience.support import columns_of, played, rules_of, written
from tests.patience.toy import KEEP

TOP_ROW = [stock(0, 0), waste(1, 0), *foundations(3, 0)]
PLAIN = column(0, 1, cards=3, build=Suits.ANY)
NO_STOCK = rules_of(
    piles=[
        cell(0, 0),
        *foundations(2, 0, take_back=False),
        column(0, 1, cards=20, build=Suits.SAME_SUIT, covered_by=[7], face_up=FaceUp.ALL),
        column(1, 1, cards=30, build=Suits.ANY, gap=Gap.ANY),
        column(2, 1, cards=2, build=Suits.ANY, gap=Gap.ANY),
    ]
)


@settings(max_examples=40)
@given(st.sampled_from([KEEP.rules(), NO_STOCK]), st.randoms(use_true_random=True))
def test_random_play_keeps_every_card_and_the_notation_names_each_move(rules, chance):
    position = deal_numbered(rules, chance.randint(1, 10**6))
    for _ in range(60):
        assert Counter(card for pile in position.piles for card in pile) == Counter(rules.cards)
        moves, piles = legal_moves(position), range(len(position.piles))
        for card in chance.sample(rules.cards, 10):
            for guess in (move_onto(position, card, pile) for pile in piles):
                # Of like cells and foundations, only the first is listed.
                first = usual_target(position, card, rules.piles[guess.target].kind)
                listed = guess if first is None else guess._replace(target=first)
                assert is_legal(position, listed) == (listed in moves)
                assert not is_legal(position, guess) or listed in moves
        assert [read_move(position, write_move(position, move)) for move in moves] == moves
        if moves:
            position = after(position, chance.choice(moves))


def test_columns_are_dealt_first_and_copies_are_numbered_as_they_come():
    position = deal(KEEP.rules(), PACK * 2)
    assert list(map(spell, position.piles[:5])) == ["Kc Ad 2d", "3d", "4d", "Ac 7c", "2c 8c"]
    assert position.stock[::-1] == packs(2)[17:]


def test_a_covered_pile_turns_up_only_when_every_pile_on_it_is_empty():
    position = played(deal_numbered(KEEP.rules(), 3), "r2:8d-c")
    assert position.hidden[0] == 3
    position = played(position, "r3:Ks-c")
    assert position.hidden[0] == 2


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("Ac-f", "write draw, 3:9h-5 or w:Ac-f"),
        ("1:Ac-f", "the Ace of Clubs is not there"),
        ("r1:8c-c", "covered or face down"),
        ("1:5d-c 2:Jd-c 3:7c-c", "a cell holds only one card"),
        ("1:5d-c c1:5d-c2", "there already"),
        ("1:5d-c3", "not a move"),
        ("4:Ac-f f1:Ac-f5", "there already"),
        ("4:Ac-f2", "cannot go there"),
    ],
)
def test_a_refusal_names_its_cause(moves, cause):
    with pytest.raises(BadInputError, match=cause):
        played(deal_numbered(KEEP.rules(), 3), moves)


def test_a_covered_column_takes_nothing_and_a_foundation_may_keep_its_cards():
    def start(*tops):
        rest = [card for card in PACK if card not in tops]
        # The second column ends with the last card dealt, and the third with the sixth.
        return deal(NO_STOCK, [*rest[:5], tops[1], *rest[5:], tops[0]])

    with pytest.raises(BadInputError, match="still covered"):
        played(start(*parse_cards("Qs Ks")), "Qs-1")
    with pytest.raises(BadInputError, match="stays there"):
        played(start(*parse_cards("Ac 2s")), "Ac-f Ac-3")


def test_with_two_packs_a_card_waits_until_its_twin_could_go_home_too():
    rules = rules_of(packs=2, columns=[1, 1, 1], build=Suits.SAME_SUIT)
    first = parse_cards("Ac 2c") + parse_cards("Ac")
    rest = (Counter(PACK * 2) - Counter(first)).elements()
    position = played(deal(rules, [*first, *rest]), "1:Ac-f")
    assert written(position, safe_move(position)) == "3:Ac-f"
    assert safe_move(position, spare=columns_of(position)[2]) is None
    position = played(position, "3:Ac-f")
    assert written(position, safe_move(position)) == "2:2c-f"


def test_the_solver_goes_by_the_piles_wherever_they_lie_and_however_they_are_listed():
    short = rules_of(columns=[3] * 5, build=Suits.ANY)
    long = rules_of(piles=[*(PLAIN._replace(x=x) for x in range(5)), *TOP_ROW[::-1]])
    first, second = (deal_numbered(rules, 1) for rules in (short, long))
    line = written(first, *solve(first, 60).moves)
    assert played(second, line).won
    assert written(second, *solve(second, 60).moves) == line


@pytest.mark.parametrize(
    "other",
    [
        {"piles": [*TOP_ROW, PLAIN, cell(2, 0)]},
        {"piles": [*TOP_ROW, PLAIN, column(1, 1, cards=3, build=Suits.SAME_SUIT)]},
        {"piles": [*TOP_ROW, PLAIN._replace(covered_by=(7,)), PLAIN._replace(x=1)]},
        {"piles": [*TOP_ROW[:2], *foundations(3, 0, take_back=False), PLAIN]},
        {"piles": [*TOP_ROW, reserve(0, 1, cards=3)]},
        {"columns": [3], "build": Suits.ANY, "packs": 2},
    ],
)
def test_any_other_piles_are_left_to_the_general_search(other):
    assert family_of(rules_of(piles=[*TOP_ROW, PLAIN])) == "klondike"
    assert family_of(rules_of(**other)) == "general"


def test_the_rules_page_tells_unlike_columns_apart_and_of_no_pile_that_is_not_there():
    page = rules_in_words(NO_STOCK)
    assert list(page) == ["The aim", "The deal", "The columns", "The cells"]
    first, others, cover = page["The columns"]
    assert first.startswith("Column 1: ") and "only a King" in first
    assert others.startswith("Column 2, Column 3: ") and "any card or run" in others
    assert cover == "Column 1 is out of play while cards lie in: Column 3."
    assert page["The aim"][0].endswith("stay there.")


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"packs": 3}, "1 or 2"),
        ({"packs": 2}, "four foundations for each pack"),
        ({"build": Suits.ANY}, "each column gives its own"),
        ({"house_rules": [HouseRule("gap", "Gap", gap=Gap.ANY)]}, "each column gives its own"),
        ({"turned": Turned.FIRST_COLUMN}, "no waste"),
        ({"piles": [*TOP_ROW[1:], PLAIN]}, "one stock and one waste"),
        ({"piles": [*TOP_ROW[2:], PLAIN]}, "must deal every card"),
        ({"piles": [*TOP_ROW[2:], PLAIN._replace(dealt=48)], "base": Base.ACES_MET}, "every card"),
        ({"piles": [TOP_ROW, PLAIN]}, "flat list"),
        ({"piles": [*TOP_ROW, PLAIN, PLAIN]}, "same place"),
        ({"piles": [*TOP_ROW, cell(-1, 1)]}, "numbers from 0"),
        ({"piles": [*TOP_ROW, reserve(0, 1, cards=1, covered_by=[0])]}, "later in the list"),
        ({"piles": [*TOP_ROW, reserve(0, 1, cards=53)]}, "at most 52"),
        ({"piles": [*TOP_ROW, *(PLAIN._replace(x=x) for x in range(11))]}, "at most 10 columns"),
        ({"piles": None}, "1 to 10 columns, or a list of piles"),
    ],
)
def test_a_wrong_declaration_is_refused_at_once(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        Patience(**{"id": "x", "name": "X", "piles": [*TOP_ROW, PLAIN]} | wrong)
