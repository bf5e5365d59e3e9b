import os
import re
import select
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import pytest

from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.programs.program import Program, split_command
from cardsuite.poker.rules.actions import FOLD
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.room import GAMES, variant_of
from cardsuite.poker.session.match import play_hands
from tests.poker.rules.support import call_down, sit
from tests.support import ROOT

CALLER = """
import json, os, sys, time
def say(text): os.write(1, text.encode() + b"\\n")
for line in sys.stdin:
    asked = json.loads(line)
    if asked["type"] == "act":
        answer = json.dumps(asked["legal"][bool(asked["to_call"])])
        if asked["hand"] == 2:
            {}
        say(answer)
"""
needs_fifos = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it watches a named pipe")


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def seat(tmp_path, complaints):
    seated = []

    def start(code, seconds=5):
        (path := tmp_path / "My Bot.py").write_text(code)
        command = shlex.join([sys.executable, "-S", str(path)])
        seated.append(Program(command, complaints.append, seconds))
        return seated[-1]

    yield start
    for program in seated:
        program.close()


def folds(program):
    """In which of its first three hands against a raiser it folds."""
    hands = play_hands(variant_of("holdem"), 1000, [program, opponent("raiser")], 6, 1)
    return [hand.number for hand in islice(hands, 3) if 0 not in hand.live]


def test_the_manuals_example_plays_every_game(seat, complaints):
    page = (ROOT / "docs" / "programs.md").read_text(encoding="utf-8")
    program = seat(re.search(r"```python\n(.*?)```", page, re.S)[1])
    verbs = set()
    for variant in (DrawRules().variant(), *map(variant_of, GAMES)):
        for hand in play_hands(variant, 1000, [program, opponent("raiser")], 4, 1):
            verbs |= {each.action.verb for each in hand.outcome().history if each.seat == 0}
    assert verbs == {"check", "call", "bet", "raise", "bring-in"}
    assert not complaints


@pytest.mark.parametrize(
    ("fault", "why", "seconds"),
    [
        ("time.sleep(60)", "did not answer within 1 second", 1),
        ('time.sleep(1.1); say(\'{"action": "fold"}\')', "did not answer", 1),
        ("while True: os.write(2, b'x' * 9999)", "did not answer", 1),
        ("while True: os.write(1, b'x' * 9999)", "floods", 5),
        ("sys.exit()", "it exited.", 5),
        ("1 / 0", "ZeroDivisionError", 5),
        ("say('thinking'); time.sleep(0.2)", "'thinking' is not an answer", 5),
        ('answer = \'{"action": "raise", "amount": 1}\'', "is not one of", 5),
    ],
)
def test_a_fault_costs_one_hand(fault, why, seconds, seat, complaints):
    assert folds(seat(CALLER.format(fault), seconds)) == [2]
    (complaint,) = complaints
    assert why in complaint


def test_a_surplus_answer_is_not_taken_for_the_next(seat, complaints):
    surplus = """answer += '\\n{"action": "fold"}' * (asked["street"] == 1)"""
    assert folds(seat(CALLER.format(surplus))) == []
    assert "not asked for" in complaints[0]


def test_chatter_on_stderr_and_windows_line_ends_are_harmless(seat, complaints):
    chatter = "sys.stderr.write('x' * 200_000); answer = '\\r\\n' + answer + '\\r'"
    assert (folds(seat(CALLER.format(chatter))), complaints) == ([], [])


def test_it_is_not_asked_again_in_a_hand_that_it_has_forfeited(seat, complaints):
    program = seat("import time; time.sleep(60)", 0.05)
    for game, verb in ("five-stud", "bring-in"), ("five-draw", "check"), ("holdem", "fold"):
        assert program.choose(sit(game).view(), Random()).verb == verb
    assert len(complaints) == 1


def test_one_that_never_reads_does_not_hold_up_results(seat, complaints):
    program, outcome = seat("import time; time.sleep(60)", 0.05), call_down(sit("omaha")).outcome()
    for _ in range(3000):
        program.hear(outcome, 0)
    assert program.choose(sit("holdem").view(), Random()) == FOLD
    assert "does not read its input" in complaints[0]


def test_it_hears_the_last_result_before_it_is_closed(seat, tmp_path, monkeypatch):
    monkeypatch.setattr("cardsuite.poker.programs.program._GRACE", 20)
    program = seat(f"import sys; open({str(tmp_path / 'log')!r}, 'w').write(sys.stdin.read())")
    program.hear(call_down(sit("holdem")).outcome(), 0)
    program.close()
    assert '"type": "result"' in (tmp_path / "log").read_text()


@needs_fifos
def test_closing_interrupts_a_question_and_leaves_no_child(seat, complaints, tmp_path):
    os.mkfifo(pipe := tmp_path / "alive")
    program = seat(f"import os, time; f = open({str(pipe)!r}, 'w'); os.fork(); time.sleep(60)", 60)
    with ThreadPoolExecutor() as threads:
        asked = threads.submit(program.choose, sit("holdem").view(), Random())
        with pipe.open() as alive:
            program.close()
            assert asked.result(20) == FOLD
            assert select.select([alive], [], [], 20)[0], "something still holds the pipe open"
    assert not complaints


@needs_fifos
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_a_stuck_program_and_its_child_end_with_the_suite(name, tmp_path):
    os.mkfifo(pipe := tmp_path / "alive")
    stuck = f"import os, time; input(); f = open({str(pipe)!r}, 'w'); os.fork(); time.sleep(60)"
    seat = f"run:{shlex.join([sys.executable, '-S', '-c', stuck])}"
    match = [sys.executable, "-m", "cardsuite", "poker", "match", "holdem", seat, "raiser"]
    with (
        subprocess.Popen([*match, "--hands", "2"], start_new_session=True) as suite,
        pipe.open() as alive,
    ):
        os.killpg(suite.pid, signal.Signals[name])
        assert select.select([alive], [], [], 20)[0], "something still holds the pipe open"


def test_a_command_is_split_without_a_shell(monkeypatch):
    assert split_command("Bot 'a b' $HOME;x #1") == ["Bot", "a b", "$HOME;x", "#1"]
    monkeypatch.setattr("cardsuite.poker.programs.program._WINDOWS", True)
    words = [r"C:\Program Files\py.exe", r"bots\new.py"]
    assert split_command(r'"C:\Program Files\py.exe" bots\new.py') == words
