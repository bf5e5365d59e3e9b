import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsuite.core.cards import PACK, parse_card, parse_cards, spell
from cardsuite.core.errors import BadInputError
from cardsuite.patience import Base, HouseRule, Patience, Suits, Turned
from cardsuite.patience.rules.moves import (
    DRAW,
    after,
    legal_moves,
    move_onto,
    play,
    targets,
)
from cardsuite.patience.rules.notation import read_move, usual_target, write_move
from cardsuite.patience.rules.position import deal, numbered_cards
from tests.patience.support import ALL_VARIANTS, GAMES, columns_of, dealt, laid_out, played
from tests.support import needs_shared_data, shared_lines


def legal(position):
    return {write_move(position, move) for move in legal_moves(position)}


def home(position):
    return tuple(len(position.piles[pile]) for pile in position.rules.foundations)


def sequences(position, length):
    moves = legal_moves(position)
    return (
        len(moves) if length == 1 else sum(sequences(after(position, m), length - 1) for m in moves)
    )


@needs_shared_data
@pytest.mark.parametrize(("file", "games"), [("positions", 6), ("family-positions", 10)])
def test_legal_moves_and_move_counts_agree_with_the_shared_positions(file, games):
    lines = shared_lines(f"patience/{file}.jsonl")
    assert len({line["game"] for line in lines}) == games
    for line in lines:
        rules = GAMES[line["game"]].rules(list(filter(None, [line.get("house_rule")])))
        if "number" in line:
            assert spell(numbered_cards(rules, line["number"])) == line["deal"]
        position = played(deal(rules, list(map(parse_card, line["deal"].split()))), line["moves"])
        moves = sorted(write_move(position, move) for move in legal_moves(position))
        assert moves == sorted(line["legal"])
        lengths = range(1, len(line["perft"]) + 1)
        assert [sequences(position, length) for length in lengths] == line["perft"]


@settings(max_examples=120)
@given(st.sampled_from(ALL_VARIANTS), st.integers(1, 10**6), st.randoms())
def test_random_play_keeps_the_pack_whole_and_refuses_the_rest(variant, number, chance):
    position = dealt(variant[0], number, variant[1])
    for _ in range(80):
        cards = [card for pile in position.piles for card in pile]
        assert sorted(cards, key=id) == sorted(position.rules.cards, key=id)
        for pile, hidden in enumerate(position.hidden):
            assert not hidden or hidden < len(position.piles[pile]) or position.is_covered(pile)
        if not (moves := legal_moves(position)):
            break
        guess = move_onto(position, chance.choice(cards), chance.randrange(len(position.piles)))
        # Of like cells and foundations, only the first is listed.
        kind = position.rules.piles[guess.target].kind
        if guess not in moves and usual_target(position, guess.card, kind) in (None, guess.target):
            with pytest.raises(BadInputError):
                play(position, guess)
        move = chance.choice(moves)
        assert read_move(position, write_move(position, move)) == move
        position = play(position, move)


def test_a_triangle_is_dealt_row_by_row():
    position = deal(GAMES["klondike"].rules(), PACK)
    assert [spell(column) for column in columns_of(position)[:3]] == ["Ac", "2c 8c", "3c 9c Ad"]
    assert position.hidden[-7:] == (0, 1, 2, 3, 4, 5, 6)
    assert after(position, DRAW).waste == (PACK[28],)


def test_aces_met_in_the_deal_go_home():
    position = deal(GAMES["thirty-six"].rules(), PACK)
    assert home(position) == (1, 1, 1, 0)
    assert spell(columns_of(position)[0]) == "2c 8c 2d 8d 2h 8h"
    assert str(position.stock[-1]) == "As"


def test_aces_may_start_on_the_foundations():
    position = deal(GAMES["blind-alley"].rules(["aces-home"]), PACK)
    assert (home(position), len(position.stock)) == ((1, 1, 1, 1), 30)
    assert spell(columns_of(position)[0]) == "2c 8c 2d"


def test_whitehead_wraps_but_builds_nothing_on_the_base_rank():
    position = laid_out("whitehead", "Ah", "Kd", "5s", "4c", *["9s"] * 3, base="5", home=(0,) * 4)
    assert legal(position) == {"Kd-1", "5s-f"}
    assert "Kd-1" not in legal(position._replace(base=0))


def test_whitehead_moves_runs_of_one_suit_and_may_build_in_suit():
    columns = ("8h 7d", "9d", "8d", "Kc", "Ks", "2c", "2s")
    assert legal(laid_out("whitehead", *columns, home=(0,) * 4)) == {"7d-3", "8d-2"}
    columns = ("7h", *columns[1:])
    strict = laid_out("whitehead", *columns, home=(0,) * 4, house_rules=["in-suit"])
    assert legal(strict) == {"8d-2"}


@pytest.mark.parametrize("id", ["westcliff", "blind-alley", "thumb-and-pouch"])
def test_any_card_fills_a_gap_only_by_house_rule(id):
    assert "9h-2" not in legal(laid_out(id, "9h", home=(0,) * 4))
    assert "9h-2" in legal(laid_out(id, "9h", home=(0,) * 4, house_rules=["any-gap"]))


@pytest.mark.parametrize(
    ("id", "draws"), [("westcliff", 31), ("blind-alley", 69), ("klondike", 500)]
)
def test_passes(id, draws):
    position, made = dealt(id, 1), 0
    while made < 500 and DRAW in legal_moves(position):
        position, made = after(position, DRAW), made + 1
    assert made == draws


def test_turning_three_leaves_the_third_on_top_and_turns_over_unshuffled():
    start = laid_out("klondike", stock="2c 3c 4c 5c", home=(0,) * 4, house_rules=["turn-three"])
    once = after(start, DRAW)
    assert once.waste == parse_cards("2c 3c 4c")
    assert after(after(once, DRAW), DRAW).stock == start.stock


def test_six_by_six_turns_onto_the_first_column():
    position = after(laid_out("six-by-six", "4d", stock="Kc", home=(0,) * 4), DRAW)
    assert (spell(columns_of(position)[0]), position.waste) == ("4d Kc", ())
    assert DRAW not in legal_moves(position)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("draw", "no pass is left"),
        ("9h-8", "only 7 columns"),
        ("2c-1", "covered or face down"),
        ("9h-f", "only single cards"),
        ("8s-f", "Ace of Spades must go home first"),
        ("5d-1", "does not go on the Eight of Spades"),
        ("5d-2", "the King"),
        ("9h-1", "there already"),
        ("9h", "not a move"),
        ("9h-0", "not a move"),
        ("5d-c", "not a move"),
        ("5d-f2", "not a move"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    position = laid_out("westcliff", "2c | 9h 8s", waste="5d", home=(0,) * 4)
    with pytest.raises(BadInputError, match=cause):
        read_move(position, move)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"id": "../x"}, "small letters"),
        ({"columns": [9] * 6}, "at most 52"),
        ({"columns": [7] * 7, "base": Base.ACES_MET}, "at most 48"),
        ({"columns": []}, "1 to 10 columns"),
        ({"build": "any"}, "build must be a Suits"),
        ({"passes": 0}, "passes must be"),
        ({"turned": Turned.FIRST_COLUMN, "passes": 2}, "no waste"),
        ({"house_rules": [HouseRule("many", "Many", turn=9)]}, "turn must be"),
        ({"turn": 1.5}, "turn must be"),
    ],
)
def test_a_wrong_declaration_is_refused_at_once(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        Patience(**{"id": "x", "name": "X", "columns": [3] * 5, "build": Suits.ANY} | wrong)


def test_a_card_goes_only_on_its_own_foundation_unless_it_starts_one():
    position = laid_out("westcliff", "9h", "Ac", home=(0, 0, 8, 0))
    clubs, diamonds, hearts, spades = position.rules.foundations
    nine, ace = parse_cards("9h Ac")
    assert list(targets(position, nine)) == [hearts]
    assert {pile: move.target for pile, move in targets(position, ace).items()} == dict.fromkeys(
        (clubs, diamonds, spades), clubs
    )
    for pile in (clubs, position.rules.waste, position.rules.stock):
        with pytest.raises(BadInputError, match="cannot go there"):
            play(position, move_onto(position, nine, pile))
