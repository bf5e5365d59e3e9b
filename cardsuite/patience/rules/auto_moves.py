"""Sending cards home without asking: the safe ones, and all of them when nothing else is left."""

from collections.abc import Collection

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import DRAW, Line, Move, accepted, after, can_draw, is_legal
from cardsuite.patience.rules.piles import height
from cardsuite.patience.rules.position import Position


def still_needed(position: Position, card: Card) -> bool:
    """Whether any card could still need to lie on this one, or need its place on a foundation.

    A card that is home counts if it is itself needed, since it may come back for that.
    A card of the base rank never counts, since it can always go home instead.
    """
    rules, rank = position.rules, height(card, position.base)
    home = [min([len(position.piles[n]) for n in piles]) for piles in rules.suit_foundations]
    if home[card.suit] < rank:
        return True
    lower, built = {card.face}, rules.tables(position.base).built
    for lower_rank in range(rank - 1, 0, -1):
        if min(home) > lower_rank:
            break
        lower = {each for upper in lower for each in built[upper]}
        if any(home[each.suit] <= lower_rank for each in lower):
            return True
    return False


def _moves_home(position: Position) -> list[Move]:
    """The legal moves home, of the lowest card first."""
    rules, piles = position.rules, position.piles
    due = {face: pile for pile in rules.foundations[::-1] for face in accepted(position, pile)}
    moves = [
        Move(source, due[card.face], 1, card)
        for source in rules.routes
        if piles[source] and (card := piles[source][-1]).face in due
    ]
    legal = [move for move in moves if is_legal(position, move)]
    return sorted(legal, key=lambda move: len(piles[move.target]))


def safe_move(position: Position, spare: Collection[Card] = ()) -> Move | None:
    """A move home that can never cost the game, of a card other than the spared ones."""
    # Taking a card from the waste regroups the next pass, if several are turned at a time.
    regroups = position.rules.turn > 1 and position.passes_left != 0
    for move in _moves_home(position):
        if move.card in spare or (regroups and move.source == position.rules.waste):
            continue
        if move.card and not still_needed(position, move.card):
            return move
    return None


def finishing_moves(position: Position) -> Line:
    """The moves that win if all that is left is to turn the stock and send cards home."""
    if any(position.hidden):
        return ()
    line: list[Move] = []
    idle_turnovers = 0
    while idle_turnovers < 2 and not position.won:
        if ready := _moves_home(position):
            move, idle_turnovers = ready[0], 0
        elif can_draw(position):
            move = DRAW
            if not position.stock:
                idle_turnovers += 1
        else:
            break
        line.append(move)
        position = after(position, move)
    return tuple(line) if position.won else ()
