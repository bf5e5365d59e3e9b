"""The rules that go beyond Klondike's: room, whole suits, rows, refills, pairs and clearing."""

import random
from collections import Counter
from contextlib import suppress
from itertools import chain

import pytest

from cardsuite.core.cards import parse_card, spell
from cardsuite.core.errors import BadInputError
from cardsuite.patience import (
    Base,
    FaceUp,
    Gap,
    Home,
    HouseRule,
    Lift,
    Numbering,
    OneOf,
    Patience,
    Suits,
    Turned,
    column,
    foundation,
    peaks,
    stock,
    waste,
)
from cardsuite.patience.rules import hints, plans
from cardsuite.patience.rules.auto_moves import finishing_moves, safe_move
from cardsuite.patience.rules.hints import Lookahead, pile_hint, table_hint
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import DRAW, after, can_draw, legal_moves, targets
from cardsuite.patience.rules.notation import as_instruction, read_move
from cardsuite.patience.rules.position import deal_numbered, numbered_cards
from tests.patience.support import (
    GAMES,
    arranged,
    columns_of,
    dealt,
    played,
    rules_of,
    written,
)
from tests.support import ROOT

BEYOND = [id for id, game in GAMES.items() if not game.rules().takes_back]
KING_TO_TWO = "Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s"
FILLED = ("Kc", "Kd", "Kh", "Ks", "Qc")


def looked_ahead(history, earlier=None):
    search = Lookahead(history, earlier)
    search.look_further()
    search.advance()
    return search


def hint(position):
    return table_hint(history := History(position), looked_ahead(history))


def test_freecell_has_its_known_numbers_below_two_to_the_31():
    rules, usual = GAMES["freecell"].rules(), GAMES["yukon"].rules()
    assert spell(numbered_cards(rules, 1)).startswith("Jd 2d 9h Jc 5d 7h 7c 5h")
    assert numbered_cards(rules, 2**31 - 1) != numbered_cards(usual, 2**31 - 1)
    assert numbered_cards(rules, 2**31) == numbered_cards(usual, 2**31)


@pytest.mark.parametrize(
    ("columns", "cells", "move", "room"),
    [
        (("Qd", *FILLED), "2c 2d 2h 2s", "9h-2", "1 card,"),
        (("Qd", *FILLED), "2c 2d", "9h-2", "3 cards,"),
        (FILLED, "2c 2d 2h 2s", "9h-2", "2 cards,"),
        (FILLED, "2c 2d 2h", "9h-8", "2 cards,"),
    ],
)
def test_a_run_that_is_too_long_is_told_how_much_room_there_is(columns, cells, move, room):
    position = arranged("freecell", "9h 8s 7h 6s", "Tc", *columns, cells=cells)
    with pytest.raises(BadInputError, match=f"room to move only {room} and the run has 4"):
        played(position, move)


def test_a_cell_and_a_gap_make_room_for_four():
    position = arranged("freecell", "9h 8s 7h 6s", "Tc", *FILLED, cells="2c 2d 2h")
    assert spell(columns_of(played(position, "9h-2"))[1]) == "Tc 9h 8s 7h 6s"


def test_a_card_may_be_dropped_on_any_empty_cell():
    position = dealt("freecell", 1)
    assert tuple(targets(position, parse_card("6s"))) == position.rules.cells


def test_a_row_that_completes_a_suit_sends_it_home_and_turns_up_the_card_under_it():
    position = arranged("spider", "5s | " + KING_TO_TWO, *["9s"] * 5, *["7s"] * 4, stock="As 3s")
    reached = played(position, "draw")
    assert reached.cards_home == position.cards_home + 13
    assert (spell(columns_of(reached)[0]), sum(reached.hidden)) == ("5s", 0)


def test_a_mixed_run_from_king_to_ace_stays():
    position = arranged("spider", KING_TO_TWO, "Ah", house_rules=["two-suits"])
    assert played(position, "2:Ah-1").cards_home == position.cards_home


def test_a_gap_holds_the_row_up_unless_there_are_too_few_cards_to_fill_it():
    assert can_draw(arranged("spider", "9s 8s 7s 6s 5s 4s 3s 2s As", stock="Ks"))
    with pytest.raises(BadInputError, match="every gap must be filled"):
        played(arranged("spider", "Ts 9s 8s 7s 6s 5s 4s 3s 2s As", stock="Ks"), "draw")


def test_the_reserve_fills_a_gap_as_part_of_the_move():
    start = dealt("canfield", 1)
    reached, (reserve,) = played(start, "7h-f"), start.rules.reserves
    assert columns_of(reached)[3] == start.piles[reserve][-1:]
    assert (len(reached.piles[reserve]), reached.hidden[reserve]) == (12, 11)


def test_a_pair_is_read_in_either_order_and_dragged_from_either_card():
    position = dealt("pyramid", 1)
    move = read_move(position, "6s+7s")
    assert written(position, move) == "7s+6s"
    assert list(targets(position, parse_card("6s")).values()) == [move]
    assert as_instruction(position, move) == "Pair the Seven of Spades with the Six of Spades."
    assert after(position, move).cards_left == 26


@pytest.mark.parametrize(
    ("id", "moves", "cause"),
    [
        ("pyramid", "7s+4c", "do not add up to 13"),
        ("pyramid", "Qd+Ah", "Ace of Hearts is covered"),
        ("pyramid", "7s+7s", "there already"),
        ("pyramid", "7s-f", "only in a pair with a free Six"),
        ("pyramid", "Ks-f Ks-f", "stays there"),
        ("pyramid", "Ks-1", "no columns"),
        ("pyramid", "7s+", "not a card"),
        ("golf", "Qc-f", "does not go on"),
        ("golf", "Qc-1", "cannot go there"),
        ("golf", "Qc+Ah", r"write draw, Kc-f$"),
        ("tripeaks", "Ah-f", "covered or face down"),
        ("spider", "8s-7", "does not say where the card is"),
        ("spider", "5:8s-f", "only a whole suit"),
        ("spider", "5:8h-7", "not there"),
        ("freecell", "draw", "no stock"),
        ("freecell", "6s-c 6s-c", "there already"),
        ("freecell", "6s-x", r"write 9h-3, 9h-c, Ac-f$"),
        ("yukon", "Ah-f Ah-2", "stays there"),
    ],
)
def test_a_refusal_names_its_cause(id, moves, cause):
    with pytest.raises(BadInputError, match=cause):
        played(dealt(id, 1), moves)


@pytest.mark.parametrize(
    ("id", "card", "home", "goes"),
    [
        ("freecell", "5h", (4, 0, 4, 4), True),
        ("freecell", "5h", (4, 4, 4, 3), False),
        ("freecell", "2h", (0, 0, 1, 0), True),
        ("bakers-game", "5h", (0, 0, 4, 0), True),
        ("yukon", "2h", (0, 0, 1, 1), False),  # The Ace of Clubs may need it to carry cards away.
        ("yukon", "2h", (1, 0, 1, 1), True),
    ],
)
def test_only_a_card_that_nothing_needs_goes_home(id, card, home, goes):
    assert bool(safe_move(arranged(id, card, home=home))) == goes


@pytest.mark.parametrize("id", ["golf", "tripeaks", "pyramid", "spider", "simple-simon"])
def test_no_card_is_played_unasked_where_every_move_is_a_choice(id):
    for number in range(1, 20):
        assert not safe_move(dealt(id, number)) and not finishing_moves(dealt(id, number))


def test_house_rules_of_one_choice_exclude_each_other():
    assert GAMES["spider"].choices() == [(), ("two-suits",), ("four-suits",)]
    with pytest.raises(BadInputError, match="two-suits and four-suits exclude each other"):
        GAMES["spider"].rules(["four-suits", "two-suits"])


PYRAMID = [*peaks(1, rows=3), stock(0, 0), waste(4, 0), foundation(5, 0)]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"suits": 3}, "1, 2 or 4"),
        ({"suits": 2}, "needs four suits"),
        ({"packs": 2, "lift": Lift.ANY_CARD}, "one plain pack"),
        ({"packs": 2, "numbering": Numbering.CLASSIC}, "one plain pack"),
        ({"gap": Gap.RESERVE}, "needs a reserve"),
        ({"cells": -1}, "must be counts"),
        ({"face_up": 0}, "face_up must be"),
        ({"lift": "run"}, "lift must be"),
        ({"score": 1}, "score must be"),
        ({"home": Home.PAIRS}, "one foundation"),
        ({"home": Home.WHOLE_SUITS, "base": Base.NEXT_CARD}, "needs Home.IN_SUIT"),
        ({"turned": Turned.FOUNDATION}, "needs Home.NEXT_RANK"),
        ({"turned": Turned.EVERY_COLUMN, "turn": 2}, "turn must be 1"),
        ({"passes": {3: 3}}, "passes must be"),
        ({"house_rules": [OneOf("A", HouseRule("b", "B")), HouseRule("b", "B")]}, "same id"),
        ({"columns": None, "build": None, "piles": PYRAMID}, "four foundations"),
        ({"columns": None, "build": None, "piles": PYRAMID, "home": Home.NEXT_RANK}, "FOUNDATION"),
    ],
)
def test_a_wrong_declaration_is_refused_at_once(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        Patience(**{"id": "x", "name": "X", "columns": [3] * 5, "build": Suits.ANY} | wrong)


def test_a_game_that_deals_every_card_has_no_stock():
    assert rules_of(columns=[13] * 4, build=Suits.ANY).stock is None


@pytest.mark.parametrize("id", BEYOND)
def test_hints_use_no_unseen_card_and_never_lead_round_in_a_circle(id, monkeypatch):
    monkeypatch.setattr(plans, "TRIED", 100)
    history, search, chance = History(dealt(id, 7)), None, random.Random(id)
    for step in range(60):
        position = history.position
        if step % 10 == 0 and position.turnovers == 0:
            down = [cards[: position.face_down(n)] for n, cards in enumerate(position.piles)]
            unseen = [card for cards in down for card in cards]
            swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
            piles = tuple(tuple(swap.get(c, c) for c in cards) for cards in position.piles)
            assert hint(position) == hint(position._replace(piles=piles))
        if position.won or not (
            move := table_hint(history, search := looked_ahead(history, search))
        ):
            break
        history.play([move], send_home=True)
        assert history.position not in history.positions[:-1]
    assert history.done > 5


def test_a_hint_in_golf_starts_the_longest_chain():
    position = arranged("golf", "Kd 6c", "Jd Tc 9c 8c", top="7h", stock="2s")
    assert written(position, hint(position)) == "8c-f"


def test_a_hint_in_spider_builds_in_suit_and_fills_the_gaps_before_a_row():
    others = [*["Ks"] * 4, *["Kh"] * 3]
    position = arranged(
        "spider", "2s 8h", "9s", "9h", *others, stock="5s", house_rules=["two-suits"]
    )
    assert written(position, hint(position)) == "1:8h-3"
    history, search = History(arranged("spider", KING_TO_TWO, stock="5s")), None
    while (move := table_hint(history, search := looked_ahead(history, search))) != DRAW:
        history.play([move])
    assert history.done < 15


def test_either_card_of_a_pair_hints_at_it():
    history = History(position := dealt("pyramid", 1))
    six = parse_card("6s")
    move = pile_hint(history, looked_ahead(history), position.pile_of(six), six)
    assert written(position, move) == "7s+6s"


@pytest.mark.parametrize(
    ("id", "columns", "others"),
    [
        ("freecell", ("Ac 9h 8s", "Ad 9d", "Ah Kc", "As Kd", "Kh", "Ks", "5c", "5s"), "cells"),
        ("simple-simon", ("9h 8s", "9d", "Kc", "Kd", "Kh", "Ks", "5c", "5s", "3c", "3s"), ""),
    ],
)
def test_a_card_that_only_goes_to_and_fro_is_a_dead_end(id, columns, others):
    position = arranged(id, *columns, cells="Jc Jd Jh Js" * bool(others), home=(0,) * 4)
    assert written(position, *legal_moves(position)) == "8s-2"
    assert looked_ahead(History(position)).stuck


def any_declaration(chance):
    while True:
        home = chance.choice([*Home, Home.IN_SUIT, Home.WHOLE_SUITS])
        arguments = {"home": home, "packs": chance.choice((1, 1, 2))}
        if home in (Home.IN_SUIT, Home.WHOLE_SUITS):
            kinds = {"build": Suits, "run": Suits, "lift": Lift, "gap": Gap, "turned": Turned}
            arguments |= {name: chance.choice(list(kind)) for name, kind in kinds.items()}
            arguments |= {
                "columns": [chance.randint(1, 6) for _ in range(chance.randint(1, 10))],
                "face_up": chance.choice((*FaceUp, 2)),
                "cells": chance.choice((0, 2)),
                "reserve": chance.choice((0, 5)),
                "take_back": chance.random() < 0.5,
                "base": chance.choice((*Base, Base.ACE, Base.ACE)),
            }
        else:
            pairs, face_up = home is Home.PAIRS, chance.choice(list(FaceUp))
            arguments["turned"] = Turned.WASTE if pairs else Turned.FOUNDATION
            arguments["piles"] = [
                *peaks(chance.randint(1, 2), rows=chance.randint(1, 4), face_up=face_up),
                column(8, 0, cards=chance.randint(0, 4), face_up=face_up),
                stock(0, 3, face_up=pairs and chance.random() < 0.5),
                foundation(3, 3),
                *[waste(1, 3)] * pairs,
            ]
        others = {"suits": (4, 4, 2, 1), "turn": (1, 1, 3), "passes": (1, 1, 2, None)}
        arguments |= {name: chance.choice(values) for name, values in others.items()}
        with suppress(ValueError):
            return Patience(id="guest", name="Guest", **arguments)


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_the_rules_can_be_played_written_down_and_explained(seed, monkeypatch):
    monkeypatch.setattr(plans, "TRIED", 30)
    monkeypatch.setattr(hints, "FAR", 30)
    monkeypatch.setattr(hints, "NEAR", 30)
    chance = random.Random(seed)
    for game in (any_declaration(chance) for _ in range(15)):
        assert all(all(paragraphs) for paragraphs in game.rules_page().values())
        history = History(deal_numbered(game.rules(), chance.randint(1, 10**6)))
        while history.done < 50 and (moves := legal_moves(position := history.position)):
            assert [read_move(position, written(position, move)) for move in moves] == moves
            assert history.done % 10 or hint(position) in (*moves, None)
            history.play([chance.choice(moves)], send_home=True)
        assert played(history.dealt, spell(history.written)) == history.position
        assert Counter(chain(*history.position.piles)) == Counter(game.rules().cards)


def test_the_manuals_game_that_clears_is_one():
    manual = (ROOT / "docs/plugins.md").read_text(encoding="utf-8")
    exec(next(block for block in manual.split("```") if "TWINS" in block)[6:], names := {})
    assert deal_numbered(names["TWINS"].rules(), 1).cards_left == 29
