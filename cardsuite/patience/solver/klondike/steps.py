"""The steps worth trying from a state, what they do, and whether none can win.

A step is a card, its new seat, and the waste's size and the passes left afterwards, packed into one
number. Draws onto a waste are folded into the step that plays the card: they commute with every
other move, so nothing is lost by putting them off until then.
"""

from cardsuite.patience.solver.card_bits import ALL_CARDS, due_home
from cardsuite.patience.solver.compiling import compiled, lowest_bit
from cardsuite.patience.solver.klondike.compiled_rules import (
    ENDLESS,
    FACE_DOWN,
    FOUNDATION,
    GROUND,
    LANDING,
    LOOSE,
    TALON,
    CompiledRules,
    add_moves,
    building_on,
    builds_on,
    liftable_cards,
    lifts_with,
    move_card,
    passes_after_turnover,
)
from cardsuite.patience.solver.klondike.states import (
    PASSES_LEFT,
    WASTE_SIZE,
    CardSets,
    can_bare,
    can_seat,
    comes_loose,
    gaps_for_all,
    list_talon,
)
from cardsuite.patience.solver.tree import Bytes, Numbers, read

MOST_STEPS = 512
TURN_ONTO_COLUMN = TALON << 8


@compiled
def is_safe(rules: CompiledRules, card: int, home: int) -> bool:
    """Whether no card could need this one in a column. If none can, it only takes up room there.

    A card that is due home needs none: whenever it would move, it can go home instead.
    """
    return bool(rules.dependants[card] & ~(home | due_home(home)) == 0)


@compiled
def landing_top(state: Bytes, tops: int) -> int:
    """The seat that a card turned onto the first column takes."""
    while tops:
        top = seat = lowest_bit(tops)
        tops &= tops - 1
        while seat < GROUND:
            seat = read(state, seat) & (FACE_DOWN - 1)
        if seat == LANDING:
            return top
    return LANDING


@compiled
def list_steps(
    rules: CompiledRules, state: Bytes, sets: CardSets, talon: Bytes, steps: Numbers
) -> int:
    """List the steps that are worth trying, and count them. `talon` is room to work in."""
    count = 0
    for index in range(_list_candidates(rules, state, sets, talon, steps)):
        steps[count] = steps[index]
        count += _worth_trying(rules, state, sets, steps[index])
    return count


@compiled
def _list_candidates(
    rules: CompiledRules, state: Bytes, sets: CardSets, talon: Bytes, steps: Numbers
) -> int:
    """Every step, unless a card can safely go home."""
    tops, loose, home = sets.tops, sets.loose, sets.home
    seats, due = tops | loose, due_home(home)
    waste, passes = read(state, WASTE_SIZE), read(state, PASSES_LEFT)
    undrawn = waste << 16 | passes << 24
    count = 0

    ready = seats & due
    while ready:
        card = lowest_bit(ready)
        ready &= ready - 1
        if can_bare(rules, card, loose, seats, sets.spare_gaps):
            steps[count] = card | FOUNDATION << 8 | undrawn
            seems_safe = rules.hasty and card // 4 <= lowest_bit(due) // 4 + 2
            if seems_safe or is_safe(rules, card, home):
                steps[0] = steps[count]
                return 1
            count += 1

    landing_is_gap = False
    if sets.talon and not rules.has_waste:
        landing_is_gap = landing_top(state, tops) == LANDING
        steps[count] = TURN_ONTO_COLUMN
        count += 1

    # Gaps are alike, except the one that the stock lands on.
    gaps = (sets.spare_gaps > landing_is_gap) << GROUND | landing_is_gap << LANDING
    free = 1 << LOOSE if rules.loosens else tops | gaps
    count = add_moves(rules, liftable_cards(rules, state, tops), free, undrawn, steps, count)
    if not rules.hasty:
        count = add_moves(rules, home & ~(home >> 4), free, undrawn, steps, count)

    if not (rules.has_waste and sets.talon):
        return count
    size = list_talon(rules, sets.talon, talon)
    met = turnovers = 0
    while True:
        # A card is played the first time it shows: later, all is the same but for fewer passes.
        if waste and not met >> waste & 1:
            met |= 1 << waste
            card = read(talon, waste - 1)
            # With endless passes, a place that a whole pass goes through is as good as its start.
            as_start = passes == ENDLESS and ((waste - 1) % rules.turn == 0 or waste == size)
            drawn = (0 if as_start else waste - 1) << 16 | passes << 24
            if due >> card & 1:
                steps[count] = card | FOUNDATION << 8 | drawn
                count += 1
                # Taking a card out regroups later passes, if several are turned at a time.
                if is_safe(rules, card, home) and (rules.turn == 1 or passes == 0):
                    if passes == ENDLESS or (waste == state[WASTE_SIZE] and not turnovers):
                        steps[0] = steps[count - 1]
                        return 1
                    return count  # Whoever draws this far does best to send it home.
            count = add_moves(rules, 1 << card, free, drawn, steps, count)
        if waste < size:
            waste = min(waste + rules.turn, size)
        elif passes and not turnovers:
            waste, turnovers = 0, 1
            passes = passes_after_turnover(passes)
        else:
            return count


@compiled
def _worth_trying(rules: CompiledRules, state: Bytes, sets: CardSets, step: int) -> bool:
    card, seat = step & 255, step >> 8 & 255
    if seat in (FOUNDATION, TALON):
        return True
    seats = sets.tops | sets.loose
    if seat == LOOSE and not can_seat(rules, card, sets.loose, seats, sets.spare_gaps):
        return False
    # A card of the base rank can go home instead, and nothing can lie on it.
    if card < 4 or seat == GROUND == read(state, card):
        return False
    if sets.home >> card & 1:  # A safe card would only be sent home again.
        return not is_safe(rules, card, sets.home)
    return not (rules.hasty and _seems_idle(rules, state, card, sets))


@compiled
def _seems_idle(rules: CompiledRules, state: Bytes, card: int, sets: CardSets) -> bool:
    """Whether moving a card that is already built on another shows no gain."""
    seat = read(state, card)
    if not builds_on(rules, card, seat) or due_home(sets.home) >> seat & 1:
        return False
    if lifts_with(rules, card, seat):
        return True
    places = (rules.carriers[card] | rules.parents[seat]) & sets.tops
    return not (places or sets.gaps or lifts_with(rules, seat, read(state, seat)))


@compiled
def take_step(rules: CompiledRules, state: Bytes, sets: CardSets, step: int) -> None:
    if step == TURN_ONTO_COLUMN:
        _turn_onto_column(rules, state, sets)
        return
    bared = move_card(state, step & 255, step >> 8 & 255)
    state[WASTE_SIZE] = step >> 16 & 255
    state[PASSES_LEFT] = step >> 24
    while bared < GROUND and comes_loose(rules, bared, read(state, bared)):
        bared = move_card(state, bared, LOOSE)


@compiled
def _turn_onto_column(rules: CompiledRules, state: Bytes, sets: CardSets) -> None:
    seat, left, turned = landing_top(state, sets.tops), sets.talon, 0
    for index in range(len(rules.talon)):
        card = read(rules.talon, index)
        if left >> card & 1 and turned < rules.turn:
            state[card] = seat
            seat, left, turned = card, left ^ 1 << card, turned + 1
    if not left:
        for card in range(52):
            if state[card] == LANDING:
                state[card] = GROUND


@compiled
def is_deadlocked(rules: CompiledRules, state: Bytes, sets: CardSets, talon: Bytes) -> bool:
    """Whether some card cannot get home even in a relaxed game. `talon` is room to work in.

    In the relaxed game a card that has once been bare in a column stays a seat for ever, a gap
    stays a gap, and a card that moves takes up no room. Only cards that are loose where they lie
    do, until they can go home. No move there can do harm, so playing every move that is possible,
    and drawing only when there is none, does all that any real line could.
    """
    tops, loose, home, gaps = sets.tops, sets.loose, sets.home, sets.gaps
    seats = tops | loose
    # Cards that may be put in a column at any time: the talon, unless this is its last pass.
    in_hand = sets.talon
    waste = drawn = size = just_bared = 0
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
            card = lowest_bit(ready)
            ready &= ready - 1
            if can_bare(rules, card, loose, seats, spare_gaps):
                home |= 1 << card
                loose &= ~(1 << card)
                ready |= 16 << card & (seats | in_hand)

        # Only to save time: no other card can be seated.
        fitting = building_on(rules, seats) | (spare_gaps > 0) * (15 << rules.lowest_in_gap)
        # A card comes back from its foundation only after those above it.
        movers = (in_hand | home & ~((sets.home & ~seats) >> 4)) & ~seats & fitting
        while movers:
            card = lowest_bit(movers)
            movers &= movers - 1
            if can_seat(rules, card, loose, seats, spare_gaps):
                seats |= 1 << card

        movers = tops & (home | fitting | just_bared) if rules.loosens else tops
        gaps_before, just_bared = gaps, 0
        while movers:
            top = card = lowest_bit(movers)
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
                just_bared |= bared
                seats |= run | bared
                gaps += seat >= GROUND

        if before != (seats, home) or gaps != gaps_before:
            continue
        while True:
            if waste:
                card = read(talon, waste - 1)
                seated = fitting >> card & 1 and can_seat(rules, card, loose, seats, spare_gaps)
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
