"""The strip under the table: the player's hand in words, and the buttons that are legal now."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.actions import AGGRESSIVE, CHECK, Action, discard
from cardsuite.poker.rules.draws import stands_pat
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.layouts import STRETCH, column, row
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.banner import Footer
from cardsuite.table.widgets import styled_label

Key = Qt.Key

_STYLE = """
#bar { background: #14171b; }
#hand { color: #f2c75c; font-weight: 600; font-size: %(large)dpx; }
#prompt { color: #cfcabc; font-size: %(small)dpx; }
QPushButton { color: #f5f1e6; background: #343a42; border: 2px solid transparent; outline: 0;
    border-radius: %(round)dpx; padding: %(pad)dpx %(wide)dpx; font-size: %(size)dpx;
    font-weight: 600; }
QPushButton:hover { background: #4a525d; }
QPushButton#obvious { color: #261d05; background: #f2c75c; }
QPushButton#obvious:hover { background: #ffdc85; }
QPushButton#bold { background: #21436f; }
QPushButton#bold:hover { background: #3574c9; }
QPushButton#amount { background: #21436f; padding: %(pad)dpx %(round)dpx; }
QPushButton#amount:hover, QPushButton#amount:checked { background: #3574c9; }
QPushButton:focus, QPushButton#amount:checked { border-color: white; }
"""
_SIZES = {"size": 1, "large": 1.08, "small": 0.84, "round": 0.6, "pad": 0.5, "wide": 0.95}


class Choice(NamedTuple):
    """A button of the bar."""

    text: str
    """With `&` before its key."""
    do: Callable[[], None] | None
    """None for Bet or Raise, which leads to the amounts."""
    topic: str
    """Its heading in the help."""
    tip: str = ""
    role: str = ""
    """`obvious` for what Enter does, `bold` for a bet or raise, or `amount`."""


class IdlePrompt(NamedTuple):
    """What the bar says and offers when it is not the player's turn."""

    text: str
    choices: list[Choice]


def turn_prompt(view: SeatView) -> str:
    if view.discarding:
        return tr("Click up to {count} cards to discard.", count=view.most_discards)
    if view.allowed.bring_in:
        return tr("Your card is the lowest: bring it in, or bet.")
    if view.to_call:
        return tr("{amount:,} to call.", amount=view.to_call)
    if view.variant.openers and not view.street and view.allowed.actions() == (CHECK,):
        return tr("It takes a pair of Jacks or better to open.")
    return tr("Your turn.")


def turn_choices(view: SeatView, table: PokerTable, act: Callable[[Action], None]) -> list[Choice]:
    def choice(action: Action) -> Choice:
        cost = action.amount + view.to_call if action.verb == "raise" else action.amount
        text = {
            "fold": tr("&Fold"),
            "check": tr("&Check"),
            "call": tr("&Call {cost:,}"),
            "bring-in": tr("Bring &In {cost:,}"),
            "bet": tr("&Bet {cost:,}"),
            "raise": tr("&Raise to {total:,}"),
        }[action.verb].format(cost=cost, total=table.scene.seats[view.seat].bet + cost)
        if view.variant.table_stakes and cost and cost == view.stacks[view.seat]:
            text = tr("{action}, All In", action=text)
        tip = tr("Put {amount:,} into the pot", amount=cost) if cost else tr("Stay in the hand")
        role = "bold" if action.verb in AGGRESSIVE else "obvious"
        if action.verb == "fold":
            tip, role = tr("Give up this hand"), ""
        return Choice(text, partial(act, action), tr("Betting"), tip, role)

    if view.discarding:
        marked = table.discards()
        text = tr("&Discard {count}", count=len(marked)) if marked else tr("&Discard None")
        tip = tr("Replace the marked cards") if marked else tr("Keep all five cards")
        role = "obvious" if marked or stands_pat(view.cards) else ""
        return [Choice(text, partial(act, discard(marked)), tr("The draw"), tip, role)]
    actions, bets = view.allowed.actions(), view.allowed.bets()
    if len(bets) < 2:
        return [choice(action) for action in actions]
    heading = tr("&Raise") if bets[0].verb == "raise" else tr("&Bet")
    return [
        *(choice(action) for action in actions if action not in bets),
        Choice(heading, None, tr("Betting"), tr("Choose an amount")),
        *(choice(bet)._replace(text=figure(bet.amount), role="amount") for bet in bets),
    ]


class _Button(QPushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: the first click may have been on another button, whose place this one took."""


class ActionBar(Footer):
    """It takes the keys for its buttons from the view, through `press`."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.hand, self.prompt = styled_label("", "hand"), styled_label("", "prompt", wrap=True)
        self.buttons: list[QPushButton] = []
        self._choices: Sequence[Choice] = ()
        self._amount: int | None = None
        self._size = 0
        for label in (self.hand, self.prompt):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = row((column(STRETCH, self.hand, self.prompt, STRETCH, spacing=0), 1))
        self.setLayout(self._row)

    def scale(self, unit: float) -> None:
        if (size := min(max(round(unit * 2.1), 13), 34)) != self._size:
            self._size = size
            self.setStyleSheet(_STYLE % {name: size * share for name, share in _SIZES.items()})
            self.setFixedHeight(round(size * 3.8))
            self._row.setContentsMargins(size, 0, size, 0)
            self._row.setSpacing(size // 2)

    def offer(self, choices: Sequence[Choice], tooltips: bool) -> None:
        changed = [(c.text, c.role) for c in choices] != [(c.text, c.role) for c in self._choices]
        self._choices = choices
        if changed:
            self._amount = None
            self._make_buttons()
        for button, choice in zip(self.buttons, choices, strict=True):
            button.setToolTip(choice.tip if tooltips else "")

    def topic(self) -> str | None:
        """The help for the button with the focus, or else for the first."""
        focused = [self._choices[n] for n, each in enumerate(self.buttons) if each.hasFocus()]
        return next((choice.topic for choice in (*focused, *self._choices)), None)

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, if it is one of ours."""
        key, choices = event.key(), self._choices
        amounts = [n for n, choice in enumerate(choices) if choice.role == "amount"]
        steps = {Key.Key_Left: -1, Key.Key_Down: -1, Key.Key_Right: 1, Key.Key_Up: 1}
        if (step := steps.get(Key(key))) and amounts:
            place = amounts[0] if self._amount is None else self._amount + step
            self._point_at(min(max(place, amounts[0]), amounts[-1]))
            return True
        if key == Key.Key_Escape:
            self._point_at(None)
            return True
        if key in (Key.Key_Return, Key.Key_Enter):
            meant = [n for n, button in enumerate(self.buttons) if button.hasFocus()]
            meant += [n for n, choice in enumerate(choices) if choice.role == "obvious"]
            meant = meant if self._amount is None else [self._amount]
        else:
            letter = f"&{key:c}" if key < 128 else None
            meant = [n for n, c in enumerate(choices) if letter and letter in c.text.upper()]
        # A key that is held down must not bet the player's money away.
        if meant and not event.isAutoRepeat():
            self._choose(meant[0])
        return bool(meant)

    def _make_buttons(self) -> None:
        for button in self.buttons:
            if button.hasFocus():
                self.parentWidget().setFocus()  # type: ignore[union-attr]
            self._row.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.buttons = []
        for place, choice in enumerate(self._choices):
            button = _Button(choice.text)
            button.setShortcut(QKeySequence())  # The bare letter is the key; Alt is for the menus.
            button.setObjectName(choice.role)
            button.setCheckable(choice.role == "amount")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            button.clicked.connect(lambda _=False, place=place: self._choose(place))
            self._row.addWidget(button)
            self.buttons.append(button)
            button.show()
        self._row.activate()

    def _choose(self, place: int) -> None:
        if do := self._choices[place].do:
            do()
        elif self._amount is None:
            self._point_at(place + 1)
            self.prompt.setText(tr("How much? Arrows and Enter, or Esc."))
        else:
            self._choose(self._amount)

    def _point_at(self, place: int | None) -> None:
        self._amount = place
        for each, button in enumerate(self.buttons):
            button.setChecked(each == place)
