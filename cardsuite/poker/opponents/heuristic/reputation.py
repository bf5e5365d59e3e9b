"""How often each seat has lately bet, raised and folded, in no-limit and pot-limit.

The counts are kept in the table's record of habits, and are of what everyone has seen.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import Outcome, SeatView

OVERBET, DEEP_STAKE = 2.5, 25
"""An overbet adds over so many times the pot, and stakes over so many big blinds."""
_MEMORY = 0.97
"""What is left of a count after one more chance of its kind."""
_PRIOR_CHANCES = 6


class Reputation(NamedTuple):
    """The share of its chances in which a seat does each thing. The defaults are a stranger's."""

    betting: float = 0.4
    """After the first round, when nobody has bet."""
    raising: float = 0.08
    """Against a bet or raise."""
    folding: float = 0.45
    """The same, after the first round."""
    overbetting: float = 0.0
    """Of its bets and raises."""


STRANGER = Reputation()


def reputation(view: SeatView, seat: int) -> Reputation:
    record, rates = view.habits.get(seat, {}), []
    for name, usual in STRANGER._asdict().items():
        times, chances = record.get(f"times {name}", 0), record.get(f"chances of {name}", 0)
        rates.append(min((times + usual * _PRIOR_CHANCES) / (chances + _PRIOR_CHANCES), 1))
    return Reputation(*rates)


def add_to_reputations(records: dict[int, dict[str, float]], outcome: Outcome) -> None:
    for seat, name, did in _chances(outcome):
        record = records.setdefault(seat, {})
        for key, added in ((f"times {name}", did), (f"chances of {name}", True)):
            record[key] = round(record.get(key, 0) * _MEMORY + added, 2)


def _chances(outcome: Outcome) -> Iterator[tuple[int, str, bool]]:
    """Each chance that a seat had to do one of the things in a `Reputation`, and whether it did."""
    blind = outcome.variant.small_bet
    pot, bet_street = 2 * blind, None
    for seat, street, (verb, amount, _), paid in outcome.history:
        aggressive = verb in AGGRESSIVE
        if street == bet_street:
            yield seat, "raising", aggressive
            if street:
                yield seat, "folding", verb == "fold"
        elif street:
            yield seat, "betting", aggressive
        pot += paid
        if aggressive:
            bet_street = street
            yield seat, "overbetting", amount > max(OVERBET * (pot - amount), DEEP_STAKE * blind)
