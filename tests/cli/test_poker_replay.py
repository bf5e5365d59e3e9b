import json
import sys

import pytest

from cardsuite.cli import progress
from cardsuite.cli.main import main
from tests.poker.histories.test_reading import phh
from tests.support import SHARED, needs_shared_data


@pytest.fixture
def replay(capsys):
    """Gives the status, and the lines of the output and of the complaints."""

    def run(*arguments):
        status = main(["poker", "replay", *map(str, arguments)])
        out, err = capsys.readouterr()
        lines = out.splitlines()
        return (
            status,
            [*map(json.loads, lines)] if "--json" in arguments else lines,
            err.splitlines(),
        )

    return run


def test_a_second_match_replaces_no_history_and_each_bad_file_is_named(replay, tmp_path, capsys):
    for _ in range(2):
        main(
            [
                *["poker", "match", "holdem", "caller", "caller", "--hands", "2", "--histories"],
                str(tmp_path),
            ]
        )
    capsys.readouterr()
    paths = sorted(tmp_path.glob("*.phh"))
    for path in paths[1], paths[3]:
        path.write_text(path.read_text()[:300])
    status, lines, faults = replay(*paths, "--json")
    assert (status, len(lines), len(faults)) == (2, 2, 2)
    for path, fault in zip(paths[1::2], faults, strict=True):
        assert fault.startswith(f"cardsuite: {path} cannot be replayed: it is cut short")
    assert replay(tmp_path, "--json") == (status, lines, faults)


def test_the_good_hands_of_a_file_are_replayed_and_a_bad_one_is_named(replay, tmp_path):
    named = phh(players=["Ann", "Bo", "Cy"])
    (path := tmp_path / "day.phhs").write_text(f"[a]\n{named}[b]\nvariant = '\n[c]\n{phh('')}")
    status, lines, (fault,) = replay(path, "--json")
    found = [(each["hand"], each["finishing_stacks"], each["players"][1]) for each in lines]
    assert (status, found) == (2, [("a", [140, 60, 100], "Bo"), ("c", None, "Player 2")])
    assert f"{path} (hand 'b') cannot be replayed" in fault and "line 12" in fault


@pytest.mark.parametrize(("files", "bar"), [(1, "#] 100%"), (2, ".] 50%")])
def test_a_replay_into_a_file_shows_its_progress(files, bar, replay, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    (path := tmp_path / "day.phhs").write_text(f"[1]\n{phh()}" * 3)
    status, lines, drawn = replay(*[path] * files)
    assert (status, len(lines), drawn[0].endswith(bar)) == (0, 3 * files, True)


@needs_shared_data
@pytest.mark.parametrize(
    ("name", "stacks", "words"),
    [
        ("declines-to-show", [990, 1010, 1000], "990 1010 1000"),
        ("nobody-shows", [1000, 1000, 1000], "1000 1000 1000"),
        ("raked", [1010, 990, 1000], "1010 990 1000 (the file records 1009 990 1000)"),
        ("unfinished", None, "unfinished"),
        ("unknown-stacks", [None, None, None], "? ? ?"),
    ],
)
def test_the_supplied_histories_that_were_misread(name, stacks, words, replay):
    path = SHARED / "faults" / f"{name}.phh"
    recorded = {"recorded_stacks": [1009, 990, 1000]} if name == "raked" else {}
    _, (line,), _ = replay(path, "--json")
    assert len(line.pop("players")) == 3
    assert line == {"finishing_stacks": stacks, **recorded}
    assert replay(path) == (0, [f"{path}: {words}"], [])
