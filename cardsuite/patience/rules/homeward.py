"""Sending cards home without asking: the safe ones, and all of them when nothing else is left."""

from collections.abc import Collection, Iterator

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import DRAW, HOME, Move, after, can_draw
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import followers, height


def still_needed(position: Position, card: Card) -> bool:
    """Whether any card could still need to lie on this one.

    A card that is home counts if it is itself needed, since it may come back for that.
    A card of the base rank never counts, since it can always go home instead.
    """
    follow = followers(position.rules.build, position.base)
    lower = {card}
    for _ in range(height(card, position.base) - 1):
        lower = {each for upper in lower for each in follow[upper]}
        if not all(map(position.is_home, lower)):
            return True
    return False


def _playable_home(position: Position) -> list[Card]:
    """The cards that can go home now, lowest first."""
    tops = [pile[-1] for pile in (*position.columns, position.waste) if pile]
    ready = [card for card in tops if height(card, position.base) == position.home[card.suit]]
    return sorted(ready, key=lambda card: height(card, position.base))


def safe_move(position: Position, spare: Collection[Card] = ()) -> Move | None:
    """A move home that can never cost the game, of a card other than the spared ones."""
    # Taking a card from the waste regroups the next pass, if several are turned at a time.
    regroups = position.rules.turn > 1 and position.passes_left != 0
    for card in _playable_home(position):
        if card in spare or (regroups and card in position.waste):
            continue
        if not still_needed(position, card):
            return Move(card, HOME)
    return None


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The moves that win if all that is left is to turn the stock and send cards home."""
    if any(position.hidden):
        return ()
    line: list[Move] = []
    for move, reached in _sweep(position):
        line.append(move)
        if reached.won:
            return tuple(line)
    return ()


def _sweep(position: Position) -> Iterator[tuple[Move, Position]]:
    idle_turnovers = 0
    while idle_turnovers < 2:
        if ready := _playable_home(position):
            move, idle_turnovers = Move(ready[0], HOME), 0
        elif can_draw(position):
            move, idle_turnovers = DRAW, idle_turnovers + (not position.stock)
        else:
            return
        position = after(position, move)
        yield move, position
