"""Opponents that do not think, to measure the others against."""

from random import Random

from cardsuite.poker.opponents.discarding import any_discard
from cardsuite.poker.rules.actions import Action, discard
from cardsuite.poker.rules.draws import usual_discard
from cardsuite.poker.rules.seat_view import SeatView


class RandomPlayer:
    """Picks evenly among the legal actions."""

    def choose(self, view: SeatView, chance: Random) -> Action:
        return chance.choice(view.legal) if view.legal else discard(any_discard(view, chance))


class Stubborn:
    """Never folds, and draws by the book. If it `raises`, it does so by the most that it may."""

    def __init__(self, raises: bool) -> None:
        self._raises = raises

    def choose(self, view: SeatView, chance: Random) -> Action:
        if not view.legal:
            return discard(usual_discard(view.cards, view.variant.four_to_an_ace))
        return view.legal[-1] if self._raises else view.legal[bool(view.to_call)]
