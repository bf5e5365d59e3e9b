"""Starting the player's picture editor, without a shell."""

import os
import shutil
import sys
from pathlib import Path

from PySide6.QtCore import QProcess, QUrl
from PySide6.QtGui import QDesktopServices

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr


def editor_command(setting: str) -> list[str]:
    """A program that exists, and its arguments. Double quotes keep spaces within one."""
    whole = shutil.which(os.path.expanduser(setting.strip()))  # noqa: PTH111 - it may be no path
    program, *arguments = [whole] if whole else QProcess.splitCommand(setting) or [""]
    found = shutil.which(os.path.expanduser(program))  # noqa: PTH111
    if not found:
        raise BadInputError(tr("the editor {program} was not found", program=program))
    return [found, *arguments]


def start_editor(setting: str, picture: Path) -> None:
    """The editor is on its own from here, and may outlive the program."""
    if setting.strip():
        program, *arguments = editor_command(setting)
        process = QProcess()
        process.setProgram(program)
        process.setArguments([*arguments, str(picture.absolute())])
        if not process.startDetached():
            raise BadInputError(tr("the editor {program} cannot be started", program=program))
    elif not _start_systems_editor(picture):
        raise BadInputError(
            tr("this system names no editor for {suffix} files", suffix=picture.suffix)
        )


def _start_systems_editor(picture: Path) -> bool:
    if sys.platform == "win32":
        try:
            os.startfile(picture, "edit")
        except OSError:
            return False
        return True
    return QDesktopServices.openUrl(QUrl.fromLocalFile(picture))
