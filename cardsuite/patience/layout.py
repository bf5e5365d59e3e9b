"""Where a position's cards lie on a table of a given size. Plain arithmetic, no Qt."""

from functools import cache

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.core.games import Pictured
from cardsuite.patience.rules.piles import FaceUp, Kind
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules

Point = tuple[int, int]

# Steps down a column, in card heights. A card's rank and suit lie within the top READABLE of it.
READABLE = 0.17
_ROOMY = 0.26
_HIDDEN_TIGHT = 0.04
_HIDDEN_ROOMY = 0.085
_MARGIN = 0.09
_BETWEEN_ROWS = 0.2
# How far each card of a zigzag lies to the side, in card widths. A rank is twice as wide.
SIDESTEP = 0.12
_MOST_STEPS = 24


@cache
def _extent(rules: Rules) -> tuple[float, float]:
    """How many columns wide the table is, and how many cards high, in all but a few games."""
    rows = 0.0
    for index, pile in enumerate(rules.piles):
        length, built = (pile.dealt, 15) if pile.face_up is FaceUp.ALL else (0, 12)
        if index == rules.landing:
            length += len(rules.cards) - sum(each.dealt for each in rules.piles)
        steps = min(max(built, length - 1), _MOST_STEPS) if pile.kind is Kind.COLUMN else 0
        rows = max(rows, pile.y + 1 + 2 * _MARGIN + pile.y * _BETWEEN_ROWS + steps * READABLE)
    return max(pile.x for pile in rules.piles) + 1, rows


class Layout:
    """The rules and the table's size alone give the cards' size and the piles' places.

    A long column closes up, and beyond that lies in a zigzag, so that every rank can be read. It
    keeps out of the `bottom_margin`, in pixels, but for the lower part of its last card. A compact
    layout is for a picture: it closes up as far as it must instead.
    """

    def __init__(
        self,
        position: Position,
        width: int,
        height: int,
        compact: bool = False,
        bottom_margin: int = 0,
    ) -> None:
        self._position = position
        self._height, self._compact = height, compact
        self._floor = max(height - bottom_margin, height // 2)
        slots, rows = _extent(position.rules)
        widest = width / (slots * 1.12 + 0.12)
        self.card_width = max(
            int(widest if compact else min(widest, height / rows / CARD_SHAPE)), 8
        )
        self.card_height = round(self.card_width * CARD_SHAPE)
        pitch = int(min(width / (slots + 0.15), self.card_width * 1.42))
        left = int(width - pitch * (slots - 1) - self.card_width) // 2
        self._margin = round(_MARGIN * self.card_height)
        row = (1 + _BETWEEN_ROWS) * self.card_height
        self.origins = [
            (left + round(pile.x * pitch), self._margin + round(pile.y * row))
            for pile in position.rules.piles
        ]
        """The top left corner of each pile's place."""

    def corners(self, pile: int) -> list[Point]:
        """The top left corner of each card of a pile, from the bottom card up."""
        position, (x, y) = self._position, self.origins[pile]
        count = len(position.piles[pile])
        match position.rules.piles[pile].kind:
            case Kind.COLUMN:
                return [
                    (x + round(aside * self.card_width), y + round(down * self.card_height))
                    for aside, down in self._spread(y, count, position.hidden[pile])
                ]
            case Kind.WASTE:
                squared = max(count - position.rules.turn, 0)
                step = round(self.card_width * 0.22)
                return [(x + step * max(depth - squared, 0), y) for depth in range(count)]
            case Kind.STOCK:
                # Every few cards add a sliver, so that the stock looks as thick as it is.
                sliver, few = max(self.card_width // 70, 1), 6 * position.rules.packs
                return [(x - n // few * sliver, y - n // few * sliver) for n in range(count)]
        return [(x, y)] * count

    def _spread(self, top: int, count: int, hidden: int) -> list[tuple[float, float]]:
        """How far each card of a column lies to the side and down, in card widths and heights."""
        clear = (self._floor - self._margin - top) / self.card_height - 1
        on_table = (self._height - top) / self.card_height - 1 - _MARGIN / 3
        room = clear if self._compact else min(on_table, clear + 1 - _ROOMY)
        up = max(count - hidden - 1, 0)
        tight = hidden * _HIDDEN_TIGHT + up * READABLE
        if tight > room and up > 1 and not self._compact:
            return _zigzag(count, hidden, room)
        roomy = hidden * _HIDDEN_ROOMY + up * _ROOMY
        ease = min(max((clear - tight) / (roomy - tight), 0), 1) if roomy else 1
        squeeze = min(max(room, 0) / tight, 1) if tight else 1
        down_step = (_HIDDEN_TIGHT + ease * (_HIDDEN_ROOMY - _HIDDEN_TIGHT)) * squeeze
        up_step = (READABLE + ease * (_ROOMY - READABLE)) * squeeze
        return [
            (0, min(n, hidden) * down_step + max(n - hidden, 0) * up_step) for n in range(count)
        ]


def _zigzag(count: int, hidden: int, room: float) -> list[tuple[float, float]]:
    """Face-up cards lie in pairs. The left one shows its left edge, and the right one its top."""
    down_step = min(_HIDDEN_TIGHT, max(room, 0) / count)
    top, (rows, ends_right) = hidden * down_step, divmod(count - hidden - 1, 2)
    room = max(room - top, 0)
    pair = min(room / rows, (room + ends_right * READABLE) / (rows + ends_right), 2 * READABLE)
    spread: list[tuple[float, float]] = [(0, n * down_step) for n in range(hidden)]
    for row, right in (divmod(n, 2) for n in range(count - hidden)):
        lag = max(pair - READABLE, 0) if right else 0
        spread.append((SIDESTEP if right else -SIDESTEP, top + row * pair + lag))
    return spread


def picture(position: Position) -> list[Pictured]:
    """The table in small, for the picker."""
    layout = Layout(position, 830, round(100 * CARD_SHAPE * 3.7), compact=True)
    unit = layout.card_width
    pictured = []
    for pile, cards in enumerate(position.piles):
        if not cards and position.rules.piles[pile].is_marked:
            x, y = layout.origins[pile]
            pictured.append(Pictured("gap", x / unit, y / unit))
        corners = layout.corners(pile)
        for depth, (card, (x, y)) in enumerate(zip(cards, corners, strict=True)):
            if corners[depth + 1 : depth + 2] != [(x, y)]:
                face = "back" if depth < position.face_down(pile) else str(card)
                pictured.append(Pictured(face, x / unit, y / unit))
    return pictured
