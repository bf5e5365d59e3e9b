"""Keeping games, and going back to them."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import figure, tr
from cardsuite.poker.session.old_games import OldGame, read_game
from cardsuite.poker.session.solo import SoloStore
from cardsuite.table.dialog import Button, Dialog, Question
from cardsuite.table.host import Host
from cardsuite.table.widgets import FigureTable, styled_label
from cardsuite.workers.qt import QtWorker


class SavedGames:
    """The commands to keep and open games. `resumed` is called when another game is taken up."""

    def __init__(
        self, parent: QWidget, host: Host, solo: SoloStore, resumed: Callable[[], None]
    ) -> None:
        self._parent = parent
        self._host = host
        self._solo = solo
        self._resumed = resumed

    def keep(self) -> None:
        if self._solo.under_way:
            self._host.notify(tr("The game is kept as {file}", file=self._solo.keep().name))
            self._host.speaker.play("LoadSave")

    def offer(self, then: Callable[[], object], *, quitting: bool = False) -> None:
        """Offer to keep the game under way, if it has changed, and go on unless cancelled."""

        def keep_and_go() -> None:
            self.keep()
            then()

        if not self._solo.changed_since_kept:
            then()
            return
        kept = tr("It is then listed under Old Games.")
        if file := self._solo.file:
            kept = tr("That replaces {file}.", file=file.name)
        stays, goes = tr("Either way it will be here next time."), tr("Otherwise it is lost.")
        text = f"{kept} {stays if quitting else goes}"
        answers = {tr("&Keep"): keep_and_go, tr("&Don’t Keep"): then}
        Question(self._parent, tr("Keep this game?"), text, answers).open()

    def old_games(self) -> None:
        OldGamesDialog(self._parent, self._solo, self.open).open()

    def open(self, path: Path) -> None:
        """Resume a file's game. One that cannot be read is refused before anything is asked."""
        try:
            self._host.store.flush()
            game = read_game(path)
        except BadInputError as error:
            self._host.warn(tr("{file} cannot be opened: {cause}.", file=path.name, cause=error))
            return
        solo = self._solo
        if not game:
            self._resume(None)
        elif game.path.absolute() == solo.file:
            # Keeping the game under way would replace this very file.
            self.offer(lambda: self._resume(game if solo.changed_since_kept else None))
        else:
            self.offer(lambda: self._resume(game))

    def _resume(self, game: OldGame | None) -> None:
        before = self._solo.state
        self._solo.resume(game)
        if self._solo.under_way or self._solo.state is not before:
            self._host.speaker.play("LoadSave")
            self._resumed()
        else:
            self._host.notify(tr("There is no game to resume."))


class OldGamesDialog(Dialog):
    """The list of kept games."""

    def __init__(self, parent: QWidget, solo: SoloStore, resume: Callable[[Path], None]) -> None:
        super().__init__(parent, tr("Old Games"), Button.Ok | Button.Cancel)
        self.help_topic = tr("Saved games")
        self.games: list[OldGame] = []
        self._delete = solo.delete
        reader = QtWorker("old games")
        headings = tr("Kept"), tr("Hands"), tr("Opponents"), tr("Your cash"), ""
        self.table = FigureTable(headings, wide=2, selectable=True)
        self.note = styled_label(tr("Looking…"), "muted", wrap=True)
        self.body.addWidget(self.table)
        self.body.addWidget(self.note)
        self.buttons.button(Button.Ok).setText(tr("&Resume"))
        self._remove = self.buttons.addButton(tr("&Delete"), QDialogButtonBox.ButtonRole.ResetRole)
        self._remove.clicked.connect(
            lambda: self._ask_to_delete(QGuiApplication.keyboardModifiers())
        )
        self.table.itemSelectionChanged.connect(self._enable)
        self.table.doubleClicked.connect(lambda: self.buttons.button(Button.Ok).click())
        self.accepted.connect(lambda: resume(self.games[self.table.currentRow()].path))
        self.finished.connect(lambda: reader.close())
        self._enable()
        self.resize(620, 380)
        reader.run(solo.old_games, self._list)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete and self.games:
            self._ask_to_delete(event.modifiers())
        else:
            super().keyPressEvent(event)

    def _list(self, games: list[OldGame]) -> None:
        self.games = games
        self.table.fill([_row(game) for game in games])
        self.table.selectRow(0)
        self.table.setFocus()
        self.table.setColumnHidden(4, not any(game.finished for game in games))
        self._enable()
        if not games:
            self.note.setText(
                tr("No game has been kept yet. Game > Keep This Game keeps the one under way.")
            )

    def _enable(self) -> None:
        row = self.table.currentRow()
        chosen = self.games[row] if 0 <= row < len(self.games) else None
        self.buttons.button(Button.Ok).setEnabled(bool(chosen and chosen.state))
        self._remove.setEnabled(chosen is not None)
        if chosen and chosen.finished:
            self.note.setText(tr("You finished this game. Resume goes back to where you kept it."))
        elif chosen:
            self.note.setText(tr("Hold Ctrl to delete without being asked."))

    def _ask_to_delete(self, modifiers: Qt.KeyboardModifier) -> None:
        chosen = self.games[self.table.currentRow()]

        def delete() -> None:
            self._delete(chosen.path)
            self._list([game for game in self.games if game is not chosen])

        if modifiers & Qt.KeyboardModifier.ControlModifier:
            delete()
        else:
            text = tr("{file} will be gone for good.", file=chosen.path.name)
            Question(self, tr("Delete this game?"), text, {tr("&Delete"): delete}).open()


def _row(game: OldGame) -> tuple[str, ...]:
    if not (state := game.state):
        return "–", "–", f"{game.path.name}: {game.problem}", "–", ""
    names = ", ".join(
        state.opponents[seat].name for seat in state.seated if seat in state.opponents
    )
    kept = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.saved))
    note = tr("Finished") if game.finished else ""
    return kept, figure(state.hands), names, figure(state.cash[state.player_seat]), note
