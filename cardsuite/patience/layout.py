"""Where a position's cards lie on a table of a given size. Plain arithmetic, no Qt."""

from functools import cache

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.patience.rules.piles import FaceUp, Kind
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules, Turned

Point = tuple[int, int]

# Steps down a column, in card heights. A card's rank and suit lie within the top READABLE of it.
READABLE = 0.17
_ROOMY = 0.29
_HIDDEN_TIGHT = 0.04
_HIDDEN_CLOSE = 0.085
_HIDDEN_ROOMY = 0.19
_MARGIN = 0.09
_BETWEEN_ROWS = 0.2
# How far each card of a zigzag lies to the side, in card widths. A rank is twice as wide.
SIDESTEP = 0.12
_MOST_STEPS = 24
# Under a stock, in card heights: its count, and its button if it lies face up.
_LABEL = 0.2
BUTTON = 0.3
_ROWS_FAN = 0.32
"""How far the rows of a stock fan out downwards, in card heights."""


def _reach(rules: Rules, index: int) -> float:
    """How far below its place a pile reaches, in card heights, in all but a few games."""
    pile = rules.piles[index]
    if pile.kind is Kind.STOCK:
        return _LABEL + pile.lifts * BUTTON + (rules.turned is Turned.EVERY_COLUMN) * _ROWS_FAN
    if pile.kind is not Kind.COLUMN:
        return 0
    if rules.clears:
        return min(max(pile.dealt - 1, 0), _MOST_STEPS) * _ROOMY
    length, built = (pile.dealt, 15) if pile.face_up is FaceUp.ALL else (0, 12)
    if index == rules.landing and rules.turned is Turned.FIRST_COLUMN:
        length += len(rules.cards) - sum(each.dealt for each in rules.piles)
    return min(max(built, length - 1), _MOST_STEPS) * READABLE


@cache
def _extent(rules: Rules) -> tuple[float, float]:
    """How many columns wide the table is, and how many cards high."""
    piles = rules.piles
    lowest = max(pile.y * (1 + _BETWEEN_ROWS) + _reach(rules, n) for n, pile in enumerate(piles))
    return max(pile.x for pile in piles) + 1, lowest + 1 + 2 * _MARGIN


@cache
def _fans_down(rules: Rules, index: int) -> bool:
    """A face-down reserve beside the columns lies as they do, if nothing is below it."""
    pile = rules.piles[index]
    if pile.kind is not Kind.RESERVE or pile.face_up is not FaceUp.TOP:
        return False
    below = any(each.y > pile.y and abs(each.x - pile.x) < 1 for each in rules.piles)
    return not below and any(rules.piles[column].y == pile.y for column in rules.columns)


@cache
def _reserve_step(rules: Rules, index: int) -> float:
    """Any other reserve fans out into what room there is at its right, in card widths."""
    pile = rules.piles[index]
    near = [each.x for each in rules.piles if each.x > pile.x and abs(each.y - pile.y) < 1]
    room = min(near, default=_extent(rules)[0]) - pile.x - 1
    return min(max(room, 0) / max(pile.dealt, 1), 0.13)


class Layout:
    """The rules and the table's size alone give the cards' size and the piles' places.

    A long column closes up, and beyond that lies in a zigzag, so that every rank can be read. It
    keeps out of the `bottom_margin`, in pixels, but for the lower part of its last card. Only
    in a game that clears do piles move: its rows close up if that margin would hide the last. A
    compact layout is for a picture: a column closes up as far as it must instead.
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
        # Peaks stand close, so that each card lies well over the two above it.
        closest, widest = (1.12, 1.42) if position.rules.columns else (1.05, 1.1)
        across = width / (slots * closest + 0.12)
        self.card_width = max(
            int(across if compact else min(across, height / rows / CARD_SHAPE)), 8
        )
        self.card_height = round(self.card_width * CARD_SHAPE)
        pitch = int(min(width / (slots + 0.15), self.card_width * widest))
        left = int(width - pitch * (slots - 1) - self.card_width) // 2
        self._margin = top = round(_MARGIN * self.card_height)
        row = (1 + _BETWEEN_ROWS) * self.card_height
        if position.rules.clears and not compact:
            # Nothing grows, so the rows spread into spare height and stand in the middle of it.
            spare = max(height - rows * self.card_height, 0)
            lowest = max(pile.y for pile in position.rules.piles)
            stretch = min(spare / max(lowest, 1), row * 0.2)
            row, top = row + stretch, top + round((spare - stretch * lowest) / 2)
            row = min(row, (self._floor - top - _ROOMY * self.card_height) / max(lowest, 1))
        self.origins = [
            (left + round(pile.x * pitch), top + round(pile.y * row))
            for pile in position.rules.piles
        ]
        """The top left corner of each pile's place."""

    def corners(self, pile: int) -> list[Point]:
        """The top left corner of each card of a pile, from the bottom card up."""
        position, (x, y) = self._position, self.origins[pile]
        rules, count = position.rules, len(position.piles[pile])
        match Kind.COLUMN if _fans_down(rules, pile) else rules.piles[pile].kind:
            case Kind.COLUMN:
                labelled = pile in rules.reserves
                return [
                    (x + round(aside * self.card_width), y + round(down * self.card_height))
                    for aside, down in self._spread(y, count, position.hidden[pile], labelled)
                ]
            case Kind.WASTE:
                squared = max(count - rules.turn, 0)
                step = round(self.card_width * 0.22)
                return [(x + step * max(depth - squared, 0), y) for depth in range(count)]
            case Kind.RESERVE if count > 1:
                step = int(self.card_width * _reserve_step(rules, pile))
                return [(x + step * depth, y) for depth in range(count)]
            case Kind.STOCK if rules.turned is Turned.EVERY_COLUMN:
                # The next row lies on the place, and each later one shows beneath it.
                row = len(rules.columns)
                last = (count - 1) // row
                step = int(self.card_height * _ROWS_FAN / max(last, 4))
                return [(x, y + step * (last - n // row)) for n in range(count)]
            case Kind.STOCK:
                # Every few cards add a sliver, so that the stock looks as thick as it is.
                sliver, few = max(self.card_width // 70, 1), 6 * rules.packs
                return [(x - n // few * sliver, y - n // few * sliver) for n in range(count)]
        return [(x, y)] * count

    def under(self, pile: int) -> Point:
        """The middle of a line of text under a pile."""
        xs, ys = zip(self.origins[pile], *self.corners(pile), strict=True)
        x = (self.origins[pile][0] + max(xs) + self.card_width) // 2
        return x, max(ys) + round(self.card_height * (1 + _LABEL / 2))

    def _spread(
        self, top: int, count: int, hidden: int, labelled: bool
    ) -> list[tuple[float, float]]:
        """How far each card of a column lies to the side and down, in card widths and heights."""
        clear = (self._floor - self._margin - top) / self.card_height - 1 - labelled * _LABEL
        on_table = (self._height - top) / self.card_height - 1 - _MARGIN / 3
        room = clear if self._compact else min(on_table, clear + 1 - _ROOMY)
        up = max(count - hidden - 1, 0)
        tight = hidden * _HIDDEN_TIGHT + up * READABLE
        if tight > room and up > 1 and not self._compact:
            return _zigzag(count, hidden, room)
        roomy = hidden * _HIDDEN_CLOSE + up * _ROOMY
        ease = min(max((clear - tight) / (roomy - tight), 0), 1) if roomy else 1
        squeeze = min(max(room, 0) / tight, 1) if tight else 1
        down_step = (_HIDDEN_TIGHT + ease * (_HIDDEN_CLOSE - _HIDDEN_TIGHT)) * squeeze
        if hidden and clear > roomy and not self._compact:
            # Face-down cards take what room the face-up ones leave, and give it up first.
            down_step = min(down_step + (clear - roomy) / hidden, _HIDDEN_ROOMY)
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
