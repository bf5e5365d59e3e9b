"""The Expert, and the one way in to its figures in every game."""

from collections.abc import Sequence
from random import Random

from threadpoolctl import ThreadpoolController

from cardsuite.poker.opponents.character import STYLE_BY_NAME, Style
from cardsuite.poker.opponents.expert import limit
from cardsuite.poker.opponents.expert.big_bet import weighing as big_bet
from cardsuite.poker.opponents.expert.records import RivalRange, WeighedAction
from cardsuite.poker.opponents.heuristic.entering import true_to_style
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

_THREADS = ThreadpoolController()
"""NumPy's. The matrices are small, and on a busy machine several threads are many times slower."""


class Expert:
    """The strongest opponent. It remembers nothing: what it has learnt is in the view's habits."""

    def __init__(self, style: Style) -> None:
        self.style = style

    def choose(self, view: SeatView, rng: Random) -> Action:
        if not (view.discarding or view.allowed.can_fold or view.allowed.raise_to):
            return view.allowed.check_or_call
        choices = weigh(view, self.style)
        action = rng.choices(choices, [choice.chance for choice in choices])[0].action
        if _is_solved(view) and self.style.entering == 1:
            return action
        return true_to_style(view, action, self.style, rng)


def weigh(
    view: SeatView, style: Style = STYLE_BY_NAME["normal"], also: Sequence[Action] = ()
) -> list[WeighedAction]:
    """Each sensible bet or discard, and those of `also`, which are valued but never chosen."""
    with _THREADS.limit(limits=1):
        return (big_bet.weigh if _is_solved(view) else limit.weigh)(view, style, also)


def rival_ranges(view: SeatView) -> dict[int, RivalRange]:
    """The hands that the Expert puts each rival on."""
    with _THREADS.limit(limits=1):
        return (big_bet.rival_ranges if _is_solved(view) else limit.rival_ranges)(view)


def _is_solved(view: SeatView) -> bool:
    return not view.variant.is_limit and view.variant.board_size > 0
