"""The slot room, by mouse and keyboard."""

from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from cardsuite.core.errors import BadInputError
from cardsuite.palace.slots.machines import MACHINES
from cardsuite.palace.ui.rooms.room import Visit
from cardsuite.palace.ui.slots.room import SlotRoom
from cardsuite.sound.speaker import Speaker
from cardsuite.table.host import SUITE, Host
from tests.support import click, press

Key = Qt.Key


class Wallet:
    """A purse whose reels stop where a test says, or else by a seed."""

    def __init__(self):
        self.bankroll, self.spins, self.rigged = 1000, [], []
        self._chance = Random(1)
        self.career = self

    def randrange(self, count):
        return self.rigged.pop(0) if self.rigged else self._chance.randrange(count)

    def rig(self, id, symbol):
        self.rigged = [reel.index(symbol) for reel in MACHINES[id].reels]

    def spin(self, machine, stake_per_line):
        if machine.cost(stake_per_line) > self.bankroll:
            raise BadInputError("you have <b>too little</b>")
        self.spins.append(machine.spin(stake_per_line, self))
        self.bankroll += self.spins[-1].won - self.spins[-1].cost
        return self.spins[-1]


@pytest.fixture
def wallet():
    return Wallet()


@pytest.fixture
def heard(monkeypatch):
    events = []
    monkeypatch.setattr(Speaker, "play", lambda _, event: events.append(event))
    return events


@pytest.fixture
def went():
    return []


@pytest.fixture
def enter(qtbot, store, stored_settings, wallet, heard, went):
    def enter(animate=False):
        stored_settings.change(SUITE, animate=animate)
        lent = {
            "settings": stored_settings,
            "speaker": Speaker(store.folders.sounds, stored_settings),
        }
        host = Host(**dict.fromkeys(Host._fields) | lent)
        room = SlotRoom(Visit(host, SimpleNamespace(current=wallet), None, {}, went.append, None))
        qtbot.addWidget(room)
        room.resize(640, 400)
        room.show()
        room.activateWindow()
        room.setFocus()
        qtbot.waitUntil(room.isActiveWindow)
        return room

    return enter


def test_the_room_opens_at_the_machine_played_last_and_its_lowest_stake(enter):
    room = enter()
    for button in (room.choices["jewels"], room.more, room.spin_button):
        click(button)
    again = enter()
    assert (again.machine.id, again.stake.text()) == ("jewels", "$1")


def test_the_mouse_chooses_a_machine_and_a_stake_and_spins(enter, wallet):
    room = enter()
    click(room.choices["jewels"])
    click(room.more)
    click(room.more)
    click(room.less)
    assert (room.stake.text(), room.cost.text()) == ("$2", "$10")
    assert [choice.isChecked() for choice in room.choices.values()] == [False, True, False]
    wallet.rig("jewels", "diamond")
    click(room.spin_button)
    assert room.reel_window.wins == wallet.spins[0].wins
    assert room.reel_window.wins[0] == (0, "diamond", 3, 300)
    assert room.bankroll.text() == f"${wallet.bankroll:,}" != "$1,000"
    assert "Diamond, Diamond, Diamond" in room.reel_window.accessibleDescription()


def test_the_keyboard_does_it_all(enter, wallet, went):
    room = enter()
    for key in (Key.Key_Left, Key.Key_Down, Key.Key_Up, Key.Key_Space, Key.Key_1, Key.Key_Return):
        press(room, key)
    assert [made.cost for made in wallet.spins] == [18, 1]
    for _ in range(9):
        press(room, Key.Key_Plus)
    assert room.stake.text() == "$500"
    press(room, Key.Key_Escape)
    assert went == ["hall"]


def test_the_result_is_kept_back_until_each_reel_has_stopped(enter, wallet, heard, qtbot):
    room = enter(animate=True)
    wallet.rig("orchard", "seven")
    with qtbot.waitSignal(room.reel_window.stopped, timeout=20_000):
        click(room.lever)
        assert wallet.bankroll == 1499
        assert (room.bankroll.text(), room.reel_window.wins) == ("$999", ())
        press(room, Key.Key_Up)
    assert (room.bankroll.text(), room.stake.text()) == ("$1,499", "$1")
    assert room.message.text() == "Jackpot! You win $500!"
    assert heard == ["ReelSpin", "ReelStop", "ReelStop", "ReelStop", "Jackpot"]
    assert not room.grab().isNull()


def test_no_reel_is_heard_to_stop_as_a_wider_machine_starts(enter, heard, qtbot):
    room = enter(animate=True)
    with qtbot.waitSignal(room.reel_window.stopped, timeout=20_000):
        press(room, Key.Key_Space)
    press(room, Key.Key_3)
    heard.clear()
    click(room.spin_button)
    assert heard == ["ReelSpin"]


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_3, Key.Key_Escape])
def test_a_spin_that_is_cut_short_is_paid_once(enter, wallet, key):
    room = enter(animate=True)
    wallet.rig("orchard", "bell")
    press(room, Key.Key_Space)
    press(room, key)
    assert (len(wallet.spins), room.bankroll.text()) == (1, "$1,039")


def test_a_spin_that_cannot_be_paid_is_refused_with_the_reason(enter, wallet, heard):
    wallet.bankroll = 8
    room = enter()
    press(room, Key.Key_3)
    press(room, Key.Key_Space)
    assert room.message.text() == "You have <b>too little</b>."
    assert (room.bankroll.text(), heard) == ("$8", [])


@pytest.mark.parametrize(
    ("id", "symbol", "shown"),
    [("orchard", "plum", "96.00%"), ("jewels", "ruby", "94.73%"), ("stars", "moon", "92.56%")],
)
def test_each_machine_shows_its_return_and_its_wins(enter, wallet, id, symbol, shown):
    room = enter()
    click(room.choices[id])
    assert shown in room.pay_table.accessibleDescription()
    before = room.pay_table.grab().toImage(), room.reel_window.grab().toImage()
    wallet.rig(id, symbol)
    click(room.spin_button)
    assert room.pay_table.grab().toImage() != before[0]
    assert room.reel_window.grab().toImage() != before[1]
