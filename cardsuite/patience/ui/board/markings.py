"""What is printed on a patience table: empty places, counts, the chain and the stock's button."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.cards import RANKS, SUITS
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import can_draw
from cardsuite.patience.rules.piles import Gap
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Home, Turned
from cardsuite.table.drawing import LEFT, inset, rounded, write
from cardsuite.table.felt import GOLD, paint_mark, paint_place


def paint_empty_pile(
    painter: QPainter, rect: QRectF, position: Position, pile: int, inverted: bool
) -> None:
    """Its place, with a sign of what it takes. Of an overlapped place, `rect` is a strip."""
    rules, centre, width = position.rules, rect.center(), rect.width()
    accepts, apart, side = rules.piles[pile].accepts, QPointF(0, width * 0.25), width * 0.42
    paint_place(painter, rect, inverted, dashed=pile in rules.cells)
    if rect.height() < width:
        return
    if accepts.suit is not None:
        paint_mark(painter, f"marks/rank-{RANKS[position.base]}", centre - apart, side, 0.34)
        paint_mark(painter, f"marks/{SUITS[accepts.suit]}", centre + apart, side, 0.26)
    elif pile in rules.foundations and rules.home is Home.WHOLE_SUITS:
        paint_mark(painter, "marks/rank-K", centre - apart, side, 0.26)
        paint_mark(painter, "marks/rank-A", centre + apart, side, 0.26)
    elif accepts.gap is Gap.KING:
        paint_mark(painter, f"marks/rank-{RANKS[position.base - 1]}", centre, side, 0.24)
    elif pile == rules.stock and not position.stock:
        sign, opacity = ("restart", 0.7) if can_draw(position) else ("spent", 0.22)
        paint_mark(painter, f"icons/{sign}", centre, width * 0.52, opacity)


def counts(position: Position) -> dict[int, list[str]]:
    """The words under the stock, and under each reserve of several cards."""
    rules, piles = position.rules, position.piles
    texts = {
        pile: [_cards_left(len(piles[pile]))]
        for pile in rules.reserves
        if rules.piles[pile].dealt > 1 and piles[pile] and not position.is_covered(pile)
    }
    if rules.stock is None:
        return texts
    if position.stock and rules.turned is Turned.EVERY_COLUMN:
        texts[rules.stock] = [rows_in_words(position)]
    elif facts := [*filter(None, (_cards_left(len(position.stock)), passes_in_words(position)))]:
        texts[rules.stock] = facts
    return texts


def _cards_left(count: int) -> str:
    return tr("{count} left", count=count) if count else ""


def rows_in_words(position: Position) -> str:
    rows = -(-len(position.stock) // len(position.rules.columns))
    return trn("{count} row", "{count} rows", rows)


def passes_in_words(position: Position) -> str:
    """Nothing where there is no limit, or no waste to turn over."""
    left, passes = position.passes_left, position.rules.passes
    if left is None or passes is None or position.rules.waste is None:
        return ""
    if not position.stock and not left:
        return tr("No more passes")
    if not position.stock:
        return trn("{count} more pass", "{count} more passes", left)
    if not left:
        return tr("Last pass") if passes > 1 else ""
    return tr("Pass {number} of {passes}", number=passes - left, passes=passes)


def chain_in_words(length: int) -> str:
    return tr("Chain of {length}", length=length)


def paint_chain(painter: QPainter, foundation: QRectF, length: int) -> None:
    """Beside the foundation's top, clear of a banner, and larger the longer it is."""
    width = foundation.width()
    room = QRectF(foundation.right() + width * 0.3, foundation.y(), width * 3, width * 0.6)
    size = round(width * (0.22 + min(length, 14) * 0.012))
    painter.save()
    write(painter, room, chain_in_words(length), size, GOLD, LEFT)
    painter.restore()


def paint_draw_button(painter: QPainter, rect: QRectF, position: Position) -> None:
    usable, height = can_draw(position) and not position.won, rect.height()
    text = tr("Turn Over") if usable and not position.stock else tr("Next Card")
    ink = QColor("#261d05") if usable else QColor(255, 255, 255, 90)
    painter.save()
    rounded(painter, rect, height / 4, GOLD if usable else QColor(0, 0, 0, 50))
    write(painter, inset(rect, height / 8), text, round(height * 0.46), ink)
    painter.restore()
