"""Keeping games, and going back to them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.session.old_games import OldGame, read_game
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
            self._host.notify(tr("The game is kept as {file}", file=self._sitting.keep().name))
            self._host.speaker.play("LoadSave")

    def offer(self, then: Callable[[], object], *, quitting: bool = False) -> None:
        """Offer to keep the game under way, if it has changed, and go on unless cancelled."""

        def keep_and_go() -> None:
            self.keep()
            then()

        if not self._sitting.worth_keeping:
            then()
            return
        kept = tr("It is then listed under Old Games.")
        if file := self._sitting.file:
            kept = tr("That replaces {file}.", file=file.name)
        stays, goes = tr("Either way it will be here next time."), tr("Otherwise it is lost.")
        text = f"{kept} {stays if quitting else goes}"
        answers = {tr("&Keep"): keep_and_go, tr("&Don’t Keep"): then}
        Question(self._parent, tr("Keep this game?"), text, answers).open()

    def old_games(self) -> None:
        OldGamesDialog(self._parent, self._host, self._sitting, self.open).open()

    def open(self, path: Path) -> None:
        """Resume a file's game. One that cannot be read is refused before anything is asked."""
        try:
            self._host.store.flush()
            game = read_game(path)
        except BadInputError as error:
            self._host.warn(tr("{file} cannot be opened: {cause}.", file=path.name, cause=error))
            return
        sitting = self._sitting
        if not game:
            self._resume(None)
        elif game.path.absolute() == sitting.file:
            # Keeping the game under way would replace this very file.
            self.offer(lambda: self._resume(game if sitting.worth_keeping else None))
        else:
            self.offer(lambda: self._resume(game))

    def _resume(self, game: OldGame | None) -> None:
        before = self._sitting.evening
        self._sitting.resume(game)
        if self._sitting.under_way or self._sitting.evening is not before:
            self._host.speaker.play("LoadSave")
            self._resumed()
        else:
            self._host.notify(tr("There is no game to resume."))
