"""How our own child processes are started, from Python or from a self-contained bundle."""

import sys
from pathlib import Path

from cardsuite.core.language import ENGLISH, spoken
from cardsuite.workers.child import CHILD_FLAG, is_bundled, move_input

__all__ = ["child_command", "is_bundled", "move_input"]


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
