"""A seat at any poker table: it joins the table to the buttons and keys for playing a hand."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import sentence
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.rules.draws import discard_fault, usual_discard
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.layouts import column, row
from cardsuite.poker.ui.play.action_bar import ActionBar, Choice, IdlePrompt
from cardsuite.poker.ui.play.playback import Playback
from cardsuite.poker.ui.play.turn import EarlyAction, betting_choices, discard_choice
from cardsuite.poker.ui.scene.hand_name import hand_name
from cardsuite.poker.ui.scene.prompts import range_in_words, turn_prompt
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.host import GameView, Host


class SeatedView(GameView):
    """A subclass makes the `table` and its `playback`, and then calls `assemble`."""

    table: PokerTable
    playback: Playback

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, game, None)
        self.host = host
        self._early = EarlyAction(self._show_early_action)
        self._prompted: SeatView | None = None
        self._premarked: Cards = ()

    def assemble(self, beside: QWidget, corner: QWidget) -> None:
        """One widget stands `beside` the table, and one in the bar's left `corner`."""
        self.bar = ActionBar(self.table, corner, self.table.scene.variant)
        self.playback.changed.connect(self.refresh)
        self.bar.sizer.changed.connect(self._show_amount)
        self.table.card_clicked.connect(self._toggle_mark)
        whole = column((row((self.table, 1), beside, spacing=0), 1), self.bar, spacing=0)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)
        self.setFocusProxy(self.table)

    @property
    def seat(self) -> int:
        return self.table.scene.player

    @property
    def status(self) -> Status:
        """The game as far as it has been shown. The session may already know who wins the hand."""
        return self.playback.status

    def between_hands(self) -> IdlePrompt:
        raise NotImplementedError

    def while_waiting(self) -> IdlePrompt:
        raise NotImplementedError

    def wants_tooltips(self) -> bool:
        return self.host.settings.get(GENERAL).tooltips

    def refresh(self) -> None:
        """Bring all but the table up to date with the scene."""
        hands, view = self.status.hands, self.playback.view
        if view and (chosen_early := self._early.take(view)):
            self.playback.act(chosen_early)
            return
        self.table.discarding = bool(view and view.discarding)
        if view:
            self._mark_as_usual(view)
        self._refresh_bar()
        self.setWindowTitle(tr("Hand {number:,}", number=hands) if hands else "")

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

    def cancel(self) -> bool:
        """Take back an amount or an early action that was chosen. False if there was none."""
        cancelled = self.bar.cancel() | self._early.clear()
        self.refresh()
        return cancelled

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
        self._refresh_bar()
        if self.bar.sizer.total:
            announce(self.table, self.bar.buttons[-1].text().replace("&", ""))

    def _show_early_action(self, words: str) -> None:
        self._refresh_bar()
        announce(self.table, words)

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
