"""Any poker table in the window: it joins the table to the buttons, keys and panels."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from cardsuite.core.errors import sentence
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.names import HISTORY_SUFFIXES, game_name
from cardsuite.poker.rules.draws import discard_fault, usual_discard
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.state import GameState
from cardsuite.poker.session.store import SessionStore
from cardsuite.poker.ui.layouts import column, row
from cardsuite.poker.ui.panels.advice import AdvicePanel
from cardsuite.poker.ui.panels.frame import PanelColumn
from cardsuite.poker.ui.panels.odds import OddsPanel
from cardsuite.poker.ui.panels.stats import StatsPanel
from cardsuite.poker.ui.play.action_bar import (
    ActionBar,
    Choice,
    IdlePrompt,
    turn_choices,
    turn_prompt,
)
from cardsuite.poker.ui.play.playback import Playback
from cardsuite.poker.ui.review.window import ReviewCommands
from cardsuite.poker.ui.scene.commentary import hand_result
from cardsuite.poker.ui.scene.hand_name import hand_name
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Command, GameView, Host, action
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker

IDLE_TIMEOUT = 15_000
"""Milliseconds without a move before the table grumbles."""


class PlayCommands:
    """The commands that every table has.

    They can outlive a table and serve the next, as the window reads a game's commands once.
    """

    def __init__(self, parent: QWidget) -> None:
        def made(text: str, do: Callable[["PlayView"], object], *keys: str) -> QAction:
            return action(parent, text, lambda: self._view and do(self._view), *keys)

        self._view: PlayView | None = None
        self.ask = made(tr("&Ask"), lambda view: view.ask(), "A")
        self.review = made(tr("Re&view"), lambda view: view.reviews.review(), "V")
        self.export = made(tr("&Export Hands…"), lambda view: view.reviews.export_all(), "Ctrl+E")
        odds = made(tr("&Odds"), lambda view: view.panels.toggle(view.odds), "O")
        stats = made(tr("S&tats"), lambda view: view.panels.toggle(view.stats), "T", "F4")
        history = made(tr("Open Hand &History…"), lambda view: view.reviews.choose_history())
        self.all = (
            Command(self.ask, "Game", "hint", starts_group=True),
            Command(self.review, "Game", "rewind"),
            Command(odds, "Game", "odds"),
            Command(stats, "Game", "chart"),
            Command(history, "File"),
            Command(self.export, "File"),
        )

    def serve(self, view: "PlayView | None") -> None:
        self._view = view
        for command in self.all:
            command.action.setVisible(view is not None)


class GameChoice(Dialog):
    """The dealer names the game. Each answers to its digit, and Enter to `usual`."""

    def __init__(
        self, parent: QWidget, games: Sequence[str], usual: str, deal: Callable[[str], None]
    ) -> None:
        super().__init__(parent, tr("Dealer’s Choice"), Button.Cancel)
        self.body.addWidget(styled_label(tr("You deal. What shall it be?"), "heading"))
        grid = QGridLayout()
        self.body.addLayout(grid)
        for place, game in enumerate(games):
            button = QPushButton(f"&{place + 1}   {game_name(game)}")
            button.setShortcut(str(place + 1))
            button.setStyleSheet("text-align: left; padding: 10px 16px;")
            button.clicked.connect(lambda: self.accept())
            button.clicked.connect(lambda _=False, game=game: deal(game))
            grid.addWidget(button, *divmod(place, 2))
            if game == usual:
                button.setDefault(True)
                button.setFocus()


class PlayView(GameView):
    """One seat's window on a session. A subclass adds its commands and prompts between hands."""

    def __init__(
        self,
        host: Host,
        game: Game,
        store: SessionStore[GameState],
        felt: str,
        commands: PlayCommands | None = None,
    ) -> None:
        super().__init__(host, game, None)
        self.host = host
        self.felt = felt
        self._store = store
        self._thinking = QtWorker("opponents")
        status = store.open_session().status()
        self.table = self.make_table(Scene.empty(status, store.state.player_seat))
        self.bar = ActionBar()
        self.playback = Playback(self.table, status)
        self.reviews = ReviewCommands(self, host, store, self.make_table)
        self.advice, self.odds, self.stats = AdvicePanel(self._mark), OddsPanel(), StatsPanel()
        self.panels = PanelColumn(host.settings, (self.advice, self.odds, self.stats), self.table)
        self._reminder = QTimer(self, singleShot=True, interval=IDLE_TIMEOUT)
        self._reminder.timeout.connect(lambda: host.speaker.play("Wait"))
        self._prompted: SeatView | None = None
        self._premarked: Cards = ()
        self.playback.changed.connect(self.refresh)
        self.table.card_clicked.connect(self._toggle_mark)
        self._commands = commands or PlayCommands(self)
        self._commands.serve(self)
        self.commands = self._commands.all
        whole = column((row((self.table, 1), self.panels, spacing=0), 1), self.bar, spacing=0)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)
        self.setFocusProxy(self.table)
        self.panels.fit(self.width())

    @property
    def seat(self) -> int:
        return self.table.scene.player

    @property
    def status(self) -> Status:
        """The game as far as it has been shown. The session may already know who wins the hand."""
        return self.playback.status

    def make_table(self, scene: Scene) -> PokerTable:
        """The table for the game, and for the review window."""
        return PokerTable(self.host, self.felt, scene)

    def between_hands(self) -> IdlePrompt:
        deal = tr("&Deal") if self.status.seats[self.seat].seated else tr("&Buy In Again")
        choices = [Choice(deal, self.deal, tr("Dealing"), tr("Play the next hand"), "obvious")]
        if self.reviews.has_hands:
            tip = tr("Step through the hand with the Expert")
            choices.insert(0, Choice(tr("Re&view"), self.reviews.review, tr("Ask and Review"), tip))
        return IdlePrompt(hand_result(self.table.scene, self.table.faces), choices)

    def while_waiting(self) -> IdlePrompt:
        if self.playback.skipping:
            return IdlePrompt(tr("Finishing the hand…"), [])
        skip = Choice(tr("S&kip to the End"), self.playback.skip, tr("Keys"), tr("See who wins"))
        return IdlePrompt("", [skip] if self.playback.can_skip else [])

    def enter(self, *, at_once: bool) -> None:
        self.table.use_back(self.host.settings.get(GENERAL).back)
        self.show_game()
        self.panels.changed.connect(self.refresh)
        self.table.prepare(0.25 if at_once else 0.03)

    def leave(self) -> None:
        self._store.close_session()
        self.playback.close()
        self._reminder.stop()
        self.reviews.close()
        self.table.shut_down()
        for panel in self.panels.panels:
            panel.close_down()

    def show_game(self) -> None:
        """Take a seat in the store's game, as that stands."""
        session = self._store.open_session(self._thinking)
        self.playback.join(session, self._store.state.player_seat)
        session.play_on()

    def options_changed(self) -> None:
        self.table.use_back(self.host.settings.get(GENERAL).back)
        self._store.update_controllers()
        self.playback.options_changed(self._store.face)
        self.refresh()

    def takes_file(self, path: Path) -> bool:
        return path.suffix.lower() in HISTORY_SUFFIXES

    def open_file(self, path: Path) -> None:
        self.reviews.open_history(path)

    def help_topic(self) -> str:
        panel = self.panels.focused()
        if panel is self.advice:
            return tr("Ask and Review")
        return panel.title if panel else self.bar.topic() or ""

    def wants_tooltips(self) -> bool:
        return self.host.settings.get(GENERAL).tooltips

    def deal(self) -> None:
        status = self.status
        if not self.playback.idle or status.in_hand or status.finished:
            return
        if status.chooser == self.seat:
            GameChoice(self, status.variants, status.variant.id, self.playback.deal).open()
        else:
            self.playback.deal()

    def refresh(self) -> None:
        """Bring all but the table up to date with the scene."""
        status, scene = self.status, self.table.scene
        view, idle = self.playback.view, self.playback.idle
        self.table.discarding = bool(view and view.discarding)
        self.reviews.latest = status.finished_hands
        if view:
            self._mark_as_usual(view)
            prompt, choices = turn_prompt(view), turn_choices(view, self.table, self.playback.act)
            self._reminder.start()
        else:
            prompt, choices = self.between_hands() if idle else self.while_waiting()
            self._reminder.stop()
        self.bar.hand.setText(name := hand_name(scene))
        self.bar.hand.setVisible(bool(name))
        self.bar.prompt.setText(prompt)
        self.bar.offer(choices, self.wants_tooltips())
        if view and view != self._prompted:
            announce(self.table, f"{name}. {prompt}")
        self._prompted = view
        self.advice.follow(view)
        for each in (self._commands.review, self._commands.export):
            each.setEnabled(self.reviews.has_hands and not self.playback.awaits_result)
        names = {seat: face.name for seat, face in self.table.faces.items()}
        self.stats.follow(status, names, self.seat)
        if self.odds.on_show:
            self.odds.follow(scene, self.table.discards(), view)
        self.setWindowTitle(tr("Hand {number:,}", number=status.hands) if status.hands else "")

    def refuse(self, why: str) -> None:
        """Show why something cannot be done, until the next refresh."""
        self.bar.hand.hide()
        self.bar.prompt.setText(why)
        announce(self.table, why)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.KeypadModifier | modifiers.ShiftModifier):
            event.ignore()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_5:
            self._toggle_mark(key - Qt.Key.Key_1)
        elif key == Qt.Key.Key_Space and self.playback.can_skip:
            self.playback.skip()
        elif not self.bar.press(event):
            event.ignore()
        elif key == Qt.Key.Key_Escape:
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.bar.scale(min(self.width() / 164, self.height() / 104))
        self.panels.fit(self.width())

    def ask(self) -> None:
        """Give advice for this turn. With none to give, open or close its panel."""
        if self.advice.can_ask:
            self.panels.open(self.advice)
            self.advice.ask()
        else:
            self.panels.toggle(self.advice)

    def _mark(self, cards: Cards) -> None:
        self.table.mark(cards)
        self.refresh()

    def _mark_as_usual(self, view: SeatView) -> None:
        """Mark the usual discard, once a hand, if the player wants that and has marked none."""
        wanted = view.discarding and self.host.settings.get(GENERAL).mark_discards
        if wanted and view.cards != self._premarked:
            self._premarked = view.cards
            usual = usual_discard(view.cards, view.variant.four_to_an_ace)
            self.table.mark(self.table.discards() or usual)

    def _toggle_mark(self, slot: int) -> None:
        self.refresh()
        if not self.table.scene.before_draw:
            return
        cards, variant = self.table.own_cards(), self.table.scene.variant
        marked = tuple({*self.table.marked} ^ {cards[slot]})
        if fault := discard_fault(cards, marked, variant.discards, variant.four_to_an_ace):
            self.refuse(sentence(fault))
            self.host.speaker.play("NoDitch")
        else:
            self._mark(marked)
