"""The deadlock test: a relaxed game that is lost only if the real one is.

In the relaxed game a card that has once been bare in a column stays a seat for ever, a gap stays a
gap, and a card that moves takes up no room. Only cards that are loose where they lie do, until
they can go home. No move there can do harm, so playing every move that is possible, and drawing
only when there is none, does all that any real line could.
"""

from cardsuite.patience.solver.compiled_rules import (
    ALL_CARDS,
    FACE_DOWN,
    GROUND,
    Bytes,
    CompiledRules,
    due_home,
    lifts_with,
    lowest,
    read,
)
from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.states import (
    PASSES_LEFT,
    WASTE_SIZE,
    CardSets,
    can_bare,
    can_seat,
    comes_loose,
    gaps_for_all,
    list_talon,
)


@compiled
def is_deadlocked(rules: CompiledRules, state: Bytes, sets: CardSets, talon: Bytes) -> bool:
    """Whether some card cannot get home even in the relaxed game. `talon` is room to work in."""
    tops, loose, home, gaps = sets.tops, sets.loose, sets.home, sets.gaps
    seats = tops | loose
    # Cards that may be put in a column at any time: the talon, unless this is its last pass.
    in_hand = sets.talon
    waste = drawn = size = 0
    if not rules.has_waste:
        seats |= in_hand  # They land in a column without needing a seat.
    elif state[PASSES_LEFT] == 0:
        in_hand, size = 0, list_talon(rules, sets.talon, talon)
        waste = drawn = read(state, WASTE_SIZE)

    while tops or waste or drawn < size:
        spare_gaps = gaps - gaps_for_all(rules, loose, seats)
        if spare_gaps > 0 and rules.lowest_in_gap == 0:
            return False
        before = (seats, home)

        ready = due_home(home) & (seats | in_hand)
        while ready:
            card = lowest(ready)
            ready &= ready - 1
            if can_bare(rules, card, loose, seats, spare_gaps):
                home |= 1 << card
                loose &= ~(1 << card)
                ready |= 16 << card & (seats | in_hand)

        # A card comes back from its foundation only after those above it.
        movers = (in_hand | home & ~((sets.home & ~seats) >> 4)) & ~seats
        while movers:
            card = lowest(movers)
            movers &= movers - 1
            if can_seat(rules, card, loose, seats, spare_gaps):
                seats |= 1 << card

        movers, gaps_before = tops, gaps
        while movers:
            top = card = lowest(movers)
            movers &= movers - 1
            run, seat = 1 << card, read(state, card)
            leaves = home >> card & 1 != 0
            if not leaves and comes_loose(rules, card, seat):
                leaves, loose = True, loose | run
            leaves = leaves or can_seat(rules, card, loose, seats, spare_gaps)
            while not leaves and lifts_with(rules, card, seat):
                card, seat, run = seat, read(state, seat), run | 1 << seat
                leaves = can_seat(rules, card, loose, seats, spare_gaps)
            if leaves:
                seat &= FACE_DOWN - 1
                bared = 1 << seat & ALL_CARDS
                tops ^= 1 << top | bared
                seats |= run | bared
                gaps += seat >= GROUND

        if before != (seats, home) or gaps != gaps_before:
            continue
        while True:
            if waste:
                card = read(talon, waste - 1)
                seated = can_seat(rules, card, loose, seats, spare_gaps)
                if seated or due_home(home) >> card & 1:
                    in_hand |= 1 << card
                    seats |= seated << card
                    waste -= 1
                    break
            if drawn == size:
                return True
            for _ in range(min(rules.turn, size - drawn)):
                talon[waste] = talon[drawn]
                waste, drawn = waste + 1, drawn + 1
    return False
