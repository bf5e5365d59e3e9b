"""The strip under the table: the pace or Sit Out, the player's hand in words, and the buttons."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from cardsuite.core.language import tr
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.ui.layouts import STRETCH, column
from cardsuite.poker.ui.play.bet_sizer import STEPS, BetSizer
from cardsuite.poker.ui.play.buttons import BarButton
from cardsuite.poker.ui.play.buttons import Choice as Choice
from cardsuite.table.accessibility import announce
from cardsuite.table.banner import Footer
from cardsuite.table.widgets import styled_label

Key = Qt.Key
FOLD_PLACE, CALL_PLACE, BET_PLACE = range(3)
"""The places for playing a hand, from the left. Draw Poker's three amounts follow them."""

_STYLE = """
#bar { background: #14171b; }
QLabel { color: #cfcabc; font-size: %(small)dpx; }
#hand { color: #f2c75c; }
#hand:disabled { color: #9a968a; }
BarButton { font-size: %(size)dpx; font-weight: 600; }
BetSizer BarButton, PaceControl BarButton { font-size: %(small)dpx; }
QLineEdit { color: #f5f1e6; background: #060708; border: 1px solid #5b636e; padding: 0;
    font-size: %(size)dpx; font-weight: 600;
    selection-color: #261d05; selection-background-color: #f2c75c; }
QLineEdit:focus { border-color: white; }
QSlider::groove:horizontal { background: #4a525d; }
QSlider::sub-page:horizontal:enabled { background: #3574c9; }
QSlider::handle:horizontal { background: #f5f1e6; border: 1px solid #14171b; }
QSlider::handle:horizontal:focus { background: #f2c75c; }
PaceControl QSlider::sub-page:horizontal:enabled { background: #8d939b; }
"""
_PLACE_WIDTHS = 1, 1, 1
_WITH_AMOUNTS = 0.8, 1, 0.8, 0.42, 0.42, 0.42
_MOST_OTHERS = 4
_LEGIBLE = 11
"""The least size for words that can be left out instead, in pixels."""


class IdlePrompt(NamedTuple):
    """What the bar says and offers when it is not the player's turn."""

    text: str
    choices: list[Choice]


class _Words(QWidget):
    """The name of the player's hand above the prompt, as large as their room allows."""

    def __init__(self, bar: QWidget) -> None:
        super().__init__(bar)
        self.refusal = False
        self.hand, self.prompt = (styled_label("", role, wrap=True) for role in ("hand", "prompt"))
        lines = column(STRETCH, self.hand, self.prompt, STRETCH, spacing=0)
        lines.setContentsMargins(0, 0, 0, 0)
        self.setLayout(lines)

    def fit(self, room: QRect, side: Qt.AlignmentFlag, largest: int) -> None:
        """Rather than become tiny it leaves out the prompt, or once the hand is over, its name."""
        self.setGeometry(room)
        shown = [label for label in (self.hand, self.prompt) if label.text()]
        if len(shown) > 1 and self._size_for(shown, largest) < _LEGIBLE:
            shown = [self.hand if self.hand.isEnabled() else self.prompt]
        style = f"QLabel {{ font-size: {self._size_for(shown, largest)}px; }}"
        style += "#prompt { color: #ff9a8f; font-weight: 600; }" if self.refusal else ""
        if style != self.styleSheet():
            self.setStyleSheet(style)
        for label in (self.hand, self.prompt):
            label.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
            label.setVisible(label in shown)

    def _size_for(self, labels: Sequence[QLabel], largest: int) -> int:
        font, text = self.font(), "\n".join(label.text() for label in labels)
        font.setBold(self.refusal)
        for size in range(largest, 8, -1):
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(self.rect(), Qt.TextFlag.TextWordWrap, text)
            if needed.height() <= self.height():
                break
        return font.pixelSize()


class ActionBar(Footer):
    """Folding, calling and betting have fixed places on the right, where nothing else ever stands.

    Deal and its like stand to the left of those places, and the words take whichever side is free.
    It takes its keys from the view, through `press`, and hands the focus back to `table`.
    """

    def __init__(self, table: QWidget, corner: QWidget, variant: Variant) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._words = _Words(self)
        self.hand, self.prompt = self._words.hand, self._words.prompt
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._has_sizer = not variant.is_limit
        several_sizes = len(variant.streets[0].bets) > 1
        self._widths = _WITH_AMOUNTS if several_sizes else _PLACE_WIDTHS
        self._others = [BarButton(self) for _ in range(_MOST_OTHERS)]
        self._places = [BarButton(self) for _ in self._widths]
        self.sizer, self.corner = BetSizer(self), corner
        corner.setParent(self)
        self._table = table
        self._choices: Sequence[Choice] = ()
        self._amount: int | None = None
        """The place of the fixed amount that the arrows are on."""
        self._tooltips = True
        self._size = 0
        self._others_area, self._places_area = QRect(), QRect()
        for button in self.findChildren(BarButton):
            button.clicked.connect(partial(self._clicked, button))

    @property
    def buttons(self) -> list[BarButton]:
        """Those on show that act at once, from the left."""
        return [each for each in self._shown if each.objectName() != "early"]

    @property
    def boxes(self) -> list[BarButton]:
        """Those on show that act early."""
        return [each for each in self._shown if each.objectName() == "early"]

    def fit(self, width: int, height: int) -> None:
        """Lay it out for a view of this size."""
        if (size := min(max(round(min(width / 70, height / 42)), 13), 30)) != self._size:
            self._size = size
            self.setStyleSheet(_STYLE % {"size": size, "small": max(size * 0.86, 12)})
        gap, low, tall = round(size * 0.4), round(size * 1.85), round(size * 3)
        places = round(min(size * 10.5 * sum(self._widths), width * 0.57))
        left = width - gap - places
        roomy = left > 33 * size
        inner = tall + (low + gap if self._has_sizer or not roomy else 0)
        self.setFixedHeight(inner + 2 * gap)
        self._places_area = QRect(left, gap, places, inner)
        self.sizer.setGeometry(left, gap, places, low)
        self.sizer.lay_out(gap)
        top = gap + (inner - tall if self._has_sizer else 0)
        unit, x = (places + gap) / sum(self._widths), float(left)
        for button, share in zip(self._places, self._widths, strict=True):
            button.setGeometry(round(x), top, round(unit * share) - gap, gap + inner - top)
            x += unit * share
        if roomy:
            self.corner.setGeometry(2 * gap, gap + (inner - tall) // 2, 9 * size, tall)
            start = self.corner.geometry().right() + size
            self._others_area = QRect(start, gap, left - size - start, inner)
        else:
            self.corner.setGeometry(2 * gap, gap, min(left - 4 * gap, 19 * size), low)
            self._others_area = QRect(gap, gap + low, left - 3 * gap, inner - low)
        self._arrange()

    def say(
        self, prompt: str, hand: str = "", *, hand_is_over: bool = False, refusal: bool = False
    ) -> None:
        self.prompt.setText(prompt)
        self.hand.setText(hand)
        self.hand.setDisabled(hand_is_over)
        self._words.refusal = refusal
        self._arrange()

    def offer(self, choices: Sequence[Choice], tooltips: bool) -> None:
        if [(c.text, c.role) for c in choices] != [(c.text, c.role) for c in self._choices]:
            self._amount = None
        self._choices, self._tooltips = choices, tooltips
        by_place = {choice.place: choice for choice in choices}
        others = [choice for choice in choices if choice.place is None]
        offers = [(button, by_place.get(place)) for place, button in enumerate(self._places)]
        for button, choice in [*offers, *zip_longest(reversed(self._others), reversed(others))]:
            if choice and choice.role == "amount":
                choice = choice._replace(chosen=choice.place == self._amount)
            elif choice and choice.role == "obvious" and self._amount:
                choice = choice._replace(role="")
            button.offer(choice, tooltips)
        self._arrange()

    def topic(self) -> str | None:
        """The help for the button with the focus, or else for the first."""
        focused = [each.choice for each in self._shown if each.hasFocus() and each.choice]
        return next((choice.topic for choice in (*focused, *self._choices)), None)

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, if it is one of ours."""
        key = event.key()
        amounts = [c.place for c in self._choices if c.role == "amount" and c.place]
        if key in STEPS and amounts:
            place = amounts[0] if self._amount is None else self._amount + STEPS[key]
            self._point_at(min(max(place, amounts[0]), amounts[-1]))
            return True
        if self.sizer.press(event):
            return True
        usable = [*self._shown, *self.sizer.presets, *self.corner.findChildren(BarButton)]
        usable = [each for each in usable if each.isVisibleTo(self) and each.isEnabled()]
        if key in (Key.Key_Return, Key.Key_Enter):
            meant = [each for each in usable if each.hasFocus()]
            meant += [each for each in usable if each.objectName() == "obvious"]
            meant = meant if self._amount is None else [self._places[self._amount]]
        else:
            meant = [each for each in usable if each.choice and each.choice.answers_to(key)]
        # A key that is held down must not bet the player's money away.
        if meant and not event.isAutoRepeat():
            self._clicked(meant[0])
        return bool(meant)

    def cancel(self) -> bool:
        """Drop the amount that was being chosen, and the focus. False if there was neither."""
        focused = self.isAncestorOf(self.window().focusWidget() or self._table)
        choosing = self._amount is not None or self.sizer.touched
        self._amount = None
        self.sizer.reset()
        self._table.setFocus()
        return focused or choosing

    @property
    def _shown(self) -> list[BarButton]:
        return [each for each in (*self._others, *self._places) if each.choice]

    def _arrange(self) -> None:
        """Place the words, and the buttons that have no fixed place."""
        others = [each for each in self._others if each.choice]
        area, gap, tall = self._others_area, round(self._size * 0.4), self._size * 3
        width = min((area.width() + gap) // max(len(others), 1), self._size * 11)
        for number, button in enumerate(reversed(others), 1):
            left = area.right() + 1 + gap - number * width
            button.setGeometry(left, area.y() + (area.height() - tall) // 2, width - gap, tall)
        self._words.setHidden(bool(others) and any(each.choice for each in self._places))
        side = Qt.AlignmentFlag.AlignLeft if others else Qt.AlignmentFlag.AlignRight
        room = (self._places_area if others else area).adjusted(gap, 0, 0, 0)
        self._words.fit(room, side, max(round(self._size * 0.9), 12))

    def _clicked(self, button: BarButton, _checked: bool = False) -> None:
        if not (choice := button.choice) or button.guard.isActive():
            return
        if choice.do:
            choice.do()
        elif self._amount is None:
            self._point_at(BET_PLACE + 1)
            self.say(tr("How much? Arrows and Enter, or Esc."), self.hand.text())
        else:
            self._clicked(self._places[self._amount])

    def _point_at(self, place: int) -> None:
        self._amount = place
        self.offer(self._choices, self._tooltips)
        announce(self, self._places[place].text())
