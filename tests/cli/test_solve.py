import json
import sys

import pytest

from cardsuite.cli.main import main
from cardsuite.core.cards import spell
from cardsuite.core.deals import numbered_deal
from tests.patience.support import WRITTEN_WINS


@pytest.fixture
def told(capsys):
    def told(*arguments):
        assert main([*arguments, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return told


def test_a_range_gives_a_line_for_each_deal(told):
    lost, won = told("solve", "westcliff", "--deal", "4-5")
    assert (lost["number"], lost["verdict"], lost["moves"]) == (4, "unwinnable", [])
    assert (won["number"], won["verdict"]) == (5, "winnable")
    assert won["seconds"] >= 0
    assert told("replay", "westcliff", "--deal", "5", "--moves", spell(won["moves"]))[0]["won"]


def test_cards_with_moves_played(told):
    number, moves = WRITTEN_WINS["whitehead"]
    cards = spell(numbered_deal(number))
    (line,) = told("solve", "whitehead", "--cards", cards, "--moves", spell(moves[:-1]))
    assert (line["number"], line["moves"]) == (None, [moves[-1]])


def test_a_house_rule_applies(told):
    asked = ("klondike", "--deal", "2", "--house-rule", "turn-three")
    (line,) = told("solve", *asked)
    assert told("replay", *asked, "--moves", spell(line["moves"]))[0]["won"]


def test_too_little_time_is_unknown(told):
    (line,) = told("solve", "six-by-six", "--deal", "10197", "--seconds", "0.01")
    assert (line["verdict"], line["moves"]) == ("unknown", [])


def test_output_for_people(capsys):
    assert main(["solve", "westcliff", "--deal", "4-5"]) == 0
    lost, won = capsys.readouterr().out.splitlines()
    assert lost.startswith("Deal 4 (")
    assert lost.endswith("unwinnable")
    assert ": winnable in " in won


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("klondike", "--deal"),
        ("draw --deal 1", "not a patience game"),
        ("klondike --deal 5-3", "lower number first"),
        ("klondike --deal 5-", "not a deal number"),
        ("klondike --deal 1-x", "not a deal number"),
        ("klondike --cards As", "52 cards"),
        ("klondike --deal 1 --moves Ks-f", "move 1"),
        ("klondike --deal 1 --house-rule cheat", "cheat"),
        *((f"klondike --deal 1 --seconds {bad}", "--seconds") for bad in ("0", "nan", "soon")),
    ],
)
def test_bad_input(capsys, arguments, cause):
    assert main(["solve", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("broken", ["import", "search"])
def test_a_solver_that_fails_gives_no_verdict_but_the_cause(capsys, monkeypatch, broken):
    def fail(*_):
        raise RuntimeError("no machine code\nand many more lines")

    if broken == "import":
        monkeypatch.setitem(sys.modules, "cardsuite.patience.solver.solving", None)
    else:
        monkeypatch.setattr("cardsuite.patience.solver.klondike.search.grow", fail)
    assert main(["solve", "westcliff", "--deal", "4-5", "--json"]) == 1
    out, err = capsys.readouterr()
    cause = "ModuleNotFoundError" if broken == "import" else "RuntimeError: no machine code"
    assert (out, len(err.splitlines())) == ("", 1)
    assert err.startswith(f"cardsuite: the solver has failed: {cause}")


def test_a_single_deal_gets_a_line_that_turns_the_stock_less(told):
    (alone,) = told("solve", "klondike", "--deal", "302385127")
    assert alone["moves"][:45].count("draw") < 20
