"""The steps of a clearing game, and the tests for cards that can no longer go.

A step takes one card or one pair, after the fewest draws that let it. Waiting longer gains
nothing, since the further draws can as well be made afterwards. A state is:

- `left`: the cards still in the layout and, with pairs, in the stock and the waste;
- `free`: those of the layout that nothing covers;
- `top`: without pairs, the rank on the foundation;
- `time`: the draws made or, with pairs, `PASS` for each turnover plus the size of the waste.
"""

from cardsuite.patience.solver.clearing import MOST_CARDS
from cardsuite.patience.solver.clearing.tables import ENDLESS, GROUPS, KING, Tables
from cardsuite.patience.solver.compiling import compiled, count_bits, lowest_bit
from cardsuite.patience.solver.tree import Numbers

PASS = 64
MOST_STEPS = 100
"""Each group has 16 pairs, and there are four Kings."""
TAKEN, TIME_AFTER, DRAWS = range(3)
"""The columns of a list of steps, which is in the order of their draws."""


@compiled
def free_after(tables: Tables, left: int, free: int, taken: int) -> int:
    """The free cards once some are taken. `left` is already without those."""
    below = 0
    while taken:
        below |= tables.below[lowest_bit(taken)]
        taken &= taken - 1
    while below:
        if not tables.above[lowest_bit(below)] & left:
            free |= below & -below
        below &= below - 1
    return free & left


@compiled
def key_of(tables: Tables, left: int, top: int, time: int) -> int:
    """Of two states with one key, that with the earlier time can do all that the other can.

    It has only to draw when the other does, and further. Where several cards are turned at once,
    it could miss the other's place in the stock, so that is part of the key.
    """
    if not tables.pairs:
        return left | top << MOST_CARDS
    return left if tables.turn == 1 else left | time % PASS << 52


@compiled
def list_plays(tables: Tables, free: int, top: int, time: int, steps: Numbers) -> int:
    """List the steps of a game without pairs, and count them."""
    size = draws = 0
    while True:
        cards = free & tables.matches[top]
        size = _add_steps(steps, size, 0, cards, time + draws, draws)
        free &= ~cards
        if not free or time + draws == len(tables.talon):
            return size
        top = tables.talon[time + draws]
        draws += 1


@compiled
def list_pairs(
    tables: Tables, left: int, free: int, time: int, steps: Numbers, talon: Numbers
) -> int:
    """List the steps of a game with pairs, and count them. `talon` is room to work in."""
    # A free King of the layout must go, needs no partner, and its going can only free others.
    kings = free & tables.of_rank[KING]
    if kings:
        return _add_steps(steps, 0, 0, kings & -kings, time, 0)
    size, others = 0, free
    while others:
        card = lowest_bit(others)
        others &= others - 1
        size = _add_steps(steps, size, 1 << card, others & _partners(tables, card), time, 0)
    length = 0
    for index in range(len(tables.talon)):
        talon[length] = tables.talon[index]
        length += left >> talon[length] & 1
    turnovers, waste = time // PASS, time % PASS
    draws = shown = stops = 0
    # Once the waste has a size that it has had, drawing shows nothing new.
    while not stops >> waste & 1:
        stops |= 1 << waste
        last = min(waste + tables.stock_lifts, length) - 1
        for place in range(max(waste - 1, 0), last + 1):
            card, then = talon[place], turnovers * PASS + place
            partners = 0 if shown >> card & 1 else free & _partners(tables, card)
            if place < last:
                partners |= 1 << talon[last] & _partners(tables, card)
            if tables.rank[card] == KING:  # It goes alone, as its own partner.
                partners = 1 << card & ~shown
            shown |= 1 << card
            size = _add_steps(steps, size, 1 << card, partners, then, draws)
        draws += 1
        if waste < length:
            waste = min(waste + tables.turn, length)
        elif turnovers != tables.turnovers:
            turnovers, waste = turnovers + (tables.turnovers != ENDLESS), 0
    return size


@compiled
def _partners(tables: Tables, card: int) -> int:
    partners: int = tables.matches[tables.rank[card]]
    return partners


@compiled
def _add_steps(steps: Numbers, size: int, first: int, others: int, time: int, draws: int) -> int:
    """Add a step for each of the other cards, which takes it with the first."""
    while others:
        steps[size, TAKEN] = first | others & -others
        steps[size, TIME_AFTER], steps[size, DRAWS] = time, draws
        others &= others - 1
        size += 1
    return size


@compiled
def lacks_neighbours(tables: Tables, left: int, top: int, time: int) -> bool:
    """Whether too few cards are left for those of the layout to go on.

    Each needs one of its own, a rank higher or lower: the foundation's, or one from the layout or
    the stock. Going up from the Ace, a rank uses the lower ones first, as no later rank can. Where
    ranks wrap, the Aces and Kings are on offer at both ends, which errs on the safe side.
    """
    lower = _on_offer(tables, left, top, time, KING) * tables.wraps
    own = aces = _on_offer(tables, left, top, time, 0)
    for rank in range(13):
        higher = (
            _on_offer(tables, left, top, time, rank + 1) if rank < KING else aces * tables.wraps
        )
        higher -= max(count_bits(left & tables.of_rank[rank]) - lower, 0)
        if higher < 0:
            return True
        lower, own = own, higher
    return False


@compiled
def _on_offer(tables: Tables, left: int, top: int, time: int, rank: int) -> int:
    in_stock: int = tables.supply[time, rank]
    return in_stock + count_bits(left & tables.of_rank[rank]) + (rank == top)


@compiled
def lacks_partners(tables: Tables, left: int) -> bool:
    """Whether some card of the layout can no longer be paired."""
    pairable = 1
    for group in range(GROUPS):
        pairable &= tables.pairable[group, left >> 8 * group & 255]
    return not pairable


@compiled
def fill_pairable(tables: Tables) -> None:
    """Play each group alone, with all other cards gone and those of the stock and waste free.

    The pairs of a real win, in their order, would do so too.
    """
    for group in range(GROUPS):
        shift = 8 * group
        for cards in range(256):
            pairable, free = not tables.layout >> shift & cards, 0
            for card in range(8):
                free |= (not tables.buried_by[shift + card] >> shift & cards) << card & cards
            lows = free & 15
            while lows and not pairable:
                for high in range(4, 8):
                    if free >> high & 1:
                        pairable |= tables.pairable[group, cards ^ lows & -lows ^ 1 << high] != 0
                lows &= lows - 1
            tables.pairable[group, cards] = pairable
