"""A player for the monkey and the kills."""

import time
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks import patience_driver
from benchmarks.inputs import Key, buttons_in, click, press
from cardsuite.core.settings import Settings
from cardsuite.network.ui.page import FriendsPage
from cardsuite.network.ui.table_view import FriendsTable
from cardsuite.palace.ui.slots.room import SlotRoom
from cardsuite.palace.ui.view import PalaceView
from cardsuite.patience.ui.view import PatienceView
from cardsuite.pocket.ui.view import PocketView
from cardsuite.poker.session.options import TABLE_CHOICES
from cardsuite.poker.session.schedule import SPEEDS
from cardsuite.poker.ui.play.seated_view import SeatedView
from cardsuite.shell.window import MainWindow

_ASIDES = (
    *("Leave", "Review", "Quit", "Options", "Saved Games", "Watch", "Skip to the End"),
    *("All Games", "Save the Hands"),
)


def room_of(window: MainWindow) -> QWidget | None:
    """The game on show or, in the Palace, its room, or with friends, the table."""
    if isinstance(window.view, FriendsPage):
        return window.view.seated or window.view
    return window.view.room if isinstance(window.view, PalaceView) else window.view


def choose_a_format(settings: Settings, game: str, chance: Random, *, knockout: bool) -> None:
    """For the next game at a table of the room. Knockouts are short, so that many end."""
    seats, speed = chance.randint(2, 4), chance.choice(SPEEDS)
    settings.change(TABLE_CHOICES[game], tournament=knockout, tournament_seats=seats, speed=speed)


def cut_pause_short(view: SeatedView) -> None:
    """Show a poker table's next step now, and take any answer that an opponent has ready."""
    view.playback.step()
    time.sleep(0)  # Lets the opponents' thread run.
    QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)


def play_on(window: MainWindow, chance: Random, *, let_go: bool = True) -> bool:
    """One click, drag or key that takes the game further. False if it is not the player's turn."""
    room = room_of(window)
    if isinstance(room, PatienceView):
        patience_driver.move(room, chance, let_go)
    elif isinstance(room, FriendsTable) and _is_sitting_out(room) and chance.random() < 0.3:
        click(room.sit_out)
    elif isinstance(room, SeatedView):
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
    elif isinstance(window.view, PalaceView) and not isinstance(room, SeatedView):
        press(window, Key.Key_Return)
    else:
        play_on(window, chance)


def _is_sitting_out(table: FriendsTable) -> bool:
    """The automatic guests never stay out."""
    return not table.is_over and any(person.sitting_out for person in table.room.people)


def _bet(view: SeatedView, chance: Random) -> bool:
    buttons = [each for each in view.bar.buttons if each.text().replace("&", "") not in _ASIDES]
    if not view.playback.idle or not buttons:
        if view.bar.boxes and chance.random() < 0.1:
            click(chance.choice(view.bar.boxes))
        return False
    for button in buttons:
        button.guard.stop()  # As if the player had taken a moment.
    if view.table.discarding and chance.random() < 0.6:
        press(view, Key(Key.Key_1 + chance.randrange(5)))
    elif view.bar.sizer.turn and chance.random() < 0.3:
        click(chance.choice([view.bar.sizer.slider, *view.bar.sizer.presets]))
    else:
        click(chance.choice(buttons))
    return True
