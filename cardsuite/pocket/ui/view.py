"""The game's view, which joins the calculator's keys to the run and its save."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.pocket.advice import Advice, advise
from cardsuite.pocket.rules import KEYS, Hand, Run, Score, fresh_run, parse_bet, score
from cardsuite.pocket.saves import load_run, save_run
from cardsuite.pocket.texts import advice_text, dollars, prompt
from cardsuite.pocket.ui.calculator import Calculator
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import Prompt, Question
from cardsuite.table.host import SUITE, Command, GameView, Host, action
from cardsuite.table.widgets import plain_label
from cardsuite.workers.qt import QtWorker

_MOST_TYPED = 14
"""Longer than any bet, so that one that is cut short here is still refused."""
_KEY_DOWN_MS = 90
_KEY_NAMES: dict[int, str] = {
    Qt.Key.Key_Backspace: "back",
    Qt.Key.Key_Delete: "clear",
    Qt.Key.Key_Escape: "clear",
    # These have no key on the calculator, but to drop them would turn 2.5 into a bet of 25.
    **{ord(sign): sign for sign in ".,-"},
    **{ord(sign): sign for sign in f"0123456789{KEYS}"},
}


class PocketView(GameView):
    """Turns keys into steps of the run, and saves each step."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self._host, self._deal = host, deal
        self.run = load_run(host.store) or fresh_run()
        self._typed = ""
        self._advising = False
        self._worker = QtWorker("pocket advice")
        self.calculator = Calculator()
        self.calculator.pressed.connect(self._press)
        self.commands = [
            Command(action(self, text, partial(self._press_visibly, name), *keys), "Game", icon)
            for text, name, icon, keys in (
                (tr("As&k"), "ask", "hint", ("K", "?")),
                (tr("&New Seed…"), "seed", "shuffle", ("N",)),
                (tr("&Reset…"), "reset", "restart", ("R",)),
            )
        ]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.calculator)
        self.setFocusProxy(self.calculator)
        self._refresh()

    def enter(self, *, at_once: bool) -> None:
        if self._deal is None:
            return
        if not self.run.in_hand:
            self._set_run(self.run.seeded(str(self._deal)))
        elif self.run.seed != str(self._deal):
            self._host.warn(tr("The seed was not changed, because a hand is under way."))

    def leave(self) -> None:
        self._worker.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
        name = _KEY_NAMES.get(event.key())
        if not name or event.modifiers() & ~plain:
            event.ignore()
        elif name == "back" or not event.isAutoRepeat():
            self._press_visibly(name)

    def _press_visibly(self, name: str) -> None:
        """Press a key from the keyboard, and show the calculator's key going down."""
        if (key := self.calculator.keys.get(name)) and self._host.settings.get(SUITE).animate:
            key.setDown(True)
            QTimer.singleShot(_KEY_DOWN_MS, key, partial(key.setDown, False))
        self._press(name)

    def _press(self, name: str) -> None:
        special = {"enter": self._enter, "ask": self._ask, "seed": self._seed, "reset": self._reset}
        try:
            if name in special:
                special[name]()
            elif name in KEYS:
                self._set_run(self.run.replace_digit(KEYS.index(name)))
            else:
                self._type(name)
        except BadInputError as error:
            self.calculator.show_note(sentence(str(error)), refusal=True)
            self._host.speaker.play("Refused")
        else:
            self._host.speaker.play("KeyClick")

    def _type(self, name: str) -> None:
        self.run.check_between_hands()
        if name in ("back", "clear"):
            typed = self._typed[:-1] if name == "back" else ""
        else:
            typed = self._typed + name
        self._typed = typed.lstrip("0")[:_MOST_TYPED] or "0"
        self._refresh(aloud=False)
        announce(self, self._typed)

    def _enter(self) -> None:
        if self.run.in_hand:
            hand = self.run.open_hand()
            self._set_run(self.run.settle())
            announce(self, tr("Total: {total}", total=dollars(self.run.total)))
            if hand.gain > 0:
                best = score(hand.digits) is Score.FIVE_OF_A_KIND
                self._host.speaker.play("Jackpot" if best else "SlotWin")
        elif self._typed or not self.run.hand:
            try:
                bet = parse_bet(self._typed or "0")
            except BadInputError:
                self._typed = "0"
                self._refresh()
                raise
            self._set_run(self.run.deal(bet))
        else:
            self._set_run(self.run.deal(self.run.hand.bet))

    def _ask(self) -> None:
        hand = self.run.open_hand()
        self._advising = True
        work = partial(advise, hand.digits, hand.replaced)
        self._worker.run(work, partial(self._show_advice, hand))

    def _show_advice(self, hand: Hand, advice: Advice) -> None:
        if hand == self.run.hand:
            self.calculator.show_note(advice_text(advice, hand.bet))
            self.calculator.mark_advised(KEYS[advice.keys[0]] if advice.keys else "enter")

    def _seed(self) -> None:
        self.run.check_between_hands()
        SeedPrompt(self, self.run, self._set_run).open()

    def _reset(self) -> None:
        answers = {tr("&Reset"): partial(self._set_run, self.run.reset())}
        text = tr("The wins, the losses and the total go back to 0.")
        Question(self, tr("Start again from zero?"), text, answers).open()

    def _set_run(self, run: Run) -> None:
        self.run, self._typed = run, ""
        save_run(self._host.store, run)
        announce(self, " ".join(map(str, run.hand.digits)) if run.hand else "")
        self._refresh()
        self._advising = self._advising and run.in_hand
        if self._advising:
            self._ask()

    def _refresh(self, aloud: bool = True) -> None:
        self.calculator.show_run(self.run, self._typed)
        shown = self.run._replace(hand=None) if self._typed else self.run
        self.calculator.show_note(prompt(shown), aloud=aloud)


class SeedPrompt(Prompt):
    """Asks for a seed."""

    def __init__(self, parent: QWidget, run: Run, take: Callable[[Run], None]) -> None:
        self.line = QLineEdit()
        super().__init__(parent, tr("Seed"), self.line)
        self._run, self._set_run = run, take
        self.line.setMaxLength(2**31 - 1)  # By default a long seed would be cut short, unsaid.
        self.line.setText(run.seed if run.seed_chosen else "")
        self.line.setAccessibleName(tr("Seed"))
        text = tr(
            "Any number above 0 deals the same digits every time. Leave it empty for random digits."
        )
        self.fields.addWidget(plain_label(text, wrap=True))
        self.fields.addWidget(self.line)

    def check(self) -> Callable[[], None]:
        return partial(self._set_run, self._run.seeded(self.line.text()))
