"""Finding an editor on a Linux desktop, and telling the truth about starting it."""

import sys

import pytest
from PySide6.QtWidgets import QApplication

from cardsuite.decks.editor import system_editor
from cardsuite.decks.locations import DECK_SETTINGS
from tests.support import choose_from_menu, dialog, notice

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's desktop entries")
RASTER = "Graphics;2DGraphics;RasterGraphics;"


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Makes a script in the only folder of the PATH."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def make(name, script=""):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
        return folder / name

    return make


@pytest.fixture
def install(tmp_path, program):
    (folder := tmp_path / "share/applications").mkdir(parents=True)

    def install(name, categories, types="image/bmp;image/svg+xml;", script=""):
        (folder / f"{name}.desktop").write_text(
            f'[Desktop Entry]\nExec="{name}" -n %i %U\nCategories={categories}\nMimeType={types}\n'
            "[Desktop Action other]\nExec=other\n"
        )
        return program(name, script)

    return install


def test_an_editor_of_the_right_kind_is_found_and_the_usual_one_first(install, program, tmp_path):
    bitmap, drawing = tmp_path / "a b.bmp", tmp_path / "x.svgz"
    install("a-viewer", RASTER + "Viewer;")
    install("b-gone", RASTER).unlink()
    program("xdg-mime", "echo a-viewer.desktop")
    assert system_editor(bitmap) is None
    other, paint = install("other", RASTER, "image/png;"), install("paint", RASTER)
    assert (system_editor(bitmap), system_editor(drawing)) == (
        [str(paint), "-n", str(bitmap)],
        None,
    )
    ink = install("ink", "Graphics;VectorGraphics;")
    program("xdg-mime", "echo other.desktop")
    assert (system_editor(bitmap)[0], system_editor(drawing)[0]) == (str(other), str(ink))


def test_the_editor_that_is_found_gets_the_picture(launch, install, decks, tmp_path, qtbot):
    install("paint", RASTER, script=f'echo "$2" > "{tmp_path}/told"')
    choose_from_menu(window := launch("klondike"), "File", "Edit Card Deck")
    qtbot.waitUntil(lambda: "is opening in the editor" in notice(window))
    qtbot.waitUntil(lambda: (tmp_path / "told").read_text() == f"{decks}/Midnight.bmp\n")


@pytest.mark.parametrize(
    ("editor", "cause"),
    [("", "no editor for .bmp files was found"), ("broken", "broken stopped with error 3")],
)
def test_with_a_viewer_or_a_broken_editor_the_player_is_asked(
    launch, install, program, qtbot, editor, cause
):
    install("viewer", RASTER + "Viewer;")
    program("xdg-open")
    program("broken", "exit 3")
    window = launch("klondike", sections=[(DECK_SETTINGS, {"editor": editor})])
    choose_from_menu(window, "File", "Edit Card Deck")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert cause in dialog().error.text()
    assert "is opening" not in notice(window)


def test_a_file_manager_that_fails_is_reported(launch, program, qtbot):
    program("xdg-open", "exit 3")
    choose_from_menu(window := launch("klondike"), "File", "Open Deck Folder")
    qtbot.waitUntil(lambda: "No file manager" in notice(window))
