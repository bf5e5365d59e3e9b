"""Giving hints at the level that the player has chosen."""

from collections.abc import Callable

from cardsuite.patience.rules.hints import pile_hint, table_hint, turned_card_plays
from cardsuite.patience.rules.moves import Move, destination, run_from
from cardsuite.patience.rules.position import STOCK, Position
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.ui.adviser import Adviser
from cardsuite.patience.ui.board import Spot
from cardsuite.patience.ui.play_area import PlayArea


class Hinter:
    def __init__(
        self, sitting: Sitting, board: PlayArea, adviser: Adviser, say: Callable[[str], None]
    ) -> None:
        self._sitting = sitting
        self._board = board
        self._adviser = adviser
        self._say = say

    def for_table(self) -> None:
        self._board.let_go()
        if not self._turn_up_first():
            self._say("Looking ahead…")
            self._adviser.when_done(self._show_table_hint)

    def for_spot(self, spot: Spot) -> None:
        if not self._sitting.options.hints or self._turn_up_first():
            return
        position = self._sitting.position
        if move := pile_hint(self._sitting.history, self._adviser.glance(), *spot):
            self._show(move)
            return
        run = run_from(position, spot.card) if spot.card else ()
        self._board.shake(run or position.cards(spot.pile)[-1:])
        if run:
            self._say(f"The {run[0].name} has no useful move.")
        elif spot.pile == STOCK:
            self._say("The stock has nothing more to give.")
        else:
            self._say("No useful move starts here." if spot.card else "Nothing can move here.")

    def unasked(self) -> None:
        """At the highest level, flash the turned card if it can play."""
        landing = self._sitting.position.landing
        busy = self._board.mouse.drag or self._board.keyboard.in_hand
        waits = self._board.top(landing).card in self._board.unturned
        wanted = self._sitting.options.hints == 2 and not busy and not waits
        if wanted and turned_card_plays(self._sitting.history):
            self._board.flash.top(landing)

    def _turn_up_first(self) -> bool:
        """A hint must not give away a card that still lies face down."""
        if self._board.unturned:
            self._board.flash.top(min(map(self._sitting.position.pile_of, self._board.unturned)))
            self._say("Turn this card up.")
        return bool(self._board.unturned)

    def _show_table_hint(self) -> None:
        if move := table_hint(self._sitting.history, self._adviser.lookahead):
            self._show(move)
        else:
            self._say("There is no useful move.")

    def _show(self, move: Move) -> None:
        if not self._board.mouse.drag:
            self._board.flash.move(move)
        self._say(_in_words(self._sitting.position, move))


def _in_words(position: Position, move: Move) -> str:
    if move.card is None:
        return "Turn the stock." if position.stock else "Turn the waste over."
    pile = destination(position, move)
    if pile.kind == "foundation":
        return f"Send the {move.card.name} home."
    cards = position.cards(pile)
    return f"Put the {move.card.name} {f'on the {cards[-1].name}' if cards else 'in the gap'}."
