"""The amounts that a player chooses among in no-limit and pot-limit, as totals for the round."""

from fractions import Fraction
from itertools import count

from cardsuite.poker.rules.seat_view import SeatView


def pot_bet(view: SeatView, share: Fraction) -> int:
    """The legal total nearest to a call and then this share of the pot, the call included."""
    allowed = view.allowed
    total = allowed.current_bet + int(share * (view.pot + view.to_call) + Fraction(1, 2))
    return allowed.nearest(total)


def is_all_in(view: SeatView, total: int) -> bool:
    """Whether betting or raising to this total takes the seat's last chip."""
    action = view.allowed.bet_or_raise(total)
    cost = action.amount + (view.to_call if action.verb == "raise" else 0)
    return view.variant.table_stakes and cost == view.stacks[view.seat]


def round_bets(view: SeatView) -> list[int]:
    """The least total, round ones upwards, and the most.

    They go by half a big blind, and then by steps of up to a tenth of the amount.
    """
    least, most = view.allowed.raise_to[0], view.allowed.raise_to[-1]
    blind = view.variant.small_bet
    steps = (blind * digit * 10**power for power in count() for digit in (1, 2, 5))
    step, larger = blind if blind % 2 else blind // 2, next(steps)
    totals = [least]
    while (total := totals[-1]) < most:
        while larger * 10 <= total:
            step, larger = larger, next(steps)
        totals.append(min((total // step + 1) * step, most))
    return totals
