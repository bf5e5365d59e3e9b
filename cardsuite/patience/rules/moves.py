"""Which moves are legal, and what they do. It follows from `liftable` and `Rules.accepted`."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from cardsuite.core.cards import Card, card_name, card_of, rank_name
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.piles import HIGHEST, Gap, Lift, height
from cardsuite.patience.rules.position import Cards, Position
from cardsuite.patience.rules.rulebook import Home, Turned


class Move(NamedTuple):
    """So many cards go from the top of one pile to another.

    A pair is its higher card going to the pile of the other. Both then go home.
    """

    source: int
    target: int
    count: int  # type: ignore[assignment]  # It hides `tuple.count`, which no move needs.
    card: Card | None
    """The card at the head of them, by which the move is known to the player. None for `DRAW`."""


DRAW = Move(-1, -1, 0, None)
"""Turning the stock, or turning the waste over. `ends` gives its piles in a position."""

Line = tuple[Move, ...]


def liftable(position: Position, pile: int) -> Cards:
    """The most cards that lift from a pile. Each of them lifts with those that lie on it."""
    rules, base, cards = position.rules, position.base, position.piles[pile]
    if not cards or pile not in rules.routes or position.is_covered(pile):
        return ()
    start, hidden = len(cards) - 1, position.hidden[pile]
    while start > hidden and cards[start].face in rules.carried(pile, cards[start - 1], base):
        start -= 1
    return cards[start:]


def room(position: Position, target: int) -> int:
    """How many cards could go to a pile one at a time, through empty cells and other gaps."""
    rules, piles = position.rules, position.piles
    cells = sum(not piles[cell] for cell in rules.cells)
    gaps = sum(
        rules.piles[pile].accepts.gap is Gap.ANY and not position.is_covered(pile)
        for pile in rules.columns
        if pile != target and not piles[pile]
    )
    return (1 + cells) << gaps


def _has_room(position: Position, move: Move) -> bool:
    by_room = move.count > 1 and position.rules.piles[move.source].lift is Lift.BY_ROOM
    return not by_room or move.count <= room(position, move.target)


def can_draw(position: Position) -> bool:
    if position.stock:
        return not gap_stops_draw(position)
    return bool(position.waste and position.passes_left != 0)


def gap_stops_draw(position: Position) -> bool:
    """Whether a row of the stock must wait until the gaps are filled."""
    if position.rules.turned is not Turned.EVERY_COLUMN:
        return False
    lengths = [len(position.piles[pile]) for pile in position.rules.columns]
    return 0 in lengths and sum(lengths) >= len(lengths)


def is_pair(position: Position, move: Move) -> bool:
    rules = position.rules
    return rules.home is Home.PAIRS and bool(move.card) and move.target not in rules.foundations


def _pairs(position: Position) -> list[Move]:
    piles = position.piles
    free = [(n, piles[n][-1]) for n in position.rules.routes if liftable(position, n)]
    return [
        Move(source, target, 1, high)
        for source, high in free
        for target, low in free
        if high.rank > low.rank and high.rank + low.rank == HIGHEST - 1
    ]


def is_legal(position: Position, move: Move) -> bool:
    source, target, count, card = move
    if card is None:
        return can_draw(position)
    if is_pair(position, move):
        return move in _pairs(position)
    rules, base, piles, _, _ = position
    if target not in rules.routes.get(source, ()):
        return False
    if card.face not in rules.accepted(target, piles[target][-1] if piles[target] else None, base):
        return False
    if rules.coverable and (position.is_covered(source) or position.is_covered(target)):
        return False
    if count == 1:
        return piles[source][-1:] == (card,)
    run = liftable(position, source) if target in rules.columns else ()
    return 0 < count <= len(run) and run[-count] is card and _has_room(position, move)


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, useful or not, each gap apart. A pile's moves home come first.

    Of the cells and the foundations that would take a card, only the first is listed.
    """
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
            if target in columns:
                (for_runs if cards else gaps).append((target, faces))
            elif all(faces != earlier for _, earlier in for_one):
                for_one.append((target, faces))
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
                        move = Move(source, target, len(cards) - cards.index(card), card)
                        if card is top or _has_room(position, move):
                            moves.append(move)
    if rules.home is Home.PAIRS:
        moves += _pairs(position)
    if can_draw(position):
        moves.append(DRAW)
    return moves


def after(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal, with all that follows by itself."""
    reached, rules = moved(position, move), position.rules
    if rules.home is Home.WHOLE_SUITS:
        for pile in (move.target,) if move.card else rules.columns:
            if reached.piles[pile] != position.piles[pile] and _ends_in_suit(reached, pile):
                home = next(each for each in rules.foundations if not reached.piles[each])
                reached = _shifted(reached, pile, home, 13, order=-1)
    if move.card and rules.piles[move.source].refilled:
        reserve = rules.reserves[0]
        if not reached.piles[move.source] and reached.piles[reserve]:
            reached = _shifted(reached, reserve, move.source, 1)
    return reached


def moved(position: Position, move: Move) -> Position:
    """The position after a legal move, before a whole suit goes home or the reserve fills a gap."""
    source, target, count, card = move
    rules = position.rules
    if card is None:
        return _drawn(position)
    if is_pair(position, move):
        home = rules.foundations[0]
        return _shifted(_shifted(position, target, home, 1), source, home, 1)
    return _shifted(position, source, target, count)


def _drawn(position: Position) -> Position:
    rules, base, before, hidden, turnovers = position
    piles, stock, landing = list(before), rules.stock, rules.landing
    assert stock is not None and landing is not None
    if not piles[stock]:
        piles[stock], piles[landing] = piles[landing][::-1], ()
        turnovers += 1
    elif rules.turned is Turned.EVERY_COLUMN:
        for pile, card in zip(rules.columns, reversed(piles[stock]), strict=False):
            piles[pile] += (card,)
        piles[stock] = piles[stock][: -len(rules.columns)]
    else:
        piles[landing] += piles[stock][-rules.turn :][::-1]
        piles[stock] = piles[stock][: -rules.turn]
    return Position(rules, base, tuple(piles), hidden, turnovers)


def _shifted(position: Position, source: int, target: int, count: int, order: int = 1) -> Position:
    """The position with some cards put on another pile, and what they uncover turned up."""
    rules, base, before, hidden, turnovers = position
    piles = list(before)
    piles[source] = before[source][:-count]
    piles[target] += before[source][-count:][::order]
    for pile in (source,) if piles[source] else rules.coverable:
        waits = 0 < hidden[pile] == len(piles[pile])
        if waits and not any(piles[upper] for upper in rules.piles[pile].covered_by):
            hidden = (*hidden[:pile], hidden[pile] - 1, *hidden[pile + 1 :])
    return Position(rules, base, tuple(piles), hidden, turnovers)


def _ends_in_suit(position: Position, pile: int) -> bool:
    """Whether a column's last face-up cards run from King to Ace in one suit."""
    cards = position.piles[pile]
    return len(cards) - position.hidden[pile] >= 13 and all(
        card.rank == rank and card.suit == cards[-1].suit
        for rank, card in enumerate(cards[:-14:-1])
    )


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
    return move.target in position.rules.foundations or is_pair(position, move)


def cards_played(position: Position, move: Move) -> Cards:
    """The card that heads a move, both cards of a pair, or none for a draw."""
    if not move.card:
        return ()
    return (move.card, position.piles[move.target][-1]) if is_pair(position, move) else (move.card,)


def run_from(position: Position, card: Card) -> Cards:
    """The card with all that lies on it if that lifts, and otherwise nothing."""
    run = liftable(position, position.pile_of(card))
    return run[run.index(card) :] if card in run else ()


def move_onto(position: Position, card: Card, target: int) -> Move:
    """The move that putting a card on a pile would be, legal or not."""
    source = position.pile_of(card)
    cards, other = position.piles[source], position.top(target)
    move = Move(source, target, len(cards) - cards.index(card), card)
    if is_pair(position, move) and other and other.rank > card.rank and move.count == 1:
        return Move(target, source, 1, other)
    return move


def home_for(position: Position, card: Card) -> int:
    """The foundation of a card's suit that takes it, or else is nearest to doing so."""
    rank = height(card, position.base)
    of_suit = position.rules.suit_foundations[card.suit] or position.rules.foundations
    return min(of_suit, key=lambda pile: (rank - len(position.piles[pile])) % 14)


def targets(position: Position, card: Card) -> dict[int, Move]:
    """The piles that a lifted card may be dropped on, and the move that each drop makes.

    A card that starts its foundation may be dropped on any empty one.
    """
    moves = {pile: move_onto(position, card, pile) for pile in range(len(position.piles))}
    lifts = bool(run_from(position, card))
    found = {pile: move for pile, move in moves.items() if lifts and is_legal(position, move)}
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
        if position.rules.stock is None:
            return tr("this game has no stock")
        if position.stock:
            return tr("every gap must be filled before a row is dealt")
        spent = tr("the stock is empty, and no pass is left")
        return spent if position.waste else tr("the stock is empty")
    rules, name, top = position.rules, card_name(card), position.top(target)
    if source in rules.foundations and source not in rules.routes:
        return tr("a card that has gone home stays there")
    if not run_from(position, card):
        return tr("the {card} is covered or face down", card=name)
    if source == target or (target in rules.targets and target not in rules.routes[source]):
        return tr("the {card} is there already", card=name)
    if is_pair(position, move) and top:
        if not liftable(position, target):
            return tr("the {card} is covered or face down", card=card_name(top))
        return tr("the {card} and the {other} do not add up to 13", card=name, other=card_name(top))
    if position.is_covered(target):
        return tr("that pile is still covered")
    if target in rules.foundations:
        return _why_not_home(position, move, card)
    if target in rules.cells:
        return tr("a cell holds only one card")
    if target not in rules.targets:
        return tr("the {card} cannot go there", card=name)
    if card.face in rules.accepted(target, top, position.base):
        return trn(
            "there is room to move only {count} card, and the run has {length}",
            "there is room to move only {count} cards, and the run has {length}",
            room(position, target),
            length=count,
        )
    if top:
        return tr("the {card} does not go on the {other}", card=name, other=card_name(top))
    return tr("a gap takes only the highest rank, the {rank}", rank=rank_name(position.base - 1))


def _why_not_home(position: Position, move: Move, card: Card) -> str:
    rules, name, home = position.rules, card_name(card), position.piles[move.target]
    if rules.home is Home.WHOLE_SUITS:
        return tr("only a whole suit from King to Ace goes home, and it goes by itself")
    if rules.home is Home.PAIRS:
        partner = rank_name(HIGHEST - 1 - card.rank)
        return tr("the {card} goes only in a pair with a free {rank}", card=name, rank=partner)
    if rules.clears:
        return tr("the {card} does not go on the {other}", card=name, other=card_name(home[-1]))
    if move.target in rules.suit_foundations[card.suit]:
        if move.count > 1:
            return tr("only single cards go to a foundation")
        if len(home) < height(card, position.base):
            wanted = card_of(position.base + len(home), card.suit)
            return tr("the {card} must go home first", card=card_name(wanted))
    return tr("the {card} cannot go there", card=name)
