"""The Expert at the table."""

from random import Random

from cardsuite.poker.opponents.expert.weighing import weigh
from cardsuite.poker.opponents.temperament import Temperament
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView


class Expert:
    """It remembers nothing itself: what it has learnt comes in the view, as habits."""

    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament

    def choose(self, view: SeatView, chance: Random) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        choices = weigh(view, self.temperament)
        return chance.choices(choices, [choice.chance for choice in choices])[0].action
