"""Who starts a round of betting: by the blinds, the cards showing, or the round before."""

from collections.abc import Mapping, Sequence

from cardsuite.poker.rules.betting import by_position
from cardsuite.poker.rules.lowball import low_value
from cardsuite.poker.rules.ranking import Cards, high_rank, showing_value
from cardsuite.poker.rules.variant import FirstToBet, Variant


def first_to_bet(
    variant: Variant,
    street: int,
    live: Sequence[int],
    up: Sequence[Cards],
    posted: Mapping[int, int],
    raisers: Sequence[int],
) -> int:
    """`live` run from the dealer's left, and `raisers` are those of the round before."""
    match variant.streets[street].first:
        case FirstToBet.AFTER_THE_BLINDS:
            return live[(live.index(_last_blind(variant, live, posted)) + 1) % len(live)]
        case FirstToBet.LOWEST_SHOWING:
            return min(live, key=lambda seat: (high_rank(up[seat][0]), up[seat][0].suit))
        case FirstToBet.BEST_SHOWING:
            return max(live, key=lambda seat: showing_value(up[seat]))
        case FirstToBet.HIGHEST_SHOWING:
            return max(live, key=lambda seat: (up[seat][0].rank, up[seat][0].suit))
        case FirstToBet.BEST_LOW_SHOWING:
            return max(live, key=lambda seat: low_value(up[seat]))
        case FirstToBet.OPENER if raisers:
            return raisers[0]
        case FirstToBet.LAST_RAISER if raisers:
            return raisers[-1]
    return live[0]


def _last_blind(variant: Variant, live: Sequence[int], posted: Mapping[int, int]) -> int:
    """The seat that posted the most, newcomers apart. Online, a short blind counts in full."""
    blinds = by_position(variant.blinds, live)
    if variant.online and any(blinds.values()):
        return max(reversed(blinds), key=blinds.__getitem__)
    in_turn = {seat: paid for seat, paid in posted.items() if blinds[seat] > 0}
    return max(reversed(live), key=lambda seat: in_turn.get(seat, 0))
