"""Giving hints at the level that the player has chosen."""

import time
from collections.abc import Callable

from PySide6.QtCore import QTimer

from cardsuite.core.cards import card_name
from cardsuite.core.language import tr
from cardsuite.patience.rules.hints import Lookahead, pile_hint, table_hint, turned_card_plays
from cardsuite.patience.rules.moves import Move, run_from
from cardsuite.patience.rules.notation import as_instruction, pile_name
from cardsuite.patience.session.session import Session
from cardsuite.patience.ui.board.board import Spot
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.table.accessibility import announce

_SLICE = 0.003


class Hints:
    """Looks ahead from the position on the table, and shows hints.

    The lookahead runs for 3 ms at a time, whenever the window has nothing else to do. It is plain
    Python, so on a worker's thread it would hold Python's lock for 5 ms at a time, in mid-frame,
    and make dragging lag.
    """

    def __init__(self, session: Session, board: PlayArea, say: Callable[[str], None]) -> None:
        self._session, self._board, self._say = session, board, say
        self._waiting: list[Callable[[], None]] = []
        self._timer = QTimer(board, interval=0)
        self._timer.timeout.connect(self._go_on)
        self.lookahead = Lookahead(session.history)

    def look_afresh(self) -> None:
        """Turn to a new position, forgetting what was asked about the last."""
        self.stop()
        self.lookahead = Lookahead(self._session.history, self.lookahead)

    def stop(self) -> None:
        self._timer.stop()
        self._waiting.clear()

    def when_done(self, then: Callable[[], None]) -> None:
        if then not in self._waiting:
            self._waiting.append(then)
        self._timer.start()

    def _advanced(self) -> Lookahead:
        """The lookahead after one more slice, finished or not."""
        end = time.perf_counter() + _SLICE
        while not self.lookahead.done and time.perf_counter() < end:
            self.lookahead.advance(2)
        return self.lookahead

    def _go_on(self) -> None:
        if self._advanced().done:
            waiting = list(self._waiting)
            self.stop()
            for then in waiting:
                then()

    def for_table(self) -> None:
        self._board.let_go()
        if not self._turn_up_first():
            self._say(tr("Looking ahead…"))
            self.lookahead.look_further()
            self.when_done(self._show_table_hint)

    def for_spot(self, spot: Spot) -> None:
        if not self._session.options.hints or self._turn_up_first():
            return
        position = self._session.position
        if move := pile_hint(self._session.history, self._advanced(), *spot):
            self.show(move)
            return
        run = run_from(position, spot.card) if spot.card else ()
        self._board.shake(run or position.piles[spot.pile][-1:])
        if run and spot.pile != position.rules.stock:
            self._say(tr("The {card} has no useful move.", card=card_name(run[0])))
        elif spot.pile == position.rules.stock:
            self._say(tr("Turning the stock would not help."))
        elif spot.card:
            self._say(tr("No useful move starts here."))
        else:
            self._say(tr("Nothing can move here."))

    def show(self, move: Move) -> None:
        if not self._turn_up_first():
            if not self._board.mouse.drag:
                self._board.highlight.move(move)
            self._say(as_instruction(self._session.position, move))

    def unasked(self) -> None:
        """At the highest level, flash the turned card if it can play."""
        if (landing := self._session.position.rules.landing) is None:
            return
        busy = self._board.locked or self._board.mouse.drag or self._board.in_hand
        waits = self._board.top(landing).card in self._board.unturned
        wanted = self._session.options.hints == 2 and not busy and not waits
        if wanted and turned_card_plays(self._session.history):
            self._board.highlight.top(landing)
            announce(self._board, tr("The turned card can be played."))

    def _turn_up_first(self) -> bool:
        """A hint must not give away a card that still lies face down."""
        if self._board.unturned:
            position = self._session.position
            pile = min(map(position.pile_of, self._board.unturned))
            self._board.highlight.top(pile)
            self._say(tr("{pile}: turn up the card.", pile=pile_name(position.rules, pile)))
        return bool(self._board.unturned)

    def _show_table_hint(self) -> None:
        if move := table_hint(self._session.history, self.lookahead):
            self.show(move)
        else:
            self._say(tr("There is no useful move."))
