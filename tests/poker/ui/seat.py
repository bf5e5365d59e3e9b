"""Playing poker through the window."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from benchmarks.playing import cut_pause_short
from tests.poker.games import (
    ME,
    deal_to,
    script,
)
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
    def state(self):
        return self.view.solo.state

    @property
    def buttons(self):
        return [button.text().replace("&", "") for button in self.view.bar.buttons]

    @property
    def last_action(self):
        acted = [e for e in self.state.hand.events if getattr(e, "action", 0) and e.seat == ME]
        return str(acted[-1].action) if acted else None

    def keys(self, *keys):
        for key in keys:
            press(self.window, Key(ord(key)) if isinstance(key, str) else key)

    def catch_up(self):
        """Run the table's clock on until it waits for the player."""
        while not self.view.playback.idle:
            self.step()

    def step(self):
        cut_pause_short(self.view)

    def hold(self, cards, *actions):
        """Sit in a two-player hand with these cards, after these actions."""
        self.view.solo.start(1)
        deal_to(self.state, cards, OTHERS)
        script(self.view.solo.state, *actions, on_change=self.view.solo.record_change)
        self.view.show_game()
        return self

    def click_card(self, slot):
        point = self.table.seating.cards(ME, [True] * 5)[slot] + QPointF(12, 30)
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
