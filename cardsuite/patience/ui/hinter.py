"""Giving hints at the level that the player has chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from cardsuite.core.card_names import card_name
from cardsuite.core.language import tr
from cardsuite.patience.rules.hints import pile_hint, table_hint, turned_card_plays
from cardsuite.patience.rules.in_words import in_words
from cardsuite.patience.rules.moves import Move, run_from
from cardsuite.patience.rules.position import STOCK
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.ui.adviser import Adviser
from cardsuite.patience.ui.board import Spot
from cardsuite.patience.ui.play_area import PlayArea
from cardsuite.table.spoken import announce

if TYPE_CHECKING:
    from cardsuite.patience.solver.solution import Solution
    from cardsuite.patience.ui.solving.tutor import Tutor

_LONGEST_WAIT = 4000
"""Milliseconds to wait for a winning hint before giving a fair one instead, and saying so."""


class Hinter:
    def __init__(
        self,
        sitting: Sitting,
        board: PlayArea,
        adviser: Adviser,
        say: Callable[[str], None],
        tutor: Callable[[], "Tutor"],
    ) -> None:
        self._tutor = tutor
        self._preface = ""
        self._slow = QTimer(board, singleShot=True, interval=_LONGEST_WAIT)
        self._slow.timeout.connect(lambda: self._give_fair_hint(tr("No win has been found yet.")))
        self._sitting = sitting
        self._board = board
        self._adviser = adviser
        self._say = say

    def for_table(self) -> None:
        self._board.let_go()
        if self._turn_up_first():
            return
        self._say(tr("Looking ahead…"))
        if self._sitting.options.fair_hints:
            self._give_fair_hint("")
        elif not self._slow.isActive():
            self._slow.start()
            self._tutor().oracle.solve(self._sitting.position, self._give_winning_hint, short=True)

    def stop(self) -> None:
        """The position has changed."""
        self._slow.stop()

    def _give_winning_hint(self, solution: "Solution") -> None:
        if not self._slow.isActive():
            return
        self._slow.stop()
        if solution.verdict != "unknown":
            self._sitting.note_aid()
        if solution.moves:
            self._preface = ""
            self._show(solution.moves[0])
        else:
            lost = solution.verdict == "unwinnable"
            self._give_fair_hint(tr("The game cannot be won.") if lost else tr("No win was found."))

    def _give_fair_hint(self, preface: str) -> None:
        self._preface = preface
        self._adviser.when_done(self._show_table_hint)

    def for_spot(self, spot: Spot) -> None:
        if not self._sitting.options.hints or self._turn_up_first():
            return
        position, self._preface = self._sitting.position, ""
        if move := pile_hint(self._sitting.history, self._adviser.glance(), *spot):
            self._show(move)
            return
        run = run_from(position, spot.card) if spot.card else ()
        self._board.shake(run or position.cards(spot.pile)[-1:])
        if run:
            self._say(tr("The {card} has no useful move.", card=card_name(run[0])))
        elif spot.pile == STOCK:
            self._say(tr("The stock has nothing more to give."))
        else:
            self._say(
                tr("No useful move starts here.") if spot.card else tr("Nothing can move here.")
            )

    def unasked(self) -> None:
        """At the highest level, flash the turned card if it can play."""
        landing = self._sitting.position.landing
        busy = self._board.locked or self._board.mouse.drag or self._board.keyboard.in_hand
        waits = self._board.top(landing).card in self._board.unturned
        wanted = self._sitting.options.hints == 2 and not busy and not waits
        if wanted and turned_card_plays(self._sitting.history):
            self._board.flash.top(landing)
            announce(self._board, tr("The turned card can be played."))

    def _turn_up_first(self) -> bool:
        """A hint must not give away a card that still lies face down."""
        if self._board.unturned:
            pile = min(map(self._sitting.position.pile_of, self._board.unturned))
            self._board.flash.top(pile)
            self._say(tr("Turn up the card in column {number}.", number=pile.number + 1))
        return bool(self._board.unturned)

    def _show_table_hint(self) -> None:
        if move := table_hint(self._sitting.history, self._adviser.lookahead):
            self._show(move)
        else:
            self._say(tr("There is no useful move."))

    def _show(self, move: Move) -> None:
        if not self._board.mouse.drag:
            self._board.flash.move(move)
        order = in_words(self._sitting.position, move)
        self._say(f"{self._preface} {order}".strip())
