import json
import shlex
import subprocess
import sys

import pytest

from cardsuite.cli import progress
from cardsuite.cli.main import main


@pytest.fixture
def poker(capsys):
    def run(line):
        assert main(["poker", *shlex.split(line)]) == 0
        out, err = capsys.readouterr()
        assert not err
        return json.loads(out) if "--json" in line else out.splitlines()

    return run


def test_rank(poker):
    hands = "'4s Kd 4c Kh 3s' '2h 5h 9h Qh 7c'"
    assert poker(f"rank {hands} --json") == {"hands": ["Two Pair", "Runt"], "winners": [0]}
    assert poker(f"rank {hands} --variant draw") == [
        "Kh Kd 4s 4c 3s  Two Pair, Kings and Fours  (wins)",
        "Qh 9h 7c 5h 2h  Runt, Queen high",
    ]


def test_rank_of_a_tie(poker):
    hands = "'Ac 2d 3c 4c 5c' 'Kc Kd Kh 9s 8s' 'Ad 2h 3d 4d 5d'"
    assert poker(f"rank {hands} --json")["winners"] == [0, 2]
    assert poker(f"rank {hands}")[2] == "Ad 2h 3d 4d 5d  Straight, Five high  (ties)"


def test_odds(poker):
    asked = "odds '2h 5h 9h Kh 7c' --discard 7c"
    counts = {"Flush": 9, "Pair": 12, "Runt": 26}
    assert poker(f"{asked} --json") == {"name": "Baby Flush", "total": 47, "counts": counts}
    title, _, flush, _, runt = (" ".join(line.split()) for line in poker(asked))
    assert title == "Baby Flush, discarding 7c: 47 draws"
    assert flush == "Flush 9 19.149% 4.2 to 1 4.2 to 1"
    assert runt == "Runt 26 55.319% 1 to 1.2 certain"


def test_odds_standing_pat_and_drawing_four(poker):
    pat = {"name": "Outside Straight", "total": 1, "counts": {"Pair": 1}}
    assert poker("odds '3c 4d 4h 5s 6c' --json") == pat
    assert poker("odds 'As Jd 8c 5h 3d' --discard 'Jd 8c 5h 3d' --json")["total"] == 178_365


def test_a_match_sums_to_zero_and_repeats_with_its_seed(poker):
    names = ["good", "fair/tight", "bonehead/loose", "random", "caller", "raiser"]
    asked = f"match draw {' '.join(names)} --hands 100 --json"
    result = poker(f"{asked} --seed 1")
    assert result["hands"] == 100
    assert [seat["name"] for seat in result["seats"]] == names
    assert sum(seat["bets_per_hand"] for seat in result["seats"]) == pytest.approx(0, abs=1e-9)
    assert all(seat["standard_error"] > 0 for seat in result["seats"])
    assert poker(f"{asked} --seed 1") == result != poker(f"{asked} --seed 2")
    assert poker(asked) != poker(asked)


def test_a_match_for_people(poker):
    title, first, _ = poker("match draw caller caller --hands 4")
    assert title.endswith("over 4 hands")
    assert first.split() == ["caller", "+0.000", "+/-", "0.000"]


def test_one_hand_has_no_standard_error(poker):
    assert poker("match draw good fair --hands 1 --json")["seats"][0]["standard_error"] is None
    assert "+/-" not in poker("match draw good fair --hands 1")[1]


@pytest.mark.parametrize("terminal", [True, False])
def test_a_progress_bar_shows_only_at_a_terminal(terminal, capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main(["poker", "match", "draw", "good", "fair", "--hands", "3", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["hands"] == 3
    assert ("] 1 of 3 hands" in err and err.endswith(" \r")) if terminal else not err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "COMMAND"),
        ("rank 'As Kd'", "five cards, and 'As Kd' has 2"),
        ("rank 'As Kd Qc Jh 1s'", "'1s' is not a card"),
        ("rank 'As Kd Qc Jh 9s' '2c 3c 4c 5c As'", "As is there twice"),
        ("rank 'As Kd Qc Jh 9s' --variant snap", "'snap' is not a poker variant"),
        ("rank 'As Kd Qc Jh 9s' --board '2c 3c 4c'", "no --board"),
        ("odds 'As Kd Qc Jh 9s 2c'", "has 6"),
        ("odds 'As Kd Qc Jh 9s' --discard 2c", "2c is not in the hand"),
        ("odds 'As Kd Qc Jh 9s' --discard 'As Kd Qc Jh'", "at most three"),
        ("odds 'As Kd Qc Jh 9s' --disc As", "--disc"),
        ("match snap good fair --hands 5", "'snap' is not a poker variant"),
        ("match draw good wizard --hands 5", "'wizard' is not an opponent"),
        ("match draw good fair/wild --hands 5", "'wild' is not a style"),
        ("match draw good fair/ --hands 5", "'' is not a style"),
        ("match draw good caller/tight --hands 5", "caller takes no style"),
        ("match draw good --hands 5", "2 to 6 seats, not 1"),
        (f"match draw {'good ' * 7} --hands 5", "2 to 6 seats, not 7"),
        ("match draw good fair --hands 0", "--hands must be at least 1"),
        ("match draw good fair --hands many", "--hands"),
        ("match draw good fair", "--hands"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(line, cause, capsys):
    assert main(["poker", *shlex.split(line)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("module", "unwanted"), [("poker", "cardsuite.poker"), ("poker_reports", "PySide6")]
)
def test_the_commands_import_little(module, unwanted):
    code = f"import sys, cardsuite.cli.{module}; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
