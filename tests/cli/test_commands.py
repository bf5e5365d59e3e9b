import json
import subprocess
import sys

import pytest

from cardsuite.cli.main import main
from cardsuite.core.cards import PACK, spell
from tests.patience.support import WRITTEN_WINS
from tests.support import needs_shared_data, shared_lines


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main(arguments) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in arguments else out

    return run


def test_games(run):
    listed = run("games", "--json")
    assert {"id": "six-by-six", "name": "Six by Six", "kind": "patience"} in listed
    assert run("--json", "games") == listed
    assert len(run("games").splitlines()) == len(listed)


@needs_shared_data
@pytest.mark.parametrize("file", ["positions", "family-positions"])
def test_replay_agrees_with_the_shared_positions(run, file):
    for line in shared_lines(f"patience/{file}.jsonl"):
        asked = ["--cards", line["deal"], "--moves", line["moves"], "--json"]
        asked += ["--house-rule", line["house_rule"]] if line.get("house_rule") else []
        told = run("replay", line["game"], *asked)
        assert (told["deal"], told["legal"]) == (line["deal"], sorted(line["legal"]))


def test_replay_to_a_win(run):
    number, moves = WRITTEN_WINS["whitehead"]
    asked = ("replay", "whitehead", "--deal", str(number), "--moves")
    assert run(*asked, spell(moves).upper(), "--json")["won"] is True
    assert run(*asked, spell(moves[:-1]), "--json")["won"] is False


def test_replay_for_people_with_a_house_rule(run):
    asked = ("--cards", spell(PACK), "--moves", "draw", "--house-rule", "turn-three")
    out = run("replay", "Klondike", *asked)
    assert "Waste:     3h 4h 5h" in out
    assert "Column 3:  [3c 9c] Ad" in out


def test_replay_shows_peaks_row_by_row(run):
    out = run("replay", "tripeaks", "--deal", "1", "--moves", "4c-f")
    assert "Row 1:     [Ah] [2d] [5c]\n" in out
    assert "Row 4:     8c Th 9c Ks -- Jd" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["games", "--bogus"], "--bogus"),
        (["play", "bridge"], "no game 'bridge'"),
        (["replay", "spider", "--cards", spell(PACK * 2)], "with none of Ac; these 104 have 2"),
        (["replay", "forty-thieves", "--cards", spell(PACK)], "with 2 of Ac; these 52 have 1"),
        (["replay", "spider", "--deal", "1", "--moves", "8s-7"], "does not say where"),
        (["play", "klondike", "--deal", "0"], "not a deal number"),
        (["replay", "klondike"], "--deal"),
        (["replay", "klondike", "--deal", "1-5"], "not a deal number"),
        (["replay", "klondike", "--deal", "1", "--cards", "As"], "not allowed"),
        (["replay", "klondike", "--cards", "As 2s"], "52 cards, not 2"),
        (["replay", "klondike", "--deal", "1", "--moves", "draw Kh-f"], "move 2: Kh-f is illegal"),
        (["replay", "klondike", "--deal", "1", "--moves", "Zz-1"], "'Zz' is not a card"),
        (["replay", "klondike", "--deal", "1", "--house-rule", "x"], "it has turn-three"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err


def test_commands_without_a_window_load_no_qt_and_store_nothing(home):
    program = """
import sys
from cardsuite.cli.main import main
main(["games"]), main(["replay", "klondike", "--deal", "1"])
sys.exit("PySide6" in sys.modules)"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
    assert not home.exists()
