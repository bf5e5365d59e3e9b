"""The calculator's scene: its keys, its display and the papers beside it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from cardsuite.core.language import figure, tr
from cardsuite.pocket.rules import KEYS, Run, Score, score
from cardsuite.pocket.texts import dollars
from cardsuite.pocket.ui import backdrop
from cardsuite.pocket.ui.backdrop import FAINT_INK, GLASS, INK, RED_INK, TALLY, tally_figure
from cardsuite.pocket.ui.display import Display, Readout
from cardsuite.table.drawing import LEFT, RIGHT, blend, inset, rounded, write
from cardsuite.table.scaled_scene import ScaledScene, SceneButton, SceneLabel, ScenePart

CREAM, SLATE, BLUE, ORANGE = "#e9e0c8", "#4a4c54", "#3673a8", "#d9601a"


class Key(SceneButton):
    """A key of the calculator."""

    colour, size_of_text = SLATE, 21
    spent = False
    """It stays down, having replaced its digit."""
    advised = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colour = QColor("#26272b" if self.spent else self.colour)
        colour = colour.lighter(110) if self.underMouse() else colour
        well, sunk = inset(rect, 5), 4 if self.isDown() or self.spent else 0
        rounded(painter, well, 11, QColor(0, 0, 0, 200))
        side = inset(well, 2).adjusted(0, sunk, 0, 0)
        rounded(painter, side, 9, colour.darker(190))
        cap = side.adjusted(0, 0, 0, sunk - 6)
        rounded(painter, cap, 9, blend(cap, colour.lighter(135), colour, colour.darker(112)))
        dish = inset(cap, 4)
        rounded(painter, dish, 7, blend(dish, colour.darker(110), colour.lighter(108)))
        ink = "#77787f" if self.spent else "#26221c" if self.colour == CREAM else "white"
        write(painter, dish.adjusted(1, -2, -1, 1), self.label, self.size_of_text, ink)
        if self.advised:
            rounded(painter, inset(rect, 4), 12, None, QPen(QColor("#ffd95e"), 4))
            painter.setPen(QPen(QColor("#26221c"), 1))
            painter.setBrush(QColor("#ffd95e"))
            tip = QPointF(rect.center().x(), rect.top() + 15)
            painter.drawPolygon([tip, tip + QPointF(-12, -14), tip + QPointF(12, -14)])
        if self.hasFocus():
            rounded(painter, inset(rect, 2), 13, None, QPen(QColor("white"), 2.5))


_EXAMPLES = {
    score([int(digit) for digit in example]): " ".join(example)
    for example in ("77777", "55559", "97685", "44477", "99984", "33881", "22569", "13468")
}


def _times(kind: Score) -> str:
    return f"{kind.times:+}".replace("-", "–")


class PayCard(ScenePart):
    """The card that lists what each hand pays, with the one on the display marked."""

    def __init__(self, scene: ScaledScene, rect: QRectF) -> None:
        super().__init__(scene, rect, tr("Pays"))
        self.marked: Score | None = None
        self.setAccessibleDescription("\n".join(f"{s.title} {_times(s)}" for s in Score))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height() / len(Score)
        for n, kind in enumerate(Score):
            row = QRectF(rect.left(), rect.top() + n * height, rect.width(), height)
            self._paint_row(painter, row, kind)

    def _paint_row(self, painter: QPainter, row: QRectF, kind: Score) -> None:
        if kind is self.marked:
            rounded(painter, inset(row, 1.5), 7, QColor("#ffe27a"), QPen(QColor("#a8741a"), 2))
        else:
            rule = QRectF(row.left() + 8, row.bottom() - 1, row.width() - 16, 1)
            painter.fillRect(rule, QColor("#d6c9a8"))
        words = row.adjusted(10, 4, -72, -4)
        write(painter, words.adjusted(0, 0, 0, -23), kind.title, 22, INK, LEFT)
        under = words.adjusted(0, 28, 0, 0)
        write(painter, under, _EXAMPLES[kind], 19, FAINT_INK, LEFT, bold=False)
        write(painter, inset(row, 10), _times(kind), 28, INK if kind.times > 0 else RED_INK, RIGHT)


_KEYPAD = (
    ("7", "8", "9", "back", "clear"),
    ("4", "5", "6", "seed", "reset"),
    ("1", "2", "3", "ask", "ask"),
    ("0", "00", "000", "enter", "enter"),
)
_COMMAND_KEYS = {
    "back": ("←", SLATE, 30),
    "clear": (tr("Clear"), SLATE, 20),
    "seed": (tr("Seed"), SLATE, 20),
    "reset": (tr("Reset"), SLATE, 20),
    "ask": (tr("Ask"), BLUE, 30),
    "enter": (tr("Deal"), ORANGE, 30),
}
_COLUMN, _KEYPAD_TOP, _ROW = GLASS.width() / len(KEYS), 386, 79
_SEED_SHOWN = 12


class Calculator(ScaledScene):
    """Shows a run and reports the keys pressed. It decides no rule."""

    pressed = Signal(str)
    """The name of a key: its letter, its digits, or its word in the keypad."""

    def __init__(self) -> None:
        super().__init__(*backdrop.SCENE_SIZE)
        self.setAccessibleName(tr("Calculator"))
        self.display = Display(self, GLASS, tr("Display"))
        self.keys: dict[str, Key] = {}
        self._make_keys()
        self.card = PayCard(self, backdrop.CARD.adjusted(8, 58, -8, -42))
        self.note = SceneLabel(self, backdrop.NOTE.adjusted(16, 22, -16, -14), 25, INK)
        self.note.bold = False
        self.wins, self.losses, self.total, self.seed = (
            SceneLabel(self, tally_figure(row), size, INK, RIGHT)
            for row, size in enumerate((27, 27, 29, 21))
        )
        for label, name in zip((self.wins, self.losses, self.total, self.seed), TALLY, strict=True):
            label.setAccessibleDescription(name)
        self.setFocusProxy(self.keys["enter"])

    def _make_keys(self) -> None:
        for n, letter in enumerate(KEYS):
            rect = QRectF(GLASS.left() + n * _COLUMN, GLASS.bottom() + 12, _COLUMN, 74)
            self._add_key(letter, letter, rect, BLUE, 32)
        for row, names in enumerate(_KEYPAD):
            for name in dict.fromkeys(names):
                left = GLASS.left() + names.index(name) * _COLUMN
                rect = QRectF(left, _KEYPAD_TOP + row * _ROW, names.count(name) * _COLUMN, _ROW)
                text, colour, size = _COMMAND_KEYS.get(name, (name, CREAM, 30))
                self._add_key(name, text, rect, colour, size)
        self.keys["back"].setAccessibleName(tr("Take back a digit"))

    def _add_key(self, name: str, text: str, rect: QRectF, colour: str, size: int) -> None:
        key = self.keys[name] = Key(self, rect, text, partial(self.pressed.emit, name))
        key.colour, key.size_of_text = colour, size

    def show_run(self, run: Run, typed: str) -> None:
        hand = None if typed else run.hand
        digits = "".join(map(str, hand.digits)) if hand else "-" * len(KEYS)
        legend, amount = tr("BET"), str(hand.bet) if hand else typed or "0"
        if hand and hand.scored:
            legend, amount = tr("WIN") if hand.gain > 0 else tr("LOSS"), str(hand.gain)
        self.display.set_readout(Readout(legend, amount, digits))
        self.card.marked = score(hand.digits) if hand else None
        self.card.update()
        for n, letter in enumerate(KEYS):
            key = self.keys[letter]
            key.spent = bool(hand and n in hand.replaced)
            if key.spent:
                key.setAccessibleName(tr("{key}, replaced by {digit}", key=letter, digit=digits[n]))
            elif run.in_hand:
                key.setAccessibleName(tr("{key}, replace {digit}", key=letter, digit=digits[n]))
            else:
                key.setAccessibleName(letter)
        self.keys["enter"].set_label(tr("Score") if run.in_hand else tr("Deal"))
        self.wins.setText(figure(run.wins))
        self.losses.setText(figure(run.losses))
        self.total.ink = RED_INK if run.total < 0 else INK
        self.total.setText(dollars(run.total))
        seed = run.seed if len(run.seed) <= _SEED_SHOWN else f"{run.seed[: _SEED_SHOWN - 1]}…"
        self.seed.setText(seed if run.seed_chosen else tr("Random"))
        self.mark_advised("")

    def mark_advised(self, name: str) -> None:
        """Mark the key that is advised, if any."""
        for each, key in self.keys.items():
            key.advised = each == name
            key.update()

    def show_note(self, text: str, refusal: bool = False, aloud: bool = True) -> None:
        self.note.ink, self.note.bold = RED_INK if refusal else INK, refusal
        if aloud:
            self.note.announce(text)
        else:
            self.note.setText(text)

    def paint_backdrop(self, painter: QPainter, visible: QRectF) -> None:
        backdrop.paint_desk(painter, visible)
        backdrop.paint_papers(painter)
        backdrop.paint_case(painter)
