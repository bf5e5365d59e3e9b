"""What, besides the pot odds, bears on a choice. No cards are looked at."""

from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

_AHEAD, _FAR_AHEAD, _FAR_BEHIND = 108, 130, 50
"""In per cent of an even share of the pot."""


def per_cent(share: float) -> int:
    return round(100 * min(max(share, 0), 1))


def is_ahead(view: SeatView, winning: int) -> bool:
    return winning * len(view.live) > _AHEAD


def is_far_ahead(view: SeatView, winning: int) -> bool:
    return winning * len(view.live) > _FAR_AHEAD


def is_far_behind(view: SeatView, winning: int) -> bool:
    return winning * len(view.live) < _FAR_BEHIND


def pot_for_call(view: SeatView) -> int:
    """What a check or call can win, the call itself apart."""
    return view.winnable(view.to_call)


def stake_of(view: SeatView, bet: Action) -> int:
    """What a bet or raise puts at risk: no more than a rival can match."""
    cost = bet.amount + (view.to_call if bet.verb == "raise" else 0)
    return min(cost, view.to_call + view.behind()) if view.variant.table_stakes else cost


def can_bet_on(view: SeatView) -> bool:
    """Whether a check or call leaves chips to be bet."""
    return not view.variant.table_stakes or view.behind() > 0


def has_bets_to_come(view: SeatView) -> bool:
    """Whether the seat will bet in another round, if it checks or calls."""
    return view.rounds_to_come > 0 and can_bet_on(view)


def yet_to_act(view: SeatView) -> list[int]:
    """The rivals who still have a turn in this round, after a check or call."""
    paid = {each.seat for each in view.history if each.street == view.street}
    level = max(view.put_in[seat] for seat in view.live)
    with_chips = [
        seat for seat in view.rivals if view.stacks[seat] or not view.variant.table_stakes
    ]
    return [seat for seat in with_chips if seat not in paid or view.put_in[seat] < level]


def may_be_raised(view: SeatView) -> bool:
    """Whether a check or call may meet another bet in this round."""
    is_open = not view.to_call or bool(view.allowed.raise_to)
    return is_open and can_bet_on(view) and bool(yet_to_act(view))


def has_side_pot(view: SeatView) -> bool:
    """Whether a rival who is all in contests less than the seat would after a call."""
    level = view.put_in[view.seat] + view.to_call
    all_in = [seat for seat in view.rivals if view.variant.table_stakes and not view.stacks[seat]]
    return len(view.rivals) > 1 and any(view.put_in[seat] < level for seat in all_in)


def others_bet_on(view: SeatView) -> bool:
    """Whether, among several rivals, some may yet add to the pot or drop out."""
    with_chips = sum(bool(view.stacks[seat]) for seat in view.rivals)
    later = view.rounds_to_come > 0 and with_chips > 1
    return len(view.rivals) > 1 and (later or bool(yet_to_act(view)))
