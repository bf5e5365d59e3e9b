"""Choosing the size of a bet in no-limit and pot-limit."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QStyle, QWidget

from cardsuite.core.language import figure, tr, whole_number
from cardsuite.poker.rules.bet_sizes import round_bets
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.play.buttons import BarButton, Choice
from cardsuite.poker.ui.scene.prompts import presets

Key = Qt.Key
STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Down: -1, Key.Key_Right: 1, Key.Key_Up: 1}
"""Which way each arrow goes among the amounts."""
_LEAPS: dict[int, int] = {Key.Key_PageDown: -1, Key.Key_PageUp: 1}
_NOTCH = 120
"""How far Qt says that a wheel has turned for one of its clicks."""


class Slider(QSlider):
    """Its handle goes straight to the pointer."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
            along, span = round(event.position().x() - handle / 2), self.width() - handle
            self.setValue(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span)
            )


class _AmountField(QLineEdit):
    """It leaves letters and Enter to the table, whose keys so work while it has the focus."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.text().isalpha():
            event.ignore()
            return False
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The first click selects the amount, to be typed over."""
        if self.hasFocus():
            super().mousePressEvent(event)
        else:
            self.setFocus()
            self.selectAll()


class BetSizer(QWidget):
    """Buttons for parts of the pot, a slider and a field. They set the amount, and never bet it."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.touched = False
        """Whether the player has chosen an amount in this turn."""
        self.presets = [BarButton(self) for _ in range(4)]
        self.slider, self.field = Slider(self, tr("Size of the bet")), _AmountField(self)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.slider.valueChanged.connect(lambda place: self.choose(self._round_bets[place]))
        self.field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field.setMaxLength(20)
        self.field.textEdited.connect(self._note_choice)
        self.turn: SeatView | None = None
        self._round_bets: Sequence[int] = ()
        self._tooltips = True
        self._turned = 0
        self.hide()

    @property
    def total(self) -> int | None:
        """What the field says to bet or raise to; None if that is not allowed."""
        total = whole_number(self.field.text())
        return total if self.turn and total in self.turn.allowed.raise_to else None

    def offer(self, turn: SeatView | None, tooltips: bool) -> None:
        """It shows for a turn with a range of bets, starting at the least."""
        if turn and (turn.variant.is_limit or len(turn.allowed.raise_to) < 2):
            turn = None
        self._tooltips = tooltips
        if turn != self.turn:
            self.turn, self._round_bets = turn, round_bets(turn) if turn else ()
            self.setVisible(turn is not None)
            self.reset()

    def reset(self) -> None:
        self.touched, self._turned = False, 0
        if self.turn:
            raising = self.turn.allowed.current_bet
            self.field.setAccessibleName(tr("Raise to") if raising else tr("Amount to bet"))
            self.field.setText(figure(self._round_bets[0]))
            self._show_amount()

    def choose(self, total: int) -> None:
        self.field.setText(figure(total))
        if self.field.hasFocus():
            self.field.selectAll()
        self._note_choice()

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, if it is one of ours."""
        key = event.key()
        if not self.turn:
            return False
        ends: dict[int, int] = {Key.Key_Home: 0, Key.Key_End: -1}
        if event.text().isdecimal():
            self.field.setFocus()
            self.field.selectAll()
            self.field.insert(event.text())
        elif key in STEPS:
            self._step(STEPS[key], self._round_bets)
        elif key in _LEAPS:
            totals = (each.total for each in presets(self.turn))
            self._step(_LEAPS[key], [self._round_bets[0], *totals])
        elif key in ends:
            self.choose(self._round_bets[ends[key]])
        else:
            return False
        return True

    def turn_wheel(self, angle: int) -> None:
        """A touchpad's small turns add up to a wheel's clicks."""
        self._turned += angle
        while self.turn and abs(self._turned) >= _NOTCH:
            way = 1 if self._turned > 0 else -1
            self._turned -= way * _NOTCH
            self._step(way, self._round_bets)

    def lay_out(self, gap: int) -> None:
        width, height, left = self.width(), self.height(), 0
        for button, share in zip(self.presets, (0.095, 0.095, 0.115, 0.145), strict=True):
            button.setGeometry(left, 0, round(width * share), height)
            left += button.width() + gap // 3
        field = round(width * 0.19)
        self.slider.setGeometry(left + gap, 0, width - left - field - 2 * gap, height)
        self.field.setGeometry(width - field, 1, field - 1, height - 2)

    def _step(self, way: int, totals: Sequence[int]) -> None:
        """To the next of these totals, up or down."""
        now = whole_number(self.field.text())
        if way > 0:
            self.choose(next((each for each in totals if each > now), totals[-1]))
        else:
            self.choose(next((each for each in reversed(totals) if each < now), totals[0]))

    def _note_choice(self) -> None:
        self.touched = True
        self._show_amount()
        self.changed.emit()

    def _show_amount(self) -> None:
        if not (turn := self.turn):
            return
        self.slider.blockSignals(True)
        self.slider.setRange(0, len(self._round_bets) - 1)
        self.slider.setValue(bisect_left(self._round_bets, whole_number(self.field.text())))
        self.slider.blockSignals(False)
        self.field.setStyleSheet("" if self.total else "color: #ff9a8f; border-color: #ff9a8f;")
        for button, (text, name, total, possible) in zip(self.presets, presets(turn), strict=True):
            lit = possible and self.touched and total == self.total
            choose = partial(self.choose, total)
            button.offer(Choice(text, choose, tr("Betting"), name, chosen=lit), self._tooltips)
            button.setAccessibleName(name)
            button.setEnabled(possible)
