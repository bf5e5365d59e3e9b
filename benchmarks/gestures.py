"""What the monkey does at random, to whichever window it is given."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

from benchmarks.inputs import (
    LEFT,
    PLAIN,
    Key,
    Modifier,
    buttons_in,
    click,
    drag,
    in_window,
    parts_of,
    press,
)

Gesture = Callable[[QWidget, Random], None]

_KEYS = [
    *(Key(ord(sign)) for sign in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 +-.,?<&/"),
    *(Key(Key.Key_F1 + n) for n in (0, 1, 3, 4, 9)),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down) * 4,
    *(Key.Key_Return, Key.Key_Space, Key.Key_Tab, Key.Key_Escape) * 3,
    *(Key.Key_Backspace, Key.Key_Delete, Key.Key_Home, Key.Key_End, Key.Key_Backtab, Key.Key_Menu),
    *(Key.Key_PageUp, Key.Key_PageDown),
]
_MODIFIERS = [PLAIN] * 20 + [Modifier.ShiftModifier, Modifier.ControlModifier, Modifier.AltModifier]
_WORDS = ("7", "0", "-1", "2.5", "1e999", "9" * 30, "Ann", "<b>&", "../x", "{0}%s", '"', "pot")


def _anywhere(widget: QWidget, chance: Random) -> QPoint:
    return QPoint(chance.randint(1, max(widget.width(), 1)), chance.randint(1, widget.height() + 1))


def _on_a_part(window: QWidget, chance: Random) -> QPoint:
    """So that small controls get as many clicks as large ones."""
    part = chance.choice(parts_of(window) or [window])
    return in_window(part, _anywhere(part, chance))


def _somewhere(window: QWidget, chance: Random) -> QPoint:
    return chance.choice((_anywhere, _on_a_part))(window, chance)


def _belongs_to(window: QWidget, widget: QWidget | None) -> bool:
    """Unlike `isAncestorOf`, this reaches into menus."""
    return widget is window or (widget is not None and _belongs_to(window, widget.parentWidget()))


def plain_click(window: QWidget, chance: Random) -> None:
    click(window, _somewhere(window, chance))


def button_click(window: QWidget, chance: Random) -> None:
    if isinstance(window, QMenu) and window.actions():
        click(window, window.actionGeometry(chance.choice(window.actions())).center())
    elif buttons := buttons_in(window):
        click(chance.choice(buttons))
    else:
        plain_click(window, chance)


def other_click(window: QWidget, chance: Random) -> None:
    button = chance.choice([Qt.MouseButton.RightButton] * 3 + [Qt.MouseButton.MiddleButton])
    QTest.mouseClick(window.windowHandle(), button, PLAIN, _somewhere(window, chance))


def double_click(window: QWidget, chance: Random) -> None:
    QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, _somewhere(window, chance))


def any_drag(window: QWidget, chance: Random) -> None:
    drag(window, _somewhere(window, chance), _anywhere(window, chance) * 1.2 - QPoint(40, 40))


def hover(window: QWidget, chance: Random) -> None:
    QTest.mouseMove(window.windowHandle(), _somewhere(window, chance))


def wheel(window: QWidget, chance: Random) -> None:
    turn = QPoint(0, 120 * chance.choice((-9, -1, 1, 9)))
    QTest.wheelEvent(window.windowHandle(), QPointF(_somewhere(window, chance)), turn)


def key(window: QWidget, chance: Random) -> None:
    press(window, chance.choice(_KEYS), chance.choice(_MODIFIERS))


def shortcut(window: QWidget, chance: Random) -> None:
    # Not by `findChildren`: PySide would keep what it made for each action of a closed dialog.
    holders = [each for each in QApplication.allWidgets() if _belongs_to(window, each)]
    offered = {each for holder in holders for each in holder.actions()}
    keys = sorted(each.shortcut() for each in offered if each.shortcut().count())
    if keys:
        chosen = chance.choice(keys)[0]  # type: ignore[index]
        press(window, chosen.key(), chosen.keyboardModifiers())
    else:
        key(window, chance)


def typing(window: QWidget, chance: Random) -> None:
    if not isinstance(window.focusWidget(), QLineEdit):
        key(window, chance)
        return
    for letter in chance.choice(_WORDS):
        press(window, Key(ord(letter.upper())))


def resize(window: QWidget, chance: Random) -> None:
    widest, tallest = (1920, 1080) if chance.random() < 0.03 else (800, 600)
    window.resize(chance.randint(300, widest), chance.randint(200, tallest))


WEIGHTS: dict[Gesture, float] = {
    plain_click: 16,
    button_click: 14,
    other_click: 3,
    double_click: 4,
    any_drag: 7,
    hover: 2,
    wheel: 2,
    key: 36,
    shortcut: 2,
    typing: 4,
    resize: 0.6,
}
