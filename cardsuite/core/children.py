"""How our own child processes are started, from Python or from a self-contained bundle."""

import os
import sys
from pathlib import Path

from cardsuite.core.language import ENGLISH, spoken

CHILD_FLAG = "--child"
"""A bundle has no `python`, so its program runs the code that follows this flag."""


def is_bundled() -> bool:
    return bool(getattr(sys, "frozen", False))


def child_command(code: str, *arguments: str) -> list[str]:
    """A command that runs `code`, able to import this Cardsuite, with `arguments` in `sys.argv`."""
    if spoken() != ENGLISH:  # What a child refuses is shown in the window.
        code = f"from cardsuite.core.language import speak\nspeak({spoken()!a})\n{code}"
    if is_bundled():
        return [sys.executable, CHILD_FLAG, code, *arguments]
    home = ascii(str(Path(__file__).parents[2]))
    finding = f"import sys\nif {home} not in sys.path: sys.path.insert(0, {home})\n"
    # -P keeps whatever lies in the current folder from being imported.
    return [sys.executable, "-P", "-c", finding + code, *arguments]


def move_input() -> None:
    """For a child that reads `sys.stdin` on a thread.

    On Windows, NumPy's libraries look at the standard input as they load, and so wait for ever
    behind that read unless it is on another descriptor.
    """
    sys.stdin = os.fdopen(os.dup(0), encoding="utf-8")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
