"""Where a position's cards lie on a table of a given size. Plain arithmetic, no Qt."""

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.patience.rules.position import FOUNDATIONS, STOCK, WASTE, Pile, Position

Spot = tuple[int, int]

# Steps down a column, in card heights. A card's rank and suit lie within the top READABLE of it.
READABLE = 0.17
_ROOMY = 0.26
_HIDDEN_TIGHT = 0.04
_HIDDEN_ROOMY = 0.085
_MARGIN = 0.09
_BETWEEN_ROWS = 0.2
# The cards are sized for a column this many steps long; a longer one shrinks them by stages.
_USUAL_STEPS = 11
_SHRINK = 0.92


class Layout:
    """Long columns close up, and beyond that all cards shrink, so that every rank can be read.

    A compact layout is for a picture: it closes columns up as far as it must instead.
    No column reaches into the `foot`, a strip of so many pixels along the bottom edge.
    """

    def __init__(
        self, position: Position, width: int, height: int, compact: bool = False, foot: int = 0
    ) -> None:
        self._position = position
        self._height = height
        self._floor = max(height - foot, height // 2)
        fans = position.rules.turn > 1 and position.landing == WASTE
        self._slots = max(len(position.columns), 7 if fans else 6)
        widest = width / (self._slots * 1.12 + 0.12)
        self.card_width = max(int(widest if compact else self._fitting_width(widest)), 8)
        self.card_height = round(self.card_width * CARD_SHAPE)
        self._pitch = int(min(width / (self._slots + 0.15), self.card_width * 1.42))
        self._left = (width - self._pitch * (self._slots - 1) - self.card_width) // 2
        self._margin = round(_MARGIN * self.card_height)
        self._columns_top = self._margin + round((1 + _BETWEEN_ROWS) * self.card_height)

    def origin(self, pile: Pile) -> Spot:
        """The top left corner of a pile's place."""
        if pile.kind == "column":
            slot = pile.number + (self._slots - len(self._position.columns)) / 2
            return self._left + round(slot * self._pitch), self._columns_top
        slot = self._slots - 4 + pile.number if pile in FOUNDATIONS else int(pile == WASTE)
        return self._left + round(slot * self._pitch), self._margin

    def spots(self, pile: Pile) -> list[Spot]:
        """The top left corner of each card of a pile, from the bottom card up."""
        x, y = self.origin(pile)
        count = len(self._position.cards(pile))
        if pile.kind == "column":
            return [(x, y + down) for down in self._drops(count, self._position.face_down(pile))]
        if pile == WASTE:
            squared = max(count - self._position.rules.turn, 0)
            step = round(self.card_width * 0.22)
            return [(x + step * max(depth - squared, 0), y) for depth in range(count)]
        if pile == STOCK:
            # Every few cards add a sliver, so that the stock looks as thick as it is.
            sliver = max(self.card_width // 70, 1)
            return [(x - n // 6 * sliver, y - n // 6 * sliver) for n in range(count)]
        return [(x, y)] * count

    def _fitting_width(self, widest: float) -> float:
        fixed = 2 + 2 * _MARGIN + _BETWEEN_ROWS
        width = min(widest, self._height / (fixed + _USUAL_STEPS * READABLE) / CARD_SHAPE)
        longest = max(
            hidden * _HIDDEN_TIGHT + max(len(column) - hidden - 1, 0) * READABLE
            for column, hidden in zip(self._position.columns, self._position.hidden, strict=True)
        )
        while round(int(width) * CARD_SHAPE) * (fixed + longest) > self._floor:
            width *= _SHRINK
        return width

    def _drops(self, count: int, hidden: int) -> list[int]:
        room = (self._floor - self._margin - self._columns_top) / self.card_height - 1
        up = max(count - hidden - 1, 0)
        tight = hidden * _HIDDEN_TIGHT + up * READABLE
        roomy = hidden * _HIDDEN_ROOMY + up * _ROOMY
        ease = min(max((room - tight) / (roomy - tight), 0), 1) if roomy else 1
        squeeze = min(max(room, 0) / tight, 1) if tight else 1
        down_step = (_HIDDEN_TIGHT + ease * (_HIDDEN_ROOMY - _HIDDEN_TIGHT)) * squeeze
        up_step = (READABLE + ease * (_ROOMY - READABLE)) * squeeze
        return [
            round((min(n, hidden) * down_step + max(n - hidden, 0) * up_step) * self.card_height)
            for n in range(count)
        ]
