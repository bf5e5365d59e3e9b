"""The calculator on its desk. It shows a run and reports keys, and decides nothing."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from cardsuite.core.language import figure, tr
from cardsuite.pocket import furniture
from cardsuite.pocket.display import Display, Reading
from cardsuite.pocket.furniture import CARD, GLASS, INK, NOTE, RED_INK, TALLY_NAMES, tally_line
from cardsuite.pocket.keys import BLUE, CREAM, ORANGE, SLATE, Key
from cardsuite.pocket.pay_card import PayCard
from cardsuite.pocket.run import Run
from cardsuite.pocket.scoring import KEYS, score
from cardsuite.pocket.words import dollars
from cardsuite.table.drawn import RIGHT, Scene, SceneLabel

_KEYPAD = (
    ("7", "8", "9", "back", "clear"),
    ("4", "5", "6", "seed", "reset"),
    ("1", "2", "3", "ask", "ask"),
    ("0", "00", "000", "enter", "enter"),
)
_COLUMN, _KEYPAD_TOP, _ROW = GLASS.width() / len(KEYS), 386, 79
_SEED_SHOWN = 12


class Desk(Scene):
    pressed = Signal(str)
    """The name of a key: its letter, its digits, or its word in the keypad."""

    def __init__(self) -> None:
        super().__init__(*furniture.PLAN)
        self.setAccessibleName(tr("Calculator"))
        self.display = Display(self, GLASS)
        self.keys: dict[str, Key] = {}
        self._make_keys()
        self.card = PayCard(self, CARD.adjusted(8, 58, -8, -42))
        self.note = SceneLabel(self, NOTE.adjusted(16, 22, -16, -14), 25, INK)
        self.note.bold = False
        self.wins, self.losses, self.total, self.seed = (
            SceneLabel(self, tally_line(row).adjusted(TALLY_NAMES + 4, 4, 0, -4), size, INK, RIGHT)
            for row, size in enumerate((27, 27, 29, 21))
        )
        names = tr("Wins"), tr("Losses"), tr("Total"), tr("Seed")
        for label, name in zip((self.wins, self.losses, self.total, self.seed), names, strict=True):
            label.setAccessibleDescription(name)
        self.setFocusProxy(self.keys["enter"])

    def _make_keys(self) -> None:
        for n, letter in enumerate(KEYS):
            rect = QRectF(GLASS.left() + n * _COLUMN, GLASS.bottom() + 12, _COLUMN, 74)
            self._add_key(letter, letter, rect, BLUE, 32)
        words = {
            "back": "←",
            "clear": tr("Clear"),
            "seed": tr("Seed"),
            "reset": tr("Reset"),
            "ask": tr("Ask"),
            "enter": tr("Deal"),
        }
        for row, names in enumerate(_KEYPAD):
            for name in dict.fromkeys(names):
                left, width = (
                    GLASS.left() + names.index(name) * _COLUMN,
                    names.count(name) * _COLUMN,
                )
                colour = {"ask": BLUE, "enter": ORANGE}.get(name, SLATE if name in words else CREAM)
                rect = QRectF(left, _KEYPAD_TOP + row * _ROW, width, _ROW)
                small = name in ("clear", "seed", "reset")
                self._add_key(name, words.get(name, name), rect, colour, 20 if small else 30)
        self.keys["back"].setAccessibleName(tr("Take back a digit"))

    def _add_key(self, name: str, text: str, rect: QRectF, colour: str, size: int) -> None:
        key = self.keys[name] = Key(self, rect, text, partial(self.pressed.emit, name))
        key.colour, key.size_of_text = colour, size

    def follow(self, run: Run, typed: str) -> None:
        hand = None if typed else run.hand
        digits = "".join(map(str, hand.digits)) if hand else "-" * len(KEYS)
        if not hand:
            self.display.read(Reading(tr("BET"), typed or "0", digits))
        elif not hand.scored:
            self.display.read(Reading(tr("BET"), str(hand.bet), digits))
        else:
            legend = tr("WIN") if hand.gain > 0 else tr("LOSS")
            self.display.read(Reading(legend, str(hand.gain), digits))
        self.card.mark(score(hand.digits) if hand else None)
        for n, letter in enumerate(KEYS):
            key = self.keys[letter]
            key.spent = bool(hand and n in hand.replaced)
            if key.spent:
                key.setAccessibleName(tr("{key}, replaced by {digit}", key=letter, digit=digits[n]))
            elif run.in_hand:
                key.setAccessibleName(tr("{key}, replace {digit}", key=letter, digit=digits[n]))
            else:
                key.setAccessibleName(letter)
        enter = self.keys["enter"]
        enter.setText(tr("Score") if run.in_hand else tr("Deal"))
        enter.setAccessibleName(enter.text())
        self.wins.setText(figure(run.wins))
        self.losses.setText(figure(run.losses))
        self.total.ink = RED_INK if run.total < 0 else INK
        self.total.setText(dollars(run.total))
        seed = run.seed if len(run.seed) <= _SEED_SHOWN else f"{run.seed[: _SEED_SHOWN - 1]}…"
        self.seed.setText(seed if run.seed_chosen else tr("Random"))
        self.point_at("")

    def point_at(self, name: str) -> None:
        """Mark the key that is advised, if any."""
        for each, key in self.keys.items():
            key.advised = each == name
            key.update()

    def say(self, text: str, refusal: bool = False, aloud: bool = True) -> None:
        self.note.ink, self.note.bold = RED_INK if refusal else INK, refusal
        if aloud:
            self.note.announce(text)
        else:
            self.note.setText(text)

    def paint_still(self, painter: QPainter, seen: QRectF) -> None:
        furniture.paint_desk(painter, seen)
        furniture.paint_papers(painter)
        furniture.paint_case(painter)
