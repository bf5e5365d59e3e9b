"""Finding a program on this machine that edits pictures. What opens one is mostly a viewer."""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.text import decode
from cardsuite.decks.readers.desktop import desktop_keys
from cardsuite.decks.readers.finding import data_folders

_SVG = "image/svg+xml"
_TYPES = {".svg": _SVG, ".svgz": _SVG, ".jpg": "image/jpeg", ".dib": "image/bmp"}
_NO_EDITORS = {"Viewer", "Photography", "Scanning"}
_MAC_FOR_SVG = ("Inkscape", "Affinity Designer", "Boxy SVG")
_MAC_FOR_BITMAPS = ("Pixelmator", "Acorn", "Affinity Photo", "GIMP", "Krita", "Pinta", "Paintbrush")


def system_editor(picture: Path) -> list[str] | None:
    """A whole command that edits this picture, on Linux or macOS."""
    suffix = picture.suffix.lower()
    kind = _TYPES.get(suffix, f"image/{suffix[1:]}")
    commands = _mac_commands if sys.platform == "darwin" else _desktop_commands
    return next(commands(kind, str(picture)), None)


def _mac_commands(kind: str, picture: str) -> Iterator[list[str]]:
    for name in _MAC_FOR_SVG if kind == _SVG else _MAC_FOR_BITMAPS:
        for folder in (Path.home() / "Applications", Path("/Applications")):
            for bundle in folder.glob("*.app"):
                if bundle.name.lower().startswith(name.lower()):
                    yield ["open", "-a", str(bundle), picture]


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
