"""A table of the poker room over many hands: its money, its seats, its save and its record."""

import json
import shutil
import tomllib

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.settings import Settings
from cardsuite.poker import saves
from cardsuite.poker.evening import Joined, Left
from cardsuite.poker.exporting import export_hands
from cardsuite.poker.histories.files import HistoryFile
from cardsuite.poker.options import ROOM_RULES, commands, seats_of
from cardsuite.poker.players import HUMAN, PROGRAM
from cardsuite.poker.review import steps_of
from cardsuite.poker.room_game import TABLES
from cardsuite.poker.rules.actions import IllegalActionError, parse_action
from cardsuite.poker.rules.room import VARIANTS
from cardsuite.poker.scene import beats, empty_table
from cardsuite.poker.session import old_games
from cardsuite.poker.sitting import Sitting
from tests.poker.evenings import deal_to, give, next_step, room_of
from tests.support import ROOT, assert_refused_or_harmless


def short_table(game, seed):
    evening = room_of(game, seed, opponents=seed % 7 + 1, skill="bonehead")
    give(evening, *(evening.stack * (seat + 1) // 200 for seat in evening.cash))
    return evening


@pytest.mark.parametrize(("seed", "game"), list(enumerate(TABLES)))
def test_the_scene_and_the_save_agree_with_the_game_after_every_action(game, seed):
    evening = short_table(game, seed)
    scene = empty_table(evening)
    while evening.hands < 5:
        resumed = saves.parse(json.loads(json.dumps(saves.document(evening))))
        happenings = next_step(evening)
        assert next_step(resumed) == happenings
        scene.variant = evening.latest_variant
        for beat in beats(happenings):
            scene.follow(beat)
        hand = evening.hand
        assert (scene.pot, scene.board, scene.over) == (hand.pot, hand.board, hand.over)
        assert all(seat.cash == hand.stacks[number] >= 0 for number, seat in scene.seats.items())
        assert sum(evening.cash.values()) + evening.carried == sum(evening.brought.values())


def all_in(first, second):
    evening = room_of("holdem", 1, opponents=1)
    give(evening, 20, 20)
    deal_to(evening, first, second, then="Kd 9h 5c 4s Jd")
    evening.act(parse_action("raise 10"))
    return evening, evening.act(parse_action("call 10"))


def test_a_broke_opponent_is_replaced_by_one_of_the_same_skill():
    evening, happenings = all_in("As Ah", "7c 2d")
    gone = evening.opponents[1]
    assert happenings[-1] == Left(1)
    assert evening.deal()[0] == Joined(1, 1000)
    new = evening.opponents[1]
    assert (new.name != gone.name, new.skill, evening.tallies[1].played) == (True, gone.skill, 0)
    assert 1 not in evening.habits


def test_a_broke_player_buys_in_again():
    evening, _ = all_in("7c 2d", "As Ah")
    assert evening.deal()[0] == Joined(HUMAN, 1000)
    assert (evening.brought[HUMAN], evening.tallies[HUMAN].played) == (1020, 1)


def test_the_stakes_scale_except_at_100_200():
    stakes = room_of("omaha", 1, scale=5).stakes
    assert stakes == (50, 100, 25, 50, 10, 15, 5000)
    assert room_of("holdem-100-200", 1, scale=5).stakes[:4] == (100, 200, 50, 100)


def test_each_dealer_chooses_and_an_unopened_pot_keeps_the_game():
    evening, played = room_of("dealers-choice", 2, opponents=2, skill="bonehead"), set()
    while evening.hands < 30:
        chooses, carried = evening.player_chooses, evening.carried
        if not chooses:
            with pytest.raises(IllegalActionError):
                evening.deal("omaha")
        evening.deal("jacks-or-better" if chooses else None)
        assert chooses == (evening.hand.began.dealer == HUMAN and not carried)
        assert evening.hand.variant.id == "jacks-or-better" or not (chooses or carried)
        played.add(evening.hand.variant.id)
        while evening.in_hand:
            next_step(evening)
    assert len(played & set(VARIANTS)) > 3


def play(sitting, hands):
    evening = sitting.evening
    while evening.hands < hands or evening.in_hand:
        if not evening.in_hand:
            sitting.deal()
        else:
            view = evening.view()
            sitting.act(view.legal[0] if view.legal else parse_action("discard"))


def test_every_hand_is_recorded_across_restarts_and_exported(new_store, tmp_path):
    stacks = {}
    for hands in (3, 49, 53):
        store = new_store()
        sitting = Sitting(store, Settings(store), "dealers-choice")
        if not sitting.begun:
            sitting.start(4)
        play(sitting, hands)
        stacks[hands] = sitting.evening.hand.stacks
    assert sitting.journal.recall(3).hand.stacks == stacks[3]
    folder, count = export_hands(sitting.journal.all(53), tmp_path)
    (file,) = folder.glob("*-0049.phh")
    assert count == len(list(folder.iterdir())) == 53
    assert sorted(HistoryFile(file).history(0).finishing_stacks) == sorted(filter(None, stacks[49]))
    assert export_hands([], tmp_path)[0] != folder
    with pytest.raises(BadInputError, match="cannot be written"):
        export_hands([], file)


@pytest.mark.parametrize("opponents", [(1, 2, 3, 4, 5), (3, 7), range(1, 8)])
def test_an_export_counts_the_seats_that_the_table_has(opponents, new_store, tmp_path):
    settings = Settings(store := new_store())
    for seat, section in seats_of("holdem").items():
        settings.change(section.wish, plays=seat in opponents)
    (sitting := Sitting(store, settings, "holdem")).start(4)
    play(sitting, 1)
    (file,) = export_hands(sitting.journal.all(1), tmp_path)[0].iterdir()
    fields, size = tomllib.loads(file.read_text(encoding="utf-8")), len(opponents) + 1
    assert (fields["seat_count"], sorted(fields["seats"])) == (size, [*range(1, size + 1)])
    assert HistoryFile(file).history(0).names[0] == sitting.face.name


@pytest.mark.parametrize("game", ["five-draw", "seven-stud", "omaha"])
def test_a_review_has_a_step_for_every_choice(game):
    evening = room_of(game, 3, skill="bonehead")
    while not evening.hands or evening.in_hand:
        next_step(evening)
    hand = evening.hand
    steps = steps_of(hand, dict.fromkeys(range(8), "Ann"), {}, hand.events)
    assert [step.choice[1] for step in steps if step.choice] == hand.actions
    assert steps[-1].beats[-1] == hand.events[-1]


def test_any_one_wrong_value_in_a_save_is_refused_or_harmless():
    evening = short_table("dealers-choice", 2)
    while evening.hands < 3 or len(evening.hand.actions) < 2:
        next_step(evening)
    stored = saves.document(evening)
    stored["habits"] = {seat: dict([*each.items()][:2]) for seat, each in stored["habits"].items()}
    assert_refused_or_harmless(
        stored, saves.parse, lambda read: [next_step(read) for _ in range(6)]
    )


def test_a_program_comes_from_the_options_and_never_from_a_save(store, stored_settings):
    seat = seats_of("holdem")[1]
    stored_settings.change(seat.wish, skill=PROGRAM)
    stored_settings.change(seat.program, command="my-player --fast")
    (sitting := Sitting(store, stored_settings, "holdem")).start(1)
    assert sitting.commands() == {1: "my-player --fast"}
    assert "my-player" not in json.dumps(saves.document(sitting.evening))
    stored_settings.change(seat.wish, skill="")
    assert commands(stored_settings, "holdem") == {}


def test_the_samples_of_format_2_open_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/poker-2", home)
    settings = Settings(store)
    assert settings.get(ROOM_RULES) == (3, True)
    assert commands(settings, "omaha") == {7: "python3 player.py"}
    sitting = Sitting(store, settings, "dealers-choice")
    (game,) = old_games.old_games(store.folders)
    for evening, path in (
        (sitting.evening, "saves/dealers-choice.json"),
        (game.evening, game.path),
    ):
        stored, again = json.loads((home / path).read_text()), saves.document(evening)
        assert all(again[key] == stored[key] for key in again.keys() - {"saved"})
        assert (evening.hands, evening.in_hand) == (4, True)
    assert [each.hand.number for each in sitting.journal.all(3)] == [1, 2, 3]
    assert reports == []


def test_two_games_of_one_seed_keep_their_own_records(store, stored_settings):
    (sitting := Sitting(store, stored_settings, "holdem")).start(5)
    play(sitting, 1)
    actions, path = sitting.evening.hand.actions, sitting.keep()
    sitting.start(5)
    sitting.deal()
    while sitting.evening.in_hand:
        sitting.act(sitting.evening.view().legal[-1])
    store.flush()
    sitting.resume(old_games.read_game(path))
    assert sitting.journal.recall(1).hand.actions == actions
