"""Where a position's cards lie on a table of a given size. Plain arithmetic, no Qt."""

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.patience.rules.position import FOUNDATIONS, STOCK, WASTE, Pile, Position
from cardsuite.patience.rules.rulebook import FaceUp, Rules, Turned

Spot = tuple[int, int]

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


def _usual_steps(rules: Rules) -> int:
    """How many steps long a column gets in these rules, in all but a few games."""
    lengths = [length if rules.face_up is FaceUp.ALL else 0 for length in rules.columns]
    if rules.turned is Turned.FIRST_COLUMN:
        lengths[0] += 52 - sum(rules.columns)
    built = 15 if rules.face_up is FaceUp.ALL else 12
    return min(max(built, max(lengths) - 1), _MOST_STEPS)


class Layout:
    """The rules and the table's size alone give the cards' size and the piles' places.

    A long column closes up, and beyond that lies in a zigzag, so that every rank can be read. It
    keeps out of the `foot`, a strip of so many pixels along the bottom edge, but for the lower part
    of its last card. A compact layout is for a picture: it closes up as far as it must instead.
    """

    def __init__(
        self, position: Position, width: int, height: int, compact: bool = False, foot: int = 0
    ) -> None:
        self._position = position
        self._height, self._compact = height, compact
        self._floor = max(height - foot, height // 2)
        fans = position.rules.turn > 1 and position.landing == WASTE
        self._slots = max(len(position.columns), 7 if fans else 6)
        widest = width / (self._slots * 1.12 + 0.12)
        rows = 2 + 2 * _MARGIN + _BETWEEN_ROWS + _usual_steps(position.rules) * READABLE
        self.card_width = max(
            int(widest if compact else min(widest, height / rows / CARD_SHAPE)), 8
        )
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
            return [
                (x + round(aside * self.card_width), y + round(down * self.card_height))
                for aside, down in self._spread(count, self._position.face_down(pile))
            ]
        if pile == WASTE:
            squared = max(count - self._position.rules.turn, 0)
            step = round(self.card_width * 0.22)
            return [(x + step * max(depth - squared, 0), y) for depth in range(count)]
        if pile == STOCK:
            # Every few cards add a sliver, so that the stock looks as thick as it is.
            sliver = max(self.card_width // 70, 1)
            return [(x - n // 6 * sliver, y - n // 6 * sliver) for n in range(count)]
        return [(x, y)] * count

    def _spread(self, count: int, hidden: int) -> list[tuple[float, float]]:
        """How far each card of a column lies to the side and down, in card widths and heights."""
        clear = (self._floor - self._margin - self._columns_top) / self.card_height - 1
        on_table = (self._height - self._columns_top) / self.card_height - 1 - _MARGIN / 3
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
