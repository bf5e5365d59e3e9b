"""The menu entry and the file types, for the packages and for `install-launcher` alike."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import RESOURCES

ICON = RESOURCES / "icon.svg"
LAST_GAME = Path(__file__).with_name("last-game.cardsuite")
"""A Last Game shortcut to draw poker, for a player who has none of their own."""
FROM_DESKTOP = "--from-desktop"
"""A first argument that says that there is no terminal, so errors are also shown in a box."""

ENTRY_FILE = "applications/cardsuite.desktop"
TYPES_FILE = "mime/packages/cardsuite.xml"
ICON_FILE = "icons/hicolor/scalable/apps/cardsuite.svg"


class FileType(NamedTuple):
    """A kind of file that opens in the suite. `parent` is the MIME type that it is a kind of."""

    suffix: str
    mime: str
    parent: str
    name: str
    german: str


FILE_TYPES = (
    FileType(
        "cardsuite",
        "application/x-cardsuite-game",
        "application/json",
        "Cardsuite saved game",
        "Cardsuite-Spielstand",
    ),
    FileType("phh", "application/x-phh", "text/plain", "Poker hand history", "Poker-Handverlauf"),
    FileType(
        "phhs", "application/x-phhs", "text/plain", "Poker hand histories", "Poker-Handverläufe"
    ),
)

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Cardsuite
GenericName=Card Games
GenericName[de]=Kartenspiele
Comment=Play patience and poker
Comment[de]=Patiencen legen und Poker spielen
Keywords=cards;solitaire;patience;klondike;poker;
Keywords[de]=Karten;Solitär;Patience;Klondike;Poker;
Icon=cardsuite
TryExec={program}
Exec={command} %f
Terminal=false
Categories=Game;CardGame;
MimeType={types}
StartupWMClass=Cardsuite
Actions=last-game;

[Desktop Action last-game]
Name=Last Game
Name[de]=Letztes Spiel
Exec={command} --last-game
"""

_TYPE = """\
  <mime-type type="{0.mime}">
    <comment>{0.name}</comment>
    <comment xml:lang="de">{0.german}</comment>
    <sub-class-of type="{0.parent}"/>
    <icon name="cardsuite"/>
    <glob pattern="*.{0.suffix}"/>
  </mime-type>
"""


def desktop_files(command: Sequence[str]) -> dict[str, bytes]:
    """What belongs in a `share` folder, by path, for a suite that `command` starts."""
    types = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">\n'
        f"{''.join(map(_TYPE.format, FILE_TYPES))}</mime-info>\n"
    )
    return {
        ENTRY_FILE: _entry(command).encode(),
        TYPES_FILE: types.encode(),
        ICON_FILE: ICON.read_bytes(),
    }


def _entry(command: Sequence[str]) -> str:
    program = command[0]
    if re.search("[\x00-\x1f\x7f\ud800-\udfff]", "".join(command)):
        raise BadInputError(f"a menu entry cannot hold the path {program!a}; install elsewhere")
    if "%" in program or "=" in program:
        # The format forbids = in the program's path, and GLib looks for it before undoing %%.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return _ENTRY.format(
        program=_value(program),
        command=_value(" ".join(map(_argument, [*command, FROM_DESKTOP]))),
        types="".join(f"{kind.mime};" for kind in FILE_TYPES),
    )


def _argument(text: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9/._-]+", text):
        return text
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", text).replace("%", "%%") + '"'


def _value(text: str) -> str:
    """Every value has its backslashes doubled, even those that quoting has just added."""
    return text.replace("\\", "\\\\")
