"""Compiling the searches in the background, so that no first verdict waits for the compiler."""

import os
import sys
from collections.abc import Callable

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.games import Game
from cardsuite.patience import Patience
from cardsuite.patience.solver import FAMILIES, family_of
from cardsuite.patience.solver.code_cache import SOLVER, CodeCache
from cardsuite.workers.child import ChildProcess, is_bundled, python_command

_RECEIPT = "all-compiled"
"""The name of an empty file in a family's cache, written after all of its code."""
_IDLE_PRIORITY_CLASS = 0x40


def compile_missing(open_game: Callable[[], Game | None]) -> None:
    """Compile each family that needs it, the open game's first. Call it on a thread of its own.

    Each has a new process, since the compiler gives no memory back. A family that fails is left to
    the solver, which tells the player why.
    """
    if os.environ.get("CARDSUITE_COMPILE_AHEAD") == "0":
        return
    tried: set[str] = set()
    while missing := [family for family in missing_families() if family not in tried]:
        game = open_game()
        wanted = family_of(game.rules()) if isinstance(game, Patience) else None
        family = wanted if wanted and wanted in missing else missing[0]
        tried.add(family)
        child = ChildProcess(python_command(f"{__name__}:compile_family", family))
        while child.read_line():
            pass
        child.end()


def missing_families() -> list[str]:
    """Those that are not yet compiled, and whose code could be kept."""
    origin, caches = _compiler(), {family: CodeCache(SOLVER / family) for family in FAMILIES}
    return [
        family
        for family, cache in caches.items()
        if cache.read(_RECEIPT, origin) is None and cache.can_write()
    ]


def compile_family(family: str) -> None:
    """All that the child process does."""
    _yield_to_other_programs()
    # NumPy must never load in the window, which imports this module.
    from cardsuite.patience.solver.grading import warm_up_fair_player
    from cardsuite.patience.solver.solving import warm_up

    for game in Catalogue().games(search=False):
        if isinstance(game, Patience) and family_of(rules := game.rules()) == family:
            warm_up(rules)
            warm_up_fair_player(rules)
    CodeCache(SOLVER / family).write(_RECEIPT, _compiler(), b"")


def _compiler() -> str:
    """Numba's version, found without loading it. A package's never changes."""
    if is_bundled():
        return ""
    from importlib import metadata

    return metadata.version("numba")


def _yield_to_other_programs() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)
