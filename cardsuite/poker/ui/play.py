"""Any poker table in the window: it joins the table to the buttons, keys and side windows."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.commentary import Ending, hand_name, upshot
from cardsuite.poker.evening import Evening
from cardsuite.poker.options import GENERAL
from cardsuite.poker.place import Place
from cardsuite.poker.players import HUMAN
from cardsuite.poker.scene import Scene, empty_table
from cardsuite.poker.ui.action_bar import ActionBar, Choice
from cardsuite.poker.ui.coach import Coach
from cardsuite.poker.ui.commands import PlayCommands
from cardsuite.poker.ui.director import Director
from cardsuite.poker.ui.game_choice import GameChoice
from cardsuite.poker.ui.odds_window import OddsWindow
from cardsuite.poker.ui.open_chances import OpenChances
from cardsuite.poker.ui.poker_table import PokerTable
from cardsuite.poker.ui.review.desk import ReviewDesk
from cardsuite.poker.ui.side_window import SideWindow
from cardsuite.poker.ui.stats_window import StatsWindow
from cardsuite.poker.ui.turn import Turn
from cardsuite.poker.variants.listing import HISTORY_SUFFIXES
from cardsuite.table.host import GameView, Host
from cardsuite.table.spoken import announce

IMPATIENCE = 15_000
"""Milliseconds without a move before the table grumbles."""

Lull = tuple[str, list[Choice]]
"""What to say and to offer when it is not the player's turn."""


class PlayView(GameView):
    """A kind of table adds its own commands, and says what happens between hands."""

    def __init__(
        self,
        host: Host,
        game: Game,
        place: Place[Any],
        felt: str,
        commands: PlayCommands | None = None,
    ) -> None:
        super().__init__(host, game, None)
        self.host = host
        self.felt = felt
        self.table = self.make_table(empty_table(place.evening))
        self.bar = ActionBar()
        self.director = Director(host, place, self.table)
        self.turn = Turn(self.table, self.director)
        self.coach = Coach(self.table, self.turn, self.refresh)
        self.desk = ReviewDesk(self, host, place, self.make_table)
        self.odds, self.stats = OddsWindow(self, host), StatsWindow(self, host)
        self._open_chances = OpenChances(self.table)
        self._impatience = QTimer(self, singleShot=True, interval=IMPATIENCE)
        self._impatience.timeout.connect(lambda: host.speaker.play("Wait"))
        self._prompted: object = None
        self.director.changed.connect(self.refresh)
        self.director.shown.connect(self._open_chances.follow)
        self.table.card_clicked.connect(self._mark)
        self._commands = commands or PlayCommands(self)
        self._commands.serve(self)
        self.commands = self._commands.all
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.table, 1)
        column.addWidget(self.bar)
        self.setFocusProxy(self.table)

    @property
    def evening(self) -> Evening:
        return self.director.evening

    def make_table(self, scene: Scene) -> PokerTable:
        """The table for the game, and for the review window."""
        return PokerTable(self.host, self.felt, scene)

    def between_hands(self) -> Lull:
        broke = HUMAN not in self.evening.seated
        deal = tr("&Buy In Again") if broke else tr("&Deal")
        choices = [Choice(deal, self.deal, tr("Dealing"), tr("Play the next hand"), "obvious")]
        if self.desk.has_hands:
            tip = tr("Step through the hand with the Expert")
            choices.insert(0, Choice(tr("Re&view"), self.desk.review, tr("Ask and Review"), tip))
        return upshot(self.table.scene, self.table.faces), choices

    def while_waiting(self) -> Lull:
        skip = Choice(tr("S&kip to the End"), self.director.skip, tr("Keys"), tr("See who wins"))
        return tr("Finishing the hand…") * self.director.skipping, [skip] * self.director.can_skip

    def ending(self) -> Ending | None:
        """What to announce once the evening is finished."""
        return None

    def enter(self, *, at_once: bool) -> None:
        self.table.use_back(self.host.settings.get(GENERAL).back)
        self.restage()
        self.table.prepare(0.25 if at_once else 0.03)

    def leave(self) -> None:
        self.director.close()
        self._impatience.stop()
        self._open_chances.forget()
        self.coach.put_away()
        self.desk.close()
        self.table.clear_away()
        self.odds.close_down()
        self.stats.hide()

    def restage(self) -> None:
        self.director.stop()
        self.director.restage()

    def options_changed(self) -> None:
        self.table.use_back(self.host.settings.get(GENERAL).back)
        self.director.name_players()
        self.table.show_scene()
        self.refresh()

    def takes_file(self, path: Path) -> bool:
        return path.suffix.lower() in HISTORY_SUFFIXES

    def open_file(self, path: Path) -> None:
        self.desk.open_history(path)

    def help_topic(self) -> str:
        return tr("Ask and Review") if self.coach.isVisible() else self.bar.topic() or ""

    def wants_tooltips(self) -> bool:
        return self.host.settings.get(GENERAL).tooltips

    def deal(self) -> None:
        evening = self.evening
        if not (self.director.resting and evening.can_deal):
            return
        if evening.player_chooses:
            GameChoice(self, evening.variants, evening.latest_variant.id, self.director.deal).open()
        else:
            self.director.deal()

    def refresh(self) -> None:
        """Bring all but the table up to date with the scene."""
        evening, scene, resting = self.evening, self.table.scene, self.director.resting
        self.turn.mark_as_usual()
        view = self.turn.view
        self.table.discarding = bool(view and view.most_discards)
        if view:
            prompt, choices = self.turn.prompt(view), self.turn.choices(view)
            self._impatience.start()
        else:
            prompt, choices = self.between_hands() if resting else self.while_waiting()
            self._impatience.stop()
        self.bar.hand.setText(name := hand_name(scene))
        self.bar.hand.setVisible(bool(name))
        self.bar.prompt.setText(prompt)
        self.bar.offer(choices, self.wants_tooltips())
        if view and view != self._prompted:
            announce(self.table, f"{name}. {prompt}")
        self._prompted = view
        self.coach.follow()
        self._commands.ask.setEnabled(bool(view))
        # The game is ahead of the scene, and its figures would give away who wins.
        caught_up = scene.over or evening.in_hand
        for each in (self._commands.review, self._commands.export):
            each.setEnabled(self.desk.has_hands and caught_up)
        if caught_up:
            self.stats.follow(evening, {seat: face.name for seat, face in self.table.faces.items()})
        if self.odds.isVisible():
            self.odds.follow(scene, self.turn.marked, view)
        self.table.announce(self.ending() if resting and evening.finished else None)
        self.setWindowTitle(tr("Hand {number:,}", number=evening.hands) if evening.hands else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.KeypadModifier | modifiers.ShiftModifier):
            event.ignore()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_5:
            self._mark(key - Qt.Key.Key_1)
        elif key == Qt.Key.Key_Space and self.director.can_skip:
            self.director.skip()
        elif not self.bar.press(event):
            event.ignore()
        elif key == Qt.Key.Key_Escape:
            self.coach.put_away()
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.bar.scale(min(self.width() / 164, self.height() / 104))
        if self.coach.isVisible():
            QTimer.singleShot(0, self.coach, self.coach.fit)

    def toggle(self, window: SideWindow) -> None:
        window.toggle()
        self.refresh()

    def _mark(self, slot: int) -> None:
        refusal = self.turn.toggle(slot)
        self.refresh()
        if refusal:
            self.bar.hand.hide()
            self.bar.prompt.setText(refusal)
            announce(self.table, refusal)
            self.host.speaker.play("NoDitch")
