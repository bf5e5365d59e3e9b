import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QGuiApplication, QStyleHints
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSlider,
    QWidget,
)

from tests.support import choose_from_menu, dialog

CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider)


def nameless(window):
    def named(widget):
        interface = QAccessible.queryAccessibleInterface(widget)
        return any(map(str.isalpha, interface.text(QAccessible.Text.Name)))

    shown = [each for each in window.findChildren(QWidget) if each.isVisible()]
    controls = [c for c in shown if isinstance(c, CONTROLS) and not isinstance(c, QHeaderView)]
    assert controls
    return [control for control in controls if not named(control)]


def test_every_control_of_the_windows_has_a_name(launch):
    assert not nameless(launch())
    window = launch("klondike", size=(640, 480))
    assert not nameless(window)
    choose_from_menu(window, "Help", "Manual")
    window.help.manual.search.setText("deck")
    assert not nameless(window.help.manual)


@pytest.mark.parametrize(
    "menu",
    ["File/Decks", "File/New Deck", "Game/Options", "Game/New Game", "Game/Stat", "View/Sound Vol"],
)
def test_every_control_of_a_dialog_has_a_name(launch, menu):
    choose_from_menu(launch("klondike"), *menu.split("/"))
    assert not nameless(dialog())
    dialog().close()


def test_open_windows_follow_the_system_into_the_dark(launch, monkeypatch, qtbot):
    window = launch("klondike")
    window.help.show()
    choose_from_menu(window, "Game", "Statistics")
    shown = dialog(), dialog().table.viewport(), window.help.manual, window.help.manual.page_view

    def lightness():
        return [each.grab().toImage().pixelColor(4, 4).lightness() for each in shown]

    assert min(lightness()) > 200
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: Qt.ColorScheme.Dark)
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    qtbot.waitUntil(lambda: max(lightness()) < 60)
    dialog().close()
