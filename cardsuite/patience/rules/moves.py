"""Which moves are legal, and what they do. It follows from `liftable` and `Rules.accepted`."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from cardsuite.core.cards import Card, card_name, card_of, rank_name
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.patience.rules.piles import Kind, height
from cardsuite.patience.rules.position import Cards, Position


class Move(NamedTuple):
    """So many cards go from the top of one pile to another."""

    source: int
    target: int
    count: int  # type: ignore[assignment]  # It hides `tuple.count`, which no move needs.
    card: Card | None
    """The card at the head of them, by which the move is known to the player. None for `DRAW`."""


DRAW = Move(-1, -1, 0, None)
"""Turning the stock, or turning the waste over. `ends` gives its piles in a position."""

Line = tuple[Move, ...]


def liftable(position: Position, pile: int) -> Cards:
    """The longest run at the top of a pile. Each of its cards lifts with those that lie on it."""
    rules, base, cards = position.rules, position.base, position.piles[pile]
    if not cards or pile not in rules.routes or position.is_covered(pile):
        return ()
    start, hidden = len(cards) - 1, position.hidden[pile]
    while start > hidden and cards[start].face in rules.carried(pile, cards[start - 1], base):
        start -= 1
    return cards[start:]


def can_draw(position: Position) -> bool:
    return bool(position.stock or (position.waste and position.passes_left != 0))


def is_legal(position: Position, move: Move) -> bool:
    source, target, count, card = move
    if card is None:
        return can_draw(position)
    return (
        target in position.rules.routes.get(source, ())
        and card.face in position.rules.accepted(target, position.top(target), position.base)
        and not position.is_covered(target)
        and (count == 1 or target in position.rules.columns)
        and 0 < count <= len(run := liftable(position, source))
        and run[-count] is card
    )


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, useful or not, each gap apart. A pile's moves home come first."""
    rules, base, piles, hidden, _ = position
    covered = [pile for pile in rules.coverable if position.is_covered(pile)]
    accepted, carried, columns = rules.accepted, rules.carried, rules.columns
    for_one: list[tuple[int, Set[Card]]] = []
    for_runs: list[tuple[int, Set[Card]]] = []
    gaps: list[tuple[int, Set[Card]]] = []
    wanted: set[Card] = set()
    for target in rules.targets:
        if target not in covered:
            cards = piles[target]
            faces = accepted(target, cards[-1] if cards else None, base)
            wanted |= faces
            takers = for_runs if cards else gaps
            (takers if target in columns else for_one).append((target, faces))
    for_runs += gaps
    moves = []
    for source, routes in rules.routes.items():
        if not (cards := piles[source]) or source in covered:
            continue
        if (top := cards[-1]).face in wanted:
            for target, faces in for_one:
                if top.face in faces and target in routes:
                    moves.append(Move(source, target, 1, top))
        # This is `liftable`, less the call, which would take a fifth of the time.
        start, face_down = len(cards) - 1, hidden[source]
        while start > face_down and cards[start].face in carried(source, cards[start - 1], base):
            start -= 1
        for card in cards[start:]:
            if card.face in wanted:
                for target, faces in for_runs:
                    if card.face in faces and target != source:
                        moves.append(Move(source, target, len(cards) - cards.index(card), card))
    if can_draw(position):
        moves.append(DRAW)
    return moves


def after(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal."""
    source, target, count, card = move
    rules, base, before, hidden, turnovers = position
    piles = list(before)
    if card is None:
        stock, landing = rules.stock, rules.landing
        assert stock is not None and landing is not None
        if piles[stock]:
            piles[landing] += piles[stock][-rules.turn :][::-1]
            piles[stock] = piles[stock][: -rules.turn]
        else:
            piles[stock], piles[landing] = piles[landing][::-1], ()
            turnovers += 1
        return Position(rules, base, tuple(piles), hidden, turnovers)
    piles[source], piles[target] = before[source][:-count], before[target] + before[source][-count:]
    for pile in (source,) if piles[source] else rules.coverable:
        waits = 0 < hidden[pile] == len(piles[pile])
        if waits and not any(piles[upper] for upper in rules.piles[pile].covered_by):
            hidden = (*hidden[:pile], hidden[pile] - 1, *hidden[pile + 1 :])
    return Position(rules, base, tuple(piles), hidden, turnovers)


def play(position: Position, move: Move) -> Position:
    """The position after a move, which is checked."""
    if not is_legal(position, move):
        raise BadInputError(illegal_reason(position, move))
    return after(position, move)


def ends(position: Position, move: Move) -> tuple[int, int]:
    """The source and the target of a legal move, be it a draw."""
    if move.card:
        return move.source, move.target
    stock, landing = position.rules.stock, position.rules.landing
    assert stock is not None and landing is not None
    return (stock, landing) if position.stock else (landing, stock)


def goes_home(position: Position, move: Move) -> bool:
    return move.target in position.rules.foundations


def run_from(position: Position, card: Card) -> Cards:
    """The card with all that lies on it if that lifts, and otherwise nothing."""
    run = liftable(position, position.pile_of(card))
    return run[run.index(card) :] if card in run else ()


def move_onto(position: Position, card: Card, target: int) -> Move:
    """The move that putting a card on a pile would be, legal or not."""
    source = position.pile_of(card)
    cards = position.piles[source]
    return Move(source, target, len(cards) - cards.index(card), card)


def home_for(position: Position, card: Card) -> int:
    """The foundation of a card's suit that takes it, or else is nearest to doing so."""
    rank = height(card, position.base)
    of_suit = position.rules.suit_foundations[card.suit]
    return min(of_suit, key=lambda pile: (rank - len(position.piles[pile])) % 14)


def targets(position: Position, card: Card) -> dict[int, Move]:
    """The piles that a lifted card may be dropped on, and the move that each drop makes.

    A card that starts its foundation may be dropped on any empty one.
    """
    found = {move.target: move for move in legal_moves(position) if move.card is card}
    empty = [pile for pile in position.rules.foundations if not position.piles[pile]]
    if start := next((found[pile] for pile in empty if pile in found), None):
        found |= {pile: start for pile in empty if pile not in found}
    return found


def winning_line(position: Position, moves: Iterable[Move]) -> Line | None:
    """The same cards played to the same piles from wherever they now lie, if that wins."""
    line = []
    for old in moves:
        move = move_onto(position, old.card, old.target) if old.card else DRAW
        if not is_legal(position, move):
            return None
        line.append(move)
        position = after(position, move)
    return tuple(line) if position.won else None


def illegal_reason(position: Position, move: Move) -> str:
    """Why a move that is illegal is so."""
    source, target, count, card = move
    if card is None:
        spent = tr("the stock is empty, and no pass is left")
        return spent if position.waste else tr("the stock is empty")
    rules, name, top = position.rules, card_name(card), position.top(target)
    if source in rules.foundations and source not in rules.routes:
        return tr("a card that has gone home stays there")
    if not run_from(position, card):
        return tr("the {card} is covered or face down", card=name)
    if target in rules.targets and target not in rules.routes[source]:
        return tr("the {card} is there already", card=name)
    if position.is_covered(target):
        return tr("that pile is still covered")
    kind = rules.piles[target].kind
    if kind is Kind.FOUNDATION and target in rules.suit_foundations[card.suit]:
        if count > 1:
            return tr("only single cards go to a foundation")
        if len(position.piles[target]) < height(card, position.base):
            wanted = card_of(position.base + len(position.piles[target]), card.suit)
            return tr("the {card} must go home first", card=card_name(wanted))
    if kind is Kind.CELL:
        return tr("a cell holds only one card")
    if kind is not Kind.COLUMN:
        return tr("the {card} cannot go there", card=name)
    if top:
        return tr("the {card} does not go on the {other}", card=name, other=card_name(top))
    return tr("a gap takes only the highest rank, the {rank}", rank=rank_name(position.base - 1))
