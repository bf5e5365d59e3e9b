"""What the mouse and the keyboard do alike: each gesture makes a move or says why it cannot."""

from typing import Protocol

from cardsuite.core.cards import Card, card_name
from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.patience.options import Options
from cardsuite.patience.rules.hints import best_of
from cardsuite.patience.rules.moves import DRAW, Move, can_draw, illegal_reason, move_onto, targets
from cardsuite.patience.rules.notation import usual_target
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.ui.board.board import Board, Spot


class MoveHandler(Protocol):
    """What the table asks of the game."""

    @property
    def options(self) -> Options: ...

    def play(self, *moves: Move) -> None: ...

    def hint_at(self, spot: Spot) -> None: ...

    def refuse(self, reason: str) -> None: ...


def touch(board: Board, handler: MoveHandler, spot: Spot) -> bool:
    """Turn the stock, or a card that waits to be turned. False if the spot is neither."""
    if spot.pile == board.position.rules.stock:
        if can_draw(board.position):
            handler.play(DRAW)
        else:
            _explain(board, handler, DRAW)
    elif spot.card and spot.card in board.unturned:
        board.turn_up(spot.card)
    else:
        return False
    return True


def open_targets(board: Board, card: Card) -> dict[int, Move]:
    """Where a card may go, less the piles whose top card the player has still to turn."""
    legal = targets(board.position, card)
    return {
        pile: move for pile, move in legal.items() if board.top(pile).card not in board.unturned
    }


def put(board: Board, handler: MoveHandler, card: Card, pile: int) -> None:
    """Play a card to a pile, or say why not."""
    if move := open_targets(board, card).get(pile):
        handler.play(move)
    elif board.top(pile).card in board.unturned:
        handler.refuse(tr("Turn that card up first."))
    else:
        _explain(board, handler, move_onto(board.position, card, pile))


def send_to(board: Board, handler: MoveHandler, card: Card, kind: Kind) -> None:
    """Play a card to its foundation or to a cell, or say why not."""
    if (pile := usual_target(board.position, card, kind)) is not None:
        put(board, handler, card, pile)


def _explain(board: Board, handler: MoveHandler, move: Move) -> None:
    handler.refuse(sentence(illegal_reason(board.position, move)))


def send_to_best_place(board: Board, handler: MoveHandler, card: Card) -> None:
    if move := best_of(board.position, open_targets(board, card).values()):
        handler.play(move)
    else:
        handler.refuse(tr("The {card} has no move.", card=card_name(card)))
