"""What passes between the window and a game."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.games import Game
from cardsuite.core.settings import Section, Settings
from cardsuite.core.storage import Store
from cardsuite.decks.library import DeckLibrary
from cardsuite.sound.speaker import Speaker
from cardsuite.table.long_jobs import LongJobs

Shortcut = str | QKeySequence.StandardKey
SMALLEST_WINDOW = (640, 480)


class SuiteSettings(NamedTuple):
    """Settings of the suite as a whole."""

    theme: str = "system"
    animate: bool = True
    default_game: str = ""
    last_game: str = ""
    reopen: str = ""
    """The page that opens in place of the picker, while friends may be waiting at its table."""
    geometry: str = ""


SUITE = Section("suite", SuiteSettings(), {"theme": ("system", "light", "dark")})


class Host(NamedTuple):
    """What the window lends to a game."""

    store: Store
    settings: Settings
    decks: DeckLibrary
    catalogue: Catalogue
    speaker: Speaker
    long_jobs: LongJobs
    notify: Callable[[str], None]
    """Shows a passing notice."""
    warn: Callable[[str], None]
    """Shows a notice until the player has read it, or leaves the game."""
    help: Callable[[str], None]
    """Opens the game's rules at a heading, or the manual at one such as `patience.md#options`."""
    open_game: Callable[[str], None]
    open_file: Callable[[Path], None]
    """Opens a saved game, of whichever game it is, as if it had been dropped on the window."""
    open_picker: Callable[[], None]
    refresh_commands: Callable[[], None]
    """Brings the menus and the toolbar up to date with the settings."""


class HelpWanted(QEvent):
    """Sent to the main window by a dialog, which keeps F1 from reaching the menus."""

    _TYPE = QEvent.Type(QEvent.registerEventType())

    def __init__(self, topic: str) -> None:
        super().__init__(self._TYPE)
        self.topic = topic


class Command(NamedTuple):
    """An action, the menu that it stands in if any, and its icon if it is on the toolbar too."""

    action: QAction
    menu: str
    icon: str = ""
    starts_group: bool = False


def action(parent: QWidget, text: str, do: Callable[[], object], *keys: Shortcut) -> QAction:
    made = QAction(text, parent)
    sequences: list[QKeySequence] = []
    for key in keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # A key that is given twice would be ambiguous, and then does nothing.
        sequences += [sequence for sequence in bound if sequence not in sequences]
    made.setShortcuts(sequences)
    made.triggered.connect(lambda: do())
    return made


class GameView(QWidget):
    """A game that is part of the suite's menus, toolbar and status bar.

    Its window title, if it sets one, is shown in the window's.
    """

    smallest_window = SMALLEST_WINDOW

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__()
        self.commands: Sequence[Command] = ()
        self.status_widgets: Sequence[QWidget] = ()

    def enter(self, *, at_once: bool) -> None:
        """The game is on show. `at_once` is for the program's start, when nothing may be slow."""

    def start_with(self, choice: str) -> None:
        """Do what was chosen in the picker, such as today's deal.

        It is called just after `enter`.
        """

    def leave(self) -> None:
        """Save and stop: the view is about to be destroyed."""

    def open_file(self, path: Path) -> None:
        """Take up a saved game that its `Game.check_file` has passed."""

    def open_invitation(self, link: str, name: str | None) -> None:
        """Join a friend's table. It is called just after `enter`."""

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """As `before_quitting`, when the picker or another game is wanted."""
        leave()

    def before_quitting(self, quit: Callable[[], object]) -> None:
        """Call `quit`, now or after asking the player, unless they would rather stay."""
        quit()

    def options_changed(self) -> None:
        """The settings were changed from outside the game."""

    def help_topic(self) -> str:
        """The heading in the game's help for what has the focus."""
        return ""

    def wants_tooltips(self) -> bool:
        return True
