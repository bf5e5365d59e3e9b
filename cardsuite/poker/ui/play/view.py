"""A poker table with one person at it: dealing, the pace, Review and the panels."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.session.formats import DrawGame
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.state import GameState
from cardsuite.poker.session.store import SessionStore
from cardsuite.poker.ui.panels.advice import AdvicePanel
from cardsuite.poker.ui.panels.frame import PanelColumn
from cardsuite.poker.ui.panels.odds import OddsPanel
from cardsuite.poker.ui.panels.stats import StatsPanel
from cardsuite.poker.ui.play.action_bar import Choice, IdlePrompt
from cardsuite.poker.ui.play.commands import PlayCommands
from cardsuite.poker.ui.play.game_choice import GameChoice
from cardsuite.poker.ui.play.local_playback import LocalPlayback
from cardsuite.poker.ui.play.pace import AutoDeal, PaceControl
from cardsuite.poker.ui.play.seated_view import SeatedView
from cardsuite.poker.ui.review.commands import ReviewCommands
from cardsuite.poker.ui.scene.commentary import hand_result
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.host import Host
from cardsuite.workers.qt import QtWorker

IDLE_TIMEOUT = 15_000
"""Milliseconds without a move before the table grumbles."""
_LAST_COUNT = 0.25
"""Seconds that leaving may wait for the last hand to reach the statistics, and so the disk."""


class PlayView(SeatedView):
    """One seat's window on a session. A subclass adds its commands and prompts between hands."""

    playback: LocalPlayback

    def __init__(
        self,
        host: Host,
        game: Game,
        store: SessionStore[GameState],
        felt: str,
        commands: PlayCommands | None = None,
    ) -> None:
        super().__init__(host, game)
        self.felt = felt
        self._store = store
        self._thinking = QtWorker("opponents")
        status = store.open_session().status()
        self.table = self.make_table(Scene.empty(status, store.state.player_seat))
        self.pace = PaceControl(host.settings)
        self.playback = LocalPlayback(self.table, status)
        self.auto_deal = AutoDeal(self, self.playback, self.deal)
        self.reviews = ReviewCommands(self, host, store, self.make_table)
        self.advice, self.odds = AdvicePanel(host.settings, self._mark), OddsPanel()
        self.stats = StatsPanel(store, self.table)
        self.panels = PanelColumn(host.settings, (self.advice, self.odds, self.stats), self.table)
        self.assemble(self.panels, self.pace)
        self._reminder = QTimer(self, singleShot=True, interval=IDLE_TIMEOUT)
        self._reminder.timeout.connect(lambda: host.speaker.play("Wait"))
        self.bar.sizer.changed.connect(lambda: self._reminder.start())
        self.pace.changed.connect(self.refresh)
        self._commands = commands or PlayCommands(self)
        self._commands.serve(self)
        self.commands = self._commands.all
        self.panels.fit(self.width())

    def make_table(self, scene: Scene) -> PokerTable:
        """The table for the game, and for the review window."""
        return PokerTable(self.host, self.felt, scene)

    def deals_by_itself(self) -> bool:
        """Whether hand follows hand at this table, if the player's options allow it."""
        return not isinstance(self._store.state, DrawGame)

    def between_hands(self) -> IdlePrompt:
        deal = tr("&Deal") if self.status.seats[self.seat].seated else tr("&Buy In Again")
        choices = [Choice(deal, self.deal, tr("Dealing"), tr("Play the next hand"), "obvious")]
        if self.reviews.has_hands:
            tip = tr("Step through the hands, and see your mistakes")
            choices.insert(0, Choice(tr("Re&view"), self.reviews.review, tr("Ask and Review"), tip))
        return IdlePrompt(hand_result(self.table.scene, self.table.faces), choices)

    def while_waiting(self) -> IdlePrompt:
        if self.playback.skipping:
            return IdlePrompt(tr("Finishing the hand…"), [])
        skip = Choice(tr("S&kip to the End"), self._skip, tr("Keys"), tr("See who wins"))
        return IdlePrompt("", [skip] if self.playback.can_skip else [])

    def enter(self, *, at_once: bool) -> None:
        self.table.use_back(self.host.settings.get(GENERAL).back)
        self.show_game()
        self.panels.changed.connect(self.refresh)
        self.table.prepare(0.25 if at_once else 0.03)

    def leave(self) -> None:
        self._store.close_session()
        if self._store.uncounted_hands:
            self._thinking.wait(_LAST_COUNT)
        self.playback.close()
        self._reminder.stop()
        self.auto_deal.stop()
        self.reviews.close()
        self.table.shut_down()
        for panel in self.panels.panels:
            panel.close_down()

    def show_game(self) -> None:
        """Take a seat in the store's game, as that stands."""
        self.auto_deal.has_played = self.pace.paused = False
        self._early.clear()
        session = self._store.open_session(self._thinking)
        self.playback.join(session, self._store.state.player_seat)
        session.play_on()

    def options_changed(self) -> None:
        self.table.use_back(self.host.settings.get(GENERAL).back)
        self._store.update_controllers()
        self.playback.options_changed(self._store.face)
        self.refresh()

    def help_topic(self) -> str:
        panel = self.panels.focused()
        return panel.topic if panel else self.bar.topic() or ""

    def deal(self) -> None:
        status = self.status
        if not self.playback.idle or status.in_hand or status.finished:
            return
        self.pace.paused = False
        if status.chooser == self.seat:
            GameChoice(self, status.variants, status.variant.id, self.playback.deal).open()
        else:
            self.playback.deal()

    def refresh(self) -> None:
        status, scene, view = self.status, self.table.scene, self.playback.view
        self.reviews.latest = status.finished_hands
        super().refresh()
        if view is not self.playback.view:  # An early action was taken, and all is up to date.
            return
        if view:
            self._reminder.start()
        else:
            self._reminder.stop()
        self._time_next_deal()
        for each in (self._commands.review, self._commands.export):
            each.setEnabled(self.reviews.has_hands and not self.playback.awaits_result)
        names = {seat: face.name for seat, face in self.table.faces.items()}
        self.advice.follow(view, names)
        self.stats.follow(status, names, self.seat)
        if self.odds.on_show:
            self.odds.follow(scene, self.table.discards(), view)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        if plain and event.key() == Qt.Key.Key_Space and self.playback.can_skip:
            self._skip()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.panels.fit(self.width())

    def ask(self) -> None:
        """Give advice for this turn. With none to give, open or close its panel."""
        if self.advice.can_ask:
            self.panels.open(self.advice)
            self.advice.ask()
        else:
            self.panels.toggle(self.advice)

    def _skip(self) -> None:
        self.playback.skip(lambda: announce(self.table, self.between_hands().text))

    def _time_next_deal(self) -> None:
        automatic = self.deals_by_itself() and self.host.settings.get(GENERAL).auto_deal
        self.auto_deal.follow(self.table.scene, wanted=automatic and not self.pace.paused)
        self.pace.follow(can_pause=automatic)
        self._commands.pause.setEnabled(automatic)
        self._commands.pause.setChecked(self.pace.paused)
