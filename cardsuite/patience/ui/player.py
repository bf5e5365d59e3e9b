"""What the mouse and the keyboard can ask of the game."""

from typing import Protocol

from cardsuite.core.card_names import card_name
from cardsuite.core.cards import Card
from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.patience.options import Options
from cardsuite.patience.rules.hints import best_of
from cardsuite.patience.rules.moves import (
    DRAW,
    Move,
    can_draw,
    move_onto,
    objection,
    targets,
)
from cardsuite.patience.rules.position import STOCK, Pile
from cardsuite.patience.ui.board import Board, Spot


class Player(Protocol):
    @property
    def options(self) -> Options: ...

    def play(self, *moves: Move) -> None: ...

    def hint_at(self, spot: Spot) -> None: ...

    def refuse(self, reason: str) -> None: ...


def touch(board: Board, player: Player, spot: Spot) -> bool:
    """Turn the stock, or a card that waits to be turned. False if the spot is neither."""
    if spot.pile == STOCK:
        if can_draw(board.position):
            player.play(DRAW)
        else:
            _object_to(board, player, DRAW)
    elif spot.card and spot.card in board.unturned:
        board.turn_up(spot.card)
    else:
        return False
    return True


def open_targets(board: Board, card: Card) -> dict[Pile, Move]:
    """Where a card may go, less the piles whose top card the player has still to turn."""
    legal = targets(board.position, card)
    return {
        pile: move for pile, move in legal.items() if board.top(pile).card not in board.unturned
    }


def put(board: Board, player: Player, card: Card, pile: Pile) -> bool:
    """Play a card to a pile, or say why not."""
    if move := open_targets(board, card).get(pile):
        player.play(move)
        return True
    if board.top(pile).card in board.unturned:
        player.refuse(tr("Turn that card up first."))
    elif attempt := move_onto(card, pile):
        _object_to(board, player, attempt)
    else:
        player.refuse(tr("The {card} cannot go there.", card=card_name(card)))
    return False


def _object_to(board: Board, player: Player, move: Move) -> None:
    reason = objection(board.position, move)
    player.refuse(sentence(reason))


def send_to_best_place(board: Board, player: Player, card: Card) -> None:
    if move := best_of(board.position, open_targets(board, card).values()):
        player.play(move)
    else:
        player.refuse(tr("The {card} has no move.", card=card_name(card)))
