"""The program of a bundle. It finds the wheel's files beside it, and runs them."""

import multiprocessing
import os
import sys
from pathlib import Path


def main() -> int:
    sys.path.insert(0, str(Path(vars(sys)["_MEIPASS"], "suite")))
    _restore_environment()
    _supply_missing_streams()
    multiprocessing.freeze_support()

    from cardsuite.workers.child import CHILD_FLAG

    if sys.argv[1:2] == [CHILD_FLAG] and len(sys.argv) > 2:
        code, sys.argv[1:] = sys.argv[2], sys.argv[3:]
        exec(code, {"__name__": "__main__"})
        return 0

    from cardsuite.cli.main import main as run
    from cardsuite.desktop.entry import FROM_DESKTOP

    by_finder = sys.platform == "darwin" and os.getppid() == 1
    return run([FROM_DESKTOP, *sys.argv[1:]] if by_finder else None)


def _restore_environment() -> None:
    """The player's picture editor and poker programs must not load the bundle's libraries."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # Without the _PYI variables, our own children set themselves up afresh.
    for name in list(os.environ):
        if name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH") or name.startswith("_PYI_"):
            del os.environ[name]


def _supply_missing_streams() -> None:
    """A Windows program without a console has none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


if __name__ == "__main__":
    sys.exit(main())
