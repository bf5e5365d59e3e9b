"""A seat at a table with friends, in the window."""

import math
import secrets
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.files import cannot_write
from cardsuite.core.games import Game
from cardsuite.core.language import figure, tr, trn
from cardsuite.core.writer import write_whole
from cardsuite.network import wording
from cardsuite.network.messages import Act, Choose, Message, RefusedError, Say, SitOut, Update
from cardsuite.network.ui.clock_table import ClockTable
from cardsuite.network.ui.company import Company
from cardsuite.network.ui.link import TableLink
from cardsuite.network.ui.remote_playback import RemotePlayback
from cardsuite.poker.advice.wording import with_sign
from cardsuite.poker.names import game_name
from cardsuite.poker.session.events import SessionEvent, Status
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.layouts import STRETCH, row
from cardsuite.poker.ui.play.action_bar import Choice, IdlePrompt
from cardsuite.poker.ui.play.buttons import BarButton
from cardsuite.poker.ui.play.game_choice import GameChoice
from cardsuite.poker.ui.play.seated_view import SeatedView
from cardsuite.poker.ui.review.commands import review_files
from cardsuite.poker.ui.scene.commentary import hand_result
from cardsuite.poker.ui.scene.description import tournament_notes
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.result_screen import ResultRow, ResultScreen
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import Question, ask_where_to_save
from cardsuite.table.host import Command, Host, action

HELP = "friends.md"
_WIDTHS = 216, 420
_MOST_STANDINGS = 20
_NO_ANSWER = 1500
"""Milliseconds after an action, with no update, before the connection is called lost."""


class _Side(QTabWidget):
    """The column beside the table. No key that is pressed in it reaches the buttons, and bets."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(tabBarAutoHide=True, documentMode=True, usesScrollButtons=False)
        self.setObjectName("side")
        self.setAutoFillBackground(True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._table = table

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()


class FriendsTable(SeatedView):
    """It is made from the first update. A subclass adds what only the host can do."""

    table: ClockTable
    playback: RemotePlayback
    is_host = False

    def __init__(
        self, host: Host, game: Game, link: TableLink, first: Update, events: Sequence[SessionEvent]
    ) -> None:
        super().__init__(host, game)
        status = events[0]
        assert isinstance(status, Status)
        self.link, self.room, self._you = link, first.room, first.you
        self.result: ResultScreen | None = None
        self.connected = True
        self.finished: str | None = None
        """Once nothing more will come: why, or else empty."""
        self._received, self._alerted, self._warned = 0.0, False, False
        self._awaited = QTimer(self, singleShot=True, interval=_NO_ANSWER)
        self._awaited.timeout.connect(self._note_loss)
        self._choosing: GameChoice | None = None
        self.table = ClockTable(host, first.room.felt, Scene.empty(status, first.seat))
        self.playback = RemotePlayback(
            self.table, status, self._act, cash_game=not self.room.knockout
        )
        self.company, self.side = Company(is_host=self.is_host), _Side(self.table)
        self.side.addTab(self.company, tr("Chat"))
        self.sit_out = BarButton(corner := QWidget())
        corner.setLayout(flush := row((self.sit_out, 1), STRETCH))
        flush.setContentsMargins(0, 0, 0, 0)
        self.sit_out.setSizePolicy(*[self.sit_out.sizePolicy().Policy.Ignored] * 2)
        self.assemble(self.side, corner)
        self.company.said.connect(self._say)
        self.table.ticks.timeout.connect(self._warn_of_the_clock)
        link.updated.connect(self.follow)
        link.lost.connect(self._note_loss)
        link.finished.connect(self._finish)
        self._sit_out = action(self, tr("Sit Out"), self.toggle_sitting_out, "O")
        self._review = action(self, tr("Re&view"), self.review, "V")
        self.quit_table = action(self, tr("Leave the Table"), self.ask_to_leave, "Ctrl+L")
        self.commands = (
            Command(action(self, tr("Cha&t"), self._start_typing, "T"), "Game", "chat", True),
            Command(self._sit_out, "Game"),
            Command(self._review, "Game"),
            Command(self.quit_table, "Game", "quit"),
        )

    @property
    def is_over(self) -> bool:
        return self.finished is not None or self.room.phase == "ended"

    def enter(self, *, at_once: bool) -> None:
        self.table.use_back(self.host.settings.get(GENERAL).back)
        self.table.prepare(0.03)

    def leave(self) -> None:
        self._awaited.stop()
        self.playback.close()
        self.table.shut_down()

    def help_topic(self) -> str:
        return HELP

    def follow(self, update: Update, events: Sequence[SessionEvent]) -> None:
        self._awaited.stop()
        self.company.show_people(update.room.people)
        if self.company.add_lines(update.chat, aloud=not update.fresh) and not update.fresh:
            self.heard_chat()
        if self.is_over and not update.fresh:
            return
        self.room, self.connected, self._received = update.room, True, time.monotonic()
        self.playback.mark_absent(wording.absences(self.room))
        if update.fresh:
            self.playback.restart(events, update.seat)
        elif events:
            self.playback.add(events)
        self.refresh()

    def heard_chat(self) -> None:
        """Somebody has said something."""

    def refresh(self) -> None:
        status, table, caught_up = self.status, self.table, self.playback.caught_up
        notes = tournament_notes(status, status.tournament) if status.tournament else []
        if notes != table.notes:
            table.notes = notes
            table.update()
        lost = tr("The connection is lost. Trying again…")
        table.show_headline(
            "" if self.is_over else wording.headline(self.room) if self.connected else lost
        )
        live = caught_up and self.connected and not self.is_over
        table.show_clock(self.room.clock if live else None, self._received)
        choosing = bool(table.games_to_choose)
        self._alert(choosing or (live and self.playback.view is not None))
        if self._choosing and not choosing:
            self._choosing.close()
        if self.room.phase == "ended" and self.playback.caught_up and not self.result:
            self._show_result()
        self._offer_sitting_out()
        self._review.setEnabled(self.link.hands is not None)
        self.quit_table.setEnabled(not self.is_over)
        super().refresh()

    def between_hands(self) -> IdlePrompt:
        prompt = self.while_waiting()
        if games := self.table.games_to_choose:
            choose = Choice(
                tr("Choose the &Game"), partial(self._choose, games), HELP, role="obvious"
            )
            return IdlePrompt(prompt.text, [choose])
        scene = self.table.scene
        result = hand_result(scene, self.table.faces) if scene.dealer is not None else ""
        return IdlePrompt(prompt.text or result, prompt.choices)

    def while_waiting(self) -> IdlePrompt:
        if self.finished is None and not self.connected:
            return IdlePrompt("", [])
        if self.finished is None and not self.result:
            ending = self.room.phase == "ended"
            notice = "" if ending else wording.notice(self.room, self._you)
            return IdlePrompt(notice or wording.knocked_out(self.table.scene), [])
        choices = [Choice(tr("All &Games"), self.host.open_picker, HELP)]
        if self.link.hands:
            choices[:0] = (
                Choice(tr("Re&view"), self.review, HELP),
                Choice(tr("Save the Hands"), self.save_hands, HELP),
            )
        if self.room.phase == "ended":
            return IdlePrompt(wording.notice(self.room, self._you), choices)
        why = sentence(self.finished) if self.finished else tr("You have left the table.")
        return IdlePrompt(why, choices)

    def toggle_sitting_out(self) -> None:
        if own := self.room.person(self._you):
            self._send(SitOut(not own.sitting_out))

    def ask_to_leave(self) -> None:
        text = tr("You give up your seat and your chips. To take a break instead, sit out.")
        Question(self, tr("Leave the table?"), text, {tr("&Leave"): self.link.leave}).open()

    def review(self) -> None:
        if self.link.hands:
            review_files(self.window(), self.host, [self.link.hands])

    def save_hands(self) -> None:
        def copy(source: Path, target: Path) -> None:
            try:
                write_whole(target, source.read_bytes())
            except OSError as error:
                raise cannot_write(target, error) from None

        def save(target: Path) -> None:
            assert self.link.hands
            said = tr("The hands are saved as {path}", path=target)
            work = partial(copy, self.link.hands, target)
            self.host.long_jobs.run(
                tr("Exporting hands…"), lambda _: work(), lambda _: self.host.notify(said)
            )

        if self.link.hands:
            ask_where_to_save(self, tr("Save the Hands"), save, self.link.hands.name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.setFixedWidth(min(max(round(self.width() * 0.23), _WIDTHS[0]), _WIDTHS[1]))
        super().resizeEvent(event)
        self.sit_out.setMaximumWidth(max(self.bar.height() * 3 // 2, 120))

    def _act(self, act: Act) -> None:
        def refused(error: BadInputError) -> None:
            self._awaited.stop()
            self.playback.offer_again(act.turn)
            self._refused(error)

        self.link.send(act, refused)
        self._awaited.start()

    def _send(self, message: Message) -> None:
        self.link.send(message, self._refused)

    def _refused(self, error: BadInputError) -> None:
        """What is late or repeated was mostly sent again over a bad connection."""
        if not (isinstance(error, RefusedError) and error.code in ("late", "repeated")):
            self.host.notify(sentence(str(error)))

    def _say(self, text: str) -> None:
        def refused(error: BadInputError) -> None:
            if not (isinstance(error, RefusedError) and error.code == "repeated"):
                self.company.field.setText(self.company.field.text() or text)
            self._refused(error)

        if text and self.link.open:
            self.link.send(Say(secrets.randbits(52), text), refused)
        elif text:
            self.host.notify(tr("The table has closed."))

    def _start_typing(self) -> None:
        self.side.setCurrentWidget(self.company)
        self.company.field.setFocus()

    def _choose(self, games: Sequence[str]) -> None:
        hand = self.room.hands + 1
        self._choosing = GameChoice(
            self, games, self.status.variant.id, lambda game: self._send(Choose(hand, game))
        )
        self._choosing.finished.connect(lambda: setattr(self, "_choosing", None))
        self._choosing.open()
        self._warn_of_the_clock()

    def _alert(self, own_turn: bool) -> None:
        if own_turn and not self._alerted:
            self._warned = False
            self.host.speaker.play("YourTurn")
            self.table.flash()
            QApplication.alert(self.window())
        self._alerted = own_turn

    def _warn_of_the_clock(self) -> None:
        seconds = math.ceil(self.table.seconds_left)
        left = trn("{count} second left", "{count} seconds left", seconds)
        if self._choosing:
            self._choosing.time_left.setText(left)
        if self._alerted and self.table.hurries and not self._warned:
            self._warned = True
            self.host.speaker.play("Wait")
            announce(self.table, left)

    def _offer_sitting_out(self) -> None:
        own, text = self.room.person(self._you), ""
        if own and not (self.is_over or wording.knocked_out(self.table.scene)):
            text = wording.sit_out_text(self.room, own)
        self._sit_out.setText(text or tr("Sit Out"))
        self._sit_out.setEnabled(bool(text))
        lit = bool(own and own.sitting_out)
        choice = Choice(text, self.toggle_sitting_out, HELP, chosen=lit) if text else None
        self.sit_out.offer(choice, self.wants_tooltips())

    def _note_loss(self) -> None:
        self.connected = False
        self.refresh()

    def _finish(self, why: str) -> None:
        self.finished = why
        if self.room.phase != "ended":
            self.playback.drop_turn()
        if self.link.problem:
            self.host.warn(self.link.problem)
        self.refresh()

    def _show_result(self) -> None:
        rows = [
            ResultRow(
                e.place,
                Face(e.name, e.picture),
                e.hands,
                with_sign(e.won, figure),
                e.guest == self._you,
            )
            for e in self.room.standings[:_MOST_STANDINGS]
        ]
        headline, game = wording.notice(self.room, self._you), game_name(self.room.game)
        self.playback.drop_turn()
        self.result = ResultScreen(
            self.table, self.host.store.folders, headline, game, tr("Won or lost"), rows
        )
        self.result.reveal()
