"""The slot room: a choice of machines, the one in use, and its pay table."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr, trn
from cardsuite.palace.game import OPTIONS
from cardsuite.palace.slots.machines import MACHINES, ORCHARD, Machine, Spin
from cardsuite.palace.texts import dollars
from cardsuite.palace.ui.rooms.room import Visit
from cardsuite.palace.ui.slots import cabinets
from cardsuite.palace.ui.slots.animations import Coins, ReelWindow
from cardsuite.palace.ui.slots.cabinets import LIT, MUTED, Lever, MachineButton, PushButton
from cardsuite.palace.ui.slots.pay_table import PayTable
from cardsuite.palace.ui.widgets.painting import IVORY, WARNING
from cardsuite.table.accessibility import announce
from cardsuite.table.drawing import write
from cardsuite.table.scaled_scene import ScaledScene, SceneLabel

_CABINET = QRectF(262, 4, *cabinets.CABINET)
_BANKROLL = QRectF(20, 554, 232, 102)
_MOST_COINS = 70


def _on_cabinet(box: cabinets.Box) -> QRectF:
    return QRectF(*box).translated(_CABINET.topLeft())


def _meter_text(meter: cabinets.Box) -> QRectF:
    return _on_cabinet(meter).adjusted(8, 30, -8, -5)


class SlotRoom(ScaledScene):
    """The slot room. A spin is paid and saved at once, but shown only when the reels stop."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(1250, 760)
        self._visit, self._host, self._career = visit, visit.host, visit.career
        self.machine = MACHINES.get(visit.host.settings.get(OPTIONS).machine, ORCHARD)
        self._stakes = {id: machine.stakes[0] for id, machine in MACHINES.items()}
        self._pending: Spin | None = None
        self.setAccessibleName(tr("Slot room"))
        self._make_buttons()
        self.reel_window = ReelWindow(self)
        self.reel_window.reel_stopped.connect(lambda: self._play("ReelStop"))
        self.reel_window.stopped.connect(self._reveal)
        self.pay_table = PayTable(self, QRectF(910, 20, 324, 720), tr("Pay table"))
        message = _on_cabinet(cabinets.MESSAGE).adjusted(8, 2, -8, -2)
        self.message = SceneLabel(self, message, 27, LIT)
        self.bankroll = SceneLabel(self, _BANKROLL.adjusted(12, 40, -12, -10), 38, LIT)
        self.stake = SceneLabel(self, _meter_text(cabinets.STAKE), 30, IVORY)
        self.cost = SceneLabel(self, _meter_text(cabinets.COST), 30, IVORY)
        self.bankroll.setAccessibleDescription(tr("Bankroll"))
        self.stake.setAccessibleDescription(tr("Per line"))
        self.cost.setAccessibleDescription(tr("Total bet"))
        self._coins = Coins(self, _CABINET)
        self.setFocusProxy(self.spin_button)
        self.choose(self.machine)

    def _make_buttons(self) -> None:
        self.spin_button = PushButton(self, _on_cabinet(cabinets.SPIN), tr("Spin"), self.spin)
        self.less = PushButton(self, _on_cabinet(cabinets.LESS), "–", partial(self.step_stake, -1))
        self.more = PushButton(self, _on_cabinet(cabinets.MORE), "+", partial(self.step_stake, 1))
        self.less.setAccessibleName(tr("Lower the stake"))
        self.more.setAccessibleName(tr("Raise the stake"))
        self.spin_button.size_of_text = self.less.size_of_text = self.more.size_of_text = 32
        self.lever = Lever(self, _on_cabinet(cabinets.LEVER), tr("Pull the lever"), self.spin)
        self.lever.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.choices = {}
        for n, (id, machine) in enumerate(MACHINES.items()):
            rect = QRectF(14, 16 + n * 176, 244, 172)
            self.choices[id] = MachineButton(self, rect, machine, partial(self.choose, machine))
        self.leave_button = PushButton(self, QRectF(15, 674, 242, 70), tr("Leave"), self._leave)

    def choose(self, machine: Machine) -> None:
        self._end_animations()
        self.machine, style = machine, cabinets.CABINET_STYLES[machine.id]
        self.place(self.reel_window, _on_cabinet(style.window))
        self.reel_window.show_machine(machine)
        self.lever.setVisible(machine is ORCHARD)
        self.spin_button.colour = style.button
        for button in (self.spin_button, self.less, self.more, self.leave_button):
            button.rim = style.trim
        for id, choice in self.choices.items():
            choice.setChecked(id == machine.id)
        announce(self, machine.name)
        self._show_message(tr("Choose your stake and spin."), IVORY)
        self.redraw()

    def step_stake(self, step: int) -> None:
        stakes, id = self.machine.stakes, self.machine.id
        place = stakes.index(self._stakes[id]) + step
        if not self._pending and 0 <= place < len(stakes):
            self._stakes[id] = stakes[place]
            self.reel_window.show_wins(())
            cost = self.machine.cost(stakes[place])
            self._show_message(tr("A spin costs ${cost:,}.", cost=cost), IVORY)

    def spin(self) -> None:
        """Start the reels or, if they are running, stop them."""
        if self._pending:
            self.reel_window.skip_to_end()
            return
        self._coins.stop()
        try:
            self._pending = self._visit.account.spin(self.machine, self._stakes[self.machine.id])
        except BadInputError as error:
            self._show_message(sentence(str(error)), WARNING)
            return
        self._host.settings.change(OPTIONS, machine=self.machine.id)
        self.reel_window.show_wins(())
        self._show_message(tr("Good luck!"), IVORY)
        if self._visit.animates:
            self._play("ReelSpin")
        self.reel_window.spin_to(self._pending.stops, self._visit.animates)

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

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_animations()

    def paint_backdrop(self, painter: QPainter, visible: QRectF) -> None:
        style = cabinets.CABINET_STYLES[self.machine.id]
        cabinets.paint_wall_and_floor(painter, visible, style, _CABINET.center() - QPointF(0, 120))
        cabinets.paint_picture(painter, f"cabinets/{self.machine.id}", _CABINET)
        cabinets.paint_plate(painter, _BANKROLL, style.trim)
        write(painter, _BANKROLL.adjusted(12, 10, -12, -62), tr("Bankroll"), 21, MUTED)
        for meter, name in ((cabinets.STAKE, tr("Per line")), (cabinets.COST, tr("Total bet"))):
            write(painter, _on_cabinet(meter).adjusted(7, 7, -7, -43), name, 18, MUTED, bold=False)
        font = painter.font()
        font.setFamilies(["Georgia", "C059", "Noto Serif", "DejaVu Serif"])
        font.setItalic(True)
        painter.setFont(font)
        write(painter, _on_cabinet(cabinets.NAME), self.machine.name, 42, style.trim)

    def _reveal(self) -> None:
        spin, self._pending = self._pending, None
        assert spin
        self.reel_window.show_wins(spin.wins)
        announce(self.reel_window, self.reel_window.accessibleDescription())
        self._show_message(_outcome_text(self.machine, spin), LIT if spin.won else MUTED)
        announce(self.bankroll, tr("Bankroll ${amount:,}", amount=self._career.bankroll))
        if spin.won:
            self._play("Jackpot" if any(map(self.machine.is_jackpot, spin.wins)) else "SlotWin")
        if spin.won > spin.cost and self._visit.animates:
            self._coins.throw(min(3 + spin.won // spin.cost, _MOST_COINS))

    def _show_message(self, text: str, ink: str) -> None:
        self.message.ink = ink
        self.message.announce(text)
        self._refresh()

    def _refresh(self) -> None:
        machine, stake, spin = self.machine, self._stakes[self.machine.id], self._pending
        self.bankroll.setText(dollars(self._career.bankroll - (spin.won if spin else 0)))
        self.stake.setText(dollars(stake))
        self.cost.setText(dollars(machine.cost(stake)))
        self.pay_table.show_pays(machine, stake, self.reel_window.wins)
        self.spin_button.set_label(tr("Stop") if spin else tr("Spin"))
        for button, end in ((self.less, machine.stakes[0]), (self.more, machine.stakes[-1])):
            button.dimmed = bool(spin) or stake == end
            button.update()

    def _end_animations(self) -> None:
        self.reel_window.skip_to_end()
        self._coins.stop()

    def _leave(self) -> None:
        self._end_animations()
        self._visit.go("hall")

    def _play(self, event: str) -> None:
        if self.isVisible():
            self._host.speaker.play(event)


def _outcome_text(machine: Machine, spin: Spin) -> str:
    if not spin.wins:
        return tr("No win this time.")
    if any(map(machine.is_jackpot, spin.wins)):
        return tr("Jackpot! You win ${won:,}!", won=spin.won)
    if len(machine.lines) == 1:
        return tr("You win ${won:,}!", won=spin.won)
    return trn(
        "{count} line pays ${won:,}.", "{count} lines pay ${won:,}.", len(spin.wins), won=spin.won
    )
