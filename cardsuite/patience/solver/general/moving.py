"""Taking a step in a state, with all that follows from it: a refill, and safe cards going home."""

from cardsuite.patience.solver.card_bits import ALL_CARDS
from cardsuite.patience.solver.compiling import compiled, lowest_bit
from cardsuite.patience.solver.general.states import (
    ENDLESS,
    FACE,
    HEIGHTS,
    HOME,
    PASSES_LEFT,
    STARTS,
    TURN,
    WASTE_SIZE,
    due_home,
    faces_home,
    filled_piles,
    start_of,
    write,
)
from cardsuite.patience.solver.general.tables import (
    COVERED_BY,
    GROUP_END,
    GROUP_START,
    NO_PILE,
    REFILLED_FROM,
    Tables,
)
from cardsuite.patience.solver.tree import Bytes, read


@compiled
def safe_faces(tables: Tables, state: Bytes) -> int:
    """The faces that do best to go home at once, and to stay there.

    Every copy of such a face can go home, so none takes its twin's place. And whatever might
    lie on it is home for good, or is safe too and can go home instead. Where any card lifts,
    that is not enough: a card that could go home may need to carry others away.
    """
    home = faces_home(state, 0)
    safe = (1 << (lowest_bit(~home) & ~3)) - 1 if tables.takes_back else home
    faces = (home | due_home(state, 0)) & ALL_CARDS & ~safe
    while faces:
        face = lowest_bit(faces)
        faces &= faces - 1
        harmless = safe & home if tables.lifts_any_card else safe
        safe |= (tables.dependants[face] & ~harmless == 0) << face
    return safe if tables.has_safe_cards else 0


@compiled
def shows_in_this_pass(waste: int, drawn: int, size: int, turn: int) -> bool:
    """Whether a waste of `drawn` cards has this size before it is next turned over."""
    return waste == size or (waste >= drawn and (waste - drawn) % turn == 0)


@compiled
def card_at(state: Bytes, place: int) -> int:
    """The face at a place, or on top of the foundation whose height is there."""
    byte = read(state, place)
    return byte if place >= STARTS else 4 * (byte - 1) + (place - HEIGHTS >> 1)


@compiled
def take_step(tables: Tables, state: Bytes, step: int, held: Bytes) -> None:
    """`held` is room to work in."""
    place, source, target = step & 255, step >> 8 & 255, step >> 16
    talon, unsorted = tables.talon, 0
    start, end = start_of(state, talon), start_of(state, talon + 1)
    drawn, passes = read(state, WASTE_SIZE), read(state, PASSES_LEFT)
    count = 1
    if step == TURN:
        source, target, place = talon, tables.landing, start
        count = min(tables.turn, end - start - drawn)
        if target == NO_PILE:
            write(state, WASTE_SIZE, drawn + count)
    elif source == HOME:
        write(state, end, card_at(state, place))
        place -= place % 2 == 1 and read(state, place - 1) == read(state, place)
        write(state, place, read(state, place) - 1)
        place = end
    elif source == talon:
        waste = place + 1 - start
        if passes != ENDLESS and not shows_in_this_pass(waste, drawn, end - start, tables.turn):
            write(state, PASSES_LEFT, passes - 1)
        # With endless passes, a place that a whole pass goes through is as good as its start.
        as_start = passes == ENDLESS and ((waste - 1) % tables.turn == 0 or place + 1 == end)
        write(state, WASTE_SIZE, 0 if as_start else waste - 1)
    else:
        count = start_of(state, source + 1) - place

    while True:
        if target != NO_PILE:
            _move_cards(state, place, count, source, target, talon, held)
        if NO_PILE < target < talon:
            unsorted |= (start_of(state, target + 1) - start_of(state, target) == count) << target
        count = 1
        if source < talon:
            top = start_of(state, source + 1) - 1
            unsorted |= (top <= start_of(state, source)) << source
            if top >= start_of(state, source):
                write(state, top, read(state, top) & FACE)
            elif tables.piles[source, REFILLED_FROM] != NO_PILE:
                reserve = tables.piles[source, REFILLED_FROM]
                place = start_of(state, reserve + 1) - 1
                if place >= start_of(state, reserve):
                    source, target = reserve, source
                    continue
        source, place = _safe_card(tables, state)
        if source == NO_PILE:
            break
        target = HOME
        write(state, WASTE_SIZE, read(state, WASTE_SIZE) - (source == talon))

    while unsorted:
        pile = lowest_bit(unsorted)
        end = tables.piles[pile, GROUP_END]
        _sort_piles(state, tables.piles[pile, GROUP_START], end, held)
        unsorted &= -1 << end


@compiled
def _safe_card(tables: Tables, state: Bytes) -> tuple[int, int]:
    """The pile and the place of a safe card on top of the layout, or of the last pass's waste."""
    due = due_home(state, 0)
    for pile in range(tables.talon + 1):
        start, end = start_of(state, pile), start_of(state, pile + 1)
        if pile == tables.talon:
            end = start + (0 if read(state, PASSES_LEFT) else read(state, WASTE_SIZE))
        card = read(state, end - 1)
        if start < end and due >> card & 1 and safe_faces(tables, state) >> card & 1:
            uppers = tables.piles[pile, COVERED_BY] if pile < tables.talon else 0
            if not (uppers and uppers & filled_piles(state, tables.talon)):
                return pile, end - 1
    return NO_PILE, 0


@compiled
def _move_cards(
    state: Bytes, place: int, count: int, source: int, target: int, talon: int, held: Bytes
) -> None:
    """A card goes home, or comes back, by way of the place after the talon."""
    end = start_of(state, min(target, talon) + 1)
    if source < target:
        start, middle, change = place, place + count, -count
    else:
        start, middle, end, change = end, place, place + count, count
    _rotate(state, start, middle, end, held)
    for pile in range(min(source, target), min(max(source, target), talon + 1)):
        write(state, STARTS + pile + 1, start_of(state, pile + 1) + change)
    if target == HOME:
        card = read(state, end - 1)
        place = HEIGHTS + 2 * (card & 3)
        write(state, place + (read(state, place + 1) == card >> 2), (card >> 2) + 1)
        write(state, end - 1, 0)


@compiled
def _sort_piles(state: Bytes, first: int, end: int, held: Bytes) -> None:
    """By their bottom cards, with the empty ones last."""
    pile = first + 1
    while pile < end:
        start, middle = start_of(state, pile - 1), start_of(state, pile)
        stop = start_of(state, pile + 1)
        if middle < stop and (start == middle or read(state, start) > read(state, middle)):
            _rotate(state, start, middle, stop, held)
            write(state, STARTS + pile, start + stop - middle)
            pile = max(pile - 1, first + 1)
        else:
            pile += 1


@compiled
def _rotate(state: Bytes, start: int, middle: int, end: int, held: Bytes) -> None:
    """Swap the bytes before `middle` with those from there on."""
    for place in range(start, end):
        write(held, place, read(state, place))
    for place in range(middle, end):
        write(state, place - middle + start, read(held, place))
    for place in range(start, middle):
        write(state, place + end - middle, read(held, place))
