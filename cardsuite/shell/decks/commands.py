"""The window's commands for decks and for old settings. What they open is imported on demand."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.table.host import Command, Host, action

if TYPE_CHECKING:
    from cardsuite.shell.decks.workshop import Workshop


class DeckCommands:
    def __init__(self, window: QWidget, host: Host, options_changed: Callable[[], None]) -> None:
        self._window = window
        self._host = host
        self._options_changed = options_changed
        self.commands = [
            Command(action(window, tr("&Decks…"), self._choose, "Ctrl+D"), "File", "decks", True),
            Command(action(window, tr("&Edit Card Deck"), lambda: self._workshop().edit()), "File"),
            Command(
                action(window, tr("&New Deck…"), lambda: self._workshop().ask_for_new_deck()),
                "File",
            ),
            Command(
                action(window, tr("&Open Deck Folder"), lambda: self._workshop().open_folder()),
                "File",
            ),
            Command(action(window, tr("&Import 6PACK.INI…"), self._ask_for_ini), "File", "", True),
        ]

    def take_dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".ini":
            self._import(path)
        else:
            self._workshop().add(path)

    def _workshop(self) -> "Workshop":
        from cardsuite.shell.decks.workshop import Workshop

        return Workshop(self._window, self._host)

    def _choose(self) -> None:
        from cardsuite.shell.decks.dialog import DeckDialog

        DeckDialog(self._window, self._host).open()

    def _ask_for_ini(self) -> None:
        from cardsuite.table.dialog import ask_for_file

        kinds = tr("Settings") + " (*.ini *.INI *.Ini);;" + tr("All files") + " (*)"
        ask_for_file(self._window, tr("Import 6PACK.INI"), self._import, kinds)

    def _import(self, path: Path) -> None:
        from cardsuite.shell.old_settings import import_old_settings

        import_old_settings(self._window, self._host, path, self._options_changed)
