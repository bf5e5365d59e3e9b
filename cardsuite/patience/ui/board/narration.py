"""The board in words, for a screen reader. Nothing here names a card that lies face down."""

from collections.abc import Sequence

from cardsuite.core.cards import Card, card_name
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.notation import pile_name
from cardsuite.patience.rules.position import Cards, Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.ui.board.board import Board, Spot, passes_in_words
from cardsuite.table.accessibility import Part

_MOST_NAMED = 4
"""More cards than this that go home at once are only counted."""


def parts_of(board: Board, cursor: int | None, framed: int) -> list[Part]:
    """Each pile with its cards. The cursor is on a pile, or on the head of a longer run."""
    parts = []
    for pile in board.piles():
        cards, here = _on_show(board, pile), pile == cursor
        within = [
            Part(card_name(card), board.sprites[card].rest.rect, (), here and framed == depth > 1)
            for depth, card in zip(range(len(cards), 0, -1), cards, strict=True)
        ]
        parts.append(
            Part(pile_in_words(board, pile), board.area(pile), within, here and framed < 2)
        )
    return parts


def pile_in_words(board: Board, pile: int) -> str:
    """`Column 3, 2 face down, Nine of Hearts`."""
    cards, shown = board.position.piles[pile], _on_show(board, pile)
    rules = board.position.rules
    facts = [pile_name(rules, pile)]
    face_down = sum(not board.is_face_up(Spot(pile, card)) for card in cards)
    if not cards:
        facts.append(tr("empty"))
    elif face_down:
        facts.append(trn("{count} face down", "{count} face down", face_down))
    if pile == rules.stock:
        facts.append(passes_in_words(board.position))
    if cards and board.position.is_covered(pile):
        facts.append(tr("covered"))
    return ", ".join((*facts, *map(card_name, shown)))


def changes_in_words(board: Board, before: Position) -> str:
    """Where cards have gone since, and what the piles that they left or uncovered show now."""
    now, rules = board.position, board.position.rules
    moved = [card for card in rules.cards if before.pile_of(card) != now.pile_of(card)]
    reached = {now.pile_of(card) for card in moved}
    told = []
    for pile in sorted(reached.difference(rules.foundations)):
        if arrived := [card for card in _on_show(board, pile) if card in moved]:
            told.append(_arrival(rules, pile, arrived))
    home = [card for card in moved if now.is_home(card)]
    if len(home) > _MOST_NAMED:
        told.append(trn("{count} card goes home.", "{count} cards go home.", len(home)))
    else:
        told += [tr("The {card} goes home.", card=card_name(card)) for card in home]
    changed = {before.pile_of(card) for card in moved}.difference(reached, rules.foundations)
    changed |= {pile for pile in board.piles() if before.is_covered(pile) != now.is_covered(pile)}
    # While the stock lasts, a draw needs no word of it.
    if rules.stock is not None and rules.stock in reached:
        changed.add(rules.stock)
    elif now.stock:
        changed.discard(rules.stock)
    if not now.won:
        told += [f"{pile_in_words(board, pile)}." for pile in sorted(changed)]
    return " ".join(told)


def _arrival(rules: Rules, pile: int, cards: Sequence[Card]) -> str:
    if pile == rules.waste:
        return tr("The {card} is on the waste.", card=card_name(cards[-1]))
    text = tr("The {card} goes to reserve {number}.")
    if pile in rules.columns:
        text = tr("The {card} goes to column {number}.")
    elif pile in rules.cells:
        text = tr("The {card} goes to cell {number}.")
    return text.format(card=card_name(cards[0]), number=rules.number(pile))


def _on_show(board: Board, pile: int) -> Cards:
    """The face-up cards that the eye can read, from the bottom up."""
    rules, cards = board.position.rules, board.position.piles[pile]
    if pile not in rules.columns:
        cards = cards[-(rules.turn if pile == rules.waste else 1) :]
    return tuple(card for card in cards if board.is_face_up(Spot(pile, card)))
