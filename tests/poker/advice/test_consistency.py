"""The coach's words follow from its figures, whatever the Expert's are."""

from itertools import islice
from random import Random

import pytest

from benchmarks.advice_checker import Shown, contradictions
from benchmarks.poker_advice import GAMES, as_shown, check, spots, with_other_hidden_cards
from cardsuite.poker.advice.coach import advice_from, advise, judgement_from
from cardsuite.poker.advice.records import Grade, Leak
from cardsuite.poker.opponents.expert.records import WeighedAction
from cardsuite.poker.rules.actions import AGGRESSIVE, parse_action
from cardsuite.poker.rules.hand import Hand
from tests.poker.advice.spots import facing_a_flop_bet, facing_a_river_bet
from tests.poker.rules.support import play, sit


def weighed(winning, worths, all_fold=0.0, parts=()):
    return [
        WeighedAction(parse_action(action), 0, ev, winning, all_fold, 0, parts)
        for action, ev in worths.items()
    ]


def queens_up_in_chicago():
    """The last card, with the King of Spades down, four players and a pot of 336."""
    hands = "Ks Qd Qh 7c 7d 2h 4c", "3c 3d 9h 9d Jc 5h 6d", "Ac 8d 5d 8h Tc Jh 2d"
    hand = sit("chicago-high", *hands, "4d 6c 2c Td Kh 6h 3h", carried=316)
    while hand.street < 4 or hand.seat:
        hand.act(hand.allowed.check_or_call)
    assert hand.pot == 336
    return hand.view()


def needing_31_per_cent():
    hand = sit("holdem", "9c 9d", board="Qs Js Ts 4d 2c", stacks=[1000] * 2, carried=5)
    play(hand, "call 5" + ", check" * 6 + ", bet 20")
    return hand.view()


def test_a_hopeless_bluff_is_not_advised_however_the_expert_rates_it():
    view, figures = queens_up_in_chicago(), {"check": 0.5, "bet 20": 9}
    advice = advice_from(view, weighed(0.002, figures, all_fold=0.03, parts=(0.004, 0)))
    assert advice.heading == "Check"
    bluff = Shown("Bet 20", "A bluff that works about 3% of the time.", "Chance of winning: 0%.")
    assert "a bluff works less often than it needs" in contradictions(view, bluff)


def test_the_king_of_spades_has_its_half():
    advice = advise(view := queens_up_in_chicago())
    assert advice.options[0].parts[1] > 30 and "spade half" in advice.figures
    assert not contradictions(view, as_shown(advice))


def test_a_call_without_the_odds_is_not_passed_as_sound():
    view, figures = needing_31_per_cent(), {"fold": 0, "call 20": -1, "raise 20": -9}
    judgement = judgement_from(view, weighed(0.23, figures), parse_action("call 20"))
    assert judgement.advice.heading == "A small loss of 5.\nBetter: Fold."
    assert judgement.advice.reason == "Your 23% chance is short of the 31% that a call needs."
    assert (judgement.grade, judgement.leak) == (Grade.SMALL_LOSS, Leak.PAYING_OFF)
    sound = as_shown(judgement)._replace(heading="Sound.\nThe Expert leans to: Fold.")
    assert "a choice against the odds is passed" not in contradictions(view, as_shown(judgement))
    assert contradictions(view, sound)


def test_a_fold_with_the_pot_odds_blames_the_prizes_only_in_a_tournament():
    play(hand := sit("no-limit-holdem"), "raise 990, fold")
    figures = weighed(0.55, {"fold": 0, "call 990": -40})
    advice = advice_from(hand.view(prizes=(65, 35)), figures)
    assert advice.heading == "Fold" and "prizes at stake" in advice.reason
    assert advice_from(hand.view(), figures).heading == "Call 990"


def test_completing_a_bring_in_risks_only_the_small_bet():
    play(hand := sit("seven-stud", "2c 7d Kh", "4c 9d 3h"), "bring-in 3")
    advice = advice_from(hand.view(), weighed(0.3, {"fold": 0, "bet 10": 2}, all_fold=0.65))
    assert advice.heading == "Complete to 10" and "needs only 59%" in advice.reason


def test_close_actions_are_called_close():
    view = facing_a_flop_bet("Ac Td")
    close, apart = ({"fold": 0, "call 10": call, "raise 10": 30} for call in (29, 20))
    said = advice_from(view, weighed(0.8, close))
    assert said.worths == (("Raise to 20", "+30"), ("Call 10", "+29"), ("Fold", "0"))
    assert said.reason.endswith("It is close: Call 10 is worse by only 1.")
    assert "close" not in advice_from(view, weighed(0.8, apart)).reason


def test_at_tiny_stakes_worth_has_tenths():
    view = facing_a_flop_bet("Ac Td")
    streets = tuple(each._replace(bets=(2,)) for each in view.variant.streets)
    view = view._replace(variant=view.variant._replace(streets=streets))
    assert advice_from(view, weighed(0.3, {"fold": 0, "call 10": 0.34})).worths[0][1] == "+0.3"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"heading": "Fold"}, "the advice is not the action of most worth"),
        ({"heading": "Fold"}, "a fold with the odds to call"),
        ({"heading": "Fold", "reason": "Mind the prizes."}, "a fold with the odds to call"),
        (
            {"figures": "Chance of winning: 20%. Pot odds: 2 to 1, so a call needs 33%"},
            "a call without the odds",
        ),
        (
            {"figures": "Chance of winning: 50%. Pot odds: 2 to 1, so a call needs 25%"},
            "the pot odds are wrong",
        ),
        ({"reason": "Your 50% chance is short of the 33%"}, "a comparison is false"),
        ({"reason": "It is close: Raise to 40 is worse by only 25."}, "what is called close"),
        ({"heading": "Raise to 40", "reason": "You get back 30"}, "a bet's figures do not add up"),
        ({"heading": "Raise to 40", "reason": "You get back 150"}, "a bet gets back more"),
        ({"heading": "Close: Call 20 is better by 25.", "played": "Raise to 40"}, "a clear loss"),
    ],
)
def test_the_checker_finds_a_contradiction(change, fault):
    view = facing_a_river_bet("Qh 9h")
    shown = as_shown(advice_from(view, weighed(0.5, {"fold": 0, "call 20": 10, "raise 20": -15})))
    assert not contradictions(view, shown)
    assert any(each.startswith(fault) for each in contradictions(view, shown._replace(**change)))


@pytest.mark.parametrize("game", GAMES)
def test_random_spots_have_no_contradiction_and_hidden_cards_change_nothing(game):
    rng = Random(game)
    for spot in islice(spots(game, rng), 12):
        found = +check(spot, rng)
        assert not found.keys() & {"advice", "verdicts", "choice changed", "advice changed"}


def test_a_view_that_gave_away_a_hidden_card_would_be_caught(monkeypatch):
    spot, honest = next(spots("holdem", rng := Random(1))), Hand.view
    assert with_other_hidden_cards(spot, rng) == spot.view

    def peeking(hand, *known):
        view = honest(hand, *known)
        return view._replace(cards=hand.cards[view.rivals[0]])

    monkeypatch.setattr(Hand, "view", peeking)
    assert check(spot, rng)["advice changed"]


@pytest.mark.parametrize("game", ["holdem", "chicago-high", "draw", "pot-limit-omaha"])
def test_even_senseless_figures_give_no_contradiction(game):
    rng = Random(game)
    for view, *_ in islice(spots(game, rng), 60):
        for _ in range(0 if view.discarding else 30):
            winning, actions = rng.random() ** 2, view.allowed.actions()
            figures = [
                WeighedAction(
                    action,
                    rng.random(),
                    (action.verb != "fold") * rng.uniform(-view.pot, view.pot) * rng.random(),
                    winning,
                    (action.verb in AGGRESSIVE) * rng.random() ** 2,
                    0,
                    (winning, winning) if len(view.variant.rankings) > 1 else (),
                )
                for action in actions
            ]
            judgement = judgement_from(view, figures, rng.choice(actions))
            for shown in map(as_shown, (advice_from(view, figures), judgement)):
                assert not contradictions(view, shown), shown
