"""Playing an installed Cardsuite with real keys, and reading the result from the player's files."""

import json
from pathlib import Path
from typing import Any

from installer.testbed import Testbed, expect

PROGRAM = "/usr/bin/cardsuite"
_EXPERT = {"skill": "expert", "plays": True}


def the_solver_wins_freecell(bed: Testbed, program: str = PROGRAM) -> None:
    home = bed.home / "freecell"

    def played_out() -> bool:
        game = _stored(bed, home / "saves/freecell.json").get("current", {})
        if not game.get("aided"):
            bed.press("FreeCell", "ctrl+m", "Return")  # Show Me, and yes to its question.
        return bool(game.get("played_out"))

    with bed.window("FreeCell", f"CARDSUITE_HOME={home}", program, "play", "freecell", "--deal=1"):
        bed.wait(played_out, "the end of the game")


def a_no_limit_hand_is_played_against_the_expert(bed: Testbed, program: str = PROGRAM) -> None:
    home, game = bed.home / "poker", "no-limit-holdem"
    sections = {"room-seat-1": _EXPERT, f"table-{game}": {"cash_seats": 2}}
    bed.write(
        home / "settings.json",
        json.dumps({"format": "cardsuite.settings", "version": 1, "sections": sections}),
    )

    def hand_is_over() -> bool:
        bed.press("No-Limit", "c")  # Check, or call.
        return any(bed.outside(home).glob("hands/*/*.json"))

    with bed.window("No-Limit", f"CARDSUITE_HOME={home}", program, "play", game, "--deal=1"):
        bed.wait(hand_is_over, "the end of a hand")
    rivals = [seat["opponent"] for seat in _stored(bed, home / f"saves/{game}.json")["seats"][1:]]
    expect([each["skill"] for each in rivals] == ["expert"], f"the opponents were {rivals}")
    expect(not bed.outside(home / "logs").exists(), "an error was logged")


def _stored(bed: Testbed, path: Path) -> Any:
    return json.loads(file.read_bytes()) if (file := bed.outside(path)).exists() else {}
