"""Saving, resuming, the clock and the statistics."""

import json
import random
import shutil
import subprocess
import sys
import time
from datetime import date

import pytest

from cardsuite.core.cards import spell
from cardsuite.core.settings import Settings
from cardsuite.decks.shelf import CHOICE
from cardsuite.patience import saves
from cardsuite.patience.graded_deals import deal_of_the_day
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.statistics import Ledger, Tally
from cardsuite.table.host import SUITE
from tests.patience.support import GAMES, WINS, dealt
from tests.support import ROOT


class Clock:
    seconds = 0

    def __call__(self):
        return self.seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sit(new_store, clock):
    """Sits down as after a restart of the program."""

    def sit(id="klondike", number=None, **options):
        settings = Settings(store := new_store())
        settings.apply(OPTIONS, Options(send_home=False, **options))
        return Sitting(GAMES[id], store, settings, number, clock)

    return sit


def win(sitting):
    number, moves = WINS[sitting.game.id]
    sitting.deal(number)
    for move in moves:
        sitting.play([move])


def test_redo_and_restart_give_the_same_cards_after_resuming_too(sit):
    number, moves = WINS["klondike"]
    first = sit(number=number)
    positions = [first.position] + [first.play([move])[0] for move in moves[:20]]
    for _ in range(8):
        first.undo()
    second = sit()
    assert second.position == positions[12]
    for expected in positions[13:]:
        second.redo()
        assert second.position == expected
    for expected in reversed(positions[:-1]):
        second.undo()
        assert second.position == expected
    second.redo()
    second.restart()
    assert sit().position == dealt("klondike", number)


def test_a_game_left_by_mistake_is_reopened_with_its_streak(sit):
    win(sitting := sit())
    sitting.deal(7)
    sitting.play([DRAW])
    left = sitting.position
    sitting.deal()
    sitting.deal()
    assert sitting.tally().streak == 0
    sitting = sit()
    sitting.reopen()
    assert (sitting.position, sitting.left) == (left, None)
    assert sitting.tally()[:3] == (2, 1, 1)


def test_asking_for_the_deal_under_way_resumes_it_and_another_keeps_it(sit):
    sit(number=7).play([DRAW])
    assert sit(number=7).history.moves == 1
    other = sit(number=8)
    assert (other.attempt.number, other.left.number) == (8, 7)


def test_aid_is_not_shed_by_dealing_the_same_number_again(sit):
    (sitting := sit(number=7)).note_aid()
    sitting.deal(7)
    assert sit().attempt.aided
    sitting.deal(8)
    assert not sitting.attempt.aided


def test_an_unplayed_deal_of_the_day_waits_whatever_the_house_rules(sit):
    number = deal_of_the_day(GAMES["klondike"], date.today())
    sit().deal(number, plain=True)
    assert sit(house_rules=("klondike/turn-three",)).attempt.number == number


def test_statistics(sit, clock):
    sitting, (number, moves) = sit(), WINS["klondike"]
    assert sitting.tally() == Tally()
    sitting.attend(True)
    for seconds in (2, 1, 3):
        sitting.deal(number)
        for move in moves:
            sitting.play([move])
            clock.seconds += seconds
    sitting.undo()
    sitting.redo()
    sitting.deal()
    sitting.play([DRAW])
    sitting.restart()
    sitting.play([DRAW])
    win(sitting := sit())
    assert sitting.tally()[:4] == (5, 4, 1, 3)
    assert sitting.tally().fewest_moves == len(moves)


def test_the_clock_runs_only_while_a_begun_game_is_attended(sit, clock):
    sitting, (number, moves) = sit(), WINS["klondike"]
    sitting.deal(number)
    sitting.attend(True)
    clock.seconds += 100
    sitting.play(moves[:1])
    clock.seconds += 5
    sitting.attend(False)
    clock.seconds += 100
    sitting = sit()
    sitting.attend(True)
    clock.seconds += 2
    sitting.play(moves[1:])
    clock.seconds += 100
    assert (sitting.milliseconds, sitting.tally().best_seconds) == (7000, 7)


def test_house_rules_stay_with_the_save_and_are_counted_apart(sit, new_store):
    sit(house_rules=("klondike/turn-three", "westcliff/any-gap")).play([DRAW])
    sitting = sit()
    assert (sitting.attempt.house_rules, len(sitting.position.waste)) == (("turn-three",), 3)
    win(sitting)
    tallies = Ledger(new_store(), GAMES["klondike"]).tallies(None)
    assert {key: tally[:2] for key, tally in tallies.items()} == {
        ("turn-three",): (1, 0),
        (): (1, 1),
    }


@pytest.mark.parametrize(
    "damage",
    [{"steps": ["Kh-f"]}, {"deal": 0}, {"done": 9}, {"house_rules": ["x"]}, {"steps": [1]}],
)
def test_a_damaged_save_leaves_the_statistics_and_other_games(
    sit, new_store, home, reports, damage
):
    sit("westcliff").play([DRAW])
    win(sitting := sit())
    sitting.deal()
    new_store()
    path = home / "saves/klondike.json"
    document = json.loads(path.read_text())
    document["current"] |= damage
    path.write_text(json.dumps(document))
    assert sit().tally().won == 1
    assert sit("westcliff").history.moves == 1
    (report,) = reports
    assert "klondike.json is damaged" in report
    assert json.loads(path.with_name("klondike.json.damaged-1").read_text()) == document


PLAYER = """
from cardsuite.core.folders import player_folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.variants.klondike import KLONDIKE

store = Store(player_folders(), print)
sitting = Sitting(KLONDIKE, store, Settings(store))
while True:
    sitting.play([DRAW])
    store.flush()
    print(sitting.history.done, flush=True)
"""


def test_a_kill_loses_at_most_the_move_under_way(sit, reports):
    chance = random.Random(1)
    for _ in range(8):
        with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE) as player:
            first = player.stdout.readline()
            time.sleep(chance.uniform(0, 0.03))
            player.kill()
            made = int((first + player.stdout.read()).split()[-1])
        sitting = sit()
        assert sitting.history.done in (made, made + 1)
        assert sitting.tally().played == 1
    assert reports == []


def test_the_samples_of_format_1_open_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/format-1", home)
    settings = Settings(store)
    assert settings.get(OPTIONS) == Options(
        "Zoë",
        2,
        "outline",
        True,
        False,
        False,
        False,
        ("klondike/turn-three",),
        False,
        True,
        "hard",
    )
    assert settings.get(SUITE)[:4] == ("dark", False, "whitehead", "klondike")
    assert settings.get(CHOICE) == (
        "player/mine.bmp",
        ("mine.bmp",),
        "faces/large-index",
        "#274b86",
        "gimp -n",
    )
    sitting = Sitting(GAMES["klondike"], store, settings)
    assert (sitting.attempt.number, sitting.milliseconds, sitting.attempt.aided) == (9, 61500, True)
    assert [spell(step) for step in sitting.history.steps] == ["draw", "draw", "draw"]
    assert (sitting.history.done, len(sitting.position.waste)) == (2, 6)
    assert (sitting.left.number, sitting.left.history.moves) == (5, 1)
    assert Ledger(store, GAMES["klondike"]).tallies(sitting.attempt) == {
        (): Tally(2, 1, 0, 1, 185, 121),
        ("turn-three",): Tally(1),
    }
    assert reports == []


def test_a_restarted_game_resumes_with_house_rules_that_were_not_kept(sit):
    first = sit(number=7, house_rules=("klondike/turn-three",))
    first.play([DRAW])
    first.restart()
    assert sit().position == dealt("klondike", 7, ["turn-three"])


def test_the_sample_of_format_2_opens_whole(home, store, reports):
    shutil.copytree(ROOT / "tests/samples/patience-2", home)
    shown, left = saves.load(store, GAMES["klondike"])
    assert (shown.history.position.won, shown.played_out, shown.won) == (True, True, False)
    assert (left.number, left.played_out) == (5, False)
    assert Ledger(store, GAMES["klondike"]).tallies(shown) == {(): Tally(3, 2, 1, 1, aided=2)}
    assert reports == []


def test_a_streak_of_format_1_keeps_its_aided_wins(home, sit):
    shutil.copytree(ROOT / "tests/samples/format-1/statistics", home / "statistics")
    path = home / "statistics/klondike.json"
    path.write_text(path.read_text().replace('"aided": false', '"aided": true'))
    sit().play([DRAW])
    assert sit().tally() == Tally(3, 1, 0, 1, aided=1)


def test_an_aided_win_neither_lengthens_nor_ends_a_streak(sit):
    win(sitting := sit())
    sitting.note_aid()  # Too late to matter.
    number, moves = WINS["klondike"]
    sitting.deal(number)
    sitting.note_aid()
    sitting.play(moves)
    assert sitting.tally()._replace(fewest_moves=0) == Tally(2, 2, 1, 1, 0, 0, aided=1)


def test_a_game_that_the_solver_finishes_is_no_win_whatever_follows(sit):
    number, moves = WINS["klondike"]
    (sitting := sit(number=number)).note_aid()
    sitting.play(moves, by_solver=True)
    sitting.undo()
    sitting = sit()
    sitting.redo()
    assert sitting.position.won
    assert sitting.tally() == sit().tally() == Tally(played=1)


def test_a_deal_that_was_shown_can_be_restarted_and_won_with_aid(sit):
    number, moves = WINS["klondike"]
    (sitting := sit(number=number)).note_aid()
    sitting.play(moves, by_solver=True)
    sitting.restart()
    sitting.play(moves)
    assert sitting.tally() == Tally(played=1, won=1, aided=1)


def test_a_game_that_was_won_stays_won_when_the_solver_shows_its_end_again(sit):
    win(sitting := sit())
    tally = sitting.tally()
    sitting.undo(sitting.history.done)
    assert not sitting.aid_would_count
    sitting.play(WINS["klondike"][1], by_solver=True)
    assert (sitting.attempt.won, sitting.tally()) == (True, tally)
