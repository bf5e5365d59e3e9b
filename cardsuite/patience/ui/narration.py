"""The board in words, for a screen reader. Nothing here names a card that lies face down."""

from cardsuite.core.card_names import card_name, suit_name
from cardsuite.core.cards import PACK
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.position import STOCK, WASTE, Cards, Pile, Position
from cardsuite.patience.ui.board import Board, Spot
from cardsuite.patience.ui.markings import passes_in_words
from cardsuite.table.spoken import Part

_MOST_NAMED = 4
"""More cards than this that go home at once are only counted."""


def parts_of(board: Board, cursor: Pile | None, framed: int) -> list[Part]:
    """Each pile with its cards. The cursor is on a pile, or on the head of a longer run."""
    parts = []
    for pile in board.position.piles:
        cards, here = _on_show(board, pile), pile == cursor
        within = [
            Part(card_name(card), board.sprites[card].rest.rect, (), here and framed == depth > 1)
            for depth, card in zip(range(len(cards), 0, -1), cards, strict=True)
        ]
        parts.append(
            Part(pile_in_words(board, pile), board.area(pile), within, here and framed < 2)
        )
    return parts


def pile_in_words(board: Board, pile: Pile) -> str:
    """`Column 3, 2 face down, Nine of Hearts`."""
    cards, shown = board.position.cards(pile), _on_show(board, pile)
    facts = [_title(pile)]
    if not cards:
        facts.append(tr("empty"))
    elif pile.kind in ("stock", "column") and len(cards) > len(shown):
        facts.append(trn("{count} face down", "{count} face down", len(cards) - len(shown)))
    if pile == STOCK:
        facts.append(passes_in_words(board.position))
    return ", ".join((*facts, *map(card_name, shown)))


def changes_in_words(board: Board, before: Position) -> str:
    """Where cards have gone since, and what the piles that they left show now."""
    now = board.position
    moved = [card for card in PACK if before.pile_of(card) != now.pile_of(card)]
    reached = {now.pile_of(card) for card in moved}
    told = []
    for pile in (WASTE, *now.column_piles):
        if arrived := [card for card in _on_show(board, pile) if card in moved]:
            if pile == WASTE:
                told.append(tr("The {card} is on the waste.", card=card_name(arrived[-1])))
            else:
                card, number = card_name(arrived[0]), pile.number + 1
                told.append(tr("The {card} goes to column {number}.", card=card, number=number))
    home = [card for card in moved if now.is_home(card)]
    if len(home) > _MOST_NAMED:
        told.append(trn("{count} card goes home.", "{count} cards go home.", len(home)))
    else:
        told += [tr("The {card} goes home.", card=card_name(card)) for card in home]
    left = {before.pile_of(card) for card in moved} - reached
    changed = {pile for pile in left if pile.kind in ("waste", "column")}
    if STOCK in reached or (STOCK in left and not now.stock):
        changed.add(STOCK)
    if not now.won:
        told += [f"{pile_in_words(board, pile)}." for pile in now.piles if pile in changed]
    return " ".join(told)


def _title(pile: Pile) -> str:
    if pile.kind == "column":
        return tr("Column {number}", number=pile.number + 1)
    if pile.kind == "foundation":
        return tr("{suit} foundation", suit=suit_name(pile.number))
    return tr("Stock") if pile == STOCK else tr("Waste")


def _on_show(board: Board, pile: Pile) -> Cards:
    """The face-up cards that the eye can read, from the bottom up."""
    cards = board.position.cards(pile)
    if pile.kind != "column":
        cards = cards[-(board.position.rules.turn if pile == WASTE else 1) :]
    return tuple(card for card in cards if board.is_face_up(Spot(pile, card)))
