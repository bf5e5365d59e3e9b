"""How much to bet in no-limit and pot-limit. It never looks at the cards."""

from random import Random

from cardsuite.poker.opponents.heuristic.betting_so_far import BettingSoFar
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

_OPENS = (2.0, 2.5, 3.0, 3.5)
"""In big blinds."""
_RAISES = (2.6, 3.0, 3.0, 3.4)
"""Times the bet."""
_FURTHER_RAISE = 2.3
_BETS = (1 / 3, 1 / 2, 2 / 3, 3 / 4, 1.0)
"""As parts of the pot."""
_SHALLOW = 25
"""With fewer big blinds, the opening raise is small."""
_CRUMB, _FIRST_ROUND_CRUMB = 0.2, 0.7
"""Less than this part of the pot is not worth keeping back."""
_ROUND = (1, *(step * 10**power for power in range(18) for step in (5, 10, 25)))


def sized_bet(betting: BettingSoFar, largeness: float, rng: Random) -> Action:
    """A bet or raise of a round amount, or all in. The greater `largeness`, 0 to 1, the larger."""
    view = betting.view
    level, blind, pot = view.allowed.current_bet, view.variant.small_bet, view.pot + view.to_call
    behind = view.behind()

    def one_of(sizes: tuple[float, ...]) -> float:
        return sizes[sum(rng.random() < largeness for _ in sizes[1:])]

    if betting.raisers:
        times = one_of(_RAISES) if len(betting.raisers) == 1 else _FURTHER_RAISE
        total = max(level * (times + len(betting.callers)), level + pot / 2)
    elif view.street:
        total = pot * one_of(_BETS)
    else:
        times = min(one_of(_OPENS), _OPENS[1]) if behind < _SHALLOW * blind else one_of(_OPENS)
        total = max(level, blind) * (times + len(betting.callers))
    total = view.allowed.nearest(round_amount(total, blind))
    if is_crumb(view, behind, total - level):
        if level + behind <= view.allowed.raise_to[-1] or not view.street:
            return all_in(view)
        # The pot limit would leave a crumb, so the stack goes in by halves.
        total = view.allowed.nearest(round_amount(level + behind / 2, blind))
    return view.allowed.bet_or_raise(total)


def all_in(view: SeatView) -> Action:
    """All that a rival can match, or in pot-limit as much of it as may be bet."""
    behind = view.behind()
    own = (view.stacks[view.seat] or 0) - view.to_call
    added = own if not view.street or is_crumb(view, own, behind) else behind
    if added > 3 * behind:
        added = behind
    return view.allowed.bet_or_raise(view.allowed.nearest(view.allowed.current_bet + added))


def is_crumb(view: SeatView, behind: int, added: int = 0) -> bool:
    """Whether too little would be left of `behind`, once so much is added to a call and called."""
    pot = view.pot + view.to_call + 2 * added
    return behind - added < pot * (_CRUMB if view.street else _FIRST_ROUND_CRUMB)


def round_amount(amount: float, blind: int) -> int:
    """Near the amount, in as few kinds of chip as a person would use."""
    chip = max([each for each in _ROUND if each <= max(amount / 6, blind / 2, 1)])
    return round(amount / chip) * chip
