"""Whole games: the deal, the money, the statistics, the commentary and exact resuming."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsuite.core.cards import parse_cards
from cardsuite.poker.equity.chances import EXAMPLES, chances, ratio
from cardsuite.poker.rules.actions import IllegalActionError
from cardsuite.poker.rules.draws import Draw
from cardsuite.poker.rules.ranking import Kind, kind_of
from cardsuite.poker.session import saves
from cardsuite.poker.session.events import Left, Viewer
from cardsuite.poker.session.players import Player, seat_opponents
from cardsuite.poker.ui.scene.commentary import log_line
from cardsuite.poker.ui.scene.sounds import cue
from tests.poker.games import (
    ME,
    all_people,
    deal_to,
    draw_game,
    next_step,
    parse_game,
    scene_of,
    script,
    session_of,
    steps_in,
)

SHOWDOWN = ("bet 10", "call 10", "discard", "discard", "check", "check")


@settings(max_examples=25)
@given(
    st.integers(0, 2**40),
    st.integers(1, 5),
    st.fixed_dictionaries(
        {"ante": st.sampled_from([20, 60, 100]), "raises": st.integers(1, 4)}
        | dict.fromkeys(("redeal", "check_raise", "last_raiser_starts"), st.booleans())
    ),
)
def test_money_is_conserved_the_broke_never_deal_and_the_scene_keeps_up(seed, opponents, rules):
    state = draw_game(seed, opponents, cash=100, **rules)
    scene, total, dealer = scene_of(state), 100 * (opponents + 1), None
    while len(state.seated) > 1 and state.hands < 60:
        seated, dealing = state.seated, not state.in_hand
        for step in steps_in(next_step(state, Viewer(ME))):
            scene.follow(step)
            assert sum(seat.cash for seat in scene.seats.values()) + scene.pot == total
        hand = state.hand
        if dealing:
            assert sorted(hand.cards) == seated
            if dealer is not None:
                assert hand.began.dealer == ([s for s in seated if s > dealer] or seated)[0]
            dealer = hand.began.dealer
        for seat in hand.live:
            known = seat == ME or scene.seats[seat].shown
            assert set(scene.seats[seat].cards) == set(hand.cards[seat] if known else ())
            assert len(scene.seats[seat].as_dealt) == 5
            assert scene.seats[seat].cash == hand.stacks[seat]
        assert [number for number, seat in scene.seats.items() if not seat.out] == state.seated
    assert state.seated
    assert state.carried == 0 or len(state.seated) > 1


def test_the_first_dealer_is_random():
    states = [draw_game(seed) for seed in range(60)]
    assert {all_people(state).deal().began.dealer for state in states} == set(range(6))


@pytest.mark.parametrize("seed", range(4))
def test_a_game_saved_and_resumed_at_every_action_goes_on_exactly_the_same(seed):
    straight, resumed = (draw_game(seed, cash=200, ante=20) for _ in range(2))
    while straight.hands < 12 and len(straight.seated) > 1:
        resumed = parse_game(json.loads(json.dumps(saves.game_document(resumed))))
        assert next_step(resumed) == next_step(straight)
        assert (resumed.stats, resumed.graph) == (straight.stats, straight.graph)


def test_a_player_in_debt_leaves_and_the_game_ends():
    state = draw_game(1, 1, cash=100, ante=95)
    deal_to(state, "As Ah Ad 4c 4d", "Ks Kh 9d 3c 2d")
    assert script(state, *SHOWDOWN)[-1] == Left(1)
    assert (state.cash, state.finished) == ({0: 205, 1: -5}, True)
    assert state.stats[0][:5] == (1, 1, 0, 1, 210)
    assert kind_of(state.stats[1].best_hand) is Kind.PAIR
    with pytest.raises(IllegalActionError):
        session_of(state).deal()


def test_unopened_antes_stay_for_the_next_hand():
    state = draw_game(1, 1)
    deal_to(state, "As Ah Ad 4c 4d", "Ks Kh 9d 3c 2d")
    script(state, "check", "check")
    all_people(state).deal()
    assert (state.hand.pot, state.hand.began.dealer) == (40, 0)


def test_a_watcher_is_not_dealt_in_and_the_graph_keeps_100_hands():
    state = draw_game(1, cash=100_000)
    (session := session_of(state)).sit_out(ME, True)
    for _ in range(130):
        session.deal()
    assert (state.cash[ME], state.stats[ME].played) == (100_000, 0)
    assert (len(state.graph), state.graph[-1]) == (101, tuple(state.cash.values()))


def test_chance_fills_in_only_what_is_left_to_it():
    templates = [Player("Dave", skill="bonehead"), Player(picture="woman-3"), Player(plays=False)]
    for seed in range(30):
        seated = seat_opponents([*templates, Player(sex="man"), Player()], Random(seed))
        assert list(seated) == [1, 2, 4, 5]
        assert (seated[1].name, seated[1].skill, seated[2].sex) == ("Dave", "bonehead", "woman")
        assert seated[4].picture.startswith("man")
        assert len({text for each in seated.values() for text in each[:2]}) == 8
    assert Player("Dave", "", "", "bonehead", "tight").name_and_character == "Dave (b/T)"


def told(state):
    scene, sounds, lines = scene_of(state), [], []
    session = session_of(state)
    for step in steps_in(each.event for each in session.connect(Viewer(ME)).read()):
        scene.follow(step)
        sounds.append(cue(step, scene, session.status()))
        lines.append(log_line(step, scene, {0: "Ann", 1: "Bob"}))
    return [each.sound for each in sounds if each], list(filter(None, lines))


@pytest.mark.parametrize(
    ("mine", "theirs", "sound"),
    [
        ("As Ks Qs Js Ts", "Ah Kh Qh Jh Th", "Tied"),
        ("As Ah Ad 4c 4d", "Ks Kh Kd 3c 2d", "Smoke"),
        ("As Ah 9d 4c 4d", "Ks Kh Kd 3c 3d", "GreatHan"),
        ("As Ah Ad 4c 5d", "Ks Kh 9d 3c 3d", "GoodHand"),
        ("As Ah 8d 4c 5d", "Ks Kh 9d 3c 2d", "CloseSd"),
        ("As Ah 8d 4c 4d", "Ks Kh 9d 3c 2d", "WinHand"),
        ("As Qh 8d 4c 5d", "Ks Kh 9d 3c 2d", "RakePot"),
    ],
)
def test_a_showdown_plays_the_first_sound_that_fits(mine, theirs, sound):
    deal_to(state := draw_game(1, 1), mine, theirs)
    script(state, *SHOWDOWN)
    assert told(state)[0][-1] == sound


def test_a_stolen_pot_in_words_and_sounds():
    deal_to(state := draw_game(1, 1), "As Qh 8d 4c 5d", "Ks Kh 9d 3c 2d")
    state.opponents[1] = state.opponents[1]._replace(sex="woman")
    script(state, "bet 25", "raise 50", "fold")
    sounds, lines = told(state)
    assert sounds[-4:] == ["MedBet", "MaxBet", "Fold", "SheSteal"]
    assert lines == [
        "Bob deals Draw Poker.",
        "Ann bets 25.",
        "Bob raises 50.",
        "Ann folds.",
        "Bob wins 120 uncontested.",
    ]


def test_a_baby_flush_fills_9_times_in_47():
    cards = parse_cards("Kh 9h 6h 3h Jc")
    flush, pair, runt = chances(cards, cards[4:], 2)
    assert (flush[:4], pair[1:3], runt.at_least) == ((Kind.FLUSH, 9, 9, 47), (12, 21), 47)
    assert flush.wins > 0.9 > pair.wins > runt.wins
    assert (ratio(38, 9), ratio(1, 4), ratio(0, 47)) == ("4.2 to 1", "1 to 4", "certain")
    assert set(EXAMPLES) == {each.label for each in (*Kind, *Draw)}
