import pytest
from PySide6.QtWidgets import QApplication, QLabel

from cardsuite.core.text import read_section
from cardsuite.patience.options import OPTIONS
from tests.decks.support import back_colour, paint
from tests.support import click_button, dialog, drop, notice

CLEAN = "[Six Pack]\nDragMode=1\nHints=2\nUserName=Zoë\nEndgame=0\n"
VALUES = {"dragmode": "1", "hints": "2", "username": "Zoë", "endgame": "0"}


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.replace("\n", "\r\n").encode(each) for each in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r").encode() + b"\x1a",
        CLEAN.replace("Six Pack", " SIX  PACK ").replace("Hints=", "  hINTS = ").encode(),
        ("; note\n[Other]\nHints=0\n\n" + CLEAN.replace("\n", "\n\n") + "junk\nHints=0").encode(),
        (CLEAN.replace("Zoë", '"Zoë"') + CLEAN).encode(),
        CLEAN.replace("=1", "=1 ; outline").replace("=2", "=2  # all").encode(),
    ],
    ids=range(9),
)
def test_an_ini_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "6PACK.INI").write_bytes(content)
    assert read_section(tmp_path / "6PACK.INI", "Six Pack") == VALUES


def test_the_import_reports_what_it_took_and_what_it_could_not(launch, tmp_path, qtbot):
    paint(tmp_path / "old/mydeck.Bmp", "#ff0000")
    more = "CardDeckFileName=C:\\GAMES\\MYDECK.BMP\nEditorName=C:\\OLD\\PBRUSH.EXE\nOther=1\n"
    (ini := tmp_path / "old/6PACK.INI").write_bytes((CLEAN.replace("=2", "=7") + more).encode())
    drop(window := launch("klondike"), ini)
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    _, taken, _, refused = (label.text() for label in dialog().findChildren(QLabel))
    assert taken.splitlines() == [
        "DragMode: outline drag",
        "Endgame: off",
        "UserName: Zoë",
        "CardDeckFileName: mydeck.Bmp",
    ]
    assert [line.split(":")[0] for line in refused.splitlines()] == ["Hints", "EditorName"]
    click_button(dialog(), "OK")
    qtbot.waitUntil(lambda: back_colour(window) == "#ff0000")
    assert launch().host.settings.get(OPTIONS)[:7] == (
        "Zoë",
        1,
        "outline",
        False,
        True,
        True,
        False,
    )


def test_another_programs_ini_is_refused(launch, tmp_path, qtbot):
    (ini := tmp_path / "win.ini").write_text("[windows]\nHints=0\n")
    drop(window := launch(), ini)
    qtbot.waitUntil(lambda: "no section [Six Pack]" in notice(window))
