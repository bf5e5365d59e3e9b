import json
import pickle
import shutil
import tomllib
from datetime import datetime

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.settings import Settings
from cardsuite.poker.histories.files import read_hands
from cardsuite.poker.session.export import export_hand, export_hands
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.options import seats_of
from cardsuite.poker.session.players import Face
from cardsuite.poker.session.solo import SoloStore
from cardsuite.workers.jobs import CancelledError
from tests.palace.careers import calling, folding, newcomer
from tests.poker.games import (
    all_people,
    draw_game,
    knockout,
    play_hand_with,
)
from tests.support import ROOT


def play_a_hand(solo):
    play_hand_with(solo.state, calling, solo.record_change)
    solo.store.flush()


def test_the_hands_of_an_earlier_game_leave_memory_and_stay_on_the_disk(store, stored_settings):
    solo = SoloStore(store, stored_settings, "holdem")
    solo.start(1)
    play_a_hand(solo)
    earlier, (file,) = solo.state, store.folders.data.glob("hands/*/1.json")
    solo.start(2)
    play_a_hand(solo)
    assert Journal(store, earlier).recall(1).hand.actions == earlier.hand.actions
    shutil.rmtree(file.parent)
    assert not store.has(file)


def played(store, game, hands):
    solo = SoloStore(store, Settings(store), game)
    if not solo.started:
        solo.start(4)
    while solo.state.hands < hands:
        play_hand_with(solo.state, folding, solo.record_change)
    return solo


def test_every_hand_is_recorded_across_restarts_and_exported_with_its_date(new_store, tmp_path):
    began, stacks = datetime.now().replace(microsecond=0), {}
    for hands in (3, 49, 53):
        solo = played(new_store(), "dealers-choice", hands)
        stacks[hands] = solo.state.hand.stacks
    assert solo.journal.recall(3).hand.stacks == stacks[3]
    assert [each.hand.number for each in solo.journal.all(52, first=49)] == [49, 50, 51, 52]
    path = tmp_path / "day.phhs"
    assert export_hands(solo.journal.all(53), path) == 53
    assert list(tomllib.loads(path.read_text(encoding="utf-8"))) == [*map(str, range(1, 54))]
    read = [hand.history() for hand in read_hands([path])]
    assert sorted(read[48].finishing_stacks) == sorted(filter(None, stacks[49]))
    assert all(began <= each.played <= datetime.now() for each in read)
    assert {each.names[each.player] for each in read} == {solo.face.name}
    assert not any(each.in_tournament for each in read)


def test_an_exported_tournament_hand_is_read_as_one(store, tmp_path):
    play_hand_with(state := knockout("razz", 1), folding)
    (journal := Journal(store, state)).record({0: Face("Ann")})
    export_hand(journal.recall(1), path := tmp_path / "hand.phh")
    history = next(read_hands([path])).history()
    assert history.in_tournament and history.prizes == state.prizes != ()


def test_an_export_that_fails_leaves_the_file_that_was_there(store, tmp_path):
    def cancelled():
        yield from played(store, "holdem", 2).journal.all(2)
        raise CancelledError

    (path := tmp_path / "out" / "day.phhs").parent.mkdir()
    path.write_text("earlier")
    with pytest.raises(CancelledError):
        export_hands(cancelled(), path)
    assert [each.read_text() for each in path.parent.iterdir()] == ["earlier"]
    with pytest.raises(BadInputError, match="cannot be written"):
        export_hands([], path / "day.phhs")


@pytest.mark.parametrize("opponents", [(1, 2, 3, 4, 5), (3, 7), range(1, 8)])
def test_an_export_counts_the_seats_that_the_table_has(opponents, store, tmp_path):
    settings = Settings(store)
    for seat, section in seats_of("holdem").items():
        settings.change(section.opponent, plays=seat in opponents)
    solo = played(store, "holdem", 1)
    export_hand(solo.journal.recall(1), path := tmp_path / "hand.phh")
    fields, size = tomllib.loads(path.read_text(encoding="utf-8")), len(opponents) + 1
    assert (fields["seat_count"], sorted(fields["seats"])) == (size, [*range(1, size + 1)])
    assert fields["players"][fields["seats"].index(1)] == solo.face.name


def test_a_record_of_version_1_opens_without_dates_and_is_added_to(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/poker-2", home)
    (path,) = home.glob("hands/*/1.json")
    old = len(json.loads(path.read_text())["hands"])
    solo = played(store, "dealers-choice", 0)
    session = all_people(solo.state, solo.record_change)
    while solo.state.in_hand:
        session.act(solo.state.to_act, session.turn, folding(solo.state))
    play_a_hand(solo)
    journal = solo.journal
    dated = [each.played is not None for each in journal.all(journal.latest)]
    assert (dated, reports) == ([False] * old + [True] * 2, [])
    assert json.loads(path.read_text())["version"] == 2


def test_the_sample_of_version_2_opens_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/poker-hands-2", home)
    state = played(store, "no-limit-holdem", 0).state
    state.journal_id = 1
    first, second = Journal(store, state).all(2)
    assert (first.played, first.player, reports) == (datetime(2026, 12, 31, 21, 5, 9), 0, [])
    assert second.hand.over and second.faces[0].name == "Stranger"


def test_a_copy_of_the_reader_names_what_is_damaged_and_reads_the_rest(home, store):
    solo = played(store, "holdem", 52)
    store.flush()
    next(home.glob("hands/*/1.json")).write_text("{")
    found = dict(pickle.loads(pickle.dumps(solo.journal.reader())).each(2**62))
    assert (len(found), "cut short" in str(found[50])) == (52, True)
    assert found[52].hand.cards == solo.state.hand.cards


@pytest.mark.parametrize("table", ["cash", "tournament", "knockout", "draw"])
def test_the_hands_of_any_table_can_be_read_in_another_process(table, store):
    career = newcomer()
    if table == "cash":
        career.sit_down("holdem", with_characters=True)
    elif table == "tournament":
        career.enter_tournament("holdem")
    state = career.table or (draw_game(1) if table == "draw" else knockout("razz", 1))
    play_hand_with(state, folding)
    (journal := Journal(store, state)).record({0: Face()})
    copied = pickle.loads(pickle.dumps(journal.reader()))
    assert copied.recall(1).hand.events == state.hand.events


def test_a_hand_that_is_recorded_again_keeps_its_time(store, monkeypatch):
    solo = played(store, "holdem", 1)
    before = solo.journal.recall(1).played
    monkeypatch.setattr("cardsuite.poker.session.journal.datetime", None)
    solo.record_change()
    assert solo.journal.recall(1).played == before
