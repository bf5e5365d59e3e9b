"""The helper process. It answers requests until it is ended or its pipe closes."""

import faulthandler
import json
import os
import sys
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE
from cardsuite.core.language import speak
from cardsuite.decks.readers.svg.document import SvgDocument
from cardsuite.decks.readers.svg.helpers import Part, pack_message

_MOST_MEMORY = 1536 * MEGABYTE


def _serve(timeout: float) -> None:
    documents: dict[str, SvgDocument] = {}
    for header in sys.stdin.buffer:
        request, length = json.loads(header)
        content = sys.stdin.buffer.read(length)
        # This watchdog needs no GIL, so it ends the process even if Qt never returns.
        faulthandler.dump_traceback_later(timeout, exit=True)
        try:
            answer, content = _answer(documents, request, content)
            reply = ["", answer]
        except BadInputError as error:
            reply, content = [str(error), None], b""
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.buffer.write(pack_message(reply, content))
        sys.stdout.buffer.flush()


def _answer(
    documents: dict[str, SvgDocument], request: Any, content: bytes
) -> tuple[object, bytes]:
    match request:
        case ["clear"]:
            documents.clear()
        case ["parse", file]:
            documents[file] = SvgDocument(content)
            return documents[file].cost, b""
        case ["load", file]:
            return documents[file].load(), b""
        case ["sample", [file, element, cell]]:
            size, image = documents[file].sample(Part(file, element, cell and tuple(cell)))
            return size, bytes(image.constBits())
        case ["draw", [file, element, cell], width, height]:
            image = documents[file].draw(
                Part(file, element, cell and tuple(cell)), QSize(width, height)
            )
            return None, bytes(image.constBits())
    return None, b""


def _limit_resources() -> None:
    """Give way to the window, and fail rather than fill the machine's memory."""
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            os.nice(2)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def main(timeout: str, language: str) -> None:
    speak(language)  # Its refusals are shown in the window.
    _limit_resources()
    # Only on Linux does the offscreen platform find the machine's fonts.
    os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
    os.environ["QT_QPA_PLATFORMTHEME"] = ""
    _application = QGuiApplication([])
    with suppress(OSError):
        _serve(float(timeout))
    os._exit(0)
