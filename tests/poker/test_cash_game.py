"""A table of the poker room over many hands: its money, its seats, its save and its record."""

import json
import shutil

import pytest

from cardsuite.core.settings import Settings
from cardsuite.poker.rules.actions import IllegalActionError
from cardsuite.poker.rules.room import VARIANTS
from cardsuite.poker.session import saved_games, saves
from cardsuite.poker.session.events import Joined, Left
from cardsuite.poker.session.formats import TABLES
from cardsuite.poker.session.options import ROOM_RULES, program_commands, seats_of
from cardsuite.poker.session.players import PROGRAM
from cardsuite.poker.session.solo import SoloStore
from tests.palace.careers import folding
from tests.poker.games import (
    ME,
    all_people,
    cash_game,
    deal_to,
    give,
    next_step,
    parse_game,
    play_hand_with,
    scene_of,
    script,
    steps_in,
)
from tests.support import ROOT, assert_refused_or_harmless


def short_table(game, seed):
    state = cash_game(game, seed, opponents=seed % 7 + 1, skill="bonehead")
    give(state, *(state.stack * (seat + 1) // 200 for seat in state.cash))
    return state


@pytest.mark.parametrize(("seed", "game"), list(enumerate(TABLES)))
def test_the_scene_and_the_save_agree_with_the_game_after_every_action(game, seed):
    state = short_table(game, seed)
    scene = scene_of(state)
    while state.hands < 5:
        resumed = parse_game(json.loads(json.dumps(saves.game_document(state))))
        emitted = next_step(state)
        assert next_step(resumed) == emitted
        scene.variant = state.latest_variant
        for step in steps_in(emitted):
            scene.follow(step)
        hand = state.hand
        assert (scene.pot, scene.board, scene.over) == (hand.pot, hand.board, hand.over)
        assert all(seat.cash == hand.stacks[number] >= 0 for number, seat in scene.seats.items())
        assert sum(state.cash.values()) + state.carried == sum(state.bought_in.values())


def all_in(first, second):
    state = cash_game("holdem", 1, opponents=1)
    give(state, 20, 20)
    deal_to(state, first, second, then="Kd 9h 5c 4s Jd")
    return state, script(state, "raise 10", "call 10")


def test_a_broke_opponent_is_replaced_by_one_of_the_same_skill():
    state, emitted = all_in("As Ah", "7c 2d")
    gone = state.opponents[1]
    assert emitted[-1] == Left(1)
    assert Joined(1, 1000) in next_step(state)
    new = state.opponents[1]
    assert (new.name != gone.name, new.skill, state.stats[1].played) == (True, gone.skill, 0)
    assert 1 not in state.habits


def test_a_broke_player_buys_in_again():
    state, _ = all_in("7c 2d", "As Ah")
    assert Joined(ME, 1000) in next_step(state)
    assert (state.bought_in[ME], state.stats[ME].played) == (1020, 1)


def test_the_stakes_scale_except_at_100_200():
    stakes = cash_game("omaha", 1, scale=5).stakes
    assert stakes == (50, 100, 25, 50, 10, 15, 5000)
    assert cash_game("holdem-100-200", 1, scale=5).stakes[:4] == (100, 200, 50, 100)


def test_each_dealer_chooses_and_an_unopened_pot_keeps_the_game():
    state, played = cash_game("dealers-choice", 2, opponents=2, skill="bonehead"), set()
    while state.hands < 30:
        chooses, carried = state.chooser() == ME, state.carried
        if not chooses:
            with pytest.raises(IllegalActionError):
                all_people(state).deal("omaha")
        all_people(state).deal("jacks-or-better" if chooses else None)
        assert chooses == (state.hand.began.dealer == ME and not carried)
        assert state.hand.variant.id == "jacks-or-better" or not (chooses or carried)
        played.add(state.hand.variant.id)
        while state.in_hand:
            next_step(state)
    assert len(played & set(VARIANTS)) > 3


def play(solo, hands):
    while solo.state.hands < hands:
        play_hand_with(solo.state, folding, solo.record_change)


def test_any_one_wrong_value_in_a_save_is_refused_or_harmless():
    state = short_table("dealers-choice", 2)
    while state.hands < 3 or len(state.hand.actions) < 2:
        next_step(state)
    stored = saves.game_document(state)
    stored["habits"] = {seat: dict([*each.items()][:2]) for seat, each in stored["habits"].items()}
    assert_refused_or_harmless(stored, parse_game, lambda read: [next_step(read) for _ in range(6)])


def test_a_program_comes_from_the_options_and_never_from_a_save(store, stored_settings):
    seat = seats_of("holdem")[1]
    stored_settings.change(seat.opponent, skill=PROGRAM)
    stored_settings.change(seat.program, command="my-player --fast")
    (solo := SoloStore(store, stored_settings, "holdem")).start(1)
    assert solo.commands() == {1: "my-player --fast"}
    assert "my-player" not in json.dumps(saves.game_document(solo.state))
    stored_settings.change(seat.opponent, skill="")
    assert program_commands(stored_settings, "holdem") == {}


def test_the_samples_of_format_2_open_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/poker-2", home)
    settings = Settings(store)
    assert settings.get(ROOM_RULES) == (3, True)
    assert program_commands(settings, "omaha") == {7: "python3 player.py"}
    solo = SoloStore(store, settings, "dealers-choice")
    (game,) = saved_games.saved_games(store.folders)
    for state, path in (
        (solo.state, "saves/dealers-choice.json"),
        (game.state, game.path),
    ):
        stored, again = json.loads((home / path).read_text()), saves.game_document(state)
        assert all(again[key] == stored[key] for key in again.keys() - {"saved", "statistics"})
        assert (state.hands, state.in_hand) == (4, True)
    assert [each.hand.number for each in solo.journal.all(3)] == [1, 2, 3]
    assert reports == []


def test_two_games_of_one_seed_keep_their_own_records(store, stored_settings):
    (solo := SoloStore(store, stored_settings, "holdem")).start(5)
    play(solo, 1)
    actions, path = solo.state.hand.actions, solo.save_to_file()
    solo.start(5)
    play_hand_with(
        solo.state, lambda state: state.hand.view().allowed.actions()[-1], solo.record_change
    )
    store.flush()
    solo.resume(saved_games.read_game(path))
    assert solo.journal.recall(1).hand.actions == actions
