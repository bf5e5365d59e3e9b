"""Exporting a game's hands through the window."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QProgressBar

from cardsuite.poker.histories.files import read_hands
from cardsuite.poker.session import export as writing
from cardsuite.table.banner import Banner
from tests.palace.careers import calling
from tests.poker.games import (
    play_hand_with,
)
from tests.support import choose_from_menu, click_button, control, dialog, drop, notice

HANDS = 8


class Export:
    """An export that writes half of the hands, and then waits to be let go."""

    def __init__(self, window, folder, monkeypatch):
        self.window, self.folder, self.written = window, folder, 0
        self.go_on = threading.Event()
        history_of = writing.history_of

        def held_up(*arguments, **named):
            self.written += 1
            if self.written == HANDS // 2:
                self.go_on.wait(30)
            return history_of(*arguments, **named)

        monkeypatch.setattr(writing, "history_of", held_up)
        choose_from_menu(window, "File", "Export Hands")
        chooser = window.view.findChild(QFileDialog)
        chooser.fileSelected.emit(str(folder / "day.phhs"))
        chooser.close()

    @property
    def bar(self):
        return next((b for b in self.window.findChildren(QProgressBar) if b.isVisible()), None)


@pytest.fixture
def export(launch, qtbot, tmp_path, monkeypatch):
    window = launch("holdem")
    (solo := window.view.solo).start(1)
    for _ in range(HANDS):
        play_hand_with(solo.state, calling, solo.record_change)
    window.view.show_game()
    (folder := tmp_path / "out").mkdir()
    export = Export(window, folder, monkeypatch)
    qtbot.waitUntil(lambda: bool(export.bar) and export.bar.text() == "50%")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    yield export
    export.go_on.set()


def test_an_export_shows_its_progress_and_goes_on_through_other_games(export, qtbot):
    control(export.window, Qt.Key.Key_G)
    assert export.window.childAt(export.bar.mapTo(export.window, export.bar.rect().center())) is (
        export.bar
    )
    export.go_on.set()
    qtbot.waitUntil(lambda: notice(export.window).startswith(f"Exported {HANDS} hands"))
    assert export.bar is None
    assert [path.name for path in export.folder.iterdir()] == ["day.phhs"]
    assert len(list(read_hands([export.folder]))) == HANDS


def test_a_cancelled_export_stops_and_leaves_nothing(export, qtbot):
    click_button(export.bar.parent(), "Cancel")
    assert export.bar is None
    export.go_on.set()
    qtbot.waitUntil(lambda: not any(export.folder.iterdir()))
    assert (export.written, notice(export.window)) == (HANDS // 2, "")


def test_quitting_cancels_an_export_and_shows_no_dead_window(export, qtbot, monkeypatch):
    window, shown = export.window, []
    long_jobs = window.host.long_jobs
    close = long_jobs.close

    def let_go_and_stop():
        shown.append(window.isVisible())
        threading.Timer(0.2, export.go_on.set).start()
        close()

    monkeypatch.setattr(long_jobs, "close", let_go_and_stop)
    control(window, Qt.Key.Key_Q)
    click_button(dialog(), "Don’t Save")
    qtbot.waitUntil(window.isHidden)
    assert (export.written, shown[0], list(export.folder.iterdir())) == (HANDS // 2, False, [])


def test_a_warning_does_not_cover_the_progress(export, qtbot, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    drop(export.window, tmp_path / "bad.json")
    qtbot.waitUntil(lambda: "bad.json" in notice(export.window))
    first, second = (b.geometry() for b in export.window.findChildren(Banner) if b.isVisible())
    assert not first.intersects(second)
    click_button(export.bar.parent(), "Cancel")
    assert export.window.notices.banner.geometry().top() == first.top()
