"""Selected text is never dragged: Qt's drag loop can take all input for good."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit

from tests.support import press


def sweep(view, start, end):
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)
    return view.textCursor().selectedText()


@pytest.mark.parametrize("kind", [QPlainTextEdit, QTextEdit], ids=["the poker log", "the manual"])
def test_a_flick_of_the_selection_selects_anew(launch, qtbot, kind):
    window = launch("holdem", 3, size=(1200, 820))
    if kind is QTextEdit:
        press(window, Qt.Key.Key_F1)

    def shown():
        return [w for w in QApplication.allWidgets() if isinstance(w, kind) and w.isVisible()]

    qtbot.waitUntil(lambda: bool(shown()))
    (view,) = shown()
    view.setPlainText("One line of words that is long enough to be swept.")
    start = view.cursorRect(view.document().find("One")).center()
    wide = sweep(view, start, start + QPoint(150, 0))
    flicked = sweep(view, start + QPoint(40, 0), start + QPoint(100, 0))
    assert 0 < len(flicked) < len(wide)
    assert flicked in wide
