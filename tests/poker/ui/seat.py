"""Playing poker through the window."""

import time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from benchmarks.playing import cut_pause_short
from tests.poker.games import (
    ME,
    deal_to,
    give,
    script,
)
from tests.support import click, dialog, press

Key = Qt.Key
OTHERS = "Qs Qh 7d 7c 2s"
STALLED = 20
"""Seconds after which a table that should have come to rest is taken to be stuck."""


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
        self.step_until(lambda: self.view.playback.idle)

    def step_until(self, done):
        deadline = time.monotonic() + STALLED
        while not done():
            assert time.monotonic() < deadline, "the table is stuck"
            self.step()

    def step(self):
        """Show the next step. What a worker or a slot raises meanwhile is raised here."""
        with self.qtbot.capture_exceptions() as raised:
            cut_pause_short(self.view)
        if raised:
            raise raised[0][1]

    def hold(self, cards, *actions):
        """Sit in a two-player hand with these cards, after these actions."""
        self.view.solo.start(1)
        deal_to(self.state, cards, OTHERS)
        script(self.view.solo.state, *actions, on_change=self.view.solo.record_change)
        self.view.show_game()
        return self

    def click_card(self, slot):
        point = self.table.seating.seats[ME].cards([True] * 5)[slot] + QPointF(12, 30)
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


def facing_a_called_bet(sit):
    seat = sit(opponents=2)
    seat.view.solo.start(1)
    deal_to(seat.state, "As Jh 9d 4c 3d", OTHERS, "Ks Kh Kd 5c 6s")
    script(
        seat.view.solo.state, "check", "bet 10", "call 10", on_change=seat.view.solo.record_change
    )
    seat.view.show_game()
    return seat


def last_hand(sit, cards, **options):
    """Two players have everything in the pot, and the player is to call."""
    seat = sit(opponents=1, cash=100, ante=90, **options)
    return seat.hold(cards, "bet 10", "call 10", "discard", "discard", "check", "bet 10")


def holding(seat, hands, *actions, then="", stacks=None):
    seat.view.solo.start(1)
    if stacks:
        give(seat.state, *stacks)
    deal_to(seat.state, *hands, then=then)
    script(seat.view.solo.state, *actions, on_change=seat.view.solo.record_change)
    seat.view.show_game()
    return seat


def play_hand(seat):
    seat.catch_up()
    while seat.state.in_hand:
        if seat.table.discarding:
            seat.click_card(0)
        click(next(each for each in seat.view.bar.buttons if each.objectName() == "obvious"))
        seat.catch_up()


def river(sit):
    """The player has a royal flush, and faces a bet."""
    checks = "call 5", *["check"] * 6, "bet 20"
    return holding(sit("holdem"), ("Ah Kh", "9s 9d"), *checks, then="Qh Jh Th 2c 7d")


def click_at(seat, widget, point=None):
    """Through the window, so that whatever lies there gets it."""
    spot = widget.mapTo(seat.window, point or widget.rect().center())
    QTest.mouseClick(seat.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
