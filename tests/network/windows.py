"""Two or more windows of the program, each with a store of its own."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import Folders
from cardsuite.network.ui.options import FRIENDS
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow
from cardsuite.table.host import SUITE
from tests.support import click, click_button, dialog, press

PATIENCE = 30_000


class Player:
    """Someone at a window. It hosts on the loopback address, as if that had been chosen before."""

    def __init__(self, qtbot, home, request=None):
        self.qtbot, self.home, self.sounds = qtbot, home, []
        self.window = window = MainWindow(Folders(home, home), Catalogue())
        window.host.settings.change(FRIENDS, address="127.0.0.1")
        window.host.settings.change(SUITE, animate=False)
        window.host.speaker.play = lambda sound, voice="": self.sounds.append(sound)
        window.resize(1000, 700)
        window.start(request or Request())

    @property
    def view(self):
        return getattr(self.window.view, "seated", None)

    @property
    def buttons(self):
        return [each.text().replace("&", "") for each in self.view.bar.buttons] if self.view else []

    @property
    def link(self):
        self.wait(lambda: self.view and self.view.invitation.link.text())
        return self.view.invitation.link.text()

    @property
    def cards(self):
        return sorted(map(str, self.view.table.own_cards()))

    def wait(self, true):
        self.qtbot.waitUntil(lambda: bool(true()), timeout=PATIENCE)

    def keys(self, *keys):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        for key in keys:
            press(self.window, Qt.Key(ord(key)) if isinstance(key, str) else key)

    def press(self, text):
        self.wait(lambda: any(each.startswith(text) for each in self.buttons))
        (button,) = (b for b in self.view.bar.buttons if b.text().replace("&", "").startswith(text))
        click(button)

    def host(self, name="Hana", **chosen):
        """`chosen` gives the text of an entry for each of the dialog's lists."""
        click_button(self.window.picker, "Host a Table")
        setup = dialog()
        QTest.keyClicks(setup.name, name)
        for field, text in chosen.items():
            box = (
                setup.seats[-1 + int(field[4:])]
                if field.startswith("seat")
                else getattr(setup, field)
            )
            QTest.keyClick(box, Qt.Key.Key_Home)
            for _ in range(box.findText(text)):
                QTest.keyClick(box, Qt.Key.Key_Down)
            assert box.currentText() == text
        click_button(setup, "Open the Table")
        assert self.link
        return self

    def ask_to_join(self, link, name):
        click_button(self.window.picker, "Join a Table")
        self.wait(lambda: self.window.view.findChildren(QDialog))
        for field, text in ((dialog().link, link), (dialog().name, name)):
            field.selectAll()
            QTest.keyClicks(field, text)
        return dialog()

    def join(self, link, name, watch=False):
        asking = self.ask_to_join(link, name)
        if watch:
            QTest.mouseClick(asking.watch, Qt.MouseButton.LeftButton, pos=QPoint(8, 8))
        click_button(asking, "Sit Down")
        self.wait(lambda: self.view)
        return self

    def play_safe(self):
        """Check, call or draw one card, if it is this player's turn."""
        if self.view and (view := self.view.playback.view):
            if view.discarding:
                self.keys("1")
            click(next(b for b in self.view.bar.buttons if b.objectName() == "obvious"))

    def stop(self):
        """As a kill does: nothing is asked."""
        self.window.shut_down()
        self.window.deleteLater()
