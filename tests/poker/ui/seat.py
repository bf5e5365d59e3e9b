"""Playing poker through the window."""

import time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules.actions import parse_action
from tests.poker.evenings import deal_to
from tests.support import dialog, press

Key = Qt.Key
OTHERS = "Qs Qh 7d 7c 2s"


class Seat:
    """The player's side of the window."""

    def __init__(self, window, qtbot):
        self.window, self.view, self.qtbot = window, window.view, qtbot
        self.table, self.sounds = window.view.table, []
        window.host.speaker.play = lambda sound, voice="": self.sounds.append(sound)

    @property
    def evening(self):
        return self.view.sitting.evening

    @property
    def buttons(self):
        return [button.text().replace("&", "") for button in self.view.bar.buttons]

    @property
    def last_action(self):
        acted = [e for e in self.evening.hand.events if getattr(e, "action", 0) and e.seat == HUMAN]
        return str(acted[-1].action) if acted else None

    def keys(self, *keys):
        for key in keys:
            press(self.window, Key(ord(key)) if isinstance(key, str) else key)

    def catch_up(self):
        """Run the table's clock on until it waits for the player."""
        while not self.view.director.resting:
            self.view.director.step()
            time.sleep(0)  # Lets the opponents' thread run.

    def hold(self, cards, *actions):
        """Sit in a two-player hand with these cards, after these actions."""
        self.view.sitting.start(1)
        deal_to(self.evening, cards, OTHERS)
        for action in actions:
            self.view.sitting.act(parse_action(action))
        self.view.director.restage()
        return self

    def click_card(self, slot):
        point = self.table.seating.cards(HUMAN, [True] * 5)[slot] + QPointF(12, 30)
        QTest.mouseClick(self.table, Qt.MouseButton.LeftButton, pos=point.toPoint())

    def options(self):
        self.keys("P")
        return dialog()

    def refocus(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def face_up(self):
        return {card for card, sprite in self.table.sprites.items() if sprite.rest.face}


def cells(table):
    columns = range(table.columnCount())
    return [[table.item(row, n).text() for n in columns] for row in range(table.rowCount())]
