"""What several test files share."""

import copy
import json
import os
import random
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from cardsuite.core.errors import BadInputError

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared" / "data"
needs_shared_data = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/data is absent")


def shared_lines(name):
    return [json.loads(line) for line in (SHARED / name).read_text().splitlines()]


def cardsuite(*arguments, **changes):
    """Run the command in a process of its own, with some variables set or, if None, unset."""
    env = {key: str(value) for key, value in (os.environ | changes).items() if value is not None}
    command = [sys.executable, "-m", "cardsuite", *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


def assert_refused_or_harmless(document, parse, use, tries=600, share=0.5):
    """Change one value at a time: the reader refuses it clearly, or what it reads can be used."""
    sound, chance, refused = json.loads(json.dumps(document)), random.Random(1), 0
    for _ in range(tries):
        holder = damaged = copy.deepcopy(sound)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or not holder[key] or chance.random() < 0.1:
                break
            holder = holder[key]
        holder[key] = chance.choice([None, -1, 0, 3, 10**30, 1.5, True, "", "x", "fold", [], {}])
        try:
            read = parse(damaged)
        except BadInputError:
            refused += 1
        else:
            use(read)
    assert refused > tries * share


def press(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    """Send a key the way the window system would, so that shortcuts and focus apply."""
    QTest.keyClick(window.windowHandle(), key, modifier)


def control(window, key):
    press(window, key, Qt.KeyboardModifier.ControlModifier)


def click(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def click_button(parent, text):
    named = (b for b in parent.findChildren(QPushButton) if b.text().replace("&", "") == text)
    (button,) = (each for each in named if not each.isHidden())
    assert button.isVisible()
    assert button.isEnabled()
    click(button)


def dialog():
    assert QApplication.activeModalWidget()
    return QApplication.activeModalWidget()


def choose_from_menu(window, *titles):
    """Click through the menus. Submenus are opened with Enter, which waits for no timer."""
    menu = window.menuBar()
    # The pointer may lie where an earlier test left it, over the menu that is about to open.
    QTest.mouseMove(window.windowHandle(), menu.geometry().topRight())
    for title in titles:
        (entry,) = (a for a in menu.actions() if a.text().replace("&", "").startswith(title))
        assert entry.isEnabled()
        if entry.menu() and menu is not window.menuBar():
            menu.setActiveAction(entry)
            QTest.keyClick(menu, Qt.Key.Key_Return)
        else:
            middle = menu.actionGeometry(entry).center()
            QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=middle)
        menu = entry.menu() if title != titles[-1] else None


def notice(window):
    banner = window.notices.banner
    return banner.label.text() if banner and banner.isVisible() else ""


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    with warnings.catch_warnings(action="ignore"):  # Qt 6.8 has only this constructor.
        QApplication.sendEvent(window, QDragEnterEvent(window.rect().center(), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(window.rect().center()), *how))
