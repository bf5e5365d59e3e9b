"""Advice and verdicts, from the Expert's own figures."""

from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.advice.coach import advise, judge
from cardsuite.poker.advice.leaks import MOST_EXAMPLES, LeakTally, leak_name
from cardsuite.poker.advice.records import Grade, Leak
from cardsuite.poker.advice.skills import _usual, what_skills_do
from cardsuite.poker.advice.wording import in_the_imperative
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import FOLD, Action, parse_action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, variant_of
from cardsuite.poker.rules.variant import UNLIMITED
from tests.poker.advice.spots import facing_a_flop_bet, facing_a_river_bet
from tests.poker.rules.support import deal, play, sit, to_the_draw


def drawing(cards):
    return to_the_draw(deal(cards, "2d 3s 6d 8s Td", "2s 3d 6s 8d Ts")).view()


@pytest.mark.parametrize("game", ["holdem", "no-limit-holdem"])
def test_folding_the_nuts_is_a_mistake(game):
    judgement = judge(view := facing_a_river_bet("As Ks", game), FOLD)
    assert (judgement.advice.best.verb, judgement.grade) == ("raise", Grade.MISTAKE)
    assert judgement.loss > view.pot
    assert judge(view, advise(view).best).grade <= Grade.CLOSE


def test_a_short_raise_in_a_history_is_not_taken_for_a_fold():
    assert judge(facing_a_river_bet("As Ks"), parse_action("raise 7")).grade < Grade.MISTAKE


def test_calling_with_the_worst_hand_is_a_mistake():
    judgement = judge(facing_a_river_bet("5c 3d"), parse_action("call 20"))
    assert (judgement.grade, judgement.advice.options[judgement.taken].worth) == (
        Grade.MISTAKE,
        -20,
    )


def test_amounts_are_in_the_words_of_the_buttons():
    view = sit("no-limit-holdem").view()
    assert in_the_imperative(parse_action("raise 990"), view) == "All in 1,000"
    assert in_the_imperative(parse_action("raise 15"), view, lambda n: f"${n}") == "Raise to $25"


def test_draws_and_their_outs_are_named():
    assert "Flush draw, straight draw (15 outs)." in advise(facing_a_flop_bet("9h 8h")).figures
    assert "outs" not in advise(facing_a_flop_bet("Ac Ad")).figures


def test_a_split_pot_is_given_by_halves():
    hand = sit("omaha-hi-lo", "Ac 2d 9s 9h", board="3c 4d 8h Kd Qs", stacks=[1000] * 2)
    play(hand, "call 5" + ", check" * 5)
    advice = advise(hand.view())
    high, low = advice.options[0].parts
    assert high < 50 < low
    assert f"High half {high}%, low half {low}%" in advice.figures


def test_drawing_to_a_made_flush_is_a_mistake():
    view = drawing("Ah Jh 9h 5h 2h")
    assert advise(view).best == parse_action("discard")
    for thrown in ("2h", "Ah", "9h 5h 2h"):
        assert judge(view, parse_action(f"discard {thrown}")).leak is Leak.BAD_DRAWS


def test_a_sound_discard_is_advised_and_passes_in_any_order():
    view = drawing("Kc 9h Kd 4c 7h")
    advice, judgement = advise(view), judge(view, parse_action("discard 4c 7h 9h"))
    assert set(advice.best.cards) == set(parse_cards("9h 4c 7h"))
    assert (judgement.advice.heading, judgement.advice.worths) == ("The best play.", advice.worths)
    assert judge(view, parse_action("discard Kc Kd")).grade is Grade.MISTAKE


def test_a_draw_to_a_flush_counts_its_outs():
    advice = advise(drawing("Kh Jh 7h 4h 9c"))
    assert advice.best == parse_action("discard 9c")
    assert "9 of the 47" in advice.reason


def test_without_openers_it_says_so():
    assert "Jacks or better" in advise(sit("jacks-or-better", "Tc Td 3h 4s 7c", "").view()).reason


def test_each_skill_says_what_it_would_do():
    nuts, nothing = (dict(what_skills_do(facing_a_river_bet(each))) for each in ("As Ks", "5c 3d"))
    assert list(nuts) == ["Bonehead", "Fair", "Good", "Expert"]
    assert nuts["Good"].startswith("Raise to 40") and nothing["Good"].startswith("Fold")
    assert "Fold" not in "".join(nuts.values())


def test_habits_are_ranked_by_their_whole_cost_and_keep_only_the_costliest_examples():
    fold, tally = judge(facing_a_river_bet("As Ks"), FOLD), LeakTally()
    for hand in range(2 * MOST_EXAMPLES):
        tally.add(hand, 0, fold._replace(loss=hand, leak=Leak.PAYING_OFF))
    tally.add(0, 1, fold._replace(loss=500))
    tally.add(0, 2, fold._replace(loss=20, leak=Leak.CHASING))
    tally.add(0, 3, fold._replace(loss=900, leak=None))
    many, one = tally.costliest(2)
    assert (one.leak, one.times, one.big_blinds) == (Leak.FOLDING_LATE, 1, 50)
    assert many.times == 2 * MOST_EXAMPLES
    assert min(many.examples).hand == len(many.examples) == MOST_EXAMPLES
    assert len(set(map(leak_name, Leak))) == len(Leak)


@pytest.mark.parametrize("game", VARIANTS)
def test_every_choice_of_a_history_is_judged(game):
    """No cap, unequal antes, a straddle, short and unknown stacks, and folds with nothing owed."""
    chance, variant = Random(game), variant_of(game)
    blinds = variant.blinds and (5, 10, 20)
    variant = variant._replace(recorded=True, antes=(0, 9, 1), dead_antes=True, blinds=blinds)
    for seats in (2, 4):
        stacks = [chance.choice([25, 90, 400]) for _ in range(seats - 1)] + [UNLIMITED]
        hand = Hand(variant, stacks, 0, chance.sample(PACK, 52))
        while not hand.over:
            view = hand.view()
            action = opponent(chance.choice(["random", "raiser", "caller"])).choose(view, chance)
            advice, taken, loss, *_ = judge(view, action if view.discarding else FOLD)
            assert view.discarding or not taken or view.allowed.allows(advice.best)
            assert view.discarding or loss == advice.options[0].worth
            assert "{" not in advice.spoken
            hand.act(action)


def test_two_discards_that_are_equally_likely_are_both_named():
    view = drawing("Ah Kh 9h 9s 4h")
    even = {Action("discard", cards=tuple(parse_cards(each))): 0.5 for each in ("9s", "4h")}
    assert _usual(view, even) == "Discard 9♠, at times Discard 4♥"
