"""A damaged file is set aside whole with a clear message, or else what it holds can be played."""

import json
import os
import shutil
from functools import partial

import pytest

from cardsuite.core import writer
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import first_supported
from cardsuite.core.settings import Settings
from cardsuite.decks.locations import DECK_SETTINGS
from cardsuite.palace import game as palace
from cardsuite.palace.career.register import Register
from cardsuite.patience import options as patience
from cardsuite.pocket.saves import load_run, save_run
from cardsuite.pocket.texts import prompt
from cardsuite.poker.session import options as poker
from cardsuite.poker.session import solo as poker_solo
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.ui.panels.frame import OPEN_PANELS
from cardsuite.shell.startup.language import LANGUAGE, _stored_language
from cardsuite.shell.startup.request import Request, request_for_file
from cardsuite.sound.speaker import SOUND
from cardsuite.table.felt import FELT
from cardsuite.table.host import SUITE
from tests.fuzzing.damage import damaged_json, fuzz
from tests.palace.careers import calling, step
from tests.patience.stored import play_patience
from tests.poker.games import advance
from tests.support import ROOT, press

SAMPLES = ROOT / "tests" / "samples"
GAMES = Catalogue()
SECTIONS = [
    *(SUITE, LANGUAGE, SOUND, DECK_SETTINGS, FELT, patience.OPTIONS, palace.OPTIONS),
    *(poker.GENERAL, poker.DRAW_RULES, poker.ROOM_RULES, OPEN_PANELS, poker.SEEN),
    poker.TABLE_CHOICES["holdem"],
    *(each for game in ("draw", "holdem") for each in poker.seats_of(game)[1]),
]


def play_pocket(store):
    GAMES.find("pocket").standing(store)
    if run := load_run(store):
        prompt(run)
        save_run(store, run.settle() if run.in_hand else run.deal(1))


def play_poker(store, game="dealers-choice"):
    GAMES.find(game).standing(store)
    solo = poker_solo.SoloStore(store, Settings(store), game)
    solo.saved_games()
    if not (solo.state.in_hand or solo.state.finished):
        advance(solo.state, calling, solo.record_change)
    if solo.state.in_hand:
        advance(solo.state, calling, solo.record_change)
    solo.save_to_file()


def review_hands(store):
    journal = Journal(store, poker_solo.game_under_way(store, "dealers-choice")[0])
    list(journal.all(journal.latest))
    journal.recall(1)


def play_palace(store):
    GAMES.find("palace").standing(store)
    for account in Register(store).accounts():
        if account.career.table and not account.career.table.finished:
            step(account.career)
        account.save()


def play_with_settings(store):
    first_supported([_stored_language()])
    settings = Settings(store)
    for section in SECTIONS:
        settings.get(section)
    play_poker(store, "draw")
    play_poker(store, "holdem")
    play_patience(store)


@pytest.fixture
def fuzz_file(home, new_store, reports, monkeypatch):
    """Nothing is written, so each try meets the sample with one file damaged."""
    monkeypatch.setattr(writer.Writer, "write", lambda *_: None)

    def fuzz_file(path, sound, use, tries):
        def read(content):
            reports.clear()
            path.write_bytes(content)
            try:
                use(new_store())
            finally:
                for kept in [path] if path.exists() else list(path.parent.glob("*.damaged-1")):
                    assert kept.read_bytes() == content
                    kept.unlink()
            if reports:
                assert path.name in reports[0]
                raise BadInputError(reports[0])

        fuzz(sound, read, tries, damaged_json)

    return fuzz_file


@pytest.mark.parametrize(
    ("sample", "file", "use"),
    [
        ("format-1", "saves/klondike.json", play_patience),
        ("format-1", "statistics/klondike.json", play_patience),
        ("patience-3", "saves/klondike.json", play_patience),
        ("patience-3", "statistics/klondike.json", play_patience),
        ("pocket-1", "saves/pocket.json", play_pocket),
        ("poker-2", "saves/dealers-choice.json", play_poker),
        ("poker-3", "saves/no-limit-holdem.json", partial(play_poker, game="no-limit-holdem")),
        ("poker-3", "saves/razz.json", partial(play_poker, game="razz")),
        ("poker-2", "hands/*/1.json", review_hands),
        ("palace-1", "palace/careers/*.json", play_palace),
        ("palace-2", "palace/careers/*.json", play_palace),
        ("palace-1", "palace/player.json", play_palace),
    ],
)
def test_a_damaged_file_is_refused_or_can_be_played(home, fuzz_file, sample, file, use):
    shutil.copytree(SAMPLES / sample, home)
    (path,) = home.glob(file)
    fuzz_file(path, path.read_bytes(), use, 80)


def settings_file(change=lambda key, value: value):
    sections = {
        each.name: {key: change(key, value) for key, value in each.defaults._asdict().items()}
        for each in SECTIONS
    }
    return json.dumps({"format": "cardsuite.settings", "version": 1, "sections": sections}).encode()


def test_damaged_settings_are_refused_or_can_be_played_with(home, fuzz_file):
    home.mkdir()
    fuzz_file(home / "settings.json", settings_file(), play_with_settings, 80)


@pytest.mark.parametrize("odd", ["\0", "a\ud800", "9" * 5000], ids=["null", "half", "long"])
def test_the_window_opens_whatever_text_the_settings_hold(home, launch, odd):
    prefixes = {"back": "player/", "faces": "elsewhere/"}
    home.mkdir()
    (home / "settings.json").write_bytes(
        settings_file(lambda k, v: prefixes.get(k, "") + odd if isinstance(v, str) else v)
    )
    window = launch("draw")
    press(window, "n")
    window.grab()
    window.host.decks.watch()
    window.open_game("klondike")
    assert window.view


@pytest.mark.parametrize("file", ["format-1/saves/*", "poker-1/poker/Draw*", "poker-1/poker/Last*"])
def test_a_damaged_file_that_the_player_opens(tmp_path, file):
    def read(content):
        (tmp_path / "x.cardsuite").write_bytes(content)
        request_for_file(GAMES, tmp_path / "x.cardsuite")

    fuzz(next(SAMPLES.glob(file)).read_bytes(), read, 80, damaged_json)


def test_a_damaged_request_from_a_second_launch():
    def read(line):
        request = Request.from_line(line)
        assert Request.from_line(request.line()) == request
        for path in filter(None, (request.deck, request.saved_game)):
            os.path.realpath(path)

    fuzz(Request("klondike", 7, "/a.bmp", "/b.json").line(), read, 400, damaged_json)


@pytest.mark.parametrize("name", ["\0", "a\ud800"], ids=["null", "half"])
def test_a_save_that_is_kept_in_no_possible_file_is_refused(home, store, reports, name):
    shutil.copytree(SAMPLES / "poker-1", home)
    path = home / "saves/draw.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"file": name}))
    assert not poker_solo.game_under_way(store, "draw")
    assert "'file' should name a file" in reports[0]
