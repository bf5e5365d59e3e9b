import json
import shlex
import subprocess
import sys
import tomllib

import pytest

from cardsuite.cli import progress
from cardsuite.cli.main import main
from cardsuite.poker.rules.room import GAMES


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


def test_rank_with_a_board(poker):
    board = "--board '3h 4s 5c Kd 9h' --json"
    wheel = {"hands": ["Straight", "Three of a Kind"], "winners": [0]}
    assert poker(f"rank 'Ac 2d' 'Kc Kh' --variant holdem {board}") == wheel
    assert poker(f"rank 'Ac 2d' 'Kc Kh' {board}") == wheel
    omaha = {"hands": ["Pair", "Three of a Kind"], "winners": [1]}
    assert poker(f"rank '2c 2d 2h Qs' 'Kc Kh 8c 8d' {board}") == omaha


def test_rank_in_chicago_names_the_spade(poker):
    hands = "'Kc Kd Kh Ks 2c 3c 4d' '5d 6h As 9d Jh Qc 2s'"
    result = poker(f"rank {hands} --variant chicago-high --json")
    assert (result["winners"], result["spade"]) == ([0], {"hand": 1, "card": "2s"})
    assert poker(f"rank {hands} --variant chicago-low")[1].endswith("(2s takes half)")
    assert "spade" not in poker(f"rank {hands} --variant seven-stud --json")


@pytest.mark.parametrize("game", ["draw", *GAMES])
def test_the_histories_of_a_match_replay_to_its_result(game, poker, tmp_path, capsys):
    result = poker(f"match {game} raiser random random --hands 6 --histories '{tmp_path}' --json")
    paths = sorted(tmp_path.glob("*.phh"))
    assert main(["poker", "replay", *map(str, paths), "--json"]) == 0
    won = 0
    for path, line in zip(paths, capsys.readouterr().out.splitlines(), strict=True):
        fields, stacks = tomllib.loads(path.read_text()), json.loads(line)["finishing_stacks"]
        assert stacks == fields["finishing_stacks"]
        # The mean stack is the starting one, less any antes that are handed back.
        unit = fields.get("min_bet") or fields["small_bet"]
        won += (stacks[fields["players"].index("raiser")] - sum(stacks) / 3) / unit
    assert won / 6 == pytest.approx(result["seats"][0]["bets_per_hand"])


def test_a_program_that_cannot_start_folds_and_is_complained_of_briefly(capsys):
    assert main(["poker", "match", "holdem", "raiser", "run:No-Such/Bot", "--hands", "20"]) == 0
    out, err = capsys.readouterr()
    assert "run:No-Such/Bot    -0.750" in out
    assert "'No-Such/Bot'" in err
    assert "cannot be started" in err
    assert err.count("\n") <= 3


REMEMBERING = """
import json, sys
rivals = []
for asked in map(json.loads, sys.stdin):
    if asked["type"] == "result":
        rivals.append(asked["shown"][1])
    else:
        known = asked["cards"] in rivals
        print(json.dumps(asked["legal"][0 if known else -1]), flush=True)
"""


def test_a_program_never_holds_cards_that_it_has_seen_its_rival_show(poker, tmp_path):
    """It would fold them. Otherwise it plays as its rival does, and so they come out even."""
    (path := tmp_path / "bot.py").write_text(REMEMBERING)
    seat = shlex.quote(f"run:{shlex.join([sys.executable, '-S', str(path)])}")
    first, _ = poker(f"match holdem {seat} raiser --hands 12 --seed 1 --json")["seats"]
    assert (first["bets_per_hand"], first["standard_error"]) == (0, 0)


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
    monkeypatch.setattr(progress, "DELAY", 0)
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
        ("rank 'As Kd' --variant holdem", "--board of 3 to 5 cards, not 0"),
        ("rank 'As Kd' --variant omaha --board '2c 3c 4c'", "in omaha, a hand is four cards"),
        ("rank 'As Kd' --board 'As 3c 4c'", "As is there twice"),
        ("rank 'As Kd Qc Jh 9s' --variant seven-stud", "a hand is seven cards"),
        ("replay", "FILE"),
        ("replay missing.phh", "missing.phh cannot be replayed: there is no such file"),
        (f"match razz {'good ' * 9} --hands 5", "2 to 8 seats, not 9"),
        ("match holdem good run: --hands 5", "the command is empty"),
        ("match holdem good 'run:bot \"x' --hands 5", "is not closed"),
        (f"match holdem good fair --hands 5 --histories {shlex.quote(__file__)}", "be written in"),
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
    ("module", "unwanted"), [("poker", "cardsuite.poker"), ("poker_match", "PySide6")]
)
def test_the_commands_import_little(module, unwanted):
    code = f"import sys, cardsuite.cli.{module}; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_odds_in_the_games_of_the_room(poker, capsys):
    flush_draw = poker("odds 'Ah Kh' --variant holdem --board '2h 7h 9c Js' --json")
    assert flush_draw == {
        "name": "Runt",
        "total": 46,
        "counts": {"Flush": 9, "Pair": 16, "Runt": 21},
    }
    hand = "'Kd Jc 8h 5s 2c'"
    assert poker(f"odds {hand} --discard {hand} --variant five-draw --json")["total"] == 1_533_939
    assert poker("odds '9h 9c 2d' --variant five-stud --json")["name"] == "Pair"
    assert main(["poker", "odds", "Ah Kh Qh", "--variant", "holdem"]) == 2
    assert "nobody holds 3 cards" in capsys.readouterr().err
