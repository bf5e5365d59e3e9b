"""Sending cards home without asking: the safe ones, and all of them when nothing else is left."""

from collections.abc import Collection, Iterable

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import DRAW, Line, Move, after, can_draw
from cardsuite.patience.rules.piles import height
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Home


def still_needed(position: Position, card: Card) -> bool:
    """Whether any card could still need to lie on this one, or need its place on a foundation.

    A card that may come back from home counts if it is itself needed. A card of the base rank can
    always go home instead, so it counts only where it may have others to carry away.
    """
    rules, rank = position.rules, height(card, position.base)
    if rules.home is not Home.IN_SUIT:
        return True
    home = [min([len(position.piles[n]) for n in piles]) for piles in rules.suit_foundations]
    if home[card.suit] < rank:
        return True
    lower = {card.face}
    for lower_rank in range(rank - 1, -1 if rules.lifts_any_card else 0, -1):
        if min(home) > lower_rank:
            break
        lower = {each for upper in lower for each in rules.built(upper, position.base)}
        if any(home[each.suit] <= lower_rank for each in lower):
            return True
        if not rules.takes_back:
            break
    return False


def _moves_home(position: Position, sources: Iterable[int]) -> list[Move]:
    """The legal moves home from some piles that lift, of the lowest card first."""
    rules, base, piles, _, _ = position
    moves = []
    for source in sources:
        if piles[source] and source not in rules.foundations:
            card = piles[source][-1]
            for target in rules.suit_foundations[card.suit]:
                if len(piles[target]) == height(card, base) and not position.is_covered(source):
                    moves.append(Move(source, target, 1, card))
                    break
    return sorted(moves, key=lambda move: len(piles[move.target]))


def safe_move(position: Position, spare: Collection[Card] = ()) -> Move | None:
    """A move home that can never cost the game, of a card other than the spared ones."""
    # Taking a card from the waste regroups the next pass, if several are turned at a time.
    regroups = position.rules.turn > 1 and position.passes_left != 0
    for move in _moves_home(position, position.rules.routes):
        if move.card in spare or (regroups and move.source == position.rules.waste):
            continue
        if move.card and not still_needed(position, move.card):
            return move
    return None


def finishing_moves(position: Position) -> Line:
    """The moves that win if all that is left is to turn the stock and send cards home."""
    if any(position.hidden) or position.rules.home is not Home.IN_SUIT:
        return ()
    line: list[Move] = []
    rules, idle_turnovers = position.rules, 0
    while idle_turnovers < 2:
        # A draw changes only the pile that it lands on.
        landing = rules.landing if line and line[-1] is DRAW else None
        if ready := _moves_home(position, rules.routes if landing is None else [landing]):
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
