from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.advice.advisers import advise, judge
from cardsuite.poker.opponents.character import expert_plays
from cardsuite.poker.opponents.expert.player import weigh
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import FOLD, parse_action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, variant_of
from tests.poker.rules.support import deal, play, sit, to_the_draw

BOARD = "Qs Js Ts 4d 2c"


def facing_a_river_bet(cards):
    hand = sit("holdem", cards, board=BOARD, stacks=[1000] * 2)
    play(hand, "call 5" + ", check" * 6 + ", bet 20")
    return hand.view()


def drawing(cards):
    return to_the_draw(deal(cards, "2d 3s 6d 8s Td", "2s 3d 6s 8d Ts")).view()


def test_folding_the_nuts_is_costly():
    advice, cost, costly = judge(view := facing_a_river_bet("As Ks"), FOLD)
    assert (advice.action.verb, advice.winning, costly) == ("raise", pytest.approx(1), True)
    assert cost > view.pot
    assert judge(view, advice.action) == (advise(view), 0, False)


def test_a_short_raise_in_a_history_is_not_taken_for_a_fold():
    assert not judge(facing_a_river_bet("As Ks"), parse_action("raise 7")).costly


def test_calling_with_the_worst_hand_is_costly():
    view = facing_a_river_bet("5c 3d")
    advice, cost, costly = judge(view, parse_action("call 20"))
    assert costly
    assert 15 < cost < 30
    assert advice.winning < 0.02


def test_a_fold_gives_the_chance_and_the_price():
    hand = sit("holdem", "Ac Ad", "Kc Kd", "Qc Qd", "7c 2d", "Jc Jd", "Tc Td")
    play(hand, "raise 10")
    advice = advise(hand.view())
    assert advice.action == FOLD
    assert advice.reason == (
        f"You would win about {advice.winning:.0%} of the time, and a call needs 36%."
    )


def test_drawing_to_a_made_flush_is_costly():
    view = drawing("Ah Jh 9h 5h 2h")
    assert advise(view).action == parse_action("discard")
    for thrown in ("2h", "Ah", "9h 5h 2h"):
        assert judge(view, parse_action(f"discard {thrown}")).costly


def test_a_sound_discard_is_advised_and_passes_in_any_order():
    view = drawing("Kc 9h Kd 4c 7h")
    assert set(advise(view).action.cards) == set(parse_cards("9h 4c 7h"))
    assert judge(view, parse_action("discard 4c 7h 9h"))[1:] == (0, False)
    assert judge(view, parse_action("discard Kc Kd")).costly


def test_a_draw_to_a_flush_counts_its_outs():
    advice = advise(drawing("Kh Jh 7h 4h 9c"))
    assert advice.action == parse_action("discard 9c")
    assert "9 of the 47" in advice.reason


def test_without_openers_it_says_so():
    assert "Jacks or better" in advise(sit("jacks-or-better", "Tc Td 3h 4s 7c", "").view()).reason


@pytest.mark.parametrize("game", [game for game in VARIANTS if expert_plays(variant_of(game))])
def test_every_choice_of_a_history_is_judged(game):
    """No cap, unequal antes, a straddle, short stacks, and folds with nothing owed."""
    chance, variant = Random(game), variant_of(game)
    blinds = variant.blinds and (5, 10, 20)
    variant = variant._replace(recorded=True, antes=(0, 9, 1), dead_antes=True, blinds=blinds)
    for seats in (2, 3, 5):
        stacks = [chance.choice([25, 90, 400]) for _ in range(seats)]
        hand = Hand(variant, stacks, 0, chance.sample(PACK, 52))
        while not hand.over:
            view = hand.view()
            action = opponent(chance.choice(["random", "raiser", "caller"])).choose(view, chance)
            advice, cost, costly = judge(view, FOLD if view.allowed.can_check else action)
            assert view.discarding or view.allowed.allows(advice.action)
            assert 0 <= advice.winning <= 1
            assert 20 < len(advice.reason) <= 110
            assert cost > 0 or (cost == 0 and not costly)
            mixed = [choice.action for choice in weigh(view) if choice.chance]
            assert not judge(view, mixed[-1]).costly
            hand.act(action)
