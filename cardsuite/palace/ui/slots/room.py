"""The slot room: a choice of machines, the one in use, and its pay table."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QShowEvent

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr
from cardsuite.palace.options import OPTIONS
from cardsuite.palace.slots.machines import MACHINES, Spin
from cardsuite.palace.slots.purse import Purse
from cardsuite.palace.slots.reels import Machine
from cardsuite.palace.ui.slots import looks
from cardsuite.palace.ui.slots.buttons import Lever, MachineButton, PushButton
from cardsuite.palace.ui.slots.coins import Coins
from cardsuite.palace.ui.slots.drums import Drums
from cardsuite.palace.ui.slots.paint import (
    IVORY,
    LIT,
    MUTED,
    dollars,
    paint_hall,
    paint_picture,
    paint_plate,
)
from cardsuite.palace.ui.slots.pay_table import PayTable
from cardsuite.palace.ui.slots.words import outcome
from cardsuite.table.drawn import Scene, SceneLabel, write
from cardsuite.table.host import SUITE, Host
from cardsuite.table.spoken import announce

_CABINET = QRectF(QPointF(262, 4), QPointF(262 + looks.CABINET[0], 4 + looks.CABINET[1]))
_BANKROLL = QRectF(20, 554, 232, 102)
_REFUSED = "#ffb0a6"
_MOST_COINS = 70


def _on_cabinet(box: looks.Box) -> QRectF:
    return QRectF(*box).translated(_CABINET.topLeft())


def _figure(meter: looks.Box) -> QRectF:
    return _on_cabinet(meter).adjusted(8, 30, -8, -5)


class SlotRoom(Scene):
    """The purse has settled a spin before the reels move, and the room keeps the result back."""

    left = Signal()
    settled = Signal()
    """The reels have stopped, so the purse's bankroll gives nothing away."""

    def __init__(self, host: Host, purse: Purse) -> None:
        super().__init__(1250, 760)
        self._host, self._purse = host, purse
        played_last = MACHINES.get(host.settings.get(OPTIONS).machine)
        self.machine = played_last or next(iter(MACHINES.values()))
        self._stakes = {id: machine.stakes[0] for id, machine in MACHINES.items()}
        self._stops = {id: (0,) * len(machine.reels) for id, machine in MACHINES.items()}
        self._under_way: Spin | None = None
        self.setAccessibleName(tr("Slot room"))
        self._make_buttons()
        self.drums = Drums(self, self.machine)
        self.drums.reel_stopped.connect(lambda: self._play("ReelStop"))
        self.drums.stopped.connect(self._reveal)
        self.pay_table = PayTable(self, QRectF(910, 20, 324, 720), self.machine)
        self.message = SceneLabel(self, _on_cabinet(looks.MESSAGE).adjusted(8, 2, -8, -2), 27, LIT)
        self.bankroll = SceneLabel(self, _BANKROLL.adjusted(12, 40, -12, -10), 38, LIT)
        self.stake = SceneLabel(self, _figure(looks.STAKE), 30, IVORY)
        self.cost = SceneLabel(self, _figure(looks.COST), 30, IVORY)
        self.bankroll.setAccessibleDescription(tr("Bankroll"))
        self.stake.setAccessibleDescription(tr("Per line"))
        self.cost.setAccessibleDescription(tr("Total bet"))
        self._coins = Coins(self, _CABINET)
        self.setFocusProxy(self.spin_button)
        self.choose(self.machine)

    def _make_buttons(self) -> None:
        self.spin_button = PushButton(self, _on_cabinet(looks.SPIN), tr("Spin"), self.spin)
        self.less = PushButton(self, _on_cabinet(looks.LESS), "–", partial(self.step_stake, -1))
        self.more = PushButton(self, _on_cabinet(looks.MORE), "+", partial(self.step_stake, 1))
        self.less.setAccessibleName(tr("Lower the stake"))
        self.more.setAccessibleName(tr("Raise the stake"))
        self.spin_button.size_of_text = self.less.size_of_text = self.more.size_of_text = 32
        self.lever = Lever(self, _on_cabinet(looks.LEVER), tr("Pull the lever"), self.spin)
        self.lever.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.choices = {
            id: MachineButton(
                self, QRectF(14, 16 + n * 176, 244, 172), machine, partial(self.choose, machine)
            )
            for n, (id, machine) in enumerate(MACHINES.items())
        }
        self.leave_button = PushButton(self, QRectF(15, 674, 242, 70), tr("Leave"), self._leave)

    def choose(self, machine: Machine) -> None:
        self._quieten()
        self.machine, look = machine, looks.LOOKS[machine.id]
        self.place(self.drums, _on_cabinet(look.window))
        self.drums.show_machine(machine, self._stops[machine.id])
        self.lever.setVisible(look.lever)
        self.spin_button.colour = look.button
        for button in (self.spin_button, self.less, self.more, self.leave_button):
            button.rim = look.trim
        for id, choice in self.choices.items():
            choice.setChecked(id == machine.id)
        announce(self, machine.name)
        self._say(tr("Choose your stake and spin."), IVORY)
        self.redraw()

    def step_stake(self, step: int) -> None:
        stakes, id = self.machine.stakes, self.machine.id
        place = stakes.index(self._stakes[id]) + step
        if not self._under_way and 0 <= place < len(stakes):
            self._stakes[id] = stakes[place]
            self.drums.show_wins(())
            cost = self.machine.cost(stakes[place])
            self._say(tr("A spin costs ${cost:,}.", cost=cost), IVORY)

    def spin(self) -> None:
        """Start the reels or, if they are running, stop them."""
        if self._under_way:
            self.drums.hurry()
            return
        self._coins.stop()
        try:
            self._under_way = self._purse.spin(self.machine, self._stakes[self.machine.id])
        except BadInputError as error:
            self._say(sentence(str(error).removesuffix(".")), _REFUSED)
            return
        self._host.settings.change(OPTIONS, machine=self.machine.id)
        stops = self._stops[self.machine.id] = self._under_way.stops
        self.drums.show_wins(())
        self._say(tr("Good luck!"), IVORY)
        if self._animates():
            self._play("ReelSpin")
        self.drums.spin_to(stops, self._animates())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, machines = event.key(), Qt.Key, list(MACHINES.values())
        plain = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
        if event.modifiers() & ~plain:
            event.ignore()
        elif key == keys.Key_Escape:
            self._leave()
        elif key in (keys.Key_Up, keys.Key_Plus, keys.Key_Equal):
            self.step_stake(1)
        elif key in (keys.Key_Down, keys.Key_Minus):
            self.step_stake(-1)
        elif key in (keys.Key_Left, keys.Key_Right):
            step = 1 if key == keys.Key_Right else -1
            self.choose(machines[(machines.index(self.machine) + step) % len(machines)])
        elif 0 <= key - keys.Key_1 < len(machines):
            self.choose(machines[key - keys.Key_1])
        else:
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._quieten()

    def paint_still(self, painter: QPainter, seen: QRectF) -> None:
        look = looks.LOOKS[self.machine.id]
        paint_hall(painter, seen, look, _CABINET.center() - QPointF(0, 120))
        paint_picture(painter, f"cabinets/{self.machine.id}", _CABINET)
        paint_plate(painter, _BANKROLL, look.trim)
        write(painter, _BANKROLL.adjusted(12, 10, -12, -62), tr("Bankroll"), 21, MUTED)
        for meter, name in ((looks.STAKE, tr("Per line")), (looks.COST, tr("Total bet"))):
            write(painter, _on_cabinet(meter).adjusted(7, 7, -7, -43), name, 18, MUTED, bold=False)
        font = painter.font()
        font.setFamilies(["Georgia", "C059", "Noto Serif", "DejaVu Serif"])
        font.setItalic(True)
        painter.setFont(font)
        write(painter, _on_cabinet(looks.NAME), self.machine.name, 42, look.trim)

    def _reveal(self) -> None:
        spin, self._under_way = self._under_way, None
        assert spin
        self.drums.show_wins(spin.wins)
        announce(self.drums, self.drums.accessibleDescription())
        self._say(outcome(self.machine, spin), LIT if spin.won else MUTED)
        announce(self.bankroll, tr("Bankroll ${amount:,}", amount=self._purse.bankroll))
        if spin.won:
            self._play("Jackpot" if any(map(self.machine.is_jackpot, spin.wins)) else "SlotWin")
        if spin.won > spin.cost and self._animates():
            self._coins.throw(min(3 + spin.won // spin.cost, _MOST_COINS))
        self.settled.emit()

    def _say(self, text: str, ink: str) -> None:
        self.message.ink = ink
        self.message.announce(text)
        self._refresh()

    def _refresh(self) -> None:
        machine, stake, spin = self.machine, self._stakes[self.machine.id], self._under_way
        self.bankroll.setText(dollars(self._purse.bankroll - (spin.won if spin else 0)))
        self.stake.setText(dollars(stake))
        self.cost.setText(dollars(machine.cost(stake)))
        self.pay_table.follow(machine, stake, self.drums.wins)
        self.spin_button.setText(tr("Stop") if spin else tr("Spin"))
        self.spin_button.setAccessibleName(self.spin_button.text())
        for button, end in ((self.less, machine.stakes[0]), (self.more, machine.stakes[-1])):
            button.dimmed = bool(spin) or stake == end
            button.update()

    def _quieten(self) -> None:
        self.drums.hurry()
        self._coins.stop()

    def _leave(self) -> None:
        self._quieten()
        self.left.emit()

    def _play(self, event: str) -> None:
        if self.isVisible():
            self._host.speaker.play(event)

    def _animates(self) -> bool:
        return self._host.settings.get(SUITE).animate
