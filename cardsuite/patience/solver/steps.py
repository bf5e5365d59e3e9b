"""The steps worth trying from a layout, and what they do.

A step is a card, its new seat, and the waste's size and the passes left afterwards, packed into one
number. Draws onto a waste are folded into the step that plays the card: they commute with every
other move, so nothing is lost by putting them off until then.
"""

from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.encoding import (
    ENDLESS,
    FACE_DOWN,
    FOUNDATION,
    GROUND,
    LANDING,
    LOOSE,
    PASSES_LEFT,
    TALON,
    WASTE_SIZE,
    Bytes,
    Laws,
    Numbers,
)
from cardsuite.patience.solver.survey import (
    Survey,
    can_bare,
    can_seat,
    comes_loose,
    due_home,
    gaps_for_all,
    lifts_with,
    list_talon,
    lowest,
    read,
)

MOST_STEPS = 512
TURN_ONTO_COLUMN = TALON << 8


@compiled
def is_safe(laws: Laws, card: int, home: int) -> bool:
    """Whether no card could need this one in a column. If none can, it only takes up room there."""
    return bool(laws.dependants[card] & ~home == 0)


@compiled
def landing_top(layout: Bytes, tops: int) -> int:
    """The seat that a card turned onto the first column takes."""
    while tops:
        top = seat = lowest(tops)
        tops &= tops - 1
        while seat < GROUND:
            seat = read(layout, seat) & (FACE_DOWN - 1)
        if seat == LANDING:
            return top
    return LANDING


@compiled
def list_steps(laws: Laws, layout: Bytes, seen: Survey, talon: Bytes, steps: Numbers) -> int:
    """List the steps, and count them. `talon` is room to work in."""
    tops, loose, home = seen.tops, seen.loose, seen.home
    seats, due = tops | loose, due_home(home)
    spare_gaps = seen.gaps - gaps_for_all(laws, loose, seats)
    waste, passes = read(layout, WASTE_SIZE), read(layout, PASSES_LEFT)
    undrawn = waste << 16 | passes << 24
    count = 0

    ready = seats & due
    while ready:
        card = lowest(ready)
        ready &= ready - 1
        if can_bare(laws, card, loose, seats, spare_gaps):
            steps[count] = card | FOUNDATION << 8 | undrawn
            if is_safe(laws, card, home) or (laws.hasty and card // 4 <= lowest(due) // 4 + 2):
                steps[0] = steps[count]
                return 1
            count += 1

    landing_is_gap = False
    if seen.talon and not laws.has_waste:
        landing_is_gap = landing_top(layout, tops) == LANDING
        steps[count] = TURN_ONTO_COLUMN
        count += 1

    movers = tops
    while movers:
        card = lowest(movers)
        movers &= movers - 1
        seat = read(layout, card)
        if lifts_with(laws, card, seat):
            movers |= 1 << seat
        if laws.hasty and _seems_idle(laws, layout, card, seen):
            continue
        count = _seatings(
            laws, card | undrawn, seat, seen, spare_gaps, landing_is_gap, steps, count
        )

    movers = 0 if laws.hasty else home & ~(home >> 4)
    while movers:
        card = lowest(movers)
        movers &= movers - 1
        # A safe card would only be sent home again.
        if not is_safe(laws, card, home):
            step, seat = card | undrawn, read(layout, card)
            count = _seatings(laws, step, seat, seen, spare_gaps, landing_is_gap, steps, count)

    if not (laws.has_waste and seen.talon):
        return count
    size = list_talon(laws, seen.talon, talon)
    met = turnovers = 0
    while True:
        # A card is played the first time it shows: later, all is the same but for fewer passes.
        if waste and not met >> waste & 1:
            met |= 1 << waste
            card = read(talon, waste - 1)
            step = card | _place_in_pass(laws, waste - 1, size - 1, passes) << 16 | passes << 24
            if due >> card & 1:
                steps[count] = step | FOUNDATION << 8
                count += 1
                # Taking a card out regroups later passes, if several are turned at a time.
                if is_safe(laws, card, home) and (laws.turn == 1 or passes == 0):
                    if passes == ENDLESS or (waste == layout[WASTE_SIZE] and not turnovers):
                        steps[0] = steps[count - 1]
                        return 1
                    return count  # Whoever draws this far does best to send it home.
            seat = read(layout, card)
            count = _seatings(laws, step, seat, seen, spare_gaps, landing_is_gap, steps, count)
        if waste < size:
            waste = min(waste + laws.turn, size)
        elif passes and not turnovers:
            waste, turnovers = 0, 1
            passes -= passes != ENDLESS
        else:
            return count


@compiled
def _seems_idle(laws: Laws, layout: Bytes, card: int, seen: Survey) -> bool:
    """Whether moving a card that is already built on another shows no gain."""
    seat = read(layout, card)
    if seat >= GROUND or not laws.parents[card] >> seat & 1 or due_home(seen.home) >> seat & 1:
        return False
    if lifts_with(laws, card, seat):
        return True
    places = (laws.carriers[card] | laws.parents[seat]) & seen.tops
    return not (places or seen.gaps or lifts_with(laws, seat, read(layout, seat)))


@compiled
def _place_in_pass(laws: Laws, waste: int, size: int, passes: int) -> int:
    """With endless passes, every place that a whole pass goes through is as good as its start."""
    return 0 if passes == ENDLESS and (waste % laws.turn == 0 or waste == size) else waste


@compiled
def _seatings(
    laws: Laws,
    step: int,
    seat: int,
    seen: Survey,
    spare_gaps: int,
    landing_is_gap: bool,
    steps: Numbers,
    count: int,
) -> int:
    """Add the steps that put a card in a column, and return the new count."""
    card = step & 255
    if card < 4:  # It can go home instead, and nothing can lie on it.
        return count
    if laws.loosens:
        steps[count] = step | LOOSE << 8
        return count + can_seat(laws, card, seen.loose, seen.tops | seen.loose, spare_gaps)
    parents = laws.parents[card] & seen.tops
    while parents:
        steps[count] = step | lowest(parents) << 8
        parents &= parents - 1
        count += 1
    if card >= laws.lowest_in_gap:
        # Gaps are alike, except the one that the stock lands on.
        if spare_gaps > landing_is_gap and seat != GROUND:
            steps[count] = step | GROUND << 8
            count += 1
        if landing_is_gap:
            steps[count] = step | LANDING << 8
            count += 1
    return count


@compiled
def take_step(laws: Laws, layout: Bytes, seen: Survey, step: int) -> None:
    if step == TURN_ONTO_COLUMN:
        _turn_onto_column(laws, layout, seen)
        return
    card = step & 255
    bared = read(layout, card) & (FACE_DOWN - 1)
    layout[card] = step >> 8 & 255
    layout[WASTE_SIZE] = step >> 16 & 255
    layout[PASSES_LEFT] = step >> 24
    while bared < GROUND and comes_loose(laws, bared, read(layout, bared)):
        seat = read(layout, bared)
        layout[bared] = LOOSE
        bared = seat


@compiled
def _turn_onto_column(laws: Laws, layout: Bytes, seen: Survey) -> None:
    seat, left, turned = landing_top(layout, seen.tops), seen.talon, 0
    for index in range(len(laws.talon)):
        card = read(laws.talon, index)
        if left >> card & 1 and turned < laws.turn:
            layout[card] = seat
            seat, left, turned = card, left ^ 1 << card, turned + 1
    if not left:
        for card in range(52):
            if layout[card] == LANDING:
                layout[card] = GROUND
