"""Moves: their notation, which are legal, and what they do."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardsuite.core.card_names import card_name, rank_name
from cardsuite.core.cards import Card, card_of, parse_card, words
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.patience.rules.position import FOUNDATIONS, STOCK, WASTE, Cards, Pile, Position
from cardsuite.patience.rules.rulebook import Gap, Turned, followers, height

HOME = -1


class IllegalMoveError(BadInputError):
    """The rules do not allow a move."""


class Move(NamedTuple):
    card: Card | None
    """The card that heads what moves; None for a draw."""
    to: int
    """A column from 0, or `HOME`."""

    def __str__(self) -> str:
        if self.card is None:
            return "draw"
        return f"{self.card}-{'f' if self.to == HOME else self.to + 1}"


DRAW = Move(None, HOME)


def parse_move(text: str) -> Move:
    if text.lower() == "draw":
        return DRAW
    card, _, to = text.replace("–", "-").partition("-")
    if to.lower() == "f":
        return Move(parse_card(card), HOME)
    if to.isdecimal() and len(to) <= 2 and int(to) >= 1:
        return Move(parse_card(card), int(to) - 1)
    raise BadInputError(tr("{text} is not a move: write draw, 9h-3 or Ac-f", text=quoted(text)))


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(parse_move(word) for word in words(text))


def source(position: Position, move: Move) -> Pile:
    if move.card is None:
        return STOCK if position.stock else WASTE
    return position.pile_of(move.card)


def destination(position: Position, move: Move) -> Pile:
    if move.card is None:
        return position.landing if position.stock else STOCK
    return FOUNDATIONS[move.card.suit] if move.to == HOME else Pile("column", move.to)


def liftable(position: Position, pile: Pile) -> Cards:
    """The longest run at the top of a pile. Each of its cards lifts with those that lie on it."""
    if pile.kind == "column":
        return _top_run(position, pile.number)
    return () if pile == STOCK else position.cards(pile)[-1:]


def run_from(position: Position, card: Card) -> Cards:
    """The card with all that lies on it if that lifts, and otherwise nothing."""
    run = liftable(position, position.pile_of(card))
    return run[run.index(card) :] if card in run else ()


def _top_run(position: Position, number: int) -> Cards:
    column, hidden = position.columns[number], position.hidden[number]
    follow = followers(position.rules.run, position.base)
    start = len(column) - 1
    while start > hidden and column[start] in follow[column[start - 1]]:
        start -= 1
    return column[start:]


def can_draw(position: Position) -> bool:
    return bool(position.stock or (position.waste and position.passes_left != 0))


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, useful or not, each gap apart."""
    base, home = position.base, position.home
    follow = followers(position.rules.build, base)
    places: dict[Card, list[int]] = {}
    gaps = []
    for number, column in enumerate(position.columns):
        if not column:
            gaps.append(number)
            continue
        for card in follow[column[-1]]:
            places.setdefault(card, []).append(number)
    any_card = position.rules.gap is Gap.ANY
    moves = []
    for run in _runs(position):
        if height(run[-1], base) == home[run[-1].suit]:
            moves.append(Move(run[-1], HOME))
        for card in run:
            if card in places:
                moves += [Move(card, number) for number in places[card]]
            if gaps and (any_card or height(card, base) == 12):
                moves += [Move(card, number) for number in gaps]
    if can_draw(position):
        moves.append(DRAW)
    return moves


def _runs(position: Position) -> Iterator[Cards]:
    for number, column in enumerate(position.columns):
        if column:
            yield _top_run(position, number)
    if position.waste:
        yield position.waste[-1:]
    for suit, count in enumerate(position.home):
        if count:
            yield (card_of(position.base + count - 1, suit),)


def targets(position: Position, card: Card) -> dict[Pile, Move]:
    """The piles that a lifted card may be dropped on, and the move that each drop makes.

    A card that starts its foundation may be dropped on any empty one.
    """
    found = {}
    for move in legal_moves(position):
        if move.card is card:
            found[destination(position, move)] = move
            if move.to == HOME and not position.home[card.suit]:
                found |= {pile: move for pile in FOUNDATIONS if not position.home[pile.number]}
    return found


def move_onto(card: Card, pile: Pile) -> Move | None:
    """The move that putting a card on a pile would be, legal or not."""
    if pile.kind == "column":
        return Move(card, pile.number)
    return Move(card, HOME) if pile == FOUNDATIONS[card.suit] else None


def play(position: Position, move: Move) -> Position:
    """The position after a move, which is checked."""
    if move not in legal_moves(position):
        raise IllegalMoveError(
            tr("{move} is illegal: {reason}", move=move, reason=objection(position, move))
        )
    return after(position, move)


def wins(position: Position, moves: Iterable[Move]) -> bool:
    """Whether the moves are legal, and win."""
    for move in moves:
        if move not in legal_moves(position):
            return False
        position = after(position, move)
    return position.won


def after(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal."""
    card, to = move
    if card is None:
        return _after_draw(position)
    rules, base, columns, hidden, stock, waste, home, turnovers = position
    run: Cards = (card,)
    for number, column in enumerate(columns):
        if card in column:
            start = column.index(card)
            run = column[start:]
            columns = (*columns[:number], column[:start], *columns[number + 1 :])
            if start and start == hidden[number]:
                hidden = (*hidden[:number], start - 1, *hidden[number + 1 :])
            break
    else:
        if waste and waste[-1] is card:
            waste = waste[:-1]
        else:
            home = (*home[: card.suit], home[card.suit] - 1, *home[card.suit + 1 :])
    if to == HOME:
        home = (*home[: card.suit], home[card.suit] + 1, *home[card.suit + 1 :])
    else:
        columns = (*columns[:to], columns[to] + run, *columns[to + 1 :])
    return Position(rules, base, columns, hidden, stock, waste, home, turnovers)


def _after_draw(position: Position) -> Position:
    rules, base, columns, hidden, stock, waste, home, turnovers = position
    if not stock:
        return Position(rules, base, columns, hidden, waste[::-1], (), home, turnovers + 1)
    turned, stock = stock[-rules.turn :][::-1], stock[: -rules.turn]
    if rules.turned is Turned.WASTE:
        waste += turned
    else:
        columns = (columns[0] + turned, *columns[1:])
    return Position(rules, base, columns, hidden, stock, waste, home, turnovers)


def objection(position: Position, move: Move) -> str:
    """Why a move that is illegal is so."""
    card, to = move
    if card is None:
        spent = tr("the stock is empty, and no pass is left")
        return spent if position.waste else tr("the stock is empty")
    if to >= len(position.columns):
        return tr("there are only {count} columns", count=len(position.columns))
    run, name = run_from(position, card), card_name(card)
    if not run:
        return tr("the {card} is covered or face down", card=name)
    if source(position, move) == destination(position, move):
        return tr("the {card} is there already", card=name)
    if to == HOME:
        wanted = card_of(position.base + position.home[card.suit], card.suit)
        if len(run) > 1:
            return tr("only single cards go to a foundation")
        return tr("the {card} must go home first", card=card_name(wanted))
    if column := position.columns[to]:
        return tr("the {card} does not go on the {other}", card=name, other=card_name(column[-1]))
    return tr("a gap takes only the highest rank, the {rank}", rank=rank_name(position.base - 1))
