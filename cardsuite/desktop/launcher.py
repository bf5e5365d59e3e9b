"""`cardsuite install-launcher`: adding the suite to one user's desktop, and taking it away."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardsuite.core.errors import BadInputError
from cardsuite.core.writer import write_whole
from cardsuite.desktop.entry import ENTRY_FILE, ICON_FILE, TYPES_FILE, desktop_files
from cardsuite.workers.child import is_bundled

_INDEXERS = {"update-mime-database": "mime", "update-desktop-database": "applications"}


def install_launcher(removing: bool, as_json: bool) -> None:
    files = _remove() if removing else _install()
    failed = _update_indexes() if files else []
    if as_json:
        report = {"installed": not removing, "files": list(map(str, files)), "failed": failed}
        print(json.dumps(report))
    elif not files:
        print("There is no launcher to remove.")
    elif removing:
        print("Cardsuite is out of your menu. Your games and settings are untouched.")
    else:
        print("Cardsuite is in your menu, and a double-click opens its files.")
    if failed:
        print(
            f"cardsuite: {' and '.join(failed)} could not be run, so the desktop may not know of "
            "the change in file types; install shared-mime-info and desktop-file-utils",
            file=sys.stderr,
        )


def _install() -> list[Path]:
    """Write the files, or write them again, and return them."""
    share = _share()
    command = [sys.executable] if is_bundled() else [sys.executable, "-P", "-m", "cardsuite"]
    files = {share / name: content for name, content in desktop_files(command).items()}
    for path, content in files.items():
        with _changing(path):
            write_whole(path, content)
    return list(files)


def _remove() -> list[Path]:
    """Delete whichever of the files are there, and return them."""
    paths = (_share() / name for name in (ENTRY_FILE, TYPES_FILE, ICON_FILE))
    found = list(filter(os.path.lexists, paths))
    for path in found:
        with _changing(path):
            path.unlink()
    return found


def _update_indexes() -> list[str]:
    """Renew the desktop's indexes. Returns the programs that were missing, or failed."""
    share, failed = _share(), []
    with suppress(OSError):
        os.utime(share / "icons/hicolor")  # An icon cache older than its folder is ignored.
    for program, folder in _INDEXERS.items():
        try:
            subprocess.run([program, share / folder], capture_output=True, check=True, timeout=60)
        except (OSError, subprocess.SubprocessError):
            failed.append(program)
    return failed


def _share() -> Path:
    if sys.platform in ("win32", "darwin"):
        raise BadInputError(
            "install-launcher is for Linux desktops; on Windows and macOS the installer that "
            "`run.py build` makes adds the menu entry and file types"
        )
    # An empty or relative XDG variable counts as unset.
    named = Path(os.environ.get("XDG_DATA_HOME", ""))
    return named if named.is_absolute() else Path.home() / ".local/share"


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{path} cannot be changed ({error.strerror})") from None
