"""A table of the poker room, for a cash game or a tournament."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.names import game_name
from cardsuite.poker.session.formats import ONE_CLICK
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.options import SEEN, TABLE_CHOICES
from cardsuite.poker.session.saves import game_document
from cardsuite.poker.session.solo import play_out
from cardsuite.poker.ui.play.action_bar import Choice, IdlePrompt
from cardsuite.poker.ui.scene.commentary import GameEnding
from cardsuite.poker.ui.scene.description import tournament_notes
from cardsuite.poker.ui.solo.table_setup import TableSetup
from cardsuite.poker.ui.solo.tournament import (
    ScheduleDialog,
    finish_in_words,
    result_screen,
)
from cardsuite.poker.ui.solo.view import SoloView
from cardsuite.poker.ui.table.result_screen import ResultScreen
from cardsuite.poker.variants import TOURNAMENT
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Command, Host, action
from cardsuite.table.widgets import styled_label
from cardsuite.workers.jobs import Job

LAST_LOOK = 3500
"""Milliseconds for which a tournament's last showdown is seen before the result covers it.
A winner has twice that, for the celebration."""


class RoomView(SoloView):
    """New Game leads to the empty table, where the format is chosen."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self.setup = TableSetup(self.table, host.settings, game.id, self._reseat)
        self.result: ResultScreen | None = None
        self._result_timer = QTimer(self, singleShot=True)
        self._result_timer.timeout.connect(self.toggle_result)
        self._playing_out: Job | None = None
        self._schedule = action(self, tr("Tournament Schedu&le"), self.show_schedule, "L")
        own = Command(self._schedule, "Game"), Command(self.watch_action, "Game")
        self.commands = (*self.commands[:3], *own, *self.commands[3:])
        self.table.notes_clicked.connect(self.show_schedule)

    @property
    def is_out(self) -> bool:
        """Whether the table has shown the player knocked out of a tournament that goes on."""
        return bool(self.status.seats[self.seat].place) and not self.status.finished

    @property
    def can_watch(self) -> bool:
        return self.is_out

    def enter(self, *, at_once: bool) -> None:
        self.playback.slow_opponents = self.solo.game == ONE_CLICK
        super().enter(at_once=at_once)
        if self.solo.game == ONE_CLICK:
            # Later, so that a saved game that was asked for is taken up first.
            QTimer.singleShot(0, self, self._start_at_once)

    def start_with(self, choice: str) -> None:
        """Go to the empty table with that format chosen, unless such a game is under way."""
        section, tournament = TABLE_CHOICES[self.solo.game], choice == TOURNAMENT

        def set_the_table() -> None:
            self.host.settings.change(section, tournament=tournament)
            self.solo.leave_game()
            self.show_game()

        if not self.solo.started:
            self.host.settings.change(section, tournament=tournament)
            self._reseat()
        elif isinstance(self.solo.state, Knockout) != tournament:
            self.offer_to_save(set_the_table)

    def leave(self) -> None:
        self._forget_result()
        super().leave()

    def show_game(self) -> None:
        self._forget_result()
        super().show_game()

    def new_game(self, seed: int | None = None) -> None:
        def empty_the_table() -> None:
            self.solo.leave_game()
            self.show_game()

        if self.solo.started and seed is None:
            self.offer_to_save(empty_the_table)
        else:
            super().new_game(seed)

    def offer_to_save(self, then: Callable[[], object], *, quitting: bool = False) -> None:
        """The question tells who is out of a tournament, so the table shows that first."""
        offer = partial(super().offer_to_save, then, quitting=quitting)
        if self.status.tournament and self.status.in_hand and not self.solo.state.in_hand:
            self.playback.watching = False
            self.playback.skip(offer)
        else:
            offer()

    def show_schedule(self) -> None:
        if self.status.tournament:
            ScheduleDialog(self, self.status, self.status.tournament).open()

    def skip_to_result(self) -> None:
        """The rest is played on a copy, so the game stays as it is if that is cancelled."""

        def show(state: Knockout) -> None:
            self._playing_out = None
            self.solo.take_result(state)
            self.show_game()
            self.toggle_result()

        if not self._playing_out or self._playing_out.cancelled:
            work = partial(play_out, game_document(self.solo.state))
            self._playing_out = self.host.long_jobs.run(tr("Playing to the end…"), work, show)

    def toggle_result(self) -> None:
        """Between the result of a tournament and its last hand."""
        self._result_timer.stop()
        self.table.show_ending(None)
        if self.result and self.result.isHidden():
            self.result.reveal()
        elif self.result:
            self.result.hide()
        self.refresh()

    def between_hands(self) -> IdlePrompt:
        topic, new_game = tr("Tournaments"), Choice(tr("&New Game"), self.new_game, tr("The game"))
        if not self.solo.started:
            text, (*others, _) = super().between_hands()
            deal = Choice(tr("&Deal"), self.new_game, topic, tr("Start the game"), "obvious")
            return IdlePrompt(text, [*others, deal])
        if self.status.finished:
            # Enter, pressed from habit for the next deal, must not sweep the result away.
            toggle = Choice(tr("&Result"), self.toggle_result, topic)
            if self.result and not self.result.isHidden():
                toggle = Choice(tr("Last Han&d"), self.toggle_result, topic)
            review = [each for each in super().between_hands().choices if each.role != "obvious"]
            return IdlePrompt(finish_in_words(self.status, self.seat), [*review, toggle, new_game])
        if self.is_out:
            choices = [new_game, Choice(tr("&Watch"), self.watch, topic), self._skip_choice()]
            return IdlePrompt(finish_in_words(self.status, self.seat), choices)
        return super().between_hands()

    def while_waiting(self) -> IdlePrompt:
        text, choices = super().while_waiting()
        if not self.is_out:
            return IdlePrompt(text, choices)
        stop = choices[-1:] if self.playback.watching else []
        return IdlePrompt(text, [*stop, self._skip_choice()])

    def refresh(self) -> None:
        status = self.status
        bought_in = status.seats[self.seat].bought_in
        if status.tournament:
            notes = tournament_notes(status, status.tournament)
        else:
            again = bought_in > status.stack
            notes = [tr("Bought in for {amount:,}", amount=bought_in)] if again else []
        if notes != self.table.notes:
            self.table.notes = notes
            self.table.update()
        if not self.solo.started:
            self.setup.offer(status)
        elif not self.setup.isHidden():
            self.setup.hide()
            self.table.setFocus()
        if status.finished and self.playback.idle and not self.result:
            self._prepare_result()
        elif not self.result:
            self.table.show_ending(self._chips_lost())
        self.table.notes_are_a_link = status.tournament is not None
        self._schedule.setEnabled(status.tournament is not None)
        super().refresh()

    def _chips_lost(self) -> GameEnding | None:
        """What is announced while the table waits for a player who has no chips left."""
        if self.status.seats[self.seat].seated or self.playback.watching or not self.playback.idle:
            return None
        words = finish_in_words(self.status, self.seat) if self.is_out else tr("You are broke.")
        return GameEnding(words, "")

    def _skip_choice(self) -> Choice:
        tip = tr("See who wins")
        return Choice(tr("S&kip to the Result"), self.skip_to_result, tr("Tournaments"), tip)

    def _prepare_result(self) -> None:
        self.result = result_screen(self.table, self.host.store.folders, self.status, self.seat)
        won = self.status.seats[self.seat].place == 1
        self.table.show_ending(GameEnding(self.result.headline.text(), "", won))
        self._result_timer.start(LAST_LOOK * (2 if won and self.table.animates else 1))

    def _forget_result(self) -> None:
        self._result_timer.stop()
        if self._playing_out:
            self.host.long_jobs.cancel(self._playing_out)
        if self.result:
            self.result.hide()
            self.result.deleteLater()
            self.result = None
            self.table.show_ending(None)

    def _reseat(self) -> None:
        self.solo.reseat()
        self.show_game()

    def _start_at_once(self) -> None:
        from cardsuite.poker.help import instructions

        if self.solo.started:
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
