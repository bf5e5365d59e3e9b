"""Each score, worked out by hand for a few moves."""

import pytest

from cardsuite.core.cards import parse_cards
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.rules.scores import chain, score
from tests.patience.support import arranged, dealt, laid_out


def played(position, moves):
    history = History(position)
    for move in read_line(position, moves):
        history.play([move])
    return history


def scores(history):
    return [score(history, done) for done in range(history.done + 1)]


def test_the_standard_score():
    position = laid_out("klondike", "Kc | Qs", "Kh", stock="Jh Qh Ks")
    history = played(position, "Qs-2 draw Jh-f Jh-2 Kc-f draw draw Ks-1 Qh-1")
    assert scores(history) == [0, 5, 5, 15, 0, 10, 10, 10, 15, 20]
    history.undo(6)
    assert score(history) == 15


@pytest.mark.parametrize(
    ("house_rules", "after_each"), [((), [110, 10, 0, 0]), (("turn-three",), [110, 110, 110, 90])]
)
def test_turning_the_waste_over_costs(house_rules, after_each):
    hearts = "Kh Qh Jh Th 9h 8h 7h 6h 5h 4h 3h"
    position = laid_out("klondike", hearts, stock="Ks", house_rules=house_rules)
    home = " ".join(f"{card}-f" for card in reversed(hearts.split()))
    assert scores(played(position, home + " draw" * 6))[11::2] == after_each


def test_money_is_five_a_card_less_the_buy_in():
    assert score(History(dealt("klondike", 1, ["vegas"]))) == -52
    assert score(played(laid_out("klondike", "Kh", house_rules=["vegas"]), "Kh-f")) == 208
    assert score(History(dealt("canfield", 1))) == -45


def test_spider_pays_for_suits_and_charges_for_moves():
    position = arranged("spider", "Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s", "9s As")
    assert scores(played(position, "2:As-3 3:As-1")) == [500, 499, 598]


def test_cards_left_go_below_nought_only_once_the_layout_is_clear():
    position = arranged("golf", "9h 8c", stock="7d 2c 2d", top="Kh")
    assert scores(played(position, "draw 8c-f 9h-f")) == [2, 2, 1, -2]
    assert score(History(dealt("pyramid", 1))) == 28


def test_chains_and_peaks():
    start = dealt("tripeaks", 1)
    rules = start.rules
    # The three peaks, and one card on the first of them.
    cards = dict(zip(rules.reserves, ("5h", "6h", "Kd", "4h"), strict=False))
    cards |= {rules.stock: "Qs", rules.foundations[0]: "3c"}
    piles = tuple(parse_cards(cards.get(pile, "")) for pile in range(len(rules.piles)))
    history = played(
        start._replace(piles=piles, hidden=(0,) * len(piles)), "4h-f 5h-f 6h-f draw Kd-f"
    )
    assert scores(history) == [0, 1, 18, 36, 31, 62]
    chains = []
    while history.can_undo:
        chains.insert(0, chain(history))
        history.undo()
    assert chains == [1, 2, 3, 0, 1]


def test_a_game_with_no_customary_score_has_none():
    assert score(History(dealt("westcliff", 1))) is None
