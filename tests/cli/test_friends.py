"""`cardsuite host` and `cardsuite join`, on the loopback address."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from cardsuite.cli.main import main
from cardsuite.network.invitation import parse_invitation
from tests.support import cardsuite

PROGRAM = """
import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    print(asked["type"], file=open(sys.argv[1], "a"), flush=True)
    if asked["type"] == "act":
        print(json.dumps(asked["legal"][-1]), flush=True)
"""


@pytest.fixture
def start():
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "cardsuite", *map(str, arguments), "--json"]
        env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
        started.append(subprocess.Popen(command, stdout=-1, stderr=-1, text=True, env=env))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def host(start):
    def host(*arguments):
        process = start("host", *arguments, "--listen", "127.0.0.1", "--port", 0)
        return process, json.loads(process.stdout.readline())["invitation"]

    return host


def result(process):
    out, err = process.communicate(timeout=100)
    assert (process.returncode, err) == (0, "")
    return json.loads(out)


def wait_for_hand(path, number):
    end = time.monotonic() + 60
    while json.loads(path.read_text())["play"]["hands"] < number:
        assert time.monotonic() < end
        time.sleep(0.02)


def test_skills_and_programs_play_an_evening_and_agree_on_it(host, start, tmp_path):
    (script := tmp_path / "a b.py").write_text(PROGRAM)
    program = f'run:"{sys.executable}" "{script}" '
    bots = "good/tight", f"{program}{tmp_path / 'bot'}"
    hosting, link = host("no-limit-holdem", "--seats", 4, "--bots", *bots, "--hands", 12)
    seats = {"<img src=x onerror=alert(1)>": "expert", "Zoë": f"{program}{tmp_path / 'guest'}"}
    guests = {name: start("join", link, "--name", name, "--seat", s) for name, s in seats.items()}
    own, evening = {name: result(each) for name, each in guests.items()}, result(hosting)
    won = {each["name"]: each["won"] for each in evening["players"]}
    assert (evening["hands"], len(won), sum(won.values())) == (12, 4, 0)
    assert own == {name: {"hands": 12, "won": won[name]} for name in seats}
    for log in ("bot", "guest"):
        assert (tmp_path / log).read_text().count("result") == 12


def test_after_kills_of_the_host_and_of_a_guest_the_evening_goes_on(host, start, home):
    options, path = ("draw", "--seats", 2, "--hands", 150), home / "friends/table-draw.json"
    hosting, link = host(*options)
    ann, bob = (start("join", link, "--name", name, "--seat", "random") for name in ("Ann", "Bob"))
    wait_for_hand(path, 5)
    bob.kill()
    hosting.kill()
    hosting.wait()
    hosting, same = host(*options)
    bob = start("join", link, "--name", "Bob", "--seat", "random")
    gains, evening = [result(each)["won"] for each in (ann, bob)], result(hosting)
    assert (same, evening["hands"], sum(gains), path.exists()) == (link, 150, 0, False)
    assert {each["name"]: each["won"] for each in evening["players"]} == {
        "Ann": gains[0],
        "Bob": gains[1],
    }


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
def test_a_guest_that_has_stopped_holds_nobody_up_and_ctrl_c_ends_the_table(host, start, home):
    hosting, link = host("holdem", "--seats", 3, "--bots", "caller", "--turn-seconds", 0.5)
    ann, bob = (start("join", link, "--name", name, "--seat", "caller") for name in ("Ann", "Bob"))
    wait_for_hand(path := home / "friends/table-holdem.json", 1)
    bob.send_signal(signal.SIGSTOP)
    wait_for_hand(path, json.loads(path.read_text())["play"]["hands"] + 10)
    bob.send_signal(signal.SIGCONT)
    hosting.send_signal(signal.SIGINT)
    assert result(ann)["hands"] == result(bob)["hands"] == result(hosting)["hands"]


def test_a_wrong_invitation_is_bad_input_that_says_which(host):
    hosting, link = host("holdem")
    good = parse_invitation(link)

    def complaint(invitation, *seat):
        done = cardsuite("join", invitation, "--name", "Ann", *seat)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        return done.stderr

    for seat in (("--seat", "caller"), ()):
        assert "key is wrong" in complaint(good._replace(key="0" * 32), *seat)
        assert "fingerprint" in complaint(good._replace(fingerprint="0" * 64), *seat)
    hosting.kill()
    hosting.wait()
    assert "no host answers" in complaint(link, "--seat", "caller")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("host klondike", "cannot be hosted"),
        ("host draw --seats 7", "2 to 6 seats"),
        ("host holdem --seats 2 --bots fair fair", "for a guest"),
        ("host holdem --bots nobody", "not an opponent"),
        ("host holdem --turn-seconds nan", "--turn-seconds"),
        ("host holdem --hands 0", "--hands"),
        ("host holdem --port 70000", "--port"),
        ("host holdem --listen 1.2.3", "not an address"),
        ("host holdem --certificate nothing.pem", "no such file"),
        ("join nonsense --name Ann --seat fair", "not an invitation"),
        (f"join https://127.0.0.1/#{'a' * 32}.{'b' * 64} --seat fair", "--name"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err
