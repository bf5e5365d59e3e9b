"""What the mouse and the keyboard do alike: each gesture makes a move or says why it cannot."""

from PySide6.QtCore import Signal

from cardsuite.core.cards import Card, card_name
from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.hints import best_of
from cardsuite.patience.rules.moves import DRAW, Move, can_draw, illegal_reason, move_onto, targets
from cardsuite.patience.rules.notation import usual_target
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.ui.board.board import Board, Spot
from cardsuite.table.accessibility import announce


class GestureBoard(Board):
    """It changes no position itself: its signals say what the player wants."""

    move_chosen = Signal(object)
    hint_wanted = Signal(object)
    """For a `Spot`."""
    refused = Signal(str)
    turned_up = Signal()
    """The player has turned up a card that waited for it."""

    @property
    def options(self) -> Options:
        return self.host.settings.get(OPTIONS)

    def touch(self, spot: Spot) -> bool:
        """Turn the stock, or a card that waits to be turned. False if the spot is neither."""
        if spot.pile == self.position.rules.stock:
            if can_draw(self.position):
                self.move_chosen.emit(DRAW)
            else:
                self.refused.emit(sentence(illegal_reason(self.position, DRAW)))
        elif spot.card and spot.card in self.unturned:
            self.unturned.discard(spot.card)
            self.settle()
            announce(self, tr("The {card} is turned up.", card=card_name(spot.card)))
            self.turned_up.emit()
        else:
            return False
        return True

    def open_targets(self, card: Card) -> dict[int, Move]:
        """Where a card may go, less the piles whose top card the player has still to turn."""
        legal = targets(self.position, card).items()
        return {pile: move for pile, move in legal if self.top(pile).card not in self.unturned}

    def put(self, card: Card, pile: int) -> None:
        if move := self.open_targets(card).get(pile):
            self.move_chosen.emit(move)
        elif self.top(pile).card in self.unturned:
            self.refused.emit(tr("Turn that card up first."))
        else:
            move = move_onto(self.position, card, pile)
            self.refused.emit(sentence(illegal_reason(self.position, move)))

    def send_to(self, card: Card, kind: Kind) -> None:
        """Put a card on its foundation or in a cell."""
        if (pile := usual_target(self.position, card, kind)) is not None:
            self.put(card, pile)

    def send_to_best_place(self, card: Card) -> None:
        if move := best_of(self.position, self.open_targets(card).values()):
            self.move_chosen.emit(move)
        else:
            self.refused.emit(tr("The {card} has no move.", card=card_name(card)))
