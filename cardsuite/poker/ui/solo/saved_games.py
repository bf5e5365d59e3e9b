"""The Saved Games dialog."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.saved_games import SavedGame
from cardsuite.poker.session.solo import SoloStore
from cardsuite.table.dialog import Button, Dialog, Question
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker


class SavedGamesDialog(Dialog):
    """It lists the saved games, to be resumed or deleted."""

    def __init__(self, parent: QWidget, solo: SoloStore, resume: Callable[[Path], None]) -> None:
        super().__init__(parent, tr("Saved Games"), Button.Ok | Button.Cancel)
        self.help_topic = tr("Saved games")
        self.games: list[SavedGame] = []
        self._delete = solo.delete
        reader = QtWorker("saved games")
        headings = tr("Saved"), tr("Hands"), tr("Opponents"), tr("Your cash"), ""
        self.table = FigureTable(headings, wide=2, selectable=True)
        self.note = styled_label(tr("Looking…"), "muted", wrap=True)
        self.body.addWidget(self.table)
        self.body.addWidget(self.note)
        self.buttons.button(Button.Ok).setText(tr("&Resume"))
        self._remove = self.buttons.addButton(tr("&Delete"), QDialogButtonBox.ButtonRole.ResetRole)
        self._remove.clicked.connect(lambda: self._ask_to_delete(QApplication.keyboardModifiers()))
        self.table.itemSelectionChanged.connect(self._enable)
        self.table.doubleClicked.connect(lambda: self.buttons.button(Button.Ok).click())
        self.accepted.connect(lambda: resume(self.games[self.table.currentRow()].path))
        self.finished.connect(lambda: reader.close())
        self._enable()
        self.resize(620, 380)
        reader.run(solo.saved_games, self._list)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete and self.games:
            self._ask_to_delete(event.modifiers())
        else:
            super().keyPressEvent(event)

    def _list(self, games: list[SavedGame]) -> None:
        self.games = games
        self.table.fill(rows := [_row(game) for game in games])
        self.table.selectRow(0)
        self.table.setFocus()
        self.table.setColumnHidden(4, not any(row[4] for row in rows))
        self._enable()
        if not games:
            self.note.setText(
                tr("No game has been saved yet. Game > Save Game saves the one under way.")
            )

    def _enable(self) -> None:
        row = self.table.currentRow()
        chosen = self.games[row] if 0 <= row < len(self.games) else None
        self.buttons.button(Button.Ok).setEnabled(bool(chosen and chosen.state))
        self._remove.setEnabled(chosen is not None)
        if chosen and chosen.finished:
            self.note.setText(tr("You finished this game. Resume goes back to where you saved it."))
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


def _row(game: SavedGame) -> tuple[str, ...]:
    if not (state := game.state):
        return "–", "–", f"{game.path.name}: {game.problem}", "–", ""
    names = [state.opponents[seat].name for seat in state.seated if seat in state.opponents]
    saved = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.saved))
    note = tr("Finished") if game.finished else ""
    if isinstance(state, Knockout):
        note = note or tr("Tournament")
    return saved, figure(state.hands), ", ".join(names), figure(state.cash[state.player_seat]), note
