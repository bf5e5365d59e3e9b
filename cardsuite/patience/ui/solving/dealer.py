"""Finding a winnable deal of a grade without keeping the player waiting."""

from collections.abc import Callable

from cardsuite.patience.graded_deals import stocked_deal
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.ui.solving.oracle import Oracle


class Dealer:
    """A fresh deal if one is ready, else one of those supplied; meanwhile the next is found."""

    def __init__(self, sitting: Sitting, oracle: Oracle) -> None:
        self._sitting = sitting
        self._oracle = oracle
        self._ready: dict[tuple[Rules, str], int] = {}
        self._waiting: Callable[[int | None], None] | None = None

    @property
    def is_awaited(self) -> bool:
        return self._waiting is not None

    def find(self, grade: str, then: Callable[[int | None], None]) -> None:
        """`then` is called at once, unless the game is a plugin's, for which none are supplied."""
        game = self._sitting.game
        house_rules = self._sitting.options.house_rules_of(game)
        rules = game.rules(house_rules)

        def found(number: int | None) -> None:
            waiting, self._waiting = self._waiting, None
            if waiting:
                waiting(number)
                if number:
                    self._oracle.find_deal(rules, grade, found)
            elif number:
                self._ready[rules, grade] = number

        number = self._ready.pop((rules, grade), None) or stocked_deal(game, house_rules, grade)
        if number:
            then(number)
        self._waiting = None if number else then
        self._oracle.find_deal(rules, grade, found)

    def never_mind(self) -> None:
        """The player has gone on playing, and must not have the cards swept away."""
        self._waiting = None
