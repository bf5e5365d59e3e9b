"""Giving hints at the level that the player has chosen."""

from collections.abc import Callable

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


class Hinter:
    """Its hints use only the cards that have been seen."""

    def __init__(
        self,
        sitting: Sitting,
        board: PlayArea,
        adviser: Adviser,
        say: Callable[[str], None],
    ) -> None:
        self._sitting = sitting
        self._board = board
        self._adviser = adviser
        self._say = say

    def for_table(self) -> None:
        self._board.let_go()
        if not self._turn_up_first():
            self._say(tr("Looking ahead…"))
            self._adviser.when_done(self._show_table_hint)

    def for_spot(self, spot: Spot) -> None:
        if not self._sitting.options.hints or self._turn_up_first():
            return
        position = self._sitting.position
        if move := pile_hint(self._sitting.history, self._adviser.glance(), *spot):
            self.show(move)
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

    def show(self, move: Move) -> None:
        if not self._turn_up_first():
            if not self._board.mouse.drag:
                self._board.flash.move(move)
            self._say(in_words(self._sitting.position, move))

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
            self.show(move)
        else:
            self._say(tr("There is no useful move."))
