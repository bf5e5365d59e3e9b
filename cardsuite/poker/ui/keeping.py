"""Keeping games, and going back to them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError
from cardsuite.poker.old_games import read_game
from cardsuite.poker.sitting import Sitting
from cardsuite.poker.ui.old_games_dialog import OldGamesDialog
from cardsuite.table.dialog import Question
from cardsuite.table.host import Host


class Keeping:
    def __init__(
        self, parent: QWidget, host: Host, sitting: Sitting, resumed: Callable[[], None]
    ) -> None:
        self._parent = parent
        self._host = host
        self._sitting = sitting
        self._resumed = resumed

    def keep(self) -> None:
        if self._sitting.under_way:
            self._host.notify(f"The game is kept as {self._sitting.keep().name}")
            self._host.speaker.play("LoadSave")

    def offer(self, then: Callable[[], object], *, quitting: bool = False) -> None:
        """Offer to keep the game under way, if it has changed, and go on unless cancelled."""

        def keep_and_go() -> None:
            self.keep()
            then()

        if not self._sitting.worth_keeping:
            then()
            return
        otherwise = "Either way it will be here next time." if quitting else "Otherwise it is lost."
        file = self._sitting.file
        kept = f"That replaces {file.name}." if file else "It is then listed under Old Games."
        text = f"{kept} {otherwise}"
        answers = {"&Keep": keep_and_go, "&Don’t Keep": then}
        Question(self._parent, "Keep this game?", text, answers).open()

    def old_games(self) -> None:
        OldGamesDialog(self._parent, self._host, self._sitting.delete, self.open).open()

    def open(self, path: Path) -> None:
        """Resume a file's game. One that cannot be read is refused before anything is asked."""
        try:
            self._host.store.flush()
            shortcut = read_game(path) is None
        except BadInputError as error:
            self._host.warn(f"{path.name} cannot be opened: {error}.")
            return
        if shortcut:
            self._resume(path)
        else:
            self.offer(lambda: self._resume(path))

    def _resume(self, path: Path) -> None:
        before = self._sitting.evening
        try:
            self._host.store.flush()
            self._sitting.resume(path)
        except BadInputError as error:
            self._host.warn(f"{path.name} cannot be opened: {error}.")
            return
        if self._sitting.under_way or self._sitting.evening is not before:
            self._host.speaker.play("LoadSave")
            self._resumed()
        else:
            self._host.notify("There is no game to resume.")
