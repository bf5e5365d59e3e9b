"""Opens every game, menu and dialog in a pseudo-language, and prints what they show as JSON.

It runs as a process of its own, since modules translate their text as they are imported.
The pseudo-language puts each text between « and ».
"""

import json
import os
import time
from gettext import NullTranslations

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible, QAction, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCalendarWidget,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QTableWidget,
    QWidget,
)

from cardsuite.core import language
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import player_folders
from cardsuite.core.own_games import OWN_PAGES
from cardsuite.shell.startup.request import Request

# These end the tour, start other programs, or show the manual, which is English.
SKIPPED = ("&Quit", "&Edit Card Deck", "&Open Deck Folder", "&Full Screen", "All &Games")
SKIPPED += ("&Manual", "&Rules", "&Help", "&Watch", "&Hint", "Re&wind", "&Show Me", "Re&view")
SKIPPED += ("Winning &Move", "&Can This Be Won?", "Hos&t a Table…", "&Join a Table…")
shown = set()


class Pseudo(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def note_what_is_painted():
    draw = QPainter.drawText

    def draw_text(painter, *arguments):
        shown.update(each for each in arguments if isinstance(each, str))
        return draw(painter, *arguments)

    QPainter.drawText = draw_text


def texts_of(widget):
    yield from (widget.windowTitle(), widget.toolTip())
    yield from (widget.accessibleName(), widget.accessibleDescription())
    yield from (action.text() for action in widget.actions())
    match widget:
        case QLabel() | QAbstractButton():
            yield widget.text()
        case QLineEdit():
            yield widget.placeholderText()
        case QPlainTextEdit():
            yield from widget.toPlainText().splitlines()
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QTabBar():
            yield from map(widget.tabText, range(widget.count()))
        case QTableWidget():
            for column in range(widget.columnCount()):
                cells = [widget.item(row, column) for row in range(widget.rowCount())]
                cells.append(widget.horizontalHeaderItem(column))
                yield from (cell.text() for cell in cells if cell)
    if type(widget).__module__.startswith("cardsuite"):
        yield from spoken_by(QAccessible.queryAccessibleInterface(widget))


def spoken_by(interface):
    for child in map(interface.child, range(interface.childCount())):
        if child and not child.object():
            yield child.text(QAccessible.Text.Name)
            yield from spoken_by(child)


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def look(top):
    settle()
    calendars = top.findChildren(QCalendarWidget)
    for widget in (top, *top.findChildren(QWidget)):
        hidden_months = any(each.isAncestorOf(widget.parent() or widget) for each in calendars)
        if not (hidden_months or isinstance(widget.window(), QFileDialog)):  # Qt's own words.
            shown.update(texts_of(widget))


def try_commands(window, tried):
    skipped = set(map(language.tr, SKIPPED))
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    look(window)
    commands = [a for a in window.findChildren(QAction) if a.parent() in (window, window.view)]
    for action in commands:
        key = type(action.parent()), action.text()
        if not action.isCheckable() and action.text() not in skipped and key not in tried:
            tried.add(key)
            action.trigger()
            look(window)
            for dialog in window.findChildren(QDialog):
                dialog.reject()


def play_poker(window):
    """Takes the obvious step, or else the last, to the end of a hand."""
    from cardsuite.poker.ui.solo.view import SoloView

    if not isinstance(view := window.view, SoloView):
        return
    for _ in range(30):
        look(view)
        for dialog in window.findChildren(QDialog):
            dialog.accept()
        while not view.playback.idle:
            view.playback.step()
            time.sleep(0)  # Lets the opponents' thread run.
            QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        look(view)
        if view.status.hands and not view.status.in_hand:
            return
        obvious = [each for each in view.bar.buttons if each.objectName() == "obvious"]
        for each in view.bar.buttons:
            each.guard.stop()
        (obvious or view.bar.buttons)[-1].click()


def tour():
    from cardsuite.shell.window import MainWindow
    from cardsuite.table.host import SUITE

    window = MainWindow(player_folders(), Catalogue())
    window.host.settings.change(SUITE, animate=False)
    window.resize(640, 480)
    window.start(Request())
    look(window)
    tried = set()
    for game in window.host.catalogue.games():
        if game.opens.startswith("cardsuite."):
            shown.update((game.name, game.summary))
            for heading, paragraphs in game.rules_page().items():
                shown.update((heading, *paragraphs))
            window.open_game(game.id, 1)
            assert window.view, game.id
            play_poker(window)
            try_commands(window, tried)
    for page in OWN_PAGES:
        window.open_game(page)
        QApplication.processEvents()
        look(window)
    window.open_picker()
    look(window)
    window.shut_down()


if __name__ == "__main__":
    language.use("pseudo", Pseudo())
    application = QApplication([])
    note_what_is_painted()
    tour()
    print(json.dumps(sorted(shown)), flush=True)
    os._exit(0)
