"""Saved games and their files."""

import json
import shutil

import pytest

from cardsuite.core.settings import Settings
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.session import saved_games, saves
from cardsuite.poker.session.options import DRAW_RULES, GENERAL, TABLE_CHOICES, seats_of
from cardsuite.poker.session.solo import SoloStore
from cardsuite.poker.ui.table.portraits import portrait
from cardsuite.sound.speaker import SOUND
from tests.poker.games import (
    ManualWorker,
    deal_to,
    draw_game,
    next_step,
    parse_game,
    script,
)
from tests.support import ROOT, assert_refused_or_harmless, cardsuite


@pytest.fixture
def sit(new_store):
    def sit():
        store = new_store()
        return SoloStore(store, Settings(store))

    return sit


def listed_games(new_store):
    return saved_games.saved_games(new_store().folders)


def test_the_game_resumes_in_the_middle_of_a_hand(sit):
    first = sit()
    assert not first.started
    first.start(3)
    first.open_session().deal()
    assert first.state.in_hand
    assert sit().state.hand.view() == first.state.hand.view()


def test_saving_again_replaces_the_file_and_the_latest_comes_first(sit, new_store, monkeypatch):
    solo = sit()
    for seed in (1, 2):
        monkeypatch.setattr(saves.time, "time", lambda seed=seed: seed * 1000)
        solo.start(seed)
        solo.save_to_file()
    assert not sit().changed_since_saved
    (solo := sit()).open_session(ManualWorker()).deal()
    assert solo.changed_since_saved
    solo.save_to_file()
    assert [(game.state.seed, game.state.hands) for game in listed_games(new_store)] == [
        (2, 1),
        (1, 0),
    ]


def test_a_finished_games_file_stays_and_the_shortcut_finds_the_latest_unfinished(
    sit, new_store, monkeypatch
):
    (solo := sit()).start(1)
    solo.save_to_file()
    monkeypatch.setattr(saves.time, "time", lambda: 2**34)
    solo.start(2)
    solo.state = draw_game(2, 1, cash=100, ante=95)
    solo.save_to_file()
    deal_to(solo.state, "As Ah Ad 4c 4d", "Ks Kh 9d 3c 2d")
    script(solo.state, "bet 10", "fold", on_change=solo.record_change)
    listed = [
        (game.state.seed, game.state.hands, game.finished) for game in listed_games(new_store)
    ]
    assert listed == [(2, 0, True), (1, 0, False)]
    solo = sit()
    assert not solo.started
    solo.resume(saved_games.read_game(saved_games.shortcut_path(new_store().folders)))
    assert solo.state.seed == 1


def test_finishing_a_game_leaves_a_file_from_elsewhere_as_it_was(sit, tmp_path):
    (solo := sit()).state = draw_game(2, 1, cash=100, ante=95)
    file = solo.save_to_file()
    solo.store.flush()
    before = (elsewhere := file.rename(tmp_path / "mine.cardsuite")).read_bytes()
    solo.resume(saved_games.read_game(elsewhere))
    deal_to(solo.state, "As Ah Ad 4c 4d", "Ks Kh 9d 3c 2d")
    script(solo.state, "bet 10", "fold", on_change=solo.record_change)
    solo.store.flush()
    assert (solo.state.finished, elsewhere.read_bytes()) == (True, before)


def test_the_shortcut_can_be_switched_off(store, stored_settings):
    (solo := SoloStore(store, stored_settings)).start()
    store.flush()
    assert saved_games.shortcut_path(store.folders).exists()
    stored_settings.change(GENERAL, last_game_shortcut=False)
    solo.update_shortcut()
    store.flush()
    assert not saved_games.shortcut_path(store.folders).exists()


def stored_game():
    state = draw_game(5)
    while state.hands < 3 or len(state.hand.actions) < 2:
        next_step(state)
    return {"format": saves.FORMAT.name, "version": 1} | saves.game_document(state)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "cut short"),
        ('{"hello": 1}', "not a saved game of Cardsuite"),
        (json.dumps(stored_game())[:900], "cut short"),
        (json.dumps(stored_game() | {"version": 4}), "newer"),
        (json.dumps(stored_game() | {"game": "bridge"}), "no game 'bridge'"),
        (json.dumps(stored_game() | {"carried": 7}), "does not add up"),
    ],
    ids=range(6),
)
def test_a_damaged_or_foreign_save_is_refused_by_name_and_left_untouched(tmp_path, content, cause):
    (path := tmp_path / "mine.cardsuite").write_text(content)
    result = cardsuite(path)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "mine.cardsuite" in line, cause in line) == (2, True, True)
    assert (path.read_text(), list(tmp_path.iterdir())) == (content, [path])


def test_any_one_wrong_value_is_refused_or_harmless():
    stored = stored_game() | {"habits": {}}
    assert_refused_or_harmless(
        stored, parse_game, lambda read: [next_step(read) for _ in range(15)]
    )


def test_stored_rules_out_of_range_fall_back_with_a_message(new_store, reports):
    Settings(new_store()).keep(DRAW_RULES, DrawRules(ante=0))
    assert Settings(new_store()).get(DRAW_RULES) == DrawRules()
    assert "The ante must be" in reports[0]


def holds(whole, part, but=()):
    """Whether all that is in `part` is in `whole` too."""
    if isinstance(part, dict):
        return all(holds(whole[key], part[key]) for key in part if key not in but)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_samples_of_format_1_open_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/poker-1", home)
    settings = Settings(store)
    assert settings.get(GENERAL)[:4] == ("Zoë", "woman-3", 6, 10)
    assert (settings.get(DRAW_RULES).ante, settings.get(SOUND).volume) == (5, 40)
    assert settings.get(seats_of("draw")[1].opponent)[:5] == (
        "Dave",
        "man-2",
        "man",
        "good",
        "tight",
    )
    solo = SoloStore(store, settings)
    (game,) = saved_games.saved_games(store.folders)
    assert solo.file == game.path
    assert saved_games.read_game(saved_games.shortcut_path(store.folders)) is None
    for state, path in ((solo.state, home / "saves/draw.json"), (game.state, game.path)):
        stored, again = json.loads(path.read_text()), saves.game_document(state)
        assert holds(again, stored, but=("saved", "format", "version", "file", "kept"))
        assert (state.hands, state.in_hand) == (3, True)
    assert reports == []


@pytest.mark.parametrize(("game", "is_out"), [("no-limit-holdem", False), ("razz", True)])
def test_the_samples_of_format_3_open_whole(qapp, home, store, reports, game, is_out):
    shutil.copytree(ROOT / "tests/samples/poker-3", home)
    solo = SoloStore(store, Settings(store), game)
    (saved,) = solo.saved_games()
    for state, path in ((solo.state, home / f"saves/{game}.json"), (saved.state, saved.path)):
        stored, again = json.loads(path.read_text()), saves.game_document(state)
        assert holds(again, stored, but=("saved", "format", "version", "file", "kept"))
        assert (state.in_hand, bool(state.result(state.player_seat))) == (True, is_out)
    assert solo.settings.get(TABLE_CHOICES[game]).tournament
    assert portrait(solo.state.opponents[2].picture, 9, store.folders) != portrait("stranger", 9)
    assert reports == []
