import json
from random import Random

import pytest

from cardsuite.core.cards import PACK
from cardsuite.core.errors import BadInputError
from cardsuite.poker.programs.protocol import action_of, forfeit, parse_answer, question, result
from cardsuite.poker.rules.actions import CHECK
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from tests.poker.rules.support import call_down, deal, play, sit, to_the_draw


def test_a_question():
    hand = sit("holdem-100-200", "2d 3d", "As Kd", board="2c 7h Kh")
    play(hand, "call 50, check, bet 100")
    seat = {"folded": False, "up": [], "drew": None}
    assert question(hand.view()) == {
        "type": "act",
        "variant": "holdem-100-200",
        "hand": 1,
        "seat": 1,
        "dealer": 1,
        "street": 1,
        "cards": ["As", "Kd"],
        "board": ["2c", "7h", "Kh"],
        "pot": 300,
        "to_call": 100,
        "seats": [{"stack": 800} | seat, {"stack": 900} | seat],
        "history": [
            {"seat": 1, "street": 0, "action": "call", "amount": 50},
            {"seat": 0, "street": 0, "action": "check", "amount": 0},
            {"seat": 0, "street": 1, "action": "bet", "amount": 100},
        ],
        "legal": [
            {"action": "fold"},
            {"action": "call", "amount": 100},
            {"action": "raise", "amount": 100},
        ],
    }


def test_a_discard_with_an_empty_seat_and_the_result():
    hand = Hand(variant_of("five-draw"), [50, None, 50, 50], 3, PACK)
    play(hand, "bet 10, call 10, fold, discard")
    asked = question(hand.view())
    assert (asked["type"], asked["max"], "legal" in asked) == ("discard", 5, False)
    assert asked["seats"][0]["drew"] == 0
    assert asked["seats"][1] == {"stack": 0, "folded": True, "up": [], "drew": None}
    heard = result(call_down(hand).outcome())
    assert (heard["type"], heard["hand"], sorted(heard["won"])) == ("result", 1, [-12, -2, 0, 14])
    assert [cards and len(cards) for cards in heard["shown"]] == [5, None, 5, None]


def test_a_bet_without_openers_is_a_check():
    view = sit("jacks-or-better", "Tc Td 2c 3c 4d", "Jc Jd 2d 3d 4h").view()
    assert action_of({"action": "bet", "amount": 10}, view) == CHECK


@pytest.mark.parametrize(
    "answer",
    [{"action": "check"}, {"action": "raise", "amount": 20}, {"action": "call"}, {"discard": []}],
)
def test_only_an_entry_of_legal_is_an_answer(answer):
    with pytest.raises(BadInputError, match="not one of"):
        action_of(answer, sit("holdem").view())


def test_any_answer_is_legal_or_refused():
    chance, taken = Random(1), 0
    hands = [sit("holdem"), sit("five-stud"), sit("jacks-or-better"), to_the_draw(deal())]
    words = ["fold", "check", "call", "bet", "raise", "bring-in", "discard", "", "\ud800", "As"]
    values = [*words, 0, 3, 10, 10.0, -1, 1e999, 10**40, True, None, {}, [[]], [3]]
    for _ in range(3000):
        hand = chance.choice(hands)
        view = hand.view()
        cards = [str(card) for card in chance.choices([*view.cards, "x"], k=chance.randrange(6))]
        keys = chance.sample(["action", "amount", "discard"], chance.randint(1, 3))
        line = bytearray(json.dumps({k: chance.choice([cards, *values]) for k in keys}).encode())
        if chance.random() < 0.3:
            line[chance.randrange(len(line))] = chance.randrange(256)
        try:
            answer = parse_answer(bytes(line))
            action = action_of(answer, view) if answer else forfeit(view)
        except BadInputError as error:
            assert str(error).isprintable()
            continue
        taken += bool(answer)
        again = hand.again()
        for each in (*hand.actions, action):
            again.act(each)
    assert taken > 20
    assert parse_answer(b"[" * 60_000) is None


@pytest.mark.parametrize(("game", "most"), [("no-limit-holdem", 970), ("pot-limit-omaha", 75)])
def test_a_raise_may_be_any_whole_amount_of_its_range(game, most):
    play(hand := Hand(variant_of(game), [1000] * 6, 0, PACK), "raise 20")
    view = hand.view()
    assert question(view)["legal"] == [
        {"action": "fold"},
        {"action": "call", "amount": 30},
        {"action": "raise", "amount": 20, "min": 20, "max": most},
    ]
    assert str(action_of(question(view)["legal"][-1], view)) == "raise 20"
    for amount in (20, 37, 37.0, most):
        assert str(action_of({"action": "raise", "amount": amount}, view)) == f"raise {amount:.0f}"
    for amount in (19, most + 1, 37.5, "37", None, True, -30, 1e999):
        with pytest.raises(BadInputError, match=f"whole number from 20 to {most}"):
            action_of({"action": "raise", "amount": amount}, view)
    with pytest.raises(BadInputError, match="not one of"):
        action_of({"action": "call", "amount": 37}, view)


def test_an_all_in_for_less_than_a_raise_has_one_amount():
    view = Hand(variant_of("no-limit-holdem"), [14, 1000], 0, PACK).view()
    assert question(view)["legal"][-1] == {"action": "raise", "amount": 4, "min": 4, "max": 4}
