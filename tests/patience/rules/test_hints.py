"""Cards that go home by themselves, finishing, hints and dead ends."""

import random

import pytest

from cardsuite.core.cards import parse_card, spell
from cardsuite.patience.rules import hints
from cardsuite.patience.rules.auto_moves import finishing_moves, safe_move
from cardsuite.patience.rules.hints import (
    Lookahead,
    best_of,
    pile_hint,
    table_hint,
    turned_card_plays,
)
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import DRAW, after, legal_moves, targets
from cardsuite.patience.rules.notation import read_line
from tests.patience.support import VARIANTS, columns_of, dealt, laid_out, written


def looked_ahead(history, earlier=None):
    search = Lookahead(history, earlier)
    search.look_further()
    search.advance()
    assert search.done
    return search


def play(history, text, **options):
    history.play(read_line(history.position, text), **options)


def hint(history):
    return table_hint(history, looked_ahead(history))


@pytest.mark.parametrize(
    ("id", "home", "goes"),
    [
        ("westcliff", (4, 3, 4, 4), True),
        ("westcliff", (4, 4, 4, 3), False),  # The Four of Spades needs it.
        ("westcliff", (4, 2, 4, 4), False),  # A black Four may come back for the red Three.
        ("whitehead", (0, 4, 4, 0), True),
        ("whitehead", (9, 3, 4, 9), False),
        ("thirty-six", (4, 4, 4, 4), True),
        ("thirty-six", (4, 3, 4, 4), False),
        ("six-by-six", (3, 4, 4, 4), False),
        ("thumb-and-pouch", (4, 3, 4, 4), False),
    ],
)
def test_no_card_that_may_still_be_needed_goes_home(id, home, goes):
    assert bool(safe_move(laid_out(id, "5h", home=home))) == goes


def test_what_is_needed_follows_the_base_rank_and_the_house_rules():
    position = laid_out("whitehead", "Ah", base="K", home=(0, 0, 1, 0))
    assert written(position, safe_move(position)) == "Ah-f"
    assert not safe_move(laid_out("whitehead", "Ah", base="Q", home=(0, 1, 2, 0)))
    assert safe_move(laid_out("whitehead", "5h", home=(0, 0, 4, 0), house_rules=["in-suit"]))


def test_the_waste_is_left_alone_when_three_are_turned():
    assert safe_move(laid_out("klondike", waste="Ah", home=(0,) * 4))
    assert not safe_move(
        laid_out("klondike", waste="Ah", home=(0,) * 4, house_rules=["turn-three"])
    )


def test_automatic_moves_are_one_step_with_the_move_before_them():
    history = History(start := laid_out("westcliff", "2c Ac | 9h", "Ts", home=(0,) * 4))
    play(history, "9h-2", send_home=True)
    assert history.written == ["9h-2 Ac-f 2c-f"]
    history.undo()
    assert (history.position, history.moves) == (start, 0)


def test_a_card_taken_from_a_foundation_stays_down():
    history = History(laid_out("westcliff", "3h", stock="9c", home=(2, 0, 0, 0)))
    play(history, "2c-1", send_home=True)
    history.play([DRAW], send_home=True)
    assert spell(columns_of(history.position)[0]) == "3h 2c"


def test_finishing_needs_nothing_but_moves_home_and_draws():
    position = laid_out("westcliff", "Kh Qs", stock="Ks")
    assert written(position, *finishing_moves(position)).count("-f") == 3
    assert len(finishing_moves(laid_out("klondike", waste="Qs Ks"))) == 5
    assert not finishing_moves(laid_out("westcliff", waste="Qs Ks"))
    assert not finishing_moves(laid_out("klondike", "Qs Ks", stock="Kh"))
    assert not finishing_moves(laid_out("klondike", "Ks | Qs"))


def test_hints_stop_when_only_a_dead_stock_is_left():
    history = History(laid_out("klondike", "Ac | 9h", stock="2d 4s Jc", home=(0,) * 4))
    for _ in range(3):
        assert hint(history) == DRAW
        history.play([DRAW])
    assert hint(history) is None
    assert looked_ahead(history).stuck
    assert pile_hint(history, looked_ahead(history), history.position.rules.stock, None) is None


def test_a_live_card_deep_in_a_seen_stock_is_found():
    start = laid_out("klondike", "Ac | 9h", "Jd", waste="2d Ts 4s", home=(0,) * 4)
    assert written(start, *looked_ahead(History(start)).line) == "draw draw draw Ts-2 9h-2"


def only_an_eight_to_shuffle():
    columns = ("Ac | 9h 8s", "2c | 9d", *(f"3{suit}" for suit in "cdhs"), "5c")
    return History(laid_out("westcliff", *columns, home=(0,) * 4))


def test_shuffling_a_card_between_two_places_is_no_way_out():
    history = only_an_eight_to_shuffle()
    assert written(history.position, *legal_moves(history.position)) == "8s-2"
    assert looked_ahead(history).stuck


@pytest.mark.parametrize(("far", "stuck"), [(2, False), (3, True)])
def test_a_search_that_is_cut_short_proves_nothing(monkeypatch, far, stuck):
    monkeypatch.setattr(hints, "FAR", far)
    assert looked_ahead(only_an_eight_to_shuffle()).stuck == stuck


def test_taking_a_card_back_from_a_foundation_can_be_the_way_out():
    history = History(laid_out("westcliff", "Kd | 4h", "6d", home=(5, 0, 0, 0)))
    history.play([hint(history)], send_home=True)
    history.play([hint(history)], send_home=True)
    assert history.written == ["5c-2", "4h-2"]


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_hints_are_legal_and_never_lead_round_in_a_circle(id, house_rules, monkeypatch):
    monkeypatch.setattr(hints, "NEAR", 40)
    monkeypatch.setattr(hints, "FAR", 400)
    for number in range(1, 5):
        history, chance = History(dealt(id, number, house_rules)), random.Random(number)
        for _ in range(number * 3):
            history.play([chance.choice(legal_moves(history.position))])
        seen = {history.position}
        while move := hint(history):
            history.play([move], send_home=number % 2 == 0)
            assert history.position not in seen
            seen.add(history.position)
            assert len(seen) < 1500


def test_a_cards_hint_does_not_send_it_back():
    history = History(laid_out("westcliff", "9h 8s", "9d", home=(0,) * 4))
    eight, columns = parse_card("8s"), history.position.rules.columns
    move = pile_hint(history, looked_ahead(history), columns[0], eight)
    assert written(history.position, move) == "8s-2"
    history.play([move])
    assert pile_hint(history, looked_ahead(history), columns[1], eight) is None


def test_a_hint_does_not_depend_on_unseen_cards():
    for number in range(1, 15):
        position = dealt("thumb-and-pouch", number)
        other = position._replace(piles=(position.stock[::-1], *position.piles[1:]))
        assert hint(History(position)) == hint(History(other))


@pytest.mark.parametrize(
    ("columns", "best"),
    [
        (("Kc 2h", "3s"), "2h-f"),
        (("Kc 8h", "9s", "9h"), "8h-3"),
        (("Kc 8h",), "8h-2"),
        (("Kc", "8h"), ""),
    ],
)
def test_the_best_place(columns, best):
    position = laid_out("six-by-six", *columns, home=(0, 0, 1, 0))
    card = next(column[-1] for column in columns_of(position) if column[-1].red)
    assert written(position, best_of(position, targets(position, card).values())) == best


def test_in_six_by_six_only_the_card_just_turned_is_flashed():
    columns = ("8d", "9s", "Jc", "Jd", "Jh", "Js")
    history = History(laid_out("six-by-six", *columns, stock="8h 3c", home=(0,) * 4))
    assert not turned_card_plays(history)
    history.play([DRAW])
    assert turned_card_plays(history)
    play(history, "8h-2")
    assert not turned_card_plays(history)
    assert after(history.position, DRAW).stock == ()


def test_the_stock_is_hinted_while_the_game_is_alive_though_a_better_move_waits():
    history = History(laid_out("klondike", "Kd | Ac", stock="9c", home=(0,) * 4))
    assert written(history.position, hint(history)) == "Ac-f"
    assert pile_hint(history, looked_ahead(history), history.position.rules.stock, None) == DRAW


def test_a_safe_card_goes_home_before_one_is_turned_up_and_a_needed_card_after():
    for card, home, first in ("Ac", (0, 0, 0, 0), "Ac-f"), ("5c", (4, 0, 0, 0), "9h-3"):
        history = History(laid_out("westcliff", card, "Kd | 9h", "Ts", home=home))
        assert written(history.position, hint(history)) == first


def test_a_card_taken_back_may_go_home_again_once_as_many_are_home_as_before():
    history = History(laid_out("westcliff", "3h", "Ad", home=(2, 0, 0, 0)))
    play(history, "2c-1", send_home=False)
    play(history, "Ad-f", send_home=True)
    assert history.written[-1] == "Ad-f 2c-f"


def test_undo_stops_at_the_deal():
    history = History(start := dealt("klondike", 1))
    history.play([DRAW])
    history.undo()
    history.undo()
    assert (history.position, history.can_undo) == (start, False)


def test_finishing_gives_up_on_a_stock_that_goes_round_for_ever():
    assert not finishing_moves(laid_out("klondike", "Qs Ks", "Qh Kh", stock="Kc", home=(0,) * 4))
