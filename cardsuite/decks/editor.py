"""Finding a picture editor, the player's choice or the system's, and starting it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, Popen

from PySide6.QtCore import QProcess

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.language import tr
from cardsuite.core.text import decode, desktop_keys
from cardsuite.decks.readers.finding import data_folders
from cardsuite.workers.jobs import Worker

_TIME_TO_FAIL = 1.0
_SVG = "image/svg+xml"
_TYPES = {".svg": _SVG, ".svgz": _SVG, ".jpg": "image/jpeg", ".dib": "image/bmp"}
_NO_EDITORS = {"Viewer", "Photography", "Scanning"}
_MAC_FOR_SVG = ("Inkscape", "Affinity Designer", "Boxy SVG")
_MAC_FOR_BITMAPS = ("Pixelmator", "Acorn", "Affinity Photo", "GIMP", "Krita", "Pinta", "Paintbrush")


def editor_command(setting: str) -> list[str]:
    """A program that exists, and its arguments. Double quotes keep spaces within one."""
    deck = Path(setting.strip().strip('"'))
    if sys.platform == "darwin" and deck.suffix == ".app" and os.access(deck, os.F_OK):
        return ["open", "-a", str(deck)]
    whole = shutil.which(os.path.expanduser(setting.strip()))  # noqa: PTH111 - it may be no path
    program, *arguments = [whole] if whole else QProcess.splitCommand(setting) or [""]
    found = shutil.which(os.path.expanduser(program))  # noqa: PTH111
    if not found:
        raise BadInputError(tr("the editor {program} was not found", program=program))
    return [found, *arguments]


def start_editor(setting: str, picture: Path) -> None:
    """This takes a second, and so is for a thread. The editor may outlive the program."""
    picture = picture.absolute()
    none = BadInputError(tr("no editor for {suffix} files was found", suffix=picture.suffix))
    if setting.strip():
        start_program([*editor_command(setting), str(picture)])
    elif sys.platform == "win32":
        try:
            os.startfile(picture, "edit")
        except OSError:
            raise none from None
    elif command := system_editor(picture):
        start_program(command)
    else:
        raise none


def start_program(command: list[str]) -> None:
    """Start a program that is on its own from here, and see that it does not fail at once."""
    program = Path(command[0]).name
    try:
        process = Popen(
            command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
        )
    except (OSError, ValueError):
        raise BadInputError(tr("{program} cannot be started", program=program)) from None
    waiting = Worker("editor", daemon=True)
    waiting.run(process.wait)
    waiting.wait(_TIME_TO_FAIL)
    if status := process.returncode:
        raise BadInputError(
            tr("{program} stopped with error {status}", program=program, status=status)
        )


def system_editor(picture: Path) -> list[str] | None:
    """A whole command that edits this picture, on Linux or macOS."""
    suffix = picture.suffix.lower()
    kind = _TYPES.get(suffix, f"image/{suffix[1:]}")
    commands = _mac_commands if sys.platform == "darwin" else _desktop_commands
    return next(commands(kind, str(picture)), None)


def _mac_commands(kind: str, picture: str) -> Iterator[list[str]]:
    for name in _MAC_FOR_SVG if kind == _SVG else _MAC_FOR_BITMAPS:
        for folder in (Path.home() / "Applications", Path("/Applications")):
            for deck in folder.glob("*.app"):
                if deck.name.lower().startswith(name.lower()):
                    yield ["open", "-a", str(deck), picture]


def _desktop_commands(kind: str, picture: str) -> Iterator[list[str]]:
    """The player's usual program first, if it is an editor; then those that name the type."""
    files = {
        file.name: file
        for folder in reversed(data_folders())
        for file in (folder / "applications").glob("*.desktop")
    }
    editors = {name: keys for name in sorted(files) if _edits(keys := _keys(files[name]), kind)}
    usual = _usual_program(kind) if len(editors) > 1 else ""
    for name in sorted(editors, key=lambda n: (n != usual, kind not in editors[n]["mimetype"])):
        with suppress(ValueError):  # Its quotes do not close.
            program, *words = shlex.split(editors[name].get("exec", "")) or [""]
            if found := shutil.which(program):
                words = [picture if re.fullmatch("%[fFuU]", word) else word for word in words]
                words = [word for word in words if not re.fullmatch("%.", word)]
                yield [found, *words] if picture in words else [found, *words, picture]


def _keys(file: Path) -> dict[str, str]:
    try:
        return desktop_keys(decode(read_file(file, MEGABYTE)), "desktop entry")
    except BadInputError:
        return {}


def _edits(keys: dict[str, str], kind: str) -> bool:
    categories = set(keys.get("categories", "").split(";"))
    category, types = ("VectorGraphics", _SVG) if kind == _SVG else ("RasterGraphics", "image/")
    return (
        category in categories
        and not categories & _NO_EDITORS
        and types in keys.get("mimetype", "")
        and "true" not in (keys.get("hidden"), keys.get("terminal"))
    )


def _usual_program(kind: str) -> str:
    with suppress(OSError, subprocess.TimeoutExpired):
        asking = ["xdg-mime", "query", "default", kind]
        return decode(subprocess.run(asking, capture_output=True, timeout=2).stdout).strip()
    return ""
