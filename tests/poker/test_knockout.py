"""Knockout tournaments with no window: the schedule, the blinds, the places and the saves."""

import json
from itertools import pairwise
from random import Random

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.settings import Settings
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.betting import by_position, seats_dealt_in
from cardsuite.poker.rules.events import Began
from cardsuite.poker.session.events import Left, StakesRaised, Status, ToAct, Viewer
from cardsuite.poker.session.formats import TABLES, RoomRules
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.options import TABLE_CHOICES, seats_of
from cardsuite.poker.session.players import Player
from cardsuite.poker.session.saved_games import read_game
from cardsuite.poker.session.saves import game_document
from cardsuite.poker.session.schedule import BUY_IN
from cardsuite.poker.session.solo import SoloStore, play_out
from cardsuite.poker.statistics.all_time import AllTimeFile
from cardsuite.workers.jobs import CancelledError, Progress
from tests.poker.games import (
    ME,
    all_people,
    at_random,
    deal_to,
    knockout,
    next_step,
    parse_game,
    play_hand_with,
    script,
    session_of,
)
from tests.support import assert_refused_or_harmless


def most_seats(game):
    return len(seats_of(game)) + 1


def timid(state):
    """Folds whenever it may, so that only the forced bets move chips."""
    view = state.hand.view()
    return discard(()) if view.discarding else view.allowed.actions()[0]


def mostly_timid(state):
    return (at_random if state.action_rng(state.hand).random() < 0.4 else timid)(state)


def hands_of(state, player=mostly_timid):
    """Play to the end, yielding each finished hand."""
    while not state.finished:
        assert state.hands < 300, "it does not end"
        play_hand_with(state, player)
        yield state.hand


def blinds_of(hand):
    """The seats of the small blind, or None, and of the big blind."""
    seats = seats_dealt_in(hand.began.stacks, hand.began.dealer)
    return (None, *by_position(hand.variant.blinds, seats))[-2:]


@pytest.mark.parametrize("game", TABLES)
def test_every_game_is_played_to_a_winner_with_all_its_chips_and_prizes(game):
    players = Random(game).randint(2, most_seats(game))
    state = knockout(game, 1, players)
    for _ in hands_of(state):
        assert sum(state.cash.values()) + state.carried == players * state.stack
        again = parse_game(game_document(state))
        assert (again.places, again.big_blind) == (state.places, state.big_blind)
    (winner,) = state.seated
    assert state.places[winner] == 1
    assert sum(state.result(seat).prize for seat in state.cash) == players * BUY_IN


@pytest.mark.parametrize("game", ["no-limit-holdem", "jacks-or-better", "razz", "dealers-choice"])
def test_the_schedule_ends_a_game_in_which_nobody_bets(game):
    state = knockout(game, 2, most_seats(game))
    assert len(list(hands_of(state, timid))) < state.schedule.levels[-1].first_hand + 20


@pytest.mark.parametrize("game", TABLES)
def test_the_last_level_puts_all_but_one_player_all_in(game):
    state = knockout(game, 1, most_seats(game))
    for id in state.variants:
        variants = [level.variant(id) for level in state.schedule.levels]
        assert all(low.small_bet < high.small_bet for low, high in pairwise(variants))
        assert 2 * (variants[-1].blinds or [variants[-1].ante])[0] >= sum(state.cash.values())
        assert bool(variants[0].ante) != bool(variants[0].blinds)
        assert all(variant.ante for variant in variants[3:])


def test_nobody_skips_a_big_blind_or_pays_two_in_a_row():
    met = set()
    for seed in range(27):
        state = knockout("no-limit-holdem", seed, seed % 9 + 2)
        for before, hand in pairwise(hands_of(state)):
            (last_small, last_big), (small, big) = blinds_of(before), blinds_of(hand)
            assert big == seats_dealt_in(hand.began.stacks, last_big)[0] != last_big
            if len(hand.cards) > 2:
                assert small == (last_big if last_big in hand.cards else None)
                met.add("both blinds" if small == last_big else "dead small blind")
                continue
            assert small == hand.began.dealer
            if len(before.cards) == 3:
                (gone,) = before.cards.keys() - hand.cards.keys()
                met.add({last_small: "small out", last_big: "big out"}.get(gone, "button out"))
    assert met == {"both blinds", "dead small blind", "small out", "big out", "button out"}


def test_nobody_can_sit_out_the_blinds():
    session = all_people(state := knockout("holdem", 1, 3))
    session.sit_out(ME, True)
    assert session.deal().cards.keys() == state.cash.keys()


def test_several_people_play_one_tournament():
    opponents = {1: Player("Ann", "woman-1", "woman", "fair", "tight")}
    state = Knockout("no-limit-holdem", RoomRules(), "fast", opponents, 3, people=[0, 4, 9])
    list(hands_of(state))
    assert state.places.keys() == {0, 1, 4, 9}


@pytest.mark.parametrize(
    ("speed", "first_hands"), [("slow", []), ("normal", [11]), ("fast", [6, 11])]
)
def test_a_rise_is_announced_before_its_first_hand(speed, first_hands):
    session = all_people(state := knockout("holdem", 1, speed=speed))
    connection, rises = session.connect(Viewer()), {}
    while state.hands < 12:
        session.deal()
        while state.in_hand:
            session.act(state.to_act, session.turn, timid(state))
        for event, following in pairwise(each.event for each in connection.read()):
            if isinstance(event, StakesRaised):
                assert (type(following), event.variant) == (Began, state.hand.variant)
                rises[state.hands] = event.variant.blinds
    assert rises == dict(zip(first_hands, [(10, 20), (15, 30)], strict=False))


def all_in(*stacks):
    """Everyone is all in against the last seat's Aces. Returns the game and what it tells."""
    state = knockout("no-limit-holdem", 1, len(stacks))
    state.cash = dict(enumerate(stacks))
    hands = [f"{rank}c {rank}d" for rank in "2345678"[: len(stacks) - 1]]
    deal_to(state, *hands, "Ac Ad", then="Kh Ks Qh 9s As")
    events = []
    while state.in_hand:
        events += script(state, str(state.hand.view().allowed.actions()[-1]))
    return state, events


def test_of_two_who_go_out_together_the_one_who_had_more_finishes_higher():
    state, events = all_in(700, 300, 500, 2500)
    assert state.places == {3: 1, 0: 2, 2: 3, 1: 4}
    assert [each for each in events if isinstance(each, Left)] == [(1, 4), (2, 3), (0, 2)]
    (status,) = (each for each in events if isinstance(each, Status))
    assert [seat.prize for seat in status.seats.values()] == [140, 0, 0, 260]


def test_level_players_share_the_place_and_its_prizes():
    state, _ = all_in(100, 200, 300, 600, 600, 600, 4600)
    assert list(map(state.places.get, range(7))) == [7, 6, 5, 2, 2, 2, 1]
    assert list(map(state.prize, range(7))) == [0, 0, 0, 117, 117, 116, 350]


def test_a_seat_is_told_the_prizes():
    state = knockout("no-limit-holdem", 1, 2, skill="expert")
    connection = (session := session_of(state)).connect(Viewer(seat=0))
    session.deal()
    views = [each.view for _, each in connection.read() if isinstance(each, ToAct) and each.view]
    assert views
    assert {view.prizes for view in views} == {state.schedule.prizes}


def with_a_dead_small_blind():
    """In the middle of such a hand."""
    for seed in range(99):
        state = knockout("no-limit-holdem", seed, 5, skill="bonehead")
        for _ in hands_of(state):
            if state.big_blind in state.places and len(state.seated) > 2:
                next_step(state)
                next_step(state)
                return state
    raise AssertionError


def test_a_tournament_saved_in_mid_hand_goes_on_as_it_would_have():
    state = with_a_dead_small_blind()
    again = parse_game(json.loads(json.dumps(game_document(state))))
    assert (again.in_hand, len(again.hand.variant.blinds)) == (True, 1)
    for _ in range(60):
        if not state.finished:
            assert next_step(again) == next_step(state)


def test_any_one_wrong_value_in_a_saved_tournament_is_refused_or_harmless():
    stored = game_document(with_a_dead_small_blind()) | {"habits": {}, "graph": []}
    del stored["statistics"]
    assert_refused_or_harmless(
        stored, parse_game, lambda read: [next_step(read) for _ in range(3)], tries=300
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda places: {"places": {}}, "places"),
        (lambda places: {"places": dict.fromkeys(places, 1)}, "places"),
        (lambda places: {"places": places | {"77": 2}}, "places"),
        (lambda places: {"places": dict.fromkeys("01234", 5)}, "places"),
        (lambda places: {"big_blind": int(min(places))}, "big blind"),
        (lambda places: {"big_blind": None}, "big blind"),
        (lambda places: {"speed": "hyper"}, "speed"),
    ],
)
def test_a_save_whose_tournament_does_not_fit_its_chips_is_refused(change, cause):
    stored = game_document(with_a_dead_small_blind())
    stored["tournament"] |= change(stored["tournament"]["places"])
    with pytest.raises(BadInputError, match=cause):
        parse_game(stored)


@pytest.fixture
def sit(new_store):
    def sit():
        settings = Settings(store := new_store())
        settings.change(TABLE_CHOICES["no-limit-holdem"], tournament=True, speed="fast")
        return SoloStore(store, settings, "no-limit-holdem")

    return sit


def knocked_out(solo):
    """The player calls everything, and is out while others play on."""

    def calls(state):
        return state.hand.view().allowed.check_or_call if state.to_act == ME else at_random(state)

    for seed in range(1, 99):
        solo.start(seed)
        play_hand_with(solo.state, calls, solo.record_change)
        if ME in solo.state.places and len(solo.state.seated) > 2:
            return solo.state
    raise AssertionError


def test_skipping_gives_the_result_that_watching_would_also_after_a_restart(sit):
    state = knocked_out(solo := sit())
    next_step(state)
    solo.record_change()
    resumed, progress = sit(), Progress()
    assert (resumed.started, resumed.state.in_hand, resumed.changed_since_saved) == (1, 1, 0)
    skipped = play_out(game_document(resumed.state), progress)
    while not state.finished:
        next_step(state)
    assert (skipped.places, skipped.hands, progress.share) == (state.places, state.hands, 1)
    progress.cancel()
    with pytest.raises(CancelledError):
        play_out(game_document(resumed.state), progress)


def test_a_new_game_gives_up_the_last_open_place_unless_the_tournament_is_saved(sit):
    (solo := sit()).start(1)
    play_hand_with(first := solo.state, timid, solo.record_change)
    file = solo.save_to_file()
    solo.start(2)
    next_step(second := solo.state)
    assert solo.place_if_given_up == 9
    solo.leave_game()
    assert (first.result(ME), second.result(ME).place, sit().started) == (None, 9, False)
    (finish,) = AllTimeFile(sit().store, "player").read().results["no-limit-holdem"].latest
    assert (finish.players, finish.place, finish.prize) == (9, 9, 0)
    assert read_game(file).state.cash == first.cash
