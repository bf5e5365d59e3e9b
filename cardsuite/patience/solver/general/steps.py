"""The steps worth trying from a state.

Draws onto a waste are folded into the step that plays the card: they commute with every other
move, so nothing is lost by putting them off until then. A hasty search leaves out steps that
seldom help, so only its wins count.
"""

from cardsuite.patience.solver.card_bits import ALL_CARDS
from cardsuite.patience.solver.compiling import compiled, lowest_bit
from cardsuite.patience.solver.general.moving import card_at, safe_faces, shows_in_this_pass
from cardsuite.patience.solver.general.states import (
    FACE_DOWN,
    HEIGHTS,
    HOME,
    PASSES_LEFT,
    STARTS,
    TURN,
    WASTE_SIZE,
    due_home,
    filled_piles,
    start_of,
)
from cardsuite.patience.solver.general.tables import (
    BY_ROOM,
    CELL,
    COLUMN,
    COVERED_BY,
    GROUP_START,
    KIND,
    NO_CARD,
    NO_PILE,
    Tables,
)
from cardsuite.patience.solver.tree import Bytes, Numbers, read


def most_steps(tables: Tables) -> int:
    """Each card and foundation may be listed, and then have a step to each pile and home."""
    return (104 + 8) * (tables.talon + 2)


@compiled
def list_steps(tables: Tables, state: Bytes, hasty: bool, steps: Numbers) -> int:
    """List the steps that are worth trying, and count them."""
    due, safe = due_home(state, 0) | due_home(state, 1), safe_faces(tables, state)
    filled = filled_piles(state, tables.talon)
    sources = targets = wanted = cells = gaps = 0
    for pile in range(tables.talon):
        if tables.piles[pile, COVERED_BY] & filled:
            continue
        takes, kind = _takes(tables, state, pile), tables.piles[pile, KIND]
        sources |= filled & 1 << pile
        if not filled >> pile & 1:
            cells += kind == CELL
            gaps += (kind == COLUMN) & (takes == ALL_CARDS)
            # Of like piles that are empty, the first will do.
            if pile > tables.piles[pile, GROUP_START] and not filled >> pile - 1 & 1:
                continue
        targets |= (takes != 0) << pile
        wanted |= takes

    # The cards to pick up are listed at the end of `steps`, each as a step without a target.
    first = _list_from_talon(tables, state, hasty, wanted | due, safe, steps)
    first = _list_from_layout(tables, state, sources, wanted, due, steps, first)
    if tables.takes_back and not hasty:
        for place in range(HEIGHTS, STARTS, 3 - tables.packs):
            if read(state, place) and not safe >> card_at(state, place) & 1:
                first -= 1
                steps[first] = place | HOME << 8

    count = 0
    for index in range(first, len(steps)):
        lifted = steps[index]
        place, source = lifted & 255, lifted >> 8
        card = card_at(state, place)
        single = source >= tables.talon or place + 1 == start_of(state, source + 1)
        if lifted == TURN or (single and source != HOME and due >> card & 1):
            steps[count] = lifted | (lifted != TURN) * HOME << 16
            count += 1
            if lifted == TURN or safe >> card & 1:
                continue
        others = targets
        if source < tables.talon:
            others &= ~(1 << source)
            under = read(state, place - 1)
            splits = place > start_of(state, source) and under < FACE_DOWN
            if splits and tables.accepted[source, under] >> card & ~due >> under & 1:
                # Shifting a run to another card bares one that can do nothing that the other
                # could not, but go home. So the shift can wait until then.
                others &= 0 if hasty else ~(filled * tables.shifts_freely)
        while others:
            target = lowest_bit(others)
            others &= others - 1
            if _takes(tables, state, target) >> card & 1:
                steps[count] = lifted | target << 16
                count += _can_go(tables, state, place, source, target, cells, gaps)
                if tables.shifts_freely and filled >> target & 1:  # One card is as good as another.
                    others &= ~filled
    return count


@compiled
def _takes(tables: Tables, state: Bytes, pile: int) -> int:
    end = start_of(state, pile + 1)
    faces: int = tables.accepted[
        pile, read(state, end - 1) if start_of(state, pile) < end else NO_CARD
    ]
    return faces


@compiled
def _can_go(
    tables: Tables, state: Bytes, place: int, source: int, target: int, cells: int, gaps: int
) -> bool:
    """Whether the cards from a place up may go to a pile that takes the first, to any effect."""
    if source >= tables.talon:
        return True
    length = start_of(state, source + 1) - place
    is_empty = start_of(state, target) == start_of(state, target + 1)
    alike = tables.piles[target, GROUP_START] == tables.piles[source, GROUP_START]
    if is_empty and alike and place == start_of(state, source):
        return False
    if tables.piles[target, KIND] == CELL:
        return bool(length == 1 and tables.piles[source, KIND] != CELL)
    room = 1 + cells << gaps - (_takes(tables, state, target) == ALL_CARDS)
    return length <= room or not tables.piles[source, BY_ROOM]


@compiled
def _list_from_talon(
    tables: Tables, state: Bytes, hasty: bool, wanted: int, safe: int, steps: Numbers
) -> int:
    """List the wanted cards that the waste can show, and any plain turn. Returns the first."""
    first, start = len(steps), start_of(state, tables.talon)
    size = start_of(state, tables.talon + 1) - start
    drawn, passes = read(state, WASTE_SIZE), read(state, PASSES_LEFT)
    waste, turned_over = drawn, False
    while True:
        # A card is played the first time it shows: later, all is the same but for fewer passes.
        if waste and not (turned_over and shows_in_this_pass(waste, drawn, size, tables.turn)):
            card = read(state, start + waste - 1)
            if wanted >> card & 1:
                first -= 1
                steps[first] = start + waste - 1 | tables.talon << 8
            # Whoever draws as far as a safe card does best to send it home, unless that regroups
            # a later pass, as it does if several cards are turned at a time.
            if safe >> card & 1 and (tables.turn == 1 or not passes):
                return first
        if waste < size:
            if tables.landing != NO_PILE or (hasty and not passes):
                steps[first - 1] = TURN
                return first - 1
            waste = min(waste + tables.turn, size)
        elif passes and not turned_over:
            waste, turned_over = 0, True
        else:
            return first


@compiled
def _list_from_layout(
    tables: Tables, state: Bytes, piles: int, wanted: int, due: int, steps: Numbers, first: int
) -> int:
    """List before `first` the cards of some piles that lift and have somewhere to go."""
    while piles:
        pile = lowest_bit(piles)
        piles &= piles - 1
        place = start_of(state, pile + 1) - 1
        card, faces = read(state, place), wanted | due
        while True:
            if faces >> card & 1:
                first -= 1
                steps[first] = place | pile << 8
            place, above, faces = place - 1, card, wanted
            card = read(state, place)
            if place < start_of(state, pile) or card >= FACE_DOWN:
                break
            if not tables.carried[pile, card] >> above & 1:
                break
    return first
