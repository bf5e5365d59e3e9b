"""A quick proof that a state is lost."""

from cardsuite.patience.solver.card_bits import ALL_CARDS
from cardsuite.patience.solver.compiling import compiled, lowest_bit
from cardsuite.patience.solver.general.states import (
    FACE,
    FACE_DOWN,
    PASSES_LEFT,
    WASTE_SIZE,
    due_home,
    faces_home,
    start_of,
    write,
)
from cardsuite.patience.solver.general.tables import (
    COLUMN,
    KIND,
    NO_CARD,
    NO_PILE,
    REFILLED_FROM,
    Tables,
)
from cardsuite.patience.solver.tree import Bytes, read


@compiled
def is_deadlocked(tables: Tables, state: Bytes, left: Bytes) -> bool:
    """Whether some card can never leave its place, even in a relaxed game.

    There, a card that has once been bare in a column takes any number of cards for ever, as do a
    gap and a foundation, no pile is covered, and the stock's cards are all to hand. No move can do
    harm, so making every move that is possible does all that any real line could. `left` is room
    to mark the cards that have left.
    """
    talon = tables.talon
    # The faces that have been free to play, those that have been bare in a column, those that a
    # foundation has been ready for, and those that an empty pile has.
    free = faces_home(state, tables.packs - 1) if tables.takes_back else 0
    seats, due, for_gaps = 0, due_home(state, 0) | due_home(state, 1) | free, 0
    # In the last pass, the waste is a pile like any other.
    waste_start = start_of(state, talon)
    waste_end = waste_start + (0 if read(state, PASSES_LEFT) else read(state, WASTE_SIZE))
    for place in range(waste_end, start_of(state, talon + 1)):
        free |= 1 << read(state, place)
    if tables.landing != NO_PILE:
        seats = free
    for place in range(waste_start):
        write(left, place, 0)

    while True:
        before, stuck = (free, seats, due, for_gaps), False
        for pile in range(talon):
            is_column = tables.piles[pile, KIND] == COLUMN
            bare, top, above = True, 0, 0
            for place in range(start_of(state, pile + 1) - 1, start_of(state, pile) - 1, -1):
                card = read(state, place) & FACE
                if bare:
                    top = 1 << card
                    free, seats = free | top, seats | top * is_column
                elif (
                    read(state, place) >= FACE_DOWN
                    or not tables.carried_anywhere[card] >> above & is_column
                ):
                    break
                # A card cannot go on one that it carries.
                if tables.parents[card] & seats & ~top or (for_gaps | due * bare) >> card & 1:
                    write(left, place, 1)
                bare, above = read(left, place) != 0, card
                stuck |= not bare
            if bare:
                for_gaps |= tables.accepted[pile, NO_CARD]
                if for_gaps == ALL_CARDS or tables.piles[pile, REFILLED_FROM] != NO_PILE:
                    return False
        while waste_end > waste_start:
            card = read(state, waste_end - 1)
            if not (tables.parents[card] & seats or (for_gaps | due) >> card & 1):
                stuck = True
                break
            free, waste_end = free | 1 << card, waste_end - 1
        while free & due & ~(due >> 4):
            due |= (free & due) << 4
        others = free & ~seats
        while others:
            card = lowest_bit(others)
            others &= others - 1
            seats |= (tables.parents[card] & seats | for_gaps >> card & 1 != 0) << card
        if not stuck or before == (free, seats, due, for_gaps):
            return stuck
