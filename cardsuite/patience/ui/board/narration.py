"""The board in words, for a screen reader. Nothing here names a card that lies face down."""

from collections.abc import Sequence

from cardsuite.core.cards import Card, card_name, suit_name
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.notation import pile_name
from cardsuite.patience.rules.piles import HIGHEST
from cardsuite.patience.rules.position import Cards, Position
from cardsuite.patience.rules.rulebook import Home, Rules, Turned
from cardsuite.patience.ui.board.board import Board, Spot
from cardsuite.patience.ui.board.markings import passes_in_words, rows_in_words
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
    position, cards, shown = board.position, board.position.piles[pile], _on_show(board, pile)
    rules, facts = position.rules, [pile_name(position.rules, pile)]
    face_down = sum(not board.is_face_up(Spot(pile, card)) for card in cards)
    if not cards:
        facts.append(tr("empty"))
    elif pile == rules.stock and rules.turned is Turned.EVERY_COLUMN:
        facts.append(rows_in_words(position))
    elif face_down:
        facts.append(trn("{count} face down", "{count} face down", face_down))
    if pile == rules.stock and (passes := passes_in_words(position)):
        facts.append(passes)
    if cards and position.is_covered(pile):
        facts.append(tr("covered"))
    return ", ".join((*facts, *map(card_name, shown)))


def changes_in_words(board: Board, before: Position) -> str:
    """Where cards have gone since, and what the piles that they left or uncovered show now."""
    now, rules = board.position, board.position.rules
    moved = [card for card in rules.cards if before.pile_of(card) != now.pile_of(card)]
    reached = {now.pile_of(card) for card in moved}
    told = []
    if rules.turned is Turned.EVERY_COLUMN and (row := before.stock[len(now.stock) :]):
        told.append(tr("A row is dealt: {cards}.", cards=", ".join(map(card_name, row[::-1]))))
    else:
        for pile in sorted(reached.difference(rules.foundations, [rules.stock])):
            if arrived := [card for card in _on_show(board, pile) if card in moved]:
                told.append(_arrival(before, now, pile, arrived))
    told += _gone_home(now, [card for card in moved if now.is_home(card)])
    left = {before.pile_of(card) for card in moved}.difference(reached)
    if rules.stock in reached and rules.turned is Turned.EVERY_COLUMN:
        left = set()
    # A peak's card leaves no pile, and a foundation matters only where the stock turns onto it.
    changed = {pile for pile in left if now.piles[pile] or not _in_peak(rules, pile)}
    changed.difference_update(() if rules.turned is Turned.FOUNDATION else rules.foundations)
    changed |= {pile for pile in board.piles() if before.is_covered(pile) != now.is_covered(pile)}
    if rules.home is Home.WHOLE_SUITS:
        swept = (card for card in moved if now.is_home(card) and card.rank == HIGHEST)
        changed |= {before.pile_of(card) for card in swept}
    # While the stock lasts, a draw needs no word of it unless it shows a card.
    if rules.stock is not None and rules.stock in reached:
        changed.add(rules.stock)
    elif now.stock and rules.stock not in rules.routes:
        changed.discard(rules.stock)
    if not now.won:
        told += [_now_shows(board, pile) for pile in sorted(changed)]
    return " ".join(told)


def _gone_home(now: Position, cards: Sequence[Card]) -> list[str]:
    home, names = now.rules.home, [card_name(card) for card in cards]
    if home is Home.WHOLE_SUITS:
        suits = [suit_name(card.suit) for card in cards if card.rank == HIGHEST]
        return [tr("A whole suit of {suit} goes home.", suit=suit) for suit in suits]
    if len(cards) > _MOST_NAMED:
        return [trn("{count} card goes home.", "{count} cards go home.", len(cards))]
    if home is Home.PAIRS and len(cards) == 2:
        return [tr("The {card} and the {other} are removed.", card=names[0], other=names[1])]
    text = tr("The {card} goes home.")
    if home is Home.PAIRS:
        text = tr("The {card} is removed.")
    elif now.rules.clears:
        text = tr("The {card} is on the foundation.")
    return [text.format(card=name) for name in names]


def _now_shows(board: Board, pile: int) -> str:
    shown = _on_show(board, pile)
    if shown and _in_peak(board.position.rules, pile) and not board.position.is_covered(pile):
        return tr("The {card} is free.", card=card_name(shown[0]))
    return f"{pile_in_words(board, pile)}."


def _arrival(before: Position, now: Position, pile: int, cards: Sequence[Card]) -> str:
    rules = now.rules
    if pile == rules.waste:
        return tr("The {card} is on the waste.", card=card_name(cards[-1]))
    if _in_peak(rules, pile):
        return tr(
            "The {card} is back: {pile}.", card=card_name(cards[0]), pile=pile_name(rules, pile)
        )
    alone = len(now.piles[pile]) == 1
    text = tr("The {card} goes to reserve {number}.")
    if rules.piles[pile].refilled and alone and before.pile_of(cards[0]) in rules.reserves:
        text = tr("The {card} fills column {number} from the reserve.")
    elif pile in rules.columns:
        text = tr("The {card} goes to column {number}.")
    elif pile in rules.cells:
        text = tr("The {card} goes to cell {number}.")
    return text.format(card=card_name(cards[0]), number=rules.number(pile))


def _in_peak(rules: Rules, pile: int) -> bool:
    return rules.clears and pile in rules.reserves


def _on_show(board: Board, pile: int) -> Cards:
    """The face-up cards that the eye can read, from the bottom up."""
    rules, cards = board.position.rules, board.position.piles[pile]
    if pile not in rules.columns:
        cards = cards[-(rules.turn if pile == rules.waste else 1) :]
    return tuple(card for card in cards if board.is_face_up(Spot(pile, card)))
