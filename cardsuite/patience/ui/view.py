"""A patience game in the window: it joins the sitting to the board, the menus and the dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QVBoxLayout

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.patience.declaration import Patience
from cardsuite.patience.options import Options
from cardsuite.patience.rules.homeward import finishing_moves
from cardsuite.patience.rules.moves import HOME, Move
from cardsuite.patience.rules.position import Position
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.ui.adviser import Adviser
from cardsuite.patience.ui.announcer import Announcer
from cardsuite.patience.ui.board import Spot
from cardsuite.patience.ui.commands import Commands
from cardsuite.patience.ui.hinter import Hinter
from cardsuite.patience.ui.play_area import PlayArea
from cardsuite.patience.ui.status import Status
from cardsuite.table.banner import Offers
from cardsuite.table.host import GameView, Host
from cardsuite.table.spoken import announce

if TYPE_CHECKING:
    from cardsuite.patience.ui.solving.tutor import Tutor


class PatienceView(GameView):
    def __init__(self, host: Host, game: Patience, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self.host = host
        self.sitting = Sitting(game, host.store, host.settings, deal)
        self.board = PlayArea(host, game.felt, self.sitting.position, self)
        self.status = Status(self, self.sitting)
        self.status_widgets = self.status.widgets
        self.adviser = Adviser(self, self.sitting.history)
        self.hinter = Hinter(self.sitting, self.board, self.adviser, self.say)
        self.announcer = Announcer(self.sitting, self.board)
        self._tutor: Tutor | None = None
        self._on_settling: Callable[[], None] | None = None
        self._attending = self._active = False
        self.board.settled.connect(self._settled)
        self.board.turned_up.connect(self._look_for_dead_end)
        self._commands = Commands(self)
        self.commands = self._commands.listed
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.board)
        self.setFocusProxy(self.board)

    def enter(self, *, at_once: bool) -> None:
        self._attending, self._active = True, self.isActiveWindow()
        if at_once or self.sitting.resumed:
            self.board.put_down()
            self._changed()
        else:
            self.show_deal()
        self.board.prepare(0.25 if at_once else 0.03)

    def leave(self) -> None:
        self._attending = False
        self.sitting.attend(False)
        self.board.let_go()
        self.adviser.stop()
        self.announcer.show(None)
        if self._tutor:
            self._tutor.oracle.link.close()
        self.status.stop()
        self.board.clear_away()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            self._active = event.type() == QEvent.Type.WindowActivate
            self.mind_the_clock()
        return super().event(event)

    def mind_the_clock(self) -> None:
        """It runs only while the game itself is on show, in the active window."""
        if self._attending:
            self.sitting.attend(self._active and not self.board.locked)
            self.status.refresh()

    @property
    def options(self) -> Options:
        return self.sitting.options

    def tutor(self) -> "Tutor":
        """The solver's side of the window, loaded when it is first wanted."""
        from cardsuite.patience.ui.solving.tutor import Tutor

        self._tutor = self._tutor or Tutor(self)
        return self._tutor

    def say(self, text: str) -> None:
        self.status.say(text)

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self.host.speaker.play("Refused")

    def open_file(self, path: Path) -> None:
        try:
            self.sitting.open_file(path)
        except BadInputError as error:
            self.host.warn(tr("{name} cannot be opened: {cause}.", name=path.name, cause=error))
        else:
            self._show_other_attempt()

    def options_changed(self) -> None:
        self._commands.hint.setEnabled(self.options.hints > 0 and not self.sitting.position.won)

    def help_topic(self) -> str:
        from cardsuite.patience.help import SOLVER, topic_of

        if self._tutor and self._tutor.is_showing:
            return SOLVER
        return topic_of(self.board.keyboard.pile) if self.board.keyboard.visible else ""

    def hint_at(self, spot: Spot) -> None:
        self.hinter.for_spot(spot)

    def play(self, *moves: Move, by_solver: bool = False) -> None:
        before = self.sitting.position
        self.show_step(before, self.sitting.play(moves, by_solver=by_solver))
        self.host.speaker.play(_sound_of(moves[0]))

    def finish(self) -> None:
        if moves := finishing_moves(self.sitting.position):
            self.play(*moves)

    def show_again(self) -> None:
        """Put away whatever is being shown instead of the game."""
        self.board.let_go()
        self.board.show_moves([self.sitting.position])
        self._changed(fresh=False)

    def undo(self) -> None:
        self.go_back(max(self.sitting.history.done - 1, 0))

    def go_back(self, steps: int) -> None:
        """Undo until so many steps are left."""
        if steps == self.sitting.history.done:
            self.show_again()
            return
        self.sitting.undo(self.sitting.history.done - steps)
        announce(self, tr("Undone."))
        self.host.speaker.play("Undo")
        self.show_step(self.sitting.position, [self.sitting.position])

    def redo(self) -> None:
        before = self.sitting.position
        self.sitting.redo()
        self.host.speaker.play("PlaceCard")
        self.show_step(before, [self.sitting.position])

    def new_deal(self, wanted: int | str | None = None) -> None:
        """A deal by its number, or of a kind; by default, of the kind last chosen."""
        from cardsuite.patience.ui.dealing import new_deal

        new_deal(self, wanted or self.options.deals)

    def give_hint(self) -> None:
        if self.board.locked:
            self.show_again()
        self.hinter.for_table()

    def restart(self) -> None:
        self.sitting.restart()
        self.show_deal()

    def reopen(self) -> None:
        self.sitting.reopen()
        self._show_other_attempt()

    def _show_other_attempt(self) -> None:
        self.board.unturned.clear()
        self.board.let_go()
        self.board.show_moves([self.sitting.position])
        self._announce_deal()
        self._changed()

    def _announce_deal(self) -> None:
        announce(self, tr("Deal {number} is on the table.", number=self.sitting.attempt.number))

    def show_deal(self) -> None:
        self.board.let_go()
        self.host.speaker.play("Shuffle")
        self.board.foot = 0
        history = self.sitting.history
        self.board.deal(history.dealt, history.position)
        self._announce_deal()
        self._changed()

    def show_step(self, before: Position, passed: Sequence[Position]) -> None:
        self.board.let_go()
        if not self.options.turn_up:
            self.board.unturned |= passed[-1].uncovered_since(before)
        shown = self.board.position
        self.board.show_moves(passed)
        self.board.tell_changes(shown)
        self._changed()

    def _changed(self, *, fresh: bool = True) -> None:
        """Bring everything but the cards up to date with the game."""
        history, position = self.sitting.history, self.sitting.position
        can_finish = bool(finishing_moves(position))
        self._commands.enable(self.sitting, can_finish)
        self.options_changed()
        self.say("")
        self.status.show_verdict("")
        self.adviser.consider(history)
        if self._tutor or self.options.verdict:
            self.tutor().follow()
        if position.won or not (self._tutor and self._tutor.is_playing):
            self.announcer.show(None)
            if can_finish:
                text = tr("All that is left is to send the cards home.")
                self.announcer.announce(text, {tr("Finish"): self.finish})
        self.mind_the_clock()
        self._look_for_dead_end()
        self._on_settling = partial(self._show_win, fresh) if position.won else self.hinter.unasked
        if not self.board.moving or (position.won and not fresh):
            self._settled()

    def _settled(self) -> None:
        then, self._on_settling = self._on_settling, None
        if then:
            then()

    def _look_for_dead_end(self) -> None:
        position = self.sitting.position
        busy = self.announcer.panel or self.board.unturned
        if not (busy or position.stock_unseen or position.won):
            self.adviser.when_done(self._say_if_stuck)

    def _say_if_stuck(self) -> None:
        if not self.adviser.lookahead.line and not self.announcer.panel:
            back = {tr("Undo"): self.undo, tr("Review"): self._commands.review.trigger}
            onward: Offers = {tr("Restart"): self.restart, tr("New Deal"): self.new_deal}
            offers = {**back, **onward} if self._commands.undo.isEnabled() else onward
            self.announcer.dead_end(self.adviser.lookahead.stuck, offers)

    def _show_win(self, fresh: bool) -> None:
        offers: Offers = {tr("New Deal"): self.new_deal, tr("All Games"): self.host.open_picker}
        self.announcer.win(offers, fresh=fresh)


def _sound_of(move: Move) -> str:
    if move.card is None:
        return "TurnCard"
    return "CardHome" if move.to == HOME else "PlaceCard"
