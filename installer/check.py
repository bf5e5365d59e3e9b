"""Prove the Linux packages in dist/: install, play and remove them. Run it as root.

python3 -m installer.check [--root DIR] [--program PATH]
"""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from cardsuite.core.own_games import OWN_GAMES
from installer.environment import ROOT
from installer.playing import (
    PROGRAM,
    a_no_limit_hand_is_played_against_the_expert,
    the_solver_wins_freecell,
)
from installer.testbed import FailedError, Testbed, expect

MOST_BYTES = 110_000_000
ENTRY = "/usr/share/applications/cardsuite.desktop"
_TOOLS = ("Xvfb", "xdotool", "appstreamcli", "desktop-file-validate", "lintian")
_SAVE = ROOT / "tests/samples/poker-1/poker/Draw Poker.cardsuite"
_DECK_COLOUR = "#f012d4"
_IMPORT_ALL = """
import importlib, pathlib, cardsuite
top = pathlib.Path(cardsuite.__file__).parent
for path in top.rglob("*.py"):
    parts = path.relative_to(top.parent).with_suffix("").parts
    if parts[-1] != "__main__" and "supplied" not in parts[:-1]:
        importlib.import_module(".".join(parts).removesuffix(".__init__"))
"""
_SOLVE_ALL = """
import json
from numba.core import event, registry
from cardsuite.core.catalogue import Catalogue
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.solver import compiling_ahead, grading, solving
with event.install_recorder("numba:compile") as compiles:
    for game in Catalogue().games():
        for choice in game.choices() if game.kind == "patience" else ():
            position = deal_numbered(game.rules(choice), 2)
            solving.solve(position, 2)
            grading.grade_of(position, stop=lambda: True)
print(json.dumps({
    "compiled": sorted({each.data["dispatcher"].__name__ for _, each in compiles.buffer}),
    "missing": compiling_ahead.missing_families(),
    "processor": registry.cpu_target.target_context.codegen().magic_tuple()[1],
}))
"""
_HOST_AND_JOIN = """
import asyncio, json, subprocess, sys
from cardsuite.network.guest.client import Client
from cardsuite.network.invitation import parse_invitation
table = "host holdem --bots fair --hands 5 --listen 127.0.0.1 --port 0 --json".split()
host = subprocess.Popen([sys.argv[-1], *table], stdout=-1)
link = json.loads(host.stdout.readline())["invitation"]
async def fetch():
    client = Client(parse_invitation(link))
    page, _, cards = [await client.request(path) for path in ("/", "/main.js", "/cards")]
    await client.close()
    return page.decode(), len(cards)
try:
    fetched = asyncio.run(fetch())
    guest = [sys.argv[-1], "join", link, "--name", "Ann", "--seat", "caller", "--json"]
    print(json.dumps([json.loads(subprocess.check_output(guest)), *fetched]))
    host.wait(30)
finally:
    host.kill()
"""


def _package(pattern: str) -> Path:
    found = sorted((ROOT / "dist").glob(pattern), key=lambda path: path.stat().st_mtime)
    expect(found, f"dist/ has no {pattern}; run `python3 run.py build`")
    size = found[-1].stat().st_size
    expect(size < MOST_BYTES, f"{found[-1].name} has {size:,} bytes")
    return found[-1]


def _entry_commands(bed: Testbed) -> list[list[str]]:
    lines = bed.outside(ENTRY).read_text("utf-8").splitlines()
    return [shlex.split(line[5:]) for line in lines if line.startswith("Exec=")]


def the_deb_installs(bed: Testbed) -> None:
    shutil.copy(_package("*.deb"), bed.outside(deb := bed.home / "package.deb"))
    bed.as_root("apt-get", "install", "--yes", "--no-install-recommends", deb)
    expect(not bed.as_root("dpkg", "--verify", "cardsuite"), "files differ from their checksums")


def lintian_finds_no_error(_: Testbed) -> None:
    done = subprocess.run(["lintian", _package("*.deb")], capture_output=True, text=True)
    expect(done.returncode == 0, done.stdout + done.stderr)


def the_desktop_files_are_valid(bed: Testbed) -> None:
    metainfo = next(bed.outside("/usr/share/metainfo").glob("*.cardsuite.metainfo.xml"))
    for command in (
        ["desktop-file-validate", str(bed.outside(ENTRY))],
        ["appstreamcli", "validate", "--no-net", str(metainfo)],
    ):
        done = subprocess.run(command, capture_output=True, text=True)
        expect(done.returncode == 0, done.stdout + done.stderr)


def every_module_loads(bed: Testbed) -> None:
    bed.as_player(PROGRAM, "--child", _IMPORT_ALL)


def a_deal_is_solved(bed: Testbed) -> None:
    solved = json.loads(bed.as_player(PROGRAM, "solve", "westcliff", "--deal", "1", "--json"))
    expect(solved["verdict"] == "unwinnable", f"the solver said {solved}")


def no_first_verdict_needs_the_compiler(bed: Testbed) -> None:
    said = json.loads(bed.as_player(PROGRAM, "--child", _SOLVE_ALL))
    expect(not said["compiled"], f"these were compiled: {said['compiled']}")
    expect(not said["missing"], f"the window would compile {said['missing']}")
    expect(said["processor"] in ("x86-64-v2", "generic"), f"it is made for {said['processor']}")
    expect(not bed.outside(bed.home / ".cache/cardsuite").exists(), "the player's cache was used")


def every_game_opens(bed: Testbed) -> None:
    games = {
        game["id"]: game["name"] for game in json.loads(bed.as_player(PROGRAM, "--json", "games"))
    }
    expect(games.keys() == OWN_GAMES.keys(), f"found {games}")
    for id, name in games.items():
        title = re.sub("[^A-Za-z0-9]+", ".*", f"{name} Cardsuite")
        with bed.window(title, PROGRAM, "play", id):
            time.sleep(0.5)


def an_svg_deck_is_drawn(bed: Testbed) -> None:
    ranks = [*range(1, 11), "jack", "queen", "king"]
    names = [f"{rank}_{suit}" for suit in ("club", "diamond", "heart", "spade") for rank in ranks]
    cards = "".join(
        f'<rect id="{name}" x="{30 * n}" width="30" height="42" fill="{_DECK_COLOUR}"/>'
        for n, name in enumerate([*names, "back"])
    )
    deck = bed.home / "pink.svg"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1590 42">{cards}</svg>'
    bed.outside(deck).write_text(svg)
    with bed.window("Klondike", PROGRAM, "play", "klondike", "--deck", deck):
        bed.wait(lambda: bed.pixels(_DECK_COLOUR) > 20_000, "the deck's cards")


def a_table_is_hosted_with_its_page(bed: Testbed) -> None:
    played, page, cards = json.loads(bed.as_player(PROGRAM, "--child", _HOST_AND_JOIN, PROGRAM))
    expect(played["hands"] == 5, f"the guest said {played}")
    expect("main.js" in page, "the page is missing")
    expect(cards > 50_000, f"the cards' picture has {cards} bytes")


def the_menu_entry_opens_a_save_and_the_last_game(bed: Testbed) -> None:
    opening, last_game = _entry_commands(bed)
    shutil.copy(_SAVE, bed.outside(save := bed.home / "my game.cardsuite"))
    data = bed.outside(bed.home / ".local/share/cardsuite")

    def taken_up() -> bool:
        shortcut = any(data.rglob("Last Game.cardsuite"))
        return shortcut and any(save.name in each.read_text() for each in data.rglob("*.json"))

    with bed.window("Draw Poker", *(save if word == "%f" else word for word in opening)):
        bed.wait(taken_up, "the saved game")
    with bed.window("Westcliff", PROGRAM, "play", "westcliff"):
        bed.as_player(*last_game)  # A second launch, which hands over to the first.
        bed.wait(lambda: bed.shows("Draw Poker"), "the last game")


def the_archive_runs_where_it_is_unpacked(bed: Testbed) -> None:
    folder = bed.home / "my games"
    bed.outside(folder).mkdir()
    unpack = ["tar", "--strip-components=1", "-xf", str(_package("*.tar.xz"))]
    subprocess.run(unpack, cwd=bed.outside(folder), check=True)
    with bed.window("Whitehead", folder / "cardsuite", "play", "whitehead"):
        time.sleep(0.5)


def removing_leaves_only_the_players_data(bed: Testbed) -> None:
    # Only root could leave files in the package's folders.
    root_home = f"CARDSUITE_HOME={bed.home / 'root'}"
    bed.as_root(root_home, PROGRAM, "solve", "westcliff", "--deal", "1")
    data = bed.outside(bed.home / ".local/share/cardsuite")
    before = {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}
    expect(before, "the player has no data to keep")
    bed.as_root("dpkg", "--remove", "cardsuite")
    expect(not (left := _traces(bed)), f"these were left:\n{left}")
    expect(all(path.read_bytes() == held for path, held in before.items()), "data was changed")


def _traces(bed: Testbed) -> str:
    places = ("/etc", "/opt", "/usr/bin", "/usr/lib", "/usr/share", "/var/lib/dpkg")
    named = bed.as_root("find", *places, "-maxdepth", "5", "-iname", "*cardsuite*")
    indexes = map(bed.outside, ("/usr/share/mime/globs2", "/usr/share/applications/mimeinfo.cache"))
    stale = [str(each) for each in indexes if each.exists() and b"cardsuite" in each.read_bytes()]
    return named + "\n".join(stale)


_PLAYING = the_solver_wins_freecell, a_no_limit_hand_is_played_against_the_expert
STEPS: tuple[Callable[[Testbed], None], ...] = (
    the_deb_installs,
    lintian_finds_no_error,
    the_desktop_files_are_valid,
    every_module_loads,
    a_deal_is_solved,
    no_first_verdict_needs_the_compiler,
    every_game_opens,
    an_svg_deck_is_drawn,
    *_PLAYING,
    a_table_is_hosted_with_its_page,
    the_menu_entry_opens_a_save_and_the_last_game,
    the_archive_runs_where_it_is_unpacked,
    removing_leaves_only_the_players_data,
)


def _passes(step: Callable[..., None], bed: Testbed, *more: str) -> bool:
    began, complaint = time.monotonic(), ""
    try:
        step(bed, *more)
    except (FailedError, OSError, ValueError, subprocess.SubprocessError) as error:
        complaint = f": {error}"
    verdict, name = "FAILED" if complaint else "ok", step.__name__.replace("_", " ")
    print(f"{verdict:7}{time.monotonic() - began:4.0f} s  {name}{complaint}", flush=True)
    return not complaint


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m installer.check", description=__doc__)
    parser.add_argument("--root", type=Path, default="/", help="a system that debootstrap made")
    parser.add_argument("--program", help="only play this copy there, such as one from pip")
    root = (asked := parser.parse_args()).root.resolve()
    if sys.platform != "linux" or os.geteuid() or not all(map(shutil.which, _TOOLS)):
        sys.exit(f"This needs root on Debian, and these programs: {', '.join(_TOOLS)}.")
    if not (root / "usr/bin/dpkg").exists():
        sys.exit(f"{root} is not a Debian system.")
    if asked.program:
        with closing(Testbed(root)) as bed:
            return sum(not _passes(step, bed, asked.program) for step in _PLAYING)
    if os.path.lexists(root / PROGRAM[1:]):
        sys.exit("Cardsuite is installed there already, and this would remove it.")
    bed = Testbed(root)
    try:
        passed = [_passes(STEPS[0], bed)]
        passed += [_passes(step, bed) for step in STEPS[1:] if passed[0]]
    finally:
        bed.as_root("dpkg", "--purge", "cardsuite")
        bed.close()
    print(f"{sum(passed)} passed, {passed.count(False)} failed")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
