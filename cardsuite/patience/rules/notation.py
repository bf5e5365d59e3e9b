"""Moves and piles as text: in the notation of saves and commands, and in words.

`draw` turns the stock. `9h-3` puts a card on a column, `9h-f` sends it home and `9h-c` puts it in a
cell; `9h-c2` names a cell or a foundation other than the first that would do. With two packs a move
begins with its source: `3:9h-5`, `w:Ac-f`, `r1:9h-c`. A pair is `9h+4c`, the higher card first.
"""

from collections.abc import Sequence
from itertools import accumulate

from cardsuite.core.cards import Card, card_name, parse_card, suit_name, words
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import (
    DRAW,
    Line,
    Move,
    after,
    goes_home,
    home_for,
    illegal_reason,
    is_legal,
    is_pair,
    move_onto,
    run_from,
)
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Home, Rules, Turned

_LETTERS = {Kind.COLUMN: "", Kind.FOUNDATION: "f", Kind.CELL: "c", Kind.RESERVE: "r"}


def write_move(position: Position, move: Move) -> str:
    if move.card is None:
        return "draw"
    if is_pair(position, move):
        return f"{move.card}+{position.top(move.target)}"
    rules, kind = position.rules, position.rules.piles[move.target].kind
    usual = move.target == usual_target(position, move.card, kind)
    text = f"{move.card}-{_LETTERS[kind] if usual else _label(rules, move.target)}"
    return text if rules.copies == 1 else f"{_label(rules, move.source)}:{text}"


def write_line(position: Position, moves: Sequence[Move]) -> list[str]:
    return list(map(write_move, accumulate(moves, after, initial=position), moves))


def read_move(position: Position, text: str) -> Move:
    """The legal move that a text stands for."""
    if position.rules.home is Home.PAIRS and "+" in text:
        return _pair(position, text)
    move = DRAW if text.lower() == "draw" else _card_move(position, text)
    if not is_legal(position, move):
        raise _illegal(write_move(position, move), illegal_reason(position, move))
    return move


def read_line(position: Position, text: str) -> Line:
    moves = []
    for word in words(text):
        moves.append(read_move(position, word))
        position = after(position, moves[-1])
    return tuple(moves)


def usual_target(position: Position, card: Card, kind: Kind) -> int | None:
    """The foundation or the cell that a card goes to, if the player does not say which."""
    cells = position.rules.cells
    if kind is Kind.CELL and cells:
        return min(cells, key=lambda cell: len(position.piles[cell]))
    return home_for(position, card) if kind is Kind.FOUNDATION else None


def _label(rules: Rules, pile: int) -> str:
    kind = rules.piles[pile].kind
    return f"{_LETTERS[kind]}{rules.number(pile)}" if kind in _LETTERS else kind.value[0]


def _pair(position: Position, text: str) -> Move:
    """The two cards may be given in either order."""
    first, _, second = text.partition("+")
    card, other = parse_card(first), parse_card(second)
    for each in (card, other):
        if not run_from(position, each):
            raise _illegal(
                text, illegal_reason(position, move_onto(position, each, position.pile_of(each)))
            )
    move = move_onto(position, card, position.pile_of(other))
    if not is_legal(position, move):
        raise _illegal(text, illegal_reason(position, move))
    return move


def _card_move(position: Position, text: str) -> Move:
    rules = position.rules
    named, _, to = text.replace("–", "-").partition("-")
    source = None
    if rules.copies > 1:
        start, _, named = named.rpartition(":")
        sources = {_label(rules, pile): pile for pile in range(len(rules.piles))}
        if (source := sources.get(start.lower())) is None:
            fault = tr("{text} does not say where the card is: write draw, 3:9h-5 or w:Ac-f")
            raise BadInputError(fault.format(text=quoted(text)))
    kind, number = _read_target(rules, to.lower(), text)
    card, piles = parse_card(named), rules.of_kind(kind)
    if number and not piles:
        raise _illegal(f"{card}-{number}", tr("there are no columns"))
    if number and number > len(piles):
        raise _illegal(f"{card}-{number}", tr("there are only {count} columns", count=len(piles)))
    if source is not None:
        if not (copies := [each for each in position.piles[source] if each.face is card]):
            raise _illegal(text, tr("the {card} is not there", card=card_name(card)))
        card = copies[-1]
    target = piles[number - 1] if number else usual_target(position, card, kind)
    assert target is not None
    if rules.home is Home.PAIRS and number:
        raise _illegal(text, tr("the {card} cannot go there", card=card_name(card)))
    return move_onto(position, card, target)


def _read_target(rules: Rules, label: str, text: str) -> tuple[Kind, int | None]:
    """The kind of pile, and its number if one is given. Only a column's can be too high."""
    if label.isdecimal() and len(label) <= 2 and int(label) >= 1:
        return Kind.COLUMN, int(label)
    kind = Kind.CELL if label.startswith("c") else Kind.FOUNDATION
    piles = rules.of_kind(kind)
    if piles and label == _LETTERS[kind]:
        return kind, None
    # With one pack, a card has only one foundation.
    if (kind is Kind.CELL or rules.copies > 1) and label in (_label(rules, n) for n in piles):
        return kind, int(label[1:])
    fault = tr("{text} is not a move: write {examples}")
    raise BadInputError(fault.format(text=quoted(text), examples=_examples(rules)))


def _examples(rules: Rules) -> str:
    moves = [f"9h-{min(len(rules.columns), 3)}"] * (bool(rules.columns) and not rules.clears)
    moves += ["9h-c"] * bool(rules.cells) + ["9h+4c"] * (rules.home is Home.PAIRS)
    moves += ["Kc-f" if rules.clears else "Ac-f"] * (rules.home is not Home.WHOLE_SUITS)
    start = "1:" if rules.copies > 1 else ""
    return ", ".join(["draw"] * (rules.stock is not None) + [start + move for move in moves])


def _illegal(text: str, reason: str) -> BadInputError:
    return BadInputError(tr("{move} is illegal: {reason}", move=text, reason=reason))


def pile_name(rules: Rules, pile: int) -> str:
    if (suit := rules.piles[pile].accepts.suit) is not None:
        return tr("{suit} foundation", suit=suit_name(suit))
    if len(rules.foundations) == 1 and pile in rules.foundations:
        return trn("Foundation", "Foundations", 1)
    if rules.reserves == (pile,):
        return tr("Reserve")
    if rules.clears and pile in rules.reserves:
        rows = sorted({rules.piles[each].y for each in rules.reserves})
        row = [each for each in rules.reserves if rules.piles[each].y == rules.piles[pile].y]
        number = rows.index(rules.piles[pile].y) + 1
        return tr("Row {number}, place {place}", number=number, place=row.index(pile) + 1)
    names = {
        Kind.FOUNDATION: tr("Foundation {number}"),
        Kind.STOCK: tr("Stock"),
        Kind.WASTE: tr("Waste"),
        Kind.COLUMN: tr("Column {number}"),
        Kind.CELL: tr("Cell {number}"),
        Kind.RESERVE: tr("Reserve {number}"),
    }
    return names[rules.piles[pile].kind].format(number=rules.number(pile))


def as_instruction(position: Position, move: Move) -> str:
    """`Put the Nine of Hearts on the Ten of Clubs.`"""
    if move.card is None:
        if position.rules.turned is Turned.EVERY_COLUMN:
            return tr("Deal a row from the stock.")
        return tr("Turn the stock.") if position.stock else tr("Turn the waste over.")
    card = card_name(move.card)
    if is_pair(position, move):
        other = card_name(position.piles[move.target][-1])
        return tr("Pair the {card} with the {other}.", card=card, other=other)
    if position.rules.home is Home.PAIRS:
        return tr("Remove the {card}.", card=card)
    if goes_home(position, move) and not position.rules.clears:
        return tr("Send the {card} home.", card=card)
    if move.target in position.rules.cells:
        return tr("Put the {card} in a cell.", card=card)
    if top := position.top(move.target):
        return tr("Put the {card} on the {other}.", card=card, other=card_name(top))
    return tr("Put the {card} in the gap.", card=card)


def as_phrase(position: Position, move: Move) -> str:
    """`putting the Nine of Hearts on the Ten of Clubs`"""
    if move.card is None:
        if position.rules.turned is Turned.EVERY_COLUMN:
            return tr("dealing a row from the stock")
        return tr("turning the stock") if position.stock else tr("turning the waste over")
    card = card_name(move.card)
    if is_pair(position, move):
        other = card_name(position.piles[move.target][-1])
        return tr("pairing the {card} with the {other}", card=card, other=other)
    if position.rules.home is Home.PAIRS:
        return tr("removing the {card}", card=card)
    if goes_home(position, move) and not position.rules.clears:
        return tr("sending the {card} home", card=card)
    if move.target in position.rules.cells:
        return tr("putting the {card} in a cell", card=card)
    if top := position.top(move.target):
        return tr("putting the {card} on the {other}", card=card, other=card_name(top))
    return tr("putting the {card} in the gap", card=card)
