"""A table of the poker room."""

from PySide6.QtCore import QTimer

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.help import instructions
from cardsuite.poker.names import game_name
from cardsuite.poker.options import SEEN
from cardsuite.poker.players import HUMAN
from cardsuite.poker.room_game import ONE_CLICK
from cardsuite.poker.ui.view import PokerView
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Host
from cardsuite.table.labels import styled_label


class RoomView(PokerView):
    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self.director.deliberate = game.id == ONE_CLICK

    def enter(self, *, at_once: bool) -> None:
        super().enter(at_once=at_once)
        if self.sitting.game == ONE_CLICK:
            # Later, so that a saved game that was asked for is taken up first.
            QTimer.singleShot(0, self, self._start_at_once)

    def refresh(self) -> None:
        brought = self.evening.brought[HUMAN]
        again = brought > self.evening.stack
        self.table.notes = [tr("Bought in for {amount:,}", amount=brought)] * again
        super().refresh()

    def _start_at_once(self) -> None:
        if self.sitting.begun:
            return
        if self.host.settings.get(SEEN).instructions:
            self.new_game()
            return
        self.host.settings.change(SEEN, instructions=True)
        page = Dialog(self, game_name(ONE_CLICK), Button.Ok)
        page.body.setSpacing(10)
        page.body.addWidget(styled_label(tr("How to play"), "heading"))
        for paragraph in instructions():
            page.body.addWidget(styled_label(paragraph, "", wrap=True))
        page.buttons.button(Button.Ok).setText(tr("&Deal"))
        page.setMinimumWidth(540)
        page.accepted.connect(self.new_game)
        page.open()
