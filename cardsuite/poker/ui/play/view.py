"""Any poker table in the window: it joins the table to the buttons, keys and panels."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent

from cardsuite.core.errors import sentence
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.rules.draws import discard_fault, usual_discard
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.formats import DrawGame
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.state import GameState
from cardsuite.poker.session.store import SessionStore
from cardsuite.poker.ui.layouts import column, row
from cardsuite.poker.ui.panels.advice import AdvicePanel
from cardsuite.poker.ui.panels.frame import PanelColumn
from cardsuite.poker.ui.panels.odds import OddsPanel
from cardsuite.poker.ui.panels.stats import StatsPanel
from cardsuite.poker.ui.play.action_bar import ActionBar, Choice, IdlePrompt
from cardsuite.poker.ui.play.commands import PlayCommands
from cardsuite.poker.ui.play.game_choice import GameChoice
from cardsuite.poker.ui.play.pace import AutoDeal, PaceControl
from cardsuite.poker.ui.play.playback import Playback
from cardsuite.poker.ui.play.turn import (
    EarlyAction,
    betting_choices,
    discard_choice,
    range_in_words,
    turn_prompt,
)
from cardsuite.poker.ui.review.commands import ReviewCommands
from cardsuite.poker.ui.scene.commentary import hand_result
from cardsuite.poker.ui.scene.hand_name import hand_name
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.host import GameView, Host
from cardsuite.workers.qt import QtWorker

IDLE_TIMEOUT = 15_000
"""Milliseconds without a move before the table grumbles."""
_LAST_COUNT = 0.25
"""Seconds that leaving may wait for the last hand to reach the statistics, and so the disk."""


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
        self.pace = PaceControl(host.settings)
        self.bar = ActionBar(self.table, self.pace, status.variant)
        self._early = EarlyAction(self._show_early_action)
        self.playback = Playback(self.table, status)
        self.auto_deal = AutoDeal(self, self.playback, self.deal)
        self.reviews = ReviewCommands(self, host, store, self.make_table)
        self.advice, self.odds = AdvicePanel(host.settings, self._mark), OddsPanel()
        self.stats = StatsPanel(store, self.table)
        self.panels = PanelColumn(host.settings, (self.advice, self.odds, self.stats), self.table)
        self._reminder = QTimer(self, singleShot=True, interval=IDLE_TIMEOUT)
        self._reminder.timeout.connect(lambda: host.speaker.play("Wait"))
        self._prompted: SeatView | None = None
        self._premarked: Cards = ()
        self.playback.changed.connect(self.refresh)
        self.pace.changed.connect(self.refresh)
        self.bar.sizer.changed.connect(self._show_amount)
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

    def wants_tooltips(self) -> bool:
        return self.host.settings.get(GENERAL).tooltips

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
        """Bring all but the table up to date with the scene."""
        status, scene, view = self.status, self.table.scene, self.playback.view
        if view and (chosen_early := self._early.take(view)):
            self.playback.act(chosen_early)
            return
        self.table.discarding = bool(view and view.discarding)
        self.reviews.latest = status.finished_hands
        if view:
            self._mark_as_usual(view)
            self._reminder.start()
        else:
            self._reminder.stop()
        self._refresh_bar()
        self._time_next_deal()
        for each in (self._commands.review, self._commands.export):
            each.setEnabled(self.reviews.has_hands and not self.playback.awaits_result)
        names = {seat: face.name for seat, face in self.table.faces.items()}
        self.advice.follow(view, names)
        self.stats.follow(status, names, self.seat)
        if self.odds.on_show:
            self.odds.follow(scene, self.table.discards(), view)
        self.setWindowTitle(tr("Hand {number:,}", number=status.hands) if status.hands else "")

    def refuse(self, why: str) -> None:
        """Show why something cannot be done, until the next refresh."""
        self.bar.say(why, refusal=True)
        announce(self.table, why)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.KeypadModifier | modifiers.ShiftModifier):
            event.ignore()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_5 and self.table.scene.variant.discards:
            self._toggle_mark(key - Qt.Key.Key_1)
        elif key == Qt.Key.Key_Space and self.playback.can_skip:
            self._skip()
        elif key == Qt.Key.Key_Escape:
            self.cancel()
        elif not self.bar.press(event):
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Over the felt or the bar. The log and the panels pass on what they cannot scroll."""
        under = self.childAt(event.position().toPoint())
        if under and (under is self.table or self.bar.isAncestorOf(under)):
            self.bar.sizer.turn_wheel(event.angleDelta().y())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.bar.fit(self.width(), self.height())
        self.panels.fit(self.width())

    def cancel(self) -> bool:
        """Take back an amount or an early action that was chosen. False if there was none."""
        cancelled = self.bar.cancel() | self._early.clear()
        self.refresh()
        return cancelled

    def ask(self) -> None:
        """Give advice for this turn. With none to give, open or close its panel."""
        if self.advice.can_ask:
            self.panels.open(self.advice)
            self.advice.ask()
        else:
            self.panels.toggle(self.advice)

    def _refresh_bar(self) -> None:
        scene, view, bar = self.table.scene, self.playback.view, self.bar
        focus, tooltips = self.window().focusWidget(), self.wants_tooltips()
        if self._early.follow(scene):
            announce(self.table, tr("The amount has changed, and your choice is cleared."))
        bar.sizer.offer(view, tooltips)
        if view:
            prompt, choices = self._on_turn(view)
        elif self.playback.idle:
            prompt, choices = self.between_hands()
        else:
            prompt, choices = self.while_waiting()
            choices = [*choices, *self._early.choices()]
        name, mistyped = hand_name(scene), bar.sizer.turn and not bar.sizer.total
        bar.say(prompt, "" if mistyped else name, hand_is_over=scene.over)
        bar.offer(choices, tooltips)
        new_turn, self._prompted = view != self._prompted, view
        if focus and bar.isAncestorOf(focus) and (new_turn or not focus.isVisible()):
            self.table.setFocus()
        if view and new_turn:
            offered = ", ".join(choice.text.replace("&", "") for choice in choices)
            announce(self.table, f"{name}. {prompt} {offered}")

    def _on_turn(self, view: SeatView) -> tuple[str, list[Choice]]:
        prompt, act, sizer = turn_prompt(view), self.playback.act, self.bar.sizer
        if view.discarding:
            return prompt, [discard_choice(view, self.table.discards(), act)]
        if sizer.turn and not sizer.total:
            prompt = range_in_words(view)
        return prompt, betting_choices(view, sizer, act, self._refuse_amount)

    def _refuse_amount(self, why: str) -> None:
        self.refuse(why)
        self.host.speaker.play("NoDitch")
        self.bar.sizer.field.setFocus()
        self.bar.sizer.field.selectAll()

    def _show_amount(self) -> None:
        self._reminder.start()
        self._refresh_bar()
        if self.bar.sizer.total:
            announce(self.table, self.bar.buttons[-1].text().replace("&", ""))

    def _show_early_action(self, words: str) -> None:
        self._refresh_bar()
        announce(self.table, words)

    def _skip(self) -> None:
        self.playback.skip(lambda: announce(self.table, self.between_hands().text))

    def _time_next_deal(self) -> None:
        automatic = self.deals_by_itself() and self.host.settings.get(GENERAL).auto_deal
        self.auto_deal.follow(self.table.scene, wanted=automatic and not self.pace.paused)
        self.pace.follow(can_pause=automatic)
        self._commands.pause.setEnabled(automatic)
        self._commands.pause.setChecked(self.pace.paused)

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
