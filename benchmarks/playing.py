"""A player for the monkey and the kills. All input goes in where the window system's would."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from cardsuite.palace.ui.slots.room import SlotRoom
from cardsuite.palace.ui.view import PalaceView
from cardsuite.patience.rules.hints import table_hint
from cardsuite.patience.rules.moves import destination, legal_moves
from cardsuite.patience.rules.position import STOCK
from cardsuite.patience.ui.view import PatienceView
from cardsuite.pocket.view import PocketView
from cardsuite.poker.ui.play import PlayView
from cardsuite.shell.window import MainWindow

Key = Qt.Key
Modifier = Qt.KeyboardModifier
LEFT, PLAIN = Qt.MouseButton.LeftButton, Modifier.NoModifier
_ASIDES = ("Leave", "Review", "Quit", "Options", "Old Games", "Watch", "Skip to the End")


def catch_up() -> None:
    """One turn of the event loop."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def press(widget: QWidget, key: Key, modifiers: Modifier = PLAIN) -> None:
    """`QTest.keyClick` crashes on letting go of a modifier, if the key has ended the window."""
    window, letter = widget.window(), chr(key).lower() if key < 128 else ""
    for down in (True, False):
        if isValid(window):
            QTest.simulateEvent(window.windowHandle(), down, key, modifiers, letter, False)


def in_window(widget: QWidget, point: QPoint | QPointF) -> QPoint:
    return widget.mapTo(widget.window(), QPointF(point)).toPoint()


def click(widget: QWidget, point: QPoint | QPointF | None = None) -> None:
    spot = in_window(widget, widget.rect().center() if point is None else point)
    QTest.mouseClick(widget.window().windowHandle(), LEFT, PLAIN, spot)


def drag(window: QWidget, start: QPoint, end: QPoint, *, let_go: bool = True) -> None:
    handle = window.windowHandle()
    QTest.mousePress(handle, LEFT, PLAIN, start)
    if isValid(window):
        QTest.mouseMove(handle, end)
    if let_go and isValid(window):
        QTest.mouseRelease(handle, LEFT, PLAIN, end)


def parts_of(widget: QWidget) -> list[QWidget]:
    """Those on show. What `findChildren` returns, PySide keeps for as long as `widget` lives."""
    shown = filter(QWidget.isVisible, QApplication.allWidgets())
    return sorted(
        filter(widget.isAncestorOf, shown),
        key=lambda part: (part.mapTo(widget, QPoint()).toTuple(), part.width(), part.height()),
    )


def buttons_in(widget: QWidget) -> list[QAbstractButton]:
    return [p for p in parts_of(widget) if isinstance(p, QAbstractButton) and p.isEnabled()]


def room_of(window: MainWindow) -> QWidget | None:
    """The game on show or, in the Palace, its room."""
    return window.view.room if isinstance(window.view, PalaceView) else window.view


def play_on(window: MainWindow, chance: Random, *, let_go: bool = True) -> bool:
    """One click, drag or key that takes the game further. False if it is not the player's turn."""
    room = room_of(window)
    if isinstance(room, PatienceView):
        _move(room, chance, let_go)
    elif isinstance(room, PlayView):
        return _bet(room, chance)
    elif isinstance(room, PocketView):
        keys = "ABCDE" if room.run.in_hand else "123"
        press(room, Key(ord(chance.choice(keys))) if chance.random() < 0.6 else Key.Key_Return)
    elif isinstance(room, SlotRoom) and chance.random() < 0.8:
        click(room.spin_button)
    elif buttons := buttons_in(room or window):
        onward = [each for each in buttons if getattr(each, "gold", False)]
        click(chance.choice(onward if onward and chance.random() < 0.6 else buttons))
    return True


def stay_and_play(window: MainWindow, chance: Random) -> None:
    """As `play_on`, but it answers dialogs, and keeps to its room in the Palace."""
    room = room_of(window)
    if dialog := QApplication.activeModalWidget():
        press(dialog, Key.Key_Return)
    elif isinstance(room, SlotRoom):
        press(window, Key.Key_Space)
    elif isinstance(window.view, PalaceView) and not isinstance(room, PlayView):
        press(window, Key.Key_Return)
    else:
        play_on(window, chance)


def _move(view: PatienceView, chance: Random, let_go: bool) -> None:
    board, position = view.board, view.sitting.position
    hint = table_hint(view.sitting.history, view.adviser.lookahead)
    moves = [hint] if hint and chance.random() < 0.85 else legal_moves(position)
    if not moves or position.won:
        press(view, Key.Key_F2)
    elif (move := chance.choice(moves)).card is None:
        click(board, board.area(STOCK, 1).center())
    else:
        (pose,) = (each.pose for each in board.placements(position) if each.card is move.card)
        start, aim = QPointF(pose.x + pose.width / 2, pose.y + 2), destination(position, move)
        top = board.area(aim, 1)
        end = QPointF(top.center().x(), top.top() + 12)
        drag(view.window(), in_window(board, start), in_window(board, end), let_go=let_go)


def _bet(view: PlayView, chance: Random) -> bool:
    buttons = [each for each in view.bar.buttons if each.text().replace("&", "") not in _ASIDES]
    if not view.director.resting or not buttons:
        return False
    if view.table.discarding and chance.random() < 0.6:
        press(view, Key(Key.Key_1 + chance.randrange(5)))
    else:
        click(chance.choice(buttons))
    return True
