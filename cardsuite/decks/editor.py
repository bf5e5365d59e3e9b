"""Starting the player's picture editor, without a shell."""

import os
import shutil
import sys
import threading
from pathlib import Path
from subprocess import DEVNULL, Popen

from PySide6.QtCore import QProcess

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.system_editor import system_editor

_TIME_TO_FAIL = 1.0


def editor_command(setting: str) -> list[str]:
    """A program that exists, and its arguments. Double quotes keep spaces within one."""
    bundle = Path(setting.strip().strip('"'))
    if sys.platform == "darwin" and bundle.suffix == ".app" and os.access(bundle, os.F_OK):
        return ["open", "-a", str(bundle)]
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
    waiting = threading.Thread(target=process.wait, daemon=True, name="editor")
    waiting.start()
    waiting.join(_TIME_TO_FAIL)
    if status := process.returncode:
        raise BadInputError(
            tr("{program} stopped with error {status}", program=program, status=status)
        )
